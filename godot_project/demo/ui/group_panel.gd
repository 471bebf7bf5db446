class_name DemoGroupPanel
extends PanelContainer
## Sliders for the seven parameters of each member of a chatting group. It also keeps the group
## together, so that there is always one to try them on.

const PARAMETERS: Dictionary[String, String] = {
	"talkativeness": "The chance of wanting to talk",
	"transparency": "The chance of nodding, frowning and signalling for the turn",
	"confidence": "The chance of interrupting, and of going on when interrupted",
	"interactivity": "The length of a stretch of talk before others may come in",
	"verbosity": "The chance of going on when nobody else comes in",
	"responsiveness": "The chance of turning to a shout or to other talk",
	"continuity": "The chance of picking who speaks next",
}
const REGROUP_SECONDS := 5.0

var sliders: Dictionary[String, HSlider] = {}

var _members: Array[HubbubCharacter]
var _chosen: HubbubCharacter
var _tabs := TabBar.new()
var _figures: Dictionary[String, Label] = {}
var _marker := Label3D.new()
var _apart := REGROUP_SECONDS


func _init(members: Array[HubbubCharacter]) -> void:
	_members = members
	var column := VBoxContainer.new()
	var grid := GridContainer.new()
	grid.columns = 3
	for parameter: String in PARAMETERS:
		_add_row(grid, parameter)
	for member: HubbubCharacter in members:
		_tabs.add_tab(member.display_name)
	_tabs.clip_tabs = false
	_tabs.focus_mode = FOCUS_NONE
	_tabs.tab_changed.connect(choose)
	for part: Control in [
		DemoStyle.label("The group by the fountain", 19, DemoStyle.ACCENT), _tabs, grid
	]:
		column.add_child(part)
	add_child(column)
	_marker.billboard = BaseMaterial3D.BILLBOARD_ENABLED
	_marker.no_depth_test = true
	_marker.fixed_size = true
	_marker.pixel_size = 0.001
	_marker.modulate = DemoStyle.ACCENT
	add_child(_marker)
	hide()


func _process(delta: float) -> void:
	_marker.visible = visible and _chosen != null
	if _marker.visible:
		_marker.position = _chosen.get_metres() + Vector3.UP * 1.15
	var idle: Array[HubbubAgent] = []
	idle.assign(
		_members.filter(func(member: HubbubAgent) -> bool: return member.conversation == null)
	)
	_apart = _apart + delta if idle.size() >= 3 and Hubbub.is_running else _apart
	if _apart > REGROUP_SECONDS:
		_apart = 0.0
		Hubbub.start_conversation(idle, "group")


func _unhandled_input(event: InputEvent) -> void:
	if DemoControls.is_press(event, KEY_G):
		visible = not visible
		if visible:
			choose(_tabs.current_tab)


## Shows one member's parameters, as the brain has them.
func choose(index: int) -> void:
	_chosen = _members[index]
	_marker.text = _chosen.display_name
	var social := await _chosen.get_social()
	if social and _chosen == _members[index]:
		for parameter: String in PARAMETERS:
			sliders[parameter].set_value_no_signal(social.traits.get(parameter, 0.5))
			_figures[parameter].text = "%.2f" % sliders[parameter].value


func _add_row(grid: GridContainer, parameter: String) -> void:
	var slider := HSlider.new()
	slider.max_value = 1.0
	slider.step = 0.01
	slider.custom_minimum_size.x = 150.0
	slider.size_flags_vertical = SIZE_SHRINK_CENTER
	slider.focus_mode = FOCUS_NONE
	slider.tooltip_text = PARAMETERS[parameter]
	slider.value_changed.connect(_on_slid.bind(parameter))
	sliders[parameter] = slider
	_figures[parameter] = DemoStyle.label("", 15)
	for part: Control in [DemoStyle.label(parameter.capitalize(), 15), slider, _figures[parameter]]:
		grid.add_child(part)


func _on_slid(value: float, parameter: String) -> void:
	_figures[parameter].text = "%.2f" % value
	_chosen.set_traits({parameter: value})

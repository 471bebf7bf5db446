extends Node2D
## The breakup: no bodies and no place, only a chat window. The player's choices reach the pack as
## game variables.

const CHOICES: Dictionary[String, Array] = {
	"pronouns": ["Their pronouns", "they", "she", "he"],
	"personality": ["What they are like", "dramatic", "logical", "sweet"],
	"history": ["Where you stand", "shared_flat", "summer_fling", "long_distance"],
}
## Where the two stand, so that the overlay's marks do not show.
const OFF_SCREEN := Vector2(-500.0, -500.0)

var chat: DemoChat
var name_field := LineEdit.new()

var _screen := DemoStyle.screen()
var _form: Control
var _pickers: Dictionary[String, OptionButton] = {}
var _begin := Button.new()
var _couple: Node2D


func _ready() -> void:
	var layer := CanvasLayer.new()
	var backdrop := ColorRect.new()
	backdrop.color = Color("6b4a55")
	backdrop.set_anchors_preset(Control.PRESET_FULL_RECT)
	_form = DemoStyle.pin(DemoStyle.panel(_make_form()), Vector2(0.5, 0.5))
	var keys := DemoStyle.pin(
		DemoStyle.label("F3 minds\nEsc menu", 15), Vector2(0.0, 1.0), Vector2(12, -8)
	)
	for part: Control in [backdrop, _form, keys, HubbubDebugOverlay.new()]:
		_screen.add_child(part)
	layer.add_child(_screen)
	add_child(layer)
	_begin.grab_focus()


## Starts the conversation with what the form holds.
func begin() -> void:
	var partner_name := name_field.text.strip_edges() if name_field.text.strip_edges() else "Sam"
	Hubbub.set_variable("partner_name", partner_name)
	for variable: String in _pickers:
		Hubbub.set_variable(variable, CHOICES[variable][_pickers[variable].selected + 1])
	var player := HubbubPlayer.new()
	var partner := HubbubCharacter.new()
	partner.id = "partner"
	partner.character = "partner"
	_couple = Node2D.new()
	_couple.position = OFF_SCREEN
	add_child(_couple)
	_stand(player, Vector2.LEFT)
	_stand(partner, Vector2.RIGHT)
	chat = DemoChat.new(player, partner, partner_name)
	chat.restart_requested.connect(_restart)
	_form.hide()
	_form.add_sibling(chat)
	Hubbub.start_conversation([player, partner], "dialogue")


## What the scripted visitor does.
func tour(visitor: DemoVisitor) -> void:
	visitor.pause(1.0)
	visitor.perform(begin)
	visitor.listen(8.0)
	for words: String in ["Hi. We need to talk.", "I want to break up."]:
		visitor.say(words, 12.0)
	for turn: int in 20:
		visitor.follow_hint(12.0)


## The brain knows only people who are somewhere, so the two stand face to face, unseen.
func _stand(agent: HubbubAgent, side: Vector2) -> void:
	var marker := Node2D.new()
	marker.position = side * 0.5 * HubbubSpace.pixels_per_metre()
	agent.facing_2d = -side
	marker.add_child(agent)
	_couple.add_child(marker)


func _restart() -> void:
	chat.queue_free()
	_couple.free()
	Hubbub.start("breakup")
	_form.show()
	_begin.grab_focus()


func _make_form() -> Control:
	var grid := GridContainer.new()
	grid.columns = 2
	grid.add_theme_constant_override(&"h_separation", 24)
	name_field.text = "Sam"
	name_field.max_length = 24
	name_field.size_flags_horizontal = Control.SIZE_EXPAND_FILL
	grid.add_child(DemoStyle.label("Your partner's name"))
	grid.add_child(name_field)
	for variable: String in CHOICES:
		_pickers[variable] = OptionButton.new()
		for choice: String in CHOICES[variable].slice(1):
			_pickers[variable].add_item(choice.replace("_", " "))
		grid.add_child(DemoStyle.label(CHOICES[variable][0]))
		grid.add_child(_pickers[variable])
	_begin.text = "Pick up the phone"
	_begin.pressed.connect(begin)
	var column := VBoxContainer.new()
	column.add_theme_constant_override(&"separation", 14)
	var aim := DemoStyle.label("End it by text. Be clear, be kind, and try not to get engaged.")
	for part: Control in [DemoStyle.label("The breakup", 32, DemoStyle.ACCENT), aim, grid, _begin]:
		column.add_child(part)
	return column

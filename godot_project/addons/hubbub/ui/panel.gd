class_name HubbubPanel
extends PanelContainer
## A panel through which a player talks. It opens on a key, and keeps working while the tree is
## paused. Unless you have placed it yourself, it sits at the bottom of the screen.

## Stop reading movement keys now: [Input] sees them even while they are being typed.
signal opened
signal closed

const _MARGIN := 24.0
const _PADDING := 8.0

## Who talks. Left empty, it is the first player in the tree.
@export var player: HubbubPlayer:
	get:
		return player if is_instance_valid(player) else HubbubWorld.current.get_player()
## Who is spoken to. Left empty, the brain works it out.
@export var listener: HubbubAgent:
	get:
		return listener if is_instance_valid(listener) else null
## The input action that opens the panel, in place of its usual key.
@export var open_action := &""

var _padding := MarginContainer.new()
var _column := VBoxContainer.new()


func _init() -> void:
	process_mode = PROCESS_MODE_ALWAYS
	_padding.add_child(_column)
	add_child(_padding, false, INTERNAL_MODE_FRONT)
	hide()


func _notification(what: int) -> void:
	if what == NOTIFICATION_READY and HubbubWorld.current:
		HubbubWorld.current._session.replaced.connect(_forget_before)
	if what == NOTIFICATION_THEME_CHANGED:
		# Godot's default panel has no padding. A theme that has its own gets no more.
		var missing := maxf(_PADDING - get_theme_stylebox(&"panel").get_margin(SIDE_LEFT), 0.0)
		for side: String in ["left", "top", "right", "bottom"]:
			_padding.add_theme_constant_override("margin_" + side, int(missing))
	elif what == NOTIFICATION_READY and not get_parent() is Container and not _is_placed():
		custom_minimum_size.x = maxf(custom_minimum_size.x, 480.0)
		set_anchors_and_offsets_preset(PRESET_CENTER_BOTTOM, PRESET_MODE_MINSIZE, int(_MARGIN))
		offset_top = offset_bottom
		grow_horizontal = GROW_DIRECTION_BOTH
		grow_vertical = GROW_DIRECTION_BEGIN


func _input(event: InputEvent) -> void:
	if visible and _is_closable() and _closes(event):
		close()
		get_viewport().set_input_as_handled()


func _unhandled_input(event: InputEvent) -> void:
	var opens := event.is_action_pressed(open_action) if open_action else _is_usual_key(event)
	# A focused button acts when the key is released, and leaves the press unhandled.
	if event.is_action(&"ui_accept") and get_viewport().gui_get_focus_owner() is BaseButton:
		return
	if opens and not visible and player:
		open()
		get_viewport().set_input_as_handled()


func open() -> void:
	if not visible:
		show()
		opened.emit()


func close() -> void:
	if visible:
		hide()
		closed.emit()


## Drops what a load or a new game has made untrue.
func _forget_before(_era: int) -> void:
	pass


func _is_usual_key(_event: InputEvent) -> bool:
	return false


func _is_closable() -> bool:
	return true


func _closes(event: InputEvent) -> bool:
	return event.is_action_pressed(&"ui_cancel") or _is_button(event, JOY_BUTTON_B)


func _is_key(event: InputEvent, key: Key) -> bool:
	return event is InputEventKey and event.pressed and not event.echo and event.keycode == key


func _is_button(event: InputEvent, button: JoyButton) -> bool:
	return event is InputEventJoypadButton and event.pressed and event.button_index == button


func _is_placed() -> bool:
	return position != Vector2.ZERO or anchor_right > 0.0 or anchor_bottom > 0.0

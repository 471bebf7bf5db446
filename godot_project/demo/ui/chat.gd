class_name DemoChat
extends PanelContainer
## A messaging app between the player and one character, until the pack's "ending" effect.

signal restart_requested

const WIDTH := 600.0
const WIDEST_MESSAGE := 420.0
const MOODS: Dictionary[StringName, String] = {
	&"happy": "is glowing", &"sad": "is in pieces", &"angry": "is furious"
}

var is_over := false
var messages := VBoxContainer.new()

var _column := VBoxContainer.new()
var _scroll := ScrollContainer.new()
var _mood := DemoStyle.label("is online", 15)
var _text_box := HubbubTextBox.new()
var _hints := HubbubHintMenu.new()
var _button := Button.new()


func _init(player: HubbubPlayer, other: HubbubCharacter, other_name: String) -> void:
	anchor_left = 0.5
	anchor_right = 0.5
	anchor_top = 0.03
	anchor_bottom = 0.97
	offset_left = -WIDTH / 2.0
	offset_right = WIDTH / 2.0
	player.spoke.connect(_add_message.bind(true))
	other.line_started.connect(func(line: HubbubLine) -> void: _add_message(line.text, false))
	other.emotion_changed.connect(
		func(emotion: StringName) -> void: _mood.text = MOODS.get(emotion, "is online")
	)
	other.effect_requested.connect(_on_effect_requested)
	_scroll.size_flags_vertical = SIZE_EXPAND_FILL
	_scroll.horizontal_scroll_mode = ScrollContainer.SCROLL_MODE_DISABLED
	_scroll.get_v_scroll_bar().changed.connect(_scroll_to_end, CONNECT_DEFERRED)
	messages.size_flags_horizontal = SIZE_EXPAND_FILL
	messages.add_theme_constant_override(&"separation", 8)
	_scroll.add_child(messages)
	_text_box.always_open = true
	_text_box.transcript_lines = 0
	_text_box.placeholder = "Message"
	_text_box.listener = other
	_hints.listener = other
	_hints.close_on_choice = true
	_hints.closed.connect(_text_box.open)
	for part: Control in [_make_header(other_name), HSeparator.new(), _scroll, _hints, _text_box]:
		_column.add_child(part)
	add_child(_column)


## Before the text field, which would take Tab for moving the focus.
func _input(event: InputEvent) -> void:
	if DemoControls.is_press(event, KEY_TAB) and not is_over and not _hints.visible:
		_hints.open()
		accept_event()


func _make_header(other_name: String) -> Control:
	var header := HBoxContainer.new()
	_mood.size_flags_horizontal = SIZE_EXPAND_FILL
	_button.text = "Tab: hints"
	_button.pressed.connect(_on_button_pressed)
	for part: Control in [DemoStyle.label(other_name, 24, DemoStyle.ACCENT), _mood, _button]:
		header.add_child(part)
	return header


func _add_message(text: String, is_ours: bool) -> void:
	var words := DemoStyle.label(text, 18, DemoStyle.PAPER if is_ours else DemoStyle.INK)
	var width := get_theme_default_font().get_string_size(text, HORIZONTAL_ALIGNMENT_LEFT, -1, 18).x
	words.autowrap_mode = TextServer.AUTOWRAP_WORD_SMART
	words.custom_minimum_size.x = minf(width + 2.0, WIDEST_MESSAGE)
	var message := DemoStyle.panel(words)
	message.add_theme_stylebox_override(
		&"panel", DemoStyle.box(Color("3f6796") if is_ours else DemoStyle.PAPER)
	)
	message.size_flags_horizontal = SIZE_SHRINK_END if is_ours else SIZE_SHRINK_BEGIN
	messages.add_child(message)


func _scroll_to_end() -> void:
	_scroll.scroll_vertical = int(_scroll.get_v_scroll_bar().max_value)


func _on_effect_requested(effect: HubbubEffect) -> void:
	if effect.name != &"ending":
		return
	is_over = true
	_hints.close()
	_text_box.queue_free()
	var outcome := str(effect.args.get("outcome", "")).replace("_", " ")
	var verdict := "You did it" if effect.args.get("result") == "won" else "That went badly"
	var ending := DemoStyle.label("%s. The ending: %s." % [verdict, outcome], 20, DemoStyle.ACCENT)
	ending.horizontal_alignment = HORIZONTAL_ALIGNMENT_CENTER
	_column.add_child(ending)
	_button.text = "Try again"
	_button.grab_focus()


func _on_button_pressed() -> void:
	if is_over:
		restart_requested.emit()
	else:
		_hints.open()

class_name HubbubHintMenu
extends HubbubPanel
## Things that the player could say, for gamepads and for anyone who is stuck. Tab or the top face
## button opens it; Escape or the right face button closes it.
##
## Theme it through the type variations [code]HubbubHintMenu[/code] (a PanelContainer) and
## [code]HubbubHintButton[/code] (a Button).

## The menu has new contents.
signal refreshed(hints: Array[HubbubHint])

## The most hints to offer.
@export_range(1, 12) var count := 5
## Closes the menu after each choice. Otherwise it follows the conversation.
@export var close_on_choice := false

var _hints: Array[HubbubHint] = []
var _nobody := Label.new()
var _buttons: Array[Button] = []


func _init() -> void:
	super()
	theme_type_variation = &"HubbubHintMenu"
	_nobody.text = "Nobody is near enough to talk to."
	_nobody.horizontal_alignment = HORIZONTAL_ALIGNMENT_CENTER
	_column.add_child(_nobody)


func _ready() -> void:
	HubbubWorld.current.line_started.connect(_on_line_started)


func _notification(what: int) -> void:
	if what == NOTIFICATION_TRANSLATION_CHANGED:
		for index in _hints.size():
			_buttons[index].text = _hints[index].text


func open() -> void:
	_blank()
	super()
	refresh()


## Asks the brain again. This happens by itself after each line in the player's conversation.
func refresh() -> void:
	if not player:
		return
	var hints := await player.get_hints(count)
	if visible:
		_show_hints(hints)
		refreshed.emit(hints)


func _forget_before(_era: int) -> void:
	if visible:
		_blank()
		refresh()


func _blank() -> void:
	_show_hints([])
	_nobody.hide()


func _is_usual_key(event: InputEvent) -> bool:
	return _is_key(event, KEY_TAB) or _is_button(event, JOY_BUTTON_Y)


func _closes(event: InputEvent) -> bool:
	var toggles := event.is_action_pressed(open_action) if open_action else _is_usual_key(event)
	return toggles or super(event)


func _show_hints(hints: Array[HubbubHint]) -> void:
	var focused := _buttons.find_custom(func(button: Button) -> bool: return button.has_focus())
	var kept := _hints[focused].text if focused >= 0 and focused < _hints.size() else ""
	_hints = hints
	_nobody.visible = hints.is_empty()
	while _buttons.size() < hints.size():
		_add_button()
	for index in _buttons.size():
		_buttons[index].visible = index < hints.size()
		_buttons[index].text = hints[index].text if index < hints.size() else ""
	if hints:
		# The focus stays with its words, or a refresh would change what the player is choosing.
		var same := hints.find_custom(func(hint: HubbubHint) -> bool: return hint.text == kept)
		_buttons[maxi(same, 0)].grab_focus()


func _add_button() -> void:
	var button := Button.new()
	button.theme_type_variation = &"HubbubHintButton"
	button.alignment = HORIZONTAL_ALIGNMENT_LEFT
	button.auto_translate_mode = AUTO_TRANSLATE_MODE_DISABLED
	button.pressed.connect(_choose.bind(_buttons.size()))
	button.gui_input.connect(_on_button_input.bind(_buttons.size()))
	_buttons.append(button)
	_column.add_child(button)


## Not every project's ui_accept has a gamepad button.
func _on_button_input(event: InputEvent, index: int) -> void:
	if _is_button(event, JOY_BUTTON_A) and not event.is_action(&"ui_accept"):
		_buttons[index].accept_event()
		_choose(index)


func _choose(index: int) -> void:
	if player:
		player.choose(_hints[index], listener)
	if close_on_choice:
		close()
	else:
		refresh()


func _on_line_started(line: HubbubLine) -> void:
	if visible and player and is_instance_valid(line.speaker):
		if player in line.to or line.speaker.conversation == player.conversation:
			refresh()

@icon("../icons/dialogue_box.svg")
class_name HubbubDialogueBox
extends HubbubPanel
## The classic dialogue box: a prompt to talk, then a name, a portrait, text that is typed out,
## choices and a field. A keyboard, a mouse or a gamepad is enough.
##
## E or the bottom face button talks, and moves on to the next line; Escape or the right face button
## leaves. No line is replaced before the player has moved on from it.
##
## Theme it through the type variations [code]HubbubDialogueBox[/code] (a PanelContainer),
## [code]HubbubDialogueName[/code], [code]HubbubDialogueText[/code] and
## [code]HubbubDialogueNote[/code] (Labels), [code]HubbubTalkPrompt[/code],
## [code]HubbubDialogueButton[/code] and [code]HubbubHintButton[/code] (Buttons), and
## [code]HubbubTextField[/code] (a LineEdit).

## A line has taken its place in the box, which can be later than it was said.
signal line_shown(line: HubbubLine)

const Hearers := preload("hearers.gd")
const HintSearch := preload("hint_search.gd")
const Nearby := preload("nearby.gd")
const Reading := preload("reading.gd")
const TalkKey := preload("talk_key.gd")
const View := preload("dialogue_view.gd")

## What is typed is looked for among as many hints as a [HubbubHintMenu] can show.
const _SEARCHED := 12
const _MOST_NAMED := 3

## How near a character must be for the prompt to show. With 0, only [method talk_to] begins a talk.
@export_range(0.0, 10.0, 0.1, "suffix:m") var reach := 2.5
## The most choices to offer. With 0, there are only the options of a question asked back.
@export_range(0, 12) var count := 4
## 0 shows each line at once.
@export_range(0.0, 200.0, 1.0) var letters_per_second := 50.0
## Turn this off for a game of choices alone.
@export var can_type := true
## Characters wait for as long as the player takes. Otherwise they prompt, and in the end leave.
@export var patient := true
## Opens the box when a character speaks to the player.
@export var open_when_addressed := true
@export var placeholder := "Say something"

## The line on show, or null. Read only.
var line: HubbubLine:
	get:
		return _reading.line
var field: LineEdit:
	get:
		return _view.field

var _prompt := Button.new()
var _view := View.new()
var _reading := Reading.new()
var _hearers := Hearers.new()
var _nearby := Nearby.new()
var _search := HintSearch.new()
## Seconds for which the line has been on show, and the letters of it that are.
var _age := 0.0
var _letters := 0.0
## The hints for this turn of the player's, and the longer list that typing searches.
var _offered: HubbubRequest
var _searched: HubbubRequest
## The answers, and the text, from which the choices were last made.
var _choices_from := []
var _uses_gamepad := false


func _init() -> void:
	super()
	theme_type_variation = &"HubbubDialogueBox"
	_width = 46.0
	_prompt.theme_type_variation = &"HubbubTalkPrompt"
	_prompt.auto_translate_mode = AUTO_TRANSLATE_MODE_DISABLED
	_prompt.size_flags_horizontal = SIZE_SHRINK_CENTER
	_prompt.focus_mode = FOCUS_NONE
	_prompt.pressed.connect(open)
	_view.next.pressed.connect(advance)
	_view.leave.pressed.connect(_leave)
	_view.choices.chosen.connect(_choose)
	_view.field.text_submitted.connect(_send)
	theme_changed.connect(_restyle, CONNECT_DEFERRED)
	_column.add_child(_prompt)
	_column.add_child(_view)
	_view.hide()


func _process(delta: float) -> void:
	if HubbubWorld.current.frozen:
		visible = is_open()
	elif not is_open():
		_show_prompt()
	elif player:
		_type_out(delta / Engine.time_scale if Engine.time_scale else 0.0)
		_reading.pace(patient)
		_show_choices()
		_show_hearers()
		_keep_focus()
		if _is_finished() and _reading.is_read and not field.text:
			close()
	else:
		close()


func _input(event: InputEvent) -> void:
	if event.is_pressed() and not event is InputEventAction:
		_uses_gamepad = event is InputEventJoypadButton or event is InputEventJoypadMotion
	super(event)


func _gui_input(event: InputEvent) -> void:
	if event is InputEventMouseButton and event.pressed and event.button_index == MOUSE_BUTTON_LEFT:
		accept_event()
		advance()


## Whether a talk is on show. The prompt alone does not count.
func is_open() -> bool:
	return _view.visible


## Talks to the [member listener], or else to whoever would hear.
func open() -> void:
	talk_to(listener if listener else _hearers.first())


## Opens the box and greets [param someone], for games that have their own way to begin a talk.
func talk_to(someone: HubbubAgent) -> void:
	if not _is_listening():
		return
	_unfold()
	if not player.conversation or (someone and someone.conversation != player.conversation):
		_reading.answer()
		player.act("greet", {}, someone)


## Shuts the box, with any lines that are unread. The conversation goes on.
func close() -> void:
	if is_open():
		_view.hide()
		hide()
		_reading = Reading.new()
		_hearers.clear()
		closed.emit()


## Shows the rest of the line, or else moves on from it.
func advance() -> void:
	if not _is_listening():
		return
	if _is_typing_out():
		_letters = INF
	elif not _is_players_turn():
		_reading.skip()


func _unfold() -> void:
	if is_open():
		return
	_prompt.hide()
	self_modulate.a = 1.0
	mouse_filter = MOUSE_FILTER_STOP
	_view.field.placeholder_text = placeholder
	_view.field.visible = can_type
	_view.field.clear()
	_view.choices.offer([])
	_view.portrait.hide()
	_view.words.text = ""
	for label: Label in [_view.said, _view.speaker, _view.hearers]:
		label.hide()
	_end_turn()
	_view.show()
	show()
	if _is_listening():
		_view.next.show()
		_view.next.grab_focus()
	opened.emit()


func _show_prompt() -> void:
	var someone := _within_reach() if reach > 0.0 and _is_listening() else null
	visible = someone != null
	if someone:
		var words := tr(
			"Press {key} to talk to {name}" if someone._name() else "Press {key} to talk"
		)
		var key := TalkKey.name_of(open_action, _uses_gamepad)
		_prompt.text = HubbubText.fill(words, {"key": key, "name": someone._name()})
		_prompt.show()
		self_modulate.a = 0.0
		mouse_filter = MOUSE_FILTER_IGNORE


## The brain is asked only while somebody is near.
func _within_reach() -> HubbubAgent:
	_nearby.update(reach, player)
	var near := _nearby.characters().filter(
		func(agent: HubbubAgent) -> bool: return _nearby.distance_to(agent) <= reach
	)
	if near.is_empty():
		_hearers.clear()
		return null
	_hearers.follow(player, "", listener)
	return _hearers.first() if _hearers.first() in near else null


func _type_out(delta: float) -> void:
	_age += delta
	if line and not player.available and _age > line.duration and not _is_typing_out():
		_reading.is_read = true  # The player cannot move on, so the box does.
	if _reading.turn_page():
		_age = 0.0
		_letters = 0.0
		_show_speaker()
		line_shown.emit(line)
	if line:
		_letters = _letters + delta * letters_per_second if letters_per_second else INF
		_view.words.text = line.text
		_view.words.visible_characters = int(_letters) if _is_typing_out() else -1
	_view.next.visible = not _is_players_turn() and player.available


func _show_speaker() -> void:
	var speaker := line.speaker if is_instance_valid(line.speaker) else null
	_view.portrait.texture = speaker.portrait if speaker is HubbubCharacter else null
	_view.portrait.visible = _view.portrait.texture != null
	View.write(_view.speaker, speaker._name() if speaker else "")
	_view.said.visible = _view.said.text != ""


func _on_speaker_named() -> void:
	if line:
		_show_speaker()


func _show_choices() -> void:
	var is_asked := line and line.options and not _reading.is_read and _reading.unread.is_empty()
	if not _offered and _reading.is_over() and not _is_typing_out():
		_offered = _ask_for_hints(maxi(count, 1))
	if field.text and not _searched and count:
		_searched = _ask_for_hints(_SEARCHED)
	var source := _searched if field.text else _offered
	var from := [line if is_asked else null, source.reply if source and count else {}, field.text]
	if not player.conversation or not player.available:
		from = [null, {}, ""]
	if from != _choices_from:
		_choices_from = from
		var hints := line.options if from[0] else HubbubHint._all_in(from[1].get("hints", []))
		if field.text and not from[0]:
			hints = _search.matching(hints, field.text).slice(0, count)
		_view.choices.offer(hints)
	_view.choices.visible = not _view.choices.hints.is_empty()


func _ask_for_hints(most: int) -> HubbubRequest:
	return player._send({"type": "query", "what": "hints", "agent": player.id, "count": most})


func _show_hearers() -> void:
	if not field.text:
		_view.hearers.hide()
		return
	_hearers.follow(player, field.text, listener)
	var names := _hearers.all().map(func(agent: HubbubAgent) -> String: return agent._name())
	var others := ", ".join(names.slice(1, _MOST_NAMED + 1))
	others += "…" if names.size() > _MOST_NAMED + 1 else ""
	var words := tr("To {name}, heard by {others}" if others else "To {name}")
	if names:
		View.write(_view.hearers, HubbubText.fill(words, {"name": names[0], "others": others}))
	else:
		View.write(_view.hearers, tr("Nobody is near enough to talk to.") if _is_finished() else "")


## Gives the focus to what comes next, unless the player is typing or the game has put it elsewhere.
func _keep_focus() -> void:
	var focused := get_viewport().gui_get_focus_owner()
	if focused or not _is_listening():
		return
	if _view.next.visible:
		_view.next.grab_focus()
	elif can_type and (field.text or (line and line.options and not _uses_gamepad)):
		_view.field.start_typing()  # An Enter too many must not answer a question asked back.
	elif _view.choices.hints:
		_view.choices.focus()
	elif can_type:
		_view.field.start_typing()


func _takes(event: InputEvent) -> bool:
	var focused := get_viewport().gui_get_focus_owner()
	if focused and not is_ancestor_of(focused):
		return false
	var is_writing := field.has_focus() and field.text != ""
	if event.is_action_pressed(&"ui_cancel") or _is_button(event, JOY_BUTTON_B):
		_leave()
	elif _view.next.visible and not is_writing and (_is_talk_key(event) or _is_accept(event)):
		advance()
	elif field.has_focus() and event.is_action_pressed(&"ui_up") and _view.choices.hints:
		_view.choices.focus(-1)
	elif field.has_focus() and event.is_action_pressed(&"ui_down") and _view.choices.hints:
		_view.choices.focus()
	else:
		if can_type and not field.has_focus() and _is_letter(event):
			_view.field.start_typing()
		return false
	return true


func _opens(event: InputEvent) -> bool:
	return visible and _is_talk_key(event)


func _is_talk_key(event: InputEvent) -> bool:
	if open_action:
		return event.is_action_pressed(open_action)
	return _is_key(event, KEY_E) or _is_button(event, JOY_BUTTON_A)


func _is_accept(event: InputEvent) -> bool:
	return event.is_action_pressed(&"ui_accept") or _is_button(event, JOY_BUTTON_A)


## A key that was held for walking is no letter.
func _is_letter(event: InputEvent) -> bool:
	return event is InputEventKey and event.pressed and not event.echo and event.unicode > KEY_SPACE


func _is_typing_out() -> bool:
	return line and _letters < line.text.length()


func _is_players_turn() -> bool:
	if not player.conversation or _reading.unread or _is_typing_out():
		return false
	return _is_settled() or (line and line.options and not _reading.is_read)


func _is_settled() -> bool:
	return _offered and _offered.reply


func _is_finished() -> bool:
	return _reading.unread.is_empty() and _is_settled() and not player.conversation


func _shows_lines_for(someone: HubbubPlayer) -> bool:
	return someone == player and (is_open() or open_when_addressed)


func _send(text: String) -> void:
	if text.strip_edges() and _is_listening():
		field.clear()
		field.release_focus()
		player.speak(text, listener)


func _choose(hint: HubbubHint) -> void:
	if _is_listening():
		field.clear()
		player.choose(hint, listener)


func _leave() -> void:
	if not _is_listening():
		return
	var members := player.conversation.members if player.conversation else []
	if members.filter(func(agent: HubbubAgent) -> bool: return agent is HubbubPlayer).size() == 1:
		player.end_conversation()
	close()


func _end_turn() -> void:
	_offered = null
	_searched = null
	_choices_from = []
	_view.said.text = ""


func _on_spoke(text: String) -> void:
	if is_open():
		_end_turn()
		_letters = INF
		_reading.answer()
		View.write(_view.said, HubbubText.fill(tr("You: {words}"), {"words": text}))


func _on_heard(heard: HubbubLine) -> void:
	if is_open() or (open_when_addressed and player in heard.to):
		_unfold()
		_offered = null
		_searched = null
		_reading.add(heard)
		heard.speaker._learn_name(_on_speaker_named)


## The lines that are left show by themselves, and then the box closes.
func _on_unavailable() -> void:
	field.clear()


func _forget_before(_era: int) -> void:
	close()


func _restyle() -> void:
	_view.restyle(_font_size())

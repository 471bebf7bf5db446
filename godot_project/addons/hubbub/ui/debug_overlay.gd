class_name HubbubDebugOverlay
extends Control
## Shows who is talking with whom, and the mind of one character: its affinities, beliefs and debts,
## and why it chose its last line. F3 opens it; Page Down picks the next character.
##
## Theme it through the type variations [code]HubbubDebugPanel[/code] (a PanelContainer) and
## [code]HubbubDebugText[/code] (a RichTextLabel).

const _REFRESH_MSEC := 500
const _CHEST_HEIGHT := 1.2
const _WIDTH := 330.0
const _COLOURS := {&"pair": Color.SKY_BLUE, &"group": Color.PALE_GREEN, &"dialogue": Color.GOLD}

## The input action that shows and hides the overlay, in place of F3.
@export var toggle_action := &""
@export_range(8, 32) var font_size := 12
## Whose mind to show. Left empty, it is whoever last spoke to the player, or else the nearest.
@export var subject: HubbubCharacter:
	get:
		return subject if is_instance_valid(subject) and subject.is_inside_tree() else null

var _text := RichTextLabel.new()
var _last_line: HubbubLine
## By speaker's id, for those who are in a conversation.
var _last_lines := {}
var _shown: HubbubCharacter
var _refresh_at := 0.0


func _init() -> void:
	process_mode = PROCESS_MODE_ALWAYS
	mouse_filter = MOUSE_FILTER_IGNORE
	auto_translate_mode = AUTO_TRANSLATE_MODE_DISABLED
	var panel := PanelContainer.new()
	panel.theme_type_variation = &"HubbubDebugPanel"
	panel.set_anchors_preset(PRESET_RIGHT_WIDE)
	panel.offset_left = -_WIDTH
	_text.theme_type_variation = &"HubbubDebugText"
	panel.add_child(_text)
	add_child(panel, false, INTERNAL_MODE_FRONT)
	hide()


func _ready() -> void:
	set_anchors_and_offsets_preset(PRESET_FULL_RECT)
	HubbubWorld.current.line_started.connect(_on_line_started)
	HubbubWorld.current.conversation_ended.connect(_on_conversation_ended)


func _process(_delta: float) -> void:
	if visible:
		queue_redraw()
		if Time.get_ticks_msec() >= _refresh_at:
			refresh()


func _unhandled_input(event: InputEvent) -> void:
	var key: Key = event.keycode if event is InputEventKey and event.is_pressed() else KEY_NONE
	if event.is_action_pressed(toggle_action) if toggle_action else key == KEY_F3:
		visible = not visible
	elif visible and key == KEY_PAGEDOWN:
		var characters := _characters_by_distance()
		var next := characters.find(_shown if is_instance_valid(_shown) else null) + 1
		subject = characters[next] if next < characters.size() else null
	else:
		return
	get_viewport().set_input_as_handled()


func _draw() -> void:
	for conversation in HubbubWorld.current.get_conversations():
		_draw_conversation(conversation)
	if is_instance_valid(_shown) and _shown.is_inside_tree() and _on_screen(_shown).is_finite():
		draw_circle(_on_screen(_shown), 14.0, Color.WHITE, false, 2.0, true)


## Asks the brain and rewrites the panel. This happens by itself twice a second.
func refresh() -> void:
	_refresh_at = INF
	var sections := {"Hubbub": _status()}
	_shown = _choose_subject()
	if _shown:
		var id := _shown.id
		var social := await _shown.get_social()
		if social:
			sections["%s (%s)" % [social.name, id]] = _describe(social)
		if is_instance_valid(_shown) and _shown.is_inside_tree():
			sections.merge(await _shown.get_reasons())
		sections.merge(_explain(_last_lines.get(id)))
	_write(sections)
	_refresh_at = Time.get_ticks_msec() + _REFRESH_MSEC


## What the panel says, as plain text: for a bug report.
func get_text() -> String:
	return _text.get_parsed_text()


func _status() -> Array:
	var world := HubbubWorld.current
	if not world.is_running:
		return ["The brain is not running."]
	var figures := world._monitors.read()
	return [
		"%.1f s, %d agents, %d conversations" % [world.time, figures.agents, figures.conversations],
		"frame %.2f ms, round trip %.1f ms" % [figures.frame_ms, figures.round_trip_ms],
	]


func _describe(social: HubbubSocial) -> Array:
	var rows := ["mood %.2f" % social.mood]
	for other: String in social.affinity:
		rows.append("affinity towards %s %+.2f" % [other, social.affinity[other]])
	if social.knows:
		rows.append("knows " + ", ".join(social.knows))
	return rows


func _explain(line: HubbubLine) -> Dictionary:
	if not line:
		return {}
	var rows := ['"%s" (%s)' % [line.text, line.act]]
	for title: String in line.why:
		for row: String in line.why[title]:
			rows.append("%s: %s" % [title, row])
	return {"why the last line": rows}


func _write(sections: Dictionary) -> void:
	_text.clear()
	_text.push_font_size(font_size)
	for title: String in sections:
		_text.push_color(Color.GOLD)
		_text.add_text(" " + title)
		_text.pop()
		_text.push_list(1, RichTextLabel.LIST_DOTS, false, "·")
		_text.add_text("\n".join(PackedStringArray(sections[title])))
		_text.pop()
		_text.newline()


func _choose_subject() -> HubbubCharacter:
	if subject:
		return subject
	if _last_line and is_instance_valid(_last_line.speaker):
		var conversation := _last_line.speaker.conversation
		if conversation and conversation.has_player():
			return _last_line.speaker as HubbubCharacter
	var characters := _characters_by_distance()
	return characters[0] if characters else null


func _characters_by_distance() -> Array[HubbubCharacter]:
	var player := HubbubWorld.current.get_player()
	var centre := player.get_metres() if player else Vector3.ZERO
	var ranked := []
	for agent in HubbubWorld.current.get_agents():
		if agent is HubbubCharacter:
			ranked.append([agent.get_metres().distance_to(centre), agent.id, agent])
	ranked.sort()
	var characters: Array[HubbubCharacter] = []
	characters.assign(ranked.map(func(entry: Array) -> HubbubCharacter: return entry[2]))
	return characters


func _draw_conversation(conversation: HubbubConversation) -> void:
	var colour: Color = _COLOURS.get(conversation.level, Color.WHITE)
	var points := {}
	var centre := Vector2.ZERO
	for member in conversation.members:
		var point := _on_screen(member)
		if point.is_finite():
			points[member] = point
			centre += point
	if points.is_empty():
		return
	centre /= points.size()
	for member: HubbubAgent in points:
		draw_line(centre, points[member], colour, 2.0, true)
		draw_circle(points[member], 8.0 if member.is_speaking else 3.0, colour)
	var label := "%s %s" % [conversation.level, conversation.archetype]
	var at := centre + Vector2(-100.0, -12.0)
	var font := get_theme_default_font()
	draw_string_outline(font, at, label, HORIZONTAL_ALIGNMENT_CENTER, 200.0, 14, 4, Color.BLACK)
	draw_string(font, at, label, HORIZONTAL_ALIGNMENT_CENTER, 200.0, 14, colour)


## Infinite for an agent that is behind the camera.
func _on_screen(agent: HubbubAgent) -> Vector2:
	if agent.body_2d:
		return agent.body_2d.get_global_transform_with_canvas().origin
	var camera := get_viewport().get_camera_3d()
	var chest := agent.get_metres() + Vector3.UP * _CHEST_HEIGHT
	if not camera or camera.is_position_behind(chest):
		return Vector2.INF
	return camera.unproject_position(chest)


func _on_conversation_ended(conversation: HubbubConversation) -> void:
	for member in conversation.members:
		_last_lines.erase(member.id)


func _on_line_started(line: HubbubLine) -> void:
	if is_instance_valid(line.speaker) and line.speaker.conversation:
		_last_lines[line.speaker.id] = line
	if line.to.any(func(agent: Variant) -> bool: return agent is HubbubPlayer):
		_last_line = line

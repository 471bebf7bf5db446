class_name HubbubSpeech
extends RefCounted
## The lines and murmurs under way. Each that starts also ends, whatever happens.

var _world: HubbubWorld
## When each speaker will be done.
var _ends := {}
var _next_end := INF


func _init(world: HubbubWorld) -> void:
	_world = world


func start_line(line: HubbubLine) -> void:
	var speaker := line.speaker
	if not _begin(speaker, line.duration):
		return
	speaker.line = line
	var listeners: Array = line.to + (speaker.conversation.members if speaker.conversation else [])
	var players := {}
	for listener: HubbubAgent in listeners:
		if listener is HubbubPlayer and listener != speaker:
			players[listener.id] = listener
	_world.line_started.emit(line)
	if is_instance_valid(speaker) and speaker.line == line:
		speaker.line_started.emit(line)
	for player: Variant in players.values():
		if is_instance_valid(player) and is_instance_valid(speaker):
			player.heard.emit(line)


func start_murmur(speaker: HubbubAgent, duration: float) -> void:
	if _begin(speaker, duration):
		speaker.murmur_started.emit(duration)


func move_end(speaker: HubbubAgent, end: float) -> void:
	_ends[speaker] = end
	_next_end = minf(_next_end, end)


func end(speaker: HubbubAgent, interrupted: bool) -> void:
	if not _ends.erase(speaker):
		return
	var line := speaker.line
	speaker.is_speaking = false
	speaker.line = null
	if line:
		line.interrupted = interrupted
		speaker.line_ended.emit(line)
		_world.line_ended.emit(line)
	else:
		speaker.murmur_ended.emit()


## Ends whatever is due to end by [param now].
func end_due(now: float, interrupted := false) -> void:
	if now < _next_end:
		return
	_next_end = INF
	for speaker: Variant in _ends.keys():
		var due: float = _ends.get(speaker, INF) if is_instance_valid(speaker) else INF
		if due > now:
			_next_end = minf(_next_end, due)
		elif is_instance_valid(speaker):
			end(speaker, interrupted)


func lines() -> Array[HubbubLine]:
	var found: Array[HubbubLine] = []
	for speaker: HubbubAgent in _ends:
		if speaker.line:
			found.append(speaker.line)
	return found


## Returns whether the speaker is still there once its last speech has been ended.
func _begin(speaker: HubbubAgent, duration: float) -> bool:
	end(speaker, _ends.get(speaker, 0.0) > _world.time + 0.1)
	if not is_instance_valid(speaker) or not speaker.is_inside_tree():
		return false
	speaker.is_speaking = true
	move_end(speaker, _world.time + duration)
	return true

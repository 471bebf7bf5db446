class_name HubbubSchedule
extends RefCounted
## Commands that wait for their time, in order of time and then of arrival.

var _times := PackedFloat64Array()
var _commands: Array[Dictionary] = []


func add(command: Dictionary) -> void:
	var at: float = command.get("at", 0.0)
	var index := _times.bsearch(at, false)
	_times.insert(index, at)
	_commands.insert(index, command)


func is_due(now: float) -> bool:
	return not _times.is_empty() and _times[0] <= now


## How long the next command has been both here and due.
func wait_so_far(now: float) -> float:
	return now - maxf(_times[0], _commands[0].received_at)


func take() -> Dictionary:
	_times.remove_at(0)
	return _commands.pop_front()


func cancel(ids: Array) -> void:
	for index in range(_commands.size() - 1, -1, -1):
		# A conversation's id is not a command's.
		if _commands[index].get("id") in ids and _commands[index].do != "conversation":
			_times.remove_at(index)
			_commands.remove_at(index)


func clear() -> void:
	_times.clear()
	_commands.clear()

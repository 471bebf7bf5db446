class_name HubbubMonitors
extends RefCounted
## The addon's graphs in the debugger's Monitors tab.

## What the last frame spent in the autoload, the game's signal handlers included.
var frame_usec := 0

var _session: HubbubSession


func _init(session: HubbubSession) -> void:
	_session = session


func register() -> void:
	for monitor: String in read():
		Performance.add_custom_monitor("Hubbub/" + monitor, _read_one, [monitor])


func unregister() -> void:
	for monitor: String in read():
		Performance.remove_custom_monitor("Hubbub/" + monitor)


func read() -> Dictionary:
	return {
		"frame_ms": frame_usec / 1000.0,
		"round_trip_ms": _session.link.round_trip_usec / 1000.0,
		"unanswered_requests": _session.link.backlog(),
		"agents": _session.roster.size(),
		"conversations": _session.conversations.size(),
	}


func _read_one(monitor: String) -> float:
	return read()[monitor]

class_name HubbubLoadResult
extends RefCounted
## How [method HubbubWorld.load_state] went.

## If false, the world is as it was.
var ok: bool
## Why the save was refused.
var error: String
## What in the save no longer applies, because the pack has changed.
var dropped: PackedStringArray


func _init(reply: Dictionary) -> void:
	ok = reply.get("type") != "error"
	error = reply.get("message", "")
	dropped = PackedStringArray(reply.get("dropped", []))

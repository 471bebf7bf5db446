class_name HubbubGesture
extends RefCounted
## A passing movement of the head, hands or trunk.

## Such as [code]nod[/code], [code]wave[/code] or [code]shrug[/code].
var name: StringName
## In seconds.
var duration: float
## [code]left[/code] or [code]right[/code]; empty if either will do.
var hand: StringName


func _init(command := {}) -> void:
	name = command.get("name", "")
	duration = command.get("duration", 1.0)
	hand = command.get("hand") if command.get("hand") else ""

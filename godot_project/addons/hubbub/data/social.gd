class_name HubbubSocial
extends RefCounted
## What one agent felt and knew at the moment of asking.

var name: String
## From 0 (wretched) to 1 (delighted).
var mood: float
## By agent id, from -1 to 1.
var affinity: Dictionary
## By agent id: such as [code]friend[/code].
var relationships: Dictionary
## The facts and news that the agent knows.
var knows: Array
## Each has an [code]act[/code], an [code]actor[/code], a [code]target[/code], the time
## [code]at[/code] and, for hearsay, a [code]source[/code].
var memories: Array
var traits: Dictionary


func _init(answer: Dictionary) -> void:
	name = answer.get("name") if answer.get("name") else ""
	mood = answer.get("mood", 0.5)
	affinity = answer.get("affinity", {})
	relationships = answer.get("relationships", {})
	knows = answer.get("knows", [])
	memories = answer.get("memories", [])
	traits = answer.get("traits", {})


## From -1 to 1; 0 for a stranger.
func affinity_towards(other: HubbubAgent) -> float:
	return affinity.get(other.id, 0.0)

class_name HubbubConversation
extends RefCounted
## People who are talking. It stays the same object as members and level change.

var id: String
## [code]pair[/code], [code]group[/code] or [code]dialogue[/code].
var level: StringName
## The kind of talk, such as a quarrel; may be empty.
var archetype: StringName
var members: Array[HubbubAgent] = []


## Whether a player is among the members.
func has_player() -> bool:
	return members.any(func(member: HubbubAgent) -> bool: return member is HubbubPlayer)

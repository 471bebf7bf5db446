class_name HubbubConversations
extends RefCounted
## Keeps the game's picture of who is talking with whom.

var _world: HubbubWorld
var _by_id := {}


func _init(world: HubbubWorld) -> void:
	_world = world


func all() -> Array[HubbubConversation]:
	var conversations: Array[HubbubConversation] = []
	conversations.assign(_by_id.values())
	return conversations


func size() -> int:
	return _by_id.size()


## Follows a [code]conversation[/code] command.
func update(command: Dictionary, members: Array[HubbubAgent]) -> void:
	var conversation: HubbubConversation = _by_id.get(command.id)
	if command.phase == "ended":
		if conversation:
			_end(conversation)
		return
	var is_new := conversation == null
	if is_new:
		conversation = HubbubConversation.new()
		conversation.id = command.id
		_by_id[command.id] = conversation
	conversation.level = command.level
	conversation.archetype = command.archetype if command.get("archetype") else ""
	_set_members(conversation, members)
	(_world.conversation_started if is_new else _world.conversation_changed).emit(conversation)


## Takes an agent out of its conversation, if it is in one.
func release(agent: HubbubAgent) -> void:
	var conversation := agent.conversation
	if conversation:
		conversation.members.erase(agent)
		agent.conversation = null
		agent.conversation_left.emit(conversation)


func clear() -> void:
	for conversation in all():
		_end(conversation)


func _end(conversation: HubbubConversation) -> void:
	_by_id.erase(conversation.id)
	# While its members are still listed, for whoever wants to know who they were.
	_world.conversation_ended.emit(conversation)
	while conversation.members:
		release(conversation.members[-1])


## Any handler may free any agent, so each is looked at afresh.
func _set_members(conversation: HubbubConversation, members: Array) -> void:
	for member: Variant in conversation.members.duplicate():
		if is_instance_valid(member) and member not in members:
			release(member)
	var newcomers := []
	for member: Variant in members:
		if is_instance_valid(member) and member.conversation != conversation:
			release(member)
		if is_instance_valid(member) and member.is_inside_tree() and not member.conversation:
			member.conversation = conversation
			conversation.members.append(member)
			newcomers.append(member)
	for member: Variant in newcomers:
		if is_instance_valid(member) and member.conversation == conversation:
			member.conversation_joined.emit(conversation)

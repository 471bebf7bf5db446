@tool
extends RefCounted
## How an optional part finds the nodes that it works with.

const NO_AGENT := "Put this beside or under a HubbubCharacter, or assign one to Agent."


## The part's parent if that is an agent, else the first agent among its siblings.
static func agent_near(part: Node) -> HubbubAgent:
	if part.get_parent() is HubbubAgent:
		return part.get_parent()
	for sibling: Node in part.get_parent().get_children():
		if sibling is HubbubAgent:
			return sibling
	return null


## The first node of a built-in class anywhere in the person that the part belongs to.
static func find(part: Node, agent: HubbubAgent, type: String) -> Node:
	var person := (agent if agent else part).get_parent()
	var found := person.find_children("*", type, true, false)
	return found[0] if found else null

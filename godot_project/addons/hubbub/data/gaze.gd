class_name HubbubGaze
extends RefCounted
## Where someone wants to look: at an agent, at a point, or away.

## Who to look at. Null for a point or for away, and once that agent has left the tree.
var agent: HubbubAgent:
	get:
		return agent if is_instance_valid(agent) and agent.is_inside_tree() else null

var _point := Vector3.INF


## Whether there is nothing in particular to look at.
func is_away() -> bool:
	return not agent and not _point.is_finite()


## Where the target is now, in global 3D space. For an agent this is its parent's origin, which is
## usually at its feet. Meaningless while [method is_away].
func get_position() -> Vector3:
	return agent.get_metres() if agent else _point


## Where the target is now, in global pixels.
func get_position_2d() -> Vector2:
	return HubbubSpace.to_pixels(get_position())

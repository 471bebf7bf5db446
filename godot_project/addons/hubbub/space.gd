@tool
class_name HubbubSpace
extends RefCounted
## Converts between a game's space and the brain's: metres, Y up, and a yaw of 0 facing -Z.
## A 2D game lies on the ground, with its X along X and its Y along Z.

## The axis along which a 3D model looks.
enum Forward { PROJECT_DEFAULT, MINUS_Z, PLUS_Z, MINUS_X, PLUS_X }

const _AXES: Array[Vector3] = [Vector3.FORWARD, Vector3.BACK, Vector3.LEFT, Vector3.RIGHT]


static func pixels_per_metre() -> float:
	return HubbubSettings.read(HubbubSettings.PIXELS_PER_METRE)


## The local direction in which a model looks.
static func axis(forward: Forward) -> Vector3:
	var chosen: int = forward if forward else HubbubSettings.read(HubbubSettings.FORWARD_AXIS)
	return _AXES[chosen - 1]


## Takes a global [Vector3], a global [Vector2] in pixels, a [Node3D] or a [Node2D].
static func to_metres(where: Variant) -> Vector3:
	if where is Node3D or where is Node2D:
		return to_metres(where.global_position)
	if where is Vector2:
		return Vector3(where.x, 0.0, where.y) / pixels_per_metre()
	return where


static func to_pixels(metres: Vector3) -> Vector2:
	return Vector2(metres.x, metres.z) * pixels_per_metre()


static func yaw_of(direction: Vector3) -> float:
	return atan2(-direction.x, -direction.z)


static func direction_of(yaw: float) -> Vector3:
	return Vector3.FORWARD.rotated(Vector3.UP, yaw)


## Reads the wire's [code][x, y, z][/code].
static func from_list(list: Array) -> Vector3:
	return Vector3(list[0], list[1], list[2])

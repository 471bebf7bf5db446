class_name HubbubMove
extends RefCounted
## A wish to stand or sit somewhere. Walk there in your own way: the brain sees the arrival.
## A new move replaces the last.

signal _answered(ok: bool, reason: String)  # gdlint: ignore=signal-name

## Where to go, in global 3D space.
var position: Vector3
## Where to go, in global pixels.
var position_2d: Vector2:
	get:
		return HubbubSpace.to_pixels(position)
## The direction to face on arrival.
var facing: Vector3
## The direction to face on arrival, in 2D.
var facing_2d: Vector2:
	get:
		return Vector2(facing.x, facing.z)
## The [code]global_rotation.y[/code] that faces that way, given the agent's forward axis.
var rotation_y: float
## In metres a second; 0 for the character's usual pace.
var speed: float
## The seat to take on arrival, or null.
var seat: HubbubSeat

var _id: String


## Tells the brain that there is no way there, so that nobody waits.
func fail(reason := "unreachable") -> void:
	_answered.emit(false, reason)

extends RefCounted
## Turns eyes, head and chest toward a point: the eyes at once, the head after, the chest last.
##
## Angles are (pitch, yaw) in radians from straight ahead; up and left are positive.

const Rig := preload("rig.gd")

const EYE_LIMIT := Vector2(deg_to_rad(20.0), deg_to_rad(30.0))
const PITCH_LIMIT := deg_to_rad(45.0)
## The chest joins in beyond this yaw.
const CHEST_FROM := deg_to_rad(25.0)
## How quickly the head closes on its aim, a second; most of a turn takes a third of a second.
const STIFFNESS := 12.0
const FADE_SECONDS := 0.45
## A target this near to dead astern stays over the shoulder that it was last seen over.
const ASTERN := deg_to_rad(150.0)

var neck_limit := deg_to_rad(70.0)
var chest_limit := deg_to_rad(30.0)
var top_speed := deg_to_rad(300.0)

var _wanted := Vector2.ZERO
var _angles := Vector2.ZERO
var _velocity := Vector2.ZERO
var _weight := 0.0


func is_idle() -> bool:
	return _weight == 0.0


## [param direction] is in the body's frame; zero gives the head back to the animation.
func advance(delta: float, direction: Vector3) -> void:
	var looking := direction != Vector3.ZERO
	_weight = move_toward(_weight, 1.0 if looking else 0.0, delta / FADE_SECONDS)
	_wanted = _angles_of(direction) if looking else Vector2.ZERO
	if absf(_wanted.y) > ASTERN and absf(_angles.y) > CHEST_FROM:
		_wanted.y = absf(_wanted.y) * signf(_angles.y)
	var limit := Vector2(PITCH_LIMIT, neck_limit + chest_limit)
	# A critically damped spring, in closed form so that a long frame cannot make it overshoot.
	var error := _angles - _wanted.clamp(-limit, limit)
	var drift := (_velocity + error * STIFFNESS) * delta
	var decay := exp(-STIFFNESS * delta)
	_velocity = ((_velocity - drift * STIFFNESS) * decay).limit_length(top_speed)
	_angles += ((error + drift) * decay - error).limit_length(top_speed * delta)


## How far the chest should turn about the body's upright.
func chest_yaw() -> float:
	var share := (absf(_angles.y) - CHEST_FROM) / maxf(neck_limit + chest_limit - CHEST_FROM, 0.01)
	return signf(_angles.y) * clampf(share, 0.0, 1.0) * chest_limit


## Aims from wherever the animation left the head. [param hold] below 1 lets a bow take it along.
func turn_head(rig: Rig, hold: float) -> void:
	if is_idle():
		return
	var chest := rig.frame_of(rig.chest).basis
	var from_chest := _angles_of(chest.transposed() * rig.frame * _direction_of(_angles))
	var limit := Vector2(PITCH_LIMIT, neck_limit)
	var aim := chest * _direction_of(from_chest.clamp(-limit, limit))
	var now := rig.frame_of(rig.head).basis
	# Yaw and then pitch, as a neck does; the shortest arc would cock the head.
	var correction := _facing(rig, aim) * _facing(rig, -now.z).inverse()
	var weight := smoothstep(0.0, 1.0, _weight) * hold
	rig.bend(rig.neck, Quaternion.IDENTITY.slerp(correction.normalized(), weight))


## Call last: the eyes stay on the target while the head nods or shakes.
func turn_eyes(rig: Rig) -> void:
	if is_idle() or rig.eyes.is_empty():
		return
	var face := rig.frame_of(rig.head).basis
	var angles := _angles_of(face.transposed() * rig.frame * _direction_of(_wanted))
	var aim := face * _direction_of(angles.clamp(-EYE_LIMIT, EYE_LIMIT))
	for eye: int in rig.eyes:
		var correction := Quaternion(-rig.frame_of(eye).basis.z, aim)
		rig.turn(eye, Quaternion.IDENTITY.slerp(correction.normalized(), minf(_weight * 4.0, 1.0)))


static func _facing(rig: Rig, direction: Vector3) -> Quaternion:
	var angles := _angles_of(rig.frame.transposed() * direction)
	return (
		(rig.frame * Basis.from_euler(Vector3(angles.x, angles.y, 0.0))).get_rotation_quaternion()
	)


static func _angles_of(direction: Vector3) -> Vector2:
	var level := Vector2(direction.x, direction.z).length()
	return Vector2(atan2(direction.y, level), atan2(-direction.x, -direction.z))


static func _direction_of(angles: Vector2) -> Vector3:
	return Basis.from_euler(Vector3(angles.x, angles.y, 0.0)) * Vector3.FORWARD

extends RefCounted
## Which way a 2D parent faces when the game does not say: along its X axis if it has ever been
## turned, and else the way it last walked, since a top-down sprite stays upright.

## Metres. Less is a jiggle, and adds up until it shows a direction.
const _SHORTEST_STEP := 0.1
## Metres between two looks. More is a teleport, unless it carries on a run.
const _LONGEST_STEP := 2.0

var _metres_per_pixel := 1.0
var _is_turned := false
var _walked := Vector2.RIGHT
var _from := Vector2.INF
var _last_step := Vector2.ZERO
var _stepped_on := 0


## To be put in a scene is no walk.
func arrive(metres_per_pixel: float) -> void:
	_from = Vector2.INF
	_metres_per_pixel = metres_per_pixel


## Takes the parent's global transform, and gives the direction.
func follow(pose: Transform2D) -> Vector2:
	if _is_turned or pose.x.x < 0.0 or not is_zero_approx(pose.x.y):
		_is_turned = true
		return pose.x
	var step := (pose.origin - _from) * _metres_per_pixel
	var length := step.length()
	if length < _SHORTEST_STEP:
		# A second look in one frame does not show that a run is over.
		if _last_step and _stepped_on != Engine.get_process_frames():
			_last_step = Vector2.ZERO
		return _walked
	if length <= _LONGEST_STEP or step.distance_to(_last_step) < length / 2.0:
		_walked = step
	_from = pose.origin
	_last_step = step
	_stepped_on = Engine.get_process_frames()
	return _walked

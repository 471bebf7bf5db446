extends RefCounted
## One motion from the vocabulary, or one of the game's clips, as it plays on one body.

## Where two want one arm, the later in this list has it.
enum Rank { SEAT, SPEECH, EMOTION, POSTURE, GESTURE }

const Rig := preload("rig.gd")

const GESTURE_FADE := 0.3
const POSTURE_FADE := 0.6

var rank := Rank.GESTURE
var motion: Dictionary
var clip: Animation
## The arms that it must leave alone.
var busy: Array = []
## 1 plays it as written, on the right; -1 mirrors it.
var side := 1.0
var tempo := 1.0
var size := 1.0
var age := 0.0
var weight := 0.0

## The bone that each of the clip's tracks drives.
var _tracks: Dictionary[int, int] = {}
var _duration: float
var _fade: float
var _level := 0.0
var _swing := 0.0
var _drift := 0.0


## With no [param duration] it is held until [method release].
func _init(of: Dictionary, duration := INF, held_fade := POSTURE_FADE) -> void:
	motion = of
	_duration = duration
	_fade = held_fade if is_inf(duration) else clampf(duration * 0.35, 0.05, GESTURE_FADE)
	if of.has("at"):
		# However brief the gesture, an arm takes this long to rise.
		_fade = maxf(_fade, GESTURE_FADE)
		_duration = maxf(duration, 2.0 * _fade)


func advance(delta: float) -> void:
	age += delta
	_level = move_toward(_level, 1.0 if age < _duration - _fade else 0.0, delta / _fade)
	weight = smoothstep(0.0, 1.0, _level)
	_swing = sin(age * TAU * motion.get("hz", 0.0) * tempo) * size
	_drift = smoothstep(0.2, 0.75, age / _duration)


## Fades a held motion out from wherever it is.
func release() -> void:
	_duration = minf(_duration, age + _fade)


func is_over() -> bool:
	return _level == 0.0 and age >= _duration - _fade


func uses_arm(which: float) -> bool:
	return motion.has("at") and (which == side or motion.has("both")) and which not in busy


## The value of [param key] at this moment. [param arm] picks between the arms where they differ.
func value(key: String, otherwise: Variant, arm: float = side) -> Variant:
	var now: Variant = motion.get(key, otherwise)
	if arm != side and motion.get("both") is Dictionary:
		now = motion.both.get(key, now)
	if motion.has(key + "_swing"):
		now += motion[key + "_swing"] * _swing
	if motion.has(key + "_drift"):
		now += motion[key + "_drift"] * _drift
	return now


## Plays [param animation] instead of a motion. As a gesture, one that does not loop plays in full.
func use_clip(animation: Animation, rig: Rig, whole_body: bool) -> void:
	clip = animation
	if clip.loop_mode == Animation.LOOP_NONE and not is_inf(_duration):
		_duration = maxf(clip.length, 2.0 * _fade)
	for track: int in clip.get_track_count():
		var bone := rig.skeleton.find_bone(clip.track_get_path(track).get_concatenated_subnames())
		var moves := (
			clip.track_get_type(track) in [Animation.TYPE_ROTATION_3D, Animation.TYPE_POSITION_3D]
		)
		if (
			bone >= 0
			and moves
			and clip.track_get_key_count(track)
			and (whole_body or rig.is_upper_body(bone))
		):
			_tracks[track] = bone


## Blends the clip over the skeleton's pose. A held clip loops, or stays on its last frame.
func play_clip(skeleton: Skeleton3D) -> void:
	var loops := clip.loop_mode != Animation.LOOP_NONE
	var time := fmod(age, clip.length) if loops else minf(age, clip.length)
	for track: int in _tracks:
		var bone := _tracks[track]
		if clip.track_get_type(track) == Animation.TYPE_ROTATION_3D:
			var turn := clip.rotation_track_interpolate(track, time).normalized()
			skeleton.set_bone_pose_rotation(
				bone, skeleton.get_bone_pose_rotation(bone).normalized().slerp(turn, weight)
			)
		else:
			var place := clip.position_track_interpolate(track, time) * skeleton.motion_scale
			skeleton.set_bone_pose_position(
				bone, skeleton.get_bone_pose_position(bone).lerp(place, weight)
			)

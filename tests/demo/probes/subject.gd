extends Node3D
## A model with a character and a body, watched from outside. Its face looks along -Z at rest, and
## its joints are recorded as they are drawn, after every modifier.

var agent := HubbubCharacter.new()
var body := HubbubBody3D.new()
var skeleton: Skeleton3D
## One entry a frame: where each joint is, and which way the head, chest and eye point.
var frames: Array[Dictionary] = []

var _joints: Dictionary
var _ahead := {}
var _drawn := {}


## [param joints] gives the model's own names for the head, the chest, the hands and so on.
func _init(model: Node3D, joints: Dictionary) -> void:
	_joints = joints
	skeleton = model.find_children("*", "Skeleton3D", true, false)[0]
	skeleton.tree_entered.connect(_note_rest)
	agent.id = str(get_instance_id())
	for part: Node in [model, agent, body]:
		add_child(part)


func _note_rest() -> void:
	for part: String in ["head", "chest", "eye"]:
		if not _joints.has(part):
			continue
		var rest := skeleton.get_bone_global_rest(skeleton.find_bone(_joints[part]))
		_ahead[part] = (skeleton.global_basis * rest.basis).inverse() * Vector3.FORWARD
	skeleton.skeleton_updated.connect(_record)


## A skeleton at rest is not redrawn, so a frame repeats what was last drawn.
func _process(_delta: float) -> void:
	if _drawn:
		frames.append(_drawn)


func gesture(gesture_name: String, duration := 2.0, hand := "") -> void:
	agent.gesture_started.emit(
		HubbubGesture.new({"name": gesture_name, "duration": duration, "hand": hand})
	)


func take_frames() -> Array[Dictionary]:
	var taken := frames
	frames = []
	return taken


func _record() -> void:
	var frame := {}
	for joint: String in _joints:
		var pose := (
			skeleton.global_transform
			* skeleton.get_bone_global_pose(skeleton.find_bone(_joints[joint]))
		)
		frame[joint] = _list(pose.origin)
		if _ahead.has(joint):
			frame[joint + "_ahead"] = _list((pose.basis * _ahead[joint]).normalized())
	_drawn = frame


static func _list(vector: Vector3) -> Array:
	return [snappedf(vector.x, 0.0001), snappedf(vector.y, 0.0001), snappedf(vector.z, 0.0001)]

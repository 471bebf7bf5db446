extends "probe.gd"
## Plays motions on an imported model, each beside a twin that only plays the model's own clip.

const Subject := preload("subject.gd")
const JOINTS := {
	"head": "head",
	"chest": "chest",
	"right_shoulder": "upperarm.r",
	"right_hand": "wrist.r",
	"left_hand": "wrist.l",
	"left_foot": "foot.l"
}
const TARGETS: Array[Vector3] = [Vector3(-3, 1.6, -3), Vector3(4, 2.8, -2), Vector3(0, 0.4, -3)]

var _model := PackedScene.new()


func _probe() -> void:
	HubbubWorld.current.stop()
	var document := GLTFDocument.new()
	var state := GLTFState.new()
	document.append_from_file(OS.get_cmdline_user_args()[0], state)
	var scene := document.generate_scene(state)
	_model.pack(scene)
	scene.free()
	for clip: String in ["Idle", "Walking_A"]:
		await _over(clip)


func _over(clip: String) -> void:
	var subjects := {}
	for case: String in [
		"twin",
		"nod",
		"wave",
		"shrug",
		"both",
		"mapped",
		"unmapped",
		"turned",
		"gaze0",
		"gaze1",
		"gaze2"
	]:
		subjects[case] = _spawn(clip, case == "turned")
	await wait(0.1)
	for gesture: String in ["nod", "wave", "shrug"]:
		subjects[gesture].gesture(gesture)
	subjects.both.gesture("shrug")
	subjects.both.gesture("nod")
	subjects.mapped.body.clips[&"point"] = &"Cheer"
	subjects.mapped.gesture("point")
	subjects.unmapped.body.clips[&"wave"] = &"Wafe"
	for gesture: String in ["wave", "curtsey", "curtsey"]:
		subjects.unmapped.gesture(gesture)
	subjects.turned.body.look_at_target(TARGETS[0])
	for index: int in TARGETS.size():
		subjects["gaze%d" % index].body.look_at_target(TARGETS[index])
	await wait(2.5)
	var frames := {}
	for case: String in subjects:
		frames[case] = subjects[case].take_frames()
		subjects[case].free()
	report(clip, frames)


func _spawn(clip: String, turned: bool) -> Subject:
	var model: Node3D = _model.instantiate()
	model.rotate_y(PI)
	var subject := Subject.new(model, JOINTS)
	if turned:
		# After the subject has noted where the face is, and before the body measures anything.
		subject.body.tree_entered.connect(_turn_head.bind(subject.skeleton))
	root.add_child(subject)
	var player: AnimationPlayer = model.get_node("AnimationPlayer")
	player.get_animation(clip).loop_mode = Animation.LOOP_LINEAR
	player.play(clip)
	return subject


func _turn_head(skeleton: Skeleton3D) -> void:
	var head := skeleton.find_bone("head")
	skeleton.set_bone_rest(
		head, skeleton.get_bone_rest(head).rotated_local(Vector3.UP, deg_to_rad(30.0))
	)

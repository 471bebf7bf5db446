extends SceneTree
## Draws every gesture, posture and emotion on one sheet, to judge a rig by.
##
## After "--": --out=FILE.png, and optionally --model=FILE.glb with --clip=NAME to play beneath,
## --at=SECONDS into each two-second gesture, and --turn=DEGREES from the front.

const Vocabulary := preload("res://addons/hubbub/body/vocabulary.gd")
const COLUMNS := 10
const CELL := Vector2(1.35, 2.15)

var _options := {"out": "sheet.png", "model": "", "clip": "", "at": "1.0", "turn": "30"}
var _model: PackedScene


func _initialize() -> void:
	for argument: String in OS.get_cmdline_user_args():
		_options[argument.trim_prefix("--").get_slice("=", 0)] = argument.get_slice("=", 1)
	await process_frame
	var motions: Dictionary[StringName, StringName] = {}
	for gesture: StringName in Vocabulary.GESTURES:
		motions[gesture] = &"play_gesture"
	for posture: StringName in Vocabulary.POSTURES.keys() + [&"sit"]:
		motions[posture] = &"set_posture"
	for emotion: StringName in [&"happy", &"sad", &"angry"]:
		motions[emotion] = &"set_emotion"
	for index: int in motions.size():
		var motion: StringName = motions.keys()[index]
		var body := _stand(index, motion)
		body.callv(
			motions[motion], [motion, 2.0] if motions[motion] == &"play_gesture" else [motion]
		)
	_set_stage(ceili(float(motions.size()) / COLUMNS))
	RenderingServer.render_loop_enabled = false
	await create_timer(float(_options.at)).timeout
	RenderingServer.render_loop_enabled = true
	await RenderingServer.frame_post_draw
	root.get_texture().get_image().save_png(_options.out)
	quit()


func _stand(index: int, motion: StringName) -> HubbubBody3D:
	var person := Node3D.new()
	person.position = Vector3(
		index % COLUMNS * CELL.x, -floorf(float(index) / COLUMNS) * CELL.y, 0.0
	)
	var model := _imported() if _options.model else _figure(motion)
	model.rotate_y(deg_to_rad(float(_options.turn)))
	var body := HubbubBody3D.new()
	var label := Label3D.new()
	label.text = motion
	label.modulate = Color("3a2a1c")
	label.outline_size = 0
	label.position = Vector3(0.0, -0.12, 1.0)
	for part: Node in [model, body, label]:
		person.add_child(part)
	root.add_child(person)
	if _options.clip:
		body.clip_source.play(_options.clip)
	return body


func _figure(motion: StringName) -> Node3D:
	var figure := DemoFigure.new(DemoLooks.new(motion))
	figure.ready.connect(figure.show_emotion.bind(motion))
	figure.rotate_y(PI)
	return figure


## The model at the height of a cell, without whatever it holds.
func _imported() -> Node3D:
	if _model == null:
		var document := GLTFDocument.new()
		var state := GLTFState.new()
		document.append_from_file(_options.model, state)
		_model = PackedScene.new()
		var scene := document.generate_scene(state)
		_model.pack(scene)
		scene.free()
	var model: Node3D = _model.instantiate()
	var height := 0.0
	for mesh: MeshInstance3D in model.find_children("*", "MeshInstance3D"):
		mesh.visible = mesh.skin != null
		height = maxf(height, mesh.get_aabb().end.y)
	model.scale *= 1.7 / height
	return model


func _set_stage(rows: int) -> void:
	var camera := Camera3D.new()
	camera.projection = Camera3D.PROJECTION_ORTHOGONAL
	camera.size = rows * CELL.y
	camera.position = Vector3((COLUMNS - 1) * CELL.x / 2.0, 1.9 - camera.size / 2.0, 10.0)
	camera.environment = Environment.new()
	camera.environment.background_mode = Environment.BG_COLOR
	camera.environment.background_color = Color("f4e9d6")
	camera.environment.ambient_light_source = Environment.AMBIENT_SOURCE_COLOR
	camera.environment.ambient_light_color = Color(0.7, 0.68, 0.68)
	var sun := DirectionalLight3D.new()
	sun.rotation_degrees = Vector3(-35.0, 30.0, 0.0)
	sun.light_energy = 0.6
	root.add_child(camera)
	root.add_child(sun)

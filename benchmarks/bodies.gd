extends SceneTree
## Times frames in which a crowd of the demo's people does more and more.

const PEOPLE := 20
const FRAMES := 600


func _initialize() -> void:
	await process_frame
	var people: Array[Node3D] = []
	for index: int in PEOPLE:
		people.append(Node3D.new())
		people[-1].add_child(DemoFigure.new(DemoLooks.new(str(index))))
		root.add_child(people[-1])
	var times := {"The game's own animation": await _time()}
	for person: Node3D in people:
		person.add_child(HubbubBody3D.new())
	times["With a body at rest"] = await _time()
	root.propagate_call(&"look_at_target", [Vector3(3.0, 1.6, -3.0)])
	times["Gazing"] = await _time()
	root.propagate_call(&"play_gesture", [&"clap", 1000.0])
	times["Gazing, and clapping"] = await _time()
	for person: Node3D in people:
		person.get_child(1).posing = false
	times["The same, with posing off"] = await _time()
	print("REPORT ", JSON.stringify(times, "", false))
	quit()


## Microseconds a person in a frame at the lowest decile, which other programs least disturb.
func _time() -> float:
	var frames := PackedFloat64Array()
	for frame: int in FRAMES:
		var began := Time.get_ticks_usec()
		await process_frame
		frames.append(Time.get_ticks_usec() - began)
	frames.sort()
	return frames[int(FRAMES * 0.1)] / PEOPLE

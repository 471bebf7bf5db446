extends SceneTree
## 500 characters who wander, meet and talk in real time, and what each frame of it costs the addon.

const CHARACTERS := 500
const SIDE := 90.0
const PACE := 1.3

var _world: HubbubWorld
var _goals := {}
var _frames: Array[float] = []
var _preempted: Array[float] = []
var _talking := 0.0


func _initialize() -> void:
	_world = HubbubWorld.current
	_world.set_process.call_deferred(false)
	_world.start("market")
	_world.set_detail({"animate": 1000.0, "budget": CHARACTERS})
	seed(1)
	_embody(HubbubPlayer.new())
	for _index in CHARACTERS:
		var character := HubbubCharacter.new()
		character.character = "townsperson"
		character.move_requested.connect(
			func(move: HubbubMove) -> void: _goals[character] = move.position
		)
		_goals[character] = _embody(character).position


func _process(delta: float) -> bool:
	_walk(delta)
	var waited := _run_queue_ms()
	var began := Time.get_ticks_usec()
	_world._process(delta)
	var spent := (Time.get_ticks_usec() - began) / 1000.0
	if _world.is_running:
		_frames.append(spent)
		_preempted.append(minf(_run_queue_ms() - waited, spent))
	if _world.time < OS.get_cmdline_user_args()[0].to_float():
		return false
	var facts := {"frames": _frames, "preempted": _preempted, "talking": _talking / _frames.size()}
	print("REPORT ", JSON.stringify(facts))
	return true


func _walk(delta: float) -> void:
	for character: HubbubCharacter in _goals:
		var body := character.body_3d
		body.position = body.position.move_toward(_goals[character], PACE * delta)
		if character.conversation:
			_talking += 1.0 / CHARACTERS
		elif body.position == _goals[character]:
			_goals[character] = _anywhere()


func _embody(agent: HubbubAgent) -> Node3D:
	var body := Node3D.new()
	body.position = _anywhere()
	body.add_child(agent)
	root.add_child(body)
	return body


func _anywhere() -> Vector3:
	return Vector3(randf() * SIDE, 0.0, randf() * SIDE)


## How long this thread has been kept waiting for a core, where the system says (Linux).
func _run_queue_ms() -> float:
	var file := FileAccess.open("/proc/thread-self/schedstat", FileAccess.READ)
	return file.get_line().get_slice(" ", 1).to_float() / 1e6 if file else 0.0

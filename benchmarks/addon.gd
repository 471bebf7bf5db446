extends SceneTree
## 500 characters who wander, meet and talk in real time, and what each frame of it costs the addon.

const CHARACTERS := 500
const SIDE := 90.0
const PACE := 1.3
## Makes the control last about as long as the addon's average frame.
const CONTROL_ROUNDS := 1500

var _world: HubbubWorld
var _goals := {}
var _facts := {"addon": [], "control": [], "first_running": 0, "talking": 0.0}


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
	_facts.control.append(_time(_do_the_same_as_ever))
	_walk(delta)
	_facts.addon.append(_time(_world._process.bind(delta)))
	if not _world.is_running:
		_facts.first_running = _facts.addon.size()
	if _world.time < OS.get_cmdline_user_args()[0].to_float():
		return false
	print("REPORT ", JSON.stringify(_facts))
	return true


## The control: whatever makes one frame of this longer than another is the machine's doing.
func _do_the_same_as_ever() -> void:
	var words := {}
	for index in CONTROL_ROUNDS:
		words[index % 16] = [str(index)]


func _walk(delta: float) -> void:
	for character: HubbubCharacter in _goals:
		var body := character.body_3d
		body.position = body.position.move_toward(_goals[character], PACE * delta)
		if character.conversation:
			_facts.talking += 1.0 / CHARACTERS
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


## The milliseconds that passed, and those of them in which this thread was running.
func _time(work: Callable) -> Array[float]:
	var cpu_before := _cpu_ms()
	var began := Time.get_ticks_usec()
	work.call()
	var elapsed := (Time.get_ticks_usec() - began) / 1000.0
	return [elapsed, minf(_cpu_ms() - cpu_before, elapsed)]


## Only Linux says. Elsewhere it is always 0.
func _cpu_ms() -> float:
	var summary := FileAccess.open("/proc/self/stat", FileAccess.READ)
	if not summary:
		return 0.0
	summary.get_8()  # Brings the figure up to date. Otherwise it moves only at the kernel's tick.
	var file := FileAccess.open("/proc/thread-self/schedstat", FileAccess.READ)
	return file.get_line().get_slice(" ", 0).to_float() / 1e6 if file else 0.0

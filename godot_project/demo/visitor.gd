class_name DemoVisitor
extends Node
## Plays a scene in the player's stead. Each scene's [code]tour[/code] queues what it does there.

const PACE := 2.4
## Seconds of silence after which it is the visitor's turn.
const LULL := 0.9
## Seconds after which a walk that the crowd has blocked is given up.
const PATIENCE := 12.0

## Each takes the frame's delta, and returns true once it is over.
var _steps: Array[Callable] = []
## Seconds into the step that is under way.
var _elapsed := 0.0
var _quiet := 0.0
var _path := PackedVector3Array()


func _physics_process(delta: float) -> void:
	_elapsed += delta
	if _steps and _steps[0].call(delta):
		_steps.pop_front()
		_elapsed = 0.0
		_quiet = -LULL


func perform(action: Callable) -> void:
	_steps.append(_once.bind(action))


func pause(seconds: float) -> void:
	_steps.append(func(_delta: float) -> bool: return _elapsed >= seconds)


## Walks to [param goal], looking at [param sight].
func walk(player: DemoPlayer, goal: Vector3, sight: Vector3) -> void:
	pause(0.2)
	perform(_find_path.bind(player, goal))
	_steps.append(_follow_path.bind(player, sight))
	_steps.append(_watch.bind(player, sight))


## Speaks, then listens for at most [param seconds].
func say(words: String, seconds: float, to_id := "") -> void:
	perform(func() -> void: Hubbub.get_player().speak(words, Hubbub.get_agent(to_id)))
	listen(seconds)


## Says the best hint, as someone with a gamepad would.
func follow_hint(seconds: float) -> void:
	perform(_choose_hint)
	listen(seconds)


## Waits for a lull in the talk, for at most [param seconds].
func listen(seconds: float) -> void:
	_steps.append(_wait_for_lull.bind(seconds))


func _once(_delta: float, action: Callable) -> bool:
	action.call()
	return true


func _choose_hint() -> void:
	var hints := await Hubbub.get_player().get_hints(1)
	if hints:
		Hubbub.get_player().choose(hints[0])


func _wait_for_lull(delta: float, seconds: float) -> bool:
	var conversation := Hubbub.get_player().conversation
	_quiet += delta
	for member: HubbubAgent in conversation.members if conversation else []:
		_quiet = 0.0 if member.is_speaking else _quiet
	return _quiet >= LULL or _elapsed >= seconds


func _find_path(player: DemoPlayer, goal: Vector3) -> void:
	var map := player.get_world_3d().navigation_map
	_path = NavigationServer3D.map_get_path(map, player.position, goal, true)


func _follow_path(delta: float, player: DemoPlayer, sight: Vector3) -> bool:
	if _path.is_empty() or _elapsed > PATIENCE:
		return true
	var onward := (_path[0] - player.position).slide(Vector3.UP)
	if onward.length() < (0.15 if _path.size() == 1 else 0.6):
		_path.remove_at(0)
	player.step(onward.limit_length(PACE * delta))
	_watch(delta, player, sight)
	return false


func _watch(delta: float, player: DemoPlayer, sight: Vector3) -> bool:
	var toward := sight - player.camera.global_position
	var yaw := angle_difference(player.rotation.y, HubbubSpace.yaw_of(toward))
	var pitch := asin(toward.normalized().y) - player.camera.rotation.x
	player.turn(yaw * delta * 3.0, pitch * delta * 3.0)
	return _elapsed > 0.6

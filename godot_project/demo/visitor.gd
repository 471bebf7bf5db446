class_name DemoVisitor
extends Node
## Plays a scene in the player's stead. Each scene's [code]tour[/code] says what it does there.

## A physics frame passed. Waiting on this, not on the tree, ends a tour along with its scene.
signal ticked(delta: float)

const PACE := 2.4
## Seconds of silence after which it is the visitor's turn.
const LULL := 0.9
## Seconds after which a walk that the crowd has blocked is given up.
const PATIENCE := 12.0


func _physics_process(delta: float) -> void:
	ticked.emit(delta)


func pause(seconds: float) -> void:
	while seconds > 0.0:
		seconds -= await ticked


func walk(player: DemoPlayer, goal: Vector3, sight: Vector3) -> void:
	await pause(0.2)
	var path := NavigationServer3D.map_get_path(
		player.get_world_3d().navigation_map, player.position, goal, true
	)
	var deadline := Hubbub.time + PATIENCE
	while path and Hubbub.time < deadline:
		var delta: float = await ticked
		var onward := (path[0] - player.position).slide(Vector3.UP)
		if onward.length() < (0.15 if path.size() == 1 else 0.6):
			path.remove_at(0)
		player.step(onward.limit_length(PACE * delta))
		_watch(player, sight, delta)
	deadline = Hubbub.time + 0.6
	while Hubbub.time < deadline:
		_watch(player, sight, await ticked)


## Speaks, then waits for the answers to end, for at most [param seconds].
func say(words: String, seconds: float, to_id := "") -> void:
	Hubbub.get_player().speak(words, Hubbub.get_agent(to_id))
	await listen(seconds)


## Says the best hint, as someone with a gamepad would.
func follow_hint(seconds: float) -> void:
	var hints := await Hubbub.get_player().get_hints(1)
	if hints:
		Hubbub.get_player().choose(hints[0])
	await listen(seconds)


func listen(seconds: float) -> void:
	var quiet := -LULL
	while seconds > 0.0 and quiet < LULL:
		var delta: float = await ticked
		var conversation := Hubbub.get_player().conversation
		var talking := (
			conversation
			and conversation.members.any(
				func(member: HubbubAgent) -> bool: return member.is_speaking
			)
		)
		seconds -= delta
		quiet = 0.0 if talking else quiet + delta


func _watch(player: DemoPlayer, sight: Vector3, delta: float) -> void:
	var toward := sight - player.camera.global_position
	var yaw := angle_difference(player.rotation.y, HubbubSpace.yaw_of(toward))
	var pitch := asin(toward.normalized().y) - player.camera.rotation.x
	player.turn(yaw * delta * 3.0, pitch * delta * 3.0)

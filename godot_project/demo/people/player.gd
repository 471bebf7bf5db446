class_name DemoPlayer
extends Node3D
## The player in a 3D scene, seen from within. The navigation mesh serves as its walls.

const SPEED := 3.0
const TURN_SPEED := 2.2
const RADIANS_A_PIXEL := 0.004
## The nearest that the player comes to anyone.
const ELBOW_ROOM := 0.75
## How far the view draws back in a ring of talkers, to take in those at either elbow.
const STEP_BACK := 1.05

var agent := HubbubPlayer.new()
var camera := Camera3D.new()


func _init() -> void:
	name = "Player"
	camera.position.y = 1.62
	camera.rotation.x = -0.06
	camera.fov = 58.0
	var obstacle := NavigationObstacle3D.new()
	obstacle.radius = 0.6
	for part: Node in [agent, camera, obstacle]:
		add_child(part)


func _physics_process(delta: float) -> void:
	var walking := DemoControls.walking(self)
	var looking := DemoControls.looking(self) * TURN_SPEED * delta
	turn(-looking.x, -looking.y)
	var in_a_ring := agent.conversation != null and agent.conversation.members.size() > 2
	camera.position.z = move_toward(camera.position.z, STEP_BACK if in_a_ring else 0.0, delta)
	if walking:
		step(basis * Vector3(walking.x, 0.0, walking.y) * SPEED * delta)


func _unhandled_input(event: InputEvent) -> void:
	if event is InputEventMouseMotion and event.button_mask:
		turn(-event.relative.x * RADIANS_A_PIXEL, -event.relative.y * RADIANS_A_PIXEL)


func turn(yaw: float, pitch: float) -> void:
	rotate_y(yaw)
	camera.rotation.x = clampf(camera.rotation.x + pitch, -1.1, 1.1)


func step(offset: Vector3) -> void:
	var next := position + offset
	for other: HubbubAgent in Hubbub.get_agents():
		var away := next - other.get_metres()
		if other != agent and away.length() < ELBOW_ROOM:
			next += away.normalized() * minf(ELBOW_ROOM - away.length(), offset.length())
	var map := get_world_3d().navigation_map
	if NavigationServer3D.map_get_iteration_id(map):
		position = NavigationServer3D.map_get_closest_point(map, next).slide(Vector3.UP)

class_name DemoSprite
extends Node2D
## Someone in the 2D scene. It has no skeleton, so it shows how a game acts out an agent's signals
## by itself.

const HEAD_GESTURES: Dictionary[StringName, Vector2] = {
	&"nod": Vector2(0.0, 1.6),
	&"shake": Vector2(1.8, 0.0),
	&"tilt": Vector2(0.6, 0.4),
	&"laugh": Vector2(0.0, 1.0),
	&"sigh": Vector2(0.0, 0.6),
	&"bow": Vector2(0.0, 2.5)
}
const TWO_HANDED: Array[StringName] = [&"shrug", &"open_arms", &"clap", &"throw_hands", &"plead"]
const RAISED: Array[StringName] = [&"wave", &"raise_hand", &"fist", &"throw_hands", &"scratch_head"]

var agent: HubbubAgent
var walker := HubbubWalker2D.new()

var _looks: DemoLooks
var _gaze: HubbubGaze
var _gesture: HubbubGesture
var _gesture_ends := 0.0


func _init(someone: HubbubAgent, looks: DemoLooks) -> void:
	z_index = 1
	agent = someone
	_looks = looks
	agent.facing_2d = Vector2.DOWN
	agent.gaze_changed.connect(func(gaze: HubbubGaze) -> void: _gaze = gaze)
	agent.gesture_started.connect(_on_gesture_started)
	add_child(agent)
	add_child(_make_navigation())
	add_child(walker)


func _process(_delta: float) -> void:
	queue_redraw()


func _draw() -> void:
	var beat := sin(Hubbub.time * 11.0)
	var gesture := _gesture.name if _gesture and Hubbub.time < _gesture_ends else &""
	draw_set_transform(Vector2.ZERO, 0.0, Vector2(1.0, 0.4))
	draw_circle(Vector2.ZERO, 10.0, Color(0, 0, 0, 0.18))
	if agent is HubbubPlayer:
		draw_circle(Vector2.ZERO, 15.0, DemoLooks.DYES[0], false, 3.0)
	draw_set_transform(Vector2.ZERO)
	var stride := beat * 2.0 if walker.current_speed > 0.1 else 0.0
	for side: float in [-1.0, 1.0]:
		draw_line(
			Vector2(side * 3.0, -14.0), Vector2(side * 3.0, stride * side), _looks.bottom, 5.0
		)
	draw_colored_polygon(
		[Vector2(-6, -28), Vector2(6, -28), Vector2(8, -11), Vector2(-8, -11)], _looks.top
	)
	_draw_head(Vector2(0.0, -35.0) + HEAD_GESTURES.get(gesture, Vector2.ZERO) * beat, beat)
	for side: float in [-1.0, 1.0]:
		var hand := Vector2(side * 9.0, -14.0)
		var leads := (side < 0.0) == (agent.facing_2d.x < 0.0)
		if gesture and not HEAD_GESTURES.has(gesture) and (leads or gesture in TWO_HANDED):
			hand = Vector2(side * 15.0, (-37.0 if gesture in RAISED else -24.0) + beat * 2.0)
		draw_line(Vector2(side * 6.0, -26.0), hand, _looks.top.darkened(0.12), 4.0)
		draw_circle(hand, 2.5, _looks.skin)


## With avoidance, so that people go round each other. The distances are in pixels.
func _make_navigation() -> NavigationAgent2D:
	var navigation := NavigationAgent2D.new()
	navigation.path_desired_distance = 5.0
	navigation.target_desired_distance = 3.0
	navigation.avoidance_enabled = true
	navigation.radius = 11.0
	navigation.neighbor_distance = 96.0
	navigation.max_speed = 64.0
	return navigation


func _draw_head(centre: Vector2, beat: float) -> void:
	var toward := agent.facing_2d
	if _gaze and not _gaze.is_away() and agent.conversation:
		toward = global_position.direction_to(_gaze.get_position_2d())
	draw_circle(centre, 8.5, _looks.hair_color)
	if toward.y < -0.75:
		return
	var face := centre + Vector2(toward.x * 1.6, 1.8)
	draw_circle(face, 6.8, _looks.skin)
	face.x += toward.x * 2.0
	for side: float in [-2.6, 2.6]:
		draw_circle(face + Vector2(side, -0.8), 1.1, DemoStyle.INK)
	var mouth := 1.6 + beat if agent.is_speaking else 0.7
	draw_line(face + Vector2(-1.6, 3.2), face + Vector2(1.6, 3.2), Color("5c1f1c"), mouth)


func _on_gesture_started(gesture: HubbubGesture) -> void:
	_gesture = gesture
	_gesture_ends = Hubbub.time + gesture.duration

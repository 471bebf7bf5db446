class_name DemoControls
extends RefCounted
## Reads the keys and sticks directly, so that the demo needs nothing in the input map.

const DEAD_ZONE := 0.25


## X to the right and Y backward. In 2D, [param arrows_strafe] makes the side arrows walk too.
static func walking(asker: Node, arrows_strafe := false) -> Vector2:
	var keys := Vector2(_axis(KEY_A, KEY_D), _axis(KEY_W, KEY_S) + _axis(KEY_UP, KEY_DOWN))
	keys.x += _axis(KEY_LEFT, KEY_RIGHT) if arrows_strafe else 0.0
	var wish := keys + _stick(JOY_AXIS_LEFT_X, JOY_AXIS_LEFT_Y)
	return Vector2.ZERO if _is_busy(asker) else wish.limit_length()


static func looking(asker: Node) -> Vector2:
	var wish := (
		Vector2(_axis(KEY_LEFT, KEY_RIGHT), 0.0) + _stick(JOY_AXIS_RIGHT_X, JOY_AXIS_RIGHT_Y)
	)
	return Vector2.ZERO if _is_busy(asker) else wish


static func is_press(event: InputEvent, key: Key) -> bool:
	return event is InputEventKey and event.pressed and not event.echo and event.keycode == key


## Typing and menus take the keys for themselves.
static func _is_busy(asker: Node) -> bool:
	return asker.get_viewport().gui_get_focus_owner() != null


static func _axis(less: Key, more: Key) -> float:
	return float(Input.is_physical_key_pressed(more)) - float(Input.is_physical_key_pressed(less))


static func _stick(across: JoyAxis, down: JoyAxis) -> Vector2:
	var tilt := Vector2(Input.get_joy_axis(0, across), Input.get_joy_axis(0, down))
	return tilt if tilt.length() > DEAD_ZONE else Vector2.ZERO

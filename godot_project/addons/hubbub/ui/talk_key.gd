extends RefCounted
## Names the key or button that begins a talk, for the prompt.


static func name_of(action: StringName, uses_gamepad: bool) -> String:
	if not action:
		return "A" if uses_gamepad else "E"
	for event in InputMap.action_get_events(action):
		if event is InputEventJoypadButton and uses_gamepad and event.button_index <= JOY_BUTTON_Y:
			return "ABXY"[event.button_index]
	for event in InputMap.action_get_events(action):
		if event is InputEventKey:
			return OS.get_keycode_string(event.keycode if event.keycode else event.physical_keycode)
	return action.capitalize()

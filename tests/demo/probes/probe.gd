extends SceneTree
## Runs [method _probe], which reports what it sees for a Python test to judge.


func _initialize() -> void:
	await process_frame
	await _probe()
	quit()


func _probe() -> void:
	await process_frame


func report(key: String, value: Variant) -> void:
	print("REPORT ", JSON.stringify({key: value}))


func wait(seconds: float) -> void:
	await create_timer(seconds).timeout


func press(key: Key, character := "") -> void:
	for down: bool in [true, false]:
		var event := InputEventKey.new()
		event.keycode = key
		event.unicode = character.unicode_at(0) if character else 0
		event.pressed = down
		root.push_input(event)
	await process_frame

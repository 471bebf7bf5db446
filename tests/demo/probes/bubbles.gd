extends "probe.gd"
## Has a tight knot of people all speak at once, through the real brain.

const LINES: Array[String] = [
	"Hi.",
	"[b]gold %s[/b] stays as it was typed",
	"A long line, which has to be broken over several rows if it is to stay easy to read.",
	"Pneumonoultramicroscopicsilicovolcanoconiosisandthensomemorelettersbesides",
	"Over here!",
	"And me!",
]

var _bubbles := HubbubSpeechBubbles.new()


func _probe() -> void:
	root.size = Vector2i(1280, 720)
	var world := HubbubWorld.current
	world.lockstep = true
	world.start("market")
	await world.started
	var camera := Camera3D.new()
	camera.position = Vector3(0, 1.6, 4)
	root.add_child(camera)
	root.add_child(_bubbles)
	var speakers: Array[HubbubCharacter] = []
	for index: int in LINES.size():
		speakers.append(_speaker(Vector3(index * 0.1, 0, 0)))
	var behind := _speaker(Vector3(0, 0, 8))
	await wait(0.3)
	for index: int in LINES.size():
		speakers[index].say(LINES[index])
	behind.say("Nobody sees this.")
	await _note("crowded", 0.5)
	report("containers", _bubbles.find_children("*", "Container", true, false).size())
	_bubbles.theme = Theme.new()
	_bubbles.theme.set_font_size(&"font_size", &"HubbubSpeechBubbles", 24)
	await _note("themed", 0.2)
	speakers[2].get_parent().free()
	await _note("one_freed", 0.1)
	await _note("over", 12.0)


func _speaker(where: Vector3) -> HubbubCharacter:
	var character := HubbubCharacter.new()
	character.character = "townsperson"
	character.display_name = "Someone" if where.x > 0.25 else ""
	character.overrides = {"mingles": false}
	var person := Node3D.new()
	person.position = where
	person.add_child(character)
	root.add_child(person)
	return character


func _note(key: String, after: float) -> void:
	await wait(after)
	var shown := {}
	for bubble: Control in _bubbles.get_children():
		var words: Label = bubble.find_children("*", "Label", true, false)[-1]
		var area := bubble.get_rect()
		if bubble.visible:
			shown[words.text] = {
				"area": [area.position.x, area.position.y, area.end.x, area.end.y],
				"holds_words": bubble.get_global_rect().encloses(words.get_global_rect()),
				"rows": words.get_line_count(),
				"rows_shown": words.get_visible_line_count(),
			}
	report(key, shown)

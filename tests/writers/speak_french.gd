extends SceneTree
## Types the lines of res://typed.json in French, and reports what the player then reads.

var _read: Array[String] = []


func _initialize() -> void:
	TranslationServer.add_translation(load("res://fr.po"))
	TranslationServer.add_translation(load("res://wares.po"))
	TranslationServer.set_locale("fr")
	_play.call_deferred()


func _play() -> void:
	var world := HubbubWorld.current
	world.lockstep = true
	world.line_started.connect(func(line: HubbubLine) -> void: _read.append(line.text))
	var player := HubbubPlayer.new()
	player.display_name = "lamp"
	_place(player, Vector3.ZERO)
	var typed: Dictionary = JSON.parse_string(FileAccess.get_file_as_string("res://typed.json"))
	var report := {}
	for key: String in typed:
		var character := HubbubCharacter.new()
		character.character = key
		character.id = key
		_place(character, Vector3.FORWARD)
		for words: String in typed[key]:
			_read.clear()
			player.speak(words, character)
			var until := world.time + 9.0
			while world.time < until:
				await process_frame
			var hints := await player.get_hints(6)
			var menu := hints.map(func(hint: HubbubHint) -> String: return hint.text)
			report[words] = {"read": " ".join(_read), "menu": menu}
		character.get_parent().free()
	print("REPORT ", JSON.stringify(report))
	quit()


func _place(agent: HubbubAgent, position: Vector3) -> void:
	var body := Node3D.new()
	body.position = position
	body.add_child(agent)
	root.add_child(body)

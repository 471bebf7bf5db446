extends Case
## A top-down game of upright sprites, with the real brain. Distances are in metres.

var player := HubbubPlayer.new()


func _ready() -> void:
	Hubbub.lockstep = true
	_add_sprite(player, Vector2(3, 0))


func test_the_one_walked_up_to_answers() -> void:
	for key: String in ["brenna", "idler"]:
		var character := HubbubCharacter.new()
		character.character = key
		character.id = key
		_add_sprite(character, Vector2(0.0 if key == "brenna" else 5.9, 0))
	await _walk(Vector2(-2, 0))
	await talk(player, "What is your name?")
	same(lines[0].speaker.id, "brenna")


func test_a_creep_a_walk_and_a_sprint_all_turn_a_sprite() -> void:
	await _walk(Vector2(0, -0.5), 0.3)
	_faces(Vector2.UP)
	await _walk(Vector2(-2, 2))
	_faces(Vector2(-1, 1))
	await _walk(Vector2(0, 40), 40.0)
	_faces(Vector2.DOWN)


func test_a_teleport_a_jiggle_and_a_new_scene_do_not() -> void:
	await _walk(Vector2(-1, 0))
	for jump: Vector2 in [Vector2(0, 3), Vector2(0, 3), Vector2(50, 0), Vector2(0, 0.05)]:
		player.body_2d.position += jump * HubbubSpace.pixels_per_metre()
		await wait(0.3)
		_faces(Vector2.LEFT)
	remove_child(player.body_2d)
	player.body_2d.position.y += HubbubSpace.pixels_per_metre()
	add_child(player.body_2d)
	_faces(Vector2.LEFT)


func test_a_game_that_says_where_a_sprite_looks_is_believed() -> void:
	player.facing_2d = Vector2.UP
	await _walk(Vector2(-1, 0))
	_faces(Vector2.UP)
	player.facing_2d = Vector2.ZERO
	for angle: float in [PI / 2, 0.0]:
		player.body_2d.rotation = angle
		await _walk(Vector2(-1, 0))
		_faces(Vector2.from_angle(angle))


func test_dots_step_aside_from_the_face_of_someone_behind() -> void:
	get_tree().root.size = Vector2i(1280, 720)
	var bubbles := HubbubSpeechBubbles.new()
	get_tree().root.add_child.call_deferred(bubbles)
	var pair: Array[HubbubCharacter] = [HubbubCharacter.new(), HubbubCharacter.new()]
	for index in 2:
		pair[index].character = "idler"
		pair[index].available = false
		_add_sprite(pair[index], Vector2(8, 6.0 + 1.2 * index))
	await wait(0.2)
	for character in pair:
		character.is_speaking = true
	var areas := bubbles._place_murmurs([])
	var face := bubbles._above(pair[0]) + Vector2(0, 10)
	near(areas[pair[0]].get_center().x, face.x, 0.01)
	check(not areas[pair[1]].grow(7.0).has_point(face), "the face shows")


func _add_sprite(agent: HubbubAgent, at: Vector2) -> void:
	var sprite := Node2D.new()
	sprite.position = at * HubbubSpace.pixels_per_metre()
	sprite.add_child(agent)
	add_child(sprite)


func _walk(by: Vector2, speed := 4.0) -> void:
	await wait(0.2)
	var goal := player.body_2d.position + by * HubbubSpace.pixels_per_metre()
	await (
		create_tween()
		. tween_property(player.body_2d, "position", goal, by.length() / speed)
		. finished
	)
	await wait(0.2)


func _faces(way: Vector2) -> void:
	var yaw := HubbubSpace.yaw_of(Vector3(way.x, 0, way.y))
	near(angle_difference(player.get_yaw(), yaw), 0.0, 0.01)

extends Node2D
## The market's people in 2D: the same pack and the same nodes, under [Node2D] parents.

## In pixels, as is everything here. The project has 32 of them to a metre.
const YARD := Rect2(-330.0, -150.0, 660.0, 320.0)
const POND := Rect2(-55.0, -30.0, 110.0, 60.0)
const COUNTER := Rect2(-250.0, -92.0, 84.0, 22.0)
const CROWD := 16
const ELBOW_ROOM := 45.0
const PLAYER_SPEED := 95.0

var hud := DemoHud.new()

var _player := DemoSprite.new(HubbubPlayer.new(), DemoLooks.new("you"))
var _chance := RandomNumberGenerator.new()


func _ready() -> void:
	_chance.seed = 2
	y_sort_enabled = true
	_add_navigation()
	var camera := Camera2D.new()
	camera.zoom = Vector2.ONE * 1.75
	camera.position.y = -5.0
	add_child(camera)
	_player.position = Vector2(-120.0, 70.0)
	_player.agent.anchored = true
	add_child(_player)
	var post := Vector2(COUNTER.get_center().x, COUNTER.position.y - 2.0)
	_add_character("merchant", "merchant", post).agent.anchored = true
	for index: int in CROWD:
		var person := _add_character("neighbour_%d" % index, "townsperson", _pick_empty_spot())
		person.add_child(DemoWanderer.new(person.walker, _pick_spot))
	hud.controls.erase("Drag")
	hud.bubbles.head_height = 1.45
	hud.bubbles.line_distance = 8.0
	add_child(hud)
	add_child(DemoPurse.new(hud))
	hud.introduce("You are the one in the ring. The merchant is at the counter.")


func _physics_process(delta: float) -> void:
	var walking := DemoControls.walking(self, true)
	if walking:
		var next := _player.position + walking * PLAYER_SPEED * delta
		_player.position = NavigationServer2D.map_get_closest_point(
			get_world_2d().navigation_map, next
		)
		_player.agent.facing_2d = walking


func _draw() -> void:
	var chance := RandomNumberGenerator.new()
	chance.seed = 5
	draw_rect(YARD.grow(2000.0), Color("7f9c4d"))
	draw_rect(YARD.grow(12.0), Color("a8937a"))
	for row: int in 17:
		for column: int in 22:
			var tile := Rect2(
				YARD.position + Vector2(column * 30.0, row * 20.0 - 10.0), Vector2(30.0, 20.0)
			)
			draw_rect(tile.grow(-0.7), Color("dcc7a3").darkened(chance.randf() * 0.09))
	for bush: int in 26:
		for y: float in [YARD.position.y - 26.0, YARD.end.y + 30.0]:
			var centre := Vector2(
				YARD.position.x + bush * 28.0 - 20.0, y + chance.randf_range(-4.0, 4.0)
			)
			draw_circle(centre, chance.randf_range(17.0, 22.0), DemoTown.LEAVES[chance.randi() % 3])
			draw_circle(centre + Vector2(5.0, -6.0), 2.5, DemoTown.BLOOMS[chance.randi() % 4])
	draw_style_box(DemoStyle.box(DemoTown.STONE.darkened(0.15), 22), POND)
	draw_style_box(DemoStyle.box(Color("6fb7c9"), 17), POND.grow(-6.0))
	for lily: Vector2 in [Vector2(-24, -6), Vector2(18, 8), Vector2(28, -9)]:
		draw_circle(lily, 5.5, DemoTown.LEAVES[0])
	draw_rect(COUNTER, DemoTown.PLANK)
	draw_rect(
		Rect2(COUNTER.position.x, COUNTER.end.y - 9.0, COUNTER.size.x, 9.0), DemoLooks.DYES[6]
	)
	for ware: int in 6:
		draw_circle(COUNTER.position + Vector2(10.0 + ware * 13.0, 6.0), 4.0, DemoLooks.DYES[ware])


## What the scripted visitor does.
func tour(visitor: DemoVisitor) -> void:
	visitor.pause(0.2)
	var spot := Vector2(COUNTER.get_center().x + 22.0, COUNTER.end.y + 24.0)
	visitor.perform(_player.walker.walk_to.bind(spot, Vector2.UP))
	visitor.pause(5.0)
	visitor.say("Hello! What do you sell?", 6.0)
	for turn: int in 3:
		visitor.follow_hint(6.0)


func _add_character(id: String, pack_key: String, where: Vector2) -> DemoSprite:
	var character := HubbubCharacter.new()
	character.id = id
	character.character = pack_key
	var person := DemoSprite.new(character, DemoLooks.new(id))
	person.position = where
	add_child(person)
	return person


func _add_navigation() -> void:
	var source := NavigationMeshSourceGeometryData2D.new()
	source.add_traversable_outline(_outline(YARD))
	for obstacle: Rect2 in [POND, COUNTER.grow_side(SIDE_TOP, 60.0)]:
		source.add_obstruction_outline(_outline(obstacle))
	var polygon := NavigationPolygon.new()
	polygon.agent_radius = 9.0
	NavigationServer2D.bake_from_source_geometry_data(polygon, source)
	var region := NavigationRegion2D.new()
	region.navigation_polygon = polygon
	add_child(region)


func _pick_spot(chance: RandomNumberGenerator) -> Array:
	var spot := (
		YARD.position
		+ YARD.size * Vector2(chance.randf_range(0.05, 0.95), chance.randf_range(0.1, 0.9))
	)
	var is_open := not POND.grow(16.0).has_point(spot) and not COUNTER.grow(70.0).has_point(spot)
	return [spot, Vector2.DOWN] if is_open else _pick_spot(chance)


func _pick_empty_spot() -> Vector2:
	var spot: Vector2 = _pick_spot(_chance)[0]
	for other: HubbubAgent in Hubbub.get_agents():
		if other.body_2d.position.distance_to(spot) < ELBOW_ROOM:
			return _pick_empty_spot()
	return spot


static func _outline(area: Rect2) -> PackedVector2Array:
	return [
		area.position,
		Vector2(area.end.x, area.position.y),
		area.end,
		Vector2(area.position.x, area.end.y)
	]

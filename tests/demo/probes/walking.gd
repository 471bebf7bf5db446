extends "probe.gd"
## Walks people about two islands, the first with a wall on it, in 3D and in 2D.

const MAINLAND := Rect2(-6, -6, 12, 12)
const ISLAND := Rect2(8, -2, 4, 4)
const WALL := Rect2(-0.5, -3, 1, 6)

var _failures: Array[String] = []


func _probe() -> void:
	var stray := _person(Node3D.new(), HubbubWalker3D.new(), "stray", Vector3.ZERO)
	await _walk("no_mesh", stray, Vector3(2, 0, 1))
	stray.agent.get_parent().free()
	await _pass_a_bystander("3d", Node3D, HubbubWalker3D)
	await _pass_a_bystander("2d", Node2D, HubbubWalker2D)
	_lay_out()
	var walkers := {
		"node": _person(Node3D.new(), HubbubWalker3D.new(), "node", Vector3(-3, 0, 0)),
		"physics": _person(_character_body(), HubbubWalker3D.new(), "physics", Vector3(-3, 0, 0)),
		"2d": _person(Node2D.new(), HubbubWalker2D.new(), "flat", Vector3(-3, 0, 0)),
	}
	walkers.node.agent.forward = HubbubSpace.Forward.PLUS_Z
	await wait(0.3)
	for kind: String in walkers:
		await _walk(kind + "_around", walkers[kind], Vector3(3, 0, 0))
		await _walk(kind + "_island", walkers[kind], Vector3(10, 0, 0))
	report("plus_z", walkers.node.agent.body_3d.global_basis.z.x)
	_solid(Vector3(3, 1, 2), Vector3(20, 2, 0.5))
	await _walk("blocked", walkers.physics, Vector3(3, 0, 5))
	await _sit(walkers.node)
	for walker: HubbubWalker in walkers.values():
		walker.agent.get_parent().free()
	await _squeeze_past_on_the_shore()
	await _meet_across_the_water()


func _walk(key: String, walker: HubbubWalker, goal: Vector3, seat: HubbubSeat = null) -> void:
	var path := []
	var stances := []
	_failures.clear()
	walker.walk_to(goal, Vector3.RIGHT, seat)
	while walker.is_walking:
		await physics_frame
		path.append([walker.agent.get_metres().x, walker.agent.get_metres().z])
		stances.append(walker.agent.stance)
	var seen := {"path": path, "yaw": walker.agent.get_yaw(), "failures": _failures}
	report(key, seen.merged({"stances": stances, "seated": walker.agent.seat != null}))


func _pass_a_bystander(kind: String, parent: Variant, walker: Variant) -> void:
	var bystander := _person(parent.new(), walker.new(), "bystander", Vector3(2, 0, 0))
	var passer := _person(parent.new(), walker.new(), "passer", Vector3.ZERO)
	for goal: Vector3 in [Vector3(2.2, 0, 0), Vector3.ZERO]:
		passer.walk_to(goal)
		await passer.arrived
		report(kind + ("_taken" if goal else "_free"), passer.agent.get_metres().x)
	for each: HubbubWalker in [bystander, passer]:
		each.navigation.avoidance_enabled = true
		each.navigation.radius = 0.3 * (HubbubSpace.pixels_per_metre() if kind == "2d" else 1.0)
	await wait(0.1)
	await _walk(kind + "_past", passer, Vector3(4, 0, 0))
	bystander.get_parent().free()
	passer.get_parent().free()


func _sit(walker: HubbubWalker) -> void:
	var bench := Node3D.new()
	bench.position = Vector3(0.4, 0, 1)
	bench.add_child(HubbubSeat.new())
	root.add_child(bench)
	await _walk("sit", walker, bench.position, bench.get_child(0))
	await _walk("rise", walker, Vector3(3, 0, 0))


func _squeeze_past_on_the_shore() -> void:
	var sprite := Node2D.new()
	sprite.add_child(NavigationAgent2D.new())
	sprite.get_child(0).avoidance_enabled = true
	var walker := _person(sprite, HubbubWalker2D.new(), "shy", Vector3(-2, 0, 5.6))
	var obstacle := NavigationObstacle2D.new()
	obstacle.position = HubbubSpace.to_pixels(Vector3(0, 0, 5.4))
	obstacle.radius = 16.0
	root.add_child(obstacle)
	await wait(0.3)
	await _walk("shore", walker, Vector3(2, 0, 5.6))
	sprite.position = HubbubSpace.to_pixels(Vector3(-3, 0, 0))
	walker.navigation.path_desired_distance = 4.8
	await _walk("shy_around", walker, Vector3(3, 0, 0))
	sprite.free()


## The real brain asks for a walk that cannot be made.
func _meet_across_the_water() -> void:
	var near := _person(Node3D.new(), HubbubWalker3D.new(), "near", Vector3(5, 0, 0))
	var far := _person(Node3D.new(), HubbubWalker3D.new(), "far", Vector3(9, 0, 0))
	far.agent.anchored = true
	var world := HubbubWorld.current
	world.lockstep = true
	world.start("market")
	await world.started
	await wait(0.3)
	world.start_conversation([near.agent, far.agent], "pair")
	await wait(3.0)


func _person(parent: Node, walker: HubbubWalker, id: String, where: Vector3) -> HubbubWalker:
	HubbubWorld.current.stop()
	var character := HubbubCharacter.new()
	character.id = id
	character.character = "townsperson"
	parent.position = HubbubSpace.to_pixels(where) if parent is Node2D else where
	parent.add_child(character)
	parent.add_child(walker)
	walker.failed.connect(func(reason: String) -> void: _failures.append(reason))
	root.add_child(parent)
	return walker


func _character_body() -> CharacterBody3D:
	var body := CharacterBody3D.new()
	var shape := CollisionShape3D.new()
	shape.shape = CapsuleShape3D.new()
	shape.position.y = 1.0
	body.add_child(shape)
	return body


func _solid(centre: Vector3, size: Vector3) -> void:
	var solid := StaticBody3D.new()
	var shape := CollisionShape3D.new()
	shape.shape = BoxShape3D.new()
	shape.shape.size = size
	shape.position = centre
	solid.add_child(shape)
	root.add_child(solid)


func _lay_out() -> void:
	_solid(Vector3.DOWN * 0.5, Vector3(40, 1, 40))
	var ground := NavigationMeshSourceGeometryData3D.new()
	var flat := NavigationMeshSourceGeometryData2D.new()
	for land: Rect2 in [MAINLAND, ISLAND]:
		var corners := _corners(land)
		ground.add_faces(
			[corners[0], corners[1], corners[2], corners[0], corners[2], corners[3]],
			Transform3D.IDENTITY
		)
		flat.add_traversable_outline(corners.map(HubbubSpace.to_pixels))
	ground.add_projected_obstruction(_corners(WALL), -1.0, 3.0, false)
	flat.add_obstruction_outline(_corners(WALL).map(HubbubSpace.to_pixels))
	var region := NavigationRegion3D.new()
	var mesh := NavigationMesh.new()
	NavigationServer3D.bake_from_source_geometry_data(mesh, ground)
	region.navigation_mesh = mesh
	root.add_child(region)
	var region_2d := NavigationRegion2D.new()
	var polygon := NavigationPolygon.new()
	NavigationServer2D.bake_from_source_geometry_data(polygon, flat)
	region_2d.navigation_polygon = polygon
	root.add_child(region_2d)


static func _corners(area: Rect2) -> Array[Vector3]:
	var low := area.position
	var high := area.end
	return [
		Vector3(low.x, 0, low.y),
		Vector3(high.x, 0, low.y),
		Vector3(high.x, 0, high.y),
		Vector3(low.x, 0, high.y)
	]

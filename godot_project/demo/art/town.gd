class_name DemoTown
extends RefCounted
## Builds a place out of doors, piece by piece, and notes where nobody can walk.
##
## Call [method at] to say where the next piece goes. A piece's front is its -Z.

const TIMBER := Color("5b3d2a")
const PLANK := Color("a9784a")
const STONE := Color("b3a692")
const PLASTERS: Array[Color] = [
	Color("f2e2c0"), Color("ecc88f"), Color("e6b49a"), Color("f5ecd9"), Color("cfd3b0")
]
const ROOFS: Array[Color] = [Color("b5502f"), Color("c4683a"), Color("96452f"), Color("667080")]
const LEAVES: Array[Color] = [Color("6d9440"), Color("86a548"), Color("57833f")]
const BLOOMS: Array[Color] = [Color("e0524a"), Color("f3c94f"), Color("f3ece0"), Color("c774b0")]

var shapes := DemoShapes.new()
var chance := RandomNumberGenerator.new()
## The outline on the ground of each thing that is in the way.
var obstacles: Array[PackedVector3Array] = []
## Where each sitter goes, facing -Z.
var seats: Array[Transform3D] = []


func _init(town_seed: int) -> void:
	chance.seed = town_seed


## [param degrees] turns the piece: at 0 it faces north (-Z), and at 90 west.
func at(x: float, z: float, degrees := 0.0) -> DemoTown:
	shapes.placement = Transform3D(Basis(Vector3.UP, deg_to_rad(degrees)), Vector3(x, 0.0, z))
	return self


func pick(colors: Array[Color]) -> Color:
	return colors[chance.randi() % colors.size()]


func block(centre: Vector2, half: Vector2) -> void:
	var outline := PackedVector3Array()
	for corner: Vector2 in [Vector2(-1, -1), Vector2(1, -1), Vector2(1, 1), Vector2(-1, 1)]:
		outline.append(Vector3(centre.x + corner.x * half.x, 0.0, centre.y + corner.y * half.y))
	obstacles.append(shapes.placement * outline)


func block_circle(radius: float) -> void:
	var outline := PackedVector3Array()
	for corner: int in 8:
		outline.append(Vector3.RIGHT.rotated(Vector3.UP, TAU * corner / 8.0) * radius * 1.08)
	obstacles.append(shapes.placement * outline)


func ground(color: Color) -> void:
	shapes.color = color
	shapes.box(Vector3(0.0, -0.06, 0.0), Vector3(300.0, 0.1, 300.0))


## Flagstones in rings about the piece's origin, wherever [param is_paved] says so of a point.
func paving(radius: float, is_paved: Callable) -> void:
	for ring: int in range(1, int(radius / 0.55)):
		var inner := ring * 0.55
		var count := int(TAU * inner / 0.75)
		var first := chance.randf()
		for stone: int in count:
			var from := Vector3.RIGHT.rotated(Vector3.UP, TAU * (first + stone) / count)
			var to := from.rotated(Vector3.UP, TAU / count - 0.035 / inner)
			if is_paved.call(from * inner):
				var tint := Color("b98f6c") if ring % 9 == 6 else Color("c9b596")
				shapes.color = tint.lerp(Color("a39888"), chance.randf() * 0.5).darkened(
					chance.randf() * 0.08
				)
				shapes.face(
					[from * inner, to * inner, to * (inner + 0.515), from * (inner + 0.515)]
				)


## Houses side by side, whose fronts stand on a line of this length through the origin.
func terrace(length: float) -> void:
	var line := shapes.placement
	var count := roundi(length / 5.6)
	for index: int in count:
		shapes.placement = line.translated_local(
			Vector3(length * ((index + 0.5) / count - 0.5), 0.0, 0.0)
		)
		house(length / count - 0.05, 2 + int(chance.randf() < 0.35))


func house(width: float, storeys: int, roof := Color.TRANSPARENT) -> void:
	var plaster := pick(PLASTERS)
	var shutters := pick(DemoLooks.DYES.slice(0, 6)).darkened(0.15)
	for storey: int in storeys:
		_storey(width, storey, plaster, shutters)
	var eaves := storeys * 2.6
	var front := -0.25 * (storeys - 1)
	var ridge := Vector3(0.0, eaves + width * 0.5, front)
	shapes.color = plaster
	for depth: float in [0.0, 6.0 - front]:
		var back := Vector3.BACK * depth
		shapes.sheet(
			[
				Vector3(-width / 2.0, eaves, front) + back,
				ridge + back,
				Vector3(width / 2.0, eaves, front) + back
			]
		)
	shapes.color = TIMBER
	shapes.beam(Vector3(0.0, eaves, front), ridge + Vector3.DOWN * 0.1, 0.14)
	shapes.color = roof if roof.a > 0.0 else pick(ROOFS)
	for side: float in [-1.0, 1.0]:
		var middle := Vector3(side * (width / 4.0 + 0.08), eaves + width / 4.0, 2.8 + front / 2.0)
		shapes.box(
			middle,
			Vector3(width * 0.707 + 0.4, 0.2, 6.9 - front),
			Basis(Vector3.BACK, -side * PI / 4.0)
		)
	shapes.color = STONE.darkened(0.15)
	shapes.box(Vector3(width * 0.25, ridge.y - 0.6, 2.0), Vector3(0.6, 2.0, 0.6))
	block(Vector2(0.0, 3.0), Vector2(width / 2.0, 3.15))


func tower() -> void:
	shapes.color = Color("dcc9a5")
	shapes.box(Vector3(0, 8, 0), Vector3(4.4, 16, 4.4))
	shapes.color = ROOFS[0]
	shapes.lathe(
		Vector3(0, 16, 0), [Vector2(0.1, 0), Vector2(3.8, 0), Vector2(2.0, 2.0), Vector2(0, 6.5)], 4
	)
	shapes.placement *= Transform3D(Basis(Vector3.RIGHT, -PI / 2.0), Vector3(0, 13.4, -2.2))
	shapes.color = TIMBER
	shapes.lathe(Vector3.ZERO, [Vector2(1.4, 0), Vector2(1.4, 0.08)], 14)
	shapes.color = Color("fbf3dd")
	shapes.lathe(Vector3.ZERO, [Vector2(1.22, 0), Vector2(1.22, 0.12)], 14)
	shapes.color = TIMBER
	shapes.beam(Vector3(0, 0.15, 0), Vector3(0, 0.15, 1.0), 0.1)
	shapes.beam(Vector3(0, 0.15, 0), Vector3(0.55, 0.15, 0.4), 0.13)


func tree(size := 1.0) -> void:
	shapes.color = TIMBER
	shapes.lathe(Vector3.ZERO, [Vector2(0.34, 0), Vector2(0.2, 0.5), Vector2(0.15, 3.2 * size)], 6)
	for clump: int in 6:
		var out := Vector3.RIGHT.rotated(Vector3.UP, clump * 1.26) * (1.0 if clump < 5 else 0.0)
		shapes.color = pick(LEAVES)
		var centre := out + Vector3.UP * (chance.randf_range(3.2, 3.8) if clump < 5 else 4.5)
		shapes.ball(
			centre * size, Vector3(1.2, 1.0, 1.2) * size * chance.randf_range(0.85, 1.1), 6, 4
		)
	block_circle(0.35)


func hill(radii: Vector3) -> void:
	shapes.color = pick(LEAVES).lerp(Color("a9c0b0"), 0.3)
	shapes.ball(Vector3.ZERO, radii, 9, 3, 0.0)


func flowers(centre: Vector3, spread: Vector2, count: int) -> void:
	for flower: int in count:
		var spot := (
			centre
			+ Vector3(
				chance.randf_range(-1, 1) * spread.x, 0.0, chance.randf_range(-1, 1) * spread.y
			)
		)
		shapes.color = pick(LEAVES)
		shapes.ball(spot, Vector3(0.13, 0.12, 0.13), 5, 2, 0.0)
		shapes.color = pick(BLOOMS)
		shapes.ball(spot + Vector3.UP * 0.14, Vector3.ONE * 0.06, 5, 2)


func fountain() -> void:
	shapes.color = STONE
	shapes.lathe(
		Vector3.ZERO,
		[
			Vector2(2.1, 0),
			Vector2(2.0, 0.45),
			Vector2(2.12, 0.48),
			Vector2(2.12, 0.6),
			Vector2(1.8, 0.6),
			Vector2(1.8, 0.3)
		],
		12
	)
	shapes.lathe(
		Vector3.ZERO,
		[
			Vector2(0.5, 0.3),
			Vector2(0.22, 0.9),
			Vector2(0.25, 1.4),
			Vector2(0.95, 1.75),
			Vector2(0.95, 1.85)
		],
		10
	)
	shapes.lathe(
		Vector3.ZERO,
		[
			Vector2(0.14, 1.8),
			Vector2(0.12, 2.4),
			Vector2(0.42, 2.6),
			Vector2(0.1, 2.66),
			Vector2(0.16, 2.9),
			Vector2(0, 3.15)
		]
	)
	shapes.color = Color("6fb7c9")
	shapes.lathe(Vector3.ZERO, [Vector2(1.82, 0.3), Vector2(1.82, 0.48)], 12)
	shapes.color = Color("bfe6ee")
	for spout: int in 6:
		var out := Vector3.RIGHT.rotated(Vector3.UP, TAU * spout / 6.0)
		shapes.beam(out * 0.9 + Vector3.UP * 1.85, out * 1.15 + Vector3.UP * 1.5, 0.035)
		shapes.beam(out * 1.15 + Vector3.UP * 1.5, out * 1.3 + Vector3.UP * 0.45, 0.03)
	block_circle(2.1)


func well() -> void:
	shapes.color = STONE
	shapes.lathe(
		Vector3.ZERO,
		[Vector2(0.9, 0), Vector2(0.9, 0.8), Vector2(0.68, 0.8), Vector2(0.68, 0.2)],
		10
	)
	for side: float in [-1.0, 1.0]:
		shapes.color = TIMBER
		shapes.beam(Vector3(side * 0.8, 0.8, 0), Vector3(side * 0.8, 2.4, 0), 0.12)
		shapes.color = ROOFS[0]
		shapes.box(
			Vector3(0, 2.3, side * 0.42), Vector3(2.1, 0.08, 1.1), Basis(Vector3.RIGHT, side * 0.65)
		)
	shapes.color = PLANK
	shapes.beam(Vector3(-0.95, 1.55, 0), Vector3(0.95, 1.55, 0), 0.1)
	block_circle(0.9)


## On the roof of a well.
func magpie() -> void:
	shapes.color = TIMBER
	shapes.lathe(Vector3(0.5, 2.6, 0), [Vector2(0.1, 0), Vector2(0.26, 0.16)], 7)
	shapes.color = Color("1d2230")
	shapes.ball(Vector3(0.5, 2.86, 0), Vector3(0.15, 0.1, 0.09), 6, 4)
	shapes.ball(Vector3(0.36, 2.97, 0), Vector3.ONE * 0.06, 6, 4)
	shapes.beam(Vector3(0.6, 2.87, 0), Vector3(0.88, 2.98, 0), 0.04)
	shapes.beam(Vector3(0.32, 2.97, 0), Vector3(0.24, 2.96, 0), 0.018)
	shapes.color = Color.WHITE
	shapes.ball(Vector3(0.48, 2.83, 0), Vector3(0.09, 0.06, 0.1), 6, 3)


func bench() -> void:
	shapes.color = PLANK
	shapes.box(Vector3(0, 0.42, -0.04), Vector3(1.8, 0.06, 0.44))
	shapes.box(Vector3(0, 0.78, 0.24), Vector3(1.8, 0.2, 0.05))
	shapes.color = TIMBER
	for side: float in [-1.0, 1.0]:
		shapes.box(Vector3(side * 0.8, 0.2, -0.04), Vector3(0.08, 0.4, 0.36))
		shapes.beam(Vector3(side * 0.8, 0, 0.22), Vector3(side * 0.8, 0.9, 0.3), 0.07)
		seats.append(shapes.placement.translated_local(Vector3(side * 0.42, 0.0, 0.0)))
	# Deeper behind than before, so that the nearest way to a seat is from the front.
	block(Vector2(0.0, 0.12), Vector2(0.95, 0.36))


func fence(length: float) -> void:
	shapes.color = PLANK.darkened(0.15)
	for post: int in int(length / 1.5) + 1:
		shapes.box(Vector3(post * 1.5 - length / 2.0, 0.5, 0), Vector3(0.12, 1.0, 0.12))
	for height: float in [0.4, 0.8]:
		shapes.box(Vector3(0, height, 0), Vector3(length, 0.08, 0.05))
	block(Vector2.ZERO, Vector2(length / 2.0, 0.1))


## A sagging string of flags between two points of the world.
func bunting(from: Vector3, to: Vector3) -> void:
	at(0.0, 0.0)
	var count := int(from.distance_to(to) / 0.6)
	var last := from
	for flag: int in range(1, count + 1):
		var along := float(flag) / count
		var next := from.lerp(to, along) + Vector3.DOWN * 5.2 * along * (1.0 - along)
		shapes.color = TIMBER
		shapes.beam(last, next, 0.018)
		shapes.color = DemoLooks.DYES[flag * 2 % 9].lightened(0.1)
		shapes.sheet([last, last.lerp(next, 0.7), last.lerp(next, 0.35) + Vector3.DOWN * 0.42])
		last = next


## Each storey juts out over the one below.
func _storey(width: float, storey: int, plaster: Color, shutters: Color) -> void:
	var base := Vector3(0.0, storey * 2.6, -0.25 * storey)
	shapes.color = plaster
	shapes.box(Vector3(0.0, base.y + 1.3, 3.0 + base.z / 2.0), Vector3(width, 2.6, 6.0 - base.z))
	shapes.color = TIMBER
	shapes.box(
		Vector3(0.0, base.y + 2.55, 3.0 + base.z / 2.0), Vector3(width + 0.06, 0.18, 6.14 - base.z)
	)
	for post: float in [-0.485, 0.485]:
		shapes.box(base + Vector3(width * post, 1.3, 0.0), Vector3(0.2, 2.6, 0.12))
	if storey == 0:
		shapes.box(Vector3(0, 1.08, 0), Vector3(1.25, 2.16, 0.16))
		shapes.color = shutters
		shapes.box(Vector3(0, 1.02, 0), Vector3(1.0, 2.04, 0.2))
		shapes.color = STONE
		shapes.box(Vector3(0, 0.25, 3.0), Vector3(width + 0.04, 0.5, 6.14))
	else:
		shapes.box(base + Vector3(0, 0.06, 0), Vector3(width, 0.18, 0.14))
		for side: float in [-0.55, 0.55]:
			shapes.beam(base + Vector3(side, 0.1, 0.02), base + Vector3(-side, 2.5, 0.02), 0.11)
	for side: float in [-0.29, 0.29]:
		_window(base + Vector3(width * side, 1.5, 0.0), shutters)


func _window(centre: Vector3, shutters: Color) -> void:
	shapes.color = Color("42566b")
	shapes.box(centre, Vector3(0.75, 1.0, 0.06))
	shapes.color = Color("f5ecd9")
	shapes.box(centre, Vector3(0.05, 1.0, 0.1))
	shapes.box(centre, Vector3(0.75, 0.05, 0.1))
	shapes.color = shutters
	for side: float in [-0.53, 0.53]:
		shapes.box(centre + Vector3.RIGHT * side, Vector3(0.3, 1.05, 0.1))
	shapes.color = TIMBER
	shapes.box(centre + Vector3(0, -0.58, -0.08), Vector3(1.0, 0.16, 0.24))
	if chance.randf() < 0.5:
		flowers(centre + Vector3(0, -0.5, -0.12), Vector2(0.4, 0.02), 4)

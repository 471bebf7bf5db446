class_name DemoStall
extends RefCounted
## A market stall with its awning and wares, built where the town's next piece goes.

enum Wares { FRUIT, GREENS, BREAD, POTS, CLOTH, FLOWERS, CURIOS }

const COUNTER := 0.82
const CANVAS := Color("f7eeda")
const PRODUCE: Dictionary[Wares, Array] = {
	Wares.FRUIT: [Color("cf3b2e"), Color("f09a2b"), Color("e8cf4a"), Color("7b3f6e")],
	Wares.GREENS: [Color("7fae45"), Color("e07b2a"), Color("4f8a3c"), Color("d9c79a")],
	Wares.BREAD: [Color("c98a45"), Color("e0b36a"), Color("a5672f"), Color("f0cf63")],
}


static func build(town: DemoTown, wares: Wares, dye: Color) -> void:
	var shapes := town.shapes
	shapes.color = DemoTown.PLANK
	shapes.box(Vector3(0, COUNTER - 0.03, 0), Vector3(2.7, 0.06, 0.85))
	shapes.color = DemoTown.PLANK.darkened(0.25)
	shapes.box(Vector3(0, 0.4, 0), Vector3(2.55, 0.78, 0.7))
	shapes.color = dye
	shapes.box(Vector3(0, 0.58, -0.36), Vector3(1.7, 0.44, 0.03))
	shapes.color = DemoTown.TIMBER
	for side: float in [-1.35, 1.35]:
		shapes.beam(Vector3(side, 0, -0.4), Vector3(side, 2.65, -0.4), 0.08)
		shapes.beam(Vector3(side, 0, 1.4), Vector3(side, 2.6, 1.4), 0.08)
	_awning(shapes, dye)
	for slot: int in 4:
		_display(town, wares, slot, Vector3(slot * 0.64 - 0.96, COUNTER, 0.0))
	_stock(shapes)
	town.block(Vector2(0.0, 0.55), Vector2(1.45, 1.0))


static func _awning(shapes: DemoShapes, dye: Color) -> void:
	var profile: Array[Vector3] = [
		Vector3(0, 2.45, -0.85), Vector3(0, 3.1, 0.5), Vector3(0, 2.5, 1.65)
	]
	for stripe: int in 9:
		var left := Vector3.RIGHT * (stripe / 3.0 - 1.5)
		var right := left + Vector3.RIGHT / 3.0
		shapes.color = CANVAS if stripe % 2 else dye
		for edge: Vector3 in [profile[0], profile[2]]:
			shapes.sheet([edge + left, profile[1] + left, profile[1] + right, edge + right])
			var hem := edge + Vector3.DOWN * 0.14
			shapes.sheet(
				[
					edge + left,
					edge + right,
					hem + right,
					hem + (left + right) / 2.0 + Vector3.DOWN * 0.1,
					hem + left
				]
			)


static func _display(town: DemoTown, wares: Wares, slot: int, spot: Vector3) -> void:
	var shapes := town.shapes
	match wares:
		Wares.POTS:
			for row: float in [-0.18, 0.2]:
				shapes.color = town.pick([Color("b9623c"), Color("d8a066"), Color("4d7f8c")])
				var tall := town.chance.randf_range(0.2, 0.4)
				shapes.lathe(
					spot + Vector3(row * 0.6, 0, row),
					[
						Vector2(0.07, 0),
						Vector2(0.15, tall * 0.5),
						Vector2(0.06, tall * 0.85),
						Vector2(0.09, tall)
					]
				)
		Wares.CLOTH:
			for bolt: int in 2 + slot % 3:
				shapes.color = town.pick(DemoLooks.DYES)
				shapes.box(
					spot + Vector3.UP * (0.04 + bolt * 0.08),
					Vector3(0.48, 0.075, 0.6),
					Basis(Vector3.UP, town.chance.randf_range(-0.15, 0.15))
				)
		Wares.FLOWERS:
			shapes.color = Color("b9623c")
			shapes.lathe(spot, [Vector2(0.16, 0), Vector2(0.24, 0.2)])
			town.flowers(spot + Vector3.UP * 0.2, Vector2(0.17, 0.17), 7)
		Wares.CURIOS:
			_curio(shapes, slot, spot)
		_:
			_crate(
				shapes,
				spot,
				PRODUCE[wares][slot],
				Vector3(0.075, 0.06, 0.1) if wares == Wares.BREAD else Vector3.ONE * 0.075
			)


static func _crate(shapes: DemoShapes, spot: Vector3, color: Color, radii: Vector3) -> void:
	shapes.color = DemoTown.PLANK.lightened(0.2)
	shapes.box(spot + Vector3.UP * 0.05, Vector3(0.56, 0.1, 0.66))
	for row: int in 3:
		for column: int in 3:
			shapes.color = color.darkened((row + column * 2) % 3 * 0.07)
			shapes.ball(
				spot + Vector3(column * 0.16 - 0.16, 0.14 + row * 0.02, row * 0.19 - 0.19),
				radii,
				6,
				3
			)


## The merchant's goods: a lamp, a knife on a folded cloak, a coil of rope and flasks of oil.
static func _curio(shapes: DemoShapes, slot: int, spot: Vector3) -> void:
	match slot:
		0:
			shapes.color = Color("ffd873")
			shapes.lathe(spot, [Vector2(0.09, 0.04), Vector2(0.11, 0.26)], 6)
			shapes.color = Color("8a6a2e")
			shapes.lathe(spot, [Vector2(0.12, 0), Vector2(0.12, 0.04)], 6)
			shapes.lathe(spot, [Vector2(0.14, 0.26), Vector2(0.03, 0.36), Vector2(0.03, 0.41)], 6)
		1:
			shapes.color = Color("3d6b52")
			shapes.box(spot + Vector3(0.1, 0.03, -0.05), Vector3(0.62, 0.06, 0.5))
			shapes.color = Color("d5dbe0")
			shapes.box(spot + Vector3(0.2, 0.07, -0.1), Vector3(0.24, 0.012, 0.045))
			shapes.color = Color("c79a3a")
			shapes.box(spot + Vector3(0.02, 0.075, -0.1), Vector3(0.13, 0.028, 0.035))
		2:
			shapes.color = Color("cdb07a")
			shapes.lathe(
				spot + Vector3(0.15, 0, 0.24),
				[
					Vector2(0.14, 0),
					Vector2(0.17, 0.05),
					Vector2(0.14, 0.1),
					Vector2(0.08, 0.1),
					Vector2(0.08, 0.02)
				]
			)
		_:
			for flask: int in 3:
				shapes.color = Color("d9a02e").darkened(flask * 0.12)
				shapes.lathe(
					spot + Vector3(flask * 0.15 - 0.1, 0, flask % 2 * 0.2 - 0.1),
					[
						Vector2(0.05, 0),
						Vector2(0.08, 0.08),
						Vector2(0.025, 0.16),
						Vector2(0.03, 0.24)
					]
				)


static func _stock(shapes: DemoShapes) -> void:
	var barrel := Vector3(-0.95, 0.0, 1.05)
	shapes.color = DemoTown.PLANK.darkened(0.1)
	shapes.lathe(
		barrel, [Vector2(0.26, 0), Vector2(0.33, 0.3), Vector2(0.33, 0.55), Vector2(0.26, 0.85)]
	)
	shapes.box(Vector3(0.95, 0.27, 1.1), Vector3.ONE * 0.54)
	shapes.color = Color("d8c49a")
	shapes.ball(Vector3(0.95, 0.7, 1.1), Vector3(0.24, 0.2, 0.22), 6, 4)
	shapes.color = Color("4c4a48")
	for height: float in [0.27, 0.53]:
		shapes.lathe(barrel, [Vector2(0.338, height), Vector2(0.338, height + 0.05)])

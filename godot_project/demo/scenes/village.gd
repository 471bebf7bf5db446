extends DemoOutdoors
## The village: three curious children by the well, who mind their manners.

const GREEN := Rect2(-11.0, -10.0, 22.0, 21.0)
const CHILDREN := Vector3(0.0, 0.0, 0.5)
const CAST: Array[String] = ["hob", "tam", "lise"]


func _ready() -> void:
	build(_make_town(), GREEN, Vector3(0.0, 0.0, 8.0))
	for index: int in CAST.size():
		var id := CAST[index]
		var spot := CHILDREN + Vector3(index - 1.0, 0.0, absf(index - 1.0) * 0.45) * 0.9
		add_person(
			DemoPerson.create(id, id, DemoLooks.new(id, true)), spot, CHILDREN + Vector3.BACK * 2.0
		)
	Hubbub.effect_requested.connect(hud.announce_effect)
	hud.introduce("You are a stranger here. Walk up to the children.")


## What the scripted visitor does.
func tour(visitor: DemoVisitor) -> void:
	visitor.walk(player, CHILDREN + Vector3.BACK * 2.4, CHILDREN + Vector3.UP * 1.1)
	visitor.say("Hello there!", 6.0)
	for turn: int in 6:
		visitor.follow_hint(6.0)
	visitor.say("Goodbye!", 6.0)


func _make_town() -> DemoTown:
	var town := DemoTown.new(3)
	town.ground(Color("8fa854"))
	town.at(0.0, -2.0).paving(
		14.0,
		func(point: Vector3) -> bool:
			return point.length() < 4.6 or (absf(point.x) < 1.2 and point.z > 0.0)
	)
	town.at(1.6, -3.0, 20.0).well()
	for spot: Vector3 in [
		Vector3(-7, -7, -140),
		Vector3(1, -10, 180),
		Vector3(8.5, -6, 130),
		Vector3(-10.5, 2, -90),
		Vector3(11, 3.5, 90)
	]:
		town.at(spot.x, spot.y, spot.z).house(5.2, 1, Color("c9a55a"))
	for spot: Vector2 in [
		Vector2(-4.2, -3.6),
		Vector2(6, -12),
		Vector2(-4, -13),
		Vector2(-13, -4),
		Vector2(7, 8),
		Vector2(-7, 9),
		Vector2(14, -2)
	]:
		town.at(spot.x, spot.y).tree(town.chance.randf_range(0.95, 1.3))
	town.at(-3.6, -2.6, -145.0).bench()
	town.at(0.0, GREEN.end.y).fence(21.0)
	for index: int in 10:
		var out := Vector2.RIGHT.rotated(TAU * index / 10.0)
		town.at(out.x * 70.0, out.y * 70.0).hill(
			Vector3(32.0, town.chance.randf_range(9.0, 18.0), 32.0)
		)
		town.at(out.x * 6.5, out.y * 6.5 - 1.0).flowers(Vector3.ZERO, Vector2(0.9, 0.6), 9)
	return town

extends DemoOutdoors
## The market: a crowd, a merchant who haggles, three children, and a group whose manner you set.

const SQUARE := Rect2(-17.0, -16.0, 34.0, 30.0)
const ENTRANCE := Vector3(-1.0, 0.0, 10.5)
const FOUNTAIN := Vector3(0.0, 0.0, -3.0)
const CHILDREN := Vector3(3.2, 0.0, 4.6)
const GROUP := Vector3(5.4, 0.0, -2.2)
const CROWD := 72
## Each is x, z, the degrees that it is turned, and its wares. The first is the merchant's.
const STALLS: Array[Array] = [
	[-5.6, 5.2, -125.0, DemoStall.Wares.CURIOS],
	[-11.5, 8.5, -90.0, DemoStall.Wares.GREENS],
	[-12.5, 1.5, -90.0, DemoStall.Wares.FRUIT],
	[-12.5, -4.0, -90.0, DemoStall.Wares.CLOTH],
	[-9.5, -10.5, -140.0, DemoStall.Wares.BREAD],
	[-3.5, -12.0, 180.0, DemoStall.Wares.FLOWERS],
	[3.0, -12.0, 180.0, DemoStall.Wares.POTS],
	[9.5, -10.5, 140.0, DemoStall.Wares.GREENS],
	[12.5, -4.0, 90.0, DemoStall.Wares.BREAD],
	[12.5, 1.5, 90.0, DemoStall.Wares.FLOWERS],
	[8.6, 6.4, 115.0, DemoStall.Wares.FRUIT],
]
## The group by the fountain, each with the seven parameters in the order of their sliders.
const FRIENDS: Dictionary[String, Array] = {
	"Ada": [0.6, 0.7, 0.8, 0.3, 0.7, 0.3, 0.2],
	"Basil": [0.3, 0.8, 0.5, 0.2, 0.5, 0.5, 0.4],
	"Cora": [0.45, 0.6, 0.7, 0.2, 0.5, 0.6, 0.2],
	"Dov": [0.1, 0.3, 0.2, 0.3, 0.4, 0.9, 0.1],
	"Edda": [0.3, 0.5, 0.7, 0.5, 0.8, 0.4, 0.1],
}
## What the scripted visitor says to the merchant, and to the children.
const HAGGLE: Array[String] = [
	"How much is the lantern?", "I'll give you 14 for it.", "Deal.", "Goodbye!"
]
const CHATTER: Array[String] = [
	"Hello there!", "My name is Robin.", "Have you seen a key?", "Bye for now!"
]

var purse := DemoPurse.new(hud)

var _stalls: Array[Transform3D] = []
var _chance := RandomNumberGenerator.new()


func _ready() -> void:
	_chance.seed = 1
	build(_make_town(), SQUARE, ENTRANCE)
	var place := HubbubPlace.new()
	place.id = "market"
	place.kind = "marketplace"
	place.size = Vector3(SQUARE.size.x, 6.0, SQUARE.size.y)
	mark(
		place,
		Transform3D(Basis.IDENTITY, Vector3(SQUARE.get_center().x, 0.0, SQUARE.get_center().y))
	)
	Hubbub.set_calendar(1, 11.0)
	Hubbub.set_detail({"animate": 45.0})
	_light_the_lamp()
	_add_sellers()
	_add_children()
	_add_group()
	_add_crowd()
	add_child(purse)
	hud.introduce(
		"Haggle with the merchant under the purple awning, or walk up to anyone and talk."
	)


## What the scripted visitor does.
func tour(visitor: DemoVisitor) -> void:
	var stall := _stalls[0]
	visitor.walk(player, stall * Vector3(0.2, 0.0, -1.4), stall * Vector3(0.0, 1.4, 0.85))
	for words: String in HAGGLE:
		visitor.say(words, 6.5, "merchant")
	visitor.walk(player, CHILDREN + Vector3(-1.5, 0.0, 1.5), CHILDREN + Vector3.UP * 0.95)
	for words: String in CHATTER:
		visitor.say(words, 5.5, "pip")
	visitor.walk(player, GROUP + Vector3(1.6, 0.0, 3.3), GROUP + Vector3(-0.8, 1.4, 0.0))
	visitor.pause(8.0)
	var beyond := FOUNTAIN + Vector3(-9.0, 1.5, -4.0)
	visitor.walk(player, FOUNTAIN + Vector3(-3.5, 0.0, 3.5), beyond)


func _make_town() -> DemoTown:
	var town := DemoTown.new(7)
	town.ground(Color("8f7d68"))
	town.at(FOUNTAIN.x, FOUNTAIN.z).paving(
		26.0,
		func(point: Vector3) -> bool:
			return SQUARE.grow(1.0).has_point(Vector2(point.x, point.z + FOUNTAIN.z))
	)
	town.fountain()
	town.at(0.0, SQUARE.position.y, 180.0).terrace(SQUARE.size.x + 4.0)
	town.at(0.0, SQUARE.end.y, 0.0).terrace(SQUARE.size.x + 4.0)
	town.at(SQUARE.position.x, -1.0, -90.0).terrace(SQUARE.size.y)
	town.at(SQUARE.end.x, -1.0, 90.0).terrace(SQUARE.size.y)
	town.at(5.0, -27.0, 180.0).tower()
	for index: int in STALLS.size():
		var stall := STALLS[index]
		var dye := DemoLooks.DYES[index % 6 if index else 6]
		DemoStall.build(town.at(stall[0], stall[1], stall[2]), stall[3], dye)
		_stalls.append(town.shapes.placement)
	for spot: Vector3 in [
		Vector3(-6.5, -4.0, -90),
		Vector3(7.0, -6.5, 130),
		Vector3(13.5, 10.5, 60),
		Vector3(-7.0, 12.0, -20)
	]:
		town.at(spot.x, spot.y, spot.z).tree()
		town.shapes.placement = town.shapes.placement.translated_local(Vector3.FORWARD * 0.9)
		town.bench()
	for x: float in [-13.5, 13.5]:
		town.at(x, -13.0).tree(1.2)
	town.at(3.5, 12.8).bench()
	town.at(8.0, 11.0, 30.0).well()
	town.magpie()
	for z: float in [-9.0, -1.0, 6.0]:
		town.bunting(Vector3(SQUARE.position.x, 5.6, z - 2.5), Vector3(SQUARE.end.x, 5.6, z + 2.5))
	return town


func _add_sellers() -> void:
	for index: int in _stalls.size():
		var id := "seller_%d" % index if index else "merchant"
		var looks := DemoLooks.new(id)
		looks.apron = true
		var seller := DemoPerson.create(id, "stallholder" if index else "merchant", looks)
		seller.character.anchored = true
		# The merchant keeps behind the counter. The others stand beside theirs, where they can be met.
		var post := Vector3(2.0, 0.0, -0.5) if index else Vector3(0.0, 0.0, 0.8)
		add_person(seller, _stalls[index] * post, _stalls[index] * Vector3(0.0, 0.0, -5.0))


## Or the merchant's face would be lost in the awning's shade.
func _light_the_lamp() -> void:
	var lamp := OmniLight3D.new()
	lamp.position = _stalls[0] * Vector3(-0.6, 1.6, -0.5)
	lamp.light_color = Color("ffdfa8")
	lamp.light_energy = 0.7
	lamp.omni_range = 3.2
	add_child(lamp)


func _add_children() -> void:
	var places := {
		"pip": Vector3(-0.6, 0, -0.4), "bram": Vector3(0.45, 0, 0.5), "wren": Vector3(0.45, 0, -0.6)
	}
	for id: String in places:
		add_person(
			DemoPerson.create(id, id, DemoLooks.new(id, true)),
			CHILDREN + places[id],
			CHILDREN + Vector3(-0.8, 0, 0.8)
		)


func _add_group() -> void:
	var members: Array[HubbubCharacter] = []
	for friend: String in FRIENDS:
		var person := DemoPerson.create(friend.to_lower(), "townsperson", DemoLooks.new(friend))
		var traits := {}
		for parameter: String in DemoGroupPanel.PARAMETERS:
			traits[parameter] = FRIENDS[friend][traits.size()]
		person.character.display_name = friend
		person.character.overrides = {"traits": traits}
		add_person(
			person,
			GROUP + Vector3.RIGHT.rotated(Vector3.UP, members.size() * TAU / 5.0 + 0.77) * 0.95,
			GROUP
		)
		members.append(person.character)
	hud.add_group_panel(DemoGroupPanel.new(members))


func _add_crowd() -> void:
	for index: int in CROWD:
		var id := "townsperson_%d" % index
		var person := DemoPerson.create(id, "townsperson", DemoLooks.new(id))
		person.add_child(DemoWanderer.new(person.walker, _pick_spot.bind(person), seats))
		var spot := _pick_spot(_chance, null)
		while Hubbub.get_agents().any(
			func(other: HubbubAgent) -> bool: return other.get_metres().distance_to(spot[0]) < 0.9
		):
			spot = _pick_spot(_chance, null)
		add_person(person, spot[0], spot[0] + spot[1])


## Somewhere to stand and a way to face: before a stall, or in the open, not far from [param near].
func _pick_spot(chance: RandomNumberGenerator, near: Node3D) -> Array:
	var stall := _stalls[chance.randi_range(1, _stalls.size() - 1)]
	var spot := [stall * Vector3(chance.randf_range(-1.1, 1.1), 0.0, -1.1), stall.basis.z]
	if chance.randf() < 0.7:
		var flat := (
			SQUARE.position
			+ SQUARE.size * Vector2(chance.randf_range(0.06, 0.94), chance.randf_range(0.06, 0.94))
		)
		spot = [Vector3(flat.x, 0.0, flat.y), HubbubSpace.direction_of(chance.randf() * TAU)]
	var is_far := near != null and near.position.distance_to(spot[0]) > 14.0
	return (
		spot
		if is_open(spot[0]) and not is_far and not _is_reserved(spot[0])
		else _pick_spot(chance, near)
	)


## The crowd leaves room around what a visitor comes to see.
func _is_reserved(point: Vector3) -> bool:
	var sights: Array[Vector3] = [
		ENTRANCE, ENTRANCE + Vector3.FORWARD * 2.5, CHILDREN, GROUP, _stalls[0] * Vector3.FORWARD
	]
	return sights.any(func(sight: Vector3) -> bool: return sight.distance_to(point) < 3.0)

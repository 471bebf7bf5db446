class_name DemoWanderer
extends Node
## Strolls from one spot to another while its agent has nobody to talk with. Idle life is the
## game's business: the brain moves only those who converse.

## The share of strolls that end on a bench, if one is free.
const SITS := 0.15

var _walker: HubbubWalker
## Takes a [RandomNumberGenerator]; gives [where, facing] in the walker's own dimension.
var _pick_spot: Callable
var _seats: Array[HubbubSeat]
var _chance := RandomNumberGenerator.new()
var _rest := 0.0


func _init(walker: HubbubWalker, pick_spot: Callable, seats: Array[HubbubSeat] = []) -> void:
	_walker = walker
	_pick_spot = pick_spot
	_seats = seats


func _ready() -> void:
	_chance.seed = _walker.agent.id.sha256_buffer().decode_u32(4)
	_walker.speed *= _chance.randf_range(0.75, 1.0)
	_rest = _chance.randf_range(0.5, 9.0)
	_walker.arrived.connect(_on_arrived)


func _physics_process(delta: float) -> void:
	if _walker.agent.conversation:
		_rest = 1.5
	elif not _walker.is_walking:
		_rest -= delta
		if _rest <= 0.0:
			_rest = _chance.randf_range(4.0, 12.0)
			_stroll()


func _stroll() -> void:
	var seat := _seats[_chance.randi() % _seats.size()] if _seats else null
	if seat and _chance.randf() < SITS and _is_free(seat.get_metres()):
		_walker.walk_to(seat.get_metres(), HubbubSpace.direction_of(seat.get_yaw()), seat)
		return
	var spot: Array = _pick_spot.call(_chance)
	if _is_free(HubbubSpace.to_metres(spot[0])):
		_walker.walk_to(spot[0], spot[1])


func _on_arrived() -> void:
	if _walker.agent.seat:
		_rest = _chance.randf_range(25.0, 60.0)


## Whether nobody is there, or on the way there.
func _is_free(metres: Vector3) -> bool:
	for other: HubbubAgent in Hubbub.get_agents():
		var heading: Vector3 = other.get_meta(&"heading", Vector3.INF)
		if minf(other.get_metres().distance_to(metres), heading.distance_to(metres)) < 0.75:
			return false
	_walker.agent.set_meta(&"heading", metres)
	return true

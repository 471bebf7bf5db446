class_name Character
extends CharacterBody2D
## The game's own base class, with its own movement. Only `_ready` and `fight` know of Hubbub.

const SPEED := 60.0

var goal: Vector2

@onready var mind: HubbubAgent = $Mind


func _ready() -> void:
	goal = position
	mind.move_requested.connect(func(move: HubbubMove) -> void: goal = move.position_2d)


func _physics_process(delta: float) -> void:
	velocity = (goal - position).limit_length(SPEED * delta) / delta
	move_and_slide()


func fight(is_fighting: bool) -> void:
	mind.available = not is_fighting

class_name DemoRing
extends RefCounted
## A level cross-section of a tube in [DemoShapes].

var centre: Vector3
var radii: Vector2
## Two bones that share its skin, in place of the tube's own.
var bones: Vector2i
## What its left half follows instead, as on a skirt.
var left_bones := Vector2i(-1, -1)


func _init(at: Vector3, half_width: float, half_depth := -1.0, between := Vector2i(-1, -1)) -> void:
	centre = at
	radii = Vector2(half_width, half_width if half_depth < 0.0 else half_depth)
	bones = between

class_name DemoModeller
extends RefCounted
## Models part of one person's mesh, on the bones of a [DemoFrame].

var _shapes: DemoShapes
var _skeleton: Skeleton3D
var _looks: DemoLooks


func _init(shapes: DemoShapes, skeleton: Skeleton3D, looks: DemoLooks) -> void:
	_shapes = shapes
	_skeleton = skeleton
	_looks = looks


func _use(bone: String, color: Color) -> void:
	_shapes.bone = _skeleton.find_bone(bone)
	_shapes.color = color


func _at(bone: String) -> Vector3:
	return _skeleton.get_bone_global_rest(_skeleton.find_bone(bone)).origin


func _between(first: String, second: String) -> Vector2i:
	return Vector2i(_skeleton.find_bone(first), _skeleton.find_bone(second))


func _ring(
	height: float, half_width: float, half_depth: float, first := "", second := ""
) -> DemoRing:
	return DemoRing.new(Vector3.UP * height, half_width, half_depth, _between(first, second))

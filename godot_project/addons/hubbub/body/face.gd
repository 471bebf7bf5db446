extends RefCounted
## Shows speech and emotion on a model that has blend shapes under common names.

## Lower case, without punctuation or VRoid's prefixes.
const SHAPES: Dictionary[StringName, Array] = {
	&"mouth": ["jawopen", "mouthopen", "visemeaa", "aa", "a"],
	&"happy": ["happy", "joy", "smile", "mouthsmile", "mouthsmileleft", "mouthsmileright"],
	&"sad": ["sad", "sorrow", "browinnerup", "mouthfrownleft", "mouthfrownright"],
	&"angry": ["angry", "anger", "browdownleft", "browdownright"],
}
const FADE_SECONDS := 0.3

## For each expression, the [mesh, blend shape] pairs that show it.
var _shapes: Dictionary[StringName, Array] = {}
var _shown: Dictionary[StringName, float] = {}


func _init(meshes: Array[MeshInstance3D]) -> void:
	for instance: MeshInstance3D in meshes:
		for shape: int in instance.get_blend_shape_count():
			var plain := String(instance.mesh.get_blend_shape_name(shape)).to_lower()
			plain = plain.replace("_", "").replace(".", "").trim_prefix("fclall").trim_prefix(
				"fclmth"
			)
			for expression: StringName in SHAPES:
				if plain in SHAPES[expression]:
					_shapes.get_or_add(expression, []).append([instance, shape])


## Writes only what changed, which leaves a shape at rest to the game's own animation.
func advance(delta: float, emotion: StringName, mouth: float) -> void:
	for expression: StringName in _shapes:
		var before: float = _shown.get(expression, 0.0)
		var now := move_toward(before, float(expression == emotion), delta / FADE_SECONDS)
		_shown[expression] = mouth if expression == &"mouth" else now
		for pair: Array in _shapes[expression]:
			if _shown[expression] != before and is_instance_valid(pair[0]):
				pair[0].set_blend_shape_value(pair[1], _shown[expression])

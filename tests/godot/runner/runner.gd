extends Node
## Runs one case: `godot -- FILE FUNCTION JSON`. The case outlives changes of scene.


func _ready() -> void:
	var words := OS.get_cmdline_user_args()
	var case: Case = load("res://cases/%s.gd" % words[0]).new()
	case.name = "Case"
	case.given = JSON.parse_string(words[2].hex_decode().get_string_from_utf8())
	get_tree().root.add_child.call_deferred(case)
	case.run.call_deferred(words[1])

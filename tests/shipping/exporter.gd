extends SceneTree
## Reports what the export plugin holds against the project's bundle, for each set of feature tags.

const Bundle := preload("res://addons/hubbub/editor/export_bundle.gd")


func _initialize() -> void:
	var objections := {}
	for tags in OS.get_cmdline_user_args():
		objections[tags] = Bundle.objection(tags.split(","))
	print("REPORT ", JSON.stringify(objections))
	quit()

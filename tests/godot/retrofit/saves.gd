extends Node
## The game's own synchronous saves, with one more entry.


func write(path: String) -> void:
	var state := {
		"scene": get_tree().current_scene.scene_file_path, "hubbub": Hubbub.save_state_now()
	}
	FileAccess.open(path, FileAccess.WRITE).store_var(state)


func read(path: String) -> void:
	var state: Dictionary = FileAccess.open(path, FileAccess.READ).get_var()
	await enter(state.scene)
	Hubbub.load_state(state.hubbub)


func enter(scene: String) -> void:
	get_tree().change_scene_to_file(scene)
	await get_tree().root.child_entered_tree
	await get_tree().process_frame

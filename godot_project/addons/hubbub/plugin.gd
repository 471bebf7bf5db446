@tool
extends EditorPlugin

const AUTOLOAD := "Hubbub"


func _enter_tree() -> void:
	HubbubSettings.register()


func _enable_plugin() -> void:
	var folder := (get_script() as Script).resource_path.get_base_dir()
	add_autoload_singleton(AUTOLOAD, folder.path_join("world.gd"))


func _disable_plugin() -> void:
	remove_autoload_singleton(AUTOLOAD)

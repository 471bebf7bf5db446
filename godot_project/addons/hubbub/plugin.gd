@tool
extends EditorPlugin

const Exporter := preload("editor/export.gd")

const AUTOLOAD := "Hubbub"

var _exporter := Exporter.new()


func _enter_tree() -> void:
	HubbubSettings.register()
	add_export_plugin(_exporter)
	Exporter.Bundle.make_runnable(Exporter.Bundle.FOLDER)


func _exit_tree() -> void:
	remove_export_plugin(_exporter)


func _enable_plugin() -> void:
	var folder := (get_script() as Script).resource_path.get_base_dir()
	add_autoload_singleton(AUTOLOAD, folder.path_join("world.gd"))


func _disable_plugin() -> void:
	remove_autoload_singleton(AUTOLOAD)

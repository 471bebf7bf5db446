@tool
extends EditorExportPlugin
## Puts the bundled brain beside an exported game, or fails the export and says why.

const Bundle := preload("export_bundle.gd")

const _INCLUDE := "hubbub/include_brain"

## Where the bundle is being copied to, if this export leaves it as a plain folder.
var _copy := ""


func _get_name() -> String:
	return "Hubbub"


func _supports_platform(_platform: EditorExportPlatform) -> bool:
	return true


func _get_export_options(_platform: EditorExportPlatform) -> Array[Dictionary]:
	return [{"option": {"name": _INCLUDE, "type": TYPE_BOOL}, "default_value": true}]


func _export_begin(features: PackedStringArray, _debug: bool, path: String, _flags: int) -> void:
	_copy = ""
	if not get_option(_INCLUDE) or _is_data_only(features, path):
		return
	var objection := Bundle.objection(features)
	if objection:
		_fail(objection)
	elif "macos" in features:
		add_shared_object(Bundle.FOLDER, [], "Contents/Resources")
	else:
		_copy_beside(path)


func _export_file(path: String, _type: String, _features: PackedStringArray) -> void:
	if path.get_file() == "hubbub.schema.json":
		skip()


func _export_end() -> void:
	if _copy:
		Bundle.make_runnable(_copy)
		# Or a build that is published through git would lose its brain.
		DirAccess.remove_absolute(_copy.path_join(".gitignore"))


## Whether this is "Export PCK/ZIP". A zipped game is first exported under its usual name.
func _is_data_only(features: PackedStringArray, path: String) -> bool:
	var extension := path.get_extension().to_lower()
	return extension == "pck" or (extension == "zip" and "macos" not in features)


func _copy_beside(game: String) -> void:
	var project := ProjectSettings.globalize_path("res://")
	var folder := ProjectSettings.globalize_path(game).get_base_dir()
	folder = folder if folder.is_absolute_path() else project.path_join(folder)
	var copy := folder.path_join(HubbubFinder.BUNDLE).simplify_path()
	if _is_the_original(copy):
		return
	# A file left by an earlier export would become part of the pack.
	if FileAccess.file_exists(copy.path_join(Bundle.MANIFEST)) and not _remove(copy):
		_fail("The old brain in %s cannot be replaced. Stop any game that is using it." % copy)
	else:
		add_shared_object(Bundle.FOLDER, [], "")
		_copy = copy


## A path's spelling cannot tell, what with links and letter case, so this leaves a mark and looks.
func _is_the_original(folder: String) -> bool:
	var mark := ".exporting_%d" % OS.get_process_id()
	FileAccess.open(Bundle.FOLDER.path_join(mark), FileAccess.WRITE)
	var is_same := FileAccess.file_exists(folder.path_join(mark))
	DirAccess.remove_absolute(Bundle.FOLDER.path_join(mark))
	return is_same


func _remove(path: String) -> bool:
	var parent := DirAccess.open(path.get_base_dir())
	if parent.dir_exists(path) and not parent.is_link(path):
		var folder := DirAccess.open(path)
		folder.include_hidden = true
		for child in folder.get_files() + folder.get_directories():
			_remove(path.path_join(child))
	return parent.remove(path) == OK


func _fail(message: String) -> void:
	get_export_platform().add_message(EditorExportPlatform.EXPORT_MESSAGE_ERROR, "Hubbub", message)
	# A plugin cannot stop an export, but a missing library does, and a build script must notice.
	add_shared_object(Bundle.FOLDER + " (see Hubbub's message)", [], "")

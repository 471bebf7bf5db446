@tool
class_name HubbubPackIndex
extends RefCounted
## Lists the names in a pack for the inspector, which must answer at once and without a brain.
## It reads only the keys one level below a section, so what it finds are suggestions.

const _FRESH_MSEC := 2000

static var _sections := {}
static var _read_at := -_FRESH_MSEC


## The keys under [param section], such as [code]characters[/code], in the project's pack.
static func names(section: String) -> PackedStringArray:
	if Time.get_ticks_msec() - _read_at >= _FRESH_MSEC:
		_read_at = Time.get_ticks_msec()
		_sections = scan(HubbubFinder.locate_pack(HubbubSettings.read(HubbubSettings.PACK)))
	var found := PackedStringArray(_sections.get(section, []))
	found.sort()
	return found


## The keys in each section of a pack's file or folder.
static func scan(path: String, sections := {}) -> Dictionary:
	if DirAccess.dir_exists_absolute(path):
		for child in DirAccess.get_files_at(path) + DirAccess.get_directories_at(path):
			if not child.begins_with("."):
				scan(path.path_join(child), sections)
	elif path.get_extension().to_lower() in ["yaml", "yml"] and FileAccess.file_exists(path):
		_scan_text(_decode(FileAccess.get_file_as_bytes(path)), sections)
	return sections


static func _scan_text(text: String, sections: Dictionary) -> void:
	var key := RegEx.create_from_string(r"""(?m)^( *)["']?(\w[\w .-]*?)["']? *:(?: |\r?$)""")
	var section := ""
	var indent := 0
	for found in key.search_all(text):
		var depth := found.get_string(1).length()
		if depth == 0:
			section = found.get_string(2)
			indent = 0
		elif indent == 0 or depth == indent:
			indent = depth
			var known: Array = sections.get_or_add(section, [])
			if found.get_string(2) not in known:
				known.append(found.get_string(2))


static func _decode(bytes: PackedByteArray) -> String:
	var is_utf16 := bytes.size() > 1 and bytes.decode_u16(0) in [0xFEFF, 0xFFFE]
	return bytes.get_string_from_utf16() if is_utf16 else bytes.get_string_from_utf8()

class_name HubbubPacker
extends RefCounted
## Writes msgpack. Vectors become lists of numbers; StringName and NodePath become text.

const MAX_DEPTH := 32

## Why the last [method pack] gave nothing.
var error := ""

var _out := StreamPeerBuffer.new()


func _init() -> void:
	_out.big_endian = true


## Empty if the value holds something that msgpack cannot: see [member error].
func pack(value: Variant) -> PackedByteArray:
	error = ""
	_out.clear()
	_value(value, 0)
	return PackedByteArray() if error else _out.data_array


func _value(value: Variant, depth: int) -> void:
	match typeof(value):
		TYPE_STRING, TYPE_STRING_NAME, TYPE_NODE_PATH:
			_text(str(value).to_utf8_buffer())
		TYPE_FLOAT:
			_out.put_u8(0xCB)
			_out.put_double(value)
		TYPE_INT:
			_integer(value)
		TYPE_BOOL:
			_out.put_u8(0xC3 if value else 0xC2)
		TYPE_NIL:
			_out.put_u8(0xC0)
		TYPE_DICTIONARY:
			_map(value, depth + 1)
		TYPE_PACKED_BYTE_ARRAY:
			_length(value.size(), 0xC4, 0xC5)
			_out.put_data(value)
		TYPE_VECTOR2, TYPE_VECTOR2I:
			_list([value.x, value.y], depth + 1)
		TYPE_VECTOR3, TYPE_VECTOR3I:
			_list([value.x, value.y, value.z], depth + 1)
		var type when type >= TYPE_ARRAY:  # The packed arrays follow Array.
			_list(Array(value), depth + 1)
		var type:
			var kind: String = type_string(type)
			if is_instance_valid(value):
				kind = value.get_class()
			error = "a value of type %s cannot be sent" % kind


func _integer(value: int) -> void:
	if value >= -32 and value < 0x80:
		_out.put_8(value)
	elif value >= -0x80 and value <= 0xFF:
		_out.put_u8(0xD0 if value < 0 else 0xCC)
		_out.put_8(value)
	elif value >= -0x8000 and value <= 0xFFFF:
		_out.put_u8(0xD1 if value < 0 else 0xCD)
		_out.put_16(value)
	elif value >= -0x80000000 and value <= 0xFFFFFFFF:
		_out.put_u8(0xD2 if value < 0 else 0xCE)
		_out.put_32(value)
	else:
		_out.put_u8(0xD3 if value < 0 else 0xCF)
		_out.put_64(value)


func _text(utf8: PackedByteArray) -> void:
	if utf8.size() < 32:
		_out.put_u8(0xA0 | utf8.size())
	else:
		_length(utf8.size(), 0xD9, 0xDA)
	_out.put_data(utf8)


func _list(items: Array, depth: int) -> void:
	_container(items.size(), 0x90, 0xDC, depth)
	for item: Variant in items:
		if error:
			return
		_value(item, depth)


func _map(entries: Dictionary, depth: int) -> void:
	_container(entries.size(), 0x80, 0xDE, depth)
	for key: Variant in entries:
		if error:
			return
		_value(key, depth)
		_value(entries[key], depth)
		if error and not error.contains(" (at "):
			error += " (at '%s')" % [key]


func _container(count: int, fixed_tag: int, tag_16: int, depth: int) -> void:
	if depth > MAX_DEPTH:
		error = "it is nested more than %d deep" % MAX_DEPTH
	elif count < 16:
		_out.put_u8(fixed_tag | count)
	else:
		_length(count, 0, tag_16)


## Containers have no 8-bit form. The 32-bit tag always follows the 16-bit one.
func _length(count: int, tag_8: int, tag_16: int) -> void:
	if tag_8 and count <= 0xFF:
		_out.put_u8(tag_8)
		_out.put_u8(count)
	elif count <= 0xFFFF:
		_out.put_u8(tag_16)
		_out.put_u16(count)
	else:
		_out.put_u8(tag_16 + 1)
		_out.put_u32(count)

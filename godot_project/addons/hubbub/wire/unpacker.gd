class_name HubbubUnpacker
extends RefCounted
## Reads one msgpack value. It keeps its own stack, so that a long message can be read over
## several frames.

const MAX_DEPTH := 32
## The most items that are read between two looks at the clock.
const _STRIDE := 64
const _CUT_SHORT := "the message is cut short"
## For each tag from 0xC0 to 0xDF, how many bytes of number or length follow it.
const _WIDTHS: Array[int] = [
	0, 0, 0, 0, 1, 2, 4, 0, 0, 0, 4, 8, 1, 2, 4, 8, 1, 2, 4, 8, 0, 0, 0, 0, 0, 1, 2, 4, 2, 4, 2, 4
]

## What was read, once [method read] has returned true and unless there is an [member error].
var value: Variant
var error := ""

var _bytes: PackedByteArray
var _at := 0
## The items read so far of the innermost open container; a map's keys and values alternate.
var _items: Array = []
var _missing := 1
var _is_map := false
var _outer: Array[Array] = []


func _init(bytes: PackedByteArray) -> void:
	_bytes = bytes


## Reads until it is done, and returns true, or until [method Time.get_ticks_usec] passes the
## deadline. Without a deadline it always finishes.
func read(deadline := 0) -> bool:
	while not error:
		_read_items()
		if error:
			break
		if _missing == 0 and _outer.is_empty():
			return _finish()
		if _missing == 0:
			_close()
		if deadline and Time.get_ticks_usec() > deadline:
			return false
	return true


## Reads towards the end of the innermost container, going into any that it meets.
func _read_items() -> void:
	var size := _bytes.size()
	for _item in _STRIDE:
		if _missing == 0 or error:
			return
		if _at >= size:
			error = _CUT_SHORT
			return
		var tag := _bytes[_at]
		_at += 1
		_missing -= 1
		if tag >= 0xA0 and tag < 0xC0:
			_items.append(_take(tag & 0x1F).get_string_from_utf8())
		elif tag < 0x80:
			_items.append(tag)
		elif tag < 0xA0:
			_open(tag & 0x0F, tag < 0x90)
		elif tag >= 0xE0:
			_items.append(tag - 0x100)
		else:
			_read_tagged(tag)


func _read_tagged(tag: int) -> void:
	var field := _take(_WIDTHS[tag - 0xC0])
	if error:
		return
	field.reverse()  # msgpack is big-endian, and the decode methods are not.
	var width := field.size()
	field.resize(8)
	var number := field.decode_s64(0)
	match tag:
		0xCB:
			_items.append(field.decode_double(0))
		0xC0:
			_items.append(null)
		0xC2, 0xC3:
			_items.append(tag == 0xC3)
		0xCA:
			_items.append(field.decode_float(0))
		0xCC, 0xCD, 0xCE, 0xCF:
			_items.append(number)
			if number < 0:
				error = "an integer is too large for Godot's 64 bits"
		0xD0, 0xD1, 0xD2, 0xD3:
			var negative := width < 8 and field[width - 1] >= 0x80
			_items.append(number - (1 << 8 * width) if negative else number)
		0xD9, 0xDA, 0xDB:
			_items.append(_take(number).get_string_from_utf8())
		0xC4, 0xC5, 0xC6:
			_items.append(_take(number))
		0xDC, 0xDD, 0xDE, 0xDF:
			_open(number, tag >= 0xDE)
		0xC1:
			error = "0xC1 is not msgpack"
		_:
			error = "extension types are not supported"


func _take(count: int) -> PackedByteArray:
	_at += count
	if _at > _bytes.size():
		error = _CUT_SHORT
		return PackedByteArray()
	return _bytes.slice(_at - count, _at)


func _open(count: int, is_map: bool) -> void:
	if _outer.size() == MAX_DEPTH:
		error = "the message is nested more than %d deep" % MAX_DEPTH
		return
	_outer.append([_items, _missing, _is_map])
	_items = []
	_missing = count * 2 if is_map else count
	_is_map = is_map


func _close() -> void:
	var container: Variant = _items
	if _is_map:
		container = {}
		for index in range(0, _items.size(), 2):
			container[_items[index]] = _items[index + 1]
	var outer: Array = _outer.pop_back()
	_items = outer[0]
	_missing = outer[1]
	_is_map = outer[2]
	_items.append(container)


func _finish() -> bool:
	if _at < _bytes.size():
		error = "there are bytes after the end of the message"
	else:
		value = _items[0]
	return true

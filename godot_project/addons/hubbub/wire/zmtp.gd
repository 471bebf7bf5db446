class_name HubbubZmtp
extends RefCounted
## ZeroMQ's wire protocol, ZMTP 3.1 (https://rfc.zeromq.org/spec/37/), as a DEALER with the NULL
## mechanism and one frame a message. It does no I/O: bytes go in, bytes and messages come out.

enum State { GREETING, HANDSHAKE, OPEN, BROKEN }

const MAX_FRAME := 64 << 20
const _GREETING_SIZE := 64
const _MORE := 1
const _LONG := 2
const _COMMAND := 4

var state := State.GREETING
## Why the state is BROKEN.
var error := ""
## Messages received and not yet taken.
var messages: Array[PackedByteArray] = []
## Bytes for the peer. Remove those that you have written.
var output := PackedByteArray()

var _input := PackedByteArray()
var _at := 0


func _init() -> void:
	output = PackedByteArray([0xFF, 0, 0, 0, 0, 0, 0, 0, 0, 0x7F, 3, 1]) + "NULL".to_ascii_buffer()
	output.resize(_GREETING_SIZE)


## Queues a message. The state must be OPEN: libzmq hangs up on one that comes early.
func send(message: PackedByteArray) -> void:
	_write_frame(0, message)


## Takes bytes from the peer, split anywhere.
func feed(bytes: PackedByteArray) -> void:
	if state == State.BROKEN:
		return
	_input.append_array(bytes)
	if state == State.GREETING:
		_read_greeting()
	while (state == State.HANDSHAKE or state == State.OPEN) and _read_frame():
		pass
	if _at:
		_input = _input.slice(_at)
		_at = 0


func _read_greeting() -> void:
	var size := _input.size()
	if (size > 0 and _input[0] != 0xFF) or (size > 9 and _input[9] != 0x7F):
		_break("it does not speak ZeroMQ")
	elif size > 10 and _input[10] < 3:
		_break("its ZeroMQ is older than version 4")
	elif size >= _GREETING_SIZE:
		if _input.slice(12, 17) != "NULL".to_ascii_buffer() + PackedByteArray([0]):
			_break("it wants a security mechanism other than NULL")
			return
		_at = _GREETING_SIZE
		state = State.HANDSHAKE
		var socket_type := _short("Socket-Type") + PackedByteArray([0, 0, 0]) + _short("DEALER")
		_write_frame(_COMMAND, _short("READY") + socket_type)


## Returns whether a whole frame was there.
func _read_frame() -> bool:
	if _at == _input.size():
		return false
	var flags := _input[_at]
	var start := _at + (9 if flags & _LONG else 2)
	if flags & ~(_LONG | _COMMAND):
		_break("it sent a message in parts" if flags == _MORE else "it sent a malformed frame")
		return false
	if start > _input.size():
		return false
	var size := 0
	for index in range(_at + 1, start):
		size = size * 256 + _input[index]
		if size > MAX_FRAME:
			_break("it sent a frame of more than %d MiB" % (MAX_FRAME >> 20))
			return false
	if start + size > _input.size():
		return false
	_at = start + size
	_receive(flags, _input.slice(start, _at))
	return true


func _receive(flags: int, body: PackedByteArray) -> void:
	if flags & _COMMAND:
		_obey(body)
	elif state == State.OPEN:
		messages.append(body)
	else:
		_break("it sent a message before the handshake")


func _obey(command: PackedByteArray) -> void:
	if command.is_empty() or command[0] >= command.size():
		_break("it sent a malformed command")
		return
	var data := command.slice(1 + command[0])
	match command.slice(1, 1 + command[0]).get_string_from_ascii():
		"READY":
			state = State.OPEN
		"PING":
			var context := data.slice(mini(2, data.size()))  # After a 16-bit time to live.
			_write_frame(_COMMAND, _short("PONG") + context)
		"ERROR":
			_break("it refused: " + data.slice(mini(1, data.size())).get_string_from_ascii())


func _write_frame(flags: int, body: PackedByteArray) -> void:
	if body.size() <= 0xFF:
		output.append_array([flags, body.size()])
	else:
		var size := PackedInt64Array([body.size()]).to_byte_array()
		size.reverse()
		output.append(flags | _LONG)
		output.append_array(size)
	output.append_array(body)


func _short(text: String) -> PackedByteArray:
	return PackedByteArray([text.length()]) + text.to_ascii_buffer()


func _break(reason: String) -> void:
	state = State.BROKEN
	error = reason

class_name HubbubJournal
extends RefCounted
## What a new brain must be told to become the one that died: the hello, the last snapshot and the
## requests since. The brain is deterministic, so these give the same world and the same ids.

## The first _count are current. The rest are overwritten in time: to free a minute's worth at once
## would show in a frame.
var _requests: Array[PackedByteArray] = []
var _count := 0
## The load that comes after the hello, if there is one. It is packed only if it is needed.
var _load := {}
var _left_to_repeat := 0


## Takes note of a request that succeeded.
func note(request: HubbubRequest) -> void:
	match request.message.type:
		"hello":
			_count = 0
			_load = {}
			_append(request.bytes)
		"load":
			_restart_from(request.message)
		"save":
			# A snapshot that counts an effect as delivered is ahead of the live world.
			if not request.message.has("delivered"):
				_restart_from({"type": "load", "seq": request.seq, "data": request.reply.data})
		"query":
			pass
		_:
			_append(request.bytes)


func clear() -> void:
	_requests.clear()
	_count = 0
	_load = {}
	_left_to_repeat = 0


## Makes [method take_repeat] start from the hello.
func rewind() -> void:
	_left_to_repeat = _count


func left_to_repeat() -> int:
	return _left_to_repeat


## Only the hello and the load carry their message: the others' replies need not even be read.
func take_repeat() -> HubbubRequest:
	var index := _count - _left_to_repeat
	_left_to_repeat -= 1
	var request := HubbubRequest.new()
	request.is_repeat = true
	request.bytes = _requests[index]
	if index == 0:
		request.message = {"type": "hello"}
	elif index == 1 and _load:
		request.message = _load
		request.bytes = HubbubPacker.new().pack(_load)
	return request


func _restart_from(load_message: Dictionary) -> void:
	_load = load_message
	_count = 1
	_append(PackedByteArray())


func _append(bytes: PackedByteArray) -> void:
	if _count == _requests.size():
		_requests.append(bytes)
	else:
		_requests[_count] = bytes
	_count += 1

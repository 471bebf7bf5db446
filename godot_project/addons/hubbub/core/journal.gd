class_name HubbubJournal
extends RefCounted
## What a new brain must be told to become the one that died: the hello, the last snapshot and the
## requests since. The brain is deterministic, so these give the same world and the same ids.

var _hello := PackedByteArray()
var _load := {}
var _since: Array[PackedByteArray] = []


## Takes note of a request that succeeded.
func note(request: HubbubRequest) -> void:
	match request.message.type:
		"hello":
			_hello = request.bytes
			_restart_from({})
		"load":
			_restart_from(request.message)
		"save":
			# A snapshot that counts an effect as delivered is ahead of the live world.
			if not request.message.has("delivered"):
				_restart_from({"type": "load", "seq": request.seq, "data": request.reply.data})
		"query":
			pass
		_:
			_since.append(request.bytes)


func clear() -> void:
	_hello = PackedByteArray()
	_restart_from({})


## Only the hello and the load carry their message: the others' replies need not even be read.
func repeats() -> Array[HubbubRequest]:
	var requests: Array[HubbubRequest] = []
	if _hello:
		requests.append(_repeat(_hello, {"type": "hello"}))
	if _load:
		requests.append(_repeat(HubbubPacker.new().pack(_load), _load))
	for bytes in _since:
		requests.append(_repeat(bytes, {}))
	return requests


func _restart_from(load_message: Dictionary) -> void:
	_load = load_message
	_since.clear()


func _repeat(bytes: PackedByteArray, message: Dictionary) -> HubbubRequest:
	var request := HubbubRequest.new(message)
	request.bytes = bytes
	request.is_repeat = true
	return request

extends Case


## Reads each message in a file, a step at a time as a busy frame would, and writes it again.
func recode() -> void:
	var results := []
	for hex: String in _read_json(given.file):
		var unpacker := HubbubUnpacker.new(hex.hex_decode())
		while not unpacker.read(1):
			pass
		var bytes := HubbubPacker.new().pack(unpacker.value)
		results.append({"error": unpacker.error} if unpacker.error else {"hex": _hex(bytes)})
	report({"results": results})


func godot_values() -> void:
	var values := {
		&"name": &"ann",
		"numbers": [127, 128, 32768, 1 << 31, -33, -129, -(1 << 62) * 2, NAN],
		"vectors": [Vector3(1, 2.5, -3), Vector2i(4, 5)],
		"packed": [PackedStringArray(["é"]), PackedInt32Array([7]), PackedByteArray([0, 255])],
	}
	var circle := []
	circle.append(circle)
	var packer := HubbubPacker.new()
	var errors := []
	for bad: Variant in [{"args": {"who": self}}, [Color.RED], circle]:
		same(packer.pack(bad), [])
		errors.append(packer.error)
	circle.clear()
	report({"hex": _hex(packer.pack(values)), "errors": errors})


## Feeds each stream in a file to ZMTP whole, and again a byte at a time.
func frame() -> void:
	var results := []
	for hex: String in _read_json(given.file):
		var whole := HubbubZmtp.new()
		whole.feed(hex.hex_decode())
		var dripped := HubbubZmtp.new()
		for byte in hex.hex_decode():
			dripped.feed([byte])
		same(_outcome(dripped), _outcome(whole))
		results.append(_outcome(whole))
	report({"results": results})


func echo() -> void:
	var socket := HubbubSocket.new(given.endpoint)
	await _poll(socket, socket.is_open)
	var random := Crypto.new()
	var sent: Array = given.sizes.map(
		func(size: int) -> PackedByteArray: return random.generate_random_bytes(size)
	)
	for message: PackedByteArray in sent:
		socket.send(message)
	for message: PackedByteArray in sent:
		await _poll(socket, socket.has_message)
		check(socket.take_message() == message, "%d bytes come back" % message.size())
	var end: float = Time.get_ticks_msec() + given.get("linger_msec", 0.0)
	await _poll(socket, func() -> bool: return Time.get_ticks_msec() >= end)
	same(socket.error, "")


func _poll(socket: HubbubSocket, condition: Callable) -> void:
	await until(
		func() -> bool:
			socket.poll()
			return condition.call() or not socket.error.is_empty()
	)


func _outcome(zmtp: HubbubZmtp) -> Dictionary:
	return {"error": zmtp.error, "messages": zmtp.messages.map(_hex), "output": _hex(zmtp.output)}


func _hex(bytes: PackedByteArray) -> String:
	return bytes.hex_encode() if bytes else ""


func _read_json(path: String) -> Variant:
	return JSON.parse_string(FileAccess.get_file_as_string(path))

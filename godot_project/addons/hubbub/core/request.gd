class_name HubbubRequest
extends RefCounted
## One message for the brain. It is answered exactly once, if only with an error.

signal answered(reply: Dictionary)

var message: Dictionary
## Empty until it is answered.
var reply := {}
## Its place in the order of requests.
var seq := 0
var bytes := PackedByteArray()
## Whether its sender deals with a refusal, so that the user need not hear of one.
var quiet := false
## How many brains have died while it was waiting for an answer.
var strikes := 0
## Whether it was answered before, and is being sent again to bring a new brain up to date.
var is_repeat := false


func _init(content := {}) -> void:
	message = content


func wait() -> Dictionary:
	if reply.is_empty():
		await answered
	return reply


func succeeded() -> bool:
	return reply.get("type", "error") != "error"


func answer(content: Dictionary) -> void:
	reply = content
	answered.emit(content)


func fail(code: String, reason: String) -> HubbubRequest:
	answer({"type": "error", "code": code, "message": reason})
	return self

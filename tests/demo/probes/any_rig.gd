extends "probe.gd"
## Takes each tool's rig through every motion, and through a round of gazes.

const Rigs := preload("rigs.gd")
const Vocabulary := preload("res://addons/hubbub/body/vocabulary.gd")
const TARGETS := {
	"left": Vector3(-6, 1.6, -4),
	"up": Vector3(3, 4.5, -5),
	"right": Vector3(7, 0.5, 0),
	"behind": Vector3(0.3, 1.6, 6)
}

var _subjects := {}


func _probe() -> void:
	HubbubWorld.current.stop()
	for tool: String in Rigs.NAMES:
		_subjects[tool] = Rigs.make(tool)
		root.add_child(_subjects[tool])
	await _step("rest", 0.2, func(_subject: Rigs.Subject) -> void: pass)
	for gesture: String in Vocabulary.GESTURES:
		await _step(
			gesture, 1.5, func(subject: Rigs.Subject) -> void: subject.gesture(gesture, 1.3)
		)
	await _step(
		"left_wave", 1.5, func(subject: Rigs.Subject) -> void: subject.gesture("wave", 1.3, "left")
	)
	for posture: StringName in Vocabulary.POSTURES.keys().slice(1) + [&"neutral", &"sit", &"stand"]:
		await _step(
			posture,
			0.9,
			func(subject: Rigs.Subject) -> void: subject.agent.posture_changed.emit(posture)
		)
	for emotion: StringName in [&"happy", &"sad", &"angry", &"neutral"]:
		await _step(
			"feel_" + emotion,
			0.9,
			func(subject: Rigs.Subject) -> void: subject.agent.emotion_changed.emit(emotion)
		)
	for target: String in TARGETS:
		await _step(
			"gaze_" + target,
			1.3,
			func(subject: Rigs.Subject) -> void: subject.body.look_at_target(TARGETS[target])
		)


func _step(step: String, seconds: float, action: Callable) -> void:
	_subjects.values().map(action)
	await wait(seconds)
	var frames := {}
	for tool: String in _subjects:
		frames[tool] = _subjects[tool].take_frames()
	report(step, frames)

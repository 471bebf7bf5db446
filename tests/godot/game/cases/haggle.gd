extends Case
## A haggle with the market's merchant, in a crowd, through crashes and saves.

const OPENING := ["Hello", "How much is the lamp?", "I'll give you 12 for it"]
const CLOSING := ["How about 15?", "Deal"]

var player: HubbubPlayer
var merchant: HubbubCharacter
var gold := 50
var sales := []
var murmurs := []


func _ready() -> void:
	Hubbub.lockstep = true
	merchant = add_character("merchant")
	player = add_player()
	for index in 6:
		var passer_by := add_character("townsperson", Vector3(14 + index, 0, 0), "p%d" % index)
		passer_by.murmur_started.connect(
			func(duration: float) -> void: murmurs.append([index, Hubbub.time, duration])
		)
	merchant.effect_requested.connect(_pay)
	Hubbub.set_variable("gold", gold)


func undisturbed() -> void:
	await _say(OPENING + CLOSING)
	_report()


## Killed while idle, with an utterance unanswered, and between paying and reporting it.
func killed() -> void:
	var recoveries := collect(Hubbub.recovered)
	merchant.effect_requested.connect(func(_effect: HubbubEffect) -> void: crash_brain())
	await _say(OPENING.slice(0, 2))
	crash_brain()
	await _say(OPENING.slice(2))
	crash_brain()
	OS.delay_msec(50)
	await _say(CLOSING)
	same(recoveries.size(), 3)
	_report()


func killed_in_real_time() -> void:
	await _say(OPENING)
	Hubbub.lockstep = false
	crash_brain()
	player.speak(CLOSING[0], merchant)
	var first_frame := Engine.get_process_frames()
	await Hubbub.recovered
	check(Engine.get_process_frames() - first_frame > 10, "frames went on meanwhile")
	Hubbub.lockstep = true
	await quiet()
	await _say(CLOSING.slice(1))
	_report()


func saved_midway() -> void:
	await _say(OPENING)
	FileAccess.open(given.save, FileAccess.WRITE).store_buffer(await Hubbub.save_state())
	await _carry_on()


func loaded_midway() -> void:
	check((await Hubbub.load_state(FileAccess.get_file_as_bytes(given.save))).ok, "it loads")
	await _carry_on()


func _carry_on() -> void:
	lines.clear()
	await _say(CLOSING)
	_report()


func _say(typed: Array) -> void:
	for text: String in typed:
		await talk(player, text, merchant)


func _pay(effect: HubbubEffect) -> void:
	sales.append(effect.args)
	gold -= effect.args.price
	Hubbub.set_variable("gold", gold)


func _report() -> void:
	report({"said": texts(), "sales": sales, "gold": gold, "murmurs": murmurs})

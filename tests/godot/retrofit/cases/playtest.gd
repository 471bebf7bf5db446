extends Case

const SECRET := "Brandy"
const QUESTION := "What is in the cellar?"


func first_evening() -> void:
	Hubbub.lockstep = true
	await Saves.enter("res://inn.tscn")
	await _the_barkeep_stays_behind_the_bar()
	await _a_fight_breaks_up_talk()
	check(SECRET not in await _ask_barkeep(QUESTION), "a stranger is told nothing")
	for kindness: String in ["Hello!", "You are wonderful.", "Thank you!", "What a lovely inn."]:
		await _ask_barkeep(kindness)
	await _ask_barkeep("Goodbye.")
	await Saves.enter("res://street.tscn")
	await wait(5.0)
	same(Hubbub.get_agents().size(), 2)
	Saves.write(given.save)
	await _come_back()


func next_evening() -> void:
	Hubbub.lockstep = true
	await Saves.read(given.save)
	await wait(1.0)
	await _come_back()


func _the_barkeep_stays_behind_the_bar() -> void:
	var starts := [_person("Barkeep").position, _person("Wat").position]
	Hubbub.start_conversation([_person("Barkeep").mind, _person("Wat").mind])
	await until(func() -> bool: return _person("Wat").position.distance_to(starts[0]) < 80.0)
	await wait(2.0)
	same(_person("Barkeep").position, starts[0])
	_person("Wat").mind.end_conversation()


func _a_fight_breaks_up_talk() -> void:
	var drinkers: Array[HubbubAgent] = [_person("Wat").mind, _person("Sib").mind]
	Hubbub.start_conversation(drinkers)
	await until(func() -> bool: return drinkers[1].is_speaking)
	_person("Wat").fight(true)
	_person("Sib").fight(true)
	await wait(0.5)
	for _second in 20:
		for drinker in drinkers:
			check(not drinker.conversation and not drinker.is_speaking, "fighters do not chat")
		await wait(1.0)


func _come_back() -> void:
	await Saves.enter("res://inn.tscn")
	await wait(0.5)
	check(SECRET in await _ask_barkeep(QUESTION), "the barkeep remembers a friend")


func _ask_barkeep(text: String) -> String:
	return await talk(Hubbub.get_player(), text, _person("Barkeep").mind)


func _person(person: String) -> Character:
	return get_tree().current_scene.get_node(person)

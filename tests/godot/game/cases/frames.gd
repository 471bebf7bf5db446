extends Case
## What is too much for one frame is spread over several, in order. Out of lockstep.

const CROWD := 100
const BATCH := HubbubSession._BATCH


func test_a_flood_of_commands_is_spread_but_not_for_long() -> void:
	var ann := add_character("ann")
	var seen := []
	var times := []
	ann.posture_changed.connect(
		func(posture: StringName) -> void:
			seen.append(posture)
			times.append(Hubbub.time)
			OS.delay_usec(HubbubSession._FRAME_USEC)
	)
	await wait(0.1)
	var names := range(60).map(func(index: int) -> String: return str(index))
	var posture := {"do": "posture", "agent": "ann", "at": 0.0}
	puppet(names.map(func(each: String) -> Dictionary: return posture.merged({"name": each})))
	await until(func() -> bool: return seen.size() == names.size())
	same(seen, names)
	check(times[0] < times[1] and times[1] < times[2], "slow handlers get a frame each")
	near(times[-1], times[0], HubbubPerformer._SLACK + 0.02)


func test_requests_wait_in_order_for_a_crowd_that_is_spawned_in_batches() -> void:
	var crowd := _add_crowd()
	for mood: float in [0.25, 0.5]:
		Hubbub.set_variable("mood", mood)
		crowd[-1].set_mood(mood)
	await Hubbub.started
	await frames(2)
	Hubbub.set_variable("mood", 1.0)
	var spawned := 0
	var told := []
	for request: Dictionary in await received():
		if request.type == "spawn":
			spawned += request.agents.size()
			check(request.agents.size() <= BATCH, "a batch of %d" % request.agents.size())
		elif request.has("variables"):
			told.append(request.variables.mood)
		elif request.has("social"):
			told.append([spawned, request.social[0].mood])
	same(told, [0.25, [CROWD, 0.25], 0.5, [CROWD, 0.5], 1.0])


func test_a_waiting_request_is_not_lost_when_its_agent_leaves() -> void:
	add_player()
	await wait(0.1)
	var last := _add_crowd()[-1]
	last.set_mood(0.5)
	last.get_parent().free()
	var types := (await received()).map(func(sent: Dictionary) -> String: return sent.type)
	types = types.filter(func(type: String) -> bool: return type != "perception")
	same(types.slice(-4), ["spawn", "set", "despawn", "query"])


func test_a_save_that_blocks_does_not_wait_for_frames() -> void:
	_add_crowd()
	await Hubbub.started
	same(Hubbub.save_state_now(), "saved".to_ascii_buffer())
	same((await received("spawn"))[0].agents.size(), CROWD)


func test_a_change_to_everyone_is_told_in_parts() -> void:
	var crowd := _add_crowd()
	await received()
	for character in crowd:
		character.available = false
	await until(func() -> bool: return Hubbub._session.roster.changed_count() == 0)
	var told := []
	for perception: Dictionary in await received("perception"):
		check(perception.get("agents", []).size() < CROWD, "not all at once")
		told.append_array(perception.get("agents", []))
	same(
		told,
		crowd.map(func(each: HubbubAgent) -> Dictionary: return {"id": each.id, "available": false})
	)


func test_a_game_that_asks_something_in_every_frame_is_still_perceived() -> void:
	var ann := add_character("ann")
	await wait(0.1)
	var bob := add_character("bob")
	await received()
	bob.body_3d.position.x = 7.0
	for _question in 40:
		await ann.get_reasons()
	var moved := (await received()).filter(func(sent: Dictionary) -> bool: return "columns" in sent)
	same(moved.back().columns.pos.decode_float(0), 7.0)


func _add_crowd() -> Array[HubbubCharacter]:
	var crowd: Array[HubbubCharacter] = []
	for index in CROWD:
		crowd.append(add_character("ann", Vector3(index, 0, 0), "p%d" % index))
	return crowd

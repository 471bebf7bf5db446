class_name HubbubRoster
extends RefCounted
## Who is in the tree, and how that differs from what the brain has been told.
##
## It queues nothing. Each request is made from the present state when it can be sent, so a slow
## brain gets fewer requests, not older ones.

## Comes while the agent is still in the tree.
signal leaving(agent: HubbubAgent)

const _NOT_SPAWNED := 1 << 62
## Nothing announces a connection to move_requested, so every tenth agent is looked at in turn.
const _ANCHOR_STRIDE := 10
const _EDGE := 1e7
const _HANDOVER_FRAMES := 60
const _FIELDS_OF_AN_AGENT := 10
## What the brain takes for granted in a spawn. Leaving it out halves the cost of one.
const _AS_SPAWNED := {
	"posture": "standing",
	"hands": "free",
	"available": true,
	"anchored": false,
	"zone": "",
	"place": "",
	"seat": "",
}

## The characters in the pack.
var characters := PackedStringArray()

var _entries := {}
var _by_slot: Array[Entry] = []
var _free_slots: Array[int] = []
var _players: Array[HubbubPlayer] = []
var _arriving: Array[Entry] = []
## Whether to forget, by id.
var _departed := {}
## The fields that have changed, by id.
var _changes := {}
## Agents whose id a newer one has taken, and the frame on which to warn of that.
var _displaced := {}
var _anchor_phase := 0


class Entry:
	var agent: HubbubAgent
	var id: String
	var slot := -1
	## The seq of its spawn. Replies to earlier requests are about someone else with its id.
	var since := _NOT_SPAWNED
	## Copies of the agent's, since reaching into it is a good part of what perceiving it costs.
	var body_3d: Node3D
	var axis: Vector3
	## As last reported.
	var pose: Transform3D
	var stays_put := false
	## The brain has it from a save, and must be told all about it.
	var is_outdated := false
	## Its spawn was refused along with others, and it may be the cause.
	var suspect := false


func add(agent: HubbubAgent) -> void:
	# In a change of scene, the new body may come before the old has gone.
	var rival := find(agent.id)
	if rival:
		_withdraw(rival)
		_displaced[rival] = Engine.get_process_frames() + _HANDOVER_FRAMES
	var entry := Entry.new()
	entry.agent = agent
	entry.id = agent.id
	entry.body_3d = agent.body_3d
	entry.axis = agent._axis
	_entries[agent.id] = entry
	_arriving.append(entry)
	if agent is HubbubPlayer:
		_players.append(agent)


func remove(agent: HubbubAgent) -> void:
	if _displaced.erase(agent):
		return
	_withdraw(agent)
	for rival: HubbubAgent in _displaced:
		if rival.id == agent.id:
			_displaced.erase(rival)
			add(rival)
			return


## Warns of two agents with one id, once it is clear that neither is about to leave.
func check_ids() -> void:
	for rival: HubbubAgent in _displaced:
		if _displaced[rival] == Engine.get_process_frames():
			var names := [rival.get_path(), find(rival.id).get_path(), rival.id]
			push_warning("Hubbub: %s and %s share the id '%s', so the first is left out." % names)


func report(agent: HubbubAgent, field: String, value: Variant) -> void:
	var entry: Entry = _entries.get(agent.id)
	if entry and entry.agent == agent and entry.slot >= 0:
		_changes.get_or_add(entry.id, {"id": entry.id})[field] = value


func note_axis(agent: HubbubAgent) -> void:
	var entry: Entry = _entries.get(agent.id)
	if entry and entry.agent == agent:
		entry.axis = agent._axis
		entry.pose = Transform3D(Basis.IDENTITY, Vector3.INF)  # So that its new yaw is reported.


func find(id: String) -> HubbubAgent:
	var entry: Entry = _entries.get(id)
	return entry.agent if entry else null


## The agent that the reply to request [param seq] means by this id, unless it has since left.
func find_as_of(id: String, seq: int) -> HubbubAgent:
	var entry: Entry = _entries.get(id)
	return entry.agent if entry and entry.since <= seq else null


func everyone() -> Array[HubbubAgent]:
	var agents: Array[HubbubAgent] = []
	for entry: Entry in _entries.values():
		agents.append(entry.agent)
	return agents


func first_player() -> HubbubPlayer:
	return _players[0] if _players else null


func size() -> int:
	return _entries.size()


func slot_count() -> int:
	return _by_slot.size()


## How many have entered the tree and are yet to be spawned.
func arriving_count() -> int:
	return _arriving.size()


## Of how many there is more to tell than their pose.
func changed_count() -> int:
	return _changes.size()


## Starts again from a world that holds the agents with these ids and slots, as of [param seq].
func reconcile(present: Array, slots: Dictionary, seq: int) -> void:
	for entry in _by_slot:
		if entry:
			entry.slot = -1
			entry.since = _NOT_SPAWNED
	_by_slot.clear()
	_departed.clear()
	_changes.clear()
	var absent := _entries.duplicate()
	for id: String in present:
		var entry: Entry = _entries.get(id)
		if entry and slots.has(id):
			absent.erase(id)
			_occupy(entry, slots[id], seq)
			entry.is_outdated = true
			_changes[entry.id] = {"id": entry.id}
		else:
			_departed[id] = false
	_free_slots.assign(
		range(_by_slot.size()).filter(func(at: int) -> bool: return not _by_slot[at])
	)
	_arriving.assign(absent.values())


## Sends the despawns, and then at most [param limit] spawns, through [param send].
func send_comings_and_goings(send: Callable, limit: int) -> void:
	if _departed:
		for forget: bool in [false, true]:
			var ids := _departed.keys().filter(
				func(id: String) -> bool: return _departed[id] == forget
			)
			if ids:
				send.call(HubbubRequest.new({"type": "despawn", "ids": ids, "forget": forget}))
		_departed.clear()
	if _arriving.is_empty():
		return
	var batch: Array[Entry] = []
	var arrivals := _arriving.slice(0, limit)
	_arriving = _arriving.slice(arrivals.size())
	for entry: Entry in arrivals:
		if entry.agent and _is_doubtful(entry):
			_spawn([entry], send)
		elif entry.agent:
			batch.append(entry)
	if batch:
		_spawn(batch, send)


## Notices, within ten sweeps, who in these slots has been given or has lost a way to move.
func check_anchors(first: int, end: int) -> void:
	if first == 0:
		_anchor_phase = (_anchor_phase + 1) % _ANCHOR_STRIDE
	for slot in range(first + _anchor_phase, mini(end, _by_slot.size()), _ANCHOR_STRIDE):
		if _by_slot[slot]:
			check_anchor(_by_slot[slot].agent)


func check_anchor(agent: HubbubAgent) -> void:
	var entry: Entry = _entries.get(agent.id)
	if entry and entry.agent == agent and agent._stays_put() != entry.stays_put:
		entry.stays_put = not entry.stays_put
		report(agent, "anchored", entry.stays_put)


## The fields of a perception: what has changed among the players, the agents with these ids and
## the slots from [param first] up to [param end]. Changes other than of pose go oldest first, and
## come to no more than [param batch] agents described in full would.
func perceive(first: int, end: int, batch: int, ids: Array = []) -> Dictionary:
	var entries := _by_slot.slice(first, end)
	for id: Variant in ids + _players.map(func(player: HubbubPlayer) -> String: return player.id):
		entries.append(_entries.get(id))
	var fields := _columns(entries)
	if _changes:
		fields.agents = _take_changes(batch * _FIELDS_OF_AN_AGENT)
	return fields


func _take_changes(room: int) -> Array[Dictionary]:
	var taken: Array[Dictionary] = []
	for id: String in _changes.keys():
		var entry: Entry = _entries[id]
		taken.append(_describe(entry) if entry.is_outdated else _changes[id])
		_changes.erase(id)
		room -= taken[-1].size()
		if room <= 0:
			break
	return taken


func _withdraw(agent: HubbubAgent) -> void:
	leaving.emit(agent)
	var entry: Entry = _entries[agent.id]
	_entries.erase(entry.id)
	_changes.erase(entry.id)
	if entry.slot >= 0:
		_departed[entry.id] = agent._forgotten
		_release(entry)
	if agent is HubbubPlayer:
		_players.erase(agent)
	entry.agent = null


func _columns(entries: Array) -> Dictionary:
	var slots := PackedInt32Array()
	var positions := PackedFloat32Array()
	var yaws := PackedFloat32Array()
	for entry: Entry in entries:
		if not entry or entry.slot < 0:
			continue
		# The hottest loop in the addon: someone who stands still costs one call.
		var pose := entry.body_3d.global_transform if entry.body_3d else entry.agent._pose_2d()
		if pose == entry.pose:
			continue
		entry.pose = pose
		var position := pose.origin
		var ahead := pose.basis * entry.axis
		# Leaves out a body that physics has flung away, or made NaN.
		if (position + ahead).length() < _EDGE:
			slots.append(entry.slot)
			positions.append(position.x)
			positions.append(position.y)
			positions.append(position.z)
			yaws.append(atan2(-ahead.x, -ahead.z))
	if slots.is_empty():
		return {}
	var columns := {"slots": slots.to_byte_array(), "pos": positions.to_byte_array()}
	return {"columns": columns.merged({"yaw": yaws.to_byte_array()})}


func _describe(entry: Entry) -> Dictionary:
	var description := entry.agent._describe()
	entry.pose = entry.body_3d.global_transform if entry.body_3d else entry.agent._pose_2d()
	entry.stays_put = description.anchored
	entry.is_outdated = false
	return description


## A refusal covers a whole request, so whoever may cause one is spawned alone.
func _is_doubtful(entry: Entry) -> bool:
	var character := entry.agent as HubbubCharacter
	return entry.suspect or (character != null and character.character not in characters)


func _spawn(batch: Array[Entry], send: Callable) -> void:
	var agents := []
	for entry in batch:
		_occupy(entry, _free_slots.pop_back() if _free_slots else _by_slot.size(), _NOT_SPAWNED)
		agents.append(_introduce(entry))
	var request := HubbubRequest.new({"type": "spawn", "agents": agents})
	request.quiet = batch.size() > 1
	request.answered.connect(_on_spawn_answered.bind(batch))
	send.call(request)
	for entry in batch:
		entry.since = request.seq


func _introduce(entry: Entry) -> Dictionary:
	var fields := _describe(entry)
	for field: String in _AS_SPAWNED:
		if fields[field] == _AS_SPAWNED[field]:
			fields.erase(field)
	fields.merge(entry.agent._identify())
	fields.slot = entry.slot
	return fields


func _on_spawn_answered(reply: Dictionary, batch: Array[Entry]) -> void:
	if reply.type != "error" or reply.get("code") == "stopped":
		return
	for entry in batch:
		if entry.agent and entry.slot >= 0:
			_release(entry)
			entry.suspect = true
			if batch.size() > 1:
				_arriving.append(entry)


func _occupy(entry: Entry, slot: int, since: int) -> void:
	_by_slot.resize(maxi(_by_slot.size(), slot + 1))
	_by_slot[slot] = entry
	entry.slot = slot
	entry.since = since


func _release(entry: Entry) -> void:
	_by_slot[entry.slot] = null
	_free_slots.append(entry.slot)
	entry.slot = -1

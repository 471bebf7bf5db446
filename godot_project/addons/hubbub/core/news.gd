class_name HubbubNews
extends RefCounted
## What the game has set and the brain has yet to hear: variables, places, seats and the like.
## A later value replaces an earlier one, so nothing piles up while the brain is slow.

const _LONGEST_NAME := 200
const _LONGEST_TEXT := 1000

## For the next perception; empty if the brain knows it.
var calendar := {}

var _fields := {}
var _variables := {}
var _detail := {}
## By the list that they go in: the nodes in the tree by id, and the ids that have changed.
var _scenery := {"places": {}, "seats": {}}
var _changed := {"places": {}, "seats": {}}
var _has_scenery_changed := false


func set_variable(variable: String, value: Variant) -> void:
	# One bad value would have the brain refuse all those that travel with it.
	if variable.length() > _LONGEST_NAME:
		push_error("Hubbub: a variable's name has at most %d characters." % _LONGEST_NAME)
	elif _is_plain(value):
		_variables[variable] = value
	else:
		var rule := "a finite number, a bool, null, or text of up to %d characters" % _LONGEST_TEXT
		push_error("Hubbub: '%s' must be %s, not %s." % [variable, rule, str(value).left(60)])


func set_calendar(day: int, hour: float) -> void:
	calendar = {"day": day + floori(hour / 24.0), "hour": fposmod(hour, 24.0)}


func set_detail(detail: Dictionary) -> void:
	_detail.merge(detail, true)
	_fields.detail = _detail


func set_locale(locale: String) -> void:
	_fields.locale = locale


## Notes a place or a seat that is new or has changed.
func add(node: HubbubSpatial) -> void:
	_scenery[_list_for(node)][node.id] = node
	_touch(_list_for(node), node.id)


func remove(node: HubbubSpatial) -> void:
	if find(_list_for(node), node.id) == node:
		_scenery[_list_for(node)].erase(node.id)
		_touch(_list_for(node), node.id)


## [param list] is [code]places[/code] or [code]seats[/code].
func find(list: String, id: String) -> HubbubSpatial:
	return _scenery[list].get(id)


## Tells everything again, to a world that is new or loaded. [param loaded] lists what that has.
func retell(loaded := {}) -> void:
	for list: String in _scenery:
		_changed[list].clear()
		for id: String in _scenery[list].keys() + loaded.get(list, []):
			_touch(list, id)
	if _detail:
		_fields.detail = _detail


## A [code]set[/code] request for the variables; empty if none has changed.
func take_variables() -> Dictionary:
	if _variables.is_empty():
		return {}
	var message := {"type": "set", "variables": _variables}
	_variables = {}
	return message


## A [code]set[/code] request for all else; empty if there is nothing.
func take_setting() -> Dictionary:
	if _has_scenery_changed:
		_describe_scenery()
	if _fields.is_empty():
		return {}
	var message := _fields.merged({"type": "set"})
	_fields = {}
	return message


func _is_plain(value: Variant) -> bool:
	if value is String or value is StringName:
		return value.length() <= _LONGEST_TEXT
	return value == null or value is bool or value is int or (value is float and is_finite(value))


func _describe_scenery() -> void:
	for list: String in _changed:
		var entries := []
		for id: String in _changed[list]:
			var node := find(list, id)
			entries.append(node._describe() if node else {"id": id, "remove": true})
		if entries:
			_fields[list] = entries
		_changed[list].clear()
	_has_scenery_changed = false


func _touch(list: String, id: String) -> void:
	_changed[list][id] = true
	_has_scenery_changed = true


func _list_for(node: HubbubSpatial) -> String:
	return "seats" if node is HubbubSeat else "places"

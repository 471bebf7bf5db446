extends RefCounted
## Finds the hints that match what a player is typing.

var _words := RegEx.create_from_string(r"[\p{L}\p{M}\p{N}]+")


## The hints that hold at least half of what is typed, best first.
func matching(hints: Array[HubbubHint], text: String) -> Array[HubbubHint]:
	var typed := _words.search_all(text)
	var ranked := []
	for hint in hints:
		var lead := 0
		for word in typed:
			lead += (
				word.get_string().length() * (1 if hint.text.containsn(word.get_string()) else -1)
			)
		if lead >= 0:
			ranked.append([-lead, ranked.size(), hint])
	ranked.sort()
	var best: Array[HubbubHint] = []
	best.assign(ranked.map(func(entry: Array) -> HubbubHint: return entry[2]))
	return best

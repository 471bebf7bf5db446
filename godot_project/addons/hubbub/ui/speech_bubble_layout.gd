extends RefCounted
## Finds each speech bubble the nearest place where it covers no other.

const GAP := 6.0
## A bubble would rather move up or aside than down over a face.
const DOWNWARD_COST := 3.0


## The free place inside [param screen] that is nearest to [param wanted]; an empty one if none is.
static func place(wanted: Rect2, taken: Array[Rect2], screen: Rect2) -> Rect2:
	var lefts: Array[float] = [wanted.position.x]
	var tops: Array[float] = [wanted.position.y]
	for other: Rect2 in taken:
		lefts.append_array([other.position.x - wanted.size.x - GAP, other.end.x + GAP])
		tops.append_array([other.position.y - wanted.size.y - GAP, other.end.y + GAP])
	var best := Rect2()
	var least := INF
	for top: float in tops:
		for left: float in lefts:
			var corner := Vector2(left, top).min(screen.end - wanted.size).max(screen.position)
			var moved := corner - wanted.position
			var cost := (moved * Vector2(1.0, DOWNWARD_COST if moved.y > 0.0 else 1.0)).length()
			if cost < least and is_free(Rect2(corner, wanted.size), taken):
				best = Rect2(corner, wanted.size)
				least = cost
	return best


## A free place within [param reach] to either side of [param wanted]; an empty one if none is.
static func nudge(wanted: Rect2, taken: Array[Rect2], reach: float) -> Rect2:
	for share: float in [0.0, 0.5, -0.5, 1.0, -1.0] if reach else [0.0]:
		var area := Rect2(wanted.position + Vector2.RIGHT * share * reach, wanted.size)
		if is_free(area, taken):
			return area
	return Rect2()


static func is_free(area: Rect2, taken: Array[Rect2]) -> bool:
	for other: Rect2 in taken:
		if area.intersects(other):
			return false
	return true

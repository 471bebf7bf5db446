"""Where the members of a conversation stand.

The ground is the complex plane, x + iz, so that turning a formation is one multiplication.
"""

import cmath
import math
from collections.abc import Collection, Iterable, Iterator

from brain.floor.intents import Formation, Gather
from brain.world.rounding import round3, round4, round6
from brain.world.state import Agent, Conversation, Position, Spot
from brain.world.world import World

BODY = 0.5
"""The width of a person: no spot is nearer than this to anybody else."""
ELBOW_ROOM = 0.6
"""Kept between spots, and from people outside the conversation."""
ARRIVAL = 0.5
"""Games stop their walkers a little short."""
IN_PLACE = 0.2
IN_LINE = 0.3
"""Radians. Someone in place and in line is left alone."""
MEETING_HALFWAY = 4.0
"""Metres within which two people meet halfway. From further apart, one waits and the other comes."""
STRIDE = 5.0
"""The furthest that anyone is sent to a seat, or on one leg of a walk."""
WALKING_SPEED = 1.3
"""What the brain expects of a game's walkers, in metres a second."""
STOREY = 2.5
CRUSH = 2.0
"""People per square metre above which no free spot is searched for."""
_ELSEWHERE = 400
"""How many more may be passed over for standing on the same ground in another zone or storey."""

_ROUNDING = 0.0015
"""A margin for the rounding of spots to millimetres."""
_TURNS = [cmath.rect(1, math.radians(degrees)) for degrees in (30, -30, 60, -60, 90, -90, 135, -135, 180)]
_NUDGES = [0j, *(cmath.rect(far, math.tau * step / 8) for far in (0.3, 0.6, 1.0) for step in range(8))]

Layout = dict[str, complex]


def arrange(world: World, conversation: Conversation, gather: Gather) -> dict[str, Spot]:
    """Spots for the members who should move or turn. Those for whom there is no room get none."""
    members = world.members(conversation)
    fixed = [member for member in members if not can_move(member)]
    if len(members) < 2 or len(fixed) == len(members):
        return {}
    now = {member.id: ground(world.space.pos(member)) for member in members}
    radius = max(gather.distance, ELBOW_ROOM + 0.01) / (2 * math.sin(math.pi / len(members)))
    centre = _centre(world, now, fixed, radius, gather.formation)
    host = min(members, key=lambda member: round3(abs(now[member.id] - centre)))
    height = world.space.pos(host)[1]
    taken = taken_ground(world, (centre.real, height, centre.imag), 2 * radius + 1.6, members)
    if taken is None:
        return {}
    ideal = _ring(now, [member.id for member in fixed], centre, radius)
    placed = _fit(ideal, now, [now[member.id] for member in fixed] or [centre], taken)
    facings = _facings(world, now | placed, gather.formation, fixed)
    spots = {}
    for id, point in placed.items():
        yaw = yaw_along(facings[id])
        if id in conversation.spots or round3(abs(point - now[id])) > IN_PLACE or _must_turn(world, id, yaw):
            spots[id] = Spot(pos=(round3(point.real), height, round3(point.imag)), yaw=round3(yaw))
    return spots


def arrived(world: World, conversation: Conversation, within: float = ARRIVAL) -> bool:
    """Whether everyone who was sent somewhere is there."""
    for id, spot in conversation.spots.items():
        x, _, z = world.space.pos(world.agents[id])
        if round3(math.hypot(x - spot.pos[0], z - spot.pos[2])) > within:
            return False
    return True


def can_move(agent: Agent) -> bool:
    return not (agent.player or agent.anchored or agent.posture == "sitting")


def ground(pos: Position) -> complex:
    return complex(pos[0], pos[2])


def heading(yaw: float) -> complex:
    """The unit step forward for Godot's yaw."""
    return complex(-math.sin(yaw), -math.cos(yaw))


def yaw_along(direction: complex) -> float:
    return math.atan2(-direction.real, -direction.imag)


def taken_ground(world: World, pos: Position, reach: float, own: list[Agent]) -> list[complex] | None:
    """Where others stand, or have been sent, within reach of a point. None in a crush."""
    space, centre, zone = world.space, ground(pos), own[0].zone
    rows = space.rows_around(pos, reach)
    if len(rows) > CRUSH * (2 * reach) ** 2 + _ELSEWHERE:
        return None
    ids = [agent.id for agent in own]
    others = [(agent.id, space.pos(agent)) for row in rows.tolist() if (agent := space.occupants[row])]
    others += [(id, spot.pos) for id, spot in world.spot_map.around(pos, reach)]
    taken = [
        point
        for id, (x, y, z) in others
        if abs((point := complex(x, z)) - centre) <= reach
        and id not in ids
        and abs(y - pos[1]) < STOREY
        and world.agents[id].zone == zone
    ]
    return None if len(taken) > 2 * CRUSH * math.pi * reach**2 else taken


def is_clear(point: complex, taken: Iterable[complex], room: float = ELBOW_ROOM) -> bool:
    room += _ROUNDING
    for other in taken:  # noqa: SIM110, as `all` takes three times as long
        if abs(point - other) < room:
            return False
    return True


def _centre(world: World, now: Layout, fixed: list[Agent], radius: float, formation: Formation) -> complex:
    points = list(now.values())
    if not fixed:
        # Of two, it is the second who was approached.
        medoid = points[1] if len(points) == 2 else _medoid(points)
        # Those who stand together keep their ground, and newcomers come to them.
        together = MEETING_HALFWAY if len(points) == 2 else 2 * radius + 0.2
        core = [point for point in points if abs(point - medoid) <= together]
        return _mean(core) if len(core) > 1 else medoid + radius * _unit(_mean(points) - medoid)
    held = [now[member.id] for member in fixed]
    middle = _mean(held)
    towards = _unit(_mean(points) - middle)
    if len(points) == 2 and not fixed[0].player:
        # Someone who cannot turn is met from the front, or joined at the nearer side.
        front = heading(world.space.yaw(fixed[0]))
        towards = nearer_side(front, towards) if formation == "side_by_side" else front
    if len(held) == 2:
        towards = nearer_side(_unit(held[1] - held[0]), towards)
    spread = max(abs(point - middle) for point in held)
    return middle + towards * math.sqrt(max(0, radius**2 - spread**2))


def _medoid(points: list[complex]) -> complex:
    return min(reversed(points), key=lambda point: round3(sum([abs(point - other) for other in points])))


def _ring(now: Layout, fixed: list[str], centre: complex, radius: float) -> Layout:
    """Places on a circle for those who can move, in the order in which they stand."""
    bearings = {id: round4(cmath.phase(point - centre)) for id, point in now.items()}
    if not fixed:
        order = sorted(now, key=bearings.__getitem__)
        slots = {id: cmath.rect(1, math.tau * rank / len(order)) for rank, id in enumerate(order)}
        # The rotation that minimises the sum of squared walking distances.
        turn = _unit(sum((now[id] - centre) / slot for id, slot in slots.items()))
        return {id: centre + radius * slot * turn for id, slot in slots.items()}
    starts = sorted(bearings[id] for id in fixed)
    widths = [end - start for start, end in zip(starts, [*starts[1:], starts[0] + math.tau], strict=True)]
    gaps: list[list[str]] = [[] for _ in starts]
    for id in now:
        if id not in fixed:
            roomiest = max(range(len(gaps)), key=lambda gap: round3(widths[gap] / (len(gaps[gap]) + 2)))
            gaps[roomiest].append(id)
    return {
        id: centre + cmath.rect(radius, start + width * (rank + 1) / (len(gap) + 1))
        for start, width, gap in zip(starts, widths, gaps, strict=True)
        for rank, (_, id) in enumerate(sorted(((bearings[id] - start) % math.tau, id) for id in gap))
    }


def _fit(ideal: Layout, now: Layout, pivots: list[complex], taken: list[complex]) -> Layout:
    """The whole layout, turned or shifted clear of everyone; failing that, each member wherever fits."""

    def fits(id: str, point: complex, placed: Layout) -> bool:
        bodies = now.copy()
        del bodies[id]
        return (
            is_clear(point, taken)
            and is_clear(point, placed.values())
            and is_clear(point, bodies.values(), BODY)
        )

    for layout in _variants(ideal, pivots, free=len(ideal) == len(now)):
        placed: Layout = {}
        for id, point in layout.items():
            if not fits(id, point, placed):
                break
            placed[id] = point
        else:
            return placed
    placed = {}
    for id, point in ideal.items():
        found = next((point + nudge for nudge in _NUDGES if fits(id, point + nudge, placed)), None)
        if found is not None:
            placed[id] = found
    return placed


def _variants(ideal: Layout, pivots: list[complex], free: bool) -> Iterator[Layout]:
    yield ideal
    # A big ring that turned would have everybody walk.
    for turn in _TURNS if len(pivots) == 1 and len(ideal) <= 2 else ():
        yield {id: pivots[0] + (point - pivots[0]) * turn for id, point in ideal.items()}
    for nudge in _NUDGES[1:17] if free else ():
        yield {id: point + nudge for id, point in ideal.items()}


def _facings(world: World, layout: Layout, formation: Formation, fixed: list[Agent]) -> Layout:
    middle = _mean(layout.values())
    inward = {id: _unit(middle - point) for id, point in layout.items()}
    if len(layout) > 2 or formation in ("ring", "facing"):
        return inward
    first, second = layout.values()
    leader = fixed[0] if fixed else world.agents[next(iter(layout))]
    front = nearer_side(_unit(second - first), heading(world.space.yaw(leader)))
    return {id: front if formation == "side_by_side" else front + way for id, way in inward.items()}


def _must_turn(world: World, id: str, yaw: float) -> bool:
    return round3(abs(math.remainder(yaw - world.space.yaw(world.agents[id]), math.tau))) > IN_LINE


def nearer_side(line: complex, direction: complex) -> complex:
    """The normal to a line that points most in a direction."""
    return line * (1j if round6((direction / line).imag) >= 0 else -1j)


def _mean(points: Collection[complex]) -> complex:
    return sum(points) / len(points)


def _unit(vector: complex) -> complex:
    return vector / abs(vector) if abs(vector) > 1e-6 else 1

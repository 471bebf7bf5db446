"""Walks for the situations that have them. `Gather` places those who stand still."""

import cmath
import math

from brain.events.attributes import walking_pace
from brain.events.places import contains, place_of
from brain.floor.intents import Go
from brain.staging.formation import (
    BODY,
    ELBOW_ROOM,
    STRIDE,
    WALKING_SPEED,
    can_move,
    ground,
    heading,
    is_clear,
    nearer_side,
    taken_ground,
    yaw_along,
)
from brain.world.rounding import round2, round3
from brain.world.state import Agent, Position
from brain.world.world import World

_LEG = 4.0
_ROAMING = 12.0
"""The brain sees no walls, so a walk stays this near to where it began."""
_PASSING_GAP = 1.1
_BEYOND = 2.0
"""How far a passer-by is sent past the other."""
_BRISK = 1.6
_TURNS = [cmath.rect(1, math.radians(degrees)) for degrees in (0, 35, -35, 70, -70, 110, -110, 180)]

Goals = dict[str, complex]


def next_leg(world: World, members: list[Agent], distance: float, origin: Position) -> list[Go]:
    """A few more steps, abreast, straight on if there is room. Empty if there is none."""
    space = world.space
    points = [ground(space.pos(member)) for member in members]
    middle = sum(points) / len(points)
    leader = next((member for member in members if member.posture == "walking"), members[0])
    half = max(distance, ELBOW_ROOM + 0.01) / 2 if len(members) == 2 else 0.0
    options = []
    for turn in _TURNS:
        ahead = heading(space.yaw(leader)) * turn
        goal = middle + _LEG * ahead
        if abs(goal - ground(origin)) <= _ROAMING:
            # Each keeps to the side that they are on, so their paths never cross.
            side = half * nearer_side(ahead, points[0] - middle)
            options.append(
                {member.id: goal + side * sign for member, sign in zip(members, (1, -1), strict=False)}
            )
    return _first_that_fits(world, members, options)


def walk_past(world: World, members: list[Agent], both: bool) -> list[Go]:
    """Sends one walker past the other person, or two past each other."""
    walker = next((each for each in members if each.posture == "walking" and can_move(each)), members[0])
    other = members[1] if walker is members[0] else members[0]
    here, there = ground(world.space.pos(walker)), ground(world.space.pos(other))
    ahead = (there - here) / abs(there - here) if here != there else 1
    options = []
    for side in (1j * _PASSING_GAP, -1j * _PASSING_GAP):
        goals = {walker.id: there + ahead * (_BEYOND + side)}
        options.append(goals | {other.id: here - ahead * (_BEYOND + side)} if both else goals)
    return _first_that_fits(world, members, options)


def seconds_for(world: World, moves: list[Go]) -> float:
    times = (
        math.dist(world.space.pos(world.agents[go.agent]), go.pos) / (go.speed or WALKING_SPEED)
        for go in moves
    )
    return round3(max(times, default=0.0))


def _first_that_fits(world: World, members: list[Agent], options: list[Goals]) -> list[Go]:
    pos = world.space.pos(members[0])
    points = {member.id: ground(world.space.pos(member)) for member in members}
    spread = max(abs(point - ground(pos)) for point in points.values())
    taken = taken_ground(world, pos, spread + STRIDE + ELBOW_ROOM, members)
    if taken is None:
        return []
    place = place_of(world, members[0])

    def fits(goal: complex) -> bool:
        return (
            min(abs(goal - point) for point in points.values()) <= STRIDE
            and (place is None or contains(place, (goal.real, pos[1], goal.imag)))
            and is_clear(goal, points.values(), BODY)
            and is_clear(goal, taken)
        )

    goals = next((goals for goals in options if all(map(fits, goals.values()))), {})
    ways = {id: goal - points[id] for id, goal in goals.items()}
    # Paced so that both arrive together.
    seconds = sum(map(abs, ways.values())) / max(1, len(ways)) / walking_pace(world, members)
    return [
        Go(
            id,
            (round3(goals[id].real), pos[1], round3(goals[id].imag)),
            round3(yaw_along(way)),
            speed=round2(min(_BRISK, abs(way) / seconds)),
        )
        for id, way in ways.items()
    ]

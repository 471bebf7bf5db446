"""Taking up what the triggers propose. A great crowd's many openings are spread until the next survey."""

import math
from typing import ClassVar

from brain.director.director import Director, background_level
from brain.floor.floors import Opening
from brain.world.rounding import round6
from brain.world.state import Part, Record, Time
from brain.world.world import World

_AT_ONCE = 8


class _Postponed(Record, kw_only=True):
    at: Time
    opening: Opening
    by: str


class _Backlog(Part, kw_only=True):
    key: ClassVar[str] = "openings"
    waiting: list[_Postponed] = []


def take_up(director: Director, openings: list[Opening], by: str, within: float) -> None:
    """Starts the first few now, and the rest in even batches within so many seconds."""
    world = director.world
    batches = math.ceil(len(openings) / _AT_ONCE)
    for index, opening in enumerate(openings):
        if batch := index // _AT_ONCE:
            at = round6(world.now + within * batch / batches)
            world.state.part(_Backlog).waiting.append(_Postponed(at=at, opening=opening, by=by))
        else:
            _start(director, opening, by)


def take_up_postponed(director: Director) -> None:
    world = director.world
    if not world.state.has(_Backlog):
        return
    backlog = world.state.part(_Backlog)
    due = [each for each in backlog.waiting if each.at <= world.now]
    backlog.waiting = [each for each in backlog.waiting if each.at > world.now]
    if not backlog.waiting:
        world.state.drop(_Backlog)
    for each in due:
        if _still_makes_sense(world, each.opening):
            _start(director, each.opening, each.by)


def _still_makes_sense(world: World, opening: Opening) -> bool:
    """Since it was proposed, people may have left the room or the world, or a player may have stepped in."""
    host = world.conversations.get(opening.into or "")
    if world.state.paused_at is not None or (host and host.level == "dialogue"):
        return False
    people = [world.agents.get(id) for id in (*opening.members, *(host.members if host else ()))]
    zones = {agent.zone if agent and not agent.player else None for agent in people}
    return len(zones) == 1 and None not in zones


def _start(director: Director, opening: Opening, by: str) -> None:
    world = director.world
    members = [world.agents[id] for id in opening.members]
    if any(agent.conversation or not agent.available for agent in members):
        return
    if opening.into is None:
        level = opening.level if opening.level == "dialogue" else background_level(len(members))
        director.open(members, level, opening.archetype, by=by)
    elif opening.into in world.conversations:
        director.join(world.conversations[opening.into], members)

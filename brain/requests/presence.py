"""`spawn`, `despawn` and `perception`: who is where."""

import numpy as np

from brain.director import Director
from brain.director.edits import recast
from brain.messages import (
    MAX_AGENTS,
    MAX_COORDINATE,
    Columns,
    Despawn,
    Newcomer,
    Perception,
    RequestError,
    Seen,
    Spawn,
)
from brain.pack import PackError, character_of
from brain.requests.checks import Change, require_known
from brain.staging.body import Body
from brain.world.state import Agent
from brain.world.world import World

_REPORTED = ("posture", "hands", "place", "seat", "zone", "available", "anchored", "holds")
_AS_SPAWNED = Agent(id="")


def spawn(director: Director, request: Spawn) -> Change:
    world = director.world
    if len(world.agents) + len(request.agents) > MAX_AGENTS:
        raise RequestError("limit", f"a world holds at most {MAX_AGENTS:,} agents")
    ids: set[str] = set()
    slots: set[int | None] = set()
    for newcomer in request.agents:
        if newcomer.id in world.agents or newcomer.id in ids:
            raise RequestError(
                "duplicate_id", f"the id {newcomer.id!r} is in use: despawn it, or choose another"
            )
        if newcomer.slot is not None and (newcomer.slot in world.space.slots or newcomer.slot in slots):
            raise RequestError("duplicate_slot", f"slot {newcomer.slot} of {newcomer.id!r} is in use")
        _check_character(world, newcomer)
        ids.add(newcomer.id)
        slots.add(newcomer.slot)

    def change() -> None:
        changes = {}
        for newcomer in request.agents:
            agent = world.state.absent.get(newcomer.id) or Agent(id=newcomer.id)
            if agent.character and newcomer.character and agent.character != newcomer.character:
                changes[agent.character, newcomer.character] = True
            agent.character, agent.player = newcomer.character, bool(newcomer.player)
            agent.slot, agent.overrides = newcomer.slot, dict(newcomer.overrides or {})
            for name in _REPORTED:
                setattr(agent, name, getattr(_AS_SPAWNED, name))
            _update(agent, newcomer)
            world.enter(agent, newcomer.pos, newcomer.yaw or 0.0)
        director.warnings += recast(world, list(changes))

    return change


def despawn(director: Director, request: Despawn) -> Change:
    world = director.world

    def change() -> None:
        for id in request.ids:
            if agent := world.agents.get(id):
                director.call_away(agent, "despawned")
                agent.drop(Body)
                world.exit(agent)
            if request.forget:
                world.state.absent.pop(id, None)
        world.trim_absent()
        director.stager.forget(set(request.ids))

    return change


def perceive(director: Director, request: Perception) -> Change:
    world = director.world
    if request.columns is not None:
        _check_lengths(request.columns)

    def change() -> None:
        if request.columns is not None:
            _copy_columns(director, request.columns)
        # An unknown id is no fault: the game may have despawned it while this was on its way.
        sightings = [
            (world.agents[seen.id], seen) for seen in request.agents or () if seen.id in world.agents
        ]
        for agent, seen in sightings:
            before = agent.zone, agent.place, agent.available
            _update(agent, seen)
            world.roll_changes += before != (agent.zone, agent.place, agent.available)
            if seen.pos is not None:
                world.space.positions[agent.row] = seen.pos
            if seen.yaw is not None:
                world.space.yaws[agent.row] = seen.yaw
        for agent, seen in sightings:
            if not agent.available:
                director.call_away(agent, "called_away")
            elif seen.zone is not None and _has_left_the_room(world, agent):
                director.call_away(agent, "walked_off")
        if date := request.calendar:
            calendar = world.state.calendar
            calendar.day = calendar.day if date.day is None else date.day
            calendar.hour = calendar.hour if date.hour is None else date.hour
        if request.paused is not None:
            director.set_paused(request.paused)

    return change


def _check_character(world: World, newcomer: Newcomer) -> None:
    if newcomer.character is not None:
        require_known("character", newcomer.character, world.pack.characters)
    if newcomer.overrides:
        try:
            character_of(world.pack, newcomer.character, newcomer.overrides)
        except PackError as error:
            raise RequestError("bad_request", f"the overrides of {newcomer.id!r}: {error}") from None


def _update(agent: Agent, seen: Seen) -> None:
    for name in _REPORTED:
        if (value := getattr(seen, name)) is not None:
            setattr(agent, name, value)


def _has_left_the_room(world: World, agent: Agent) -> bool:
    conversation = world.conversation_of(agent)
    return conversation is not None and any(other.zone != agent.zone for other in world.members(conversation))


def _check_lengths(columns: Columns) -> None:
    size = len(columns.slots)
    if size % 4 or len(columns.pos) != 3 * size or (columns.yaw is not None and len(columns.yaw) != size):
        raise RequestError(
            "bad_request",
            "columns: each agent takes 4 bytes of `slots`, 12 of `pos` and 4 of `yaw`, "
            f"but they hold {size}, {len(columns.pos)} and {len(columns.yaw or b'')}",
        )


def _copy_columns(director: Director, columns: Columns) -> None:
    space = director.world.space
    rows = space.rows_of(columns.slots)
    positions = np.frombuffer(columns.pos, "<f4").reshape(-1, 3)
    yaws = space.yaws[:0] if columns.yaw is None else np.frombuffer(columns.yaw, "<f4")
    usable = rows >= 0
    if not (
        np.abs(positions).max(initial=0) <= MAX_COORDINATE and np.abs(yaws).max(initial=0) <= MAX_COORDINATE
    ):
        # One body that physics has flung away must not blind the brain to the rest.
        usable &= (np.abs(positions) <= MAX_COORDINATE).all(axis=1)
        if len(yaws):
            usable &= np.abs(yaws) <= MAX_COORDINATE
        director.warnings.append(
            f"columns: skipped positions that are not numbers within {MAX_COORDINATE:g} m"
        )
    kept = slice(None) if usable.all() else usable
    space.positions[rows[kept]] = positions[kept]
    if len(yaws):
        space.yaws[rows[kept]] = yaws[kept]

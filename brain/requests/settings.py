"""`set`: the game changes variables, social state, places, seats or the level of detail."""

from collections.abc import Mapping
from typing import TypeVar

from msgspec.structs import asdict, replace

from brain.director import Director
from brain.messages import PlaceChange, RequestError, SeatChange, Set, SocialChange
from brain.pack.model.characters import Traits
from brain.pack.model.templates import as_text
from brain.requests.checks import Change, remembered, require_known
from brain.world import social, variables
from brain.world.space import GroundMap
from brain.world.state import Claim, Place, Seat
from brain.world.world import World

T = TypeVar("T")


def configure(director: Director, request: Set) -> Change:
    world = director.world
    state = world.state
    for name, value in (request.variables or {}).items():
        declared = world.pack.variables.get(name)
        if declared and declared.choices and value is not None:
            require_known("choice", as_text(value), declared.choices, f"choice of {name} called")
    social_changes = [_social(world, wanted) for wanted in request.social or ()]
    places = {wanted.id: _place(world, wanted) for wanted in request.places or ()}
    seats = {wanted.id: _seat(wanted) for wanted in request.seats or ()}

    def change() -> None:
        for name, sent in (request.variables or {}).items():
            value, warning = variables.as_declared(world.pack, name, sent)
            _merge(state.variables, {name: value})
            if warning := warning or variables.note_undeclared(world, name):
                director.warnings.append(warning)
        _merge(state.places, places)
        if seats:
            _merge(state.seats, seats)
            world.seat_map = GroundMap(state.seats.items())
        for social_change in social_changes:
            social_change()
        if request.detail is not None:
            given = {key: value for key, value in asdict(request.detail).items() if value is not None}
            state.detail = replace(state.detail, **given)
        if request.locale is not None:
            state.locale = request.locale

    return change


def _merge(table: dict[str, T], changes: Mapping[str, T | None]) -> None:
    for key, value in changes.items():
        if value is None:
            table.pop(key, None)
        else:
            table[key] = value


def _social(world: World, wanted: SocialChange) -> Change:
    agent = remembered(world, wanted.agent)
    other = None if wanted.towards is None else remembered(world, wanted.towards)
    if other is None and (wanted.affinity is not None or wanted.relationship is not None):
        raise RequestError("bad_request", "`affinity` and `relationship` need `towards`")
    for trait in wanted.traits or ():
        require_known("trait", trait, Traits.__struct_fields__)
    for key in (*(wanted.learns or ()), *(wanted.forgets or ())):
        if world.anyone(key.rpartition(".")[0]) is None:
            require_known("lore", key, world.pack.lore)

    def change() -> None:
        if other and wanted.affinity is not None:
            world.deepen(agent, other).affinity = wanted.affinity
        if other and wanted.relationship is not None:
            world.deepen(agent, other).kind = wanted.relationship
        if wanted.traits:
            world.set_traits(agent, wanted.traits)
        if wanted.mood is not None:
            world.set_mood(agent, wanted.mood)
        for key in wanted.learns or ():
            about, _, what = key.rpartition(".")
            social.learn(world, agent, Claim(what=what, about=about, at=world.now))
        for key in wanted.forgets or ():
            social.forget(world, agent, key)

    return change


def _place(world: World, wanted: PlaceChange) -> Place | None:
    if wanted.remove:
        return None
    if wanted.kind is None or wanted.pos is None or wanted.size is None:
        raise RequestError("bad_request", f"the place {wanted.id!r} needs `kind`, `pos` and `size`")
    require_known("place", wanted.kind, world.pack.places, "kind of place")
    zone = wanted.zone or ""
    return Place(
        id=wanted.id, kind=wanted.kind, pos=wanted.pos, size=wanted.size, zone=zone, share=wanted.share
    )


def _seat(wanted: SeatChange) -> Seat | None:
    if wanted.remove:
        return None
    if wanted.pos is None:
        raise RequestError("bad_request", f"the seat {wanted.id!r} needs `pos`")
    return Seat(id=wanted.id, pos=wanted.pos, yaw=wanted.yaw or 0.0, zone=wanted.zone or "")

"""What the paper's formulas need to know about people (section 5.4.2)."""

from collections.abc import Mapping

from brain.events.state import PartnerMemory
from brain.pack.model.events import Factor, RelationshipKind
from brain.pack.model.expressions import Expression
from brain.world.rounding import round2, round3, round6
from brain.world.scope import Scope
from brain.world.state import Agent
from brain.world.world import HIGH_MOOD, LOW_MOOD, World

ARMS_LENGTH = 2.0
"""Metres within which two people can talk without moving."""
_FRIENDS_FROM, _ACQUAINTED_FROM = 0.5, 0.2
_UNREACHABLE_FOR = 60.0
_UNREACHABLE_KEPT = 4
_NO_RELATIONSHIP = RelationshipKind()


def acquaintance(world: World, one: Agent, other: Agent) -> str:
    """The kind of relationship that a writer gave two people, or that their liking amounts to."""
    bond, returned = world.bond(one, other), world.bond(other, one)
    if kind := bond.kind or returned.kind:
        return kind if kind in world.pack.crowd.relationships else "coworkers"
    liking = min(bond.affinity, returned.affinity)
    return (
        "friends" if liking >= _FRIENDS_FROM else "coworkers" if liking >= _ACQUAINTED_FROM else "strangers"
    )


def relationship(world: World, one: Agent, other: Agent) -> RelationshipKind:
    kinds = world.pack.crowd.relationships
    name = acquaintance(world, one, other)
    if name == "strangers":
        roles = world.persona(one).role, world.persona(other).role
        for kind in kinds.values() if roles[0] != roles[1] else ():
            if kind.role and roles.count(kind.role) == 1:
                return kind
    return kinds.get(name, _NO_RELATIONSHIP)


def shared_mood(moods: list[float]) -> float:
    """The paper's E: one gloomy partner spoils it, and else one happy partner lifts it."""
    low, high = min(moods), max(moods)
    return low if low < LOW_MOOD else high if high > HIGH_MOOD else (low + high) / 2


def in_a_hurry(world: World, members: list[Agent]) -> bool:
    """The paper's S: whether anyone has an appointment soon."""
    for member in members:
        for appointment in world.persona(member).character.appointments:
            calendar, crowd = world.state.calendar, world.pack.crowd
            hours = (appointment.at - calendar.hour) % 24
            day = (calendar.day + (appointment.at % 24 < calendar.hour)) % crowd.week
            notice = crowd.soon * (0.5 + world.trait(member, "conscientiousness"))
            if round6(hours - notice) <= 0 and (not appointment.days or day in appointment.days):
                return True
    return False


def mean_trait(world: World, members: list[Agent], name: str) -> float:
    """Of a pair, or of one who is on the phone."""
    return (world.trait(members[0], name) + world.trait(members[-1], name)) / 2


def trait_bias(world: World, members: list[Agent], traits: Mapping[Factor, float]) -> float:
    """How far these people's traits count towards something: 0 for average people, 1 at most for each."""
    return sum(weight * (2 * mean_trait(world, members, name) - 1) for name, weight in traits.items())


def holds_for_all(world: World, members: list[Agent], condition: Expression | None) -> bool:
    if condition is None:
        return True
    if len(members) == 1:
        return Scope(world, members[0]).holds(condition)
    one, other = members
    return Scope(world, one, other).holds(condition) and Scope(world, other, one).holds(condition)


def talking_distance(world: World, pair: list[Agent], kind: RelationshipKind) -> float:
    """The relationship picks one of Hall's zones; culture, status and age pick a distance in it."""
    near, far = world.pack.crowd.distances.get(kind.zone, (1.2, 1.2))
    status = max(world.trait(pair[0], "status"), world.trait(pair[1], "status"))
    room = (
        0.5 * mean_trait(world, pair, "personal_space")
        + 0.35 * status
        + 0.15 * mean_trait(world, pair, "age")
    )
    return round3(near + (far - near) * room)


def walking_pace(world: World, members: list[Agent]) -> float:
    """Talkers stroll, at the pace of the older."""
    return round2(1.1 - 0.4 * max(world.trait(member, "age") for member in members))


def note_unreachable(world: World, agent: Agent, other: Agent) -> None:
    unreachable = agent.part(PartnerMemory).unreachable
    unreachable.pop(other.id, None)
    unreachable[other.id] = world.now + _UNREACHABLE_FOR
    if len(unreachable) > _UNREACHABLE_KEPT:
        del unreachable[next(iter(unreachable))]


def is_unreachable(world: World, agent: Agent, other: Agent) -> bool:
    return agent.peek(PartnerMemory).unreachable.get(other.id, 0) > world.now

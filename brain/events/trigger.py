"""Starting conversations (section 4): enough to keep each place at its share, among the likeliest."""

import math
from itertools import islice
from weakref import WeakKeyDictionary

from brain.events import attributes
from brain.events.choices import Encounter, makes_a_call
from brain.events.crowd_index import CrowdIndex, Region, Roster
from brain.events.places import kind_of, place_of, share_of
from brain.events.situations import IN_PASSING, ON_THE_MOVE
from brain.events.state import PairState, PartnerMemory, TriggerState
from brain.floor.floors import Opening
from brain.staging.formation import can_move
from brain.world.chance import Chance
from brain.world.rounding import round3, round6
from brain.world.state import Agent, Conversation
from brain.world.world import World

_SETTLING = 30.0
"""Seconds over which a shortfall is made up, so that even two people talk for the right share of the time."""
_LONGEST_GAP = 4.0
_STARTS_A_SECOND = 0.02
"""For each person. A crowd fills in seconds, and no one request pays for all of it."""
_TRIES = 3
_CANDIDATES = 4
_SAMPLE = 300
_DIRECTOR_THRESHOLD = 0.03
"""A place this far short of its share has the paper's Director step in."""
_WITH_A_PLAYER = 2.5
_ERRAND_ZONES = 2
"""How far someone goes to find a seller, in social zones."""


class SmartEvents:
    name = "events"

    def __init__(self) -> None:
        self._rosters: WeakKeyDictionary[World, Roster] = WeakKeyDictionary()

    def openings(self, world: World) -> list[Opening]:
        state = world.state.part(TriggerState)
        chance = state.chance = state.chance or Chance.of(world.state.seed, self.name)
        elapsed, state.scanned = min(world.now - state.scanned, _LONGEST_GAP), world.now
        owed, state.owed = state.owed, {}
        roster = self._rosters.get(world)
        if roster is None or roster.taken_at != world.roll_changes:
            roster = self._rosters[world] = Roster(world)
        if not roster.people:
            return []
        crowd_index = CrowdIndex(world, roster)
        scan = _Scan(world, crowd_index, chance)
        for region in crowd_index.regions():
            key, people = region.place.id if region.place else "", len(region.people)
            share = share_of(world, region.place)
            short = share * people - region.talking
            debt = owed.get(key, 0.0) + short * elapsed
            debt = state.owed[key] = round3(max(-2 * _SETTLING, min(2 * _SETTLING, debt)))
            wanted = round3(short + debt / _SETTLING)
            if wanted >= 1 and share > 0:
                most = 2 + _STARTS_A_SECOND * people * max(elapsed, 0.5)
                scan.fill(region, share, wanted, math.ceil(most))
        return scan.openings


def trigger_chance(world: World, nearby: int, intimacy: float | None) -> float:
    """C_T where M is 1: for an agent's request, or with no intimacy for the Director's."""
    weights = world.pack.crowd.weights
    terms = weights.approach + weights.quiet / max(nearby, 1)
    return round6(terms / 2 if intimacy is None else (terms + weights.relationship * intimacy) / 3)


def can_approach(world: World, one: Agent, other: Agent) -> bool:
    """The paper's M: whether two people in one zone can get together."""
    distance = world.space.distance(one, other)
    if distance <= attributes.ARMS_LENGTH:
        return True
    if attributes.is_unreachable(world, one, other) or attributes.is_unreachable(world, other, one):
        return False
    return can_move(one) or can_move(other) or distance <= world.pack.crowd.social_zone


class _Scan:
    def __init__(self, world: World, crowd_index: CrowdIndex, chance: Chance) -> None:
        self.world = world
        self.crowd_index = crowd_index
        self.chance = chance
        self.crowd = world.pack.crowd
        self.openings: list[Opening] = []
        self._rest = 0.0
        self._reserved: set[str] = set()
        self._joined: set[str] = set()
        # Someone whom a player has just walked up to should not be whisked away.
        for player in world.players.values():
            near = world.space.near(world.space.pos(player), _WITH_A_PLAYER, player.zone, most=4)
            self._reserved.update(agent.id for agent in near)

    def fill(self, region: Region, share: float, wanted: float, most: int) -> None:
        crowd_index = self.crowd_index
        # Where nearly everyone should be talking, nobody can rest for long.
        self._rest = self.crowd.rest * min(1.0, 2 * (1 - share))
        is_talking = crowd_index.talking[region.people]
        talkers, idle = region.people[is_talking].tolist(), region.people[~is_talking].tolist()
        pressed = wanted > max(2.0, _DIRECTOR_THRESHOLD * len(region.people))
        joins = min(self._room_in_groups(talkers), math.ceil(wanted / 2), most)
        for _ in range(joins * _TRIES * 2):
            if joins and self._join_in(self.chance.choice(talkers)):
                joins, wanted = joins - 1, wanted - 1
        for _ in range(min(math.ceil(wanted), most) * _TRIES if idle else 0):
            if wanted < 1 or most == 0:
                break
            if opening := self._start(self.chance.choice(idle), pressed):
                self._add(opening)
                wanted, most = wanted - len(opening.members), most - 1

    def _add(self, opening: Opening) -> None:
        self.openings.append(opening)
        self._reserved.update(opening.members)

    def _is_free(self, agent: Agent) -> bool:
        if agent.conversation is not None or agent.id in self._reserved:
            return False
        return not agent.conversations_had or self.world.now >= agent.free_since + self._rest

    def _is_keen(self, agent: Agent, trait: str) -> bool:
        return self.chance.test(0.25 + self.world.trait(agent, trait))

    def _neighbours(self, index: int, radius: float) -> list[Agent]:
        return self.crowd_index.neighbours(index, radius, self.chance.random())

    # New pairs

    def _start(self, index: int, pressed: bool) -> Opening | None:
        agent = self.crowd_index.people[index]
        if not (self._is_free(agent) and self._is_keen(agent, "extraversion")):
            return None
        if makes_a_call(self.world, agent, self.chance):
            return self._opening([agent])
        if errand := self._on_an_errand(index):
            return errand
        around = self._neighbours(index, self.crowd.social_zone)
        nearby = len({other.conversation for other in around if other.conversation})
        candidates = self._candidates(agent, around)
        opening = self._by_the_agent(agent, candidates, nearby)
        if (
            opening is None
            and pressed
            and trigger_chance(self.world, nearby, None) > self.crowd.weights.threshold
        ):
            return self._by_the_director(index, candidates)
        return opening

    def _on_an_errand(self, index: int) -> Opening | None:
        """Goes up to a seller, or whoever else a talk needs, as often as the place lists that talk."""
        world, agent = self.world, self.crowd_index.people[index]
        listed = kind_of(world, place_of(world, agent)).archetypes
        if not any(listed.values()):
            return None
        name = self.chance.weighted(list(listed), list(listed.values()))
        role = world.pack.archetypes[name].responder.role
        if not role or agent.posture == "sitting" or not can_move(agent):
            return None
        for other in self._neighbours(index, min(_ERRAND_ZONES * self.crowd.social_zone, self.crowd.reach)):
            # Somebody at work takes no rest between customers.
            is_free = other.conversation is None and other.id not in self._reserved
            if is_free and world.persona(other).role == role and can_approach(world, agent, other):
                encounter = Encounter(world, [agent, other], self.chance)
                if encounter.allows(name) and other.id != agent.peek(PartnerMemory).last_partner:
                    return Opening([agent.id, other.id], "pair", name)
        return None

    def _candidates(self, agent: Agent, around: list[Agent]) -> list[Agent]:
        able = (other for other in around if self._is_free(other) and can_approach(self.world, agent, other))
        return list(islice(able, _CANDIDATES))

    def _by_the_agent(self, agent: Agent, candidates: list[Agent], nearby: int) -> Opening | None:
        """A talk with the closest acquaintance nearby, but not the same one twice running."""
        last = agent.peek(PartnerMemory).last_partner
        known = [
            (attributes.relationship(self.world, agent, other).intimacy, other)
            for other in candidates
            if other.id != last and self.world.affinity(agent, other) >= 0
        ]
        if not known:
            return None
        intimacy, other = max(known, key=lambda each: each[0])
        if trigger_chance(self.world, nearby, intimacy) <= self.crowd.weights.threshold:
            return None
        return self._opening([agent, other]) if intimacy or self._is_keen(agent, "openness") else None

    def _by_the_director(self, index: int, candidates: list[Agent]) -> Opening | None:
        """A talk with anyone at all. The search radius doubles until someone is found."""
        agent, radius = self.crowd_index.people[index], self.crowd.social_zone
        while not candidates and radius < self.crowd.reach:
            radius = min(2 * radius, self.crowd.reach)
            candidates = self._candidates(agent, self._neighbours(index, radius))
        return next(filter(None, (self._opening([agent, other]) for other in candidates)), None)

    def _opening(self, members: list[Agent]) -> Opening | None:
        archetype = Encounter(self.world, members, self.chance).choose_archetype()
        return None if archetype is None else Opening([member.id for member in members], "pair", archetype)

    # Passers-by who join in

    def _room_in_groups(self, talkers: list[int]) -> int:
        people, conversations = self.crowd_index.people, self.world.conversations
        every = 1 + len(talkers) // _SAMPLE
        sample = talkers[self.chance.integer(0, every - 1) :: every]
        grouped = every * sum(
            conversations[people[index].conversation or ""].level == "group" for index in sample
        )
        # One passer-by can make a group of three.
        return max(0, round((self.crowd.in_groups * len(talkers) - grouped) / 3))

    def _join_in(self, index: int) -> bool:
        world, host = self.world, self.crowd_index.people[index]
        conversation = world.conversation_of(host)
        if conversation is None or not self._is_open(conversation):
            return False
        for agent in self._candidates(host, self._neighbours(index, 2 * self.crowd.social_zone)):
            comes = can_move(agent) or world.space.distance(agent, host) <= attributes.ARMS_LENGTH
            if comes and not attributes.in_a_hurry(world, [agent]) and self._is_keen(agent, "extraversion"):
                self._add(Opening([agent.id], "group", into=conversation.id))
                self._joined.add(conversation.id)
                return True
        return False

    def _is_open(self, conversation: Conversation) -> bool:
        if conversation.directed or conversation.id in self._joined:
            return False
        if not 2 <= len(conversation.members) < self.crowd.largest_group:
            return False
        if conversation.level != "pair":
            return conversation.level == "group"
        archetype = self.world.pack.archetypes.get(conversation.archetype or "")
        talk = conversation.part(PairState)
        at_rest = talk.phase == "talking" and talk.situation not in ON_THE_MOVE + IN_PASSING
        return archetype is not None and archetype.joinable and at_rest

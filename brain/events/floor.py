"""A pair's floor: it takes in what happens, and lets the archetype's tree decide what follows."""

from weakref import WeakKeyDictionary

from brain.events import attributes, meeting, outcomes
from brain.events.choices import Encounter
from brain.events.places import place_of
from brain.events.situations import IN_PASSING
from brain.events.state import PairState
from brain.events.tick_context import TURN_GAP, TickContext
from brain.events.trees import ArchetypeTree
from brain.floor import happenings
from brain.floor.floors import End, Step
from brain.floor.happenings import DUE, Happening
from brain.floor.intents import BreakOff, Look, Reasons
from brain.floor.voices import Chatter
from brain.pack.model.events import Archetype, Situation
from brain.world.state import Agent, Conversation
from brain.world.world import World

_STARE = 2.5
_STARTLE = 0.2


class PairFloor:
    name = "events"

    def __init__(self, chatter: Chatter) -> None:
        self._chatter = chatter
        self._trees: WeakKeyDictionary[World, dict[str, tuple[Archetype, ArchetypeTree]]] = (
            WeakKeyDictionary()
        )

    def step(self, world: World, conversation: Conversation, happening: Happening) -> Step:
        if happening is not DUE and isinstance(happening, (happenings.Adopted, happenings.Joined)):
            return self._adopt(world, conversation)
        name = conversation.archetype or ""
        archetype = world.pack.archetypes.get(name)
        if archetype is None:
            return Step(wish=End(), dropped=[f"the archetype {name!r} is no longer in the pack"])
        context = self._context(world, conversation, archetype)
        if happening is DUE:
            self._tree(world, name, archetype).tick(context)
        else:
            _handle(context, happening)
        return _step_of(context)

    def situation(self, conversation: Conversation) -> Situation | None:
        """How a pair stands, sits or walks. None at any other level."""
        return conversation.part(PairState).situation if conversation.level == "pair" else None

    def reasons(self, world: World, agent: Agent) -> Reasons:
        conversation = world.conversation_of(agent)
        if conversation is None or conversation.level != "pair":
            return {}
        talk, members = conversation.part(PairState), world.members(conversation)
        place = place_of(world, agent)
        lines = [
            f"{conversation.archetype}, {talk.situation}",
            f"{talk.phase}, turn {talk.turns_taken} of {talk.turns}",
            f"place: {place.kind if place else world.pack.crowd.place}",
            f"mood: {attributes.shared_mood([world.mood(member) for member in members]):.2f}",
        ]
        if len(members) == 2:
            lines.append(
                f"relationship: {attributes.acquaintance(world, *members)}, at {talk.distance:.1f} m"
            )
        if attributes.in_a_hurry(world, members):
            lines.append("an appointment is near")
        return {"Background talk": lines}

    def _adopt(self, world: World, conversation: Conversation) -> Step:
        encounter = Encounter(world, world.members(conversation), conversation.chance)
        under_way = conversation.started < world.now
        name = conversation.archetype
        if name not in world.pack.archetypes:
            name = world.pack.crowd.lingering if under_way or conversation.directed else None
            if name is None or not (conversation.directed or encounter.allows(name)):
                name = encounter.choose_archetype()
        if name is None:
            return Step(wish=End())
        conversation.archetype = name
        conversation.drop(PairState)
        context = self._context(world, conversation, world.pack.archetypes[name])
        context.talk.greets = not under_way
        meeting.begin(context, encounter)
        return _step_of(context)

    def _context(self, world: World, conversation: Conversation, archetype: Archetype) -> TickContext:
        talk = conversation.part(PairState)
        members = [*map(world.agents.__getitem__, talk.sides)]
        return TickContext(world, conversation, talk, archetype, self._chatter, members, world.state.now)

    def _tree(self, world: World, name: str, archetype: Archetype) -> ArchetypeTree:
        trees = self._trees.get(world) or self._trees.setdefault(world, {})
        if name not in trees or trees[name][0] is not archetype:
            trees[name] = archetype, ArchetypeTree(name, archetype)
        return trees[name][1]


def _step_of(context: TickContext) -> Step:
    return Step(context.intents, context.wake, End() if context.over else None)


def _handle(context: TickContext, happening: Happening) -> None:
    talk = context.talk
    match happening:
        case happenings.Blocked(agent):
            _blocked(context, agent)
        case happenings.Told(speaker, until=until):
            context.intents += [BreakOff(id) for id in talk.sides if id != speaker]
            _wait_until(context, until)
        case happenings.Retimed(until=until):
            _wait_until(context, until)
        case happenings.Noticed():
            _look_round(context, happening)
        case happenings.Settled(effect, ok) if talk.phase == "asking_game" and not effect.line:
            outcomes.settle(context, ok)
        case happenings.Thawed(seconds):
            talk.until += seconds
            talk.leg_ends = None if talk.leg_ends is None else talk.leg_ends + seconds
    if context.wake is not None and talk.leg_ends is not None:
        context.wake_by(talk.leg_ends)


def _wait_until(context: TickContext, until: float) -> None:
    if context.talk.phase != "meeting":
        context.talk.skimming = False
        context.hold(max(0.0, until - context.now) + TURN_GAP)


def _blocked(context: TickContext, blocked: str) -> None:
    """The game found no path: the paper's M is 0, unless they are already close."""
    world, talk, members = context.world, context.talk, context.members
    together = world.space.distance(members[0], members[-1]) <= max(attributes.ARMS_LENGTH, talk.distance)
    if talk.leg_ends is not None:
        meeting.stand_still(context)
    elif talk.phase == "meeting" and together:
        context.hold(0)
    elif not together and talk.situation not in IN_PASSING:
        me, you = members if blocked == talk.sides[0] else members[::-1]
        attributes.note_unreachable(world, me, you)
        outcomes.part(context)


def _look_round(context: TickContext, noticed: happenings.Noticed) -> None:
    """A crash stops the talk for a moment. A dialogue nearby only earns a glance."""
    world, chance = context.world, context.conversation.chance
    if context.talk.phase != "talking":
        return
    heeding = [
        member.id
        for member in context.members
        if chance.test(noticed.strength * (0.5 + world.trait(member, "responsiveness")))
    ]
    context.intents += [Look(id, noticed.agent or noticed.pos, delay=_STARTLE) for id in heeding]
    if heeding and noticed.agent is None:
        context.intents += [BreakOff(id, delay=_STARTLE) for id in context.talk.sides]
        _wait_until(context, world.now + _STARE)

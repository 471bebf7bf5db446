"""How an archetype ends: its outcome, what that changes, and perhaps a transition to another."""

from py_trees.common import Status

from brain.events import meeting
from brain.events.choices import Encounter
from brain.events.state import PartnerMemory
from brain.events.tick_context import TURN_GAP, TickContext
from brain.events.turns import spoken_seconds
from brain.floor.intents import Sign
from brain.floor.speech import ask_game
from brain.pack.model.events import ArchetypeOutcome
from brain.pack.model.lines import Lines
from brain.world import social
from brain.world.scope import Scope
from brain.world.state import Agent, SocialAct

MOST_TRANSITIONS = 4
"""A limit, so that archetypes which lead to each other still end."""
_BEAT = 1.6
_GAME_ANSWERS_WITHIN = 3.0
_JUST_PARTING = ArchetypeOutcome()


def _outcome(context: TickContext) -> ArchetypeOutcome:
    return context.archetype.outcomes.get(context.talk.outcome, _JUST_PARTING)


def draw_outcome(context: TickContext) -> bool:
    talk = context.talk
    if talk.phase == "talking":
        encounter = Encounter(context.world, context.members, context.conversation.chance)
        talk.outcome = encounter.choose_outcome(
            context.archetype, talk.situation, talk.transitions < MOST_TRANSITIONS
        )
        talk.phase = "concluding"
        if effect := _outcome(context).effect:
            responder = context.members[-1]
            scope = Scope(context.world, responder, context.partner_of(responder))
            context.intents.append(ask_game(scope, effect))
            talk.phase = "asking_game"
            context.hold(_GAME_ANSWERS_WITHIN)
    return True


def await_game(context: TickContext) -> Status:
    """Waits for the effect's result. No answer counts as success."""
    if context.talk.phase == "asking_game" and context.is_waiting:
        context.wake_by(context.talk.until)
        return Status.RUNNING
    context.talk.phase = "concluding"
    return Status.SUCCESS


def settle(context: TickContext, done: bool) -> None:
    effect = _outcome(context).effect
    context.talk.phase = "concluding"
    if not done:
        context.talk.outcome = ""
    lines = (effect.done if done else effect.refused) if effect else ()
    context.hold(_say(context, context.members[-1], lines))


def play_outcome(context: TickContext) -> Status:
    talk, outcome = context.talk, _outcome(context)
    if context.conversation.detail == "far" and "gesture" not in context.world.state.detail.far:
        return Status.SUCCESS
    if context.is_waiting:
        context.wake_by(talk.until)
        return Status.RUNNING
    beat = talk.beats_played
    talk.beats_played += 1
    seconds = 0.0
    if beat < len(outcome.gestures) and len(talk.sides) == 2:
        first, second = outcome.gestures[beat]
        context.intents += [Sign(talk.sides[0], first), Sign(talk.sides[1], second, delay=0.2)]
        seconds = _BEAT + 0.2
    if beat == 0:
        seconds = max(seconds, _say(context, context.members[0], outcome.barks))
    if seconds:
        context.hold(seconds)
    return Status.RUNNING if seconds else Status.SUCCESS


def apply_outcome(context: TickContext) -> bool:
    world, outcome, members = context.world, _outcome(context), context.members
    for me, you in zip(members, reversed(members), strict=True):
        if outcome.mood:
            world.shift_mood(me, outcome.mood)
        if you is not me and outcome.act:
            social.apply(world, SocialAct(speaker=me.id, to=(you.id,), name=outcome.act))
        if you is not me and outcome.affinity:
            world.shift_affinity(me, you, outcome.affinity)
    return True


def transition(context: TickContext) -> Status:
    name = _outcome(context).then
    if name is None:
        return Status.FAILURE
    encounter = Encounter(context.world, context.members, context.conversation.chance)
    if not encounter.allows(name, context.talk.situation):
        return Status.FAILURE
    context.conversation.archetype, context.archetype = name, context.world.pack.archetypes[name]
    context.talk.transitions += 1
    meeting.begin(context, encounter, stay=True)
    return Status.RUNNING


def part(context: TickContext) -> bool:
    for me in context.members:
        if you := context.partner_of(me):
            me.part(PartnerMemory).last_partner = you.id
    context.over = True
    return True


def _say(context: TickContext, speaker: Agent, lines: Lines) -> float:
    words = context.remark(speaker, context.partner_of(speaker), lines) if lines else []
    context.intents += words
    return spoken_seconds(words) + TURN_GAP if words else 0.0

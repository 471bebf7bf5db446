"""A pair's turns of speech: who speaks, for how long, and with what words and feeling."""

import math

from py_trees.common import Status

from brain.events import attributes
from brain.events.situations import IN_PASSING, ON_THE_MOVE
from brain.events.tick_context import TURN_GAP, TickContext
from brain.floor.intents import Feel, Intent, Listen, Murmur, Pose, Sign, Speak
from brain.pack.model.body import Emotion
from brain.pack.model.events import Display, Side
from brain.staging.body import ARM_POSTURES
from brain.world.rounding import round2
from brain.world.state import Agent
from brain.world.world import emotion_of

_COARSE_STEP = 20.0
_REACTS = 0.35
_SHOWS_EMOTION = 0.3
_LATER_BARK_CHANCE = 0.35
"""The chance that an exchange after the first has words. The first always has."""
_PLAIN = Display()


def is_talking(context: TickContext) -> bool:
    return context.talk.phase == "talking"


def has_time(context: TickContext) -> bool:
    """An appointment cuts talk short, though not in mid-turn."""
    return (
        context.is_waiting
        or context.conversation.directed
        or not attributes.in_a_hurry(context.world, context.members)
    )


def skip_unseen_turns(context: TickContext) -> Status | bool:
    """Where nobody can see them, many turns go by in one step."""
    talk = context.talk
    if (
        context.conversation.detail != "far"
        or "murmur" in context.world.state.detail.far
        or context.is_waiting
    ):
        return True
    sides = context.archetype.opener, context.archetype.responder
    turn = sum(sum(side.turn or talk.turn_seconds) for side in sides) / 4 + TURN_GAP
    # The last turn is kept back, so there is something to see for whoever comes near meanwhile.
    turns = min(math.ceil(_COARSE_STEP / turn), talk.turns - talk.turns_taken - 1)
    if turns <= 0:
        return True
    talk.turns_taken += turns
    talk.skimming = True
    context.hold(turns * turn)
    return Status.RUNNING


def take_turn(context: TickContext) -> Status:
    talk = context.talk
    if context.is_waiting and not (talk.skimming and context.conversation.detail != "far"):
        context.wake_by(talk.until)
        return Status.RUNNING
    if talk.turns_taken >= talk.turns:
        return Status.FAILURE
    if not talk.shown and context.conversation.detail != "far":
        _show_feelings(context)
    responds = talk.turns_taken % 2
    side = context.archetype.responder if responds else context.archetype.opener
    seconds = round2(context.conversation.chance.uniform(*(side.turn or talk.turn_seconds)))
    members = context.members
    if len(members) == 2:
        seconds = _speak(context, members[responds], members[1 - responds], side, seconds)
    elif not responds:
        seconds = _speak(context, members[0], None, side, seconds)
    elif context.conversation.chance.test(_REACTS):
        # The person on the other end of the phone is speaking.
        context.intents.append(Sign(members[0].id, "nod", delay=0.8))
    talk.turns_taken += 1
    talk.skimming = False
    context.hold(seconds + TURN_GAP)
    return Status.RUNNING


def spoken_seconds(intents: list[Intent]) -> float:
    return max((intent.wording.duration for intent in intents if isinstance(intent, Speak)), default=0.0)


def _speak(context: TickContext, speaker: Agent, listener: Agent | None, side: Side, seconds: float) -> float:
    """Returns how long it takes."""
    chance, archetype = context.conversation.chance, context.archetype
    if words := _words(context, speaker, listener, side):
        context.intents += words
        seconds = spoken_seconds(words)
    else:
        gestures = side.gestures
        if not gestures and chance.test(_SHOWS_EMOTION):
            gestures = context.world.pack.crowd.emotions.get(_emotion(context, speaker), _PLAIN).gestures
        if gestures:
            context.intents.append(Sign(speaker.id, chance.choice(gestures)))
        context.intents.append(Murmur(speaker.id, seconds, listener.id if listener else None, side.manner))
    if listener:
        reactions = (
            archetype.opener if listener.id == context.talk.sides[0] else archetype.responder
        ).reactions
        reaction = chance.choice(reactions) if reactions and chance.test(_REACTS) else None
        context.intents.append(Listen(listener.id, speaker.id, reaction, delay=min(1.0, seconds / 2)))
    return seconds


def _words(context: TickContext, speaker: Agent, listener: Agent | None, side: Side) -> list[Intent]:
    talk = context.talk
    if context.conversation.detail != "heard":
        return []
    opens = speaker.id == talk.sides[0]
    barks = (
        talk.barked
        if not opens
        else talk.turns_taken == 0 or context.conversation.chance.test(_LATER_BARK_CHANCE)
    )
    words = context.remark(speaker, listener, side.barks if barks else ())
    lines = [intent.wording.line for intent in words if isinstance(intent, Speak)]
    talk.barked = opens and any(bark.id in lines for bark in side.barks)
    return words


def _emotion(context: TickContext, agent: Agent) -> Emotion:
    return context.archetype.emotion or emotion_of(context.world.mood(agent))


def _show_feelings(context: TickContext) -> None:
    talk = context.talk
    talk.shown = True
    for member in context.members:
        emotion = _emotion(context, member)
        postures = context.world.pack.crowd.emotions.get(emotion, _PLAIN).postures
        if member.hands != "free":
            postures = tuple(each for each in postures if each not in ARM_POSTURES)
        if len(talk.sides) == 1:
            postures = ("phone",)
        elif not postures or talk.situation in ON_THE_MOVE or talk.situation in IN_PASSING:
            postures = ("neutral",)
        context.intents += [
            Feel(member.id, emotion),
            Pose(member.id, context.conversation.chance.choice(postures)),
        ]

"""Says the lines under a `then`, each when the one before it ends, in any conversation or in none."""

from brain.director.director import Director
from brain.floor.happenings import Told
from brain.floor.intents import Speak
from brain.floor.speech import break_off, perform, perform_unsaid
from brain.pack.model.act_names import INFORM, SAY
from brain.pack.model.lines import WrittenLine
from brain.staging.body import Body
from brain.wording.lines import sayable
from brain.world.scope import Scope
from brain.world.sequences import LineSequence, Sequences, running
from brain.world.state import Agent, SocialAct
from brain.world.world import World

_GAP = 0.3
"""Seconds between two lines."""


def go_on(director: Director) -> None:
    world = director.world
    if not world.state.has(Sequences):
        return
    for each in list(running(world)):
        if each.broken or _has_parted(world, each):
            _wind_up(director, each)
        elif _is_due(director, each):
            _say_next(director, each)
        _hold_floor(director, each)
    world.state.part(Sequences).running = [each for each in running(world) if each.lines]
    if not running(world):
        world.state.drop(Sequences)


def break_into(director: Director, player: Agent, addressees: list[Agent]) -> None:
    """A player ends an exchange by speaking to anyone in it, unless it is another player's answer."""
    world, ids = director.world, {agent.id for agent in addressees}
    for each in running(world):
        is_anothers = player.id not in each.to and any(map(world.is_player, each.to))
        if player.id in each.to or (not is_anothers and not ids.isdisjoint((*each.cast, *each.to))):
            last = world.agents.get(each.cast[-1])
            if last and last.conversation is None and world.now < last.peek(Body).speech_ends:
                director.stager.stage(None, [break_off(world, last)], "director")
            _wind_up(director, each)


def _has_parted(world: World, sequence: LineSequence) -> bool:
    owner = world.agents.get(sequence.owner)
    if owner is None or not owner.available or any(id not in world.agents for id in sequence.to):
        return True
    players = [world.agents[id] for id in sequence.to if world.is_player(id)]
    return bool(sequence.conversation) and any(it.conversation != owner.conversation for it in players)


def _is_due(director: Director, sequence: LineSequence) -> bool:
    world = director.world
    conversation = world.conversation_of(world.agents[sequence.owner])
    if world.state.paused_at is not None and (conversation is None or director.is_frozen(conversation)):
        return False
    last = world.agents.get(sequence.cast[-1])
    return last is None or world.now >= last.peek(Body).speech_ends + _GAP


def _hold_floor(director: Director, sequence: LineSequence) -> None:
    """Keeps the owner's conversation from going on by itself between two lines."""
    world = director.world
    owner, last = world.agents.get(sequence.owner), world.agents.get(sequence.cast[-1])
    conversation = world.conversation_of(owner) if owner and sequence.lines else None
    if conversation and last and not director.is_frozen(conversation):
        until = round(max(world.now, last.peek(Body).speech_ends) + 2 * _GAP, 3)
        if conversation.due < until - _GAP:
            director.wake(conversation, until)


def _say_next(director: Director, sequence: LineSequence) -> None:
    """A line whose condition fails is passed over."""
    world, owner = director.world, director.world.agents[sequence.owner]
    while sequence.lines:
        if (line := world.line(owner, sequence.lines.pop(0))) is None:
            continue
        if (speaker := _speaker_of(world, line, owner)) is None:
            _wind_up(director, sequence)
            return
        to = tuple(id for id in sequence.to if id != speaker.id)
        to = to or (() if speaker is owner else (owner.id,))
        if sayable((line,), Scope(world, speaker, world.agents[to[0]] if to else None, sequence.values)):
            act = SocialAct(speaker=speaker.id, to=to, name=INFORM if sequence.topic else SAY)
            intents = perform(world, act, line, sequence.values, within=sequence)
            speak = intents[0]
            assert isinstance(speak, Speak)
            director.stager.stage(None, intents, "director")
            told = Told(speaker.id, line, speaker.part(Body).speech_ends, speak.wording.text)
            for id in dict.fromkeys((owner.conversation, speaker.conversation)):
                if id in world.conversations:
                    director.tell(world.conversations[id], told)
            return


def _speaker_of(world: World, line: WrittenLine, owner: Agent) -> Agent | None:
    """Not somebody who is busy with another player."""
    if line.by in (None, owner.character):
        return owner
    for other in world.audience(owner):
        theirs = world.conversation_of(other)
        is_busy = theirs and theirs.reach and theirs.id != owner.conversation
        if other.character == line.by and not other.player and not is_busy:
            return other
    return None


def _wind_up(director: Director, sequence: LineSequence) -> None:
    """Either none of an exchange's consequences follow, or all that can."""
    world, ids, sequence.lines = director.world, sequence.lines, []
    owner = world.anyone(sequence.owner)
    if owner is None or not sequence.binding:
        return
    you = world.anyone(sequence.to[0]) if sequence.to else None
    for line in filter(None, (world.line(owner, id) for id in ids)):
        if speaker := _speaker_of(world, line, owner) if owner.id in world.agents else owner:
            scope = Scope(world, speaker, owner if you is speaker else you, sequence.values)
            director.stager.stage(None, perform_unsaid(scope, (line,)), "director")

"""Describes how things stand around a speaker, as plain data for `understand`. It changes nothing."""

from collections.abc import Sequence

from msgspec.structs import replace

from brain.floor.dialogue_state import Confirmed, DialogueState, Exchange
from brain.floor.talk import Talk
from brain.floor.voices import Voice
from brain.pack.model.act_names import ASK_WHY, INSIST, NO, OFFER, YES
from brain.pack.model.topics import SHOWN, answer_in, is_reaction, is_statement
from brain.understanding.context import Context, Listener
from brain.world.scope import Scope
from brain.world.secrets import is_in_reach, known_fact, live_follow_ups
from brain.world.state import Agent
from brain.world.world import World


def context_for(
    world: World, speaker: Agent, near: Sequence[Agent], likely: Sequence[Agent], voices: Sequence[Voice]
) -> Context:
    def describe(id: str) -> Listener:
        agent = world.agents[id]
        return _listener(_talk_between(world, speaker, agent, voices), speaker, agent)

    listeners = {agent.id: _stranger(world, agent) for agent in near}
    return Context(
        listeners, tuple(agent.id for agent in likely), locale=world.state.locale, describe=describe
    )


def _talk_between(world: World, speaker: Agent, listener: Agent, voices: Sequence[Voice]) -> Talk:
    conversation = world.conversation_of(listener)
    if conversation and conversation.id == speaker.conversation:
        return Talk(world, conversation, voices)
    return Talk.imagined(world, [speaker, listener], voices)


def _stranger(world: World, agent: Agent) -> Listener:
    return Listener(world.name(agent), agent.character if agent.character in world.pack.characters else "")


def _listener(talk: Talk, speaker: Agent, me: Agent) -> Listener:
    world, dialogue = talk.world, talk.dialogue
    owed = [each for each in talk.owed_by(speaker) if not each.voiced]
    question = next((each.act.name for each in owed if world.pack.act(each.act.name).asks), "")
    last = dialogue.last_exchange(speaker.id, me.id) or Exchange(asker=speaker.id)
    expected = {act: 1.0 for each in owed for act in each.answers}
    if dialogue.partners.get(me.id) == speaker.id and dialogue.last_words.get(me.id, "").endswith("?"):
        expected |= {YES: 1.0, NO: 1.0} if last.told else {}
    if last.refused:
        expected |= {INSIST: 1.0, ASK_WHY: 1.0}
    for voice in talk.voices:
        for act, strength in voice.expectations(talk.view(me), speaker).items():
            expected[act] = max(strength, expected.get(act, 0.0))
    facts = world.facts(me)
    conditions = {key: fact.when for key, fact in facts.items() if fact.when}
    scope, distinct = Scope(world, me, speaker), {when.source: when for when in conditions.values()}
    holds = {source: scope.holds(when) for source, when in distinct.items()}
    asked, fact = dialogue.clarifications.get(speaker.id), world.fact(me, last.topic)
    own = world.conversation_of(speaker)
    taken = own.peek(DialogueState).taken if own else None
    if is_statement(last.topic):  # No question was asked, so only a thing that was shown can be "it".
        thing = last.topic.removeprefix(SHOWN) if is_reaction(last.topic) else ""
        last, fact = (
            replace(last, asked=f"the {thing}") if thing in world.pack.things else Exchange(asker=speaker.id),
            None,
        )
    ask = world.pack.asking
    nested = {key: is_in_reach(world, me, speaker, key) for key in facts if "." in key}
    live = [] if question else live_follow_ups(world, me, speaker)
    shows = {it: known_fact(world, me, speaker, SHOWN + it) for it in world.persona(me).character.shown}
    return replace(
        _stranger(world, me),
        knows=facts.keys() - world.persona(me).facts.keys(),
        out_of_reach=[ask(key) for key, is_live in nested.items() if not is_live]
        + [SHOWN + thing for thing, fact in shows.items() if not fact],
        answers={answer_in(key): ask(key) for key in live if answer_in(key)},
        shows=[thing for thing, fact in shows.items() if fact],
        said=dialogue.last_words.get(me.id, ""),
        locked=[key for key, when in conditions.items() if not holds[when.source]],
        confirmed=_confirmed(world, speaker, me),
        options=tuple(asked.options) if asked and asked.asker == me.id else (),
        expected=expected,
        question=question,
        offered=any(each.act.name == OFFER for each in owed),
        asked=last.asked or next(iter(fact.asked if fact else ()), ""),
        told=last.told,
        topic=last.topic,
        withheld=last.withheld if world.pack.has_act(last.withheld) else "",
        put_to_another=taken.acts[-1]
        if taken and taken.speaker == speaker.id and me.id not in taken.to
        else "",
    )


def _confirmed(world: World, speaker: Agent, me: Agent) -> dict[str, str]:
    """What was confirmed to one agent holds for all who play the same character."""
    askers = ((world.anyone(id), known) for id, known in speaker.peek(Confirmed).acts.items())
    alike = (known for asker, known in askers if asker and asker.character == me.character)
    return {wording: act for known in alike for wording, act in known.items()}

"""The voice of facts: answers to questions, from a character's own facts and its lore."""

from collections.abc import Mapping
from dataclasses import replace

from brain.floor.dialogue_state import Obligation
from brain.floor.voices import Proposal, Viewpoint, Voice
from brain.pack.model.act_names import ACKNOWLEDGE, DEFLECT, DONT_KNOW, INFORM, SHOW
from brain.pack.model.topics import SHOWN, answer_in, is_showing, is_statement
from brain.voices.responses import Responder
from brain.wording.lines import sayable, word
from brain.wording.stock import has_consequences
from brain.world.scope import Scope
from brain.world.secrets import as_told, can_show, is_willing, known_fact, live_follow_ups
from brain.world.state import Agent

_FOLLOWING_UP = 0.6


class FactsVoice(Voice):
    name = "facts"

    def expectations(self, view: Viewpoint, speaker: Agent) -> Mapping[str, float]:
        world = view.world
        return {world.pack.asking(key): _FOLLOWING_UP for key in live_follow_ups(world, view.me, speaker)}

    def respond(self, view: Viewpoint, obligation: Obligation) -> list[Proposal]:
        if not view.world.pack.act(obligation.act.name).asks:
            return []
        responder = Responder(self.name, view, obligation)
        if view.me.id in obligation.debtors:
            return responder.sayable(_answers(responder))
        return _answer_for(responder, view.world.agents[obligation.debtors[0]])


def _answers(responder: Responder) -> list[Proposal]:
    world, me, you, question = responder.world, responder.me, responder.you, responder.act
    topic = question.topic
    fact = known_fact(world, me, you, topic)
    own_name = [question.name] if topic == "name" and world.name(me) else []
    answer = responder.saying(
        INFORM, *own_name, topic=as_told(world, me, you, topic), lines=fact.say if fact else ()
    )
    if not answer.lines:
        if is_statement(topic):
            return [responder.saying(ACKNOWLEDGE, _plain_reaction(you, topic))]
        if fact and topic in world.bond(me, you).told:
            return [responder.saying(INFORM, "told_already")]
        return [responder.saying(DONT_KNOW, question.name, "unknown")]
    if is_willing(world, me, question):
        return [answer]
    refusal = responder.saying(DEFLECT, DEFLECT, lines=fact.deflect if fact else ())
    return [replace(answer, indiscreet=True), refusal]


def _plain_reaction(you: Agent, topic: str) -> str:
    if is_showing(topic):
        return SHOW if can_show(you, topic.removeprefix(SHOWN)) else f"{SHOW}.not_held"
    return answer_in(topic) or INFORM


def _answer_for(responder: Responder, friend: Agent) -> list[Proposal]:
    """The answer to a question that was put to a friend, unless that would give away a secret."""
    world, you, topic = responder.world, responder.you, responder.act.topic
    if is_statement(topic) or not (
        world.are_close(responder.me, friend) and is_willing(world, friend, responder.act)
    ):
        return []
    fact, theirs = known_fact(world, friend, you, topic), Scope(world, friend, you)
    plain = [line for line in sayable(fact.say if fact else (), theirs) if not has_consequences(line)]
    if not (plain or topic == "name"):
        return []
    responder.values = {"friend": world.name(friend), "words": word(plain[0], theirs).text if plain else None}
    answer = responder.saying(INFORM, f"for_friend.{topic}", "for_friend")
    return [answer] if answer.lines else []

"""Walking a cast through a script, for fitting (Si et al., section 3.2).

At every slot the lookahead runs as it would in play, and is then overruled by the script. What it
weighed on the way is what the weights must be made to agree with.
"""

import sys
from collections.abc import Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from brain.dialogue.context import context_for
from brain.dialogue.hearing import evidence_in
from brain.dialogue.reasons import describe_action
from brain.dialogue.speaking import Speakers
from brain.floor.happenings import Heard
from brain.floor.intents import Speak
from brain.floor.talk import Talk
from brain.norms import obligations
from brain.norms.goals import Weights, role, weights_of
from brain.norms.lookahead import Prediction, Rollout, best, look_ahead
from brain.norms.lookahead_input import Deliberation, act_of
from brain.pack.model.act_names import EACH_OWES
from brain.pack.model.pack import Pack
from brain.understanding.reading import Recogniser
from brain.understanding.understand import understand
from brain.voices.facts import FactsVoice
from brain.voices.manners import MannersVoice
from brain.world import social
from brain.world.state import Agent, SocialAct, WorldState
from brain.world.world import World

PLAYER = "player"
"""The role that is played by a person, and so has no weights to fit."""


class UnplayableError(ValueError):
    """No weights would let the character do this here."""


@dataclass(frozen=True, slots=True)
class Decision:
    """One slot: what a character weighed, and which of it the script wants."""

    character: str
    predictions: Sequence[Prediction]
    scripted: Prediction
    wanted: str
    preferred: str
    """What it would have done if left alone."""

    @property
    def agrees(self) -> bool:
        return best(self.predictions)[0] is self.scripted


class Rehearsal:
    """A new world that holds one dialogue, among characters who take their slots in the order given."""

    def __init__(self, pack: Pack, cast: Sequence[str]) -> None:
        self.world = World(pack, WorldState())
        for seat, key in enumerate(cast):
            agent = Agent(id=key, character=None if key == PLAYER else key, player=key == PLAYER)
            self.world.enter(agent, (seat * 0.1, 0.0, 0.0), 0.0)
        self.talk = Talk.imagined(
            self.world, list(self.world.agents.values()), (FactsVoice(), MannersVoice())
        )
        self.world.conversations[self.talk.conversation.id] = self.talk.conversation
        for agent in self.talk.members:
            agent.conversation = self.talk.conversation.id
        self.speakers = Speakers(self.talk)

    def weights(self, character: str) -> Weights:
        me = self.world.agents[character]
        return weights_of(self.world, me, self.talk.others(me)[0])

    def goal_behind(self, act: SocialAct) -> str:
        """The goal that must be named, if only with a weight of 0, for an act to be considered at all."""
        if act.name in EACH_OWES:
            return f"acts {act.name}"
        who = role(self.world.agents[act.to[0]])
        if self.world.pack.act(act.name).asks:
            return f"learn {who}.{act.topic}"
        return f"tell {who}.{act.topic}" if act.topic else f"acts {who}.{act.name}"

    def responses(self, character: str) -> list[SocialAct]:
        """What a character could say now to meet its first obligation."""
        owed = Rollout(Deliberation(self.talk, self.world.agents[character]).lookahead_input()).owed()
        return [act_of(action) for action in owed.replies] if owed else []

    def follow(self, act: SocialAct) -> list[Decision]:
        """Has everyone whose slot comes first wait, and then the speaker make the act."""
        talk, decisions = self.talk, []
        talk.passed.clear()
        for me in talk.ring():
            deliberation = Deliberation(talk, me)
            deliberation.planner.breadth = sys.maxsize  # The script may ask what is least wanted so far.
            predictions = look_ahead(deliberation.lookahead_input())
            actions = [each.action for each in predictions if each.action]
            action = next((action for action in actions if _is_same(act_of(action), act)), None)
            if me.id == act.speaker and action is None:
                raise UnplayableError(act.name)
            scripted = next(each for each in predictions if each.action is action)
            wanted, preferred = (describe_action(talk, m) for m in (action, best(predictions)[0].action))
            decisions.append(Decision(me.id, predictions, scripted, wanted, preferred))
            if action:
                self.speakers.make(action)
                return decisions
            talk.passed.append(me.id)
        self._hear(act)
        return decisions

    def understand(self, text: str, to: tuple[str, ...], recogniser: Recogniser) -> SocialAct:
        """The last act in a line of the player's."""
        world, listeners = self.world, [self.world.agents[id] for id in to]
        context = context_for(world, world.agents[PLAYER], listeners, listeners, ())
        reading = understand(text, replace(context, named=True), world.pack, recogniser)
        return evidence_in(self.talk, Heard(PLAYER, to, reading))[-1].act

    def improvises(self, act: SocialAct) -> bool:
        """Lets the characters go on by themselves, and tells whether this is what came next."""
        self.speakers.intents.clear()
        self.speakers.take_turn()
        said = [intent.act for intent in self.speakers.intents if isinstance(intent, Speak)]
        if act.speaker == PLAYER:
            self._hear(act)
            return not said
        return any(_is_same(each, act) for each in said)

    def _hear(self, act: SocialAct) -> None:
        social.apply(self.world, act)
        obligations.enter_heard(self.talk, [act])


def _is_same(one: SocialAct, other: SocialAct) -> bool:
    same_act = (one.speaker, one.name, one.topic) == (other.speaker, other.name, other.topic)
    return same_act and {*one.to} == {*other.to}

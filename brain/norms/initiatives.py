"""What a member could begin: greetings, questions, things to tell, and ways to be liked."""

from collections.abc import Iterator
from functools import partial
from itertools import islice

from brain.floor.dialogue_state import MOST_ASKINGS, try_key
from brain.floor.talk import Talk
from brain.norms.beliefs import Impression, feature_gains
from brain.norms.goals import AFFINITY, CURIOSITY, RETICENCE, Weights, role
from brain.norms.lookahead import STEP, Action, Gains, ImaginedObligation
from brain.pack.model.act_names import (
    ACKNOWLEDGE,
    APOLOGISE,
    ASK_HOW_ARE_YOU,
    BYE,
    EACH_OWES,
    GREET,
    INFORM,
    INTRODUCE,
    SMALL_TALK,
)
from brain.wording.lines import sayable
from brain.wording.stock import can_perform
from brain.world import features, social
from brain.world.scope import Scope
from brain.world.secrets import as_told
from brain.world.state import Agent, SocialAct

SPEAKING_UP: Gains = ((RETICENCE, -STEP),)
"""The cost of speaking where one could have kept quiet."""
_PLEASANTRIES = (ASK_HOW_ARE_YOU, SMALL_TALK)
_OF_ANY_PLAYER = ("name", "origin", "job", "hobbies", "age")
BREADTH = 36
"""How many questions are worth a rollout. They are shared among those who could be asked."""
_FEWEST_EACH = 12


class Planner:
    """Turns one member's possible acts into actions. It leaves out those that no goal could favour."""

    def __init__(self, talk: Talk, me: Agent, weights: Weights) -> None:
        self.talk, self.world, self.me, self.weights = talk, talk.world, me, weights
        self.habits = talk.world.persona(me).character.habits
        self.impressions = {other.id: Impression(talk.world, me, other) for other in talk.others(me)}
        self.sociable = bool(weights[AFFINITY]) or self.habits.ties == "chance"
        self.breadth = max(_FEWEST_EACH, BREADTH // max(1, len(self.impressions)))
        """For each other member."""

    def initiatives(self) -> list[Action]:
        actions = []
        if not self.talk.dialogue.opened and self.impressions:
            actions.append(self.action(GREET, self.talk.newcomers(self.me), goal="acts greet"))
        elif self.weights["acts bye"] and self.impressions:
            actions.append(self.action(BYE, self.talk.newcomers(self.me), goal="acts bye"))
        for impression in (self.impressions[other.id] for other in self.talk.outsiders(self.me)):
            actions += self._questions(impression)
            actions += self._tellings(impression)
            actions += self._other_acts(impression)
        return actions

    def action(self, name: str, to: tuple[str, ...], topic: str = "", goal: str = "") -> Action:
        """An act as an action. A `goal` is met by a question's answer, or by any other act itself."""
        meaning = self.world.pack.act(name)
        asks = bool(meaning.asks)
        act = SocialAct(speaker=self.me.id, to=to, name=name, topic=topic, rude=asks and self.habits.blunt)
        met: Gains = ((goal, STEP),) if goal else ()
        action = self.appraise(act)
        action.gains += SPEAKING_UP if asks else SPEAKING_UP + met
        action.may_open = name == GREET
        # Everyone in the ring hears a fact told, and it does not matter whom lore is learnt from.
        shared = topic and (not asks or topic in self.world.pack.lore)
        action.once = (asks, topic) if shared else (name, to)
        if meaning.answered_by or (meaning.reaction and name != INTRODUCE):
            action.opens = [self.expected(self.impressions[id], act, met if asks else ()) for id in to]
        return action

    def appraise(self, act: SocialAct, answering: str = "") -> Action:
        """What any act of mine does at once, to affinity and to the writer's features."""
        gains: Gains = ()
        warms = 0.0
        seats: tuple[int, ...] = ()
        for id in act.to:
            if (addressee := self.impressions.get(id)) is None:
                continue
            seats += (self.talk.seats[id],)
            if warms := social.affinity_change(self.world, act, addressee.other):
                liked = features.middle(addressee.affinity)
                gains += ((AFFINITY, max(-1 - liked, min(warms, 1 - liked))),)
        if self.world.pack.features:
            gains += feature_gains(self.world, self.me, act.name, (act.topic, answering), "speaker")
        return Action(act.name, seats, act.topic, gains, warms=warms, source=act)

    def expected(self, debtor: Impression, act: SocialAct, gains: Gains = ()) -> ImaginedObligation:
        """What I expect of somebody who owes a response to an act."""
        meaning = self.world.pack.act(act.name)
        answer = meaning.answered_by[0] if meaning.answered_by else meaning.reaction or ACKNOWLEDGE
        fact = debtor.fact(act.topic) if meaning.asks else None
        needs = max(meaning.needs_affinity, fact.needs_affinity if fact else -1.0)
        if self.world.pack.features and act.speaker == self.me.id:
            gains += feature_gains(self.world, self.me, answer, (act.topic, act.name), "addressee")
        seat = self.talk.seats[debtor.other.id]
        return ImaginedObligation(seat, (), debtor.answers, gains, debtor.margin(needs), answer)

    def _tries(self, other: Agent, act: str, topic: str = "") -> int:
        return self.talk.dialogue.tries.get(try_key(self.me.id, other, act, topic), 0)

    def _questions(self, impression: Impression) -> Iterator[Action]:
        other = impression.other
        for topic in self._topics(impression):
            yield self.action(
                self.world.pack.asking(topic), (other.id,), topic, f"learn {role(other)}.{topic}"
            )

    def _topics(self, impression: Impression) -> list[str]:
        """What I could ask of somebody, or if that is too much, what I most want to know."""
        other, curiosity = impression.other, self.weights[CURIOSITY]
        named = self.weights.named("learn", role(other))
        facts = self.world.facts(other) if named or curiosity else {}
        rest = [*(_OF_ANY_PLAYER if other.player else ("name",)), *facts, *impression.model.knows]
        topics = dict.fromkeys([*named, *rest] if curiosity else named)
        can_ask = partial(self._can_ask, impression)
        if len(topics) <= self.breadth:
            return [*filter(can_ask, topics)]
        goal = f"learn {role(other)}."
        wanted = dict.fromkeys(topics, curiosity) | {topic: self.weights[goal + topic] for topic in named}
        ranked = [
            it for it in sorted(topics, key=wanted.__getitem__, reverse=True) if it not in impression.known
        ]
        # Secrets compete apart, so that they crowd out no sure answer. So does what moves a feature.
        liked = impression.affinity[0]
        secrets = {key for key, fact in facts.items() if fact.needs_affinity > liked}
        moving = {change.about for each in self.world.pack.features.values() for change in each.changes}
        chosen = {
            *islice((it for it in ranked if it not in secrets and can_ask(it)), self.breadth),
            *islice((it for it in ranked if it in secrets and can_ask(it)), self.breadth // 4),
            *filter(can_ask, moving & topics.keys()),
        }
        return [topic for topic in topics if topic in chosen]

    def _can_ask(self, impression: Impression, topic: str) -> bool:
        question = self.world.pack.asking(topic)
        return (
            impression.could_tell(topic)
            and topic not in impression.known
            and (self.me.player or self._tries(impression.other, question, topic) < MOST_ASKINGS)
            and can_perform(self.world, self.me, question)
        )

    def _tellings(self, impression: Impression) -> Iterator[Action]:
        other, world, me = impression.other, self.world, self.me
        topics = self.weights.named("tell", role(other))
        if self.sociable:
            topics.append("name")
        scope = Scope(world, me, other)
        for topic in dict.fromkeys(topics):
            told = as_told(world, me, other, topic)
            fact = world.fact(me, told)
            if impression.has_heard(told) or self._tries(other, INTRODUCE, told):
                continue
            if fact is None and topic != "name":
                continue
            if fact and not (
                world.affinity(me, other) >= fact.needs_affinity
                and scope.holds(fact.when)
                and sayable(fact.say, scope)
            ):
                continue
            name = INTRODUCE if world.claim_of(me, topic).about else INFORM
            yield self.action(name, (other.id,), told, f"tell {role(other)}.{topic}")

    def _other_acts(self, impression: Impression) -> Iterator[Action]:
        other = impression.other
        acts = [*(_PLEASANTRIES if self.sociable else ()), *self.weights.named("acts", role(other))]
        if self.sociable and impression.affinity[1] < 0:
            acts.append(APOLOGISE)
        for act in dict.fromkeys(acts):
            if act not in EACH_OWES and not self._tries(other, act) and can_perform(self.world, self.me, act):
                topic = self.world.pack.act(act).asks
                if not (topic and self._tries(other, act, topic)):
                    yield self.action(act, (other.id,), topic, f"acts {role(other)}.{act}")

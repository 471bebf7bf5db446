"""What a character can tell someone now, whether that is the truth, and whether it is willing to."""

from typing import ClassVar

from brain.pack.model.characters import Fact
from brain.pack.model.topics import COVER, SHOWN, answer_in, covered_by, is_showing, parent_of
from brain.world.renames import Renames
from brain.world.scope import Scope
from brain.world.state import Agent, Part, SocialAct
from brain.world.world import World


class Topics(Part, kw_only=True):
    """The fact that each character in a conversation last told, which keeps its follow-ups live."""

    key: ClassVar[str] = "topics"
    of: dict[str, dict[str, str]] = {}
    """By teller, then by listener."""

    def rename(self, renames: Renames) -> None:
        for id, told in self.of.items():
            told.update({listener: renames.topic(topic, id) for listener, topic in told.items()})


def topic_between(world: World, me: Agent, asker: Agent) -> str:
    conversation = world.conversation_of(me)
    return conversation.peek(Topics).of.get(me.id, {}).get(asker.id, "") if conversation else ""


def is_in_reach(world: World, me: Agent, asker: Agent, topic: str) -> bool:
    """False for a follow-up to something else, and for a lie, which is only reached through its fact."""
    if "." not in topic:
        return True
    facts = world.table_of(me, topic)
    if not (parent := parent_of(topic, facts)):
        return not covered_by(topic, facts)
    current = topic_between(world, me, asker)
    # One follow-up leaves the others open, but a question is answered only once.
    while current and current != parent and not answer_in(topic):
        current = parent_of(covered_by(current, facts) or current, facts)
    return current == parent


def can_show(agent: Agent, thing: str) -> bool:
    return agent.holds is None or thing in agent.holds


def as_told(world: World, me: Agent, asker: Agent | None, topic: str) -> str:
    """The topic, or its lie: while that is kept up, or if the lie is all that this character has heard."""
    fact = world.fact(me, topic)
    if fact is None or fact.cover is None:
        return topic
    knows_better = topic in world.persona(me).facts or world.knows(me, topic.partition(".")[0])
    is_given_up = fact.cover.until is not None and Scope(world, me, asker).holds(fact.cover.until)
    return topic if knows_better and is_given_up else topic + COVER


def known_fact(world: World, me: Agent, asker: Agent, topic: str) -> Fact | None:
    """What would be said of a topic now, which may be a lie."""
    fact = world.fact(me, topic)
    if not (fact and Scope(world, me, asker).holds(fact.when) and is_in_reach(world, me, asker, topic)):
        return None
    if is_showing(topic) and not can_show(asker, topic.removeprefix(SHOWN)):
        return None
    return world.fact(me, as_told(world, me, asker, topic)) if fact.cover else fact


def live_follow_ups(world: World, me: Agent, asker: Agent) -> list[str]:
    """Those of the topic itself first, then those of what it followed up."""
    topic, found = topic_between(world, me, asker), list[str]()
    facts = world.table_of(me, topic)
    while topic in facts:
        found += [f"{topic}.{key}" for key in facts[topic].follow_ups]
        topic = parent_of(covered_by(topic, facts) or topic, facts)
    return [key for key in found if known_fact(world, me, asker, key)]


def needed_affinity(world: World, me: Agent, act: SocialAct) -> float:
    """A lie is told to anyone."""
    fact = world.fact(me, as_told(world, me, world.anyone(act.speaker), act.topic))
    return max(world.pack.act(act.name).needs_affinity, fact.needs_affinity if fact else -1.0)


def is_willing(world: World, me: Agent, act: SocialAct) -> bool:
    return world.affinity(me, world.agents[act.speaker]) >= needed_affinity(world, me, act)

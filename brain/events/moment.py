"""One step of one pair: what a tree's nodes look at, and what they leave behind."""

from dataclasses import dataclass, field

from brain.events.records import Talk
from brain.floor.intents import Intent
from brain.floor.voices import Chatter, Viewpoint
from brain.pack.schema.events import Archetype
from brain.pack.schema.lines import Lines
from brain.world.rounding import round3
from brain.world.state import Agent, Conversation
from brain.world.world import World

BREATH = 0.3
"""Between one turn and the next."""


@dataclass(slots=True)
class Moment:
    world: World
    conversation: Conversation
    talk: Talk
    archetype: Archetype
    chatter: Chatter
    intents: list[Intent] = field(default_factory=list)
    wake: float | None = None
    over: bool = False

    @property
    def members(self) -> list[Agent]:
        """The opener first."""
        agents = self.world.agents
        return [agents[id] for id in self.talk.sides]

    @property
    def is_waiting(self) -> bool:
        return self.world.now < self.talk.until

    def wake_by(self, time: float) -> None:
        self.wake = time if self.wake is None else min(self.wake, time)

    def hold(self, seconds: float) -> None:
        """Nothing more is said or decided for this long."""
        self.talk.until = round3(self.world.now + seconds)
        self.wake_by(self.talk.until)

    def remark(self, speaker: Agent, listener: Agent | None, barks: Lines) -> list[Intent]:
        """Words, if a player is near enough to hear them and there are any to say."""
        if self.conversation.detail != "heard":
            return []
        return self.chatter.remark(Viewpoint(self.world, self.conversation, speaker), listener, barks)

"""The inputs and outputs of one tick of one pair's behaviour tree."""

from msgspec import Struct

from brain.events.state import PairState
from brain.floor.intents import Intent
from brain.floor.voices import Chatter, Viewpoint
from brain.pack.model.events import Archetype
from brain.pack.model.lines import Lines
from brain.world.rounding import round3
from brain.world.state import Agent, Conversation
from brain.world.world import World

TURN_GAP = 0.3
"""Seconds between one turn and the next."""


class TickContext(Struct, gc=False):
    world: World
    conversation: Conversation
    talk: PairState
    archetype: Archetype
    chatter: Chatter
    members: list[Agent]
    """The opener first."""
    now: float
    intents: list[Intent] = []
    wake: float | None = None
    over: bool = False

    @property
    def is_waiting(self) -> bool:
        return self.now < self.talk.until

    def partner_of(self, member: Agent) -> Agent | None:
        """None on the phone."""
        return next((other for other in self.members if other is not member), None)

    def wake_by(self, time: float) -> None:
        if self.wake is None or time < self.wake:
            self.wake = time

    def hold(self, seconds: float) -> None:
        """Nothing more is said or decided for this long."""
        self.talk.until = round3(self.now + seconds)
        self.wake_by(self.talk.until)

    def remark(self, speaker: Agent, listener: Agent | None, barks: Lines) -> list[Intent]:
        """Words, if a player is near enough to hear them and there are any to say."""
        if self.conversation.detail != "heard":
            return []
        return self.chatter.remark(Viewpoint(self.world, self.conversation, speaker), listener, barks)

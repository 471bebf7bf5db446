"""The commands of one reply, and the time, author and conversation of those being added."""

from typing import Any

from brain.world.rounding import round3
from brain.world.state import Agent, Conversation
from brain.world.world import World

Command = dict[str, Any]

FURTHEST = 0.999
"""Seconds. No command starts further ahead."""


class Outbox:
    def __init__(self, world: World) -> None:
        self.world = world
        self.commands: list[Command] = []
        self.conversation: Conversation | None = None
        self.at = 0.0
        self.by = "director"

    def begin(self, conversation: Conversation | None, by: str, delay: float = 0.0) -> None:
        self.conversation, self.by = conversation, by
        self.at = self.ahead(delay)

    def ahead(self, delay: float) -> float:
        now = self.world.state.now
        return now + round3(min(delay, FURTHEST)) if delay > 0 else now

    def sends(self, do: str) -> bool:
        """Whether the conversation is near enough for this kind of command."""
        conversation = self.conversation
        return conversation is None or conversation.detail != "far" or do in self.world.state.detail.far

    def send(self, do: str, **fields: Any) -> bool:
        """A field `at` puts the command off."""
        if not self.sends(do):
            return False
        self.commands.append({"do": do, "at": self.at, "by": self.by, **fields})
        return True

    def new_id(self, prefix: str, agent: Agent) -> str:
        """The id names its agent, so that a `result` finds its way back with no table to keep."""
        return f"{self.world.new_id(prefix)}@{agent.id}"

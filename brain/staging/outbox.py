"""The commands of one reply, and the time, author and conversation of those being added."""

from collections.abc import Container
from typing import Any

from brain.world.rounding import round3
from brain.world.state import Agent, Conversation
from brain.world.world import World

Command = dict[str, Any]

FURTHEST = 0.999
"""Seconds. No command starts further ahead."""
_EVERY_KIND = frozenset(
    ("say", "murmur", "stop", "cancel", "gaze", "gesture", "posture", "emotion", "move", "conversation")
)


class Outbox:
    def __init__(self, world: World) -> None:
        self._world = world
        self.commands: list[Command] = []
        self.begin(None, "director")

    def begin(self, conversation: Conversation | None, by: str) -> None:
        self.conversation, self.by = conversation, by
        self.now = self.at = self._world.now
        is_far = conversation is not None and conversation.detail == "far"
        self.kinds: Container[str] = self._world.state.detail.far if is_far else _EVERY_KIND
        """The commands that the conversation is near enough for."""

    def ahead(self, delay: float) -> float:
        return self.now + (FURTHEST if delay > FURTHEST else round3(delay)) if delay > 0 else self.now

    def send(self, command: Command) -> None:
        if command["do"] in self.kinds:
            command["by"] = self.by
            self.commands.append(command)

    def new_id(self, prefix: str, agent: Agent) -> str:
        """The id names its agent, so that a `result` finds its way back with no table to keep."""
        return f"{self._world.new_id(prefix)}@{agent.id}"

"""The lines under a `then` that are still to be said."""

from typing import ClassVar

from brain.world.renames import Renames
from brain.world.state import Part, Record, Scalar
from brain.world.world import World


class LineSequence(Record, kw_only=True):
    owner: str
    """Who said the first line, and says those that have no `by`."""
    to: tuple[str, ...]
    lines: list[str]
    """By id, the next first."""
    cast: list[str]
    """Those who have spoken in it, the latest last."""
    topic: str = ""
    values: dict[str, Scalar] = {}
    conversation: str | None = None
    binding: bool = False
    """A line of it has done something lasting, so the rest do theirs even if they go unsaid."""
    broken: bool = False


class Sequences(Part, kw_only=True):
    key: ClassVar[str] = "sequences"
    running: list[LineSequence] = []

    def rename(self, renames: Renames) -> None:
        for each in self.running:
            each.lines = [renames.line(id, each.owner) for id in each.lines]
            each.topic = renames.topic(each.topic, each.owner)


def running(world: World) -> list[LineSequence]:
    return world.state.peek(Sequences).running


def abandon(world: World, agent: str) -> None:
    """Nothing more comes of what this agent began."""
    for each in running(world):
        if each.owner == agent:
            each.lines = []

"""The one place that names every controller."""

from collections.abc import Collection
from typing import Any

from brain.events import PairFloor, SmartEvents
from brain.floor.floors import Floor, Step, Trigger
from brain.gossip import GossipVoice, Overheard
from brain.norms import Approaches, DialogueFloor
from brain.groups import GroupFloor
from brain.pack import Pack
from brain.protocols import ProtocolVoice
from brain.world.state import Level


class _Unwired:
    name = "director"

    def step(self, *_: Any) -> Step:
        return Step()


DIALOGUE = DialogueFloor([ProtocolVoice(), GossipVoice()])
FLOORS: dict[Level, Floor] = {
    "pair": PairFloor(Overheard()),
    "group": GroupFloor(Overheard()),
    "dialogue": DIALOGUE,
}
TRIGGERS: list[Trigger] = [Approaches(), SmartEvents()]


def archetypes_at(pack: Pack, level: Level) -> Collection[str]:
    """The kinds of talk that a game may ask for at a level."""
    return {"pair": pack.archetypes, "group": getattr(pack, "styles", ())}.get(level, ())

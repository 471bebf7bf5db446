"""What the controller saves. Protocols, states and lines go by name, so a save outlives an edit."""

from typing import ClassVar

from msgspec import field

from brain.world.chance import Chance
from brain.world.state import Part, Record, Scalar


class Process(Record, kw_only=True):
    """One running protocol."""

    belief: dict[str, float]
    """By state, likeliest first. It is empty once the protocol is over."""
    moved: int = 0
    """The session's `clock` when it last changed state."""
    misses: int = 0
    """Turns that have led nowhere since then."""
    reminders: int = 0
    """How often it has picked its thread up since then."""

    def note_move(self, clock: int) -> None:
        self.moved, self.misses, self.reminders = clock, 0, 0

    @property
    def leader(self) -> str:
        return next(iter(self.belief), "")


class Cue(Record, kw_only=True):
    """A line that a process has decided on, and that waits for the floor."""

    path: str
    protocol: str
    key: str
    values: dict[str, Scalar] = {}
    """The markers, parameters and heard arguments as they then stood."""
    answers: list[str] = []
    turn: int = 0


class Session(Record, kw_only=True):
    """One character's protocols with one other person."""

    chance: Chance = field(default_factory=lambda: Chance(0))
    """Its own stream, so that a new variant of some stock line does not send the story another way."""
    processes: dict[str, Process] = {}
    """By path, such as `shop/haggle`."""
    markers: dict[str, Scalar] = {}
    cues: list[Cue] = []
    effects: dict[str, Cue] = {}
    """By id, those that the game has yet to answer."""
    distracted: bool = False
    """Something has come between the character's last question and its answer."""
    turn: int = 0
    clock: int = 0
    rivals: list[str] = []
    """How the processes proposed to take the last act, winner first. Only for explanations."""


class Sessions(Part, kw_only=True):
    key: ClassVar[str] = "protocols"
    of: dict[str, dict[str, Session]] = {}
    """By the character's id, then by the other's."""

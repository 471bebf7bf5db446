"""What a floor wants people to do. Staging alone turns these into commands."""

from collections.abc import Mapping, Sequence
from typing import Literal

from msgspec import Struct

from brain.pack.model.body import Emotion, Gesture, Posture
from brain.wording.lines import Wording
from brain.world.state import PendingEffect, Position, SocialAct

Reasons = dict[str, list[str]]
"""Why something was chosen: lines of text under headings, ready to print."""
Manner = Literal["plain", "ask", "answer", "lively", "bargain", "angry", "feedback"]
Formation = Literal["ring", "facing", "angled", "side_by_side"]


class Intent(Struct, kw_only=True, gc=False):
    delay: float = 0.0
    """Seconds from now, 1 at most."""
    by: str = ""
    """The controller that chose it, where that is not the floor's own."""


class Speak(Intent):
    """Made by `perform`, which has already applied the act. It starts at once."""

    act: SocialAct
    wording: Wording
    gesture: Gesture | None = None
    why: Reasons | None = None
    options: Sequence[Mapping[str, object]] = ()


class Murmur(Intent):
    agent: str
    duration: float
    to: str | None = None
    manner: Manner = "plain"
    bare: bool = False
    """The floor sees to the speaker's gaze and gestures itself."""


class BreakOff(Intent):
    """Stop speaking, and drop any murmur that has not started."""

    agent: str


class Look(Intent):
    agent: str
    target: str | Position | None


class Listen(Intent):
    """Attend to a speaker, and perhaps show what one thinks."""

    agent: str
    speaker: str
    reaction: Literal["agree", "disagree", "doubt"] | None = None


class Sign(Intent):
    """A gesture for its own sake. It is dropped if the body part is busy."""

    agent: str
    gesture: Gesture


class Pose(Intent):
    agent: str
    posture: Posture


class Feel(Intent):
    agent: str
    emotion: Emotion


class Gather(Intent):
    """Arrange the members. Players, the anchored and the seated stay where they are."""

    formation: Formation
    distance: float = 1.2
    """Between neighbours, in metres."""


class Go(Intent):
    agent: str
    pos: Position
    yaw: float
    seat: str = ""
    speed: float | None = None


class Ask(Intent):
    """Ask the game to act. Made by `ask_game`."""

    effect: PendingEffect

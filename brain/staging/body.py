"""What each body was last told to do, so that no command repeats or fights another."""

from typing import Any, ClassVar, get_args

from brain.pack.schema.body import Gesture, HeadGesture, TrunkGesture, TwoHandGesture
from brain.world.state import Agent, Part, Position

HEAD_GESTURES = frozenset(get_args(HeadGesture))
TRUNK_GESTURES = frozenset(get_args(TrunkGesture))
TWO_HAND_GESTURES = frozenset(get_args(TwoHandGesture))


class Body(Part, kw_only=True):
    key: ClassVar[str] = "body"
    gaze: str | Position | None = None
    posture: str = "neutral"
    seated: bool = False
    emotion: str = "neutral"
    speech: dict[str, Any] | None = None
    """The last `say` or `murmur` command."""
    speech_ends: float = 0.0
    busy_until: dict[str, float] = {}


def limbs_for(gesture: Gesture, agent: Agent, body: Body) -> tuple[str, ...]:
    """The body parts that a gesture would take, or none if the hands that it needs are full."""
    if gesture in HEAD_GESTURES:
        return ("head",)
    if gesture in TRUNK_GESTURES:
        return ("trunk", "head")
    left = agent.hands in ("free", "right")
    right = agent.hands in ("free", "left") and body.posture != "phone"
    if gesture in TWO_HAND_GESTURES:
        return ("left", "right") if left and right else ()
    return ("right",) if right else ("left",) if left else ()

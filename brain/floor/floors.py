"""Who acts when: the interface between the director and a controller."""

from typing import Protocol

from msgspec import Struct

from brain.floor.happenings import Happening
from brain.floor.intents import Intent
from brain.world.state import Conversation, Level
from brain.world.world import World


class End(Struct):
    """The conversation is over."""


class Release(Struct):
    """These members are done. The director finds the right level for the rest, or ends it."""

    members: list[str]


class Split(Struct):
    """These members start a side conversation: a pair, or a group of the same style."""

    members: list[str]


class Merge(Struct):
    """Everyone joins another conversation."""

    into: str


Wish = End | Release | Split | Merge


class Step(Struct, gc=False):
    intents: list[Intent] = []
    wake: float | None = None
    """When to be stepped next. None keeps the time asked for before."""
    wish: Wish | None = None
    dropped: list[str] = []
    """After `Edited`: what no longer applied."""


class Floor(Protocol):
    """Keeps no state of its own: that lives in the conversation's parts.

    A floor may change `conversation.archetype`, and the director announces it. It never changes the
    members or the level: it wishes.
    """

    name: str

    def step(self, world: World, conversation: Conversation, happening: Happening) -> Step: ...


class Opening(Struct):
    """A conversation that should start, or free agents who should join one."""

    members: list[str]
    level: Level = "pair"
    archetype: str | None = None
    into: str | None = None


class Trigger(Protocol):
    """Looks for reasons to talk, a few times a second. The director checks who is still free."""

    name: str

    def openings(self, world: World) -> list[Opening]: ...

"""How things stand when a line is typed: all that `understand` knows of the world."""

from collections.abc import Callable, Collection, Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace

from brain.pack.model.act_names import SHOW
from brain.pack.model.topics import SHOWN
from brain.understanding.reading import Argument


class Option(Struct, frozen=True):
    """Something that a character has asked whether the speaker meant."""

    act: str
    text: str = ""
    args: dict[str, Argument] = {}


class Listener(Struct, frozen=True):
    """A character who can hear the speaker."""

    name: str = ""
    character: str = ""
    """Its key in the pack."""
    knows: Collection[str] | None = None
    """The lore that it knows. None if that is not worked out."""
    locked: Collection[str] = ()
    """The facts whose `when` does not hold."""
    confirmed: Mapping[str, str] = {}
    """The act that the speaker has confirmed each of some wordings to mean."""
    options: tuple[Option, ...] = ()
    """What it has just asked back about."""
    expected: Mapping[str, float] = {}
    """From 0 to 1, how strongly it awaits each act."""
    question: str = ""
    """The act of a question that the speaker has yet to answer."""
    offered: bool = False
    """The speaker has yet to answer an offer."""
    asked: str = ""
    told: str = ""
    topic: str = ""
    """The words in which the speaker has just asked for a fact, those of the answer, and the fact's key."""
    withheld: str = ""
    """The question that it last refused to answer."""
    put_to_another: str = ""
    """The speaker's last act, if that was to somebody else."""
    out_of_reach: Collection[str] = ()
    """Acts that compete for no line: follow-ups to something else, and showing what is not held."""
    answers: Mapping[str, str] = {}
    """The follow-ups that a yes and a no now stand for."""
    shows: Collection[str] = ()
    """The things that the speaker can show it, and that it has words for."""
    said: str = ""
    """Its latest line."""

    def stands_for(self, act: str, args: Mapping[str, Argument]) -> str:
        """The writer's own act that a yes, a no or a showing comes to now. Else the same act."""
        if act == SHOW and args.get("thing") in self.shows:
            return f"{SHOWN}{args['thing']}"
        return self.answers.get(act, act)


class Context(Struct, frozen=True):
    listeners: Mapping[str, Listener] = {}
    """By agent id. With `describe`, they have only their names and characters until they are `addressed`."""
    likely: tuple[str, ...] = ()
    """Those whom the speaker stands with or faces, the likeliest first."""
    named: bool = False
    """The game has said that the line is for all of `likely`, and for nobody else."""
    locale: str = ""
    describe: Callable[[str], Listener] | None = None

    def addressed(self, ids: Sequence[str]) -> "Context":
        """With all that bears on a line for these listeners, which in a crowd costs too much for everyone."""
        described = {id: self.describe(id) for id in ids} if self.describe else {}
        return replace(self, listeners={**self.listeners, **described})

    def characters(self, ids: Sequence[str]) -> tuple[str, ...]:
        return tuple(sorted({self.listeners[id].character for id in ids} - {""}))

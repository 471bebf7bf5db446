"""The things and game variables that characters talk about."""

from typing import Annotated, ClassVar

from brain.pack.schema.base import Content, Value, doc


class Thing(Content, frozen=True, kw_only=True):
    """A node of the semantic network: goods, a place, a reason for leaving."""

    name: Annotated[str, doc("What characters call it. Else its key.")] = ""
    synonyms: Annotated[tuple[str, ...], doc("What else players may call it.")] = ()


class Variable(Content, frozen=True, kw_only=True):
    """A value that the game sets, and that conditions and placeholders read."""

    shorthand: ClassVar[str] = "default"
    default: Annotated[Value, doc("Its value until the game says otherwise.")] = False
    choices: Annotated[tuple[str, ...], doc("The only values that it takes.")] = ()
    ask: Annotated[str, doc("A question with which `hubbub chat` lets the player choose it.")] = ""

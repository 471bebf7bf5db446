"""The things and game variables that characters talk about."""

from typing import Annotated, ClassVar

from brain.pack.model.base import Content, FormerNames, ThingName, Value, doc


class Thing(Content, frozen=True, kw_only=True):
    """A node of the semantic network: goods, a place, a reason for leaving."""

    name: Annotated[str, doc("What characters call it. Else its key.")] = ""
    synonyms: Annotated[tuple[str, ...], doc("What else players may call it.")] = ()
    kind: Annotated[str, doc("What sort of thing it is. If that is a thing too, this inherits from it.")] = ""
    properties: Annotated[dict[str, Value], doc("Values that protocols read, as in `the_item.price`.")] = {}
    relations: Annotated[
        dict[str, ThingName], doc("Links to other things, as in `the_item.goes_with.name`.")
    ] = {}

    def called(self, key: str) -> str:
        return self.name or key.replace("_", " ")


class Variable(Content, frozen=True, kw_only=True):
    """A value that the game sets, and that conditions and placeholders read."""

    shorthand: ClassVar[str] = "default"
    default: Annotated[Value, doc("Its value until the game says otherwise.")] = False
    choices: Annotated[tuple[str, ...], doc("The only values that it takes.")] = ()
    ask: Annotated[str, doc("A question with which `hubbub chat` lets the player choose it.")] = ""
    from_game: Annotated[bool, doc("The game sets it, so `check` takes it that it can change.")] = False
    was: FormerNames = ()

"""The conventions that every part of the pack's schema follows.

The loader reads YAML *by* these types, so that `say: No` stays text:

- `tuple[X, ...]` takes a list, or one X on its own.
- A class with a `shorthand` takes that field's value in place of the whole mapping.
- A union is told apart by the shape that the writer typed: scalar, list or mapping.
- `ref("acts")` on a string, or on a mapping's keys, must name an entry in that section of the pack.
- An `Expression` is parsed at load, and a `Template`'s placeholders are checked.
"""

from typing import Annotated, Any, ClassVar

from msgspec import Meta, Struct


class Content(Struct, frozen=True, kw_only=True):
    """Anything that a writer wrote: validated once, then shared by every world."""

    shorthand: ClassVar[str] = ""


def doc(text: str, **limits: Any) -> Meta:
    """What writers read about a key, in their editor and in the reference."""
    return Meta(description=text, **limits)


def ref(section: str) -> Meta:
    return Meta(extra={"ref": section})


Unit = Annotated[float, Meta(ge=0, le=1)]
Signed = Annotated[float, Meta(ge=-1, le=1)]
Seconds = Annotated[float, Meta(ge=0, le=1e6)]
Hour = Annotated[float, Meta(ge=0, le=24, extra={"time_of_day": True})]
"""Typed as `18.5` or `18:30`."""
Template = Annotated[str, Meta(extra={"template": True})]
"""Text with `{placeholders}`; `{{` and `}}` are literal braces."""
Value = str | float | bool
"""What a game variable holds."""

ActName = Annotated[str, ref("acts")]
CharacterName = Annotated[str, ref("characters")]
LoreName = Annotated[str, ref("lore")]
ThingName = Annotated[str, ref("things")]

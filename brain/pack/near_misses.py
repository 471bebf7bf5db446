"""Warnings where any value is allowed, and the one given is very likely a slip."""

from collections.abc import Collection, Iterator
from typing import TYPE_CHECKING

from brain.pack import outline
from brain.pack.faults import SURELY_MISSPELT, nearest
from brain.pack.schema.base import Problem

if TYPE_CHECKING:
    from brain.pack.content import Pack


def problems(pack: "Pack") -> Iterator[Problem]:
    people, kinds = dict.fromkeys([*pack.characters, "player"]), [*pack.crowd.relationships, "strangers"]
    for key, character in pack.characters.items():
        for other, relationship in character.relationships.items():
            at = ("characters", key, "relationships", other)
            yield from _slip("character", other, people, at)
            yield from _slip("relationship", relationship.kind, kinds, at)
        for index, goals in enumerate(character.goals):
            for section, weights in (("learn", goals.learn), ("tell", goals.tell), ("acts", goals.acts)):
                what, known = ("act", pack.act_names) if section == "acts" else ("fact", pack.fact_names)
                for name in weights:
                    path = ("characters", key, "goals", index, section, name)
                    yield from _slip(what, name.rpartition(".")[2], known, path)
    for name, act in pack.acts.items():
        yield from _slip("act", act.reaction, pack.act_names, ("acts", name, "reaction"))
    yield from _unpriced_goods(pack)


def _slip(what: str, name: str, known: Collection[str], at: outline.Path) -> Iterator[Problem]:
    is_numbered = name.rstrip("0123456789_") in known  # An agent's id, such as guard2.
    if name and name not in known and not is_numbered and (match := nearest(name, known, SURELY_MISSPELT)):
        yield Problem(f"there is no {what} `{name}`", f"Did you mean `{match}`?", at, warning=True)


def _unpriced_goods(pack: "Pack") -> Iterator[Problem]:
    """The library's haggle sells the things of one kind, and needs a number for each one's price."""
    uses = [use for character in pack.characters.values() for use in character.protocols]
    running = outline.family(uses, pack.protocols)
    uses += [use for protocol in running.values() for use in outline.children(protocol)]
    if "haggle" not in running:
        return
    given = [use.parameters["goods"] for use in uses if "goods" in use.parameters]
    for kind in dict.fromkeys([running["haggle"].parameters.get("goods"), *given]):
        for key in outline.members(pack.things, kind) if isinstance(kind, str) else ():
            things = [pack.things[each] for each in outline.lineage(pack.things, key) if each in pack.things]
            price = next((it.properties["price"] for it in things if "price" in it.properties), None)
            if not isinstance(price, int | float):
                message = f"`{key}` is for sale, but " + (
                    "has no price" if price is None else f"its price, `{price}`, is not a number"
                )
                at = ("things", key, "properties", "price")
                yield Problem(message, "Give it one, as in `properties: {price: 20}`.", at, warning=True)

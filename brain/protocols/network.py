"""The semantic network, and the deictic markers that point into it.

A marker holds a thing's key, so `the_item.goes_with.price` follows one relation and reads a property.
"""

from collections.abc import Iterator, Mapping

from brain.pack.model.outline import lineage, members
from brain.pack.model.setting import Thing
from brain.world.state import Scalar

Things = Mapping[str, Thing]


def follow(things: Things, key: str, link: str) -> Scalar:
    """One step from a thing. What it lacks, it inherits from its kind."""
    if link == "members":
        return ", ".join(str(follow(things, member, "name")) for member in members(things, key)) or None
    if key not in things:
        return None
    if link == "name":
        return things[key].called(key)
    if link == "kind":
        return things[key].kind or None
    if link == "category":
        return lineage(things, key)[-1]
    for thing in (things[each] for each in lineage(things, key) if each in things):
        for table in (thing.properties, thing.relations):
            if link in table:
                return table[link]
    return None


class Deixis(Mapping[str, Scalar]):
    """Named values, and whatever can be reached from them through the network."""

    def __init__(self, things: Things, values: Mapping[str, Scalar]) -> None:
        self._things = things
        self._values = values

    def __getitem__(self, name: str) -> Scalar:
        root, *links = name.split(".")
        if root == "heard" and links:
            value = self._values.get(f"heard.{links.pop(0)}")
        elif root in self._values or not (links and root in self._things):
            value = self._values[root]
        else:
            value = root
        for link in links:
            value = follow(self._things, value, link) if isinstance(value, str) else None
        return value

    def __iter__(self) -> Iterator[str]:
        return iter(self._values)

    def __len__(self) -> int:
        return len(self._values)

    def __bool__(self) -> bool:
        return True  # Even with no values of its own, it answers for the network.

"""Gathers every line of a pack, by id."""

from collections.abc import Iterator

from brain.pack.load.builder import UNBUILT, Builder
from brain.pack.load.typed_tree import TextList, TypedList, TypedMap, TypedNode, locate
from brain.pack.model.errors import Diagnostics, Location
from brain.pack.model.lines import LocatedLine, WrittenLine


def script_of(root: TypedMap, builder: Builder, report: Diagnostics) -> dict[str, LocatedLine]:
    script: dict[str, LocatedLine] = {}
    for line, loc, of_id in _lines(root, builder):
        first = script.setdefault(line.id, LocatedLine(line, loc))
        if first.line.text != line.text:
            message = f"the id `{line.id}` is given twice, here and at {first.loc}"
            report.error(of_id, message, "Give each line an id of its own.")
    return script


def _lines(tree: TypedNode, builder: Builder) -> Iterator[tuple[WrittenLine, Location, Location]]:
    """Each line, with where its text and its id stand."""
    if isinstance(tree, TextList) and isinstance(tree.values[0], WrittenLine):
        for index, line in enumerate(tree.values):
            loc = tree.loc_of(index)
            yield line, loc, loc
    elif isinstance(tree, TypedList):
        for item in tree.items:
            yield from _lines(item, builder)
    elif isinstance(tree, TypedMap):
        if tree.cls is WrittenLine and (line := builder.build(tree)) is not UNBUILT:
            yield line, tree.keys["text"].loc, locate(tree, "id")
        for entry in tree.entries.values():
            yield from _lines(entry, builder)

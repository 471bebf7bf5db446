"""Gathers every line of a pack, by id."""

from brain.pack.load.builder import UNBUILT, Builder
from brain.pack.load.typed_tree import TextList, TypedList, TypedMap, TypedNode, locate
from brain.pack.model.errors import Diagnostics, Location
from brain.pack.model.lines import LocatedLine, WrittenLine


def script_of(root: TypedMap, builder: Builder, report: Diagnostics) -> dict[str, LocatedLine]:
    script: dict[str, LocatedLine] = {}

    def add(line: WrittenLine, loc: Location, of_id: Location) -> None:
        first = script.setdefault(line.id, LocatedLine(line, loc))
        if first.line.text != line.text:
            message = f"the id `{line.id}` is given twice, here and at {first.loc}"
            report.error(of_id, message, "Give each line an id of its own.")

    trees: list[TypedNode] = [root]
    while trees:
        tree = trees.pop()
        if type(tree) is TypedMap:
            if tree.cls is WrittenLine and (line := builder.build(tree)) is not UNBUILT:
                add(line, tree.keys["text"].loc, locate(tree, "id"))
            trees += reversed(tree.entries.values())
        elif type(tree) is TypedList:
            trees += reversed(tree.items)
        elif type(tree) is TextList and isinstance(tree.values[0], WrittenLine):
            for index, line in enumerate(tree.values):
                add(line, loc := tree.loc_of(index), loc)
    return script

"""`extends`: an entry starts as a copy of another in its section, and lays its own keys over it."""

from msgspec.structs import replace

from brain.pack.load.typed_tree import TextList, TypedMap, TypedNode, TypedValue, merge
from brain.pack.model.errors import Diagnostics

MAX_GENERATIONS = 32
MAX_INHERITED = 500_000


class Inheritance:
    def __init__(self, report: Diagnostics) -> None:
        self._report = report
        self._inherited = 0

    def resolve(self, root: TypedMap) -> TypedMap:
        return root.with_entries({name: self._section(tree) for name, tree in root.entries.items()})

    def _section(self, section: TypedNode) -> TypedNode:
        if not isinstance(section, TypedMap) or section.cls:
            return section
        return section.with_entries({key: self._with_ancestors(key, section, []) for key in section.entries})

    def _with_ancestors(self, key: str, section: TypedMap, heirs: list[str]) -> TypedNode:
        child = section.entries[key]
        if not isinstance(child, TypedMap):
            return child
        link = child.entries.get("extends")
        if not isinstance(link, TypedValue) or not link.value:
            return child
        if link.value not in section.entries:
            # The checker reports the unknown parent. `damaged` suppresses follow-on errors.
            return replace(child, damaged=True)
        if key in heirs:
            circle = " -> ".join([*heirs[heirs.index(key) :], key])
            self._report.error(link.loc, f"`extends` goes round in a circle: {circle}", "Remove one link.")
            return replace(child, damaged=True)
        if len(heirs) >= MAX_GENERATIONS:
            self._report.stop(link.loc, f"`extends` is over {MAX_GENERATIONS} deep", "Shorten the chain.")
        parent = self._with_ancestors(link.value, section, [*heirs, key])
        self._inherited += _size(parent)
        if self._inherited > MAX_INHERITED:
            remedy = "Let many agents share one character, and tell them apart with overrides."
            self._report.stop(link.loc, f"`extends` copies over {MAX_INHERITED:,} values", remedy)
        return merge(parent, child)


def _size(tree: TypedNode) -> int:
    if isinstance(tree, TypedValue | TextList):
        return 1
    return 1 + sum(map(_size, tree.entries.values() if isinstance(tree, TypedMap) else tree.items))

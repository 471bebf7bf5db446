"""`extends`: an entry starts as a copy of another, and lays its own keys over it."""

from dataclasses import replace

from brain.pack.drafts import Draft, Items, Leaf, Table, layered_tables
from brain.pack.faults import Report

MAX_GENERATIONS = 32
MAX_INHERITED = 500_000


class Inheritance:
    def __init__(self, root: Table, report: Report) -> None:
        self._root = root
        self._report = report
        self._inherited = 0

    def resolve(self, table: Table, siblings: Table | None = None) -> Table:
        if table.cls:
            table = self._with_ancestors(table, siblings, [])
        around = None if table.cls else table
        return replace(
            table, entries={key: self._within(draft, around) for key, draft in table.entries.items()}
        )

    def _within(self, draft: Draft, siblings: Table | None) -> Draft:
        if isinstance(draft, Items) and draft.items and not isinstance(draft.items[0], Leaf):
            return replace(draft, items=[self._within(item, None) for item in draft.items])
        return self.resolve(draft, siblings) if isinstance(draft, Table) else draft

    def _with_ancestors(self, heir: Table, siblings: Table | None, chain: list[Leaf]) -> Table:
        link = heir.entries.get("extends")
        if not isinstance(link, Leaf) or not link.value:
            return heir
        section = self._root.entries.get(link.extra.get("ref"), siblings)
        parent = section.entries.get(link.value) if isinstance(section, Table) else None
        if not isinstance(parent, Table) or parent.cls is not heir.cls:
            # The check of references says so. Nothing more is said of what the heir then lacks.
            return replace(heir, damaged=True)
        if any(link is earlier for earlier in chain):
            start = next(index for index, earlier in enumerate(chain) if earlier is link)
            circle = " -> ".join(step.value for step in [chain[-1], *chain[start:]])
            self._report.error(link.spot, f"`extends` goes round in a circle: {circle}", "Remove one link.")
            return replace(heir, damaged=True)
        if len(chain) >= MAX_GENERATIONS:
            self._report.error(link.spot, f"`extends` is over {MAX_GENERATIONS} deep", "Shorten the chain.")
            self._report.raise_errors()
        parent = self._with_ancestors(parent, siblings, [*chain, link])
        self._inherited += _size(parent)
        if self._inherited > MAX_INHERITED:
            remedy = "Let many agents share one character, and tell them apart with overrides."
            self._report.error(link.spot, f"`extends` copies over {MAX_INHERITED:,} values", remedy)
            self._report.raise_errors()
        return layered_tables(parent, heir)


def _size(draft: Draft) -> int:
    if isinstance(draft, Leaf):
        return 1
    return 1 + sum(map(_size, draft.items if isinstance(draft, Items) else draft.entries.values()))

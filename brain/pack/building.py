"""Drafts to frozen content."""

from functools import cache
from typing import Any

from msgspec import structs

from brain.pack.drafts import Draft, Items, Leaf, Table, outranked
from brain.pack.faults import Report

UNBUILT: Any = object()
"""Stands for what a reported fault has made impossible to build."""


class Builder:
    def __init__(self, report: Report) -> None:
        self._report = report
        self._built: dict[int, tuple[Draft, Any]] = {}

    def build(self, draft: Draft) -> Any:
        if isinstance(draft, Leaf):
            return draft.value
        if id(draft) not in self._built:
            self._built[id(draft)] = draft, self._make(draft)
        return self._built[id(draft)][1]

    def laid_over(self, value: Any, draft: Draft) -> Any:
        """Content that is already built, with a draft's changes."""
        if not isinstance(draft, Table) or not isinstance(value, draft.cls or dict):
            return self.build(draft)
        entries = dict(value) if isinstance(value, dict) else structs.asdict(value)
        for key in outranked(draft):
            del entries[key]
        for key, change in draft.entries.items():
            if (laid := self.laid_over(entries.get(key), change)) is not UNBUILT:
                entries[key] = laid
        self._built[id(draft)] = draft, self._construct(draft, entries)
        return self.build(draft)

    def _make(self, draft: Items | Table) -> Any:
        if isinstance(draft, Items):
            return draft.make(value for item in draft.items if (value := self.build(item)) is not UNBUILT)
        values = {key: self.build(entry) for key, entry in draft.entries.items()}
        return self._construct(draft, {key: value for key, value in values.items() if value is not UNBUILT})

    def _construct(self, table: Table, values: dict[Any, Any]) -> Any:
        if table.cls is None:
            return values
        missing = [field for field in _required(table.cls) if field.name not in values]
        for field in missing:
            if not table.damaged and field.name not in table.entries:
                self._report.error(
                    table.spot, f"`{field.encode_name}` is missing", f"Add `{field.encode_name}:`."
                )
        try:
            return UNBUILT if missing else table.cls(**values)
        except ValueError as error:
            self._report.error(table.spot, str(error))
            return UNBUILT


@cache
def _required(cls: Any) -> list[structs.FieldInfo]:
    return [field for field in structs.fields(cls) if field.required]

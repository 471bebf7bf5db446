"""The queue of typed lines, and the decisions that a writer makes about each."""

from collections.abc import Sequence

from bridge.errors import UserError
from bridge.tools.teach import filing
from bridge.tools.teach.comparison import Changes, compare
from bridge.tools.teach.typed import Sighting
from bridge.tools.teach.workbench import FilingTarget, Workbench

_LEAST_DOUBT = 0.05
"""A line that the pack is sure of may still be wrong, so a frequent one is worth a look."""


class Review:
    """Every decision is on disk when its method returns. One that cannot be made raises `UserError`."""

    def __init__(self, bench: Workbench, seen: Sequence[Sighting]) -> None:
        self.bench, self._seen, self._first = bench, seen, bench.now
        fresh = [each for each in seen if not self._first.known_as(each.line)]
        self.queue = sorted(
            fresh, key=lambda each: -each.times * (self._first.outcome(each.line).doubt + _LEAST_DOUBT)
        )
        self.position = 0
        self._decisions: list[tuple[int, filing.Filing | None]] = []

    @property
    def current(self) -> Sighting | None:
        return self.queue[self.position] if self.position < len(self.queue) else None

    @property
    def filings(self) -> list[filing.Filing]:
        return [filed for _, filed in self._decisions if filed]

    def candidates(self) -> list[FilingTarget]:
        seen = self.waiting()
        return self.bench.now.candidates(seen.line, first=seen.confirmed)

    def file_under(self, act: str) -> filing.Filing:
        self._decide(filed := filing.file_under(self.bench, self.waiting().line, act))
        return filed

    def start_fact(self, answer: str, name: str = "") -> filing.Filing:
        self._decide(filed := filing.start_fact(self.bench, self.waiting().line, answer, name))
        return filed

    def skip(self) -> None:
        self._decide(None)

    def undo(self) -> None:
        """Goes back to the last line that was filed or skipped."""
        if not self._decisions:
            raise UserError("there is nothing to undo")
        position, filed = self._decisions[-1]
        if filed:
            filing.unfile(self.bench, filed)
        self.position = position
        self._decisions.pop()

    def changes(self) -> Changes:
        return compare(self._first, self.bench.now, self.bench.path, self._seen, self.filings)

    def waiting(self) -> Sighting:
        if self.current is None:
            raise UserError("there are no more lines")
        return self.current

    def _decide(self, filed: filing.Filing | None) -> None:
        self._decisions.append((self.position, filed))
        self.position += 1
        # An act is taught to everybody, so the same words to another character may now be known.
        while self.current and self.bench.now.known_as(self.current.line):
            self.position += 1

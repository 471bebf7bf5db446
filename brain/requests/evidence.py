"""Where a typed line's reading comes from: the recogniser, or the evidence that a log kept of it."""

from collections.abc import Callable, Collection, Sequence
from typing import Any, NamedTuple

import msgspec

from brain.messages import RequestError
from brain.pack.model.pack import Pack
from brain.understanding.context import Context
from brain.understanding.reading import Reading, Recogniser
from brain.understanding.understand import understand


class Reader:
    """Lasts for one request."""

    def __init__(self, pack: Pack, recogniser: Callable[[], Recogniser], evidence: object) -> None:
        self._pack, self._recogniser = pack, recogniser
        try:
            self._recorded = None if evidence is None else msgspec.convert(evidence, Reading)
        except msgspec.ValidationError as error:
            raise RequestError("bad_evidence", f"the recorded evidence is damaged: {error}") from None
        self.evidence: Any = None
        """The reading as plain data, once it is final."""

    def understand(self, text: str, context: Context) -> Reading:
        recorded = self._recorded if self._recorded and self._recorded.clauses else None
        if recorded and recorded.to and context.listeners.keys() >= set(recorded.to):
            return recorded
        # Log format 1 may hold only what was recognised, which is then put in its context afresh.
        return understand(text, context, self._pack, _Recorded(recorded) if recorded else self._recogniser())

    def keep(self, reading: Reading) -> None:
        self.evidence = msgspec.json.decode(msgspec.json.encode(reading))


class _Recorded(NamedTuple):
    """A recogniser that gives one reading."""

    reading: Reading
    name: str = "recorded"

    def read(
        self, text: str, addressed: Sequence[str] = (), locale: str = "", without: Collection[str] = ()
    ) -> Reading:
        return self.reading

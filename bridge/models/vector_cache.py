"""Keeps examples' vectors between runs. Losing or damaging the file only makes a start slower."""

import contextlib
import sqlite3
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path

import msgspec

_MOST_KEPT = 200_000
_AT_A_TIME = 500


class VectorCache:
    """Vectors by text, read when wanted, and the digests of the sets of texts that are all there."""

    def __init__(self, file: Path) -> None:
        self._file = file
        self._unsaved: dict[str, bytes] = {}

    def read(self, texts: Sequence[str]) -> dict[str, bytes]:
        """Those of the texts that it holds."""
        unsaved = {text: self._unsaved[text] for text in texts if text in self._unsaved}
        held = self._select("vectors", "text", texts, "hex(vector)")
        return unsaved | {text: bytes.fromhex(digits) for text, digits in held.items()}

    def missing(self, texts: Iterable[str]) -> list[str]:
        wanted = [text for text in dict.fromkeys(texts) if text not in self._unsaved]
        held = self._select("vectors", "text", wanted)
        return [text for text in wanted if text not in held]

    def complete_sets(self, digests: Sequence[str]) -> set[str]:
        return set(self._select("sets", "digest", digests))

    def write(self, vectors: Mapping[str, bytes]) -> None:
        """What cannot be written is kept in memory."""
        with _forgiving(self._file), self._writing() as database:
            database.executemany("INSERT OR REPLACE INTO vectors VALUES (?, ?)", vectors.items())
            (newest,) = database.execute("SELECT max(rowid) FROM vectors").fetchone()
            if database.execute("DELETE FROM vectors WHERE rowid <= ?", [newest - _MOST_KEPT]).rowcount:
                database.execute("DELETE FROM sets")
        if self.missing(vectors):
            self._unsaved.update(vectors)

    def mark_complete(self, digests: Sequence[str]) -> None:
        if digests and not self._unsaved:  # Else the file alone does not hold them all.
            with _forgiving(self._file), self._writing() as database:
                database.executemany("INSERT OR IGNORE INTO sets VALUES (?)", zip(digests))

    def _select(self, table: str, key: str, keys: Sequence[str], value: str = "''") -> dict[str, str]:
        # As one row: each gives up the GIL, and while an edit loads a request would wait to have it back.
        query = f"SELECT json_group_object({key}, {value}) FROM {table} WHERE {key} IN "
        found: dict[str, str] = {}
        if keys and self._file.is_file():
            with _forgiving(self._file), contextlib.closing(sqlite3.connect(self._file)) as database:
                for start in range(0, len(keys), _AT_A_TIME):
                    some = keys[start : start + _AT_A_TIME]
                    (row,) = database.execute(f"{query}({','.join('?' * len(some))})", some).fetchone()
                    found |= msgspec.json.decode(row)
        return found

    @contextlib.contextmanager
    def _writing(self) -> Iterator[sqlite3.Connection]:
        self._file.parent.mkdir(parents=True, exist_ok=True)
        with contextlib.closing(sqlite3.connect(self._file)) as database, database:
            database.execute("PRAGMA synchronous = OFF")  # A game's request may be waiting to read.
            database.execute("CREATE TABLE IF NOT EXISTS vectors (text TEXT PRIMARY KEY, vector BLOB)")
            database.execute("CREATE TABLE IF NOT EXISTS sets (digest TEXT PRIMARY KEY)")
            yield database


@contextlib.contextmanager
def _forgiving(file: Path) -> Iterator[None]:
    """A file that is busy or read-only is left for next time, and a damaged one is removed."""
    try:
        yield
    except (OSError, sqlite3.OperationalError):
        pass
    except sqlite3.DatabaseError:
        with contextlib.suppress(OSError):
            file.unlink()

"""Records a running game. A disk error stops the recording, and never the game."""

import contextlib
from collections.abc import Callable
from pathlib import Path

from bridge.log.claim import claim
from bridge.log.writer import LogWriter
from bridge.wire import Message


class Recorder:
    def __init__(
        self, path: Path, header: Message, report: Callable[[str], None], append: bool = False
    ) -> None:
        path, self._lock = claim(path, append, report)
        self._writer = LogWriter(path, append=append)
        self._is_open = True
        self._report = report
        self.write(header)

    def prepare(self, entry: Message) -> bytes:
        """Does the slow part of writing a long entry. Safe from another thread."""
        return self._writer.prepare(entry)

    def write(self, entry: Message | bytes) -> None:
        if not self._is_open:
            return
        try:
            self._writer.write(entry)
        except OSError as error:
            self._report(
                f"the recording in {self._writer.path} has stopped ({error.strerror}); the game goes on"
            )
            self.close()

    def close(self) -> None:
        if self._is_open:
            self._is_open = False
            with contextlib.suppress(OSError):  # every line has been flushed, or its failure reported
                self._writer.close()
        if self._lock:
            self._lock.release()

"""Live reload. A thread prepares each edit; the server takes the result between two requests."""

import queue
import sys
import threading
from collections.abc import Callable
from pathlib import Path
from typing import Self

from brain import ExtensionError, Pack, PackError, load_pack
from brain.pack.load.files import SUFFIXES, read_sources, taught_beside
from brain.pack.loader import pieces_of
from brain.understanding import Recogniser
from bridge.errors import UserError
from bridge.garbage import gc_frozen
from bridge.server.host import Host, Reload

_SETTLE_MS = 50  # editors save in several steps
_LONGEST_BURST_MS = 300
_GIL_TURN = 0.0002
"""Seconds. A request gives up the GIL dozens of times, and waits this long each time while an edit loads."""


class Watcher:
    def __init__(
        self, path: Path, host: Host, train: Callable[[Pack], Recogniser], report: Callable[[str], None]
    ) -> None:
        self._path, self._host, self._train, self._report = path, host, train, report
        self._latest: object = host.pack.digest  # or the faults, so that neither is announced twice
        self._edits: queue.SimpleQueue[Reload | list[str]] = queue.SimpleQueue()
        self._retired: queue.SimpleQueue[tuple[Pack, Recogniser]] = queue.SimpleQueue()
        self._stop = threading.Event()
        self._thread = threading.Thread(target=self._watch, name="watch the pack", daemon=True)

    def apply_edits(self) -> None:
        while not self._edits.empty():
            edit = self._edits.get()
            if isinstance(edit, list):
                self._host.warn_all(edit)
                self._report("\n".join(["the old content goes on, because:", *edit]))
                continue
            warnings = [f"warning: {warning}" for warning in edit.pack.warnings]
            self._host.warn_all(warnings)
            old = self._host.pack, self._host.recogniser
            self._host.apply(edit)
            self._retired.put(old)
            self._report("\n".join([f"reloaded {self._path}", *warnings]))

    def __enter__(self) -> Self:
        sys.setswitchinterval(_GIL_TURN)
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._stop.set()
        self._thread.join(0.5)

    def _watch(self) -> None:
        import watchfiles

        # Editors save by renaming a new file over the old one, which a watch on the file itself would miss.
        is_folder = self._path.is_dir()
        names = (self._path.resolve().name, taught_beside(self._path).name)
        changes = watchfiles.watch(
            self._path if is_folder else self._path.resolve().parent,
            watch_filter=lambda _, name: is_folder or Path(name).name in names,
            recursive=is_folder,
            step=_SETTLE_MS,
            debounce=_LONGEST_BURST_MS,
            rust_timeout=200,
            yield_on_timeout=True,
            stop_event=self._stop,
        )
        try:
            for turn, changed in enumerate(changes):
                self._free_retired()
                if not turn or any(_may_be_content(Path(name)) for _, name in changed):
                    self._load(not turn)  # the first turn catches an edit made before the watch began
        except (OSError, RuntimeError) as error:
            self._edits.put([f"edits to {self._path} can no longer be watched ({error})"])

    def _free_retired(self) -> None:
        """Freeing a large pack in one go would hold the GIL for several frames."""
        while not self._retired.empty():
            pack, recogniser = self._retired.get()
            pieces = pieces_of(pack)
            del pack, recogniser
            while pieces:
                pieces.pop()

    def _load(self, is_first: bool) -> None:
        try:
            current = self._host.pack
            if is_first and read_sources(self._path)[1] == current.sources:
                return
            with gc_frozen():
                pack = load_pack(self._path, current)
                if pack.digest != self._latest:
                    self._edits.put(self._host.prepare_reload(pack, self._train(pack)))
            self._latest = pack.digest
        except (PackError, ExtensionError, UserError, OSError) as error:
            faults = [str(each) for each in (error.faults if isinstance(error, PackError) else [error])]
            if faults != self._latest:
                self._edits.put(faults)
            self._latest = faults


def _may_be_content(path: Path) -> bool:
    """Whether a changed path may be content. A log is not; a moved or removed folder may be."""
    return path.suffix.lower() in SUFFIXES or not path.is_file()

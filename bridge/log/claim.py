"""Chooses the file for a new recording, so that no other recording is overwritten or mixed with it."""

import hashlib
import os
import re
import tempfile
from collections.abc import Callable
from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout

_HANDOVER = 2.0
"""Seconds for which a brain that carries a recording on waits for the last one to let go of it."""


def claim(path: Path, append: bool, report: Callable[[str], None]) -> tuple[Path, BaseFileLock | None]:
    """The file to write, and a lock to hold while doing so. The system frees it if the process dies."""
    if path.exists() and not path.is_file():
        return path, None  # A pipe or a device holds nothing to lose.
    lock = _locked(path, _HANDOVER if append else 0)
    if lock and (append or not path.exists() or not path.stat().st_size):
        return path, lock
    other, other_lock = _free_name(path)
    if lock:
        try:
            path.rename(other)
        except OSError:  # Windows will not rename a file that another program has open.
            lock.release()
        else:
            other_lock.release()
            report(f"the earlier {path} is kept as {other}")
            return path, lock
    report(f"{path} is in use, so this recording goes to {other}")
    return other, other_lock


def _free_name(path: Path) -> tuple[Path, BaseFileLock]:
    """For `run.jsonl.gz`: `run.1.jsonl.gz` and so on, above any that is there, so that later is higher."""
    ending = Path(path.stem).suffix + path.suffix if path.suffix.lower() == ".gz" else path.suffix
    stem = path.name.removesuffix(ending)
    numbered = re.compile(rf"{re.escape(stem)}\.([0-9]{{1,9}}){re.escape(ending)}")
    taken = (int(found[1]) for each in path.parent.glob("*") if (found := numbered.fullmatch(each.name)))
    number = max(taken, default=0)
    while True:
        number += 1
        other = path.with_name(f"{stem}.{number}{ending}")
        if lock := _locked(other, 0):
            if not other.exists():
                return other, lock
            lock.release()


def _locked(path: Path, patience: float) -> BaseFileLock | None:
    """The lock is kept apart from the logs, where it would be left behind as litter."""
    name = hashlib.sha256(os.fsencode(os.path.normcase(path.resolve()))).hexdigest()[:32]
    lock = FileLock(Path(tempfile.gettempdir()) / f"hubbub-{name}.lock", mode=0o666, thread_local=False)
    try:
        lock.acquire(timeout=patience)
    except Timeout:
        return None
    return lock

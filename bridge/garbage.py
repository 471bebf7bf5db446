"""Keeps the garbage collector out of starts, reloads and requests, none of which makes reference cycles."""

import contextlib
import gc
from collections.abc import Iterator

_YOUNG_OBJECTS = 2000


@contextlib.contextmanager
def gc_frozen() -> Iterator[None]:
    """Hides the long-lived objects that are made within from the collector."""
    gc.disable()
    try:
        yield
        gc.freeze()
    finally:
        gc.enable()


def defer_collection() -> None:
    """For a process that calls `collect_if_due` whenever it is idle."""
    gc.set_threshold(10 * _YOUNG_OBJECTS, 2, 1000)


def collect_if_due() -> None:
    if gc.isenabled() and gc.get_count()[0] > _YOUNG_OBJECTS:
        gc.collect(1)

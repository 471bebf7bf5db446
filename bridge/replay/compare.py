"""What counts as the same reply."""

from itertools import zip_longest
from typing import Any

from bridge.log.writer import to_json
from bridge.wire import Message, without

_DIAGNOSTICS = ("warnings", "version", "reasons", "reloaded")
_COMMAND_DIAGNOSTICS = ("by", "why")
_NOTHING = object()
_LONGEST_VALUE = 400


def first_difference(recorded: Message, replayed: Message) -> str | None:
    """Where they differ, and both values there. Versions, diagnostics and a snapshot's bytes do not count."""
    if recorded == replayed:
        return None
    return _compare("reply", _essentials(recorded), _essentials(replayed))


def _essentials(reply: Message) -> Message:
    kept = without(reply, *_DIAGNOSTICS)
    if kept.get("type") == "snapshot":
        kept.pop("data", None)
    if isinstance(kept.get("commands"), list):
        kept["commands"] = [
            without(each, *_COMMAND_DIAGNOSTICS) if isinstance(each, dict) else each
            for each in kept["commands"]
        ]
    return kept


def _compare(path: str, one: Any, other: Any) -> str | None:
    if one == other:
        return None
    if _are_of_one_kind(one, other):
        keys = sorted(one | other, key=lambda key: key != "text")  # a changed line explains its changed id
        parts = [(f"{path}.{key}", one.get(key, _NOTHING), other.get(key, _NOTHING)) for key in keys]
    elif isinstance(one, list | tuple) and isinstance(other, list | tuple):
        parts = [
            (f"{path}[{i}]", *pair) for i, pair in enumerate(zip_longest(one, other, fillvalue=_NOTHING))
        ]
    else:
        return f"{path}\n  recorded: {_show(one)}\n  replayed: {_show(other)}"
    return next(filter(None, (_compare(*part) for part in parts)), None)


def _are_of_one_kind(one: object, other: object) -> bool:
    """Commands or replies of different kinds are shown whole."""
    if not (isinstance(one, dict) and isinstance(other, dict)):
        return False
    return all(one.get(kind) == other.get(kind) for kind in ("do", "type"))


def _show(value: object) -> str:
    return "(nothing)" if value is _NOTHING else abridged(value)


def abridged(value: object) -> str:
    text = to_json(value)
    return text if len(text) <= _LONGEST_VALUE else f"{text[:_LONGEST_VALUE]}..."

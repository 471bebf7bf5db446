"""Text with `{placeholders}`. What is filled in stays text, whatever braces it holds."""

import re
from collections.abc import Callable
from functools import lru_cache

_TOKEN = re.compile(r"\{\{|\}\}|\{([^\W\d][\w.]*)\}")


@lru_cache(maxsize=8192)
def placeholders(template: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(name for name in _TOKEN.findall(template) if name))


def stray_brace(template: str) -> str:
    """The first braces that are neither a placeholder nor doubled, with what they hold, if any."""
    found = re.search(r"\{[^{}]{0,40}\}|[{}]", _TOKEN.sub("", template))
    return found[0] if found else ""


def escape(text: str) -> str:
    """A template that fills to exactly this text."""
    return text.replace("{", "{{").replace("}", "}}")


def fill(template: str, value_of: Callable[[str], object]) -> str:
    return _TOKEN.sub(lambda token: as_text(value_of(token[1])) if token[1] else token[0][0], template)


def as_text(value: object) -> str:
    """A value as a character would say it: 15, not 15.0."""
    if isinstance(value, float):
        return f"{round(value, 2) + 0.0:.2f}".rstrip("0").rstrip(".")
    return "" if value is None else str(value)

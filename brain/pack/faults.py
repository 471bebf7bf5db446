"""What is wrong with a pack, where, and how to mend it."""

from collections.abc import Iterable
from difflib import get_close_matches
from typing import NamedTuple, NoReturn

from msgspec import Struct

MAX_FAULTS = 200
_LONGEST_QUOTE = 200
_CHOICES_LISTED = 30
_CHOICES_COMPARED = 100
SURELY_MISSPELT = 0.8
"""How alike two names must be, by difflib's ratio."""


class Spot(NamedTuple):
    """A line of a file. Line 0 stands for the whole file."""

    file: str
    line: int = 0
    builtin: bool = False

    def __str__(self) -> str:
        return f"{self.file}:{self.line}" if self.line else self.file


class Fault(Struct, frozen=True, order=True):
    """One error or warning. `source` is the writer's line itself."""

    file: str
    line: int
    message: str
    remedy: str = ""
    source: str = ""

    def __str__(self) -> str:
        parts = [f"{Spot(self.file, self.line)}: {self.message}", self.source.strip(), self.remedy]
        return "\n    ".join(part for part in parts if part)


class PackError(ValueError):
    """A pack, or a game's overrides, cannot be used. It holds every fault that was found."""

    def __init__(self, faults: Iterable[Fault], warnings: Iterable[Fault] = ()) -> None:
        self.faults = tuple(faults)
        self.warnings = tuple(warnings)
        super().__init__(self.faults, self.warnings)

    def __str__(self) -> str:
        return "\n".join(map(str, self.faults))


class Report:
    """Gathers faults, so that a writer sees them all at once."""

    def __init__(self) -> None:
        self.texts: dict[str, list[str]] = {}
        self.values_read = 0
        """In all files so far, with each alias counted as what it stands for."""
        self._errors: dict[tuple[Spot, str], Fault] = {}
        self._warnings: dict[tuple[Spot, str], Fault] = {}

    @property
    def warnings(self) -> tuple[Fault, ...]:
        return tuple(sorted(self._warnings.values()))

    @property
    def has_errors(self) -> bool:
        return bool(self._errors)

    @property
    def has_room_for_warnings(self) -> bool:
        return len(self._warnings) < MAX_FAULTS

    def error(self, spot: Spot, message: str, remedy: str = "") -> None:
        self._errors[spot, message] = self._fault(spot, message, remedy)
        if len(self._errors) >= MAX_FAULTS:
            self.raise_errors()

    def stop(self, spot: Spot, message: str, remedy: str) -> NoReturn:
        """An error after which nothing more can be learnt."""
        self.error(spot, message, remedy)
        raise PackError(sorted(self._errors.values()), self.warnings)

    def warn(self, spot: Spot, message: str, remedy: str = "") -> None:
        if self.has_room_for_warnings and not spot.builtin:
            self._warnings[spot, message] = self._fault(spot, message, remedy)

    def raise_errors(self) -> None:
        if self._errors:
            raise PackError(sorted(self._errors.values()), self.warnings)

    def source(self, spot: Spot) -> str:
        lines = self.texts.get(spot.file, [])
        return lines[spot.line - 1] if 0 < spot.line <= len(lines) else ""

    def _fault(self, spot: Spot, message: str, remedy: str) -> Fault:
        return Fault(spot.file, spot.line, _tidy(message, 600), _tidy(remedy, 600), _tidy(self.source(spot)))


def _tidy(text: str, longest: int = _LONGEST_QUOTE) -> str:
    """Short, and safe to print."""
    shown = "".join(c if c.isprintable() or c == "\t" else " " for c in text[:longest])
    return shown if len(text) <= longest else f"{shown}..."


def nearest(name: str, known: Iterable[str], cutoff: float = 0.6) -> str | None:
    by_lower = {option.lower(): option for option in known}
    name = name.lower()[:_LONGEST_QUOTE]
    swapped = (name[:i] + name[i + 1] + name[i] + name[i + 2 :] for i in range(len(name) - 1))
    found = [name] if name in by_lower else [option for option in swapped if option in by_lower]
    found = found or get_close_matches(name, _shortlist(name, list(by_lower)), n=1, cutoff=cutoff)
    return by_lower[found[0]] if found else None


def _shortlist(name: str, options: list[str]) -> list[str]:
    """Those that share most of either end, since comparing is slow and a slip leaves one end alone."""
    for length in range(1, len(name) + 1):
        if len(options) <= _CHOICES_COMPARED:
            break
        start, end = name[:length], name[-length:]
        options = [option for option in options if option.startswith(start) or option.endswith(end)]
    return options[:_CHOICES_COMPARED]


def suggest(name: str, known: Iterable[str], otherwise: str = "") -> str:
    """A remedy for an unknown name: the nearest known one, and unless that is very near, the choices."""
    options = list(dict.fromkeys(known))
    if match := nearest(name, options, SURELY_MISSPELT):
        return f"Did you mean `{match}`?"
    guess = f"Did you mean `{match}`?" if (match := nearest(name, options)) else ""
    listed = ", ".join(options[:_CHOICES_LISTED]) + (", ..." if len(options) > _CHOICES_LISTED else ".")
    choices = f"The choices are: {listed}" if options and not (guess and listed.endswith("...")) else ""
    return " ".join(part for part in (guess, otherwise, choices) if part)

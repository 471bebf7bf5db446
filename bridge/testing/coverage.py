"""The pack's own lines and protocol states that no test reached."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from brain import Pack
from brain.pack.faults import Spot
from bridge.testing.runner import Reached


class Tally(NamedTuple):
    noun: str
    total: int
    missed: list[tuple[Spot, str]]

    def lines(self, most: int | None) -> Iterator[str]:
        yield f"Reached {self.total - len(self.missed)} of {self.total} {self.noun}." + (
            " Not reached:" if self.missed else ""
        )
        yield from (f"  {spot}: {what}" for spot, what in self.missed[:most])
        if most is not None and len(self.missed) > most:
            yield f"  and {len(self.missed) - most} more; --unreached lists them all"


def coverage(pack: Pack, reached: Reached) -> list[Tally]:
    lines = {id: (spot, line.text) for id, (line, spot) in pack.script.items()}
    states = {
        f"{name}.{state}": (pack.spot("protocols", name, "states", state), f"{name}.{state}")
        for name, protocol in pack.protocols.items()
        for state in protocol.states
    }
    tallies = [_tally("lines", lines, reached.lines), _tally("protocol states", states, reached.states)]
    return [tally for tally in tallies if tally.total]


def _tally(noun: str, written: Mapping[str, tuple[Spot, str]], reached: set[str]) -> Tally:
    """What is written once counts once, however many anchors or heirs repeat it."""
    own = {key: (spot, what) for key, (spot, what) in written.items() if not spot.builtin}
    places = {
        key: (spot, what.rpartition(".")[2] if key == what else what) for key, (spot, what) in own.items()
    }
    hit = {places[key] for key in own if key in reached}
    missed = {places[key]: own[key] for key in reversed(own) if places[key] not in hit}
    return Tally(noun, len(hit) + len(missed), sorted(missed.values()))

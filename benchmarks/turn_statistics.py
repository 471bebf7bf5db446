"""Fifteen measures of turn-taking, from who spoke when. docs/groups.md defines them."""

from collections.abc import Iterable
from itertools import groupby, pairwise
from typing import NamedTuple

import numpy as np

JOINED_ACROSS = 300
SHORT = 1000


class Spurt(NamedTuple):
    """Times are in milliseconds."""

    start: int
    end: int
    speaker: str


def measure(speech: Iterable[tuple[float, float, str]]) -> dict[str, float]:
    """Takes (start, end, speaker), in seconds."""
    spurts = _spurts(speech)
    on_floor, inside = _by_floor(spurts)
    runs = [list(run) for _, run in groupby(on_floor, key=lambda spurt: spurt.speaker)]
    turns = [Spurt(run[0].start, run[-1].end, run[0].speaker) for run in runs]
    offsets = np.array([after.start - before.end for before, after in pairwise(turns)]) / 1000
    voices = np.zeros(on_floor[-1].end, dtype=np.int8)
    talk: dict[str, int] = {}
    for start, end, speaker in spurts:
        voices[start:end] += 1
        talk[speaker] = talk.get(speaker, 0) + end - start
    voices = voices[spurts[0].start :]
    figures = {
        "silence": np.mean(voices == 0),
        "single": np.mean(voices == 1),
        "overlap": np.mean(voices > 1),
        **_quantiles("spurt", [(end - start) / 1000 for start, end, _ in spurts], (50, 90)),
        **_quantiles("turn", [(end - start) / 1000 for start, end, _ in turns], (50, 90)),
        **_quantiles("fto", offsets.tolist(), (10, 50, 90)),
        "transfer_overlap": np.mean(offsets < 0),
        "changes_per_min": len(offsets) * 60_000 / len(voices),
        "short_inside": sum(end - start < SHORT for start, end, _ in inside) / len(spurts),
        "most": max(talk.values()) / sum(talk.values()),
        "least": min(talk.values()) / sum(talk.values()),
    }
    return {name: float(value) for name, value in figures.items()}


def _spurts(speech: Iterable[tuple[float, float, str]]) -> list[Spurt]:
    spurts: list[Spurt] = []
    for speaker, start, end in sorted((who, round(a * 1000), round(b * 1000)) for a, b, who in speech):
        if spurts and spurts[-1].speaker == speaker and start <= spurts[-1].end + JOINED_ACROSS:
            spurts[-1] = spurts[-1]._replace(end=max(end, spurts[-1].end))
        else:
            spurts.append(Spurt(start, end, speaker))
    return sorted(spurts, key=lambda spurt: (spurt.start, -spurt.end))


def _by_floor(spurts: list[Spurt]) -> tuple[list[Spurt], list[Spurt]]:
    """Those that take the floor, and those wholly inside another's."""
    on_floor: list[Spurt] = []
    inside: list[Spurt] = []
    for spurt in spurts:
        (inside if on_floor and spurt.end <= on_floor[-1].end else on_floor).append(spurt)
    return on_floor, inside


def _quantiles(name: str, values: list[float], percents: tuple[int, ...]) -> dict[str, float]:
    return {f"{name}_p{percent}": float(np.percentile(values, percent)) for percent in percents}

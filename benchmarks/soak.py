"""Eight hours of game time, through the socket, with 500 characters who come and go and a player who talks.

Every id is new and none is forgotten by the game, which is the worst case for the brain's memory.
"""

import random
import sys
from collections.abc import Iterator
from typing import NamedTuple

from benchmarks.games import Crowd, served_market
from benchmarks.visitor import AUDIENCES, Visitor

CHARACTERS = 500
HOURS = 8.0
MEAN_STAY = 600.0
"""Seconds in the market."""
VISITS_EVERY = 120.0
STEP = 0.25
"""Seconds between perceptions."""
_SHIFT = 10.0


class Health(NamedTuple):
    snapshot_bytes: int
    talking: float
    longest_talk: float
    """The age, in seconds, of the oldest conversation under way."""
    longest_silence: float
    """For how long anyone present has been out of all conversation."""


class Soak:
    def __init__(self, crowd: Crowd, mean_stay: float = MEAN_STAY, step: float = STEP) -> None:
        self._crowd, self._visitor = crowd, Visitor(crowd)
        self._mean_stay, self._step = mean_stay, step
        self._random = random.Random(0)
        self._next_visit = VISITS_EVERY
        self._first_seen: dict[str, float] = {}
        self._last_talked: dict[str, float] = {}

    def run_until(self, time: float) -> Health:
        """The longest talk and silence are the worst that were seen on the way."""
        watched = list(self._shifts(time))
        talking, talks, silences = zip(*watched, strict=True)
        size = len(self._crowd.send("save")["data"])
        return Health(size, sum(talking) / len(talking), max(talks), max(silences))

    def _shifts(self, until: float) -> Iterator[tuple[float, float, float]]:
        crowd = self._crowd
        while crowd.now < until:
            crowd.replace([id for id in crowd.slots if self._random.random() < _SHIFT / self._mean_stay])
            crowd.run(_SHIFT, self._step)
            if crowd.now >= self._next_visit:
                self._next_visit += VISITS_EVERY
                self._visit()
            yield self._look_round()

    def _visit(self) -> None:
        visitor = self._visitor
        company = visitor.find(self._random.choice(AUDIENCES))
        visitor.walk_up_to(company)
        for _ in range(self._random.randint(1, 5)):
            visitor.say(visitor.make_up_a_line(company), company)
            self._crowd.run(4, self._step)

    def _look_round(self) -> tuple[float, float, float]:
        crowd, now = self._crowd, self._crowd.now
        talks = crowd.send("query", what="conversations")["conversations"]
        assert {talk["id"] for talk in talks} == crowd.conversations.keys()
        busy = {id for talk in talks for id in talk["members"]}
        self._first_seen = {talk["id"]: self._first_seen.get(talk["id"], now) for talk in talks}
        self._last_talked = {id: now if id in busy else self._last_talked.get(id, now) for id in crowd.slots}
        oldest, loneliest = min(self._first_seen.values(), default=now), min(self._last_talked.values())
        return crowd.talking, now - oldest, now - loneliest


def main(hours: float = HOURS) -> None:
    print(f"{'hour':>4}{'MB':>7}{'snapshot, kB':>14}{'talking':>9}{'longest talk, s':>17}{'silence, s':>12}")
    with served_market() as brain:
        soak = Soak(Crowd(brain.client, CHARACTERS))
        for eighth in range(1, 9):
            hour = hours * eighth / 8
            health = soak.run_until(3600 * hour)
            kilobytes = health.snapshot_bytes / 1e3
            print(
                f"{hour:>4g}{brain.megabytes():>7.1f}{kilobytes:>14.0f}{health.talking:>9.0%}"
                f"{health.longest_talk:>17.0f}{health.longest_silence:>12.0f}",
                flush=True,
            )


if __name__ == "__main__":
    main(*map(float, sys.argv[1:]))

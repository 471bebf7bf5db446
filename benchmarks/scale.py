"""A crowd of 1,000 and one of 10,000, through the socket: the brain's CPU time, memory and longest replies.

Everyone is reported ten times a second. There is no player, so everyone is sent every kind of command.
"""

import time
from typing import NamedTuple

import numpy as np

from benchmarks.games import TICK, Crowd, Legs, served_market

FILLING = 20.0
SECONDS = 60.0
RUNS: tuple[tuple[int, Legs], ...] = (
    (1_000, "walk"),
    (10_000, "walk"),
    (10_000, "teleport"),
    (10_000, "stay"),
)


class Figures(NamedTuple):
    talking: float
    filling_load: float
    load: float
    """CPU time as a share of game time."""
    megabytes: float
    replies: list[float]
    """How long each took, in milliseconds, from the first tick on."""


def measure(size: int, legs: Legs) -> Figures:
    with served_market() as brain:
        replies: list[float] = []
        talking: list[float] = []

        def timed(request: dict[str, object]) -> dict[str, object]:
            started = time.perf_counter()
            reply = brain.client(request)
            if request["type"] == "perception":
                replies.append(1e3 * (time.perf_counter() - started))
            return reply

        def load_over(seconds: float) -> float:
            before = brain.cpu_seconds()
            for _ in range(round(seconds / TICK)):
                crowd.tick()
                talking.append(crowd.talking)
            return (brain.cpu_seconds() - before) / seconds

        crowd = Crowd(timed, size, legs)
        filling_load = load_over(FILLING)
        talking.clear()
        load = load_over(SECONDS)
        return Figures(float(np.mean(talking)), filling_load, load, brain.megabytes(), replies)


def main() -> None:
    print(f"{'':<28}{'CPU, of game time':^20}{'':>6}{'reply, ms':^21}")
    print(f"{'characters':<11}{'moves':<9}{'talking':>8}{'filling':>10}{'settled':>10}{'MB':>6}", end="")
    print(f"{'median':>7}{'p99':>7}{'worst':>7}")
    loads = {}
    for size, legs in RUNS:
        run = measure(size, legs)
        loads[size, legs] = run.load
        print(f"{size:<11,}{legs:<9}{run.talking:>8.0%}{run.filling_load:>10.1%}{run.load:>10.1%}", end="")
        replies = "".join(f"{each:>7.1f}" for each in np.percentile(run.replies, (50, 99, 100)))
        print(f"{run.megabytes:>6.0f}{replies}", flush=True)
    print(f"Ten times the characters take {loads[10_000, 'walk'] / loads[1_000, 'walk']:.1f} times the time.")
    print("Targets: 25% of game time, 12 times the time, 500 MB.")


if __name__ == "__main__":
    main()

"""From launching `hubbub serve market` to its `welcome`, with a pack that it has seen before."""

import compileall
import statistics
import time

import brain as brain_package
import bridge
from benchmarks.games import served_market

STARTS = 7


def seconds_to_start(recogniser: str) -> float:
    started = time.perf_counter()
    with served_market("--recogniser", recogniser) as brain:
        assert brain.client({"type": "hello", "seq": 0, "protocol": 1})["type"] == "welcome"
        return time.perf_counter() - started


def main() -> None:
    # As pip leaves an installed package, even where PYTHONDONTWRITEBYTECODE is set.
    for package in (brain_package, bridge):
        compileall.compile_dir(package.__path__[0], quiet=1)
    print(f"{'seconds to start':<18}{'median':>8}{'worst':>8}")
    for recogniser in ("sentence", "lexical"):
        seconds_to_start(recogniser)  # which fills the cache
        times = [seconds_to_start(recogniser) for _ in range(STARTS)]
        print(f"{recogniser:<18}{statistics.median(times):>8.2f}{max(times):>8.2f}")
    print("Target: 1.5 s.")


if __name__ == "__main__":
    main()

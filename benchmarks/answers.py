"""From an utterance to its answer among 1,000 characters, through the socket, with the default recogniser.

Each utterance carries a tenth of a second of new game time. The brain is fresh, and no line is left out as a
warm-up.
"""

import random
import time
from collections import defaultdict

import numpy as np

from benchmarks.games import Crowd, served_market
from benchmarks.visitor import CHILDREN, MERCHANT, Visitor

CHARACTERS = 1_000
ROUNDS = 30
LINES_A_VISIT = 5


def main() -> None:
    times: dict[str, list[float]] = defaultdict(list)
    answered = 0
    pauses = random.Random(0)
    with served_market() as brain:
        crowd = Crowd(brain.client, CHARACTERS)
        visitor = Visitor(crowd)
        crowd.run(30)
        for kind in ("merchant", "children", "pair", "group") * ROUNDS:
            company = {"merchant": MERCHANT, "children": CHILDREN}.get(kind) or visitor.find(kind)
            visitor.walk_up_to(company)
            for _ in range(LINES_A_VISIT):
                started = time.perf_counter()
                reply = visitor.say_something(company)
                times[kind].append(1e3 * (time.perf_counter() - started))
                answered += any(command["do"] == "say" for command in reply["commands"])
                crowd.run(pauses.uniform(3, 6))
    everyone = [each for kind in times.values() for each in kind]
    print(f"{'ms, said to':<12}{'lines':>6}{'first':>7}{'median':>7}{'p99':>7}{'worst':>7}")
    for kind, took in (*times.items(), ("all", everyone)):
        figures = (took[0], *np.percentile(took, (50, 99, 100)))
        print(f"{kind:<12}{len(took):>6}" + "".join(f"{each:>7.1f}" for each in figures))
    print(
        f"{answered / len(everyone):.0%} of the replies held an answer. Target: 16 ms at the 99th percentile."
    )


if __name__ == "__main__":
    main()

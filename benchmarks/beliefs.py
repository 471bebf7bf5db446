"""The belief update of 50 protocols, beside pomdp-py on the same models (`pip install -e .[bench]`)."""

import time
from collections.abc import Callable
from typing import Any

import numpy as np

from benchmarks.hierarchy import Listener
from brain.pack import pack_from_sources
from brain.protocols.belief import Array, likelihood, predict, weigh

PROTOCOLS = 50
STATES = 12
ACTS = 20
ROUNDS = 7


def microseconds(work: Callable[[], object], times: int) -> float:
    """CPU time, the best of several rounds."""
    rounds = []
    for _ in range(ROUNDS):
        start = time.process_time()
        for _ in range(times):
            work()
        rounds.append((time.process_time() - start) / times * 1e6)
    return min(rounds)


class Table:
    """A transition or observation model for pomdp-py, as the cheapest look-up that Python has."""

    def __init__(self, matrix: Array) -> None:
        self.rows = matrix.tolist()

    def probability(self, outcome: int, state: int, action: None) -> float:
        return float(self.rows[state][outcome])


def peer_update(beliefs: Array, transitions: Array, expectations: Array, act: int) -> Callable[[], list[Any]]:
    import pomdp_py

    models = [
        (pomdp_py.Histogram(dict(enumerate(belief.tolist()))), Table(e), Table(tau))
        for belief, tau, e in zip(beliefs, transitions, expectations, strict=True)
    ]
    return lambda: [pomdp_py.update_histogram_belief(b, None, act, e, tau) for b, e, tau in models]


def whole_turn() -> Callable[[], None]:
    """Everything that the controller does about a line, with as many written protocols running."""
    ring = {f"s{n}": {"expect": {"yes": f"s{(n + 1) % STATES}", "no": "s0"}} for n in range(STATES)}
    protocols = {f"p{n}": {"lost_after": 0, "states": ring} for n in range(PROTOCOLS)}
    text = f"protocols: {protocols}\ncharacters: {{partner: {{protocols: {list(protocols)}}}}}"
    listener = Listener(pack_from_sources({"rings.yaml": text}), 0)
    return lambda: listener.hear({"yes": 0.7, "no": 0.2, "maybe": 0.1})


def main() -> None:
    rng = np.random.default_rng(0)
    beliefs = rng.dirichlet(np.ones(STATES), PROTOCOLS)
    transitions = rng.dirichlet(np.ones(STATES), (PROTOCOLS, STATES))
    expectations = rng.dirichlet(np.ones(ACTS), (PROTOCOLS, STATES))
    scores = np.eye(ACTS)[3]

    def update() -> Array:
        return weigh(predict(beliefs, transitions), likelihood(expectations, scores))

    ours = microseconds(update, 2000)
    print(f"{PROTOCOLS} protocols of {STATES} states, CPU time")
    print(f"{'belief update':<32}{ours:>10.1f} us")
    try:
        peer = peer_update(beliefs, transitions, expectations, 3)
    except ImportError:
        print("pomdp-py is not installed: pip install -e .[bench]")
    else:
        theirs = np.array([[histogram[state] for state in range(STATES)] for histogram in peer()])
        np.testing.assert_allclose(update(), theirs, atol=1e-4)
        cost = microseconds(peer, 20)
        print(f"{'the same in pomdp-py':<32}{cost:>10.1f} us   {cost / ours:.0f} times as long")
    print(f"{'a whole turn of the controller':<32}{microseconds(whole_turn(), 10):>10.1f} us")


if __name__ == "__main__":
    main()

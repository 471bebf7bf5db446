"""The position belief of many processes at once: b'(s) = c * e(s, a) * sum_i tau(i, s) * b(i).

Arrays have a row for each process. One with fewer states than the others is padded with zeros.
"""

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]

FLOOR = 1e-6
"""Added to every likelihood, so that an impossible observation leaves the belief as it was."""


def predict(beliefs: Array, transitions: Array) -> Array:
    """Carries beliefs [process, state] along tau [process, from, to]."""
    carried: Array = np.matmul(beliefs[:, None, :], transitions)
    return carried[:, 0, :]


def weigh(beliefs: Array, likelihoods: Array, floor: float = FLOOR) -> Array:
    """Bayes' rule, given how well each state explains the observation [process, state]."""
    joint = beliefs * (likelihoods + floor)
    joint /= joint.sum(axis=1, keepdims=True)
    return joint


def likelihood(expectations: Array, scores: Array) -> Array:
    """e(s, a) [process, state, act], averaged over what the recogniser makes of a line [act]."""
    processes, states, acts = expectations.shape
    return (expectations.reshape(-1, acts) @ scores).reshape(processes, states)

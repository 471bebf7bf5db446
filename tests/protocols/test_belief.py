"""The belief update, against hmmlearn's forward pass."""

import numpy as np
import pytest
from hmmlearn.hmm import CategoricalHMM

from brain.protocols import tracking
from brain.protocols.belief import likelihood, predict, weigh
from brain.protocols.model import models_of
from brain.protocols.state import Process
from tests.support import make_pack


def hmm(start, transitions, emissions):
    model = CategoricalHMM(len(start), n_features=emissions.shape[1], implementation="scaling")
    model.startprob_, model.transmat_, model.emissionprob_ = start, transitions, emissions
    return model


def filtered(model, acts):
    """At the last step, the smoothed posterior is the forward pass's."""
    return model.predict_proba(np.reshape(acts, (-1, 1)))[-1]


@pytest.mark.parametrize("seed", range(20))
def test_a_padded_stack_of_random_models_agrees_with_hmmlearn(seed):
    rng = np.random.default_rng(seed)
    sizes, acts = rng.integers(2, 13, 4), int(rng.integers(2, 15))
    beliefs, transitions, expectations = np.zeros((4, 12)), np.zeros((4, 12, 12)), np.zeros((4, 12, acts))
    peers = []
    for row, size in enumerate(sizes):
        b = beliefs[row, :size] = rng.dirichlet(np.ones(size))
        tau = transitions[row, :size, :size] = rng.dirichlet(np.full(size, 0.4), size)
        e = expectations[row, :size] = rng.dirichlet(np.full(acts, 0.6), size)
        peers.append(hmm(b @ tau, tau, e))

    heard = rng.integers(acts, size=25)
    for step, act in enumerate(heard, 1):
        beliefs = weigh(predict(beliefs, transitions), likelihood(expectations, np.eye(acts)[act]), floor=0)
        for belief, size, peer in zip(beliefs, sizes, peers, strict=True):
            assert belief[:size] == pytest.approx(filtered(peer, heard[:step]), abs=1e-9)
            assert not belief[size:].any()


@pytest.mark.parametrize("seed", range(5))
def test_a_written_protocol_is_tracked_as_its_hidden_markov_model_would_be(seed):
    """The hidden variable is a state with the act that was meant in it; the recogniser confuses acts."""
    rng = np.random.default_rng(seed)
    acts, states = ["greet", "yes", "no", "thanks", "praise"], [f"s{n}" for n in range(4)]
    moves = {
        state: {
            str(a): str(b)
            for a, b in zip(rng.permutation(acts), [states[n - 1], *rng.choice(states, 2)], strict=False)
        }
        for n, state in enumerate(states)
    }
    written = {state: {"expect": table} for state, table in moves.items()}
    model = models_of(make_pack(f"protocols:\n  walk:\n    states: {written}"))["walk"]
    confusion = rng.dirichlet(np.ones(len(acts)), len(acts))

    # The rest of the vocabulary is one more act, which is never mistaken for these.
    e = np.array([[p.expectation.get(act, p.surprise) for act in acts] for p in model.positions.values()])
    e = np.column_stack([e, 1 - e.sum(axis=1)])
    pairs = [(state, act) for state in states for act in [*acts, "other"]]
    onward = np.eye(len(states))[[states.index(moves[state].get(act, state)) for state, act in pairs]]
    emissions = np.tile(np.block([[confusion, np.zeros((5, 1))], [np.zeros(5), 1]]), (len(states), 1))
    peer = hmm(
        (np.eye(len(states))[0][:, None] * e).ravel(), (onward[:, :, None] * e).reshape(24, 24), emissions
    )

    def route(state, act):
        return next(iter(model.positions[state].expect.get(act, ())), None)

    process, heard = Process(belief={"s0": 1.0}), rng.integers(len(acts), size=12)
    for step, sound in enumerate(heard, 1):
        tracking.track(
            [tracking.Tracked(model, process, route)], dict(zip(acts, confusion[:, sound], strict=True))
        )
        belief = [process.belief.get(state, 0) for state in states]
        # Here the floor is on, and beliefs are rounded for saving.
        assert belief == pytest.approx(filtered(peer, heard[:step]) @ onward, abs=1e-3)


def test_an_impossible_observation_leaves_the_belief_as_it_was():
    assert weigh(np.array([[0.7, 0.3, 0.0]]), np.zeros((1, 3))) == pytest.approx(np.array([[0.7, 0.3, 0.0]]))

"""The little that is learnt beforehand, from model-written game dialogue. `python -m training` writes it."""

import math
from collections.abc import Sequence
from functools import cache, cached_property
from pathlib import Path

import msgspec
import numpy as np
from msgspec import Struct

from brain.understanding.recogniser.encoder import Vectors

FILE = Path(__file__).with_name("weights.json")


class Network(Struct, frozen=True, dict=True):
    """One hidden layer. The last row of `hidden`, and the last of `output`, are biases."""

    hidden: list[list[float]]
    output: list[float]

    def logits(self, features: Sequence[Sequence[float]]) -> list[float]:
        weights, biases, output = self._arrays
        hidden = np.tanh(np.array(features, float).dot(weights) + biases)
        return [logit + self.output[-1] for logit in hidden.dot(output).tolist()]

    @cached_property
    def _arrays(self) -> tuple[Vectors, Vectors, Vectors]:
        return np.array(self.hidden[:-1]), np.array(self.hidden[-1]), np.array(self.output[:-1])


class Learnt(Struct, frozen=True):
    forms: dict[str, list[float]]
    """For each cue in a line, what it adds to each form's logit."""
    confidence: dict[str, Network]
    clarity: dict[str, Network]
    """Both by the recogniser's name."""
    names: list[str]
    states: list[str]
    """What can follow "I'm", to tell the one from the other."""


@cache
def learnt() -> Learnt:
    return msgspec.json.decode(FILE.read_bytes(), type=Learnt)


def softmax(logits: Sequence[float]) -> list[float]:
    top = max(logits)
    weights = [math.exp(logit - top) for logit in logits]
    total = sum(weights)
    return [weight / total for weight in weights]

"""What the brain asks of a sentence model."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

Vectors = NDArray[np.float32]
NO_VECTORS: Vectors = np.empty((0, 0), np.float32)


class Encoder(Hashable, Protocol):
    """Gives a unit vector for each text. Encoders that compare equal give the same vectors."""

    def encode(self, texts: Sequence[str]) -> Vectors:
        """Quicker for texts together than apart, though each row then depends a little on the others."""

    def remember(self, sets: Mapping[str, Callable[[], Sequence[str]]]) -> None:
        """Does now whatever is slow about `encode_examples`. A set whose digest it has met is not called."""

    def encode_examples(self, examples: Sequence[str]) -> Vectors:
        """Each row as it would be alone."""

    def knows(self, word: str) -> bool:
        """Whether the word is in the model's dictionary."""


def unit(rows: Vectors) -> Vectors:
    scaled: Vectors = rows / np.maximum(np.linalg.norm(rows, axis=-1, keepdims=True), 1e-9)
    return scaled


def ridge(vectors: Vectors, targets: Vectors) -> Vectors:
    """The weights that best map vectors to targets, kept small."""
    weights = np.linalg.solve(vectors.T @ vectors + np.eye(vectors.shape[1]), vectors.T @ targets)
    return weights.astype(np.float32)

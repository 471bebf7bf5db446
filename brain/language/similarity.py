"""How alike two lines are: TF-IDF cosines over words and spellings, joined with a sentence model's if there is one."""

import math
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from brain.language.words import Words, content_stems, stem

Array = NDArray[np.float64]
Meanings = NDArray[np.float32]
Features = dict[str, float]

# The shares of word pairs, spellings and topic words in the lexical cosine, and of meaning in the whole.
_CHANNEL_SHARES = (0.35, 0.5, 0.15)
_MEANING_SHARE = 0.85
# A feature of more examples than this is cheaper to multiply out as a dense column.
_DENSE_FROM = 32


class Encoder(Protocol):
    """A sentence model. Encoders that compare equal give the same vectors."""

    def encode(self, text: str) -> Meanings:
        """A unit vector for the text's meaning."""

    def encode_examples(self, texts: Sequence[str]) -> Meanings:
        """A row for each text, as `encode` gives it. These are worth remembering."""

    def knows(self, word: str) -> bool:
        """Whether the word is in the model's dictionary."""


@lru_cache(maxsize=16384)
def _spellings(word: str) -> Words:
    padded = f" {word} "
    return tuple("c" + padded[at : at + size] for size in (2, 3, 4) for at in range(len(padded) - size + 1))


def _channels(line: Words) -> tuple[list[str], ...]:
    stems = [stem(word) for word in line]
    return (
        ["w" + word for word in stems] + [f"p{a} {b}" for a, b in pairwise(["^", *stems, "$"])],
        [gram for word in line for gram in _spellings(word)],
        ["t" + topic for topic in content_stems(line)],
    )


class Space:
    """Weighs features by their rarity among a set of examples. An unseen feature is the rarest of all."""

    def __init__(self, lines: Sequence[Words], encoder: Encoder | None) -> None:
        self.encoder = encoder
        counts = Counter(feature for line in lines for channel in _channels(line) for feature in set(channel))
        self._unseen = 1 + math.log(1 + len(lines))
        self._rarity = {feature: self._unseen - math.log(1 + count) for feature, count in counts.items()}

    def features(self, line: Words) -> Features:
        """A sparse unit vector."""
        channels = [
            (share, found) for share, found in zip(_CHANNEL_SHARES, _channels(line), strict=True) if found
        ]
        shares = sum(share for share, _ in channels)
        vector = {}
        for share, found in channels:
            weights = {feature: self._rarity.get(feature, self._unseen) for feature in found}
            scale = math.sqrt(share / shares) / math.hypot(*weights.values())
            vector.update({feature: weight * scale for feature, weight in weights.items()})
        return vector

    def meaning(self, line: Words) -> Meanings | None:
        return self.encoder.encode(" ".join(line)) if self.encoder else None

    def meanings(self, lines: Sequence[Words]) -> Meanings | None:
        if not self.encoder:
            return None
        return self.encoder.encode_examples([" ".join(line) for line in lines])


class Index:
    """Some examples, laid out so that a line is compared with all of them at once."""

    def __init__(self, space: Space, lines: Sequence[Words]) -> None:
        self.size = len(lines)
        self._meanings = space.meanings(lines)
        self._vectors = vectors = [space.features(line) for line in lines]
        self._columns: dict[str, int] = {}
        columns = np.array(
            [self._columns.setdefault(f, len(self._columns)) for v in vectors for f in v], dtype=int
        )
        order = np.argsort(columns, kind="stable")
        # Compressed sparse columns: feature c's entries are those from _starts[c] up to _starts[c + 1].
        self._starts = np.searchsorted(columns[order], np.arange(len(self._columns) + 1))
        self._rows = np.repeat(np.arange(self.size), [len(vector) for vector in vectors])[order]
        self._values = np.array([weight for vector in vectors for weight in vector.values()])[order]

    def compare(self, features: Features, meaning: Meanings | None) -> Array:
        """One line's similarity to each example."""
        known = [feature for feature in features if feature in self._columns]
        entries, owners = self._entries(np.array([self._columns[feature] for feature in known], dtype=int))
        products = self._values[entries] * np.array([features[feature] for feature in known])[owners]
        lexical = np.bincount(self._rows[entries], products, self.size).astype(np.float64)
        if self._meanings is None or meaning is None:
            return lexical
        return _join(lexical, self._meanings @ meaning)

    def compare_with(self, other: "Index") -> Array:
        """A column of similarities for each of the other's examples."""
        lexical = np.column_stack([self.compare(vector, None) for vector in other._vectors])
        if self._meanings is None or other._meanings is None:
            return lexical
        return _join(lexical, self._meanings @ other._meanings.T)

    def compare_all(self) -> Array:
        """The examples' similarities to each other."""
        counts = np.diff(self._starts)
        common = np.flatnonzero(counts >= _DENSE_FROM)
        entries, owners = self._entries(common)
        dense = np.zeros((self.size, len(common)))
        dense[self._rows[entries], owners] = self._values[entries]
        lexical: Array = dense @ dense.T

        rare = np.flatnonzero(counts < _DENSE_FROM)
        entries, owners = self._entries(rare)
        partners, of_entry = self._entries(rare[owners])
        entries = entries[of_entry]
        cells = self._rows[entries] * self.size + self._rows[partners]
        np.add.at(lexical.reshape(-1), cells, self._values[entries] * self._values[partners])
        return lexical if self._meanings is None else _join(lexical, self._meanings @ self._meanings.T)

    def _entries(self, columns: NDArray[np.int_]) -> tuple[NDArray[np.int_], NDArray[np.int_]]:
        """All the entries of these columns, and for each the place of its column in `columns`."""
        counts = self._starts[columns + 1] - self._starts[columns]
        owners = np.repeat(np.arange(len(columns)), counts)
        return np.arange(len(owners)) + (self._starts[columns] - (np.cumsum(counts) - counts))[owners], owners


def _join(lexical: Array, meaning: Meanings) -> Array:
    return (1 - _MEANING_SHARE) * lexical + _MEANING_SHARE * meaning

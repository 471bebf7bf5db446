"""How alike lines are in their words and spellings: a cosine over hashed features."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import pairwise, repeat
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from brain.understanding.recogniser.encoder import Vectors
from brain.understanding.text.language import Language
from brain.understanding.text.words import Words

Integers = NDArray[np.intp]
Spellings = NDArray[np.int8]
"""A unit vector for each of some lines, with each number times `SCALE`."""
SCALE = 127
Vectorise = Callable[[Sequence[Words]], Spellings]

WIDE, NARROW = 4096, 512
"""Columns: where words are all that is compared, and beside a sentence model."""

_SIZE = 2**18
# A feature's id, modulo 4, is its channel, and the next bit its sign. Each channel has a share of the cosine.
_SPELLING, _WORDS, _TOPIC = range(3)
_SHARES = np.array([0.5, 0.35, 0.15])


class Vectoriser:
    """Features that share a column cancel out on average, by their signs.

    A feature weighs by its rarity among some `lines`: mildly, as the regression discounts common ones too.
    """

    def __init__(self, lines: Sequence[Words], language: Language, width: int = WIDE) -> None:
        self._language, self._width = language, width
        counts = np.bincount(_entries(lines, language)[1], minlength=_SIZE)
        self._rarity = (1 + np.log1p(len(lines)) - np.log1p(counts)).astype(np.float32)

    def __call__(self, lines: Sequence[Words]) -> Spellings:
        rows, features = _entries(lines, self._language)
        rarity, cells = self._rarity[features], 4 * rows + features % 4
        weights = np.sqrt(_SHARES[features % 4] * rarity / np.bincount(cells, rarity)[cells])
        weights *= np.where(features & 4, 1, -1)
        vectors = np.zeros((len(lines), self._width), np.float32)
        np.add.at(
            vectors.reshape(-1), rows * self._width + features // 8 % self._width, weights.astype(np.float32)
        )
        vectors *= SCALE / np.sqrt(np.maximum(np.einsum("ij,ij->i", vectors, vectors), 1e-9))[:, None]
        return np.rint(vectors, out=vectors).astype(np.int8)


def as_vectors(rows: Spellings) -> Vectors:
    vectors: Vectors = np.multiply(rows, np.float32(1 / SCALE), dtype=np.float32)
    return vectors


def cosines(rows: Spellings, lines: Spellings) -> Vectors:
    """A row for each of a few lines, with its cosine with each of many rows."""
    used = np.flatnonzero(lines.any(axis=0))
    return as_vectors(lines[:, used]) @ as_vectors(rows.take(used, axis=1)).T


def cosines_among(rows: Spellings) -> Vectors:
    """Of each row with each."""
    if rows.shape[1] < WIDE:
        vectors = as_vectors(rows)
        return vectors @ vectors.T
    # Most columns of wide rows are used by one row at most, and so bear on no pair.
    vectors = as_vectors(rows.compress((rows != 0).sum(axis=0, dtype=np.int16) > 1, axis=1))
    pairs = vectors @ vectors.T
    np.fill_diagonal(pairs, 1)
    return pairs


def _entries(lines: Sequence[Words], language: Language) -> tuple[Integers, Integers]:
    """The row and the id of each distinct feature of each line."""
    packed = [_features(line, language) for line in lines]
    rows = np.repeat(np.arange(len(lines)), [len(each) // 4 for each in packed])
    entries = np.sort(rows * _SIZE + np.frombuffer(b"".join(packed), "<i4"))
    return np.divmod(np.concatenate([entries[:1], entries[1:][entries[1:] > entries[:-1]]]), _SIZE)


def _features(line: Words, language: Language) -> bytes:
    pairs = [_id(" ".join(pair), _WORDS) for pair in pairwise(("^", *map(language.stem, line), "$"))]
    return b"".join([*map(_word_features, line, repeat(language)), *pairs])


@lru_cache(maxsize=16384)
def _word_features(word: str, language: Language) -> bytes:
    padded, stem = f" {word} ", language.stem(word)
    spellings = (padded[at : at + size] for size in (2, 3, 4) for at in range(len(padded) - size + 1))
    topic = b"" if word in language.function_words else _id(stem, _TOPIC)
    return b"".join(_id(each, _SPELLING) for each in spellings) + _id(stem, _WORDS) + topic


def _id(feature: str, channel: int) -> bytes:
    return (crc32(feature.encode(errors="replace")) % (_SIZE // 4) * 4 + channel).to_bytes(4, "little")

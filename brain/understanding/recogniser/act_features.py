"""Tells a recogniser what a line *does*, for packs that have dropped the built-in acts.

Words and the sentence model both go by what a line is about, so "sorry about your cat" lies nearer to "what a
lovely cat" than to "I apologise". Ten examples cannot undo that, but the built-in library can: how a line
would score against each built-in act joins its vector as a few more dimensions. No such act is returned.
"""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from brain.pack.load.library import builtin_examples
from brain.understanding.recogniser.encoder import Encoder, Vectors, ridge, unit
from brain.understanding.recogniser.lexical import SCALE, Spellings, Vectorise, Vectoriser, as_vectors
from brain.understanding.text.languages import ENGLISH
from brain.understanding.text.parsing import Parser
from brain.understanding.text.words import Words

_SHARE = 0.2
_SHARPNESS = 5
_WIDTH = 1024


def _library() -> tuple[list[Words], Vectors]:
    """The built-in examples, and a row for each that marks its act."""
    library, parser = [sorted(texts) for texts in builtin_examples().values() if texts], Parser((), ENGLISH)
    acts = np.repeat(np.eye(len(library), dtype=np.float32), [len(texts) for texts in library], axis=0)
    return [parser.example(text).literal for texts in library for text in texts], acts


def _extended(vectors: Vectors, scores: Vectors) -> Vectors:
    sharp = unit(np.expm1(_SHARPNESS * scores))
    return np.hstack([(1 - _SHARE) ** 0.5 * vectors, _SHARE**0.5 * sharp], dtype=np.float32)


class _WithActFeatures:
    def __init__(self, encoder: Encoder) -> None:
        self._encoder, self.remember, self.knows = encoder, encoder.remember, encoder.knows
        lines, acts = _library()
        self._weights = ridge(encoder.encode_examples([*map(" ".join, lines)]), acts)

    def encode(self, texts: Sequence[str]) -> Vectors:
        vectors = self._encoder.encode(texts)
        return _extended(vectors, vectors @ self._weights)

    def encode_examples(self, examples: Sequence[str]) -> Vectors:
        vectors = self._encoder.encode_examples(examples)
        return _extended(vectors, vectors @ self._weights)


@lru_cache(maxsize=2)
def with_act_features(encoder: Encoder) -> Encoder:
    return _WithActFeatures(encoder)


def spelt_with_act_features(vectorise: Vectorise) -> Vectorise:
    """The same, where there is no sentence model."""
    lines, acts = _library()
    narrow = Vectoriser(lines, ENGLISH, _WIDTH)
    weights = ridge(as_vectors(narrow(lines)), acts)

    def extended(lines: Sequence[Words]) -> Spellings:
        vectors = _extended(as_vectors(vectorise(lines)), as_vectors(narrow(lines)) @ weights)
        return np.rint(SCALE * vectors).astype(np.int8)

    return extended

"""What a line does, whatever it is about: it asks, requests, states, denies, supposes, reports or promises.

The sentence model is all but blind to this, so it is a logistic regression over words and their places.
"""

import math
from functools import lru_cache
from itertools import pairwise
from operator import mul
from typing import get_args

from brain.understanding.reading import Form
from brain.understanding.recogniser.weights import learnt, softmax
from brain.understanding.text import english
from brain.understanding.text.words import Words

FORMS: tuple[Form, ...] = get_args(Form)
Forms = dict[Form, float]

_OPENING = 3
_PADDING = english.FILLERS | {"ok", "please"}
_SUBJECTS_OF_TAGS = ("you", "he", "she", "they")
"""Not "it", which is as often an object: "I don't have it"."""


def cues(words: Words, asked: bool) -> list[str]:
    """`asked` says that the line ends in a question mark."""
    start = next((at for at, word in enumerate(words) if word not in _PADDING), 0)
    kinds = [_kind(word) for word in words[start:]]
    found = ["", *words, *map(" ".join, pairwise(words)), *map(" ".join, pairwise(["^", *kinds, "$"]))]
    found += [
        "^" + " ".join(each[:size]) for each in (words[start:], kinds) for size in range(1, _OPENING + 1)
    ]
    return list(dict.fromkeys([*found, f"length {min(len(words), 5)}", *["?"] * asked]))


@lru_cache(maxsize=4096)
def _kind(word: str) -> str:
    if word in english.NEGATORS:
        return "NOT"
    if word in english.QUESTION_WORDS:
        return "WH"
    if word in english.AUXILIARIES:
        return "AUX"
    if word in english.PRONOUNS:
        return "PRONOUN"
    return word if word in english.FUNCTION_WORDS else "PAST" if word.endswith("ed") else "WORD"


def forms_of(words: Words, asked: bool = False) -> Forms:
    """Each form's probability."""
    known = learnt().forms
    logits = [*map(sum, zip(*filter(None, map(known.get, cues(words, asked))), strict=True))]
    return dict(zip(FORMS, softmax(logits), strict=True))


def agreement(one: Forms, other: Forms) -> float:
    """From 0 to 1."""
    return sum(map(math.sqrt, map(mul, one.values(), other.values())))


def is_negated(words: Words) -> bool:
    return not english.NEGATORS.isdisjoint(words)


def is_tag_question(words: Words) -> bool:
    """As "you weren't at home, were you" is, which denies nothing."""
    return is_negated(words[:-2]) and words[-2] in english.AUXILIARIES and words[-1] in _SUBJECTS_OF_TAGS


def persons_in(words: Words) -> frozenset[int]:
    """The grammatical persons of its pronouns, from 1 to 3."""
    return frozenset([english.PERSONS[word] for word in words if word in english.PERSONS])

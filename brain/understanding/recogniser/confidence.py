"""How sure to be: that a line means an act rather than another or none, and that it really does that act.

Each is a small network over measures of resemblance. It sees no word, so it suits any pack.
"""

import math
from collections.abc import Callable, Collection, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

from rapidfuzz.distance import LCSseq

from brain.pack.model.act_names import NOT_UNDERSTOOD, OUT_OF_SCOPE
from brain.pack.model.topics import SHOWN, TELL
from brain.understanding.reading import Form
from brain.understanding.recogniser.examples import Example, Origin
from brain.understanding.recogniser.forms import agreement, forms_of, is_negated, persons_in
from brain.understanding.recogniser.matching import Candidate
from brain.understanding.recogniser.weights import Network, softmax
from brain.understanding.text.parsing import SOME_NAME, Phrase
from brain.understanding.text.words import Words, content_stems

_NEAREST = 3
_OPTIONAL = frozenset(["a", "an", "the", "please", "just", "now", "then", "so", "well", "oh"])
_OPTIONAL |= {"ok", "yes", "yeah", "sure", "fine", "alright", "hi", "hello", "hey", "thanks"}
"""Words that a line may add or leave out and still do the same."""
_NOT_DOING: tuple[Form, ...] = ("question", "denial", "condition", "report", "promise")
"""A line in one of these forms does an act only if the act's examples are in that form too."""
_SAME = dict.fromkeys(["that", "this"], "it") | dict.fromkeys(["could", "may"], "can")
_TRUST_IN_FORMS = 0.9
_MOST_BY_LIKENESS = 0.95
"""No resemblance is enough for certainty: one word tells "I lost the ring" from "I found the ring"."""
_QUERIED = 0.3
"""The clarity of a statement's very words with a question mark after them."""


class Vocabulary(NamedTuple):
    """The stems that an act's examples use, those of its answers, and how many examples it has."""

    asked: frozenset[str]
    said: frozenset[str]
    examples: int
    is_bare: bool
    """It has only inferred examples."""


class Comparison:
    """One clause against its candidates."""

    def __init__(
        self,
        line: Phrase,
        asked: bool,
        candidates: Sequence[Candidate],
        vocabulary: Callable[[str], Vocabulary],
    ) -> None:
        self._line, self._asked, self._vocabulary = line, asked, vocabulary
        self.forms, self._persons = forms_of(line.literal, asked), persons_in(line.literal)
        self._all = candidates
        self.candidates = [each for each in candidates if each.act != OUT_OF_SCOPE]
        # With examples on every subject, this act can score highly although none of them is near.
        strays = (it.score * it.neighbours[0].similarity for it in candidates if it.act == OUT_OF_SCOPE)
        self._stray = max(next(strays, 0.0), 0.0)

    def probabilities(self, network: Network) -> dict[str, float]:
        logits = network.logits([*map(self.confidence_features, self.candidates)]) if self.candidates else []
        acts = [NOT_UNDERSTOOD, *(candidate.act for candidate in self.candidates)]
        chances = dict(zip(acts, softmax([0.0, *logits]), strict=True))
        if len(tied := self._facts_with_every_word()) > 1:
            chances |= dict.fromkeys(tied, sum(chances[act] for act in tied) / len(tied))
        return chances

    def _facts_with_every_word(self) -> list[str]:
        """If there are several, as there are prices for "how much", the line does not tell them apart."""
        words = set(self._line.literal) - {"it"}
        facts = (each for each in self.candidates if each.act.startswith("ask:"))
        return [each.act for each in facts if any(words.issubset(it.example.words) for it in each.neighbours)]

    def clarity(self, network: Network, candidate: Candidate) -> float:
        for example in (each.example for each in candidate.neighbours):
            is_same = _telling(self._line.words(example.general)) == _telling(example.words)
            if is_same and example.origin is not Origin.INFERRED:
                return clarity_of_same(example, self._asked)
        chance = softmax([0.0, *network.logits([self.clarity_features(candidate)])])[1]
        theirs = [each.example.forms for each in candidate.neighbours]
        other_business = sum(
            [self.forms[form] * (1 - max([it[form] for it in theirs])) for form in _NOT_DOING]
        )
        return min(chance * (1 - _TRUST_IN_FORMS * other_business), _MOST_BY_LIKENESS)

    def confidence_features(self, candidate: Candidate) -> list[float]:
        near, is_built_in = candidate.neighbours[:_NEAREST], candidate.is_built_in
        rivals = [it for it in self._all if it is not candidate and it.is_built_in == is_built_in]
        known = self._vocabulary(candidate.act)
        return [
            candidate.score,
            max(candidate.score - (rivals[0].score if rivals else 0), 0),
            max([it.neighbours[0].meaning for it in rivals], default=0),
            self._stray,
            candidate.act.startswith(("ask:", TELL, SHOWN)),
            is_built_in,
            known.is_bare,
            math.log(known.examples) / 4,
            max([agreement(self.forms, each.example.forms) for each in near]),
            min([len(self._persons ^ each.example.persons) for each in near]) / 2,
            *self._coverage,
            math.log(len(self._line.literal)) / 3,  # A long line has more ways to resemble by chance.
        ]

    @cached_property
    def _coverage(self) -> tuple[float, float]:
        """How much of the line any candidate accounts for. It bears on all alike, and so ranks none."""
        stems = set(content_stems(self._line.literal)) - {SOME_NAME}
        known = [self._vocabulary(candidate.act) for candidate in self.candidates]
        strange = min(len(stems - each.asked - each.said) for each in known)
        return min(strange, 4) / 4, max(_share(stems, each.asked) for each in known)

    def clarity_features(self, candidate: Candidate) -> list[float]:
        real = [each for each in candidate.neighbours if each.example.origin is not Origin.INFERRED]
        near = (real or candidate.neighbours)[:_NEAREST]
        nearest = max(
            near, key=lambda each: _overlap(self._line.words(each.example.general), each.example.words)
        )
        words, example = self._line.words(nearest.example.general), nearest.example.words
        forms, its_forms = self.forms, nearest.example.forms
        mine, theirs, known = _telling(words), _telling(example), self._vocabulary(candidate.act)
        shared = LCSseq.similarity(mine, theirs)
        rivals = [each.score for each in self.candidates if each is not candidate]
        return [
            candidate.score,
            candidate.score - max(rivals, default=0.0),
            near[0].meaning,
            nearest.meaning,
            nearest.lexical,
            mine == theirs,
            min(len(mine) - shared, 4) / 4,
            min(len(theirs) - shared, 4) / 4,
            min(len(set(content_stems(words)) - known.asked), 3) / 3,
            min(len(set(content_stems(example)) - set(content_stems(words))), 3) / 3,
            mine[:1] == theirs[:1],
            agreement(forms, its_forms),
            *(forms[form] * (1 - its_forms[form]) for form in _NOT_DOING),
            forms["request"],
            forms["question"] * its_forms["question"],
            is_negated(words) != is_negated(example),
            *(person in self._persons - nearest.example.persons for person in (1, 2, 3)),
            2 in nearest.example.persons - self._persons,
            math.log(known.examples) / 4,
        ]


def clarity_of_same(example: Example, asked: bool) -> float:
    """For a line that has an example's very words."""
    forms = example.forms
    is_queried = asked and not example.text.endswith("?") and forms["question"] + forms["request"] < 0.5
    return _QUERIED if is_queried else 1.0


def _share(some: set[str], among: Collection[str]) -> float:
    return sum(each in among for each in some) / len(some) if some else 0.5


@lru_cache(maxsize=4096)
def _telling(words: Words) -> Words:
    return tuple(_SAME.get(word, word) for word in words if word not in _OPTIONAL) or words


def _overlap(words: Words, example: Words) -> float:
    return LCSseq.normalized_similarity(_telling(words), _telling(example))

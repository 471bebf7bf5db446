"""Repairs slips of the fingers, towards the words that the pack uses."""

from collections.abc import Callable, Collection, Sequence

from rapidfuzz import process
from rapidfuzz.distance import OSA

from brain.understanding.text.amounts import could_count
from brain.understanding.text.words import stem

_SHORTEST, _LONGEST = 3, 20
# Without a dictionary, a short word one letter away from a known one is probably just another word.
_SAFE_LENGTH = 6


class Speller:
    """`in_dictionary` tells real words from typos; without it, only unmistakable slips are repaired.

    Of two equally near words, the one that comes first in the vocabularies is taken.
    """

    def __init__(
        self, vocabularies: Sequence[Collection[str]], in_dictionary: Callable[[str], bool] | None = None
    ) -> None:
        self._vocabularies, self._in_dictionary = vocabularies, in_dictionary

    def knows(self, word: str) -> bool:
        return any(word in vocabulary for vocabulary in self._vocabularies)

    def repair(self, word: str) -> str:
        if self.knows(word) or not (word.isascii() and word.isalpha() and _SHORTEST <= len(word) <= _LONGEST):
            return word
        if could_count(word) or (self._in_dictionary and self._in_dictionary(word)):
            return word
        near: list[str] = [
            found[0]
            for vocabulary in self._vocabularies
            for found in process.extract(
                word, list(vocabulary), scorer=OSA.distance, score_cutoff=1, limit=None
            )
        ]
        # The same letters, swapped or doubled, are a slip at any length.
        slips = [other for other in near if set(other) == set(word)]
        if not slips and stem(word) in map(stem, near):
            return word
        return next(iter(slips or [other for other in near if self._is_likely(word, other)]), word)

    def _is_likely(self, typed: str, meant: str) -> bool:
        is_bold = self._in_dictionary is not None or len(typed) >= _SAFE_LENGTH
        return typed[0] == meant[0] and len(typed) > _SHORTEST and (is_bold or len(meant) > len(typed))

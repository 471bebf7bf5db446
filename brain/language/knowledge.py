"""All that training leaves behind for reading lines to one set of characters, in one language."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from brain.language.calibration import Calibration
from brain.language.classifier import Classifier
from brain.language.meanings import Encoder
from brain.language.patterns import Pattern
from brain.language.similarity import Array
from brain.language.spelling import Speller
from brain.language.topics import Topics
from brain.language.words import Words


class Knowledge(NamedTuple):
    """`exact` gives the acts of the lines that writers gave word for word, by whether they end in "?"."""

    encoder: Encoder | None
    classifier: Classifier
    calibration: Calibration
    exact: Mapping[tuple[Words, bool], Sequence[str]]
    patterns: Sequence[Pattern]
    topics: Topics
    speller: Speller
    about_things: Array
    written: list[int]
    """The columns of the pack's own acts, if it has built-in ones beside them."""

    def is_example(self, words: Words) -> bool:
        return bool(self.examples_for(words, asked=False))

    def pattern_for(self, words: Words) -> str | None:
        return next((pattern.act for pattern in self.patterns if pattern.matches(words)), None)

    def examples_for(self, words: Words, asked: bool) -> Sequence[str]:
        return self.exact.get((words, asked)) or self.exact.get((words, not asked), ())

"""Some examples, laid out to be searched."""

from collections import Counter

import numpy as np

from brain.understanding.recogniser.encoder import Encoder, Vectors
from brain.understanding.recogniser.examples import Example, Examples, for_model
from brain.understanding.recogniser.lexical import Vectorise
from brain.understanding.text.parsing import Parser
from brain.understanding.text.words import Words, content_stems

_NO_VECTORS: Vectors = np.empty((0, 0), np.float32)


class ExampleSet:
    """`meanings` are the sentence model's vectors, if there is one."""

    def __init__(
        self, examples: Examples, parser: Parser, encoder: Encoder | None, vectorise: Vectorise
    ) -> None:
        self.examples = examples
        lines = [example.words for example in examples]
        self.spellings = vectorise(lines)
        self.meanings = encoder.encode_examples(for_model(parser, examples)) if encoder else _NO_VECTORS
        self.general = np.array([example.general for example in examples], bool)
        self.vocabulary = dict(Counter(word for line in lines for word in line).most_common())
        self.rows: dict[str, list[int]] = {}
        """By act."""
        self.exact: dict[Words, list[Example]] = {}
        for row, example in enumerate(examples):
            self.rows.setdefault(example.act, []).append(row)
            self.exact.setdefault(example.words, []).append(example)
        self._stems: dict[str, frozenset[str]] = {}

    def stems_of(self, act: str) -> frozenset[str]:
        """Those that say what the act's examples are about."""
        if act not in self._stems:
            words = {word for row in self.rows[act] for word in self.examples[row].words}
            self._stems[act] = frozenset(content_stems(words))
        return self._stems[act]

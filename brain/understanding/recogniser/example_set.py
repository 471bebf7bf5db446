"""Some examples, laid out to be searched."""

from collections import Counter

import numpy as np

from brain.understanding.recogniser.encoder import NO_VECTORS, Encoder
from brain.understanding.recogniser.examples import Example, Examples, for_model
from brain.understanding.recogniser.lexical import Vectorise
from brain.understanding.text.parsing import Parser
from brain.understanding.text.words import Words, content_stems

_A_STEP = 60


class ExampleSet:
    """`meanings` are the sentence model's vectors, if there is one."""

    def __init__(
        self, examples: Examples, parser: Parser, encoder: Encoder | None, vectorise: Vectorise
    ) -> None:
        self.examples = examples
        lines = [example.words for example in examples]
        self.spellings = vectorise(lines)
        texts = for_model(parser, examples) if encoder else []
        self.meanings = encoder.encode_examples(texts) if encoder else NO_VECTORS
        self.encoded = {text: row for row, text in enumerate(texts)}
        """The row of each text that the model has read."""
        self.general = np.array([example.general for example in examples], bool)
        self.vocabulary = dict(Counter(word for line in lines for word in line).most_common())
        self.rows: dict[str, list[int]] = {}
        """By act."""
        self.exact: dict[Words, list[Example]] = {}
        for row, example in enumerate(examples):
            self.rows.setdefault(example.act, []).append(row)
            self.exact.setdefault(example.words, []).append(example)
        self._stems: dict[str, frozenset[str]] = {}
        self._prepared = 0

    def prepare_more(self) -> bool:
        """Derives for a few more examples what a line is compared with. False once there are none left."""
        some = self.examples[self._prepared : self._prepared + _A_STEP]
        self._prepared += len(some)
        for example in some:
            _ = example.forms, example.persons, self.stems_of(example.act)
        return bool(some)

    def stems_of(self, act: str) -> frozenset[str]:
        """Those that say what the act's examples are about."""
        if act not in self._stems:
            words = {word for row in self.rows[act] for word in self.examples[row].words}
            self._stems[act] = frozenset(content_stems(words))
        return self._stems[act]

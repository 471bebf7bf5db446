"""Gathers what a pack teaches, for one locale and one set of addressed characters, and trains a judge on it."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from brain.language.calibration import OUT_OF_SCOPE, Calibration, calibrate
from brain.language.classifier import Classifier, Example
from brain.language.judge import Judge
from brain.language.parsing import Parser
from brain.language.patterns import compile_pattern
from brain.language.similarity import Encoder
from brain.language.spelling import Speller
from brain.language.topics import Topic, Topics, topic_of
from brain.language.words import Words
from brain.pack.content import Pack
from brain.pack.schema.acts import Act
from brain.pack.schema.characters import Fact

# Training takes memory in the square of this and time in the cube. Beyond it, the largest acts are thinned.
MOST_EXAMPLES = 4000
_FEW_EXAMPLES = 20


class Lesson(NamedTuple):
    """An example as the writer gave it, and as the classifier sees it."""

    text: str
    example: Example


class Trained(NamedTuple):
    judge: Judge
    speller: Speller


class Syllabus:
    """A pack's examples in one locale. Those of the default locale always count too."""

    def __init__(self, pack: Pack, parser: Parser, locale: str, encoder: Encoder | None) -> None:
        self._pack, self._parser, self._locale, self._encoder = pack, parser, locale, encoder
        self.common = self.lessons(pack.acts.items())
        examples = _thinned([lesson.example for lesson in self.common] + self._names_as_examples())
        # With nothing to learn from, one empty example leaves every line not understood.
        examples = examples or (Example(("",), OUT_OF_SCOPE),)
        self.classifier, self.calibration = _fit(examples, encoder)

    def _names_as_examples(self) -> list[Example]:
        """Where examples are few, a name such as `order_drink` is worth one more."""
        counts = Counter(lesson.example.act for lesson in self.common)
        few = (act for act, count in counts.items() if count < _FEW_EXAMPLES and act != OUT_OF_SCOPE)
        return [Example(words, act) for act in few if (words := self._parser.example(act))]

    def lessons(self, acts: Iterable[tuple[str, Act | Fact]]) -> list[Lesson]:
        lessons = (
            Lesson(text, Example(self._parser.example(text, turn), name))
            for name, act in acts
            for turn, text in enumerate(self._texts(act))
        )
        return [lesson for lesson in lessons if lesson.example.words]

    def _texts(self, act: Act | Fact) -> tuple[str, ...]:
        local = (texts for name, texts in act.locales.items() if language_of(name) == self._locale)
        return sum(local, act.examples if isinstance(act, Act) else act.asked)

    def train(self, addressed: Sequence[str]) -> Trained:
        acts = [item for key in addressed for item in self._pack.own_acts(key).items()]
        own = self.own_lessons(addressed)
        topics = self._topics(addressed)
        made_up = [Example(words, topic.act) for topic in topics for words in topic.questions]
        extra = _thinned([lesson.example for lesson in own] + made_up)
        classifier = self.classifier.extended(extra) if extra else self.classifier
        patterns = [
            compile_pattern(name, text, self._parser)
            for name, act in (*acts, *self._pack.acts.items())
            for text in act.patterns
        ]
        exact = _exact(self.common, own)
        vocabulary = [word for words, _ in exact for word in words] + self._parser.vocabulary
        vocabulary += [word for example in made_up for word in example.words]
        vocabulary += [word for p in patterns for step in p.steps for words in step or () for word in words]
        return Trained(
            Judge(classifier, self.calibration, exact, patterns, Topics(topics, self._encoder)),
            Speller(vocabulary, self._encoder.knows if self._encoder else None),
        )

    def own_lessons(self, addressed: Sequence[str]) -> list[Lesson]:
        """The examples of lore, and of these characters' facts and protocols."""
        acts = [item for key in addressed for item in self._pack.own_acts(key).items()]
        questions = [(self._pack.asking(key), fact) for key, fact in self._facts(addressed)]
        return list(dict.fromkeys(self.lessons([*acts, *questions])))

    def _facts(self, addressed: Sequence[str]) -> list[tuple[str, Fact]]:
        own = [item for key in addressed for item in self._pack.characters[key].facts.items()]
        return [*own, *self._pack.lore.items()]

    def _topics(self, addressed: Sequence[str]) -> list[Topic]:
        topics = []
        for key, fact in self._facts(addressed):
            act = self._pack.asking(key)
            asked = [lesson.example.words for lesson in self.lessons([(act, fact)])]
            topics.append(topic_of(act, key, fact, asked, self._parser))
        return topics


def language_of(locale: str) -> str:
    """Both "pt_BR" and "pt-PT" are "pt": a player's region is no reason to ignore an example."""
    return locale.lower().replace("-", "_").partition("_")[0]


@lru_cache(maxsize=4)
def _fit(examples: tuple[Example, ...], encoder: Encoder | None) -> tuple[Classifier, Calibration]:
    """Remembered, since most edits to a pack leave its common acts alone."""
    classifier = Classifier(examples, encoder)
    return classifier, calibrate(classifier)


def _thinned(examples: Sequence[Example]) -> tuple[Example, ...]:
    """The distinct examples; if too many, as many of each act's first as fit."""
    distinct = list(dict.fromkeys(examples))
    taken: dict[str, int] = {}
    ranks = []
    for at, example in enumerate(distinct):
        taken[example.act] = taken.get(example.act, 0) + 1
        ranks.append((taken[example.act], at))
    return tuple(distinct[at] for at in sorted(at for _, at in sorted(ranks)[:MOST_EXAMPLES]))


def _exact(common: Sequence[Lesson], own: Sequence[Lesson]) -> Mapping[tuple[Words, bool], Sequence[str]]:
    """Each example's acts. A character's own example displaces a common one, and any displaces `oos`."""
    exact: dict[tuple[Words, bool], list[str]] = {}
    for lessons in ([lesson for lesson in common if lesson.example.act == OUT_OF_SCOPE], common, own):
        layer: dict[tuple[Words, bool], list[str]] = {}
        for text, (words, act) in lessons:
            if act != OUT_OF_SCOPE or lessons is not common:
                layer.setdefault((words, text.rstrip().endswith("?")), []).append(act)
        for words, asked in layer:
            exact.pop((words, not asked), None)
        exact |= layer
    return exact

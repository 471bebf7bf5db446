"""Makes a fact askable in any wording, from its key, its two or three `asked` lines and its answer.

So few examples mostly teach the frame of a question ("where is the"), when it is the subject that
matters. Made-up questions teach other frames, and cues weigh the subject on its own.
"""

import math
from collections import Counter
from collections.abc import Container, Sequence
from typing import NamedTuple

from brain.language import english
from brain.language.parsing import SOME_NUMBER, SOME_THING, Parser
from brain.language.similarity import Encoder
from brain.language.words import Words, stem
from brain.pack.schema.characters import Fact

_QUESTIONS = (
    "{}",
    "the {}?",
    "tell me about the {}",
    "what do you know about the {}",
    "what about your {}",
    "what is the {}",
    "where can I find the {}",
    "I am looking for the {}",
    "do you have a {}",
)
_ANSWER_WORDS = 4
_LONGEST_SUBJECT = 5
"""More content words than this are no synonym of anything."""
# How surely a word points to a fact, by where the writer used it.
_IN_KEY = 1.0
_IN_EVERY_QUESTION = 0.9
_IN_PASSING = 0.6
# What is left of a fact's relevance when the line is mainly about another.
_BESIDE_THE_POINT = 0.4
# The sentence model's cosines between unrelated subjects, and between synonyms.
_UNRELATED, _SYNONYMOUS = 0.33, 0.65


class Topic(NamedTuple):
    """`questions` are made-up examples, `cues` weighs stems, and `subjects` sums the topic up."""

    act: str
    questions: tuple[Words, ...]
    cues: dict[str, float]
    subjects: tuple[Words, ...]

    def without(self, stems: Container[str]) -> "Topic":
        return self._replace(cues={cue: weight for cue, weight in self.cues.items() if cue not in stems})


def topic_of(act: str, key: str, fact: Fact, asked: Sequence[Words], parser: Parser) -> Topic:
    """A fact that answers a common act, such as `job`, needs only the cues from its answer."""
    answers = [parser.example(_without_placeholders(line.text)).general for line in (*fact.say, *fact.one_of)]
    cues = {stem(word): _IN_PASSING for answer in answers for word in _subject(answer)}
    if act != f"ask:{key}":
        return Topic(act, (), cues, ())
    named = _subject(parser.example(key).words)
    kindred = _kindred(named)
    cues |= {stem(word): _IN_PASSING for word in kindred} | _cues_in(asked)
    cues |= {stem(word): _IN_KEY if len(named) == 1 else _IN_EVERY_QUESTION for word in named}
    questions = tuple(parser.example(question.format(key)).words for question in _QUESTIONS)
    questions += tuple(("what", "about", "the", word) for word in kindred)
    if not asked:  # Then the answer is all there is to go on.
        telling = sorted(dict.fromkeys(_subject(sum(answers, ()))), key=len, reverse=True)[:_ANSWER_WORDS]
        questions += tuple(("what", "about", "the", word) for word in telling)
    return Topic(act, questions, cues, tuple(filter(None, dict.fromkeys([named, *map(_subject, asked)]))))


def topic_of_act(act: str, examples: Sequence[Words], usual: Container[str]) -> Topic:
    """Lets an act with few examples stand out from the built-in ones, by words that they never use."""
    return Topic(act, (), {cue: weight for cue, weight in _cues_in(examples).items() if cue not in usual}, ())


def _kindred(named: Words) -> list[str]:
    """Other words for a subject. The sentence model finds "ore" no nearer to "mine" than "farm" is."""
    head = named[-1].removesuffix("s") if named else ""
    groups = (words for subjects, words in english.KINDRED if not subjects.isdisjoint((head, *named[-1:])))
    return sorted({word for words in groups for word in words} - {head, *named})


def _cues_in(examples: Sequence[Words]) -> dict[str, float]:
    counts = Counter(cue for words in examples for cue in dict.fromkeys(map(stem, _subject(words))))
    rise = _IN_EVERY_QUESTION - _IN_PASSING
    return {cue: round(_IN_PASSING + rise * count / len(examples), 3) for cue, count in counts.items()}


class Topics:
    """The facts that compete for a line."""

    def __init__(self, topics: Sequence[Topic], encoder: Encoder | None, things: Sequence[Words]) -> None:
        self._topics = topics
        self._things = {word for name in things for word in name}
        self._subjects = [(topic.act, _as_noun(subject)) for topic in topics for subject in topic.subjects]
        self._encoder = encoder if self._subjects else None
        if self._encoder:
            self._meanings = self._encoder.encode_examples([text for _, text in self._subjects])

    @property
    def acts(self) -> list[str]:
        return [topic.act for topic in self._topics]

    def relevance(self, words: Words, synonyms: bool = True) -> dict[str, float]:
        """For each fact's act, from 0 to 1: how surely the line is about it.

        Looking for `synonyms` of the subjects costs a run of the sentence model.
        """
        stems = {stem(word) for word in words}
        touched = [
            t
            for t in self._topics
            if not stems.isdisjoint(t.cues) or any(_is_compound(word, t) for word in words)
        ]
        cued = [_cues(words, topic) for topic in touched]
        head = _head([max(weights) for weights in zip(*cued, strict=True)])
        found = {topic.act: 0.0 for topic in self._topics}
        for topic, weights in zip(touched, cued, strict=True):
            share = 1.0 if head is None or weights[head] > _IN_PASSING else _BESIDE_THE_POINT
            found[topic.act] = max(
                found[topic.act], share * (1 - math.prod(1 - weight for weight in weights))
            )
        # One of the pack's things is itself, however much a knife may be like a key.
        subject = _subject(words) if self._things.isdisjoint(_subject(words)) else ()
        if self._encoder and synonyms and head is None and 0 < len(subject) <= _LONGEST_SUBJECT:
            cosines = self._meanings @ self._encoder.encode(_as_noun(subject))
            for (act, _), cosine in zip(self._subjects, cosines.tolist(), strict=True):
                found[act] = max(found[act], min((cosine - _UNRELATED) / (_SYNONYMOUS - _UNRELATED), 1.0))
        return found

    def without_cues(self, words: Words) -> Words:
        return tuple(word for word in words if not any(_cue(word, topic) for topic in self._topics))


def _cues(words: Words, topic: Topic) -> list[float]:
    """Each word's weight. A passing one that only describes something else ("the old church") has little."""
    weights = [_cue(word, topic) for word in words]
    for at in range(len(words) - 1):
        if weights[at] < _IN_EVERY_QUESTION and not weights[at + 1] and _subject(words[at + 1 : at + 2]):
            weights[at] /= 3
    return weights


def _cue(word: str, topic: Topic) -> float:
    if word in english.FUNCTION_WORDS:
        return 0.0
    return topic.cues.get(stem(word), _IN_PASSING if _is_compound(word, topic) else 0.0)


def _is_compound(word: str, topic: Topic) -> bool:
    """As "mineshaft" is of "mine"."""
    return any(len(part) > 3 and word.startswith(part) for subject in topic.subjects[:1] for part in subject)


def _head(weights: Sequence[float]) -> int | None:
    """The place of the word that is asked about: "key" in both "the key to the mine" and "the mine key"."""
    strong = [at for at, weight in enumerate(weights) if weight >= _IN_EVERY_QUESTION]
    return next((at for at in strong if at + 1 not in strong), None)


def _subject(words: Words) -> Words:
    return tuple(
        word for word in words if word not in english.FUNCTION_WORDS and word not in (SOME_NUMBER, SOME_THING)
    )


def _as_noun(subject: Words) -> str:
    """Alone, the model takes "mine" for the pronoun."""
    return " ".join(("the", *subject))


def _without_placeholders(template: str) -> str:
    return " ".join(piece.rpartition("}")[2] for piece in template.split("{"))

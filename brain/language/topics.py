"""Makes a fact askable in any wording, from its key, its two or three `asked` lines and its answer."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from brain.language.parsing import SOME_NUMBER, SOME_THING, Parser
from brain.language.words import Words, content_stems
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
_KEY_WEIGHT = 1.0
_ASKED_WEIGHT = 0.9
_ANSWER_WEIGHT = 0.6


class Topic(NamedTuple):
    """`questions` are made-up examples; `cues` says how strongly each stem points to the fact."""

    questions: tuple[Words, ...]
    cues: dict[str, float]


def topic_of(key: str, fact: Fact, asked: list[Words], parser: Parser) -> Topic:
    subject = key.replace("_", " ")
    answers = [parser.example(_without_placeholders(line.text)) for line in (*fact.say, *fact.one_of)]
    cues = {stem: _ANSWER_WEIGHT for answer in answers for stem in content_stems(answer)}
    counts = Counter(stem for words in asked for stem in dict.fromkeys(content_stems(words)))
    for stem, count in counts.items():
        cues[stem] = _ANSWER_WEIGHT + (_ASKED_WEIGHT - _ANSWER_WEIGHT) * count / len(asked)
    named = content_stems(parser.example(subject))
    for stem in named:
        cues[stem] = max(cues.get(stem, 0), _KEY_WEIGHT if len(named) == 1 else _ASKED_WEIGHT)
    for stand_in in content_stems((SOME_NUMBER, SOME_THING)):
        cues.pop(stand_in, None)
    return Topic(tuple(parser.example(question.format(subject)) for question in _QUESTIONS), cues)


def _without_placeholders(template: str) -> str:
    return " ".join(piece.rpartition("}")[2] for piece in template.split("{"))


def relevance(words: Words, cues: Mapping[str, float]) -> float:
    """From 0 to 1: how surely the line touches the topic."""
    missed = 1.0
    for stem in dict.fromkeys(content_stems(words)):
        missed *= 1 - cues.get(stem, 0.0)
    return 1 - missed

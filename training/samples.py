"""Puts the typed lines to packs made from the data, and keeps what the recogniser measured of each."""

import json
import random
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from brain import Pack
from brain.pack import pack_from_sources
from brain.pack.model.act_names import INFORM, NOT_UNDERSTOOD, OUT_OF_SCOPE, REQUEST, SMALL_TALK
from brain.understanding.recogniser.confidence import Comparison
from brain.understanding.recogniser.encoder import Encoder
from brain.understanding.recogniser.library import ExampleLibrary
from brain.understanding.recogniser.matching import Candidate
from brain.understanding.recogniser.pack_recogniser import PackRecogniser
from brain.understanding.text.parsing import Phrase
from brain.understanding.text.words import tokenise
from training.data import Topic, act_lines, topics_by_file

NOBODY = "none"
HARMLESS = (NOT_UNDERSTOOD, INFORM, REQUEST, SMALL_TALK)
"""Fair ways to take a line that no fact answers."""
_BUILT_IN_LINES, _ACTS_LACKING = 45, 17
_WITHIN_REACH = 2
_SHOP = "things: {lamp: {kind: goods, properties: {price: 9}}, mule: {}, rope: {}, sword: {}}\n"
_SHOP += "characters: {subject: {protocols: [haggle]}}"


class Sample(NamedTuple):
    """A row of features for each candidate, and whether each answer is right, "none of them" first."""

    source: str
    kind: str
    features: list[list[float]]
    right: list[bool]


class Sampler:
    def __init__(self, encoder: Encoder | None) -> None:
        self._encoder = encoder
        self.confidence: list[Sample] = []
        self.clarity: list[Sample] = []
        chance = random.Random(0)
        social = [(text, act) for act, texts in act_lines().items() for text in texts]
        for place, (source, topics) in enumerate(topics_by_file("interviews").items()):
            self._interview(source, topics, chance.sample(social, _BUILT_IN_LINES), taught=place % 4 == 3)
            self._small_cast(source, chance.sample([it for it in topics if it.asked], 5), 1 + place % 4)
        for source, topics in topics_by_file("consequences").items():
            self._consequences(source, topics)
        for round in range(3):
            self._few_shot(f"acts {round}", social, chance)

    def _interview(
        self, source: str, topics: list[Topic], social: list[tuple[str, str]], taught: bool
    ) -> None:
        """If `taught`, some of the typed lines are filed first."""
        kept = 2 if taught else 0
        facts = {
            it.key: {"asked": it.asked + it.typed["fair"][:kept], "say": it.say} for it in topics if it.asked
        }
        pack = pack_of({"characters": {"subject": {"facts": facts}}})
        recogniser = PackRecogniser(pack, self._encoder)
        for topic in topics:
            right = [pack.asking(topic.key)] if topic.asked else HARMLESS
            for place, comparison in enumerate(_compare(recogniser, topic.typed["fair"][kept:])):
                # The unanswerable lines were written to mislead, more often than players' lines do.
                if topic.asked or place % 2:
                    self._note_confidence(source, "fact" if topic.asked else NOBODY, comparison, right)
                best = comparison.candidates[0]
                if best.act.startswith("ask:"):
                    self._note_clarity(source, "fact", comparison, best.act, best.act in right)
        for text, act in social:
            for comparison in _compare(recogniser, [text]):
                self._note_confidence(
                    source, "built-in", comparison, HARMLESS if act == OUT_OF_SCOPE else [act]
                )

    def _small_cast(self, source: str, topics: list[Topic], size: int) -> None:
        """A character with only a few facts, of whom players ask much else. Every other has no wordings."""
        facts = {
            it.key: {"asked": it.asked * (at % 2 == 0), "say": it.say} for at, it in enumerate(topics[:size])
        }
        pack = pack_of({"characters": {"subject": {"facts": facts}}})
        recogniser = PackRecogniser(pack, self._encoder)
        for topic in topics:
            kind, right = ("fact", [pack.asking(topic.key)]) if topic.key in facts else (NOBODY, [*HARMLESS])
            for comparison in _compare(recogniser, topic.typed["fair"]):
                self._note_confidence(source, kind, comparison, right)

    def _consequences(self, source: str, topics: list[Topic]) -> None:
        facts = {it.key: {"asked": it.asked, "say": "So be it."} for it in topics if it.asked}
        pack = (
            pack_of({"characters": {"subject": {"facts": facts}}})
            if facts
            else pack_from_sources({"p.yaml": _SHOP})
        )
        recogniser = PackRecogniser(pack, self._encoder)
        for topic in topics:
            act = pack.asking(topic.key) if facts else topic.key
            for kind, lines in topic.typed.items():
                for comparison in _compare(recogniser, lines):
                    self._note_clarity(source, "deed" if facts else act, comparison, act, kind == "fair")
                    if kind == "fair":
                        self._note_confidence(source, "deed", comparison, [act])

    def _few_shot(self, source: str, social: list[tuple[str, str]], chance: random.Random) -> None:
        """A pack with no built-in acts and ten examples for each of its own. It lacks some that are typed."""
        acts: dict[str, list[str]] = {}
        shuffled = chance.sample(social, len(social))
        lacking = [OUT_OF_SCOPE, *chance.sample(sorted({act for _, act in social}), _ACTS_LACKING)]
        for text, act in shuffled:
            if act not in lacking and len(acts.setdefault(f"my_{act}", [])) < 10:
                acts[f"my_{act}"].append(text)
        recogniser = PackRecogniser(pack_of({"builtin_acts": False, "acts": acts}), self._encoder)
        for text, act in shuffled[-300:]:
            for comparison in _compare(recogniser, [text]):
                self._note_confidence(
                    source, NOBODY if act in lacking else "few-shot", comparison, [f"my_{act}"]
                )

    def _note_confidence(
        self, source: str, kind: str, comparison: Comparison, right: Collection[str]
    ) -> None:
        candidates = comparison.candidates
        marks = [is_among(each, right) for each in candidates]
        # The lines were written to avoid the examples' words, far more than players' lines do.
        if self._encoder is None and kind not in (NOBODY, "deed") and not any(marks[:_WITHIN_REACH]):
            return
        features = [*map(comparison.confidence_features, candidates)]
        self.confidence.append(
            Sample(source, kind, features, [NOT_UNDERSTOOD in right or not any(marks), *marks])
        )

    def _note_clarity(self, source: str, kind: str, comparison: Comparison, act: str, does: bool) -> None:
        for candidate in comparison.candidates[:3]:
            if candidate.act == act:
                self.clarity.append(
                    Sample(source, kind, [comparison.clarity_features(candidate)], [not does, does])
                )


def is_among(candidate: Candidate, acts: Collection[str]) -> bool:
    return any(act in acts for act in (candidate.act, *candidate.takes_over))


def pack_of(content: object) -> Pack:
    return pack_from_sources({"pack.yaml": json.dumps(content, ensure_ascii=False, indent=1)})


def _compare(recogniser: PackRecogniser, lines: Sequence[str]) -> Iterator[Comparison]:
    """Each line whole. One that is an example word for word never comes before the networks."""
    library = recogniser.library()
    judge, speller = library.audience(tuple(library.pack.characters))
    for line in lines:
        tokens = [token._replace(word=speller.repair(token.word)) for token in tokenise(line)]
        phrase = library.parser.phrase(tokens)
        if phrase.literal and not judge.is_given(phrase):
            yield judge.compare(phrase, candidates_for(library, line, phrase), asked=tokens[-1].word == "?")


def candidates_for(library: ExampleLibrary, text: str, phrase: Phrase) -> list[Candidate]:
    """The line's vectors are cached, as examples' are, because each fitting reads the same lines."""
    judge, _ = library.audience(tuple(library.pack.characters))
    texts = library.parser.both_for_model(text, phrase)
    meanings = library.encoder.encode_examples(texts)[None] if library.encoder else None
    return judge.matcher.candidates([phrase], meanings)[0]

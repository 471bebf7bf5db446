"""Samples for the reader of other languages. It sees only likeness of meaning, so English lines serve."""

import random
from collections.abc import Collection, Sequence

from brain import Pack
from brain.pack.model.act_names import NOT_UNDERSTOOD, OUT_OF_SCOPE
from brain.understanding.recogniser.any_language import AnyLanguageJudge
from brain.understanding.recogniser.encoder import Encoder
from brain.understanding.recogniser.library import ExampleLibrary
from training.data import Topic, act_lines, topics_by_file
from training.samples import HARMLESS, NOBODY, Sample, candidates_for, is_among, pack_of

_NO_LANGUAGE = "zxx"
"""The code for which no rules are known."""
_BUILT_IN_LINES = 45


def any_language_samples(encoder: Encoder | None) -> list[Sample]:
    chance, samples = random.Random(0), list[Sample]()
    stock = [
        (text, HARMLESS if act == OUT_OF_SCOPE else [act])
        for act, some in act_lines().items()
        for text in some
    ]
    for place, (source, topics) in enumerate(topics_by_file("interviews").items()):
        social = chance.sample(stock, _BUILT_IN_LINES)
        pack = _with_facts(topics)
        lines: list[tuple[str, str, Collection[str]]] = [("built-in", *each) for each in social]
        lines += [
            ("fact", text, [pack.asking(it.key)]) for it in topics if it.asked for text in it.typed["fair"]
        ]
        # The unanswerable lines were written to mislead, more often than players' lines do.
        lines += [
            (NOBODY, text, HARMLESS) for it in topics if not it.asked for text in it.typed["fair"][1::2]
        ]
        samples += _measured(source, pack, lines, encoder)
        if place % 4 < 2:  # With no example of what is out of scope, every line is one of the acts.
            acts = {f"my_{it.key}": it for it in topics if it.asked}
            pack = pack_of({"builtin_acts": False, "acts": {act: it.asked for act, it in acts.items()}})
            lines = [("few-shot", text, [act]) for act, it in acts.items() for text in it.typed["fair"]]
            samples += _measured(source, pack, lines, encoder)
    return samples


def _with_facts(topics: Sequence[Topic]) -> Pack:
    facts = {it.key: {"asked": it.asked, "say": it.say} for it in topics if it.asked}
    return pack_of({"characters": {"subject": {"facts": facts}}})


def _measured(
    source: str, pack: Pack, lines: Sequence[tuple[str, str, Collection[str]]], encoder: Encoder | None
) -> list[Sample]:
    """Each line is its kind, its text and the acts that are right for it."""
    library = ExampleLibrary(pack, _NO_LANGUAGE, encoder)
    judge, _ = library.audience(tuple(pack.characters))
    assert isinstance(judge, AnyLanguageJudge)
    samples = []
    for kind, text, right in lines:
        phrase = library.parser.example(text)
        if phrase.literal and not judge.is_given(phrase):
            found = candidates_for(library, text, phrase)
            if marks := [is_among(it, right) for it in found if it.act != OUT_OF_SCOPE]:
                none = NOT_UNDERSTOOD in right or not (any(marks) or kind == "few-shot")
                if none or any(marks):
                    samples.append(Sample(source, kind, judge.features(found), [none, *marks]))
    return samples

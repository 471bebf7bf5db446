"""Finds the acts whose examples the recogniser cannot tell apart, for `hubbub check`."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from brain.language.calibration import OUT_OF_SCOPE
from brain.language.classifier import Classifier
from brain.language.recogniser import PackRecogniser, train_recogniser
from brain.language.training import Lesson
from brain.pack.content import Pack

# An example is confused when another act's is this similar to it, and nearer than any of its own act's.
_TOO_CLOSE = 0.8


class Confusion(NamedTuple):
    """An example of `act` that reads like one of `other`. `character` owns the act, unless it is common."""

    act: str
    example: str
    other: str
    other_example: str
    character: str = ""

    @property
    def message(self) -> str:
        return f'"{self.example}" ({self.act}) is hard to tell from "{self.other_example}" ({self.other})'

    @property
    def remedy(self) -> str:
        return "Reword or remove one of them, or make the two acts one."


def confusions(pack: Pack, recogniser: PackRecogniser | None = None) -> list[Confusion]:
    """One confusion for each pair of acts that compete, where the writer gave the example.

    A character's own example is meant to displace a common one, so only its own acts are compared.
    """
    syllabus = (recogniser or train_recogniser(pack)).syllabus()
    written = "\n".join(pack.sources.values())
    common = syllabus.common
    suspects = [lesson for lesson in common if lesson.text in written]
    found = list(_among(suspects, common, syllabus.classifier, ""))
    for character in ("", *pack.characters):
        if own := syllabus.own_lessons([character] if character else []):
            found += _among(own, own, Classifier([lesson.example for lesson in own], None), character)
    pairs: dict[frozenset[str], Confusion] = {}
    for confusion in found:
        pairs.setdefault(frozenset([confusion.act, confusion.other]), confusion)
    return list(pairs.values())


def _among(
    suspects: Sequence[Lesson], lessons: Sequence[Lesson], classifier: Classifier, character: str
) -> Iterator[Confusion]:
    texts = {lesson.example: lesson.text for lesson in lessons}
    for text, example in suspects:
        similarities = classifier.similarities(example.words).round(6)
        nearest = (int(at) for at in (-similarities).argsort(kind="stable"))
        at = next(
            (at for at in nearest if classifier.examples[at] != example and classifier.examples[at] in texts),
            None,
        )
        if at is None or similarities[at] < _TOO_CLOSE:
            continue
        rival = classifier.examples[at]
        if rival.act not in (example.act, OUT_OF_SCOPE):
            yield Confusion(example.act, text, rival.act, texts[rival], character)

"""Text to acts, and acts to text."""

from brain.language.classifier import Shelf
from brain.language.confusion import Confusion, confusions
from brain.language.meanings import Encoder
from brain.language.reading import NOT_UNDERSTOOD, Clause, Reading, Recogniser, sharpen
from brain.language.recogniser import PackRecogniser, train_recogniser

__all__ = [
    "NOT_UNDERSTOOD",
    "Clause",
    "Confusion",
    "Encoder",
    "PackRecogniser",
    "Reading",
    "Recogniser",
    "Shelf",
    "confusions",
    "sharpen",
    "train_recogniser",
]

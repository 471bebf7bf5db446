"""Text to acts, and acts to text."""

from brain.language.reading import NOT_UNDERSTOOD, Clause, Reading, Recogniser, sharpen

__all__ = ["NOT_UNDERSTOOD", "Clause", "Reading", "Recogniser", "sharpen"]

"""Finds the people and things that a line names."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from brain.understanding.text.language import Language
from brain.understanding.text.words import Token, Words, words_of


class Mention(NamedTuple):
    key: str
    start: int
    end: int


class Phrasebook:
    """Finds the longest known phrases in a line. Of two keys with one phrase, the first keeps it."""

    def __init__(
        self, entries: Iterable[tuple[str, str]], language: Language, *, nouns: bool = False
    ) -> None:
        self._root = language.root if nouns else str
        self._keys: dict[Words, str] = {}
        for key, phrase in entries:
            if words := language.words(phrase.replace("_", " ")):
                self._keys.setdefault(tuple(map(self._root, words)), key)
        for (*head, last), key in list(self._keys.items()) if nouns else ():
            for form in language.inflections(last):
                self._keys.setdefault((*head, form), key)
        self._first_words = {phrase[0] for phrase in self._keys}
        self._longest = max(map(len, self._keys), default=0)

    @property
    def vocabulary(self) -> list[str]:
        return [word for phrase in self._keys for word in phrase]

    def find(self, words: Sequence[str]) -> list[Mention]:
        found: list[Mention] = []
        words = [*map(self._root, words)]
        if self._first_words.isdisjoint(words):
            return found
        for start, word in enumerate(words):
            if word not in self._first_words or (found and start < found[-1].end):
                continue
            for end in range(min(start + self._longest, len(words)), start, -1):
                if (key := self._keys.get(tuple(words[start:end]))) is not None:
                    found.append(Mention(key, start, end))
                    break
        return found

    def without_inner_pauses(self, tokens: Sequence[Token]) -> list[Token]:
        """Keeps a name such as "Potion No. 9" in one clause."""
        places = [at for at, token in enumerate(tokens) if not token.is_pause]
        inside = {
            at
            for _, start, end in self.find(words_of(tokens))
            for at in range(places[start], places[end - 1])
        }
        return [token for at, token in enumerate(tokens) if not (token.is_pause and at in inside)]


def ways_to_call(names: Mapping[str, str], language: Language) -> list[tuple[str, str]]:
    """For each key: its whole name, then any part of the name that only it has."""
    parts = [(key, part) for key, name in names.items() for part in name.split() if part.istitle()]
    uses = Counter(part for _, part in parts)
    common = language.function_words | language.titles  # These call nobody, though they be part of a name.
    return [
        *names.items(),
        *((key, part) for key, part in parts if uses[part] == 1 and part.lower().rstrip(".") not in common),
    ]

"""How a language's lines are cut into words, names and numbers. This much holds for any language."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache

import Stemmer

from brain.understanding.text import numerals
from brain.understanding.text.amounts import Number
from brain.understanding.text.names import LONGEST_NAME, IsName, OwnName
from brain.understanding.text.words import Token, Words, emoji_tokens, scan, unaccented, words_of

_LONGEST_BARE_NAME = 6


class Language:
    """It knows no grammar. `languages.py` has those of which more is known, and makes each just once."""

    has_grammar = False
    """Whether its forms, negations and pronouns are known, and a sentence model reads its plain words."""
    plain_yes = 0.4
    """The clarity from which a yes answers a question back."""
    function_words: frozenset[str] = frozenset()
    pronouns: frozenset[str] = frozenset()
    titles: frozenset[str] = frozenset()
    currency: frozenset[str] = frozenset()
    conjunction = ""
    """The word between the names of a list."""

    def __init__(self, code: str, decimal_mark: str = "") -> None:
        self.code, self._decimal_mark = code, decimal_mark
        self.stem = lru_cache(maxsize=32768)(self._stem)
        self.words = lru_cache(maxsize=4096)(self._words)
        self._plain = lru_cache(maxsize=16384)(self._plain_words)

    def tokenise(self, text: str) -> Sequence[Token]:
        """A number is one token of plain digits, however it was typed."""
        tokens = list(scan(text, self._plain))
        if not words_of(tokens):
            return emoji_tokens(text)
        return numerals.in_plain_digits(text, tokens, self.code, self._decimal_mark)

    def simple_words(self, text: str) -> Words | None:
        """`words`, if there is a quicker way to them."""
        return None

    def fold_case(self, typed: str) -> str:
        return typed.casefold()

    def content_stems(self, words: Iterable[str]) -> Words:
        """The stems of the words that are known to say what a line is about."""
        return ()

    def root(self, noun: str) -> str:
        """What a thing's name is known by in a line."""
        return self.stem(noun)

    def inflections(self, noun: str) -> Iterable[str]:
        """Those of its forms that have another `root`."""
        return ()

    def find_numbers(self, words: Sequence[str]) -> list[Number]:
        return numerals.find_numbers(words)

    def role_of(
        self, number: Number, words: Sequence[str], things_at: Sequence[int], outcry: bool
    ) -> tuple[str, int | float]:
        """Which of the arguments that `Clause` lists a number is ("" for none), and its value as such."""
        plain = "count" if number.end in things_at else "number"
        value = int(number.value) if number.value.is_integer() else round(number.value, 2)
        return {"money": "amount", "percent": ""}.get(number.unit, plain), value

    def asks_for_half(self, words: Sequence[str]) -> bool:
        return False

    def is_called(self, tokens: Sequence[Token], start: int, end: int) -> bool:
        """Whether the person who is named there is spoken to, rather than of."""
        return all(token.is_pause for token in (*tokens[max(start - 1, 0) : start], *tokens[end : end + 1]))

    def calls_everyone(self, tokens: Sequence[Token]) -> bool:
        return False

    def find_own_name(self, text: str, is_name: IsName) -> OwnName | None:
        return None

    def bare_name(self, text: str) -> str:
        """The name in an answer to being asked it: the capitalised words at its end, or its only word."""
        typed: list[str] = re.findall(r"[^\s,.!?]+", text)
        if len(typed) == 1 == len(self.words(text)) and typed[0][0].isalpha():
            return (typed[0].title() if typed[0].islower() else typed[0])[:LONGEST_NAME]
        start = max((at + 1 for at, word in enumerate(typed) if not word[0].isupper()), default=0)
        return " ".join(typed[start:])[:LONGEST_NAME] if len(typed) <= _LONGEST_BARE_NAME else ""

    def in_choice(self, words: Iterable[str]) -> list[str]:
        """The words of an answer to a question back, less its padding."""
        return list(words)

    def place_in(self, words: Sequence[str], text: str) -> int | None:
        """Which of several options an answer names, from 1. The last is 0."""
        return numerals.place_in(words, text, self.code)

    def declines_all(self, words: Sequence[str]) -> bool:
        return False

    def _words(self, text: str) -> Words:
        return words_of(self.tokenise(text))

    def _plain_words(self, typed: str) -> Words:
        return tuple(filter(None, re.split("['\u2019\u2018`\u00b4]", unaccented(self.fold_case(typed)))))

    def _stem(self, word: str) -> str:
        try:
            return str(Stemmer.Stemmer(self.code, 0).stemWord(word))
        except KeyError:  # Snowball lacks the language.
            return word

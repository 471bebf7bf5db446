"""The languages that have rules of their own, and which language a locale stands for."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise

from brain.pack.model.pack import Pack
from brain.understanding.text import amounts, english, names, words
from brain.understanding.text.language import Language
from brain.understanding.text.numerals import decimal_mark
from brain.understanding.text.words import Token

_AFTER_A_CALL = english.QUESTION_WORDS | english.OPENS_A_REQUEST
_PADDING = frozenset(
    ["the", "one", "option", "number", "please", "i", "mean", "meant", "yes", "yeah", "no", "thing"]
)
_PLACES = {"former": 1, "latter": 2, "last": 0}

_PARTICLES = """
    은 는 이 가 을 를 의 도 만 에 에서 에게 한테 께 로 으로 와 과 랑 이랑 하고 나 이나 부터 까지
    보다 처럼 요 이요 야 이야 예요 이에요 입니다 입니까 인가요 란 이란
"""
_SECOND_PARTICLES = ("", "는", "은", "도", "만", "요")


class English(Language):
    has_grammar = True
    plain_yes = 0.5
    function_words = english.FUNCTION_WORDS
    pronouns = english.PRONOUNS
    titles = english.TITLES
    currency = english.CURRENCY
    conjunction = "and"

    tokenise = staticmethod(words.tokenise)
    simple_words = staticmethod(words.simple_words)
    content_stems = staticmethod(words.content_stems)
    find_numbers = staticmethod(amounts.find_numbers)
    role_of = staticmethod(amounts.role_of)
    asks_for_half = staticmethod(amounts.asks_for_half)
    find_own_name = staticmethod(names.find_own_name)
    bare_name = staticmethod(names.bare_name)

    def root(self, noun: str) -> str:
        return noun

    def inflections(self, noun: str) -> Iterable[str]:
        yield noun + ("es" if noun.endswith(("s", "x", "ch", "sh", "o")) else "s")
        yield re.sub("y$", "ies", re.sub("fe?$", "ves", noun))
        if len(noun) > 3 and not noun.endswith("ss"):
            yield noun.removesuffix("s")

    def is_called(self, tokens: Sequence[Token], start: int, end: int) -> bool:
        """As in "thanks Pip", and not in "where is Pip"."""
        before = tokens[start - 1] if start else None
        after = tokens[end] if end < len(tokens) else None
        opens = before is None or before.is_pause
        if tokens[start].word in english.AUXILIARIES and after and not after.is_pause:
            return False  # "Will you help?" does not call Will.
        if after is None or after.is_pause:
            return before is None or before.is_pause or before.word not in english.TAKES_AN_OBJECT
        return (before is not None and before.word in english.BEFORE_A_CALL) or (
            opens and after.word in _AFTER_A_CALL
        )

    def calls_everyone(self, tokens: Sequence[Token]) -> bool:
        typed = [token.word for token in tokens]
        return ("your", "names") in pairwise(typed) or any(
            typed[max(at - 1, 0)] == "you" or self.is_called(tokens, at, at + 1)
            for at, word in enumerate(typed)
            if word in english.EVERYONE
        )

    def in_choice(self, words: Iterable[str]) -> list[str]:
        return [word for word in words if word not in _PADDING]

    def place_in(self, words: Sequence[str], text: str) -> int | None:
        digits = re.fullmatch(r"([1-3])( (st|nd|rd))?", " ".join(words))
        if not (digits or len(words) == 1):
            return None
        spelt = amounts.spelt_numbers(words, ordinal=True) or amounts.spelt_numbers(words)
        return int(digits[1]) if digits else int(spelt[0][0]) if spelt else _PLACES.get(words[0])

    def declines_all(self, words: Sequence[str]) -> bool:
        return bool(words) and words[0] in ("neither", "none")


class Turkic(Language):
    """The dotted and the dotless i are two letters, each with its own capital."""

    def fold_case(self, typed: str) -> str:
        return typed.replace("I\u0307", "i").replace("\u0130", "i").replace("I", "\u0131").casefold()


class Korean(Language):
    """A particle is written with its noun."""

    def inflections(self, noun: str) -> Iterable[str]:
        return (noun + first + second for first in _PARTICLES.split() for second in _SECOND_PARTICLES)


ENGLISH = English("en")
_KINDS = {"tr": Turkic, "az": Turkic, "ko": Korean}


def code_of(locale: str) -> str:
    """Both "pt_BR" and "pt-PT" are "pt": a player's region is no reason to ignore an example."""
    return re.split("[-_.@]", locale.lower())[0]


def language_for(pack: Pack, locale: str = "") -> Language:
    """English's own rules hold only where both the player's lines and the pack's examples are English."""
    locale = locale or pack.language
    return ENGLISH if code_of(locale) == "en" == code_of(pack.language) else _language_in(locale)


@lru_cache(maxsize=256)
def _language_in(locale: str) -> Language:
    return _language(code_of(locale), decimal_mark(locale))


@lru_cache(maxsize=256)
def _language(code: str, decimal: str) -> Language:
    return _KINDS.get(code, Language)(code, decimal)

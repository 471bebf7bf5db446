"""Prepares text for comparing: finds its things and numbers, and puts it in two ways.

Examples and players' lines go the same way, so "12 for the lantern" meets "{amount} for the {thing}".
"""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from brain.pack.model.pack import Pack
from brain.understanding.reading import Argument
from brain.understanding.text.amounts import Number
from brain.understanding.text.language import Language
from brain.understanding.text.languages import language_for
from brain.understanding.text.mentions import Mention, Phrasebook
from brain.understanding.text.words import Token, Words, words_of

# Stand-ins are real words, so that the sentence model can read them.
SOME_NAME = "sam"
SOME_NUMBER = "10"
SOME_THING = "item"
ANY_NUMBER = "987654321"
"""What `{amount}` becomes in a pattern, where other numbers mean themselves."""

_NUMBER_BY_ROLE = {"quoted": ("that", "price"), "count": ("some",)}
_PLACEHOLDER = re.compile(r"\{(\w+)\}")
_NUMERIC_PLACEHOLDERS = ("amount", "number", "price", "change", "count", "quoted")

Swap = tuple[int, int, Words]
ThingNames = tuple[tuple[str, str, tuple[str, ...]], ...]
"""Each thing's key, name and synonyms."""


class Phrase(NamedTuple):
    """`literal` has each thing's own name and each number's value, and `general` has stand-ins for both."""

    literal: Words
    general: Words
    args: dict[str, Argument]

    def words(self, general: bool) -> Words:
        return self.general if general else self.literal


class Parser:
    def __init__(self, things: ThingNames, language: Language) -> None:
        self.names, self.language = things, language
        # A name may hold no words, and a phrase always must.
        self._thing_words = {key: language.words(name) or (SOME_THING,) for key, name, _ in things}
        self.things = Phrasebook(
            [(key, name) for key, name, _ in things]
            + [(key, synonym) for key, _, synonyms in things for synonym in synonyms]
            + [(key, key) for key, *_ in things],
            language,
            nouns=True,
        )

    @property
    def any_thing(self) -> tuple[Words, ...]:
        """What each of the pack's things becomes in a phrase."""
        return tuple(self._thing_words.values())

    def example(self, text: str, number: str = SOME_NUMBER) -> Phrase:
        text = _filled(text, number)
        words = self.language.simple_words(text)
        return self._phrase(words, ()) if words else self.phrase(self.language.tokenise(text))

    def for_model(self, text: str, words: Words, general: bool) -> str:
        """What a sentence model reads of a text with these words. The multilingual one needs it as typed."""
        if self.language.has_grammar:
            return " ".join(words)
        text = _filled(text, SOME_NUMBER).replace("_", " ")
        tokens = [token for token in self.language.tokenise(text) if not token.is_pause] if general else []
        things, numbers = self._things_and_numbers(words_of(tokens))
        swaps = [(it.start, it.end, SOME_THING) for it in things]
        swaps += [(it.start, it.end, SOME_NUMBER) for it in numbers]
        for start, end, stand_in in sorted(swaps, reverse=True):
            text = f"{text[: tokens[start].start]} {stand_in} {text[tokens[end - 1].end :]}"
        return " ".join(text.split())

    def both_for_model(self, text: str, phrase: Phrase) -> tuple[str, str]:
        """The literal text and the general one."""
        general = self.for_model(text, phrase.general, general=phrase.general != phrase.literal)
        return self.for_model(text, phrase.literal, general=False), general

    def pattern(self, text: str) -> Words:
        return self.example(text, ANY_NUMBER).literal

    def phrase(self, tokens: Sequence[Token]) -> Phrase:
        return self._phrase(words_of(tokens), tokens)

    def _phrase(self, words: Words, tokens: Sequence[Token]) -> Phrase:
        things, numbers = self._things_and_numbers(words)
        args: dict[str, Argument] = {"factor": 0.5} if self.language.asks_for_half(words) else {}
        if not (things or numbers):
            return Phrase(words, words, args)
        # "20 gold?!" is an outcry, not an offer.
        outcry = any(token.word == "?" and token.end - token.start > 1 for token in tokens)
        literal: list[Swap] = [(start, end, self._thing_words[key]) for key, start, end in things]
        general: list[Swap] = [(start, end, (SOME_THING,)) for _, start, end in things]
        for number in numbers:
            role, value = self.language.role_of(number, words, [thing.start for thing in things], outcry)
            if role in ("amount", "number"):  # Of two offers, the later stands.
                args = {name: given for name, given in args.items() if name not in ("amount", "number")}
            args |= {role: value} if role else {}
            unit = ("percent",) if number.unit == "percent" else ()
            literal.append((number.start, number.end, (f"{number.value:.15g}", *unit)))
            general.append((number.start, number.end, _NUMBER_BY_ROLE.get(role, (SOME_NUMBER, *unit))))
        args.update(zip(("thing", "other_thing"), dict.fromkeys(thing.key for thing in things), strict=False))
        return Phrase(_swapped(words, literal), _swapped(words, general), args)

    def _things_and_numbers(self, words: Words) -> tuple[list[Mention], list[Number]]:
        """The number in "seven league boots" is the thing's, but the thing in "5 gold" is the number's."""
        things = self.things.find(words)
        if not things:
            return things, self.language.find_numbers(words)
        taken = {
            at
            for _, start, end in things
            for at in range(start, end)
            if words[start] not in self.language.currency or end - start > 1
        }
        numbers = self.language.find_numbers(["" if at in taken else word for at, word in enumerate(words)])
        in_numbers = {at for number in numbers for at in range(number.start, number.end)}
        return [thing for thing in things if thing.start not in in_numbers], numbers


def parser_for(pack: Pack, locale: str = "") -> Parser:
    """The same parser for as long as the things stay the same, so that what it has parsed can be kept."""
    things = pack.things.items()
    names = tuple((key, thing.called(key), thing.synonyms) for key, thing in things)
    return _parser(names, language_for(pack, locale))


_parser = lru_cache(maxsize=8)(Parser)


def _filled(example: str, number: str) -> str:
    if "{" not in example:
        return example
    stand_ins = dict.fromkeys(_NUMERIC_PLACEHOLDERS, number) | {"name": SOME_NAME}
    return _PLACEHOLDER.sub(lambda found: stand_ins.get(found[1], SOME_THING), example)


def _swapped(words: Words, swaps: Sequence[Swap]) -> Words:
    result = list(words)
    for start, end, stand_in in sorted(swaps, reverse=True):
        result[start:end] = stand_in
    return tuple(result)

"""Prepares text for the classifier: takes out names, things and numbers, and leaves stand-ins.

Examples and players' lines go the same way, so "I'll pay 12 for the lantern" meets "I'll pay {amount} for the lamp".
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from brain.language import english
from brain.language.amounts import amount_arguments, find_numbers
from brain.language.mentions import Mention, Phrasebook, find_own_name, is_called
from brain.language.reading import Argument
from brain.language.spelling import Speller
from brain.language.words import Token, Words, tokenise, words_of
from brain.pack.content import Pack

# Stand-ins are real words, so that the sentence model can read them. It skips the one in braces.
SOME_NAME = "sam"
SOME_NUMBER = "10"
SOME_THING = "{thing}"
_PLACEHOLDER = re.compile(r"\{(\w+)\}")
_NUMERIC_PLACEHOLDERS = ("amount", "number", "price", "change", "count", "quoted")


class Line(NamedTuple):
    """A typed line, spelt right and without the names that it calls."""

    tokens: list[Token]
    called: tuple[str, ...]
    everyone: bool
    own_name: str


class Phrase(NamedTuple):
    words: Words
    args: dict[str, Argument]


class Parser:
    def __init__(self, pack: Pack) -> None:
        names = {key: thing.name or key.replace("_", " ") for key, thing in pack.things.items()}
        self._thing_words = {key: words_of(tokenise(name)) for key, name in names.items()}
        self._thing_names = list(names.values()) or ["thing"]
        self._things = Phrasebook(
            [*names.items()]
            + [(key, synonym) for key, thing in pack.things.items() for synonym in thing.synonyms]
            + [(key, key) for key in names],
            plurals=True,
        )
        self._people = Phrasebook(_ways_to_call(pack))

    @property
    def vocabulary(self) -> list[str]:
        return self._things.vocabulary + self._people.vocabulary

    @property
    def any_thing(self) -> tuple[Words, ...]:
        """What each of the pack's things becomes in a phrase."""
        return tuple((*words, SOME_THING) for words in self._thing_words.values())

    def example(self, text: str, turn: int = 0) -> Words:
        """An example's words. Each `turn` puts another of the pack's things for {thing}."""

        def fill(placeholder: re.Match[str]) -> str:
            if placeholder[1] in _NUMERIC_PLACEHOLDERS:
                return SOME_NUMBER
            return SOME_NAME if placeholder[1] == "name" else self._thing_names[turn % len(self._thing_names)]

        return self.phrase(tokenise(_PLACEHOLDER.sub(fill, text))).words

    def line(self, text: str, speller: Speller) -> Line:
        typed = tokenise(text)
        tokens = [token._replace(word=speller.repair(token.word)) for token in typed]
        name = find_own_name(text, typed, lambda word: self._is_common(word, speller))
        if name:
            tokens[name.start : name.end] = [
                Token(SOME_NAME, typed[name.start].start, typed[name.end - 1].end)
            ]
        words = [token.word for token in tokens]
        people = [m for m in self._people.find(words) if not (name and m.start == name.start)]
        calls = _calls(tokens, people)
        crowd = (Mention("", at, at + 1) for at, word in enumerate(words) if word in english.EVERYONE)
        everyone = any(_calls_everyone(tokens, mention) for mention in crowd)
        called = {at for call in calls for at in range(call.start, call.end)}
        rest = [token for at, token in enumerate(tokens) if at not in called]
        if calls and not words_of(rest):  # A name on its own is a hail.
            rest = [Token("hello", 0, len(text))]
        return Line(
            rest, tuple(dict.fromkeys(call.key for call in calls)), everyone, name.key if name else ""
        )

    def _is_common(self, word: str, speller: Speller) -> bool:
        word = speller.repair(word) if len(word) > 4 else word
        return speller.knows(word) and word != SOME_NAME and not self._people.find([word])

    def phrase(self, tokens: Sequence[Token]) -> Phrase:
        words = list(words_of(tokens))
        things = self._things.find(words)
        in_things = {at for thing in things for at in range(thing.start, thing.end)}
        numbers = find_numbers(
            [
                "" if at in in_things and word not in english.CURRENCY else word
                for at, word in enumerate(words)
            ]
        )
        in_numbers = {at for number in numbers for at in range(number.start, number.end)}
        things = [thing for thing in things if thing.start not in in_numbers]

        args = amount_arguments(words, numbers, [thing.start for thing in things])
        args.update(zip(("thing", "other_thing"), dict.fromkeys(thing.key for thing in things), strict=False))
        if people := self._people.find(words):
            args["person"] = people[0].key
        swaps = [(thing.start, thing.end, (*self._thing_words[thing.key], SOME_THING)) for thing in things]
        swaps += [
            (n.start, n.end, (SOME_NUMBER, "percent") if n.unit == "percent" else (SOME_NUMBER,))
            for n in numbers
        ]
        for start, end, stand_in in sorted(swaps, reverse=True):
            words[start:end] = stand_in
        return Phrase(tuple(words), args)


def _ways_to_call(pack: Pack) -> list[tuple[str, str]]:
    """Each character's whole name and key, then any part of a name that only it has."""
    names = {key: "" if "{" in person.name else person.name for key, person in pack.characters.items()}
    parts = [(key, part) for key, name in names.items() for part in name.split() if part.istitle()]
    spellings = [part for _, part in parts]
    return [*names.items(), *((key, key) for key in names)] + [
        (key, part)
        for key, part in parts
        if spellings.count(part) == 1 and part.lower() not in english.NOT_NAMES
    ]


def _calls(tokens: Sequence[Token], people: Sequence[Mention]) -> list[Mention]:
    """The mentions that call someone. A list ("Pip and Bram, come here") is called or not as one."""
    lists: list[list[Mention]] = []
    for person in people:
        if lists and [token.word for token in tokens[lists[-1][-1].end : person.start]] == ["and"]:
            lists[-1].append(person._replace(start=person.start - 1))
        else:
            lists.append([person])
    return [one for some in lists if is_called(tokens, some[0]._replace(end=some[-1].end)) for one in some]


def _calls_everyone(tokens: Sequence[Token], mention: Mention) -> bool:
    after_you = mention.start > 0 and tokens[mention.start - 1].word == "you"
    return after_you or is_called(tokens, mention)

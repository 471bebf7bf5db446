"""The recogniser: lexical alone, or joined with a sentence model that the caller hands in."""

from collections.abc import Callable, Collection, Sequence
from functools import lru_cache

import numpy as np
from msgspec.structs import replace

from brain.pack.model.act_names import NOT_UNDERSTOOD
from brain.pack.model.pack import Pack
from brain.understanding.reading import Clause, Reading
from brain.understanding.recogniser import clauses
from brain.understanding.recogniser.act_features import with_act_features
from brain.understanding.recogniser.any_language import AnyLanguageJudge
from brain.understanding.recogniser.encoder import Encoder, Vectors, ridge, unit
from brain.understanding.recogniser.library import ExampleLibrary
from brain.understanding.recogniser.matching import Matcher
from brain.understanding.recogniser.weights import learnt
from brain.understanding.text import english
from brain.understanding.text.language import Language
from brain.understanding.text.languages import language_for
from brain.understanding.text.names import OwnName, find_own_name
from brain.understanding.text.parsing import SOME_NAME, Parser, Phrase
from brain.understanding.text.spelling import Speller
from brain.understanding.text.words import Token, Words, tokenise, words_of

_LONGEST_LINE = 1000
_LANGUAGES_KEPT = 16
_REPAIRED = 0.9
"""The most clarity that a line has if a word of it was taken for a typo."""
_CAPITAL_BONUS = 0.6


class PackRecogniser:
    def __init__(
        self,
        pack: Pack,
        encoder: Encoder | None = None,
        multilingual: Callable[[], Encoder | None] = lambda: None,
    ) -> None:
        """`encoder` is for the pack's own language. `multilingual` is called when another is first read."""
        self.name = "sentence" if encoder else "lexical"
        self._pack, self._multilingual = pack, multilingual
        language = language_for(pack)
        if encoder and language.has_grammar:
            encoder = encoder if pack.builtin_acts else with_act_features(encoder)
            _name_weights(encoder)
        self._own = ExampleLibrary(pack, "", encoder)
        self._others: dict[Language, ExampleLibrary] = {}
        self._people = self._own.people
        self._names = frozenset(self._people.vocabulary)

    def library(self, locale: str = "") -> ExampleLibrary:
        language = language_for(self._pack, locale)
        if found := self._others.get(language):
            return found
        if language is self._own.parser.language:
            return self._own
        for oldest in list(self._others)[:-_LANGUAGES_KEPT]:
            self._others.pop(oldest, None)
        # Another thread may have prepared a better one meanwhile.
        return self._others.setdefault(language, ExampleLibrary(self._pack, locale, self._multilingual()))

    def prepare(self, locale: str, encoder: Encoder) -> None:
        """Reads a locale with this multilingual model from now on. Safe while another thread reads."""
        self._others[language_for(self._pack, locale)] = ExampleLibrary(self._pack, locale, encoder)

    def expect(self, addressed: Collection[str], locale: str) -> None:
        """Prepares a little for a line to these characters, if the locale is ready."""
        if language_for(self._pack, locale) in (self._own.parser.language, *self._others):
            self.library(locale).expect(addressed)

    def read(
        self, text: str, addressed: Sequence[str] = (), locale: str = "", without: Collection[str] = ()
    ) -> Reading:
        text, library = text[:_LONGEST_LINE], self.library(locale)
        judge, speller = library.audience(addressed)
        if isinstance(judge, AnyLanguageJudge):
            return judge.read(text, library.parser, library.people, without)
        name = find_own_name(text, lambda word, marked: self._is_name(word, marked, library.encoder, speller))
        typed = self._tokens(text, name, library.parser)
        tokens = [it if it.word in self._names else it._replace(word=speller.repair(it.word)) for it in typed]
        if not words_of(tokens):
            return Reading((Clause(text, {NOT_UNDERSTOOD: 1.0}),))
        spans = [] if judge.is_given(library.parser.phrase(tokens)) else clauses.pieces(tokens)
        spans = [tokens, *spans] if len(spans) > 1 else spans or [tokens]
        phrases = [library.parser.phrase(span) for span in spans]
        read: list[Clause] = []
        candidates = judge.matcher.candidates(phrases, _meanings(phrases, judge.matcher), without)
        for span, phrase, near in zip(spans, phrases, candidates, strict=True):
            start, end = (span[0].start, span[-1].end) if read else (0, len(text))
            clause = judge.clause(text[start:end], phrase, near, span[-1].word == "?", without)
            args = dict(clause.args)
            if name and start <= name.start < end:
                args["name"] = name.name
            elif person := self._person_in(words_of(span)):
                args["person"] = person
            most = 1.0 if set(span) <= set(typed) else _REPAIRED
            clarity = {act: min(each, most) for act, each in (clause.clarity or {}).items()}
            read.append(replace(clause, args=args, clarity=clarity))
        found = clauses.choose(read[0], read[1:], is_english=True)
        return Reading(tuple(found), focus=clauses.focus(found, read[0]))

    def _tokens(self, text: str, name: OwnName | None, parser: Parser) -> list[Token]:
        tokens = tokenise(text)
        if name:
            before = [token for token in tokens if token.end <= name.start]
            after = [token for token in tokens if token.start >= name.end]
            tokens = [*before, Token(SOME_NAME, name.start, name.end), *after]
        return self._people.without_inner_pauses(parser.things.without_inner_pauses(tokens))

    def _person_in(self, words: Words) -> str | None:
        people = self._people.find(words)
        return next((one.key for one in people if words[one.start] not in english.AUXILIARIES), None)

    def _is_name(self, word: str, is_marked: bool, encoder: Encoder | None, speller: Speller) -> bool:
        """Without a model, only a capital tells a name from a word that the examples happen to lack."""
        if word in self._names:
            return True
        if speller.knows(word if is_marked or len(word) < 4 else speller.repair(word)) and word != SOME_NAME:
            return False
        if encoder is None:
            return is_marked
        score = float(encoder.encode([f"i am {word}"])[0] @ _name_weights(encoder))
        return score + _CAPITAL_BONUS * is_marked > 0


@lru_cache(maxsize=2)
def _name_weights(encoder: Encoder) -> Vectors:
    names, states = learnt().names, learnt().states
    vectors = encoder.encode_examples([f"i am {words}" for words in (*names, *states)])
    return ridge(vectors, np.repeat(np.array([1, -1], np.float32), [len(names), len(states)]))


def _meanings(phrases: Sequence[Phrase], matcher: Matcher) -> Vectors | None:
    """For a whole line and then, if it has several, its clauses.

    The model is most of the time that an answer takes, so it reads only the clauses, together, and the whole
    line means their sum.
    """
    parts = phrases[1:] or phrases
    vectors = matcher.meanings([(" ".join(part.literal), " ".join(part.general)) for part in parts])
    if vectors is None or len(phrases) == 1:
        return vectors
    # Words that point different ways add up to the root of their number.
    total = sum(len(part.literal) ** 0.5 * each for part, each in zip(parts, vectors, strict=True))
    return np.concatenate([[unit(np.asarray(total))], vectors])

"""The recogniser: lexical alone, or joined with a sentence model that the caller hands in."""

from collections.abc import Sequence
from functools import lru_cache

from brain.language import clauses
from brain.language.classifier import Shelf
from brain.language.judge import Judge
from brain.language.lessons import language_of
from brain.language.negation import find_negation
from brain.language.parsing import SOME_NAME, Line, Parser
from brain.language.priming import primed
from brain.language.reading import NOT_UNDERSTOOD, Clause, Reading, distribution
from brain.language.similarity import Encoder
from brain.language.training import Trained, Trainer
from brain.language.words import Words, words_of
from brain.pack.content import Pack

_REMEMBERED_AUDIENCES = 32
_LONGEST_LINE = 1000


class PackRecogniser:
    """Learns the common acts at once, and a locale's or a character's own when they are first needed."""

    def __init__(self, pack: Pack, encoder: Encoder | None, shelf: Shelf | None) -> None:
        self._pack = pack
        self._encoder = primed(encoder) if encoder and not pack.builtin_acts else encoder
        self._shelf = shelf
        self._parser = Parser(pack)
        acts = [
            *pack.shared_acts.values(),
            *(act for key in pack.characters for act in pack.own_acts(key).values()),
        ]
        self._languages = {language_of(locale) for act in acts for locale in act.locales}
        self._trainers: dict[str, Trainer] = {}
        self._trained = lru_cache(_REMEMBERED_AUDIENCES)(self._train)
        self._trained((), "")

    @property
    def name(self) -> str:
        return "sentence" if self._encoder else "lexical"

    def _train(self, addressed: tuple[str, ...], language: str) -> Trained:
        if language not in self._trainers:
            encoder = self._encoder if language in ("", "en") else None  # The model knows only English.
            self._trainers[language] = Trainer(self._pack, self._parser, language, encoder, self._shelf)
        return self._trainers[language].train(addressed)

    def _trained_for(self, addressed: Sequence[str], locale: str) -> Trained:
        language = language_of(locale)
        known = tuple(sorted({key for key in addressed if key in self._pack.characters}))
        return self._trained(known, language if language in self._languages else "")

    def prepare(self, addressed: Sequence[str], locale: str = "") -> bool:
        misses = self._trained.cache_info().misses
        self._trained_for(addressed, locale)
        return self._trained.cache_info().misses > misses

    def read(self, text: str, addressed: Sequence[str] = (), locale: str = "") -> Reading:
        """Read a line. Anyone whom it calls by name is addressed too."""
        text = text[:_LONGEST_LINE]
        judge, speller = self._trained_for(addressed, locale)
        line = self._parser.line(text, speller)
        if any(key not in addressed for key in line.called):
            judge, speller = self._trained_for([*addressed, *line.called], locale)
            line = self._parser.line(text, speller)
        if not words_of(line.tokens):
            return Reading((Clause(text, {NOT_UNDERSTOOD: 1.0}),))

        whole = self._clause(text, line, line.tokens, judge)
        found = [whole]
        if not any(map(judge.is_given, self._parser.phrase(line.tokens).wordings)):
            found = clauses.split(
                line.tokens,
                whole,
                lambda span: self._clause(text[span[0].start : span[-1].end], line, span, judge),
            )
        return Reading(tuple(found), line.called, line.everyone, clauses.focus(found, whole))

    def _clause(self, text: str, line: Line, tokens: clauses.Span, judge: Judge) -> Clause:
        phrase = self._parser.phrase(tokens)
        general = bool(judge.best_wording(phrase.wordings))

        def wording(part: clauses.Span) -> Words:
            prepared = self._parser.phrase(part)
            return prepared.general if general else prepared.words

        words, args, negation = wording(tokens), phrase.args, find_negation(tokens, wording)
        scores, denied = judge.scores(words, tokens[-1].word == "?", negation)
        if denied:
            args["denied"] = denied
        if line.own_name and SOME_NAME in words:
            args["name"] = line.own_name
        return Clause(text, distribution(scores), args)


def train_recogniser(
    pack: Pack, encoder: Encoder | None = None, shelf: Shelf | None = None
) -> PackRecogniser:
    """The `lexical` recogniser for a pack, or with an encoder the `sentence` one."""
    return PackRecogniser(pack, encoder, shelf)

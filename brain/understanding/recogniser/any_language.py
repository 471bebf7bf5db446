"""Reads a line whose grammar is unknown, against examples that may be in another language.

Only meanings are compared. Nothing here can tell a denial or a question from a deed, so no line is clear
but one with an example's very words, and the dialogue asks back before any consequence.
"""

import math
from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise

from msgspec.structs import replace

from brain.pack.model.act_names import COURTESIES, NO, NOT_UNDERSTOOD, OUT_OF_SCOPE, YES
from brain.understanding.reading import Clause, Reading, distribution
from brain.understanding.recogniser import clauses
from brain.understanding.recogniser.examples import Origin
from brain.understanding.recogniser.judge import Judge, favour
from brain.understanding.recogniser.matching import Candidate
from brain.understanding.recogniser.weights import learnt, softmax
from brain.understanding.text.mentions import Phrasebook
from brain.understanding.text.parsing import Parser, Phrase
from brain.understanding.text.words import Token, words_of

WITH_MODEL, WITHOUT_MODEL = "multilingual", "multilingual lexical"
"""The names of its weights."""

_EXACT_SHARE = 0.95
_UNCLEAR = 0.3
"""Enough to be asked about, and never to be acted on."""
_NEAR_YES, _NEAR_COPY = 0.45, 0.88
"""The clarity of what all but copies a yes, which answers a question back, and how alike that is."""
_NEAREST = 3
_LONGEST_LEAD_IN = 20
"""Characters."""
_LEAD_INS = frozenset([*COURTESIES, YES, NO])


class AnyLanguageJudge(Judge):
    def features(self, candidates: Sequence[Candidate]) -> list[list[float]]:
        """A row for each that is an act. No word enters into it, so it holds across languages."""
        stray = next((each.score for each in candidates if each.act == OUT_OF_SCOPE), 0.0)
        rows: list[list[float]] = []
        for each in (each for each in candidates if each.act != OUT_OF_SCOPE):
            near, others = each.neighbours[:_NEAREST], [it for it in candidates if it is not each]
            peers = [it for it in others if it.is_built_in == each.is_built_in]
            examples = sum(len(some.rows.get(each.act, ())) for some in self.matcher.sets)
            rows.append(
                [
                    each.score,
                    max(each.score - max((it.score for it in peers), default=0.0), 0),
                    near[0].meaning,
                    sum(it.meaning for it in near) / len(near),
                    max(it.neighbours[0].meaning for it in candidates),
                    stray,
                    self._competes(OUT_OF_SCOPE),
                    each.is_built_in,
                    math.log(examples) / 4,
                ]
            )
        return rows

    def clause(
        self, text: str, phrase: Phrase, found: Sequence[Candidate], asked: bool, without: Collection[str]
    ) -> Clause:
        acts = [each for each in found if each.act != OUT_OF_SCOPE]
        logits = learnt().confidence[self._name].logits(self.features(found)) if acts else []
        scores = dict(zip((NOT_UNDERSTOOD, *(it.act for it in acts)), softmax([0.0, *logits]), strict=True))
        clarity = dict.fromkeys([act for act in scores if act != NOT_UNDERSTOOD], _UNCLEAR)
        if not asked and any(it.act == YES and it.neighbours[0].meaning >= _NEAR_COPY for it in acts[:1]):
            clarity[YES] = _NEAR_YES
        if (matched := self._pattern_for(phrase)) and matched not in without:
            scores, clarity[matched] = favour(scores, [matched], 1.0), 1.0
        elif exact := self._exact(phrase, asked, without, found):
            scores = favour(scores, [it.act for it in exact], _EXACT_SHARE)
            for example in exact:
                is_same = example.origin is not Origin.INFERRED and (not asked or _asks(example.text))
                clarity[example.act] = 1.0 if is_same else _UNCLEAR
        return Clause(text, distribution(scores), phrase.args, "question" if asked else "statement", clarity)

    def read(self, text: str, parser: Parser, people: Phrasebook, without: Collection[str]) -> Reading:
        tokens = people.without_inner_pauses(
            parser.things.without_inner_pauses(parser.language.tokenise(text))
        )
        if not words_of(tokens):
            return Reading((Clause(text, {NOT_UNDERSTOOD: 1.0}),))

        def read(spans: Sequence[Sequence[Token]]) -> Iterator[Clause]:
            texts = [text if span is tokens else text[span[0].start : span[-1].end] for span in spans]
            phrases = [*map(parser.phrase, spans)]
            wordings = [parser.both_for_model(*each) for each in zip(texts, phrases, strict=True)]
            candidates = self.matcher.candidates(phrases, self.matcher.meanings(wordings), without)
            for typed, phrase, near in zip(texts, phrases, candidates, strict=True):
                clause = self.clause(typed, phrase, near, _asks(typed), without)
                named = people.find(phrase.literal)
                yield replace(clause, args=clause.args | {"person": named[0].key}) if named else clause

        spans = [] if self.is_given(parser.phrase(tokens)) else _pieces(tokens)
        # Many languages put commas within a thought, so one divides two only beside a courtesy or an answer.
        is_one_sentence = all(span[-1].word == "," for span in spans[:-1])
        may_lead_in = len(spans) > 1 and self._competes(YES)
        short = [it for it in spans if may_lead_in and it[-1].end - it[0].start <= _LONGEST_LEAD_IN]
        whole, *asides = read([tokens, *short])
        if is_one_sentence and _LEAD_INS.isdisjoint(it.best for it in asides):
            return Reading((whole,), focus=0)
        rest = read([span for span in spans if span not in short])
        parts = [asides[short.index(it)] if it in short else next(rest) for it in spans]
        found = clauses.choose(whole, parts, is_english=False)
        return Reading(tuple(found), focus=clauses.focus(found, whole))


def _pieces(tokens: Sequence[Token]) -> list[Sequence[Token]]:
    cuts = [at for at in range(1, len(tokens)) if tokens[at - 1].is_pause and not tokens[at].is_pause]
    if len(cuts) >= clauses.MOST_CLAUSES:
        cuts = cuts[:1] + cuts[2 - clauses.MOST_CLAUSES :]
    spans = (tokens[start:end] for start, end in pairwise([0, *cuts, len(tokens)]))
    return [span for span in spans if words_of(span)]


def _asks(text: str) -> bool:
    return any(mark in text for mark in "?\uff1f\u061f\u00bf\u037e")

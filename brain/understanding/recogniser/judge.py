"""Judges clauses against the examples that compete when some characters are addressed."""

from collections.abc import Callable, Collection, Mapping, Sequence

from brain.pack.model.act_names import NOT_UNDERSTOOD, OUT_OF_SCOPE
from brain.understanding.reading import Clause, distribution
from brain.understanding.recogniser.confidence import Comparison, Vocabulary, clarity_of_same
from brain.understanding.recogniser.denial import denied_act, deny
from brain.understanding.recogniser.examples import Example, Origin
from brain.understanding.recogniser.matching import Candidate, Matcher
from brain.understanding.recogniser.weights import learnt
from brain.understanding.text.languages import ENGLISH
from brain.understanding.text.parsing import Phrase
from brain.understanding.text.patterns import Pattern
from brain.understanding.text.words import content_stems

_EXACT_SHARE = 0.95
_WORTH_JUDGING = 0.03


class Judge:
    def __init__(
        self, name: str, matcher: Matcher, patterns: Sequence[Pattern], answers: Callable[[str], list[str]]
    ) -> None:
        """`answers` gives what is said in answer to an act."""
        self._name, self.matcher, self._patterns, self._answers = name, matcher, patterns, answers
        self._vocabularies: dict[str, Vocabulary] = {}

    def is_given(self, phrase: Phrase) -> bool:
        """Whether a writer gave these very words, as an example or by a pattern."""
        return bool(self._pattern_for(phrase) or self._exact(phrase, asked=False))

    def compare(self, phrase: Phrase, found: Sequence[Candidate], asked: bool) -> Comparison:
        return Comparison(phrase, asked, found, self._vocabulary)

    def clause(
        self, text: str, phrase: Phrase, found: Sequence[Candidate], asked: bool, without: Collection[str]
    ) -> Clause:
        comparison = self.compare(phrase, found, asked)
        forms, args = comparison.forms, dict(phrase.args)
        scores = comparison.probabilities(learnt().confidence[self._name])
        clarity = {
            each.act: comparison.clarity(learnt().clarity[self._name], each)
            for each in comparison.candidates
            if scores[each.act] >= _WORTH_JUDGING
        }
        if (matched := self._pattern_for(phrase)) and matched not in without:
            scores, clarity[matched] = favour(scores, [matched], 1.0), 1.0
        elif exact := self._exact(phrase, asked, without, found):
            scores = favour(scores, [each.act for each in exact], _EXACT_SHARE)
            clarity |= {
                it.act: clarity_of_same(it, asked) for it in exact if it.origin is not Origin.INFERRED
            }
        elif denied := denied_act(phrase.literal, forms, comparison.candidates):
            scores, args["denied"] = deny(scores, denied, phrase.literal, self._competes), denied
        form = max(forms, key=forms.__getitem__)
        return Clause(
            text, distribution(scores), args, form, {act: round(p, 3) for act, p in clarity.items()}
        )

    def _pattern_for(self, phrase: Phrase) -> str | None:
        return next((pattern.act for pattern in self._patterns if pattern.matches(phrase.literal)), None)

    def _exact(
        self, phrase: Phrase, asked: bool, without: Collection[str] = (), near: Sequence[Candidate] = ()
    ) -> list[Example]:
        """The examples with these words. A writer's displace built-in ones, and a character's common ones."""
        found = [
            (example.origin.value, -place, example.general, example.text.endswith("?") != asked, example)
            for place, some in enumerate(self.matcher.sets)
            for words in dict.fromkeys((phrase.literal, phrase.general))
            for example in some.exact.get(words, ())
            if words == (phrase.general if example.general else phrase.literal) and example.act not in without
        ]
        best = (each[-1] for each in found if each[:-1] == min(other[:-1] for other in found))
        heirs = {old: each.act for each in near for old in each.takes_over if old != each.act}
        return [it.given_to(heirs[it.act]) if it.act in heirs else it for it in best]

    def _competes(self, act: str) -> bool:
        return any(act in some.rows for some in self.matcher.sets)

    def _vocabulary(self, act: str) -> Vocabulary:
        if act not in self._vocabularies:
            sets = [some for some in self.matcher.sets if act in some.rows]
            self._vocabularies[act] = Vocabulary(
                frozenset().union(*(some.stems_of(act) for some in sets)),
                frozenset(content_stems(ENGLISH.words(" ".join(self._answers(act))))),
                sum(len(some.rows[act]) for some in sets),
                all(it.examples[row].origin is Origin.INFERRED for it in sets for row in it.rows[act]),
            )
        return self._vocabularies[act]


def favour(scores: Mapping[str, float], acts: Sequence[str], share: float) -> dict[str, float]:
    favoured = {act: score * (1 - share) for act, score in scores.items()}
    for act in (NOT_UNDERSTOOD if act == OUT_OF_SCOPE else act for act in acts):
        favoured[act] = favoured.get(act, 0.0) + share / len(acts)
    return favoured

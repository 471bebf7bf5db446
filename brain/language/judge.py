"""Gives one phrase a distribution over the acts that compete for it."""

from collections.abc import Iterable, Sequence

import numpy as np

from brain.language import english
from brain.language.calibration import OUT_OF_SCOPE, RULED_OUT
from brain.language.classifier import Evidence
from brain.language.comparisons import Comparisons
from brain.language.knowledge import Knowledge
from brain.language.negation import DENIALS, Negation, negated_word
from brain.language.opinions import opinion
from brain.language.parsing import SOME_THING
from brain.language.reading import NOT_UNDERSTOOD
from brain.language.words import Phrasing, Words

Scores = dict[str, float]

_ACTS_KEPT = 8
_EXACT_SHARE = 0.95
# A line wholly on a fact's topic adds the gain to its score. One that is off it loses the offset.
_TOPIC_GAIN, _TOPIC_OFFSET = 0.5, 0.15
_ON_TOPIC = 0.5
# To name a thing, and not to refuse it, speaks for the acts whose examples do.
_THING_GAIN = 0.15
# These acts may name a fact's subject without asking about it: "thanks for telling me about the mine".
_REMARKS = ("thanks", "bye", "praise", "insult", "threaten", "accuse")
_COURTESIES = frozenset(["thanks", "thank", "bye", "goodbye", "farewell"])
_NO_OPINIONS = ("ask_job", "ask_hobbies", "ask_origin", "request", "offer", "accuse")
_MOODS = ("feel_good", "feel_bad")
_FAINT_SCORE, _CLEAR_SCORE = 0.15, 0.6
_NEAR_COPY = 0.75
_OPINION_SHARE = 0.8
_STILL_STANDS = 0.7


class Judge:
    """Judges the stretches of one line. It is quicker for being told which are coming."""

    def __init__(self, knowledge: Knowledge, foreseen: Iterable[Phrasing]) -> None:
        self._knowledge = knowledge
        self._classifier = classifier = knowledge.classifier
        self._acts, self._columns = classifier.acts, classifier.columns
        self._out_of_scope = self._columns.get(OUT_OF_SCOPE)
        self._comparisons = Comparisons(classifier, knowledge.encoder, foreseen)

    def best(self, phrasings: Sequence[Phrasing]) -> int:
        """The place of the phrasing that some act accounts for best."""

        def strength(at: int) -> float:
            if self._knowledge.is_given(phrasings[at].words):
                return 2.0
            return round(float(self._weighed(phrasings[at]).scores.max()), 6)

        return max(range(len(phrasings)), key=strength) if len(phrasings) > 1 else 0

    def scores(self, phrasing: Phrasing, asked: bool, negation: Negation | None) -> tuple[Scores, str | None]:
        """The likeliest acts' probabilities, and the act that the phrase denies, if any."""
        words, evidence = phrasing.words, self._weighed(phrasing)
        if act := self._knowledge.pattern_for(words):
            return _favour(self._distribution(evidence), [act], 1.0), None
        if acts := self._knowledge.examples_for(words, asked):
            return _favour(self._distribution(evidence), acts, _EXACT_SHARE), None
        denied = self._denied(phrasing, negation, evidence) if negation else None
        if denied:
            self._deny(evidence, denied, to_a_person="you" in words or "your" in words)
        return self._with_opinion(self._distribution(evidence), words, asked), denied

    def _with_opinion(self, scores: Scores, words: Words, asked: bool) -> Scores:
        """A judgement that is taken for nothing, or for a question about its subject, is a judgement."""
        best = max(scores, key=scores.__getitem__)
        is_misread = best == NOT_UNDERSTOOD or best.startswith("ask:") or best in _NO_OPINIONS
        is_misread |= best in _MOODS and words[0] in ("you", "your")
        act = opinion(words, asked) if is_misread else None
        return _favour(scores, [act], _OPINION_SHARE) if act and act in self._columns else scores

    def _evidence(self, phrasing: Phrasing) -> Evidence:
        return self._classifier.judge(self._comparisons.similarities(phrasing))

    def _distribution(self, evidence: Evidence) -> Scores:
        shares, doubt = self._knowledge.calibration.probabilities(evidence, self._out_of_scope)
        likeliest = np.argsort(-shares.round(9), kind="stable")[:_ACTS_KEPT]
        scores = {self._acts[at]: float(shares[at]) for at in likeliest if at != self._out_of_scope}
        return scores | {NOT_UNDERSTOOD: doubt}

    def _weighed(self, phrasing: Phrasing) -> Evidence:
        """The classifier's evidence, with that of the facts' topics added."""
        evidence = self._evidence(phrasing)
        if SOME_THING in phrasing.words and english.NEGATORS.isdisjoint(phrasing.words):
            evidence.scores[:] += _THING_GAIN * self._knowledge.about_things
        # Each closer look costs a run of the sentence model, so it is taken only where it could decide.
        is_open = self._could_be_a_topic(evidence)
        shares = self._knowledge.topics.relevance(phrasing, self._comparisons if is_open else None)
        relevance = {act: share for act, share in shares.items() if act in self._columns}
        if not relevance:
            return evidence
        in_passing = any(relevance.values()) and (not is_open or self._only_remarks(phrasing, evidence))
        gain = -_TOPIC_GAIN if in_passing else _TOPIC_GAIN
        for act, share in relevance.items():
            off_topic = act.startswith("ask:") and (share < _ON_TOPIC or gain < 0)
            evidence.scores[self._columns[act]] += gain * share - _TOPIC_OFFSET * off_topic
        if self._out_of_scope is not None:
            evidence.scores[self._out_of_scope] *= 1 - max(relevance.values())
        return evidence

    def _could_be_a_topic(self, evidence: Evidence) -> bool:
        """Whether any topic would be in the running with all of the gain."""
        best = evidence.scores[self._winner(evidence)]
        columns = [self._columns[act] for act in self._knowledge.topics.acts if act in self._columns]
        return bool(((best - evidence.scores[columns]).round(6) <= _TOPIC_GAIN).any())

    def _only_remarks(self, phrasing: Phrasing, evidence: Evidence) -> bool:
        words = phrasing.words
        if not _COURTESIES.isdisjoint(words[:1]) and english.SEEKING.isdisjoint(words):
            return True
        rest = phrasing.without(self._knowledge.topics.cues_among(words))
        if (
            rest.words in ((), words)
            or words[0] in english.AUXILIARIES
            or english.QUESTION_WORDS & set(words)
        ):
            return False
        if all(
            evidence.scores[self._columns[act]] < _FAINT_SCORE for act in _REMARKS if act in self._columns
        ):
            return False
        scores = self._evidence(rest).scores
        return self._acts[scores.argmax()] in _REMARKS and bool(scores.max() > _CLEAR_SCORE)

    def _winner(self, evidence: Evidence) -> int:
        in_scope = np.arange(len(self._acts)) != self._out_of_scope
        return int(np.where(in_scope, evidence.scores, RULED_OUT).argmax())

    def _denied(self, phrasing: Phrasing, negation: Negation, evidence: Evidence) -> str | None:
        affirmed = self._evidence(negation.affirmed)
        column = self._winner(evidence)
        if affirmed.scores[column] < evidence.scores[column]:
            column = self._winner(affirmed)
        act = self._acts[column]
        if act.startswith("ask"):
            return None
        if act not in DENIALS and affirmed.closeness[column] < _NEAR_COPY:
            return None
        similarities, examples = self._comparisons.similarities(phrasing), self._classifier.examples
        negated_alike = (
            similarities[at]
            for at in np.flatnonzero(self._classifier.labels == column)
            if negated_word(examples[at].words) == negation.word
        )
        if max(negated_alike, default=-1) >= affirmed.closeness[column] - (1 - _NEAR_COPY) / 2:
            return None
        stands = negation.remainder and (
            self._evidence(negation.remainder).scores[column] > _STILL_STANDS * affirmed.scores[column]
        )
        return None if stands else act

    def _deny(self, evidence: Evidence, act: str, to_a_person: bool) -> None:
        """Rule the act out. If it was winning, what its denial comes to takes its place."""
        column, instead = self._columns[act], DENIALS.get(act, "")
        if (
            self._winner(evidence) == column
            and instead in self._columns
            and (to_a_person or instead != "insult")
        ):
            for values in evidence:
                values[self._columns[instead]] = values[column]
        evidence.scores[column] = RULED_OUT


def _favour(scores: Scores, acts: Sequence[str], share: float) -> Scores:
    favoured = {act: score * (1 - share) for act, score in scores.items()}
    for act in (NOT_UNDERSTOOD if act == OUT_OF_SCOPE else act for act in acts):
        favoured[act] = favoured.get(act, 0.0) + share / len(acts)
    return favoured

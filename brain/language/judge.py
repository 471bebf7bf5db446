"""Gives one phrase a distribution over the acts that compete for it."""

from collections.abc import Mapping, Sequence

import numpy as np

from brain.language import negation
from brain.language.calibration import OUT_OF_SCOPE, Calibration
from brain.language.classifier import Classifier, Evidence
from brain.language.patterns import Pattern
from brain.language.reading import NOT_UNDERSTOOD
from brain.language.topics import relevance
from brain.language.words import Words

Scores = dict[str, float]

_KEPT = 8
_EXACT_SHARE = 0.95
_TOPIC_GAIN = 0.5
_TOPIC_OFFSET = 0.15
_NEAR_COPY = 0.75


class Judge:
    """`exact` gives the acts of the lines that writers gave word for word, by whether they end in "?"."""

    def __init__(
        self,
        classifier: Classifier,
        calibration: Calibration,
        exact: Mapping[tuple[Words, bool], Sequence[str]],
        patterns: Sequence[Pattern],
        cues: Mapping[str, Mapping[str, float]],
    ) -> None:
        self._classifier = classifier
        self._calibration = calibration
        self._exact = exact
        self._patterns = patterns
        self._acts = classifier.acts
        self._cues = {self._acts.index(act): stems for act, stems in cues.items() if act in self._acts}
        self._out_of_scope = self._acts.index(OUT_OF_SCOPE) if OUT_OF_SCOPE in self._acts else None

    def pattern_for(self, words: Words) -> str | None:
        return next((pattern.act for pattern in self._patterns if pattern.matches(words)), None)

    def examples_for(self, words: Words, asked: bool) -> Sequence[str]:
        return self._exact.get((words, asked)) or self._exact.get((words, not asked), ())

    def scores(self, words: Words, asked: bool) -> tuple[Scores, str | None]:
        """The likeliest acts' probabilities, and the act that the phrase denies, if any."""
        evidence = self._evidence(words)
        if act := self.pattern_for(words):
            return _favour(self._distribution(evidence), [act], 1.0), None
        if acts := self.examples_for(words, asked):
            return _favour(self._distribution(evidence), acts, _EXACT_SHARE), None
        denied = self._denied(words)
        if denied:
            column = self._acts.index(denied)
            if (opposite := negation.OPPOSITES.get(denied)) in self._acts:
                evidence.scores[self._acts.index(opposite)] += max(evidence.scores[column], 0)
            evidence.scores[column] = -1
        return self._distribution(evidence), denied

    def _evidence(self, words: Words) -> Evidence:
        evidence = self._classifier.judge(self._classifier.similarities(words))
        for column, cues in self._cues.items():
            evidence.scores[column] += _TOPIC_GAIN * relevance(words, cues) - _TOPIC_OFFSET
        return evidence

    def _distribution(self, evidence: Evidence) -> Scores:
        shares, doubt = self._calibration.probabilities(evidence, self._out_of_scope)
        likeliest = np.argsort(-shares.round(9), kind="stable")[:_KEPT]
        scores = {self._acts[at]: float(shares[at]) for at in likeliest if at != self._out_of_scope}
        return scores | {NOT_UNDERSTOOD: doubt}

    def _denied(self, words: Words) -> str | None:
        plain = negation.affirmed(words)
        if not plain:
            return None
        evidence = self._evidence(plain)
        column = int(evidence.scores.argmax())
        act = self._acts[column]
        if column == self._out_of_scope or column in self._cues:
            return None
        if act not in negation.ATTITUDES and evidence.closeness[column] < _NEAR_COPY:
            return None
        negated = negation.negated_word(words)
        examples = (example.words for example in self._classifier.examples if example.act == act)
        return None if any(negation.negated_word(example) == negated for example in examples) else act


def _favour(scores: Scores, acts: Sequence[str], share: float) -> Scores:
    favoured = {act: score * (1 - share) for act, score in scores.items()}
    for act in (NOT_UNDERSTOOD if act == OUT_OF_SCOPE else act for act in acts):
        favoured[act] = favoured.get(act, 0.0) + share / len(acts)
    return favoured

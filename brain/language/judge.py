"""Gives one phrase a distribution over the acts that compete for it."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

import numpy as np

from brain.language import english
from brain.language.calibration import OUT_OF_SCOPE, RULED_OUT, Calibration
from brain.language.classifier import Classifier, Evidence
from brain.language.negation import DENIALS, Negation, negated_word
from brain.language.opinions import opinion
from brain.language.patterns import Pattern
from brain.language.reading import NOT_UNDERSTOOD
from brain.language.topics import Topics
from brain.language.words import Words, content_stems

Scores = dict[str, float]

_ACTS_KEPT = 8
_PHRASES_KEPT = 16  # Enough to compare no phrase of one line twice.
_EXACT_SHARE = 0.95
# A line wholly on a fact's topic adds the gain to its score. One that is off it loses the offset.
_TOPIC_GAIN, _TOPIC_OFFSET = 0.5, 0.15
_ON_TOPIC = 0.5
# These acts may name a fact's subject without asking about it: "thanks for telling me about the mine".
_REMARKS = ("thanks", "bye", "praise", "insult", "threaten", "accuse")
_NO_OPINIONS = ("ask_job", "ask_hobbies", "ask_origin", "request", "offer", "accuse")
_MOODS = ("feel_good", "feel_bad")
_CLEAR_SCORE = 0.6
_NEAR_COPY = 0.75
_OPINION_SHARE = 0.8
_STILL_STANDS = 0.7


class Judge:
    """`exact` gives the acts of the lines that writers gave word for word, by whether they end in "?"."""

    def __init__(
        self,
        classifier: Classifier,
        calibration: Calibration,
        exact: Mapping[tuple[Words, bool], Sequence[str]],
        patterns: Sequence[Pattern],
        topics: Topics,
    ) -> None:
        self._classifier = classifier
        self._similarities = lru_cache(_PHRASES_KEPT)(classifier.similarities)
        self._calibration = calibration
        self._exact = exact
        self._patterns = patterns
        self._topics = topics
        self._acts = classifier.acts
        self._columns = {act: at for at, act in enumerate(self._acts)}
        self._topic_columns = [self._columns[act] for act in topics.acts if act in self._columns]
        self._out_of_scope = self._columns.get(OUT_OF_SCOPE)

    def is_given(self, words: Words) -> bool:
        """Whether a writer has said, by pattern or by example, what just these words mean."""
        return bool(self._pattern_for(words) or self._examples_for(words, asked=False))

    def best_wording(self, wordings: Sequence[Words]) -> int:
        """The place of the wording that some act accounts for best."""

        def strength(words: Words) -> float:
            return 2.0 if self.is_given(words) else round(float(self._weighed(words).scores.max()), 6)

        return max(range(len(wordings)), key=lambda at: strength(wordings[at])) if len(wordings) > 1 else 0

    def scores(self, words: Words, asked: bool, negation: Negation | None) -> tuple[Scores, str | None]:
        """The likeliest acts' probabilities, and the act that the phrase denies, if any."""
        evidence = self._weighed(words)
        if act := self._pattern_for(words):
            return _favour(self._distribution(evidence), [act], 1.0), None
        if acts := self._examples_for(words, asked):
            return _favour(self._distribution(evidence), acts, _EXACT_SHARE), None
        denied = self._denied(negation, evidence, self._similarities(words).tolist()) if negation else None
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

    def _pattern_for(self, words: Words) -> str | None:
        return next((pattern.act for pattern in self._patterns if pattern.matches(words)), None)

    def _examples_for(self, words: Words, asked: bool) -> Sequence[str]:
        return self._exact.get((words, asked)) or self._exact.get((words, not asked), ())

    def _evidence(self, words: Words) -> Evidence:
        return self._classifier.judge(self._similarities(words))

    def _distribution(self, evidence: Evidence) -> Scores:
        shares, doubt = self._calibration.probabilities(evidence, self._out_of_scope)
        likeliest = np.argsort(-shares.round(9), kind="stable")[:_ACTS_KEPT]
        scores = {self._acts[at]: float(shares[at]) for at in likeliest if at != self._out_of_scope}
        return scores | {NOT_UNDERSTOOD: doubt}

    def _weighed(self, words: Words) -> Evidence:
        """The classifier's evidence, with that of the facts' topics added."""
        evidence = self._evidence(words)
        # Each closer look costs a run of the sentence model, so it is taken only where it could decide.
        is_open = self._could_be_a_topic(evidence)
        shares = self._topics.relevance(words, synonyms=is_open)
        relevance = {act: share for act, share in shares.items() if act in self._columns}
        if not relevance:
            return evidence
        in_passing = any(relevance.values()) and (not is_open or self._only_remarks(words))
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
        return any(round(best - evidence.scores[at], 6) <= _TOPIC_GAIN for at in self._topic_columns)

    def _only_remarks(self, words: Words) -> bool:
        rest = self._topics.without_cues(words)
        if (
            not rest
            or rest == words
            or words[0] in english.AUXILIARIES
            or english.QUESTION_WORDS & set(words)
        ):
            return False
        scores = self._evidence(rest).scores
        return self._acts[scores.argmax()] in _REMARKS and bool(scores.max() > _CLEAR_SCORE)

    def _winner(self, evidence: Evidence) -> int:
        in_scope = np.arange(len(self._acts)) != self._out_of_scope
        return int(np.where(in_scope, evidence.scores, RULED_OUT).argmax())

    def _denied(self, negation: Negation, evidence: Evidence, similarities: Sequence[float]) -> str | None:
        affirmed = self._evidence(negation.affirmed)
        column = self._winner(evidence)
        if affirmed.scores[column] < evidence.scores[column]:
            column = self._winner(affirmed)
        act = self._acts[column]
        if act.startswith("ask"):
            return None
        if act not in DENIALS and affirmed.closeness[column] < _NEAR_COPY:
            return None
        negated_alike = (
            similarity
            for example, similarity in zip(self._classifier.examples, similarities, strict=True)
            if example.act == act and negated_word(example.words) == negation.word
        )
        if max(negated_alike, default=-1) >= affirmed.closeness[column] - (1 - _NEAR_COPY) / 2:
            return None
        stands = content_stems(negation.remainder) and (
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

"""Finds the two acts in "hi, how much for the lamp?", and leaves "no, thanks" as one."""

from collections.abc import Sequence
from itertools import pairwise

from msgspec.structs import replace

from brain.pack.model.act_names import (
    ACKNOWLEDGE,
    ASK_REPEAT,
    ASK_TO_ASK,
    BYE,
    COURTESIES,
    FEEL_BAD,
    FEEL_GOOD,
    GREET,
    INFORM,
    INSIST,
    INTRODUCE,
    LAUGH,
    MAYBE,
    NO,
    NOT_UNDERSTOOD,
    OFFER,
    REQUEST,
    THANKS,
    YES,
)
from brain.understanding.reading import LIKELY_ENOUGH, SUMS, Clause, distribution
from brain.understanding.recogniser.forms import is_tag_question
from brain.understanding.text import english
from brain.understanding.text.words import Token, content_stems, tokenise, words_of

Span = Sequence[Token]

MOST_CLAUSES = 4
_CLEAR_LEAD = 0.1
_RELUCTANT = 0.15
# These are often run into the next act with no punctuation: "hi how much is it".
_OPENERS = frozenset(["hi", "hello", "hey", "hiya", "howdy", "greetings", "thanks", "sorry", "haha", "no"])
# Whatever follows one of these is a clause of its own: "yeah go and get her".
_ASSENTS = frozenset(["yes", "yeah", "yep", "yup", "aye"])
_LONG_OPENERS = (
    ("thank", "you"),
    ("good", "morning"),
    ("good", "evening"),
    ("good", "day"),
    ("hi", "there"),
    ("hello", "there"),
    ("hey", "there"),
)
_BACK_REFERENCES = frozenset(["it", "that", "them"])
_STARTERS = english.QUESTION_WORDS | english.AUXILIARIES | {"i", "my", "tell", "bye", "goodbye"}
# Beside another act these say nothing: "oh, where is it?", "please, where is it?", "wait, where is it?".
_ASIDES = frozenset([ACKNOWLEDGE, INSIST, ASK_TO_ASK])
# These often just lead in to what the speaker has to say.
_LIGHT = frozenset([GREET, INTRODUCE, YES, NO, LAUGH, FEEL_GOOD, FEEL_BAD, ASK_REPEAT, INFORM])
_LEAD_INS = frozenset([*COURTESIES, *_LIGHT])


def pieces(tokens: Span) -> list[Span]:
    """The line, less its padding, cut wherever a new act could begin. A long ramble's middle stays whole."""
    words = [token.word for token in tokens]
    cuts = [0]
    for at in range(1, len(tokens)):
        so_far = tuple(words[cuts[-1] : at]) if at - cuts[-1] <= 2 else ()
        opened = so_far in _LONG_OPENERS or (len(so_far) == 1 and so_far[0] in _OPENERS)
        joined = words[at] in english.CONJUNCTIONS and at + 1 < len(words) and words[at + 1] in _STARTERS
        assented = at == 1 and words[0] in _ASSENTS
        if not tokens[at].is_pause and (
            tokens[at - 1].is_pause or joined or assented or (opened and words[at] in _STARTERS)
        ):
            cuts.append(at)
    if (
        len(cuts) > 1
        and len(words_of(tokens[cuts[-1] :])) == 2
        and is_tag_question(words_of(tokens[cuts[-2] :]))
    ):
        cuts.pop()
    if len(cuts) > MOST_CLAUSES:
        cuts = cuts[:2] + cuts[2 - MOST_CLAUSES :]
    spans = [tokens[start:end] for start, end in pairwise([*cuts, len(tokens)])]
    if len(spans) == 1:
        return spans
    return [_without_conjunction(span) for span in spans if not _is_padding(span)]


def choose(whole: Clause, parts: Sequence[Clause], is_english: bool) -> list[Clause]:
    """The clauses of a line, given how it reads as a whole and how its pieces do, if it has several.

    Only in English is a condition or a contrast told from a plain statement.
    """
    if whole.best not in (part.best for part in parts):
        whole = next((part for part in parts if part.args.get("denied", "") == whole.best), whole)
    sure = {part.best: part for part in parts if part.is_sure and part.best not in _ASIDES}
    # What the whole line says must not be lost: "I don't know, maybe" is not two thoughts.
    if not parts or (whole.is_sure and whole.best not in {*sure, *_ASIDES} and "denied" not in whole.args):
        return [whole]
    if any(_leans_on(*pair) for pair in pairwise(parts)) and whole.is_sure:
        return [whole]
    # Beside a question or thanks, a statement is background: "you hurt your back. Where is the pain?".
    if any(_asks(part) or (part.best in (THANKS, BYE) and part.is_sure) for part in parts):
        sure = {
            act: part
            for act, part in sure.items()
            if not _is_fact(act) or _asks(part) or _is_only(part, parts)
        }
    if sure.keys() - _LEAD_INS:  # "Pardon? Where is it?" asks for nothing to be said again.
        sure.pop(ASK_REPEAT, None)
    kept, doubtful = list(sure.values()), [part for part in parts if not part.is_sure]
    questions = [part for part in doubtful if _asks(part)]
    if not (sure or questions):
        return [whole]
    # Nor may a courtesy hide that the rest is in doubt.
    if questions or (doubtful and sure.keys() <= _LEAD_INS and not (whole.is_sure and whole.best in sure)):
        rest = max(questions or doubtful, key=_promise)
        if sure.keys() <= _LEAD_INS and _promise(whole) > _promise(rest) + _CLEAR_LEAD:
            return [whole]
        kept.append(rest)
    # A number is not lost with the clause that held it: "4471. That's the code".
    if all(part.args.keys().isdisjoint(SUMS) for part in kept):
        kept += [part for part in parts if not part.args.keys().isdisjoint(SUMS)][-1:]
    may_urge = is_english and english.CONTRASTS.isdisjoint(words_of(tokenise(whole.text)))
    found = [_beside(part, parts, may_urge) for part in parts if any(part is each for each in kept)]
    return [_in_the_light_of(whole, part) for part in found] or [whole]


def _in_the_light_of(whole: Clause, part: Clause) -> Clause:
    """The rest of a line may say what its question is about: "I hurt my back. What should I do?"."""
    if part.best and (not _is_fact(part.best) or part.clarity_of(part.best) == 1):
        return part
    shared = {act: p for act, p in whole.scores.items() if _is_fact(act) or act == NOT_UNDERSTOOD}
    scores = {act: part.scores.get(act, 0.0) + shared.get(act, 0.0) for act in {**part.scores, **shared}}
    return replace(
        part, scores=distribution(scores), clarity={**(whole.clarity or {}), **(part.clarity or {})}
    )


def focus(clauses: Sequence[Clause], whole: Clause) -> int:
    """The place of the clause that most needs an answer. A greeting never outranks what follows it."""

    def weight(at: int) -> tuple[bool, bool, float, int]:
        clause = clauses[at]
        act = clause.best
        weighty = act is not None and act not in _LIGHT and (clause.is_sure or _asks(clause))
        return act != GREET, weighty, whole.scores.get(act or NOT_UNDERSTOOD, 0.0), at

    return max(range(len(clauses)), key=weight)


def _beside(part: Clause, parts: Sequence[Clause], may_urge: bool) -> Clause:
    """Marks a clause that another may qualify, as in "I'll take it, if you lower the price"."""
    at = parts.index(part)
    is_agreement = may_urge and part.best == YES

    def qualifies(other: Clause, is_later: bool) -> bool:
        if (
            sum(p for act, p in other.scores.items() if act in COURTESIES or act == part.best)
            >= LIKELY_ENOUGH
        ):
            return is_later and other.best == ASK_TO_ASK  # "Yes, wait."
        return not (is_agreement and is_later and _only_urges(other))

    others = ((other, place > at) for place, other in enumerate(parts) if place != at)
    return replace(part, hedged=any(qualifies(*each) for each in others))


def _leans_on(before: Clause, clause: Clause) -> bool:
    """Whether its only subject is in the clause before: "the money has gone. Where is it?"."""
    words = words_of(tokenise(clause.text))
    is_empty = not content_stems(words) and not _BACK_REFERENCES.isdisjoint(words)
    return is_empty and _is_fact(clause.best) and _is_fact(before.best)


def _only_urges(clause: Clause) -> bool:
    """As "take her in" and "I'll get it" do, after a yes. One that names a thing or a sum may set terms."""
    return (
        clause.form in ("request", "statement", "promise")
        and (clause.best in (REQUEST, INFORM, OFFER) or not clause.is_sure)
        and clause.args.keys() <= {"person"}
        and sum(clause.scores.get(act, 0.0) for act in (NO, MAYBE, BYE)) < _RELUCTANT
    )


def _promise(clause: Clause) -> float:
    """The chance of its likeliest act that needs an answer."""
    return max(
        (p for act, p in clause.scores.items() if act not in {*_LEAD_INS, NOT_UNDERSTOOD}), default=0.0
    )


def _asks(clause: Clause) -> bool:
    return clause.form in ("question", "request") and clause.best not in _LEAD_INS | _ASIDES


def _is_only(part: Clause, parts: Sequence[Clause]) -> bool:
    """Whether a bare subject is all that is said beyond courtesies: "thanks. And the mine?"."""
    return part.form == "topic" and not any(map(_asks, parts))


def _is_padding(span: Span) -> bool:
    """As "so,", "and you,", "isn't it?" and "Mrs Crake." are, beside anything else."""
    words = words_of(span)
    if len(words) > 1 and english.TITLES.issuperset(words[:-1]) and span[-1].word != "?":
        return words[-1] not in english.FUNCTION_WORDS
    is_tag = len(words) == 3 and words[0] in english.AUXILIARIES and words[1] == "not"
    fillers = english.FILLERS | {"you"} if span[-1].word == "," else english.FILLERS - english.CONTRASTS
    return (is_tag and words[2] in english.PRONOUNS) or fillers.issuperset(words)


def _is_fact(act: str | None) -> bool:
    return act is not None and act.startswith("ask:")


def _without_conjunction(span: Span) -> Span:
    """Drops the "and" of "and where is it?", but not that of "and you are?"."""
    return span[1:] if len(words_of(span)) > 3 and span[0].word in english.CONJUNCTIONS else span

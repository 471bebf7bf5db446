"""Keeps "I don't hate you" from being an insult. Word counts and sentence models barely notice a "not"."""

from collections.abc import Callable, Mapping, Sequence

from brain.pack.model.act_names import (
    ACCUSE,
    ACKNOWLEDGE,
    APOLOGISE,
    BYE,
    FEEL_BAD,
    FEEL_GOOD,
    INFORM,
    INSULT,
    LAUGH,
    MAYBE,
    NO,
    NOT_UNDERSTOOD,
    OFFER,
    PRAISE,
    REQUEST,
    THANKS,
    THREATEN,
    YES,
)
from brain.understanding.recogniser.forms import Forms, is_negated, is_tag_question
from brain.understanding.recogniser.matching import Candidate, Neighbour
from brain.understanding.text.words import Words, content_stems

_DENIALS = {
    PRAISE: INSULT,
    INSULT: ACKNOWLEDGE,
    ACCUSE: ACKNOWLEDGE,
    THREATEN: ACKNOWLEDGE,
    FEEL_GOOD: FEEL_BAD,
    FEEL_BAD: FEEL_GOOD,
}
"""What an act comes to once it is denied, where that is not a plain no."""
_SOCIAL = (*_DENIALS, YES, THANKS, APOLOGISE, OFFER, REQUEST, LAUGH, BYE)
"""A negation undoes these however loosely the line matches them."""
_LOOKED_AT, _NEAR_COPY, _CLOSE, _DENIAL_SHARE = 3, 0.85, 0.55, 0.7
_LIKELY, _AS_NEAR = 0.5, 0.05
_HEDGES = frozenset(["think", "said", "mean"])
_NEGATIVE = (NO, MAYBE, INFORM)
"""A negation does not undo these."""


def denied_act(words: Words, forms: Forms, candidates: Sequence[Candidate]) -> str | None:
    """The act that a line denies: one that it would do, but for a negation that the act's examples lack."""
    if not is_negated(words) or forms["denial"] < _LIKELY or is_tag_question(words):
        return None
    at = next(at for at, word in enumerate(words) if is_negated((word,)))
    before, scope = set(content_stems(words[:at])), set(content_stems(words[at:])) - _HEDGES
    near = [(each.act, it) for each in candidates[:_LOOKED_AT] for it in each.neighbours]

    def shares(neighbour: Neighbour, stems: set[str]) -> bool:
        return not stems.isdisjoint(content_stems(neighbour.example.words))

    negative = {act for act, it in near if is_negated(it.example.words)}
    plain = [
        (act, it)
        for act, it in near
        if not is_negated(it.example.words) and _can_be_denied(act, it, act in negative)
    ]
    best, its_nearest = near[0]
    if not its_nearest.example.is_built_in:  # A looser match does not take the line from the writer's act.
        plain = [(act, it) for act, it in plain if act == best or it.similarity > its_nearest.similarity]
    act, nearest = max(
        plain,
        key=lambda each: (
            shares(each[1], scope),
            each[0] in _DENIALS,
            not each[1].example.is_built_in,
            each[1].meaning,
        ),
        default=("", None),
    )
    # The negation in "I'm sorry I wasn't nicer" is of something else.
    if nearest is None or shares(its_nearest, before):
        return None
    # "You're not very clever" is an insult, as an example says much the same.
    as_near = nearest.similarity - _AS_NEAR
    alike = [
        (it.similarity, other)
        for other, it in near
        if is_negated(it.example.words)
        and (it.meaning >= _NEAR_COPY or (shares(it, scope) and it.similarity >= as_near))
    ]
    if alike and max(alike)[1] in (act, best):
        return None
    if best in (NO, MAYBE) and act not in _DENIALS:  # It is a refusal already.
        return None
    return act if shares(nearest, scope) or act == best else None


def _can_be_denied(act: str, neighbour: Neighbour, is_said_with_not: bool) -> bool:
    """Not a question, which "I can't find the mine" still asks, nor an act that the line is merely about."""
    forms = neighbour.example.forms
    if act in _NEGATIVE or forms["question"] + forms["topic"] * act.startswith("ask") > 0.5:
        return False
    enough = _NEAR_COPY if is_said_with_not else _CLOSE
    return act in _SOCIAL or act.startswith("ask:") or neighbour.meaning >= enough


def deny(
    scores: Mapping[str, float], act: str, words: Words, known: Callable[[str], bool]
) -> dict[str, float]:
    """Rules an act out, and gives most of the probability to what its denial comes to."""
    instead = _DENIALS.get(act, NO)
    if not known(instead) or (instead == INSULT and "you" not in words and "your" not in words):
        instead = NOT_UNDERSTOOD
    rest = {other: (1 - _DENIAL_SHARE) * p for other, p in scores.items()} | {act: 0.0}
    return rest | {instead: rest.get(instead, 0.0) + _DENIAL_SHARE}

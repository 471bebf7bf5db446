"""What a recogniser makes of a typed line: plain, rounded data that a log can keep."""

from collections.abc import Collection, Mapping, Sequence
from typing import Literal, Protocol

import msgspec

from brain.pack.model.act_names import NOT_UNDERSTOOD

QUESTION, FOLLOW_UP, PRESSING = "question", "follow_up", "pressing"
MARKS = (QUESTION, FOLLOW_UP, PRESSING)
"""The arguments that tell how an act was put."""

Form = Literal["question", "request", "statement", "denial", "condition", "report", "promise", "topic"]
"""What a clause does, whatever it is about. A `topic` is a bare subject: "the old mine"."""

SUMS = ("amount", "number", "change", "factor")
"""The arguments that can put a price forward."""

Argument = str | int | float | bool

LIKELY_ENOUGH = 0.6
_DIGITS = 4
# An act that the dialogue fully expects becomes this many times likelier.
_EXPECTATION_GAIN = 6.0


class Clause(msgspec.Struct, frozen=True, omit_defaults=True):
    """A stretch of a line that carries one act.

    `scores` is a distribution over the likeliest acts and NOT_UNDERSTOOD, best first. `args` may hold:

    thing    the key of the first of the pack's things that is named; `other_thing` is the second
    amount   a sum that is put forward as money: "15g", "I'll give you 15"
    number   a number that is a price only if the dialogue expects one: "15", "how about fifteen"
    change   a signed step from the standing price: "knock 5 off" is -5, "two more" is 2
    factor   a multiple of the standing price: "half that" is 0.5, "10% off" is 0.9
    quoted   a sum that is remarked on and not offered: "$90 seems low"
    count    how many of the thing: "two lamps"
    name     what the speaker calls themself: "call me Ada"
    person   the key of a character who is spoken of, rather than to
    denied   the act that the clause negates: "I don't hate you" denies `insult`
    """

    text: str
    scores: dict[str, float]
    args: dict[str, Argument] = {}
    form: Form = "statement"
    clarity: dict[str, float] | None = None
    """For its likelier acts, the chance that it really does them and does not just resemble them.

    None where the recogniser vouches for whatever it finds.
    """
    hedged: bool = False
    """The rest of the line may qualify it."""
    act: str = ""
    """What `understand` takes it for in its context. Empty if it adds nothing to the other clauses."""
    doubt: float = 0.0
    """The chance that it is not that `act`."""
    wording: str = ""
    """Its plain words, by which to know it again."""
    options: tuple[str, ...] = ()
    """The acts that the character asks back about. `act` is then NOT_UNDERSTOOD."""
    picked: bool = False
    """It is the answer to being asked back: one of the options, or `no`."""

    @property
    def best(self) -> str | None:
        """The likeliest act, or None if the clause was not understood."""
        act = max(self.scores, key=self.scores.__getitem__, default=NOT_UNDERSTOOD)
        return None if act == NOT_UNDERSTOOD else act

    @property
    def is_sure(self) -> bool:
        """Whether it was understood, with no rival near."""
        return self.best is not None and self.scores[self.best] >= LIKELY_ENOUGH

    def clarity_of(self, act: str) -> float:
        return 1.0 if self.clarity is None else self.clarity.get(act, 0.0)


class Reading(msgspec.Struct, frozen=True, omit_defaults=True):
    """A whole line: at least one clause, in the order typed.

    `addressed` holds the keys of the characters who are called by name ("Brenna, where is it?"),
    and `everyone` says that the line is put to all who hear it ("hi all"). `focus` is the place of `main`.
    """

    clauses: tuple[Clause, ...]
    addressed: tuple[str, ...] = ()
    everyone: bool = False
    focus: int = -1
    to: tuple[str, ...] = ()
    """The ids of the agents that it is for, as `understand` finds them."""
    misheard: bool = False
    """The words are a transcript that may be wrong, so nothing may come of them unconfirmed."""
    decided: bool = False
    """The dialogue has settled what to answer, and what to ask back about."""

    @property
    def main(self) -> Clause:
        """The clause that most needs an answer: in "hi, how much is it?", the question."""
        return self.clauses[self.focus]


class Recogniser(Protocol):
    """Turns text into acts. The same arguments always give the same reading."""

    @property
    def name(self) -> str:
        """Such as "sentence" or "lexical"."""

    def read(
        self, text: str, addressed: Sequence[str] = (), locale: str = "", without: Collection[str] = ()
    ) -> Reading:
        """Lets the own acts of the `addressed` characters compete with the common ones, bar any `without`."""


def distribution(weights: Mapping[str, float]) -> dict[str, float]:
    """Normalise, round and sort scores, so that no decision hangs on a float's last bits."""
    total = sum(weights.values())
    if total <= 0:
        return {NOT_UNDERSTOOD: 1.0}
    shares = {NOT_UNDERSTOOD: 0.0} | {act: weight / total for act, weight in weights.items()}
    ranked = sorted(shares.items(), key=lambda item: (-round(item[1], 2 * _DIGITS), item[0]))
    return {act: round(share, _DIGITS) for act, share in ranked}


def sharpen(clause: Clause, expected: Mapping[str, float], *, price_act: str = "") -> Clause:
    """Weigh a clause by what the dialogue expects: "fine" is a yes after an offer.

    `expected` gives each awaited act a weight from 0 to 1. Expectation settles what is ambiguous and
    leaves what is clear. Name a `price_act` while a price is awaited: a `number` then becomes an
    `amount`, and a clause that puts a price forward ("15", "no, knock 5 off") becomes that act.
    """
    scores = {
        act: score * (1 + (_EXPECTATION_GAIN - 1) * min(max(expected.get(act, 0.0), 0.0), 1.0))
        for act, score in clause.scores.items()
    }
    args = dict(clause.args)
    if price_act and "number" in args:
        args.setdefault("amount", args.pop("number"))
    if price_act and args.keys() & {"amount", "change", "factor"}:
        scores[price_act] = scores.get(price_act, 0.0) + 2 * sum(scores.values())
    return msgspec.structs.replace(clause, scores=distribution(scores), args=args)

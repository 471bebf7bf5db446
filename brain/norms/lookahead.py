"""Bounded lookahead over a compact picture of a dialogue (Si et al., sections 3.1 and 4).

People take slots in a ring, one act a slot. A speaker keeps the slot after an act that asks nothing
of anyone, and loses it on asking or waiting. Each of my first actions is rolled out once: the others
only answer what they owe, and my later self is greedy. A rollout gives a row, the mean level of each
goal over the horizon. Times the weights, rows are the decision; they are also the constraints of
fitting, and the explanation.

Nothing here knows of worlds, packs or words.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

COMPLETE = "complete_adjacency_pair"
INITIATE = "initiate_adjacency_pair"
KEEP_TURN = "keep_turn"
FLOW = "conversational_flow"
NORMS = (COMPLETE, INITIATE, KEEP_TURN, FLOW)

STEP = 0.1
"""What keeping or breaking a norm is worth, and so the unit of every other goal."""
STRAY_ANSWER = -0.5
EXCUSED = -0.01
LONGEST_TURN = 2
SLOTS_EACH = 3
"""The paper's horizon, in slots for each member."""
EXPECTED = 0.9
"""The credit that my later self gives to an answer that has not come yet."""
DIGITS = 6
_HAIR = 1e-7
"""Less than this is no difference, so that no choice hangs on a float's last bits."""

WILLING = (2.0, 2.0)
UNWILLING = (-4.0, -4.0)
"""Margins that no change of affinity will overturn."""

Gains = tuple[tuple[str, float], ...]
Row = Mapping[str, float]


@dataclass(slots=True)
class ImaginedObligation:
    """The second part of an adjacency pair, which somebody owes."""

    debtor: int
    replies: Sequence["Action"] = ()
    """If it is mine: the actions that meet it."""
    pays: bool = False
    """If it is another's: whether, as I see them, they would rather meet it than wait."""
    gains: Gains = ()
    """What their answer would bring me, if they are willing."""
    margin: tuple[float, float] = WILLING
    """The range by which their affinity, as I believe it, exceeds what the answer needs."""
    answer: str = ""

    def willingness(self, warmth: float) -> float:
        """The chance that they like me well enough, once I have gained this much."""
        low, high = self.margin
        if low + warmth >= -_HAIR:
            return 1.0
        return max(0.0, (high + warmth) / (high - low)) if high > low else 0.0


@dataclass(slots=True, eq=False)
class Action:
    """One act of mine, with all that the lookahead needs to know of it."""

    act: str
    to: tuple[int, ...]
    topic: str = ""
    gains: Gains = ()
    opens: Sequence[ImaginedObligation] = ()
    warms: float = 0.0
    """Added to each addressee's affinity for me."""
    second_part: bool = False
    """It is meant to meet an obligation."""
    may_open: bool = False
    """It is a proper way to begin a conversation."""
    once: object = None
    """Moves that share this are alternatives: one of them spends the rest."""
    source: Any = None


@dataclass(slots=True)
class LookaheadInput:
    """A dialogue as one member sees it when the slot is theirs."""

    me: int
    size: int
    weights: Mapping[str, float]
    obligations: list[ImaginedObligation]
    initiatives: list[Action]
    """What I could begin, now or later."""
    passing: list[Action] = field(default_factory=list)
    """What I could say now, but cannot count on saying later."""
    opened: bool = False
    run: int = 0
    """How many acts running I have just made."""
    _looked_up: dict[str, float] = field(default_factory=dict)

    def worth(self, gains: Iterable[tuple[str, float]]) -> float:
        total, weights = 0.0, self._looked_up
        for goal, amount in gains:
            if goal not in weights:
                weights[goal] = self.weights[goal]
            total += weights[goal] * amount
        return total


@dataclass(frozen=True, slots=True)
class Prediction:
    """What would come of one first action. None is waiting."""

    action: Action | None
    row: Row
    value: float
    exchange: Sequence[Action | ImaginedObligation]


class Rollout:
    """One imagined future."""

    __slots__ = ("exchange", "given", "left", "obligations", "opened", "row", "run", "spent", "warmth")

    def __init__(self, given: LookaheadInput) -> None:
        self.given = given
        self.left = SLOTS_EACH * given.size
        self.obligations = given.obligations
        self.opened = given.opened
        self.run = given.run
        self.warmth = [0.0] * given.size
        self.spent: set[object] = set()
        self.row: defaultdict[str, float] = defaultdict(float)
        self.exchange: list[Action | ImaginedObligation] = []

    def owed(self) -> ImaginedObligation | None:
        """The obligation that I must meet first."""
        me = self.given.me
        for obligation in self.obligations:
            if obligation.debtor == me:
                return obligation
        return None

    def norms(self, second_part: bool, may_open: bool) -> Gains:
        """Algorithms 1 to 4, for an act of mine made now."""
        changes: Gains = ()
        if second_part:
            changes = ((COMPLETE, STEP if self.owed() else STRAY_ANSWER),)
        elif self.obligations:
            excused = not any(each.willingness(self.warmth[each.debtor]) for each in self.obligations)
            changes = ((INITIATE, EXCUSED if excused else -STEP),)
        if self.run >= LONGEST_TURN:
            changes += ((KEEP_TURN, -STEP),)
        if not (self.opened or may_open):
            changes += ((FLOW, -STEP),)
        return changes

    def play(self, action: Action | None) -> None:
        """Uses my slot, and runs on until the next is mine."""
        if action is not None:
            self._make(action)
        self.left -= 1
        if action is None or action.opens:
            self._go_round(silent=action is None)

    def _make(self, action: Action) -> None:
        row, left = self.row, self.left
        for goal, amount in self.norms(action.second_part, action.may_open) + action.gains:
            row[goal] += amount * left
        if self.obligations:
            # An answer meets one of my obligations. Starting something else lets them all lapse.
            met, me = self.owed(), self.given.me
            self.obligations = [
                each
                for each in self.obligations
                if each.debtor != me or (action.second_part and each is not met)
            ]
        if action.opens:
            self.obligations = [*self.obligations, *action.opens]
        if action.warms:
            for addressee in action.to:
                self.warmth[addressee] += action.warms
        self.spent.add(action.once)
        self.exchange.append(action)
        self.opened = True
        self.run += 1

    def _go_round(self, silent: bool) -> None:
        """Everyone else in turn meets what they owe, if it pays them, and then lets the slot go."""
        me, size = self.given.me, self.given.size
        obligations, unmet, spoken = self.obligations, [], 0
        if len(obligations) > 1:
            obligations = sorted(obligations, key=lambda each: (each.debtor - me) % size)
        for obligation in obligations:
            if not obligation.pays:
                unmet.append(obligation)
                continue
            left = self.left - spoken - (obligation.debtor - me - 1) % size
            spoken += 1
            if left > 0:
                willing = obligation.willingness(self.warmth[obligation.debtor])
                for goal, amount in obligation.gains:
                    self.row[goal] += amount * willing * left
                self.exchange.append(obligation)
        self.obligations = unmet
        if spoken or silent:
            self.run = 0
        self.left -= size - 1 + spoken


class _Prospect(NamedTuple):
    """What an initiative should bring at once."""

    action: Action
    sure: float
    doubtful: list[tuple[float, ImaginedObligation]]
    """The answers that hang on how well I am liked by then."""
    most: float


class _LaterSelf:
    """Takes whatever pays most at once, counting an expected answer at a discount."""

    def __init__(self, given: LookaheadInput) -> None:
        self.given = given
        prospects = (each for each in map(self._prospect, given.initiatives) if each.most > 0)
        self.ranked = sorted(prospects, key=lambda each: -each.most)

    def choose(self, rollout: Rollout) -> Action | None:
        worth, spent, opened = self.given.worth, rollout.spent, rollout.opened
        best, to_beat = None, _HAIR
        if rollout.obligations and (owed := rollout.owed()):
            for reply in owed.replies:
                if (value := worth(rollout.norms(True, False) + reply.gains)) > to_beat:
                    best, to_beat = reply, value + _HAIR
        broken = rollout.norms(False, True)
        cost = worth(broken) if broken else 0.0
        for action, sure, doubtful, most in self.ranked:
            if most + cost <= to_beat:
                break
            if action.once in spent or (action.may_open and opened):
                continue
            value = sure + cost
            for gain, obligation in doubtful:
                value += gain * obligation.willingness(rollout.warmth[obligation.debtor])
            if not (opened or action.may_open):
                value -= STEP * self.given.weights[FLOW]
            if value > to_beat:
                best, to_beat = action, value + _HAIR
        return best

    def _prospect(self, action: Action) -> _Prospect:
        worth = self.given.worth
        sure, hoped, doubtful = worth(action.gains), 0.0, []
        for obligation in action.opens:
            gain = EXPECTED * worth(obligation.gains) if obligation.pays else 0.0
            if obligation.margin[0] >= 0:
                sure += gain
            elif gain:
                hoped += max(gain, 0.0)
                doubtful.append((gain, obligation))
        return _Prospect(action, sure, doubtful, round(sure + hoped, DIGITS))


def first_actions(given: LookaheadInput) -> list[Action | None]:
    """In the order that settles ties: waiting, then answering, then anything else."""
    owed = Rollout(given).owed()
    return [None, *(owed.replies if owed else ()), *given.passing, *given.initiatives]


def look_ahead(given: LookaheadInput) -> list[Prediction]:
    """What would come of waiting, which is first, and of each thing that I could say."""
    later_self = _LaterSelf(given)
    predictions = []
    for action in first_actions(given):
        rollout = Rollout(given)
        horizon = rollout.left
        rollout.play(action)
        while rollout.left > 0:
            rollout.play(later_self.choose(rollout))
        row = {goal: level / horizon for goal, level in rollout.row.items() if level}
        value = round(given.worth(row.items()), DIGITS)
        predictions.append(Prediction(action, row, value, rollout.exchange))
    return predictions


def best(predictions: Sequence[Prediction]) -> list[Prediction]:
    """Those that tie for the highest value, in their order."""
    top = max(prediction.value for prediction in predictions)
    return [prediction for prediction in predictions if prediction.value == top]

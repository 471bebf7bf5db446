"""Bounded lookahead over a compact picture of a dialogue (Si et al., sections 3.1 and 4).

People take slots in a ring, one act a slot. A speaker keeps the slot after an act that asks nothing
of anyone, and loses it on asking or waiting. Each of my first moves is rolled out once: the others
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
class Obligation:
    """The second part of an adjacency pair, which somebody owes."""

    debtor: int
    replies: Sequence["Move"] = ()
    """If it is mine: the moves that meet it."""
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
class Move:
    """One act of mine, with all that the lookahead needs to know of it."""

    act: str
    to: tuple[int, ...]
    topic: str = ""
    gains: Gains = ()
    opens: Sequence[Obligation] = ()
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
class Outlook:
    """A dialogue as one member sees it when the slot is theirs."""

    me: int
    size: int
    weights: Mapping[str, float]
    obligations: list[Obligation]
    initiatives: list[Move]
    """What I could begin, now or later."""
    passing: list[Move] = field(default_factory=list)
    """What I could say now, but cannot count on saying later."""
    opened: bool = False
    run: int = 0
    """How many acts running I have just made."""
    horizon: int = 0
    """In slots. 0 gives the paper's three for each member."""
    _looked_up: dict[str, float] = field(default_factory=dict)

    def worth(self, gains: Iterable[tuple[str, float]]) -> float:
        total, weights = 0.0, self._looked_up
        for goal, amount in gains:
            if goal not in weights:
                weights[goal] = self.weights[goal]
            total += weights[goal] * amount
        return total


@dataclass(frozen=True, slots=True)
class Foresight:
    """What would come of one first move. None is waiting."""

    move: Move | None
    row: Row
    value: float
    exchange: Sequence[Move | Obligation]


class Rollout:
    """One imagined future."""

    __slots__ = ("exchange", "left", "obligations", "opened", "outlook", "row", "run", "spent", "warmth")

    def __init__(self, outlook: Outlook) -> None:
        self.outlook = outlook
        self.left = outlook.horizon or SLOTS_EACH * outlook.size
        self.obligations = outlook.obligations
        self.opened = outlook.opened
        self.run = outlook.run
        self.warmth = [0.0] * outlook.size
        self.spent: set[object] = set()
        self.row: defaultdict[str, float] = defaultdict(float)
        self.exchange: list[Move | Obligation] = []

    def owed(self) -> Obligation | None:
        """The obligation that I must meet first."""
        me = self.outlook.me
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

    def play(self, move: Move | None) -> None:
        """Uses my slot, and runs on until the next is mine."""
        if move is not None:
            self._make(move)
        self.left -= 1
        if move is None or move.opens:
            self._go_round(silent=move is None)

    def _make(self, move: Move) -> None:
        row, left = self.row, self.left
        for goal, amount in self.norms(move.second_part, move.may_open) + move.gains:
            row[goal] += amount * left
        if self.obligations:
            # An answer meets one of my obligations. Starting something else lets them all lapse.
            met, me = self.owed(), self.outlook.me
            self.obligations = [
                each
                for each in self.obligations
                if each.debtor != me or (move.second_part and each is not met)
            ]
        if move.opens:
            self.obligations = [*self.obligations, *move.opens]
        if move.warms:
            for addressee in move.to:
                self.warmth[addressee] += move.warms
        self.spent.add(move.once)
        self.exchange.append(move)
        self.opened = True
        self.run += 1

    def _go_round(self, silent: bool) -> None:
        """Everyone else in turn meets what they owe, if it pays them, and then lets the slot go."""
        me, size = self.outlook.me, self.outlook.size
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

    move: Move
    sure: float
    doubtful: list[tuple[float, Obligation]]
    """The answers that hang on how well I am liked by then."""
    most: float


class _LaterSelf:
    """Takes whatever pays most at once, counting an expected answer at a discount."""

    def __init__(self, outlook: Outlook) -> None:
        self.outlook = outlook
        prospects = (each for each in map(self._prospect, outlook.initiatives) if each.most > 0)
        self.ranked = sorted(prospects, key=lambda each: -each.most)

    def choose(self, rollout: Rollout) -> Move | None:
        worth, spent, opened = self.outlook.worth, rollout.spent, rollout.opened
        best, to_beat = None, _HAIR
        if rollout.obligations and (owed := rollout.owed()):
            for reply in owed.replies:
                if (value := worth(rollout.norms(True, False) + reply.gains)) > to_beat:
                    best, to_beat = reply, value + _HAIR
        broken = rollout.norms(False, True)
        cost = worth(broken) if broken else 0.0
        for move, sure, doubtful, most in self.ranked:
            if most + cost <= to_beat:
                break
            if move.once in spent or (move.may_open and opened):
                continue
            value = sure + cost
            for gain, obligation in doubtful:
                value += gain * obligation.willingness(rollout.warmth[obligation.debtor])
            if not (opened or move.may_open):
                value -= STEP * self.outlook.weights[FLOW]
            if value > to_beat:
                best, to_beat = move, value + _HAIR
        return best

    def _prospect(self, move: Move) -> _Prospect:
        worth = self.outlook.worth
        sure, hoped, doubtful = worth(move.gains), 0.0, []
        for obligation in move.opens:
            gain = EXPECTED * worth(obligation.gains) if obligation.pays else 0.0
            if obligation.margin[0] >= 0:
                sure += gain
            elif gain:
                hoped += max(gain, 0.0)
                doubtful.append((gain, obligation))
        return _Prospect(move, sure, doubtful, round(sure + hoped, DIGITS))


def first_moves(outlook: Outlook) -> list[Move | None]:
    """In the order that settles ties: waiting, then answering, then anything else."""
    owed = Rollout(outlook).owed()
    return [None, *(owed.replies if owed else ()), *outlook.passing, *outlook.initiatives]


def look_ahead(outlook: Outlook) -> list[Foresight]:
    """What would come of waiting, which is first, and of each thing that I could say."""
    later_self = _LaterSelf(outlook)
    foresights = []
    for move in first_moves(outlook):
        rollout = Rollout(outlook)
        horizon = rollout.left
        rollout.play(move)
        while rollout.left > 0:
            rollout.play(later_self.choose(rollout))
        row = {goal: level / horizon for goal, level in rollout.row.items() if level}
        value = round(outlook.worth(row.items()), DIGITS)
        foresights.append(Foresight(move, row, value, rollout.exchange))
    return foresights


def best(foresights: Sequence[Foresight]) -> list[Foresight]:
    """Those that tie for the highest value, in their order."""
    top = max(foresight.value for foresight in foresights)
    return [foresight for foresight in foresights if foresight.value == top]

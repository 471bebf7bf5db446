"""Winner-take-all: which clause of a line is answered, and by which process. It changes nothing."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from brain.floor.voices import Evidence
from brain.pack.model.protocols import Moves, ProtocolMove
from brain.protocols.hierarchy import Hierarchy, Node, Values, as_heard, pick
from brain.protocols.model import fallbacks
from brain.protocols.tracking import likeliest_state
from brain.understanding.reading import SUMS, Clause, sharpen

_TYPED_NUMBERS = ("number", "amount", "quoted", "count", "change")
"""The roles that the reading may give a number, of which `heard.number` takes the first."""


@dataclass(frozen=True, slots=True)
class Observation:
    """One clause, as the protocols take it."""

    act: str
    """What the floor took it for."""
    meant: str
    scores: Mapping[str, float]
    values: Values
    """`heard.thing` and the like."""
    demands: bool = False
    """It is owed an answer whatever the routine: a question, a greeting."""
    is_sum: bool = False


@dataclass(frozen=True, slots=True)
class Bid:
    """A process's offer to deal with an act."""

    node: Node
    state: str
    move: ProtocolMove
    named: bool
    """The state names the act, rather than catching it with `unclear` or `anything`."""

    @property
    def speaks(self) -> bool:
        return self.node.model.speaks(self.move)

    @property
    def rank(self) -> tuple[int, ...]:
        return self.move.priority, self.named, self.node.engaged, self.node.depth, self.node.process.moved

    def __str__(self) -> str:
        onward = f"go to {self.move.to}" if self.move.to else "stay"
        note = "" if self.named else " (a catch-all)"
        return f"{self.node.path}: answer from {self.state}, and {onward}{note}"


class Arbiter:
    def __init__(self, tree: Hierarchy, lot: float) -> None:
        """The lot is drawn once a line, so that a weighted move is the same however often it is looked up."""
        self._tree = tree
        self._lot = lot

    def sort_out(self, line: Sequence[Evidence]) -> tuple[Observation, list[Observation]]:
        """The clause to answer, and the rest. "Fine, 15" is an offer; of equals, the last word counts."""
        things = [each.act.args["thing"] for each in line if each.act.args.get("thing")]
        clauses = [self._understand(each, str(things[-1]) if things else None) for each in line]
        clauses = _with_numbers(clauses, [_number_in(each) for each in line])
        if len(clauses) == 1:
            return clauses[0], []

        def claim(index: int) -> tuple[object, ...]:
            best = self._best(clauses[index])
            return clauses[index].is_sum, best is not None, best.rank if best else (), index

        main = clauses.pop(max(range(len(clauses)), key=claim))
        return _with_other_thing(main, clauses), clauses

    def deserves_its_own_answer(self, aside: Observation, main: Observation) -> bool:
        mine, theirs = self._best(aside), self._best(main)
        return aside.demands and mine is not None and (theirs is None or theirs.node.path != mine.node.path)

    def has_yet_to_ask(self, node: Node) -> bool:
        return any(cue.path == node.path for cue in self._tree.session.cues)

    def bid(self, node: Node, heard: Observation) -> Bid | None:
        state = likeliest_state(node.model, node.process, heard.meant)
        # "Yes" cannot answer a question that has yet to be said. A price, or what fits anywhere, needs none.
        if self.has_yet_to_ask(node) and not heard.is_sum:
            move = self._first(node, heard, node.model.positions[state].anywhere.get(heard.meant, ()))
            return Bid(node, state, move, named=True) if move else None
        named = self._pick(node, heard, state, (heard.meant,))
        move = named or self._pick(node, heard, state, fallbacks(self._tree.world.pack, heard.meant))
        return Bid(node, state, move, named is not None) if move else None

    def route(self, node: Node, heard: Observation, state: str, act: str) -> ProtocolMove | None:
        """The move that a process would make from a state, had the clause been this act."""
        return self._pick(node, heard, state, (act, *fallbacks(self._tree.world.pack, act)))

    def _pick(self, node: Node, heard: Observation, state: str, keys: Sequence[str]) -> ProtocolMove | None:
        expect = node.model.positions[state].expect
        return self._first(node, heard, tuple(move for key in keys for move in expect.get(key, ())))

    def _first(self, node: Node, heard: Observation, moves: Moves) -> ProtocolMove | None:
        return pick(moves, self._tree.scope_at(node, heard.values), self._lot) if moves else None

    def _best(self, heard: Observation) -> Bid | None:
        bids = (self.bid(node, heard) for node in self._tree.nodes())
        return max((bid for bid in bids if bid and bid.speaks), key=lambda bid: bid.rank, default=None)

    def _understand(self, evidence: Evidence, thing: str | None) -> Observation:
        """Where a price is expected, "15" and "no, knock 5 off" both put one forward.

        A move of higher priority keeps its own act, since "I'll sell you mine for 15" is no bid.
        """
        act = evidence.act.name
        args = {name: value for name, value in evidence.act.args.items() if value is not None}
        demands = bool(self._tree.world.pack.act(act).answered_by)
        plain = Observation(act, act, evidence.scores, as_heard({**args, "act": act}), demands)
        if any(name in args for name in SUMS):
            offer = Clause("", dict(evidence.scores), {"thing": thing, **args} if thing else args)
            for node in self._tree.by_attention():
                if price_act := node.model.protocol.sums_mean:
                    priced = sharpen(offer, {}, price_act=price_act)
                    values = as_heard({**priced.args, "act": price_act})
                    heard = Observation(act, price_act, priced.scores, values, is_sum=True)
                    if move := self._pick(node, heard, node.process.leader, (price_act,)):
                        own = self._pick(node, plain, node.process.leader, (act,))
                        return plain if own and own.priority > move.priority else heard
        return plain


def _number_in(evidence: Evidence) -> float | None:
    given = (evidence.act.args.get(role) for role in _TYPED_NUMBERS)
    return next((abs(value) for value in given if isinstance(value, int | float)), None)


def _with_numbers(clauses: list[Observation], numbers: Sequence[float | None]) -> list[Observation]:
    """A clause with no number of its own takes the line's last: "I have the code. 4471"."""
    last = next((number for number in reversed(numbers) if number is not None), None)
    if last is None:
        return clauses
    return [
        replace(heard, values={"heard.number": last if number is None else number, **heard.values})
        for heard, number in zip(clauses, numbers, strict=True)
    ]


def _with_other_thing(main: Observation, asides: Sequence[Observation]) -> Observation:
    """The same act done twice, as in "I want a lamp. And I need rope", is one act about two things."""
    mine = main.values.get("heard.thing")
    things = (aside.values.get("heard.thing") for aside in asides if aside.meant == main.meant)
    other = next((thing for thing in things if thing not in (None, mine)), None)
    return replace(main, values={"heard.other_thing": other, **main.values}) if mine and other else main

"""One pass of the paper's control loop: an act comes in, every process reassesses, and one may answer."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial

from brain.language.reading import Clause, sharpen
from brain.pack.outline import DONE, REFUSED, SILENCE
from brain.pack.schema.protocols import Move
from brain.protocols.hierarchy import Node, pick
from brain.protocols.model import fallbacks, model_of
from brain.protocols.policy import Policy
from brain.protocols.state import Cue
from brain.protocols.tracking import Tracked, likeliest_state, track
from brain.world.state import SocialAct

SUMS = ("amount", "number", "change", "factor")


@dataclass(frozen=True, slots=True)
class Bid:
    """A process's offer to deal with an act."""

    node: Node
    state: str
    move: Move
    named: bool
    """The state names the act, rather than catching it with `unclear` or `anything`."""

    @property
    def rank(self) -> tuple[int, bool, bool, int, int]:
        return self.move.priority, self.named, self.node.engaged, self.node.depth, self.node.process.moved

    def __str__(self) -> str:
        onward = f"to {self.move.to}" if self.move.to else "stays"
        return f"{self.node.path}: from {self.state}, {onward}{'' if self.named else ' (as a last resort)'}"


class Turn(Policy):
    _lot = 0.0
    """Drawn once for each act, so that a weighted move is the same however often it is looked up."""

    def hear(self, act: SocialAct, scores: Mapping[str, float]) -> None:
        """The other's act. `scores` are the recogniser's, before anything sharpened them."""
        session = self.session
        session.turn += 1
        self._lot = self.chance.random()
        self.settle()
        meant, scores = self._understand(act, scores)
        focus, clock = self.focus(), session.clock

        bids = sorted(self._reassess(meant, scores), key=lambda bid: bid.rank, reverse=True)
        if self.world.explain:
            session.rivals = [str(bid) for bid in bids]
        if bids and not self._fresh_cues():
            self._commit(bids[0])
        answered = bool(bids) and bids[0].named and meant != SILENCE
        followed = answered and focus is not None and bids[0].node.path == focus.path
        is_digression = bool(self.world.pack.act(meant).answered_by)
        if focus and session.clock == clock and not followed and not is_digression:
            self._miss(focus, answered)
        self._tidy_cues(act.name)

    def said(self, cue: Cue) -> None:
        """The floor has let a line out. Any before it could no longer be said, and are passed over."""
        session = self.session
        if cue in session.cues:
            spent = session.cues.index(cue) + 1
            for each in session.cues[:spent]:
                self.carry_out(each)
            del session.cues[:spent]
            focus = self.focus()
            # A parent's aside, or a sibling's, leaves the question of the process in focus hanging.
            session.distracted = focus is not None and focus.path != cue.path
        else:
            session.distracted = False

    def hear_myself(self, act: str) -> None:
        """The character's own act is evidence for the processes that did not choose it."""
        self.settle()
        for path in [node.path for node in self.nodes()]:
            node = self.find(path)
            if node and (move := self.choose(node, node.position.own.get(act, ()))):
                self.make(node, move)

    def hear_game(self, cue: Cue, ok: bool) -> None:
        """The game has answered the effect of this cue."""
        outcome = DONE if ok else REFUSED
        reply = Cue(path=cue.path, protocol=cue.protocol, key=f"{cue.key}.{outcome}", values=cue.values)
        if self.lines(reply):
            self.session.cues.append(reply)
        node = self.find(cue.path)
        if node and (move := self.choose(node, node.position.expect.get(outcome, ()))):
            self.make(node, move)

    def _understand(self, act: SocialAct, scores: Mapping[str, float]) -> tuple[str, Mapping[str, float]]:
        """Where a price is expected, "15" and "no, knock 5 off" both put one forward."""
        args = {name: value for name, value in act.args.items() if value is not None}
        if any(name in args for name in SUMS):
            for node in self.by_attention():
                if price_act := node.model.protocol.sums_mean:
                    clause = sharpen(Clause("", dict(scores), args), {}, price_act=price_act)
                    self._note(price_act, clause.args)
                    if self._route(node, node.process.leader, price_act, fall_back=False):
                        return price_act, clause.scores
        self._note(act.name, args)
        return act.name, scores

    def _note(self, act: str, args: Mapping[str, str | float | bool]) -> None:
        self.heard = {f"heard.{name}": value for name, value in {**args, "act": act}.items()}

    def _reassess(self, meant: str, scores: Mapping[str, float]) -> list[Bid]:
        """Level by level, so that the children of a state just reached hear the act that led there."""
        bids: list[Bid] = []
        depth = 0
        while level := [node for node in self.nodes() if node.depth == depth]:
            offers = [(node, self._bid(node, meant)) for node in level]
            certain = [bid for _, bid in offers if bid and not bid.node.model.is_quiet(bid.move)]
            bids += [bid for bid in certain if bid.node.model.speaks(bid.move)]
            self._track([node for node in level if all(node is not bid.node for bid in certain)], scores)
            for bid in certain:
                if not bid.node.model.speaks(bid.move) and self._is_running(bid.node):
                    self._commit(bid)
            self.settle()
            if self._fresh_cues():
                return []
            depth += 1
        return [bid for bid in bids if self._is_running(bid.node)]

    def _track(self, nodes: list[Node], scores: Mapping[str, float]) -> None:
        leaders = [node.process.leader for node in nodes]
        track([Tracked(node.model, node.process, partial(self._route, node)) for node in nodes], scores)
        for node, leader in zip(nodes, leaders, strict=True):
            if node.process.leader != leader:
                self.session.clock += 1
                node.process.moved, node.process.misses = self.session.clock, 0

    def _bid(self, node: Node, act: str) -> Bid | None:
        state = likeliest_state(node.model, node.process, act)
        named = self._route(node, state, act, fall_back=False)
        move = named or self._route(node, state, act)
        return Bid(node, state, move, named is not None) if move else None

    def _route(self, node: Node, state: str, act: str, fall_back: bool = True) -> Move | None:
        expect = node.model.positions[state].expect
        keys = (act, *fallbacks(self.world.pack, act)) if fall_back else (act,)
        moves = tuple(move for key in keys for move in expect.get(key, ()))
        return pick(moves, self.scope(self.values(node, self.heard)), self._lot) if moves else None

    def _commit(self, bid: Bid) -> None:
        bid.node.process.belief = {bid.state: 1.0}
        self.make(bid.node, bid.move)

    def _is_running(self, node: Node) -> bool:
        return self.session.processes.get(node.path) is node.process

    def _miss(self, node: Node, answered: bool) -> None:
        node.process.misses += 1
        if 0 < node.model.protocol.lost_after < node.process.misses and self._is_running(node):
            self.session.cues = [cue for cue in self.session.cues if answered or self._is_binding(cue)]
            self.give_up(node)

    def _fresh_cues(self) -> list[Cue]:
        return [cue for cue in self.session.cues if cue.turn == self.session.turn]

    def _tidy_cues(self, act: str) -> None:
        """A new answer overtakes its process's unsaid ones, and stands in for them."""
        session, fresh = self.session, self._fresh_cues()
        session.distracted = not fresh
        if not fresh:
            return
        paths = {cue.path for cue in fresh}
        overtaken = [
            c for c in session.cues if c.turn < session.turn and c.path in paths and not self._is_binding(c)
        ]
        session.cues = [cue for cue in session.cues if all(cue is not old for old in overtaken)]
        fresh[0].answers = list(dict.fromkeys([act, *(name for cue in overtaken for name in cue.answers)]))

    def _is_binding(self, cue: Cue) -> bool:
        beat = model_of(self.world.pack, cue.protocol).beats.get(cue.key)
        return beat is not None and bool(beat.effect or beat.leave)

"""One pass of the paper's control loop: a line comes in, every process reassesses, and one answers."""

from collections.abc import Sequence
from functools import partial

from brain.floor.voices import Evidence
from brain.pack.model.act_names import ASK_REPEAT
from brain.pack.model.outline import DONE, REFUSED, SILENCE
from brain.protocols.arbitration import Arbiter, Bid, Observation
from brain.protocols.hierarchy import Node
from brain.protocols.policy import Policy
from brain.protocols.state import Cue
from brain.protocols.tracking import Tracked, track

MOST_REMINDERS = 3
"""Questions are no misses, but a process that has come back after this many would only nag."""


class Turn(Policy):
    def hear(self, line: Sequence[Evidence]) -> None:
        """The other's line. Every clause is evidence, but the line as a whole gets one answer."""
        self._pass_over_the_unsayable()
        self._open(line)
        session, focus, clock = self.session, self.focus(), self.session.clock
        arbiter = Arbiter(self, session.chance.random())
        main, asides = arbiter.sort_out(line)
        waiting = focus if focus and not arbiter.has_yet_to_ask(focus) else None
        for heard in asides:
            self._take(arbiter, heard, may_answer=arbiter.deserves_its_own_answer(heard, main))
        winner = self._take(arbiter, main, may_answer=True)

        answered = winner is not None and winner.named and main.meant != SILENCE
        by = winner.node.path if winner and answered else None
        passed_over = waiting if waiting and waiting.path != by and session.clock == clock else None
        if passed_over and not main.demands:
            self._miss(passed_over, answered)
        # The answer to "pardon?" is the question over again, so no reminder need follow.
        session.distracted = not self._fresh_cues() and main.meant != ASK_REPEAT
        self._overtake([main.act, *(heard.act for heard in asides if heard.is_sum or not heard.demands)])
        # This comes last, so that what the parent says next does not pass for the answer to the question.
        if passed_over and main.demands and self._has_reminded_enough(passed_over):
            self.give_up(passed_over)

    def said(self, cue: Cue) -> None:
        """The floor has let a line out. Any before it could no longer be said, and are passed over."""
        session = self.session
        session.distracted = False
        if cue in session.cues:
            spent = session.cues.index(cue) + 1
            for each in session.cues[:spent]:
                self.carry_out(each)
            del session.cues[:spent]
            focus = self.focus()
            # A parent's aside, or a sibling's, leaves the question of the process in focus hanging.
            session.distracted = focus is not None and focus.path != cue.path
        elif process := session.processes.get(cue.path):
            process.reminders += 1

    def hear_myself(self, act: str) -> None:
        """The character's own act is evidence for the processes that did not choose it."""
        self.settle()
        nodes = self.nodes()
        if not any(act in node.position.own for node in nodes):
            return
        for path in [node.path for node in nodes]:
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

    def _pass_over_the_unsayable(self) -> None:
        """A line's condition may lapse while it waits, and its process must not wait with it."""
        for cue in [cue for cue in self.session.cues if not self.lines(cue)]:
            self.session.cues.remove(cue)
            self.carry_out(cue)

    def _open(self, line: Sequence[Evidence]) -> None:
        """A protocol that speaks first takes its opening for the answer to any mere remark."""
        queued = len(self.session.cues)
        self.settle()
        for cue in self.session.cues[queued:][:1]:
            acts = [each.act.name for each in line]
            cue.answers = [a for a in acts if self._is_binding(cue) or not self.world.pack.act(a).answered_by]

    def _take(self, arbiter: Arbiter, heard: Observation, may_answer: bool) -> Bid | None:
        """Lets every process reassess on one clause, and the winner answer it."""
        self.session.turn += 1
        self.heard = heard.values
        bids = sorted(self._reassess(arbiter, heard), key=lambda bid: bid.rank, reverse=True)
        self.session.rivals = [str(bid) for bid in bids]
        winner = bids[0] if bids and may_answer else None
        if winner:
            self._commit(winner)
        self._overtake([heard.act], winner)
        return winner

    def _reassess(self, arbiter: Arbiter, heard: Observation) -> list[Bid]:
        """Level by level, so that the children of a state just reached hear the act that led there."""
        bids: list[Bid] = []
        depth = 0
        while level := [node for node in self.nodes() if node.depth == depth]:
            offers = (arbiter.bid(node, heard) for node in level)
            firm = {bid.node.path: bid for bid in offers if bid and not bid.node.model.is_quiet(bid.move)}
            self._track(arbiter, [node for node in level if node.path not in firm], heard)
            for bid in firm.values():
                if bid.speaks:
                    bids.append(bid)
                elif self._is_running(bid.node):
                    self._commit(bid)
            self.settle()
            if self._fresh_cues():
                return []
            depth += 1
        return [bid for bid in bids if self._is_running(bid.node)]

    def _track(self, arbiter: Arbiter, nodes: list[Node], heard: Observation) -> None:
        leaders = [node.process.leader for node in nodes]
        track([Tracked(n.model, n.process, partial(arbiter.route, n, heard)) for n in nodes], heard.scores)
        for node, leader in zip(nodes, leaders, strict=True):
            if node.process.leader != leader:
                self._reached(f"{node.model.name}.{node.process.leader}")
                self.session.clock += 1
                node.process.note_move(self.session.clock)

    def _commit(self, bid: Bid) -> None:
        bid.node.process.belief = {bid.state: 1.0}
        self.make(bid.node, bid.move)

    def _is_running(self, node: Node) -> bool:
        return self.session.processes.get(node.path) is node.process

    def _miss(self, node: Node, answered: bool) -> None:
        node.process.misses += 1
        if 0 < node.model.protocol.lost_after < node.process.misses and self._is_running(node):
            # A stopgap such as "pardon?" makes no sense just before a change of subject.
            stopgaps = [] if answered else [cue for cue in self._fresh_cues() if not self._is_binding(cue)]
            self.session.cues = [cue for cue in self.session.cues if cue not in stopgaps]
            self.give_up(node)

    def _has_reminded_enough(self, node: Node) -> bool:
        patience = node.model.protocol.lost_after
        return (
            patience > 0
            and node.process.reminders >= max(patience, MOST_REMINDERS)
            and self._is_running(node)
        )

    def _fresh_cues(self) -> list[Cue]:
        return [cue for cue in self.session.cues if cue.turn == self.session.turn]

    def _overtake(self, acts: list[str], winner: Bid | None = None) -> None:
        """Marks the new answer as one to these acts. It replaces what its makers have left unsaid."""
        session, fresh = self.session, self._fresh_cues()
        paths = {cue.path for cue in fresh} | ({winner.node.path} if winner and fresh else set())
        stale = [c for c in session.cues if c not in fresh and c.path in paths and not self._is_binding(c)]
        session.cues = [cue for cue in session.cues if cue not in stale]
        if fresh:
            inherited = (act for cue in (fresh[0], *stale) for act in cue.answers)
            fresh[0].answers = list(dict.fromkeys([*acts, *inherited]))

    def _is_binding(self, cue: Cue) -> bool:
        beat = self.beat(cue)
        return beat is not None and bool(beat.effect or beat.leave)

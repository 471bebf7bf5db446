"""Making moves: self-adjustment, lines, and what starts and stops as the state changes."""

from collections.abc import Mapping

from brain.floor.intents import Intent
from brain.floor.speech import ask_game
from brain.floor.voices import Viewpoint
from brain.pack.model.outline import LOST
from brain.pack.model.protocols import Beat, Moves, ProtocolMove
from brain.protocols.hierarchy import Hierarchy, Node, Values, evaluate, pick
from brain.protocols.state import Cue, Session
from brain.world.state import Agent, Scalar

MOST_STEPS = 200
"""In answer to one act. Conditions can make a loop that the loader cannot see."""


class EndlessProtocol(RuntimeError):
    pass


class Policy(Hierarchy):
    """Lives for one observation, and gathers what the floor must do about it in `intents`."""

    def __init__(self, view: Viewpoint, you: Agent, session: Session, heard: Values | None = None) -> None:
        super().__init__(view, you, session)
        self.heard = heard or {}
        self.intents: list[Intent] = []
        self._steps = 0

    def choose(self, node: Node, moves: Moves) -> ProtocolMove | None:
        return pick(moves, self.scope_at(node, self.heard), self.session.chance.random()) if moves else None

    def make(self, node: Node, move: ProtocolMove) -> None:
        self._follow(node, move)
        self.settle()

    def settle(self) -> None:
        """Starts the processes that their parents' states now call for, and stops the others."""
        processes = self.session.processes
        while True:
            nodes = self.nodes()
            called = {use.protocol for use in self.roots}
            called |= {f"{node.path}/{use.protocol}" for node in nodes for use in node.position.runs}
            for path in [path for path in processes if path not in called]:
                del processes[path]
            new = next((node for node in nodes if node.path not in processes), None)
            if new is None:
                return
            processes[new.path] = new.process
            self.session.markers = {**new.model.protocol.markers, **self.session.markers}
            self._follow(new, self._arrive(new, new.model.start))

    def give_up(self, node: Node) -> None:
        """The process has lost track. Its parent still knows roughly where things stand."""
        self._finish(node, LOST)
        self.settle()

    def carry_out(self, cue: Cue) -> None:
        """Asks the game for the effect of a cue that has been said."""
        beat = self.beat(cue)
        if beat and beat.effect:
            ask = ask_game(self.scope(cue.values), beat.effect, by="protocols")
            pending = self.world.state.effects
            effects = self.session.effects | {ask.effect.id: cue}
            self.session.effects = {id: each for id, each in effects.items() if id in pending}
            self.intents.append(ask)

    def _follow(self, node: Node, move: ProtocolMove | None) -> None:
        while move:
            self._perform(node, move)
            move = self._arrive(node, move.to) if move.to else None

    def _arrive(self, node: Node, name: str) -> ProtocolMove | None:
        """Enters a state, and gives the move that leads straight on from it."""
        self._steps += 1
        if self._steps > MOST_STEPS:
            raise EndlessProtocol(
                f"the protocol `{node.model.name}` goes round through `{name}` without ever waiting"
            )
        session, state = self.session, node.model.protocol.states[name]
        self._reached(f"{node.model.name}.{name}")
        session.clock += 1
        node.process.belief = {name: 1.0}
        node.process.note_move(session.clock)
        self._stop_children(node, spared={use.protocol for use in node.model.protocol.anywhere.runs})
        self._perform(node, state)
        if state.end:
            self._finish(node, name)
            return None
        return self.choose(node, state.then)

    def _finish(self, node: Node, outcome: str) -> None:
        """One that only listens at its start can be set off again; one that opens is over."""
        model, parent = node.model, node.parent
        node.process.belief = {}
        self._stop_children(node, spared=set())
        if parent:
            after = parent.position.after
            moves = (*after.get(f"{model.name}.{outcome}", ()), *after.get(model.name, ()))
            self._follow(parent, self.choose(parent, moves))
        if model.rests:
            self._arrive(node, model.start)

    def _stop_children(self, node: Node, spared: set[str]) -> None:
        for path in list(self.session.processes):
            below = path.removeprefix(f"{node.path}/")
            if below != path and below.split("/")[0] not in spared:
                del self.session.processes[path]

    def _perform(self, node: Node, beat: Beat) -> None:
        variables: dict[str, Scalar] = {}
        for name, expression in beat.set.items():
            value = evaluate(expression, self.scope(variables | self.values(node, self.heard)))
            is_marker = name in self.session.markers or name not in self.world.pack.variables
            (self.session.markers if is_marker else variables)[name] = value
        self._adjust(beat, variables)
        if beat.say or beat.effect:
            self._queue(self.cue(node, node.model.key_of(beat), self.heard))

    def _adjust(self, beat: Beat, variables: Mapping[str, Scalar]) -> None:
        """All that a beat does to the world at once."""
        self.world.state.variables.update(variables)
        if beat.mood:
            self.world.shift_mood(self.me, beat.mood)
        if beat.affinity:
            self.world.shift_affinity(self.me, self.you, beat.affinity)

    def _reached(self, state: str) -> None:
        self.world.on_state(state)

    def _queue(self, cue: Cue) -> None:
        if self.lines(cue):
            self.session.cues.append(cue)
        else:
            self.carry_out(cue)

"""One character's tree of running protocols, as seen from outside. Nothing here changes anything."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from brain.floor.voices import Viewpoint
from brain.pack.model.expressions import Expression
from brain.pack.model.lines import Lines
from brain.pack.model.protocols import Beat, Moves, ProtocolMove, ProtocolUse
from brain.protocols.model import Model, Position, models_of
from brain.protocols.network import Deixis
from brain.protocols.state import Cue, Process, Session
from brain.wording.lines import sayable, stock_lines
from brain.world.scope import Scope
from brain.world.state import Agent, Scalar

Values = Mapping[str, Scalar]


@dataclass(slots=True)
class Node:
    """A process in its place in the tree."""

    path: str
    model: Model
    process: Process
    parameters: Values
    parent: "Node | None"
    depth: int

    @property
    def position(self) -> Position:
        return self.model.positions[self.process.leader]

    @property
    def engaged(self) -> bool:
        return not self.model.at_rest(self.process.leader)

    @property
    def weight(self) -> float:
        """How strongly its ancestors believe in the states that run it."""
        if self.parent is None:
            return 1.0
        positions = self.parent.model.positions
        return self.parent.weight * sum(
            belief
            for state, belief in self.parent.process.belief.items()
            if any(use.protocol == self.model.name for use in positions[state].runs)
        )


class Hierarchy:
    def __init__(self, view: Viewpoint, you: Agent, session: Session) -> None:
        self.world, self.me, self.you = view.world, view.me, you
        self.session = session
        self.models = models_of(view.world.pack)
        self.roots = view.world.persona(view.me).character.protocols

    def nodes(self) -> list[Node]:
        """The running processes, parents first. One that is due to start appears in its first state."""
        found: list[Node] = []
        self._gather(found, None, self.roots)
        return found

    def find(self, path: str) -> Node | None:
        return next((node for node in self.nodes() if node.path == path), None)

    def by_attention(self) -> list[Node]:
        """Those under way before those at rest; then the latest to move, and the deepest."""
        return sorted(self.nodes(), key=lambda node: (not node.engaged, -node.process.moved, -node.depth))

    def focus(self) -> Node | None:
        """The process that is waiting for the other's answer."""
        engaged = [node for node in self.by_attention() if node.engaged]
        leaves = (
            node for node in engaged if not any(other.path.startswith(f"{node.path}/") for other in engaged)
        )
        return next(leaves, None)

    def expected(self, node: Node, state: str) -> Mapping[str, float]:
        """How strongly each act is expected in a state, leaving out those that conditions now rule out."""
        position = node.model.positions[state]
        if not position.conditions:
            return position.strengths
        holds = self.scope_at(node).holds
        closed = {act for act, whens in position.conditions.items() if not any(map(holds, whens))}
        return {act: strength for act, strength in position.strengths.items() if act not in closed}

    def values(self, node: Node, heard: Values | None = None) -> dict[str, Scalar]:
        return {**node.model.protocol.markers, **self.session.markers, **node.parameters, **(heard or {})}

    def scope(self, values: Values) -> Scope:
        return Scope(self.world, self.me, self.you, Deixis(self.world.pack.things, values))

    def scope_at(self, node: Node, heard: Values | None = None) -> Scope:
        return self.scope(self.values(node, heard))

    def cue(self, node: Node, key: str, heard: Values | None = None) -> Cue:
        values, turn = self.values(node, heard), self.session.turn
        return Cue(path=node.path, protocol=node.model.name, key=key, values=values, turn=turn)

    def beat(self, cue: Cue) -> Beat | None:
        """The state or move that a cue comes from. A reminder, or a remark on an effect, has none."""
        return self.models[cue.protocol].beats.get(cue.key)

    def lines(self, cue: Cue) -> Lines:
        """The character's own words for a cue, else the protocol's; none if none can be said now."""
        written = self.models[cue.protocol].lines[cue.key]
        scope = self.scope(cue.values)
        options = (stock_lines(self.world, self.me, cue.key), written)
        return next((lines for lines in options if sayable(lines, scope)), ())

    def reminder(self) -> Cue | None:
        """How to pick the thread up: in the words of the process in focus, or else of an ancestor."""
        node = self.focus()
        while node:
            cue = self.cue(node, f"{node.model.name}.{node.process.leader}.remind")
            if self.lines(cue):
                return cue
            node = node.parent
        return None

    def _gather(self, found: list[Node], parent: Node | None, uses: Sequence[ProtocolUse]) -> None:
        inherited, depth = (parent.parameters, parent.depth + 1) if parent else ({}, 0)
        for use in uses:
            model = self.models[use.protocol]
            path = f"{parent.path}/{model.name}" if parent else model.name
            process = self.session.processes.get(path) or Process(belief={model.start: 1.0})
            if process.belief:
                parameters = {**model.protocol.parameters, **inherited, **use.parameters}
                found.append(node := Node(path, model, process, parameters, parent, depth))
                if runs := node.position.runs:
                    self._gather(found, node, runs)


def as_heard(args: Values) -> Values:
    """An act's arguments, by the names that conditions and lines know them by."""
    return {f"heard.{name}": value for name, value in args.items()}


def evaluate(expression: Expression, scope: Scope) -> Scalar:
    """A whole number comes out as an integer, which is what a game wants of a price."""
    value = expression.evaluate(scope)
    return int(value) if isinstance(value, float) and value.is_integer() else value


def pick(moves: Moves, scope: Scope, lot: float) -> ProtocolMove | None:
    """The first move whose condition holds. If it has a weight, the lot (0 to 1) decides among its like."""
    weighted: list[tuple[ProtocolMove, float]] = []
    for move in moves:
        if (weighted and move.weight is None) or not scope.holds(move.when):
            continue
        if move.weight is None:
            return move
        if (weight := round(move.weight.number(scope), 6)) > 0:
            weighted.append((move, weight))
    left = lot * sum(weight for _, weight in weighted)
    for move, weight in weighted:
        left -= weight
        if left < 0:
            return move
    return None

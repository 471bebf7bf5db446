"""What a menu can offer the player, from what the running protocols expect."""

from collections.abc import Iterator

from brain.floor.voices import Proposal
from brain.pack.model.lines import Lines
from brain.pack.model.outline import members, split_key
from brain.pack.model.pack import Pack
from brain.pack.model.phrases import example_line
from brain.pack.model.protocols import Hint
from brain.protocols.hierarchy import Hierarchy, Node, Values, as_heard, evaluate, pick
from brain.wording.lines import sayable
from brain.world.state import Scalar, SocialAct

FIRST = 0.95
STEP = 0.02
"""Keenness falls down the list, so that menus keep the writer's order."""


def hints(tree: Hierarchy, voice: str) -> list[Proposal]:
    proposals: list[Proposal] = []
    offered = [(node, hint) for node in tree.by_attention() for hint in _hints_of(tree, node)]
    for node, hint in sorted(offered, key=lambda pair: -pair[1].priority):
        for act, lines, values in _instances(tree, node, hint):
            if all(act != other.act for other in proposals):
                keenness = round(max(FIRST - STEP * len(proposals), STEP), 2)
                proposals.append(Proposal(voice, act, lines, keenness, values=values))
    return proposals


def _hints_of(tree: Hierarchy, node: Node) -> list[Hint]:
    state = node.position.state
    general = () if state.busy else node.model.protocol.anywhere.hints
    if state.hints or (general and not node.engaged):
        return [*state.hints, *general]
    scope = tree.scope_at(node)
    acts = [split_key(key)[0] for key, moves in state.expect.items() if pick(moves, scope, 0.0)]
    return [*(Hint(act=act) for act in acts if act in node.position.strengths), *general]


def _instances(tree: Hierarchy, node: Node, hint: Hint) -> Iterator[tuple[SocialAct, Lines, Values]]:
    pack = tree.world.pack
    kind = hint.for_each.evaluate(tree.scope_at(node)) if hint.for_each else None
    for thing in members(pack.things, str(kind)) if hint.for_each else [None]:
        args: dict[str, Scalar] = {"thing": thing} if thing else {}
        scope = tree.scope_at(node, as_heard(args))
        if not scope.holds(hint.when):
            continue
        args |= {name: evaluate(expression, scope) for name, expression in hint.args.items()}
        scope = tree.scope_at(node, as_heard(args))
        act = SocialAct(speaker=tree.you.id, to=(tree.me.id,), name=hint.act, args=args)
        lines = hint.say or _words_for(pack, hint.act)
        if sayable(lines, scope):
            yield act, lines, scope.values


def _words_for(pack: Pack, name: str) -> Lines:
    act = pack.act(name)
    return act.hint or example_line(name, act.examples, bool(act.asks))

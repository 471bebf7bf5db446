"""What can be wrong with a protocol that is well formed: dead ends, stray states, acts that nobody can do."""

from collections.abc import Iterable, Iterator, Mapping
from typing import TYPE_CHECKING

from brain.pack import outline
from brain.pack.faults import suggest
from brain.pack.outline import children, family, move_lists, moves_of, places, split_key
from brain.pack.schema.base import Problem
from brain.pack.schema.protocols import Protocol, State, Use
from brain.pack.vocabulary import NAMES

if TYPE_CHECKING:
    from brain.pack.content import Pack

_LINKS = ("name", "kind", "category", "members")


def local_names(protocol: Protocol, pack: "Pack") -> list[str]:
    """Its own and its relatives' markers and parameters, what was heard, and the network beyond them."""
    own = [name for each in _relatives(protocol, pack) for name in (*each.markers, *each.parameters)]
    # A marker that is set but not declared is reported where it is set, and not again at each use.
    assigned = (name for *_, beat in outline.beats("", protocol) for name in beat.set)
    own += [name for name in assigned if name not in pack.variables and name not in own]
    roots = [*own, *(f"heard.{name}" for name in outline.HEARD)]
    links = [
        *_LINKS,
        *(key for thing in pack.things.values() for key in (*thing.properties, *thing.relations)),
    ]
    relations = dict.fromkeys(key for thing in pack.things.values() for key in thing.relations)
    tails = [*dict.fromkeys(links), *(f"{relation}.*" for relation in relations)]
    pointers = [*own, "heard.thing", "heard.other_thing"]
    return [
        *roots,
        *(f"{root}.{tail}" for root in pointers for tail in tails),
        *(f"{key}.*" for key in pack.things),
    ]


def problems(protocol: Protocol, pack: "Pack") -> Iterator[Problem]:
    if not protocol.states:
        yield Problem("this protocol has no states", "Add one, in which it will start.", ("states",))
        return
    yield from _unknown_acts(protocol, pack)
    yield from _unknown_outcomes(protocol, pack)
    yield from _names(protocol, pack)
    yield from _nesting(protocol, pack)
    yield from _idle_writing(protocol)
    yield from _shape(protocol)


def problems_of_use(use: Use, pack: "Pack") -> Iterator[Problem]:
    known = [name for each in family([use], pack.protocols).values() for name in each.parameters]
    for name in use.parameters:
        if name not in known:
            remedy = suggest(name, known, "It takes none." if not known else "")
            yield Problem(f"`{use.protocol}` has no parameter `{name}`", remedy, ("parameters", name))


def _relatives(protocol: Protocol, pack: "Pack") -> list[Protocol]:
    """Markers are shared by all of a character's protocols, so any that can run beside this one count."""
    trees = [family([Use(protocol=name)], pack.protocols) for name in pack.protocols]
    trees += [family(character.protocols, pack.protocols) for character in pack.characters.values()]
    related = {name: each for tree in trees if _holds(tree, protocol) for name, each in tree.items()}
    return list(related.values()) or [protocol]


def _holds(tree: Mapping[str, Protocol], protocol: Protocol) -> bool:
    return any(each is protocol for each in tree.values())


def _unknown_acts(protocol: Protocol, pack: "Pack") -> Iterator[Problem]:
    acts = [*pack.act_names, *(act for each in _relatives(protocol, pack) for act in each.acts)]
    spoken = [
        beat.act or key for name, each in pack.protocols.items() for key, _, beat in outline.beats(name, each)
    ]
    wanted: list[tuple[outline.Path, str, list[str]]] = [(("sums_mean",), protocol.sums_mean, acts)]
    for path, place in places(protocol):
        wanted += [((*path, "expect", key), key, [*acts, *outline.SIGNALS]) for key in place.expect]
        wanted += [((*path, "own", key), key, [*acts, *spoken]) for key in place.own]
        wanted += [((*path, "hints", index), hint.act, acts) for index, hint in enumerate(place.hints)]
    for at, key, known in wanted:
        for act in split_key(key):
            if act not in known:
                yield Problem(f"there is no act `{act}`", suggest(act, known, "Add it under `acts`."), at)


def _unknown_outcomes(protocol: Protocol, pack: "Pack") -> Iterator[Problem]:
    for path, place in places(protocol):
        uses = (*place.runs, *protocol.anywhere.runs) if isinstance(place, State) else children(protocol)
        known = [outcome for use in uses for outcome in _outcomes(use.protocol, pack.protocols[use.protocol])]
        for key in place.after:
            for outcome in split_key(key):
                if outcome not in known:
                    remedy = suggest(
                        outcome, known, "Name a protocol under `runs`, or one of its `end` states."
                    )
                    yield Problem(
                        f"nothing that runs here ends as `{outcome}`", remedy, (*path, "after", key)
                    )


def _outcomes(name: str, protocol: Protocol) -> list[str]:
    ends = [key for key, state in protocol.states.items() if state.end]
    return [name, *(f"{name}.{end}" for end in (*ends, outline.LOST))]


def _names(protocol: Protocol, pack: "Pack") -> Iterator[Problem]:
    for section, declared in (("markers", protocol.markers), ("parameters", protocol.parameters)):
        for name in declared:
            if name in NAMES or name == "heard":
                yield Problem(f"`{name}` already has a meaning", "Choose another name.", (section, name))
    settable = [*(name for each in _relatives(protocol, pack) for name in each.markers), *pack.variables]
    keys: set[str] = set()
    for key, path, beat in outline.beats("", protocol):
        if key in keys:
            yield Problem(
                f"the name `{key[1:]}` is taken", "Each state and move needs its own.", (*path, "name")
            )
        keys.add(key)
        for name in beat.set:
            if name not in settable:
                remedy = suggest(name, settable, "Declare it under `markers` or `variables`.")
                yield Problem(f"`{name}` is neither a marker nor a variable", remedy, (*path, "set", name))


def _nesting(protocol: Protocol, pack: "Pack") -> Iterator[Problem]:
    for path, place in places(protocol):
        for index, use in enumerate(place.runs):
            if _holds(family([use], pack.protocols), protocol):
                message = f"running `{use.protocol}` here makes this protocol run itself"
                yield Problem(message, "To go round again, move back to a state.", (*path, "runs", index))


def _idle_writing(protocol: Protocol) -> Iterator[Problem]:
    """What was written in good faith, and can never take effect."""
    for path, place in places(protocol):
        for tail, moves in move_lists(place):
            sure = [index for index, move in enumerate(moves) if move.when is None and move.weight is None]
            if sure and sure[0] < len(moves) - 1:
                remedy = "Give the one above a `when`, or give both a `weight`."
                at = (*path, *tail, sure[0] + 1)
                yield Problem("this move is never made: the one above always is", remedy, at, warning=True)
        for tail, moves in move_lists(place) if isinstance(place, State) and place.end else ():
            if moves:
                remedy = "Remove `end`, or put this in a state that comes before."
                yield Problem(
                    "the protocol has ended before this can happen", remedy, (*path, *tail), warning=True
                )
    for _, path, beat in outline.beats("", protocol):
        if beat.leave and not beat.say:
            yield Problem("`leave` needs a line to leave on", "Add `say:`.", (*path, "leave"))


def _shape(protocol: Protocol) -> Iterator[Problem]:
    states, start = protocol.states, next(iter(protocol.states))
    onward = {name: _targets(state, protocol) for name, state in states.items()}
    reached = _closure([start], onward)
    exits = [name for name, state in states.items() if _is_exit(state, protocol)]
    for name, state in states.items():
        at = ("states", name)
        if name not in reached:
            remedy = f"Lead to it with `to: {name}` from another state, or remove it."
            yield Problem(f"nothing leads to the state `{name}`", remedy, at, warning=True)
        elif name in _closure(_forced(state), {key: _forced(each) for key, each in states.items()}):
            remedy = "Give one of the `then` moves a `when`, or wait for an answer with `expect`."
            yield Problem(f"`then` goes round through `{name}` for ever", remedy, (*at, "then"))
        elif _is_trap(name, onward, {start, *exits}):
            remedy = f"Lead on to a state with `end: true`, or back to `{start}`."
            yield Problem(f"there is no way out of the state `{name}`", remedy, at)


def _is_trap(name: str, onward: Mapping[str, list[str]], exits: set[str]) -> bool:
    """The dead end itself, or a loop with no exit. The states that only lead there are not at fault."""
    beyond = _closure([name], onward)
    return not exits & beyond and all(name in _closure([each], onward) for each in beyond)


def _targets(state: State, protocol: Protocol) -> list[str]:
    if state.end:
        return []
    general = [move for path, move in moves_of(protocol.anywhere) if not (state.busy and path[0] == "expect")]
    return _forced(state) or [
        move.to for move in (*(move for _, move in moves_of(state)), *general) if move.to
    ]


def _forced(state: State) -> list[str]:
    """Where `then` is sure to lead."""
    first = state.then[0] if state.then and not state.end else None
    return [first.to] if first and first.to and first.when is None and first.weight is None else []


def _is_exit(state: State, protocol: Protocol) -> bool:
    moves = (move for place in (state, protocol.anywhere) for _, move in moves_of(place))
    return state.end or state.leave or any(move.leave for move in moves)


def _closure(starts: Iterable[str], onward: Mapping[str, list[str]]) -> set[str]:
    found: set[str] = set()
    waiting = list(starts)
    while waiting:
        if (name := waiting.pop()) not in found:
            found.add(name)
            waiting += onward[name]
    return found

"""What can be wrong with a protocol that is well formed: dead ends, stray states, acts that nobody can do."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import suppress
from functools import cached_property
from graphlib import CycleError, TopologicalSorter

from brain.pack.lint.problems import Problem
from brain.pack.lint.unknown_acts import remedy_for_act
from brain.pack.model import outline
from brain.pack.model.outline import children, move_lists, moves_of, places, split_key
from brain.pack.model.pack import Pack
from brain.pack.model.protocols import Protocol, ProtocolUse, State
from brain.pack.model.spelling import suggest
from brain.pack.model.vocabulary import NAMES

MAX_STATES = 1000
"""A belief update takes time and memory in the square of this."""
MAX_RUNNING = 100
"""A protocol and all those beneath it, at any one time."""
_EXACT_SUM = re.compile(r"heard\.amount *[=!]= *\d|\d *[=!]= *heard\.amount")
_LINKS = ("name", "kind", "category", "members")


class ProtocolChecks:
    def __init__(self, pack: Pack) -> None:
        self._pack = pack
        self._keys = {id(protocol): key for key, protocol in pack.protocols.items()}
        self._children = {
            key: [use.protocol for use in children(protocol) if use.protocol in pack.protocols]
            for key, protocol in pack.protocols.items()
        }
        self._local_names: dict[int, dict[str, None]] = {}

    def local_names(self, protocol: Protocol) -> Collection[str]:
        """The names that a protocol may use: markers, parameters, `heard.*`, and the properties of things."""
        if id(protocol) not in self._local_names:
            own = [name for each in self._relatives(protocol) for name in (*each.markers, *each.parameters)]
            # A marker that is set but not declared is reported where it is set, and not again at each use.
            assigned = (name for *_, beat in outline.beats("", protocol) for name in beat.set)
            own += [name for name in assigned if name not in self._pack.variables]
            pointers = dict.fromkeys([*own, "heard.thing", "heard.other_thing"])
            self._local_names[id(protocol)] = dict.fromkeys(
                [
                    *own,
                    *(f"heard.{name}" for name in outline.HEARD),
                    *(f"{pointer}.{link}" for pointer in pointers for link in self._links),
                    *(f"{key}.*" for key in self._pack.things),
                ]
            )
        return self._local_names[id(protocol)]

    def problems(self, protocol: Protocol) -> Iterator[Problem]:
        if not protocol.states:
            yield Problem("this protocol has no states", "Add one, in which it will start.", ("states",))
            return
        if len(protocol.states) > MAX_STATES:
            remedy = "Split it into smaller ones, under `runs`."
            yield Problem(f"this protocol has over {MAX_STATES:,} states", remedy, ("states",))
            return
        relatives = self._relatives(protocol)
        yield from self.unknown_acts(protocol)
        yield from self._unknown_outcomes(protocol)
        markers = [name for it in relatives for name in it.markers]
        yield from _names(protocol, [*markers, *self._pack.variables])
        yield from self._nesting(protocol)
        yield from _dead_content(protocol)
        if not any(it.sums_mean for it in relatives):
            yield from _numbers_taken_for_sums(protocol)
        yield from _graph_problems(protocol)

    def problems_of_use(self, use: ProtocolUse) -> Iterator[Problem]:
        family = _closure([use.protocol], self._children) if use.parameters else {}
        known = [name for key in family for name in self._pack.protocols[key].parameters]
        for name in use.parameters:
            if name not in known:
                remedy = suggest(name, known) if known else "It takes none."
                yield Problem(f"`{use.protocol}` has no parameter `{name}`", remedy, ("parameters", name))

    def _relatives(self, protocol: Protocol) -> list[Protocol]:
        """Markers are shared by all of a character's protocols, so any that can run beside this one count."""
        above = _closure([self._keys[id(protocol)]], self._parents)
        beside = [key for each in above for key in (each, *self._companions[each])]
        return [self._pack.protocols[key] for key in _closure(beside, self._children)]

    def unknown_acts(self, protocol: Protocol) -> Iterator[Problem]:
        wanted: list[tuple[outline.Path, str, Collection[str]]] = [(("sums_mean",), protocol.sums_mean, ())]
        for path, place in places(protocol):
            wanted += [((*path, "expect", key), key, outline.SIGNALS) for key in place.expect]
            wanted += [((*path, "own", key), key, self._spoken) for key in place.own]
            wanted += [((*path, "hints", index), hint.act, ()) for index, hint in enumerate(place.hints)]
        for at, key, besides in wanted:
            for act in split_key(key):
                if not self._pack.has_act(act) and act not in besides:
                    yield Problem(f"there is no act `{act}`", remedy_for_act(act, self._pack, besides), at)

    def _unknown_outcomes(self, protocol: Protocol) -> Iterator[Problem]:
        otherwise = "Name a protocol under `runs`, or one of its `end` states."
        for path, place in places(protocol):
            uses = (*place.runs, *protocol.anywhere.runs) if isinstance(place, State) else children(protocol)
            known = [
                end for use in uses for end in _outcomes(use.protocol, self._pack.protocols[use.protocol])
            ]
            for key in place.after:
                for outcome in split_key(key):
                    if outcome not in known:
                        message = f"nothing that runs here ends as `{outcome}`"
                        yield Problem(message, suggest(outcome, known, otherwise), (*path, "after", key))

    def _nesting(self, protocol: Protocol) -> Iterator[Problem]:
        key = self._keys[id(protocol)]
        above = _closure([key], self._parents)
        for path, place in places(protocol):
            for index, use in enumerate(place.runs):
                if use.protocol in above:
                    message = f"running `{use.protocol}` here makes this protocol run itself"
                    yield Problem(message, "To go round again, move back to a state.", (*path, "runs", index))
        is_too_large = [self._running.get(each, 0) > MAX_RUNNING for each in (key, *self._children[key])]
        if is_too_large[0] and not any(is_too_large[1:]):
            yield Problem(
                f"this runs over {MAX_RUNNING} protocols at once", "Run fewer, or nest them less deep."
            )

    @cached_property
    def _running(self) -> dict[str, int]:
        """By protocol, the most that can be running under it, itself included."""
        counts: dict[str, int] = {}
        with suppress(CycleError):  # A protocol that runs itself is a fault of its own.
            for key in TopologicalSorter(self._children).static_order():
                protocol = self._pack.protocols[key]
                always = protocol.anywhere.runs
                teams = ({use.protocol for use in (*it.runs, *always)} for it in protocol.states.values())
                counts[key] = 1 + max((sum(counts.get(it, 0) for it in team) for team in teams), default=0)
        return counts

    @cached_property
    def _parents(self) -> dict[str, list[str]]:
        return _reversed(self._children)

    @cached_property
    def _companions(self) -> dict[str, dict[str, None]]:
        """By protocol, those that some character follows along with it."""
        companions: dict[str, dict[str, None]] = {key: {} for key in self._children}
        for character in self._pack.characters.values():
            followed = dict.fromkeys(
                use.protocol for use in character.protocols if use.protocol in companions
            )
            for key in followed:
                companions[key] |= followed
        return companions

    @cached_property
    def _links(self) -> list[str]:
        """What may follow a marker that holds a thing."""
        things = self._pack.things.values()
        properties = dict.fromkeys(key for thing in things for key in thing.properties)
        relations = dict.fromkeys(key for thing in things for key in thing.relations)
        return [*_LINKS, *properties, *relations, *(f"{relation}.*" for relation in relations)]

    @cached_property
    def _spoken(self) -> dict[str, None]:
        """The acts that protocols' own lines count as."""
        return dict.fromkeys(beat.act or key for key, beat in outline.all_beats(self._pack.protocols))


def _outcomes(name: str, protocol: Protocol) -> list[str]:
    ends = [key for key, state in protocol.states.items() if state.end]
    return [name, *(f"{name}.{end}" for end in (*ends, outline.LOST))]


def _names(protocol: Protocol, settable: list[str]) -> Iterator[Problem]:
    for section, declared in (("markers", protocol.markers), ("parameters", protocol.parameters)):
        for name in declared:
            if name in NAMES or name == "heard":
                yield Problem(f"`{name}` already has a meaning", "Choose another name.", (section, name))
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


def _dead_content(protocol: Protocol) -> Iterator[Problem]:
    """Moves and keys that can never take effect."""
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


def _numbers_taken_for_sums(protocol: Protocol) -> Iterator[Problem]:
    for path, place in places(protocol):
        for tail, move in moves_of(place):
            if move.when and _EXACT_SUM.search(move.when.source):
                message = 'without `sums_mean`, `heard.amount` is only money, as in "15 gold"'
                remedy = "For any number that is typed, use `heard.number`."
                yield Problem(message, remedy, (*path, *tail, "when"), warning=True)


def _graph_problems(protocol: Protocol) -> Iterator[Problem]:
    states, start = protocol.states, next(iter(protocol.states))
    onward = {name: _targets(state, protocol) for name, state in states.items()}
    forced = {name: _forced(state) for name, state in states.items()}
    backward, reached = _reversed(onward), _closure([start], onward)
    exits = [name for name, state in states.items() if _is_exit(state, protocol)]
    safe = _closure([start, *exits], backward)
    for name in states:
        at = ("states", name)
        if name not in reached:
            remedy = f"Lead to it with `to: {name}` from another state, or remove it."
            yield Problem(f"nothing leads to the state `{name}`", remedy, at, warning=True)
        elif name in _closure(forced[name], forced):
            remedy = "Give one of the `then` moves a `when`, or wait for an answer with `expect`."
            yield Problem(f"`then` goes round through `{name}` for ever", remedy, (*at, "then"))
        # The dead end itself, or a loop with no exit. The states that only lead there are not at fault.
        elif name not in safe and _closure([name], onward).keys() <= _closure([name], backward).keys():
            remedy = f"Lead on to a state with `end: true`, or back to `{start}`."
            yield Problem(f"there is no way out of the state `{name}`", remedy, at)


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


def _closure(starts: Iterable[str], onward: Mapping[str, list[str]]) -> dict[str, None]:
    """All that the starts lead to, themselves included, nearest first."""
    found: dict[str, None] = {}
    waiting = list(starts)
    for name in waiting:
        if name not in found:
            found[name] = None
            waiting += onward[name]
    return found


def _reversed(onward: Mapping[str, list[str]]) -> dict[str, list[str]]:
    backward: dict[str, list[str]] = {name: [] for name in onward}
    for name, targets in onward.items():
        for target in targets:
            backward[target].append(name)
    return backward

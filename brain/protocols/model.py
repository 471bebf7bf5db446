"""A protocol as a Markov process: what each state expects, derived from what the writer listed."""

from collections.abc import Mapping
from dataclasses import dataclass
from weakref import WeakKeyDictionary

from brain.pack.model.act_names import NOT_UNDERSTOOD
from brain.pack.model.expressions import Expression
from brain.pack.model.outline import ANYTHING, SIGNALS, UNCLEAR, beats, family, line_keys, places, split_key
from brain.pack.model.pack import Pack
from brain.pack.model.protocols import Beat, Moves, Protocol, ProtocolMove, ProtocolUse, State

AWAITED = 1.0
POSSIBLE = 0.4
"""How strongly an act is expected: by the state itself, or by `anywhere`, a child or a protocol at rest."""
GAIN = 6.0
"""An awaited act is this many times likelier than one that nothing expects."""

Table = dict[str, Moves]


@dataclass(frozen=True, slots=True)
class Position:
    """A state, with the protocol's `anywhere` folded in."""

    state: State
    expect: Table
    anywhere: Table
    """The part of `expect` that does not hang on what this state says."""
    own: Table
    after: Table
    runs: tuple[ProtocolUse, ...]
    strengths: dict[str, float]
    """For the acts that this process answers here."""
    conditions: dict[str, tuple[Expression, ...]]
    """For those of them that are answered only while one of these holds, whatever is heard."""
    expectation: dict[str, float]
    """The paper's e(s, a), for those acts and its children's."""
    surprise: float
    """e(s, a) for any other act."""
    drifts: bool
    """Whether any quiet move leads away, along which belief could spread."""


class Model:
    def __init__(self, pack: Pack, name: str, vocabulary: int) -> None:
        self.name = name
        self.protocol = protocol = pack.protocols[name]
        self.start = next(iter(protocol.states))
        self.lines = line_keys(name, protocol)
        self.beats = {key: beat for key, _, beat in beats(name, protocol)}
        self.rests = not (self._speaks_on_arrival(self.start) or protocol.states[self.start].runs)
        """Whether it only listens at its start."""
        self.positions = {key: self._position(pack, key, vocabulary) for key in protocol.states}
        self._keys = {id(beat): key for key, beat in self.beats.items()}

    def key_of(self, beat: Beat) -> str:
        return self._keys[id(beat)]

    def at_rest(self, state: str) -> bool:
        """Whether this is the paper's state 0: the start, where the protocol only listens."""
        return self.rests and state == self.start

    def speaks(self, move: ProtocolMove) -> bool:
        """Whether the move may lead to a line, and so competes with other processes' moves."""
        return bool(move.say or move.effect or (move.to and self._speaks_on_arrival(move.to)))

    def is_quiet(self, move: ProtocolMove) -> bool:
        """Whether nothing follows from the move but a belief, so that it can be half made."""
        adjusts_on_arrival = move.to and _adjusts(self.protocol.states[move.to])
        return not (self.speaks(move) or _adjusts(move) or adjusts_on_arrival)

    def _speaks_on_arrival(self, name: str) -> bool:
        state = self.protocol.states[name]
        return bool(state.say or state.effect or state.then or state.end)

    def _position(self, pack: Pack, name: str, vocabulary: int) -> Position:
        state, anywhere = self.protocol.states[name], self.protocol.anywhere
        general = {} if state.busy else anywhere.expect
        expect = _table(state.expect, general)
        runs = tuple({use.protocol: use for use in (*anywhere.runs, *state.runs)}.values())
        strengths = {act: POSSIBLE for act in expect if act not in SIGNALS}
        if not self.at_rest(name):
            strengths |= {act: AWAITED for act in _table(state.expect) if act in strengths}
        below = {act: POSSIBLE for child in family(runs, pack.protocols).values() for act in _acts(child)}
        gains = {act: 1 + (GAIN - 1) * strength for act, strength in (below | strengths).items()}
        total = vocabulary + sum(gain - 1 for gain in gains.values())
        return Position(
            state=state,
            expect=expect,
            anywhere=_table(general),
            own=_table(state.own, anywhere.own),
            after=_table(state.after, anywhere.after),
            runs=runs,
            strengths=strengths,
            conditions={act: whens for act in strengths if (whens := _conditions(expect[act]))},
            expectation={act: gain / total for act, gain in gains.items()},
            surprise=1 / total,
            drifts=any(move.to and self.is_quiet(move) for moves in expect.values() for move in moves),
        )


_models: WeakKeyDictionary[Pack, dict[str, Model]] = WeakKeyDictionary()


def models_of(pack: Pack) -> Mapping[str, Model]:
    """By name, for each of the pack's protocols."""
    if pack not in _models:
        vocabulary = _vocabulary(pack)
        _models[pack] = {name: Model(pack, name, vocabulary) for name in pack.protocols}
    return _models[pack]


def fallbacks(pack: Pack, act: str) -> tuple[str, ...]:
    """The keys that catch an act that a state does not name. What demands an answer is left to get one."""
    if act == NOT_UNDERSTOOD:
        return UNCLEAR, ANYTHING
    return () if act in SIGNALS or pack.act(act).answered_by else (ANYTHING,)


def _table(*written: Mapping[str, Moves]) -> Table:
    table: Table = {}
    for key, moves in (entry for each in written for entry in each.items()):
        for act in split_key(key):
            table[act] = (*table.get(act, ()), *(moves or (ProtocolMove(),)))
    return table


def _conditions(moves: Moves) -> tuple[Expression, ...]:
    """None, if any of the moves needs none, or has one that cannot be judged before the act is heard."""
    whens = [m.when for m in moves if m.when and not any(name.startswith("heard.") for name in m.when.names)]
    return tuple(whens) if len(whens) == len(moves) else ()


def _acts(protocol: Protocol) -> list[str]:
    return [act for _, place in places(protocol) for act in _table(place.expect) if act not in SIGNALS]


def _adjusts(beat: Beat) -> bool:
    return bool(beat.set or beat.mood or beat.affinity)


def _vocabulary(pack: Pack) -> int:
    """How many things a line can be taken for, not being understood included."""
    return 1 + len({*pack.acts, *(act for protocol in pack.protocols.values() for act in protocol.acts)})

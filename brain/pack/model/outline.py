"""Iterators over protocols and things, shared by the checks and the protocol controller."""

from collections.abc import Iterable, Iterator, Mapping

from brain.pack.model.lines import Lines
from brain.pack.model.protocols import Beat, Moves, Protocol, ProtocolMove, ProtocolUse, Reactions, State
from brain.pack.model.setting import Thing

UNCLEAR = "unclear"
SILENCE = "silence"
ANYTHING = "anything"
DONE = "done"
REFUSED = "refused"
SIGNALS = (UNCLEAR, SILENCE, ANYTHING, DONE, REFUSED)
"""What `expect` takes besides acts."""
LOST = "lost"
ANYWHERE = "anywhere"

HEARD = (
    "act",
    "thing",
    "other_thing",
    "number",
    "amount",
    "change",
    "factor",
    "quoted",
    "count",
    "name",
    "denied",
    "reason",
)
"""What may follow `heard.` in a condition or a placeholder."""

Path = tuple[str | int, ...]


def split_key(key: str) -> list[str]:
    """The acts of a key such as `yes, thanks`."""
    return key.replace(",", " ").split()


def places(protocol: Protocol) -> Iterator[tuple[Path, State | Reactions]]:
    """Every state, and then `anywhere`."""
    for name, state in protocol.states.items():
        yield ("states", name), state
    yield (ANYWHERE,), protocol.anywhere


def move_lists(place: State | Reactions) -> Iterator[tuple[Path, Moves]]:
    if isinstance(place, State):
        yield ("then",), place.then
    for section, table in (("expect", place.expect), ("own", place.own), ("after", place.after)):
        for key, moves in table.items():
            yield (section, key), moves


def moves_of(place: State | Reactions) -> Iterator[tuple[Path, ProtocolMove]]:
    for path, moves in move_lists(place):
        for index, move in enumerate(moves):
            yield (*path, index), move


def beats(name: str, protocol: Protocol) -> Iterator[tuple[str, Path, Beat]]:
    """Every state and move, with the key that saves and `lines:` know it by, and its path."""
    for path, place in places(protocol):
        prefix = f"{name}.{path[-1]}"
        if isinstance(place, State):
            yield prefix, path, place
        for tail, move in moves_of(place):
            key = f"{name}.{move.name}" if move.name else f"{prefix}/{'/'.join(map(str, tail))}"
            yield key, (*path, *tail), move


def all_beats(protocols: Mapping[str, Protocol]) -> Iterator[tuple[str, Beat]]:
    return ((key, beat) for name, protocol in protocols.items() for key, _, beat in beats(name, protocol))


def line_keys(name: str, protocol: Protocol) -> dict[str, Lines]:
    """All that a protocol says, by key. Writers can replace those whose keys hold no slash."""
    lines = {}
    for key, _, beat in beats(name, protocol):
        lines[key] = beat.say
        if isinstance(beat, State):
            lines[f"{key}.remind"] = beat.remind
        if beat.effect:
            lines[f"{key}.{DONE}"] = beat.effect.done
            lines[f"{key}.{REFUSED}"] = beat.effect.refused
    return lines


def children(protocol: Protocol) -> list[ProtocolUse]:
    return [use for _, place in places(protocol) for use in place.runs]


def family(uses: Iterable[ProtocolUse], protocols: Mapping[str, Protocol]) -> dict[str, Protocol]:
    """The protocols that are used, and all those beneath them."""
    found: dict[str, Protocol] = {}
    names = [use.protocol for use in uses]
    for name in names:
        if name in protocols and name not in found:
            found[name] = protocols[name]
            names += [use.protocol for use in children(found[name])]
    return found


def lineage(things: Mapping[str, Thing], key: str) -> list[str]:
    """A thing, its kind, that kind's kind, and so on."""
    keys: list[str] = []
    while key and key not in keys:
        keys.append(key)
        key = things[key].kind if key in things else ""
    return keys


def members(things: Mapping[str, Thing], kind: str) -> list[str]:
    """The things of a kind that are not kinds themselves, in the writer's order."""
    kinds = {thing.kind for thing in things.values()}
    return [key for key in things if key not in kinds and kind in lineage(things, key)[1:]]

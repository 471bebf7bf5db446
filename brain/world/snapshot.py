"""A whole world as bytes: a signature, the format's number, then compressed msgpack of plain records."""

import lzma
import zlib

import msgspec
import numpy as np

from brain.pack.content import Pack
from brain.world.state import Record, WorldState
from brain.world.world import World

FORMAT = 1
_SIGNATURE = b"HUBBUB"
_MAX_EXPANDED_BYTES = 256 * 2**20
_XZ_SIGNATURE = b"\xfd7zXZ"
_XZ_WINDOW = 2**25


class SnapshotError(Exception):
    pass


class _Snapshot(Record, kw_only=True):
    pack_digest: str
    state: WorldState
    positions: bytes
    yaws: bytes
    delivered: list[str] = []


def dump(world: World, delivered: list[str], most_bytes: int) -> bytes | None:
    """None if it cannot be made to fit. `delivered` names effects that are acted on and not yet reported."""
    snapshot = _Snapshot(
        pack_digest=world.pack.digest,
        state=world.state,
        positions=world.space.positions.astype("<f8").tobytes(),
        yaws=world.space.yaws.astype("<f8").tobytes(),
        delivered=[id for id in delivered if id in world.state.effects],
    )
    head, body = _SIGNATURE + FORMAT.to_bytes(2, "big"), msgspec.msgpack.encode(snapshot)
    if len(body) >= _MAX_EXPANDED_BYTES:
        return None
    data = head + zlib.compress(body, 1)
    if len(data) > most_bytes:
        # Far slower, but its window is wide enough to pay for each long id only once.
        wide = {"id": lzma.FILTER_LZMA2, "preset": 1, "dict_size": _XZ_WINDOW}
        data = head + lzma.compress(body, filters=[wide])
    return data if len(data) <= most_bytes else None


def restore(pack: Pack, data: bytes) -> tuple[World, bool]:
    """A new world, and whether it was saved with other content than this pack's."""
    snapshot = _decode(data)
    if not _is_whole(snapshot):
        raise SnapshotError("the snapshot is damaged: its records contradict each other")
    state = snapshot.state
    for effect in state.effects.values():
        if effect.id in snapshot.delivered:
            effect.delivered, effect.at = True, state.now
    world = World(pack, state)
    world.space.restore(snapshot.positions, snapshot.yaws, state.agents.values())
    return world, snapshot.pack_digest != pack.digest


def _decode(data: bytes) -> _Snapshot:
    body_starts = len(_SIGNATURE) + 2
    if not data.startswith(_SIGNATURE) or len(data) < body_starts:
        raise SnapshotError("this is not a Hubbub snapshot")
    written = int.from_bytes(data[len(_SIGNATURE) : body_starts], "big")
    if written > FORMAT:
        raise SnapshotError(
            f"the snapshot has format {written}, from a newer Hubbub; this one reads {FORMAT}"
        )
    try:
        is_xz = data.startswith(_XZ_SIGNATURE, body_starts)
        inflater = lzma.LZMADecompressor(memlimit=2 * _XZ_WINDOW) if is_xz else zlib.decompressobj()
        body = inflater.decompress(data[body_starts:], _MAX_EXPANDED_BYTES)
        if written < 1 or not inflater.eof or inflater.unused_data:
            raise SnapshotError("the snapshot is damaged: it is cut short or too long")
        return msgspec.msgpack.decode(body, type=_Snapshot)
    except (zlib.error, lzma.LZMAError, msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise SnapshotError(f"the snapshot is damaged: {error}") from None


def _is_whole(snapshot: _Snapshot) -> bool:
    state = snapshot.state
    rows = [agent.row for agent in state.agents.values()]
    slots = [agent.slot for agent in state.agents.values() if agent.slot is not None]
    capacity, leftover = divmod(len(snapshot.yaws), 8)
    talking = [(id, talk.id) for talk in state.conversations.values() for id in talk.members]
    believed = [(agent.id, agent.conversation) for agent in state.agents.values() if agent.conversation]
    return (
        not leftover
        and len(snapshot.positions) == 3 * len(snapshot.yaws)
        and len(set(rows)) == len(rows)
        and len(set(slots)) == len(slots)
        and all(0 <= row < capacity for row in rows)
        and bool(np.isfinite(np.frombuffer(snapshot.positions, "<f8").reshape(-1, 3)[rows]).all())
        and 0 <= state.now < float("inf")
        and all(id == agent.id for id, agent in (state.agents | state.absent).items())
        and all(id == talk.id and talk.members for id, talk in state.conversations.items())
        and sorted(talking) == sorted(believed)
    )

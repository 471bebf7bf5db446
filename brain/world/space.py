"""Where everybody is, in arrays, so that a crowd's perception costs one copy."""

import heapq
import math
from collections.abc import Iterable, Sequence
from math import floor
from typing import Any, Generic, TypeVar

import numpy as np
from numpy.typing import NDArray

from brain.world.rounding import round6
from brain.world.state import Agent, Position, Seat, Spot

T = TypeVar("T", Seat, Spot)

_CELL = 4.0
"""The side, in metres, of the squares by which seats and spots are filed."""


class Space:
    """One row for each agent present. A new agent takes the lowest free row."""

    def __init__(self) -> None:
        self._keep(np.empty((0, 3)), np.empty(0))
        self.occupants: list[Agent | None] = []
        self.slots: dict[int, Agent] = {}
        self._free: list[int] = []
        self._last_lookup: tuple[bytes, NDArray[np.intp]] | None = None

    def restore(self, positions: bytes, yaws: bytes, agents: Iterable[Agent]) -> None:
        """Fills an empty space from a snapshot, row for row."""
        self._keep(np.frombuffer(positions, "<f8").reshape(-1, 3), np.frombuffer(yaws, "<f8"))
        self.occupants = [None] * len(self.yaws)
        for agent in agents:
            self.occupants[agent.row] = agent
            if agent.slot is not None:
                self.slots[agent.slot] = agent
        self._free = [row for row, agent in enumerate(self.occupants) if agent is None]

    def add(self, agent: Agent, pos: Position, yaw: float) -> None:
        if not self._free:
            self._grow()
        agent.row = heapq.heappop(self._free)
        self.occupants[agent.row] = agent
        self.positions[agent.row] = pos
        self.yaws[agent.row] = yaw
        if agent.slot is not None:
            self.slots[agent.slot] = agent
        self._last_lookup = None

    def remove(self, agent: Agent) -> None:
        self.occupants[agent.row] = None
        self.positions[agent.row] = np.nan
        heapq.heappush(self._free, agent.row)
        if agent.slot is not None:
            del self.slots[agent.slot]
        agent.row, agent.slot = -1, None
        self._last_lookup = None

    def rows_of(self, slots: bytes) -> NDArray[np.intp]:
        """The row for each little-endian int32 slot, or -1. Games tend to send the same slots again."""
        if self._last_lookup is None or self._last_lookup[0] != slots:
            agents = map(self.slots.get, np.frombuffer(slots, "<i4").tolist())
            self._last_lookup = slots, np.array([a.row if a else -1 for a in agents], dtype=np.intp)
        return self._last_lookup[1]

    def pos(self, agent: Agent) -> Position:
        row = agent.row
        return self._xs[row], self._ys[row], self._zs[row]

    def yaw(self, agent: Agent) -> float:
        yaw: float = self._yaws[agent.row]
        return yaw

    def distance(self, one: Agent, other: Agent) -> float:
        xs, ys, zs, here, there = self._xs, self._ys, self._zs, one.row, other.row
        return round6(math.hypot(xs[here] - xs[there], ys[here] - ys[there], zs[here] - zs[there]))

    def off_axis(self, agent: Agent, other: Agent) -> float:
        """How far, in radians, the agent would have to turn to face the other."""
        turn = yaw_towards(self.pos(agent), self.pos(other)) - self.yaw(agent)
        return round6(abs(math.remainder(turn, math.tau)))

    def rows_around(self, pos: Position, reach: float) -> NDArray[np.intp]:
        """The rows of those in a square on the ground, at any height."""
        xs, _, zs = self._columns
        rows = ((xs >= pos[0] - reach) & (xs <= pos[0] + reach)).nonzero()[0]
        within: NDArray[np.intp] = rows[np.abs(zs[rows] - pos[2]) <= reach]
        return within

    def near(self, pos: Position, radius: float, zone: str | None = None, most: int = 64) -> list[Agent]:
        """The agents within a radius, nearest first; in any zone unless one is named."""
        rows = self.rows_around(pos, radius + 1e-3)
        offsets = self.positions[rows] - pos
        squares = np.einsum("ij,ij->i", offsets, offsets)
        within = squares <= radius * radius + 1e-6
        found: list[Agent] = []
        for row in rows[within][np.argsort(squares[within].round(6), kind="stable")].tolist():
            agent = self.occupants[row]
            if agent is not None and zone in (None, agent.zone):
                found.append(agent)
                if len(found) == most:
                    break
        return found

    def _grow(self) -> None:
        old = len(self.occupants)
        extra = max(16, old // 2)
        self._keep(np.vstack([self.positions, np.full((extra, 3), np.nan)]), np.pad(self.yaws, (0, extra)))
        self.occupants += [None] * extra
        self._free += range(old, old + extra)

    def _keep(self, positions: NDArray[np.float64], yaws: NDArray[np.float64]) -> None:
        # Stored by column, so that a search runs along one contiguous coordinate.
        self.positions = np.array(positions, np.float64, order="F")
        """Free rows hold NaN, which is near nothing."""
        self.yaws = np.array(yaws, np.float64)
        self._columns = tuple(self.positions.T)
        self._xs, self._ys, self._zs, self._yaws = map(numbers_in, (*self._columns, self.yaws))


class GroundMap(Generic[T]):
    """Things with an id, by the square of ground that they are on."""

    def __init__(self, things: Iterable[tuple[str, T]] = ()) -> None:
        self._cells: dict[tuple[int, int], dict[str, T]] = {}
        for id, thing in things:
            self.add(id, thing)

    def add(self, id: str, thing: T) -> None:
        self._cells.setdefault(_cell_of(thing.pos), {})[id] = thing

    def remove(self, id: str, thing: T) -> None:
        cell = _cell_of(thing.pos)
        del self._cells[cell][id]
        if not self._cells[cell]:
            del self._cells[cell]

    def around(self, pos: Position, reach: float) -> list[tuple[str, T]]:
        """All that lie within reach on the ground, and some that lie a little further."""
        x, _, z = pos
        found: list[tuple[str, T]] = []
        rows = range(floor((z - reach) / _CELL), floor((z + reach) / _CELL) + 1)
        for column in range(floor((x - reach) / _CELL), floor((x + reach) / _CELL) + 1):
            for row in rows:
                if cell := self._cells.get((column, row)):
                    found += cell.items()
        return found


def numbers_in(array: NDArray[Any]) -> Sequence[Any]:
    """A live view, which gives one number several times faster than its array does."""
    return array.data


def _cell_of(pos: Position) -> tuple[int, int]:
    return floor(pos[0] / _CELL), floor(pos[2] / _CELL)


def yaw_towards(origin: Sequence[float], target: Sequence[float]) -> float:
    """Godot's yaw, in which 0 faces -Z."""
    return math.atan2(origin[0] - target[0], origin[2] - target[2])

"""Where everybody is, in arrays, so that a crowd's perception costs one copy."""

import heapq
import math
from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

from brain.world.rounding import round6
from brain.world.state import Agent, Position, Seat

_SEAT_CELL = 8.0


class Space:
    """One row for each agent present. A new agent takes the lowest free row."""

    def __init__(self) -> None:
        self.positions: NDArray[np.float64] = np.empty((0, 3))
        """Free rows hold NaN, which is near nothing."""
        self.yaws: NDArray[np.float64] = np.empty(0)
        self.occupants: list[Agent | None] = []
        self.slots: dict[int, Agent] = {}
        self._free: list[int] = []
        self._last_lookup: tuple[bytes, NDArray[np.intp]] | None = None

    def restore(self, positions: bytes, yaws: bytes, agents: Iterable[Agent]) -> None:
        """Fills an empty space from a snapshot, row for row."""
        self.positions = np.frombuffer(positions, "<f8").reshape(-1, 3).astype(np.float64, order="F")
        self.yaws = np.frombuffer(yaws, "<f8").astype(np.float64)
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
        coordinate, row = self.positions.item, agent.row
        return coordinate(row, 0), coordinate(row, 1), coordinate(row, 2)

    def yaw(self, agent: Agent) -> float:
        return self.yaws.item(agent.row)

    def distance(self, one: Agent, other: Agent) -> float:
        return round6(math.dist(self.pos(one), self.pos(other)))

    def off_axis(self, agent: Agent, other: Agent) -> float:
        """How far, in radians, the agent would have to turn to face the other."""
        turn = yaw_towards(self.pos(agent), self.pos(other)) - self.yaw(agent)
        return round6(abs(math.remainder(turn, math.tau)))

    def rows_around(self, pos: Position, reach: float) -> NDArray[np.intp]:
        """The rows of those in a square on the ground, at any height."""
        xs, zs = self.positions[:, 0], self.positions[:, 2]
        rows = ((xs >= pos[0] - reach) & (xs <= pos[0] + reach)).nonzero()[0]
        return rows[np.abs(zs.take(rows) - pos[2]) <= reach]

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
        # Stored by column, so that a search runs along one contiguous coordinate.
        self.positions = np.asfortranarray(np.vstack([self.positions, np.full((extra, 3), np.nan)]))
        self.yaws = np.concatenate([self.yaws, np.zeros(extra)])
        self.occupants += [None] * extra
        self._free += range(old, old + extra)


class SeatMap:
    """Seats by the square of ground that they are on."""

    def __init__(self, seats: Iterable[Seat]) -> None:
        self._cells: dict[tuple[str, float, float], list[Seat]] = {}
        for seat in seats:
            cell = seat.zone, seat.pos[0] // _SEAT_CELL, seat.pos[2] // _SEAT_CELL
            self._cells.setdefault(cell, []).append(seat)

    def near(self, pos: Position, radius: float, zone: str) -> list[Seat]:
        """Nearest first. The radius is a few metres at most."""
        x, z = pos[0] // _SEAT_CELL, pos[2] // _SEAT_CELL
        cells = (
            self._cells.get((zone, x + across, z + along), ())
            for across in (-1, 0, 1)
            for along in (-1, 0, 1)
        )
        seats = {seat.id: (round6(math.dist(seat.pos, pos)), seat) for cell in cells for seat in cell}
        return [
            seat for distance, seat in sorted(seats.values(), key=lambda each: each[0]) if distance <= radius
        ]


def yaw_towards(origin: Sequence[float], target: Sequence[float]) -> float:
    """Godot's yaw, in which 0 faces -Z."""
    return math.atan2(origin[0] - target[0], origin[2] - target[2])

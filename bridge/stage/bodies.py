"""Where everybody stands, and how they walk. One array row for each slot, so crowds cost little."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

Slots = NDArray[np.intp]

WALKING_SPEED = 1.3  # metres a second
STROLL = 8.0  # the longest leg of an idle walk, in metres
IDLE_SECONDS = (2.0, 10.0)


class Area(NamedTuple):
    """A rectangle of ground, by its centre and its size."""

    x: float
    z: float
    width: float
    depth: float


_BODY = np.dtype(
    [
        ("pos", "f8", 3),
        ("yaw", "f8"),
        ("goal", "f8", 3),
        ("goal_yaw", "f8"),  # NaN: keep facing the way it walked
        ("speed", "f8"),
        ("walking", "?"),
        ("strolling", "?"),  # the present walk is an idle one
        ("roams", "?"),
        ("area", "f8", 4),
        ("rests_until", "f8"),
    ]
)


class Bodies:
    def __init__(self, chance: np.random.Generator) -> None:
        self._chance = chance
        self._rows: NDArray[Any] = np.zeros(16, _BODY)
        self._free = list(reversed(range(len(self._rows))))

    def add(self, pos: Sequence[float], yaw: float, area: Area | None, now: float) -> int:
        """Returns the new body's slot. With an area, it wanders there whenever it is not held."""
        if not self._free:
            size = len(self._rows)
            self._rows = np.concatenate([self._rows, np.zeros(size, _BODY)])
            self._free = list(reversed(range(size, 2 * size)))
        slot = self._free.pop()
        roams = area is not None
        self._rows[slot] = (pos, yaw, pos, np.nan, 0.0, False, False, roams, area or (0, 0, 0, 0), 0.0)
        self._rows["rests_until"][slot] = now + self._chance.uniform(0.0, IDLE_SECONDS[1])
        return slot

    def remove(self, slot: int) -> None:
        self._rows["walking"][slot] = self._rows["roams"][slot] = False
        self._free.append(slot)

    def position(self, slot: int) -> list[float]:
        return [round(axis, 3) for axis in self._rows["pos"][slot].tolist()]

    def yaw(self, slot: int) -> float:
        return round(float(self._rows["yaw"][slot]), 3)

    def is_walking(self, slot: int) -> bool:
        return bool(self._rows["walking"][slot])

    def is_strolling(self, slot: int) -> bool:
        return bool(self._rows["strolling"][slot])

    def place(self, slot: int, pos: Sequence[float], yaw: float) -> None:
        self._rows["pos"][slot], self._rows["yaw"][slot] = pos, yaw

    def send(self, slot: int, goal: Sequence[float], yaw: float | None, speed: float | None) -> None:
        row = self._rows[slot]
        row["goal"], row["goal_yaw"] = goal, np.nan if yaw is None else yaw
        row["speed"], row["walking"], row["strolling"] = speed or WALKING_SPEED, True, False

    def halt(self, slot: int) -> None:
        self._rows["walking"][slot] = False

    def hold(self, slot: int) -> None:
        """Keeps a body from wandering off until it is released."""
        self._rows["rests_until"][slot] = np.inf

    def release(self, slot: int, now: float) -> None:
        self._rows["rests_until"][slot] = now + self._chance.uniform(0.5, 2.0)

    def wander(self, now: float) -> Slots:
        """Sends off those who have rested long enough, and returns them."""
        rows = self._rows
        leaving = np.flatnonzero(rows["roams"] & ~rows["walking"] & (rows["rests_until"] <= now))
        if len(leaving):
            centre, half = rows["area"][leaving, :2], rows["area"][leaving, 2:] / 2
            goals = rows["pos"][leaving]
            here = goals[:, ::2].clip(centre - half, centre + half)
            goals[:, ::2] = self._chance.uniform(
                np.maximum(here - STROLL, centre - half), np.minimum(here + STROLL, centre + half)
            )
            rows["goal"][leaving], rows["goal_yaw"][leaving] = goals, np.nan
            rows["speed"][leaving] = WALKING_SPEED * self._chance.uniform(0.7, 1.0, len(leaving))
            rows["walking"][leaving] = rows["strolling"][leaving] = True
        return leaving

    def walk(self, seconds: float, now: float) -> tuple[Slots, Slots]:
        """Takes one step in a straight line. Returns who moved, and which of them arrived."""
        rows = self._rows
        moved = np.flatnonzero(rows["walking"])
        if not len(moved):
            return moved, moved
        way = rows["goal"][moved] - rows["pos"][moved]
        left = np.linalg.norm(way, axis=1)
        stride = rows["speed"][moved] * seconds
        rows["pos"][moved] += way * (stride / np.maximum(left, stride))[:, None]
        rows["yaw"][moved] = np.where(left > 1e-6, np.arctan2(-way[:, 0], -way[:, 2]), rows["yaw"][moved])

        arrived = moved[left <= stride]
        facing = rows["goal_yaw"][arrived]
        rows["yaw"][arrived] = np.where(np.isnan(facing), rows["yaw"][arrived], facing)
        rows["walking"][arrived] = False
        rest = now + self._chance.uniform(*IDLE_SECONDS, len(arrived))
        rows["rests_until"][arrived] = np.maximum(rows["rests_until"][arrived], rest)
        return moved, arrived

    def columns(self, slots: Slots) -> dict[str, bytes]:
        """The `columns` of a perception request."""
        return {
            "slots": slots.astype("<i4").tobytes(),
            "pos": self._rows["pos"][slots].astype("<f4").tobytes(),
            "yaw": self._rows["yaw"][slots].astype("<f4").tobytes(),
        }

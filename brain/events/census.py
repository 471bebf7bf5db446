"""Who could be drawn into talk, place by place, and how to find their neighbours in bounded time."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from brain.events.places import floor_area, half_size
from brain.staging.formation import STOREY
from brain.world.rounding import round4
from brain.world.state import Agent, Place
from brain.world.world import World

Indices = NDArray[np.intp]

_BITS = 20
"""For each coordinate of a cell. Beyond them the grid wraps round, which costs time but no correctness."""
_WINDOW = 32
"""The most people looked at in each column of cells, so that a crush costs no more than a crowd."""
_COLUMNS = np.array([(column << _BITS) + edge for column in (-1, 0, 1) for edge in (-1, 2)])
"""From a cell's key: where each of the three columns around it starts and ends."""


@dataclass(frozen=True, slots=True)
class Region:
    """A place, or for None all that lies outside the places."""

    place: Place | None
    people: Indices
    talking: int


class Census:
    """Good for one scan. People are known by their index in `people`."""

    def __init__(self, world: World, people: list[Agent]) -> None:
        self._world = world
        self.people = people
        rows = np.array([agent.row for agent in self.people], dtype=np.intp)
        self.positions = np.ascontiguousarray(world.space.positions[rows])
        self.talking = np.array([agent.conversation is not None for agent in self.people], dtype=bool)
        zones = [agent.zone for agent in self.people]
        self._zone_codes = {zone: code for code, zone in enumerate(dict.fromkeys(zones))}
        one_zone = len(self._zone_codes) < 2
        self._zones = (
            np.zeros(len(zones), np.int64) if one_zone else np.array([self._zone_codes[z] for z in zones])
        )
        self._places = [None, *sorted(world.state.places.values(), key=floor_area)]
        self._regions = self._locate()
        self._grids: dict[float, tuple[NDArray[np.int64], NDArray[np.int64], Indices]] = {}

    def regions(self) -> list[Region]:
        order = np.argsort(self._regions, kind="stable")
        found, starts = np.unique(self._regions[order], return_index=True)
        return [
            Region(self._places[region], people, int(self.talking[people].sum()))
            for region, people in zip(found.tolist(), np.split(order, starts[1:]), strict=False)
        ]

    def neighbours(self, index: int, radius: float, offset: float) -> list[int]:
        """Those within a radius, in the same zone and place, nearest first. `offset` samples a crush."""
        keys, ordered, order = self._grid(radius)
        bounds = ordered.searchsorted(keys[index] + _COLUMNS).tolist()
        near: list[int] = []
        for start, end in zip(bounds[::2], bounds[1::2], strict=True):
            start += int(offset * max(0, end - start - _WINDOW))
            near += order[start : min(end, start + _WINDOW)].tolist()
        # So few are left that plain Python beats NumPy.
        here, *theirs = self.positions.take([index, *near], axis=0).tolist()
        region, headroom = self._regions.item, max(STOREY, radius / 4)
        distances = {
            other: round4(distance * distance)
            for other, there in zip(near, theirs, strict=True)
            if (distance := math.dist(here, there)) <= radius + 1e-6
            and other != index
            and region(other) == region(index)
            and abs(there[1] - here[1]) < headroom
        }
        return sorted(distances, key=distances.__getitem__)

    def _grid(self, cell: float) -> tuple[NDArray[np.int64], NDArray[np.int64], Indices]:
        """Everyone's cell, and the same in sorted order, where each column of cells is one run."""
        if cell not in self._grids:
            cells = np.floor(self.positions[:, ::2] / cell).astype(np.int64)
            cells = (cells + (1 << _BITS - 1)) & ((1 << _BITS) - 1)
            keys = (self._zones << 2 * _BITS) | (cells[:, 0] << _BITS) | cells[:, 1]
            order = np.argsort(keys, kind="stable")
            self._grids[cell] = keys, keys[order], order
        return self._grids[cell]

    def _locate(self) -> NDArray[np.int32]:
        """`place_of` for everyone at once, as indices into `_places`."""
        regions = np.zeros(len(self.people), np.int32)
        codes = {place.id: code for code, place in enumerate(self._places) if place}
        xs = np.ascontiguousarray(self.positions[:, 0])
        for code, place in reversed(list(enumerate(self._places))):
            if place and place.zone in self._zone_codes:
                half = half_size(place)
                rows = np.flatnonzero(np.abs(xs - place.pos[0]) <= half[0])
                inside = (np.abs(self.positions[rows] - place.pos) <= half).all(axis=1)
                regions[rows[inside & (self._zones[rows] == self._zone_codes[place.zone])]] = code
        for index, agent in enumerate(self.people) if codes else ():
            if agent.place in codes:
                regions[index] = codes[agent.place]
        return regions


def minglers(world: World) -> list[Agent]:
    loners = {key for key, character in world.pack.characters.items() if not character.mingles}
    return [
        agent
        for agent in world.agents.values()
        if agent.available
        and not agent.player
        # Asking each one's persona would cost more than all the rest.
        and (
            world.persona(agent).character.mingles
            if "mingles" in agent.overrides
            else agent.character not in loners
        )
    ]

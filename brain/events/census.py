"""Who could be drawn into talk, place by place, and how to find their neighbours in bounded time."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from brain.events.places import floor_area, half_size
from brain.staging.formation import STOREY
from brain.world.state import Agent, Place
from brain.world.world import World

Indices = NDArray[np.intp]

_BITS = 20
"""For each coordinate of a cell. Beyond them the grid wraps round, which costs time but no correctness."""
_WINDOW = 32
"""The most people looked at in each column of cells, so that a crush costs no more than a crowd."""


@dataclass(frozen=True, slots=True)
class Region:
    """A place, or for None all that lies outside the places."""

    place: Place | None
    people: Indices
    talking: int


class Census:
    """Good for one scan. People are known by their index in `people`."""

    def __init__(self, world: World) -> None:
        self._world = world
        self.people = _minglers(world)
        self.positions = world.space.positions[[agent.row for agent in self.people]]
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
        key, step = int(keys[index]), 1 << _BITS
        bounds = ordered.searchsorted(
            [key + column + edge for column in (-step, 0, step) for edge in (-1, 2)]
        )
        windows = []
        for start, end in bounds.reshape(3, 2).tolist():
            start += int(offset * max(0, end - start - _WINDOW))
            windows.append(order[start : min(end, start + _WINDOW)])
        near = np.concatenate(windows)
        offsets = self.positions[near] - self.positions[index]
        squares = np.einsum("ij,ij->i", offsets, offsets).round(4)
        wanted = (
            (squares <= radius * radius) & (self._regions[near] == self._regions[index]) & (near != index)
        )
        wanted &= np.abs(offsets[:, 1]) < max(STOREY, radius / 4)
        found: list[int] = near[wanted][np.argsort(squares[wanted], kind="stable")].tolist()
        return found

    def _grid(self, cell: float) -> tuple[NDArray[np.int64], NDArray[np.int64], Indices]:
        """Everyone's cell, and the same in sorted order, where each column of cells is one run."""
        if cell not in self._grids:
            cells = np.mod(np.floor(self.positions[:, ::2] / cell) + (1 << _BITS - 1), 1 << _BITS).astype(
                np.int64
            )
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


def _minglers(world: World) -> list[Agent]:
    loners = {key for key, character in world.pack.characters.items() if not character.mingles}
    return [
        agent
        for agent in world.agents.values()
        if agent.available
        and not agent.player
        # Drawing a persona is slow enough to avoid until somebody talks.
        and (
            world.persona(agent).character.mingles
            if "mingles" in agent.overrides
            else agent.character not in loners
        )
    ]

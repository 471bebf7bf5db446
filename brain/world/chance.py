"""Chance as plain data, so that it is saved and replayed with everything else."""

import math
from collections.abc import Sequence
from hashlib import blake2b
from typing import Self, TypeVar

from msgspec import Struct

from brain.world.rounding import round6

T = TypeVar("T")

# Knuth's MMIX generator. Only its high bits are used, which are the good ones.
_MULTIPLIER = 6364136223846793005
_INCREMENT = 1442695040888963407
_MASK = 2**64 - 1


class Chance(Struct, array_like=True, gc=False):
    """One stream of random numbers, the same on every machine."""

    state: int

    @classmethod
    def of(cls, *names: object) -> Self:
        """The stream that belongs to these names: a seed, an id, a purpose."""
        name = "\0".join(map(str, names))
        return cls(int.from_bytes(blake2b(name.encode(), digest_size=8).digest()))

    def random(self) -> float:
        state = self.state = (self.state * _MULTIPLIER + _INCREMENT) & _MASK
        return (state >> 11) * 2.0**-53

    def test(self, probability: float) -> bool:
        return self.random() < probability

    def uniform(self, low: float, high: float) -> float:
        return low + (high - low) * self.random()

    def integer(self, low: int, high: int) -> int:
        """From `low` to `high`, both included."""
        return low + int(self.random() * (high - low + 1))

    def normal(self, mean: float, deviation: float) -> float:
        radius = math.sqrt(-2 * math.log(1 - self.random()))
        # Rounded, because maths libraries disagree about the last bits.
        return round6(mean + deviation * radius * math.cos(math.tau * self.random()))

    def choice(self, options: Sequence[T]) -> T:
        return options[int(self.random() * len(options))]

    def weighted(self, options: Sequence[T], weights: Sequence[float]) -> T:
        left = self.random() * sum(weights)
        for index, weight in enumerate(weights):
            left -= weight
            if left < 0:
                return options[index]
        return options[-1]

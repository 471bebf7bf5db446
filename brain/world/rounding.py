"""Rounding, so that nothing depends on the last bits of a float.

`round(x, 3)` prints the number and reads it back, which a crowd would spend a tenth of its time on.
"""

from collections.abc import Callable

_NO_FRACTION = 1.5 * 2**52
"""Floats of this size are whole numbers, so adding it rounds."""


def _rounder(places: int) -> Callable[[float], float]:
    scale = 10.0**places

    def rounded(number: float) -> float:
        return (number * scale + _NO_FRACTION - _NO_FRACTION) / scale

    return rounded


round2, round3, round4, round6 = map(_rounder, (2, 3, 4, 6))

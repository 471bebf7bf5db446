"""The linear program: the smallest change of weights under which each scripted choice wins."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import highspy

MARGIN = 0.01
"""By how much a scripted choice should win, so that rounding the weights cannot undo it."""
HEAVIEST = 1000.0
_SHORTFALL_COST = 1e4
_NEGLIGIBLE = 1e-6


@dataclass(frozen=True, slots=True)
class Solution:
    weights: dict[str, float]
    binding: list[int]
    """If the constraints cannot all hold: the indices of some that contradict each other."""


def lower_bound(goal: str, start: float) -> float:
    """A norm's weight may not turn negative: no character comes to want to break one."""
    return -HEAVIEST if start < 0 or goal.startswith(("tell ", "acts ", "features ")) else 0.0


def solve(start: Mapping[str, float], constraints: Sequence[Mapping[str, float]]) -> Solution:
    """Each constraint, times the weights, should reach the margin. Distance is the sum of the changes."""
    if not constraints:
        return Solution({}, [])
    goals = dict.fromkeys(goal for constraint in constraints for goal in constraint)
    program = highspy.Highs()  # type: ignore[no-untyped-call]
    program.silent()
    program.setOptionValue("threads", 1)
    program.setOptionValue("small_matrix_value", 1e-12)  # by default, a gain of 1e-9 is refused
    rises = {goal: program.addVariable(ub=HEAVIEST - start[goal]) for goal in goals}
    falls = {goal: program.addVariable(ub=start[goal] - lower_bound(goal, start[goal])) for goal in goals}
    shortfalls = [program.addVariable() for _ in constraints]
    moved = {goal: start[goal] + rises[goal] - falls[goal] for goal in goals}
    for constraint, shortfall in zip(constraints, shortfalls, strict=True):
        lead = program.qsum(moved[goal] * factor for goal, factor in constraint.items())
        program.addConstr(lead + shortfall >= MARGIN)

    penalty = _SHORTFALL_COST * program.qsum(shortfalls)
    program.minimize(program.qsum([*rises.values(), *falls.values()]) + penalty)
    weights = {goal: round(program.val(moved[goal]), 3) for goal in goals}
    if sum(program.vals(shortfalls)) < _NEGLIGIBLE:
        return Solution(weights, [])
    # With changes costing nothing, the constraints with a non-zero dual value are the conflict.
    program.minimize(penalty)
    prices = program.getSolution().row_dual
    return Solution(weights, [index for index, price in enumerate(prices) if abs(price) > _NEGLIGIBLE])

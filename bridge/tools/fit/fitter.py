"""Rehearse, solve, and rehearse again, until the cast plays every script.

The constraints are linear only while beliefs about others and about one's later self are frozen.
New weights change both, so each round takes its constraints afresh.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from msgspec.structs import replace

from brain.norms.goals import KEENNESS, SINGLE, Weights
from brain.pack import Pack
from brain.rehearsal import PLAYER, Decision, Rehearsal
from bridge.tools.fit import linear_program
from bridge.tools.fit.screenplay import ScriptLine
from bridge.tools.fit.script_acts import Script, with_weights

MOST_ROUNDS = 24
_FRESH_ROUNDS = 4
"""After this many rounds, old constraints are kept too, so that two solutions cannot alternate."""
_HALVINGS = 4
_FLAT = 1.0

Constraint = dict[str, float]


@dataclass(frozen=True, slots=True)
class ScriptedChoice:
    """A decision that a line of a script calls for: to say it, or to wait for it."""

    speech: ScriptLine
    decision: Decision

    def constraints(self) -> Iterator[Constraint]:
        """What the scripted choice gains over each rival, by goal."""
        scripted = self.decision.scripted.row
        for rival in self.decision.predictions:
            goals = dict.fromkeys([*scripted, *rival.row])
            gains = {goal: round(scripted.get(goal, 0.0) - rival.row.get(goal, 0.0), 9) for goal in goals}
            if constraint := {goal: gain for goal, gain in gains.items() if gain}:
                yield constraint


@dataclass
class Fit:
    changes: dict[str, Weights]
    """What to lay over each character's own weights."""
    conflicts: list[ScriptedChoice] = field(default_factory=list)


class Fitter:
    def __init__(self, pack: Pack, scripts: Sequence[Script], flat: bool = False) -> None:
        cast = dict.fromkeys(key for script in scripts for key in script.cast if key != PLAYER)
        self.scripts = scripts
        self.pack = replace(
            pack, fitted={key: goals for key, goals in pack.fitted.items() if key not in cast}
        )
        self.written = {
            key: Rehearsal(self.pack, script.cast).weights(key)
            for script in scripts
            for key in script.cast
            if key != PLAYER
        }
        self.start = {key: _flattened(own) if flat else Weights(own) for key, own in self.written.items()}
        self._named = [pair for script in scripts for pair in script.goals]
        for key, goal in self._named:
            # Goodbye is considered only where it has some weight.
            self.start[key][goal] = self.start[key][goal] or (0.001 if goal == "acts bye" else 0.0)

    def fit(self) -> Fit:
        weights = {key: Weights(start) for key, start in self.start.items()}
        kept: dict[str, dict[str, Constraint]] = {key: {} for key in weights}
        for rounds in range(MOST_ROUNDS):
            scripted_choices = self.rehearse(weights)
            astray = dict.fromkeys(
                each.decision.character for each in scripted_choices if not each.decision.agrees
            )
            if not astray:
                return Fit(self._changes(weights))
            for key in astray:
                older = kept[key] if rounds >= _FRESH_ROUNDS else {}
                kept[key] = older | {repr(each): each for _, each in _constraints(scripted_choices, key)}
                solved = linear_program.solve(self.start[key], list(kept[key].values())).weights
                moved = {goal: weight for goal, weight in solved.items() if weight != self.start[key][goal]}
                weights[key] = Weights(self.start[key] | moved)
                if not weights[key].get("acts bye", 1):
                    weights[key]["acts bye"] = 0.001
        return Fit({}, self._conflicts(weights))

    def rehearse(self, weights: dict[str, Weights]) -> list[ScriptedChoice]:
        pack, scripted_choices = with_weights(self.pack, weights), []
        for script in self.scripts:
            rehearsal = Rehearsal(pack, script.cast)
            for speech, act in script.lines:
                scripted_choices += [ScriptedChoice(speech, decision) for decision in rehearsal.follow(act)]
        return scripted_choices

    def ranges(self, changes: dict[str, Weights]) -> Iterator[tuple[str, str, float, float, float]]:
        """Each character, goal, weight, and how low and high it may go while all the others stay."""
        weights = {key: Weights(self.written[key] | changes.get(key, {})) for key in self.written}
        scripted_choices = self.rehearse(weights)
        for key, own in weights.items():
            constraints = [each for _, each in _constraints(scripted_choices, key)]
            for goal in dict.fromkeys(goal for each in constraints for goal in each if own[goal]):
                low, high = _linear_range(own, goal, constraints)
                low, high = (self._proven(weights, key, goal, end) for end in (low, high))
                yield key, goal, own[goal], low, high

    def _proven(self, weights: dict[str, Weights], key: str, goal: str, end: float) -> float:
        """Narrows the end of a range until the scripts do play with that weight."""
        weight = weights[key][goal]
        for _ in range(_HALVINGS):
            if end == weight or plays(
                with_weights(self.pack, weights | {key: Weights(weights[key] | {goal: end})}), self.scripts
            ):
                return end
            end = round((end + weight) / 2, 3)
        return weight

    def _changes(self, weights: dict[str, Weights]) -> dict[str, Weights]:
        def is_change(key: str, goal: str) -> bool:
            written = self.written[key]
            return weights[key][goal] != written[goal] or goal not in written

        changes = {
            key: Weights({goal: weight for goal, weight in own.items() if is_change(key, goal)})
            for key, own in weights.items()
        }
        # Leave out a goal that was added only to have its act considered, if it is considered anyway.
        for key, goal in self._named:
            if changes[key].get(goal) == self.written[key][goal]:
                without = Weights({name: weight for name, weight in changes[key].items() if name != goal})
                if plays(with_weights(self.pack, changes | {key: without}), self.scripts):
                    changes[key] = without
        return {key: own for key, own in changes.items() if own}

    def _conflicts(self, weights: dict[str, Weights]) -> list[ScriptedChoice]:
        """Scripted choices that contradict each other, or else those that are still unmet."""
        last = self.rehearse(weights)
        stuck = [key for key in self.start if self._contradictions(last, key)]
        # One character's contradiction warps its weights, and so what others expect. Blame the cause.
        first = self.rehearse(self.start)
        causes = [scripted for key in stuck for scripted in self._contradictions(first, key)]
        effects = [scripted for key in stuck for scripted in self._contradictions(last, key)]
        return causes or effects or [scripted for scripted in last if not scripted.decision.agrees]

    def _contradictions(self, scripted_choices: list[ScriptedChoice], character: str) -> list[ScriptedChoice]:
        sources = _constraints(scripted_choices, character)
        binding = linear_program.solve(self.start[character], [each for _, each in sources]).binding
        return [
            scripted
            for scripted in scripted_choices
            if any(sources[index][0] is scripted for index in binding)
        ]


def plays(pack: Pack, scripts: Sequence[Script]) -> bool:
    """Whether the cast, left to itself, says what each script says."""
    for script in scripts:
        rehearsal = Rehearsal(pack, script.cast)
        if not all(rehearsal.improvises(act) for _, act in script.lines):
            return False
    return True


def _flattened(weights: Weights) -> Weights:
    return Weights(dict.fromkeys([*SINGLE, *weights], _FLAT) | {KEENNESS: weights[KEENNESS]})


def _constraints(
    scripted_choices: Sequence[ScriptedChoice], character: str
) -> list[tuple[ScriptedChoice, Constraint]]:
    own = (scripted for scripted in scripted_choices if scripted.decision.character == character)
    return [(scripted, constraint) for scripted in own for constraint in scripted.constraints()]


def _linear_range(weights: Weights, goal: str, constraints: Sequence[Constraint]) -> tuple[float, float]:
    weight = weights[goal]
    low, high = linear_program.lower_bound(goal, weight), linear_program.HEAVIEST
    for constraint in constraints:
        if factor := constraint.get(goal):
            lead = sum(weights[name] * gain for name, gain in constraint.items())
            limit = round(weight - max(0.0, lead - linear_program.MARGIN / 10) / factor, 3)
            low, high = (max(low, limit), high) if factor > 0 else (low, min(high, limit))
    return low, high

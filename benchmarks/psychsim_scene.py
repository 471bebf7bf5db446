"""The scene of `benchmarks.lookahead`, built in PsychSim, on which Thespian itself was built."""

from collections.abc import Callable, Sequence

from psychsim.pwl import (
    incrementMatrix,
    makeTree,
    noChangeMatrix,
    setToConstantMatrix,
    thresholdRow,
)
from psychsim.reward import maximizeFeature
from psychsim.world import World

from brain.norms.lookahead import COMPLETE, FLOW, INITIATE, KEEP_TURN, LONGEST_TURN, STEP

ASKER = "asker"


class Scene:
    """One asker, who may greet everyone or ask any child for any fact; children answer what they owe."""

    def __init__(self, children: Sequence[str], topics: Sequence[str], weights: dict[str, float]) -> None:
        self.world = World()
        self.agents = {name: self.world.addAgent(name) for name in (ASKER, *children)}
        self.weights = weights
        self.opened = self._feature(ASKER, "opened")
        self.open_debts = self._feature(ASKER, "open_debts")
        self.runs = {name: self._feature(name, "run") for name in self.agents}
        self.norms = {
            (name, norm): self._feature(name, norm, weights[norm])
            for name in self.agents
            for norm in (COMPLETE, INITIATE, KEEP_TURN, FLOW)
        }
        for name, agent in self.agents.items():
            # PsychSim refuses an action that has no effect at all.
            self._effect(agent.addAction({"verb": "await"}), self.runs[name], noChangeMatrix(self.runs[name]))
        greet = self._first_part({"verb": "greet"}, debts=len(children))
        self.agents[ASKER].setLegal(
            greet, makeTree({"if": thresholdRow(self.opened, 0.5), True: False, False: True})
        )
        for child in children:
            self._second_part(child, "greet_back", greet)
            for topic in topics:
                ask = self._first_part({"verb": f"ask_{topic}", "object": child}, debts=1)
                self._unless(ask, self.norms[ASKER, FLOW], self.opened, 0.5)
                known = self._feature(ASKER, f"knows_{child}_{topic}", weights["curiosity"])
                self._effect(
                    self._second_part(child, f"tell_{topic}", ask), known, setToConstantMatrix(known, STEP)
                )
        self.world.setOrder(list(self.agents))

    def decision(self, horizon: int) -> Callable[[], str]:
        """The asker looks this far ahead. Everyone in its imagination, itself included, looks one step."""
        for agent in self.agents.values():
            agent.setAttribute("horizon", 1)
        asker = self.agents[ASKER]
        asker.addModel("deciding", parent=asker.get_true_model(), horizon=horizon)
        return lambda: str(asker.decide(model="deciding")["action"]["verb"])

    def _feature(self, name: str, feature: str, weight: float = 0.0) -> str:
        key = self.world.defineState(name, feature, float, lo=-100.0, hi=100.0)
        self.world.setFeature(key, 0.0)
        if weight:
            self.agents[name].setReward(maximizeFeature(key, name), weight)
        return key

    def _effect(self, action: object, key: str, tree: object) -> None:
        self.world.setDynamics(key, action, makeTree(tree))

    def _if(self, action: object, norm: str, key: str, above: float) -> None:
        penalty = {True: incrementMatrix(norm, -STEP), False: noChangeMatrix(norm)}
        self._effect(action, norm, {"if": thresholdRow(key, above), **penalty})

    def _unless(self, action: object, norm: str, key: str, above: float) -> None:
        penalty = {False: incrementMatrix(norm, -STEP), True: noChangeMatrix(norm)}
        self._effect(action, norm, {"if": thresholdRow(key, above), **penalty})

    def _speech(self, name: str, description: dict[str, str], debts: int) -> object:
        action = self.agents[name].addAction(description)
        self._effect(action, self.open_debts, incrementMatrix(self.open_debts, debts))
        self._if(action, self.norms[name, KEEP_TURN], self.runs[name], LONGEST_TURN - 0.5)
        for other, run in self.runs.items():
            self._effect(
                action, run, incrementMatrix(run, 1) if other == name else setToConstantMatrix(run, 0)
            )
        return action

    def _first_part(self, description: dict[str, str], debts: int) -> object:
        action = self._speech(ASKER, description, debts)
        self._effect(action, self.opened, setToConstantMatrix(self.opened, 1))
        self._if(action, self.norms[ASKER, INITIATE], self.open_debts, 0.5)
        return action

    def _second_part(self, child: str, verb: str, first_part: object) -> object:
        owes, norm = self._feature(child, f"owes_{verb}"), self.norms[child, COMPLETE]
        action = self._speech(child, {"verb": verb}, debts=-1)
        self._effect(first_part, owes, setToConstantMatrix(owes, 1))
        self._effect(action, owes, setToConstantMatrix(owes, 0))
        self._effect(action, norm, incrementMatrix(norm, STEP))
        self.agents[child].setLegal(
            action, makeTree({"if": thresholdRow(owes, 0.5), True: True, False: False})
        )
        return action

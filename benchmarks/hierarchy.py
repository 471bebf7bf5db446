"""What beliefs and the hierarchy buy when a simulated player is misheard.

Every contender is the product's own controller on the same protocols. They differ only in what they are
given: the whole distribution over acts, or one best guess, which makes the tracker a plain state machine.
"""

import copy
import random
from collections.abc import Callable, Mapping
from pathlib import Path

from brain import Pack, load_pack
from brain.floor.voices import Evidence, Viewpoint
from brain.pack import pack_from_sources
from brain.pack.model.act_names import NOT_UNDERSTOOD
from brain.protocols import ProtocolVoice
from brain.protocols.state import Sessions
from brain.understanding import Clause, sharpen
from brain.understanding.reading import distribution
from brain.world.chance import Chance
from brain.world.state import Agent, Conversation, SocialAct, WorldState
from brain.world.world import World

NOISE = (0.0, 0.1, 0.2, 0.3, 0.4, 0.5)
DIALOGUES = 100
TURNS = 20
RUNNER_UP = 0.6
"""How often the act that was meant comes second when it does not come first."""
OFF_TOPIC = 0.1

# The character only listens here, so nothing that it says gives the stage away.
QUARREL = """
characters:
  partner: {protocols: quarrel}
protocols:
  quarrel:
    lost_after: 0
    states:
      chatting: {runs: pleasantries, expect: {request: asking, accuse: arguing}}
      asking: {runs: questions, expect: {thanks: chatting, accuse: arguing}}
      arguing: {runs: abuse, expect: {apologise: making_up}}
      making_up: {runs: amends, expect: {thanks: chatting, accuse: arguing}}
  pleasantries:
    lost_after: 0
    states:
      opening: {expect: {greet: {}, ask_how_are_you: {}, small_talk: warm}}
      warm: {expect: {small_talk: {}, laugh: {}, feel_good: {}, greet: opening}}
  questions:
    lost_after: 0
    states:
      personal: {expect: {ask_name: {}, ask_job: {}, ask_news: probing}}
      probing: {expect: {ask_why: {}, ask_who_told: {}, acknowledge: {}, ask_job: personal}}
  abuse:
    lost_after: 0
    states:
      sulking: {expect: {no: {}, feel_bad: {}, insult: raging}}
      raging: {expect: {insult: {}, threaten: {}, laugh: {}, feel_bad: sulking}}
  amends:
    lost_after: 0
    states:
      contrite: {expect: {feel_bad: {}, maybe: {}, offer: generous}}
      generous: {expect: {offer: {}, praise: {}, yes: {}, maybe: contrite}}
"""
FLAT = QUARREL.replace("runs: pleasantries, ", "").replace("runs: questions, ", "")
FLAT = FLAT.replace("runs: abuse, ", "").replace("runs: amends, ", "")

Scores = Mapping[str, float]


class Listener:
    """One character's protocols, driven without a floor."""

    def __init__(self, pack: Pack, seed: int) -> None:
        self.voice, self.world = ProtocolVoice(), World(pack, WorldState(seed=seed))
        self.me, self.player = Agent(id="me", character="partner"), Agent(id="you", player=True)
        for agent in (self.me, self.player):
            self.world.enter(agent, (0, 0, 0), 0)
        self.conversation = Conversation(
            id="c", level="dialogue", members=["me", "you"], chance=Chance.of(seed)
        )

    @property
    def view(self) -> Viewpoint:
        return Viewpoint(self.world, self.conversation, self.me)

    def expected(self) -> Scores:
        return self.voice.expectations(self.view, self.player)

    def in_context(self, scores: Scores) -> str:
        return sharpen(Clause("", dict(scores)), self.expected()).best or NOT_UNDERSTOOD

    def hear(self, scores: Scores) -> None:
        act = SocialAct(speaker="you", to=("me",), name=self.in_context(scores))
        self.voice.observe_line(self.view, [Evidence(act, scores)])
        while proposals := self.voice.propose(self.view):
            own = proposals[0].act
            self.voice.observe_line(self.view, [Evidence(own, {own.name: 1.0}, proposals[0])])

    def states(self) -> dict[str, str]:
        """The likeliest state of each process, the topmost first."""
        processes = self.conversation.part(Sessions).of["me"]["you"].processes
        return {path: process.leader for path, process in processes.items()}


Hearing = Callable[[Listener, Scores], Scores]
HEARINGS: dict[str, Hearing] = {
    "best guess": lambda _, scores: {max(scores, key=scores.__getitem__): 1.0},
    "best in context": lambda listener, scores: {listener.in_context(scores): 1.0},
    "beliefs": lambda _, scores: scores,
}


def speak(truth: Listener, acts: list[str], chance: random.Random) -> str:
    expected = truth.expected()
    if not expected or chance.random() < OFF_TOPIC:
        return chance.choice(acts)
    return chance.choices(list(expected), list(expected.values()))[0]


def mishear(act: str, acts: list[str], noise: float, chance: random.Random) -> Scores:
    """A calibrated recogniser whose first guess is wrong with this probability."""
    wrong = chance.sample([other for other in acts if other != act], 2)
    if chance.random() >= noise:
        first, second = act, wrong[0]
    else:
        first, second = wrong[0], act if chance.random() < RUNNER_UP else wrong[1]
    rest = dict.fromkeys(acts, noise * (1 - RUNNER_UP) / (len(acts) - 2))
    return distribution(rest | {first: 1 - noise, second: noise * RUNNER_UP})


def spoken_acts(pack: Pack) -> list[str]:
    return [name for name, act in pack.acts.items() if act.examples and name not in ("oos", "bye")]


def stage_accuracy(noise: float, dialogues: int = DIALOGUES) -> dict[str, float]:
    """Left to itself for a whole dialogue, how often each contender has the right stage."""
    nested, flat = (pack_from_sources({"quarrel.yaml": text}) for text in (QUARREL, FLAT))
    contenders = {name: (nested, hearing) for name, hearing in HEARINGS.items()}
    contenders["beliefs, no children"] = flat, HEARINGS["beliefs"]
    acts, chance, right = spoken_acts(nested), random.Random(0), dict.fromkeys(contenders, 0)
    for seed in range(dialogues):
        truth = Listener(nested, seed)
        listeners = {name: Listener(pack, seed) for name, (pack, _) in contenders.items()}
        for _ in range(TURNS):
            act = speak(truth, acts, chance)
            truth.hear({act: 1.0})
            scores = mishear(act, acts, noise, chance)
            for name, listener in listeners.items():
                listener.hear(contenders[name][1](listener, scores))
                right[name] += listener.states()["quarrel"] == truth.states()["quarrel"]
    return {name: count / (dialogues * TURNS) for name, count in right.items()}


def turn_accuracy(pack: Pack, noise: float, dialogues: int = DIALOGUES // 2) -> dict[str, float]:
    """A character who answers shows the player where it stands, so each turn starts from common ground."""
    acts, chance, right, turns = spoken_acts(pack), random.Random(0), dict.fromkeys(HEARINGS, 0), 0
    for seed in range(dialogues):
        truth = Listener(pack, seed)
        truth.hear({"break_up": 1.0})
        while truth.expected():
            act, before = speak(truth, acts, chance), copy.deepcopy(truth.conversation)
            truth.hear({act: 1.0})
            scores = mishear(act, acts, noise, chance)
            turns += 1
            for name, hearing in HEARINGS.items():
                listener = Listener(pack, seed)
                listener.conversation = copy.deepcopy(before)
                listener.hear(hearing(listener, scores))
                right[name] += listener.states() == truth.states()
    return {name: count / turns for name, count in right.items()}


def show(title: str, measure: Callable[[float], dict[str, float]]) -> None:
    columns = [measure(noise) for noise in NOISE]
    print(f"{title}\n{'acts misheard':<22}" + "".join(f"{noise:>7.0%}" for noise in NOISE))
    for name in columns[0]:
        print(f"{name:<22}" + "".join(f"{column[name]:>7.1%}" for column in columns))


def main() -> None:
    show("Listening to a quarrel: turns with the right stage", stage_accuracy)
    breakup = load_pack(Path(__file__).parent.parent / "config" / "breakup")
    show("\nThe breakup: turns after which every level is right", lambda noise: turn_accuracy(breakup, noise))


if __name__ == "__main__":
    main()

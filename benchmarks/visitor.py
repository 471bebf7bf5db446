"""A player who walks up to people in a `Crowd` and types lines that vary."""

import random
from collections.abc import Sequence

from benchmarks.games import Crowd
from bridge.wire import Message

AUDIENCES = ("merchant", "children", "pair", "group")
MERCHANT = ("merchant",)
CHILDREN = ("pip", "bram", "wren")

_OPENINGS = ("", "", "", "well, ", "excuse me, ", "so ", "hmm. ", "right then, ", "hello again! ")
_CLOSINGS = ("", "", "", " please", " my friend", " then", " if you don't mind", ". I have walked a long way")
_TO_ANYONE = (
    "good morning to you",
    "what do they call you",
    "my name is Robin",
    "how has your day been",
    "have you heard any news lately",
    "what do you do for a living",
    "where are you from",
    "that is a fine coat you have on",
    "you smell like a wet goat",
    "sorry, I did not mean that",
    "could you say that agian",
    "do you think the comet will come back before the harvest",
    "thanks, that is kind of you. Who told you that?",
)
_TO_A_MERCHANT = (
    "what have you got for sale",
    "how much is the lantern",
    "I'll give you {} for it",
    "that is far too dear, would you take {}",
    "{} and not a coin more",
    "no, I don't want it",
    "all right, it's a deal",
)


class Visitor:
    """Also brings on the market's merchant and children."""

    def __init__(self, crowd: Crowd, seed: int = 0) -> None:
        self._crowd = crowd
        self._random = random.Random(seed)
        middle = crowd.side / 2
        self._stands = {
            id: [middle + 12 + index / 2, 0, middle + index % 2] for index, id in enumerate(CHILDREN)
        }
        self._stands["merchant"] = [middle, 0, middle]
        cast = [{"id": id, "character": id, "pos": pos, "anchored": True} for id, pos in self._stands.items()]
        crowd.send("spawn", agents=[*cast, {"id": "player", "player": True, "pos": [0, 0, 0]}])

    def find(self, kind: str) -> Sequence[str]:
        """One of `AUDIENCES`."""
        if kind in ("merchant", "children"):
            return MERCHANT if kind == "merchant" else CHILDREN
        talks = self._crowd.conversations.values()
        found = [talk["members"] for talk in talks if talk["level"] == kind]
        return self._random.choice([each for each in found if each[0] in self._crowd.slots] or [MERCHANT])

    def walk_up_to(self, company: Sequence[str]) -> None:
        crowd, first = self._crowd, company[0]
        x, y, z = self._stands.get(first) or crowd.positions[crowd.slots[first]].tolist()
        crowd.tick(agents=[{"id": "player", "pos": [x, y, z + 0.9], "yaw": 0}])
        crowd.send("set", variables={"gold": 100})

    def make_up_a_line(self, company: Sequence[str]) -> str:
        """Most have two or three clauses."""
        pick = self._random.choice
        line = pick(_TO_A_MERCHANT * 3 + _TO_ANYONE if company == MERCHANT else _TO_ANYONE)
        return pick(_OPENINGS) + line.format(self._random.randint(5, 30)) + pick(_CLOSINGS)

    def say(self, text: str, company: Sequence[str]) -> Message:
        """Half of the time it names nobody, and leaves the brain to work out who is meant."""
        self._crowd.advance()
        to = self._random.choice((None, list(company)))
        return self._crowd.send("utterance", speaker="player", text=text, to=to)

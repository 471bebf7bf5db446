"""The stage as a script sees it: walk up to someone, say something, wait."""

import math
from collections.abc import Callable, Sequence
from typing import Any

from brain.world.space import yaw_towards
from bridge.stage.bodies import Area
from bridge.stage.engine import Engine, Refused
from bridge.stage.transcript import Line
from bridge.wire import Message

PLAYER = "player"
TALKING_DISTANCE = 1.2  # metres
PAUSE = 1.5  # seconds of silence after which a player takes it that the others have finished
LONGEST_ANSWER = 30.0
_ROOM = 0.7  # metres between the middles of two bodies
_SIDESTEPS = (0.0, 0.7, -0.7, 1.4, -1.4, 2.1, -2.1)  # radians

Target = str | Sequence[float]
"""An agent's id, or a position."""


def arc(count: int) -> list[tuple[float, float, float]]:
    """Spots side by side at talking distance, before someone who stands at the origin and faces -Z."""
    spacing = min(0.7, math.tau / max(count, 1))  # radians
    angles = (spacing * (index - (count - 1) / 2) for index in range(count))
    return [
        (TALKING_DISTANCE * math.sin(angle), 0.0, -TALKING_DISTANCE * math.cos(angle)) for angle in angles
    ]


class Stage(Engine):
    """Calls that take game time return the lines that characters said meanwhile."""

    curtain = math.inf
    """No wait goes on past this time."""

    @property
    def transcript(self) -> list[Line]:
        """Everything said in words, the player's lines included."""
        return [line for line in self.speech if line.text]

    def played(self, do: str, **fields: Any) -> list[Message]:
        """The commands of one kind that have started, as in `played("gesture", agent="pip")`."""
        wanted = (fields | {"do": do}).items()
        return [each for each in self.commands if all(each.get(key) == value for key, value in wanted)]

    def position(self, target: Target) -> list[float]:
        return self.cast.bodies.position(self.cast.slots[target]) if isinstance(target, str) else list(target)

    def distance(self, one: Target, other: Target) -> float:
        return math.dist(self.position(one), self.position(other))

    def spawn(
        self, agent: str, pos: Sequence[float] = (0, 0, 0), *, area: Area | None = None, **fields: Any
    ) -> None:
        """Takes any field of a spawn request. The character defaults to the id, and `player` is a player."""
        is_player = fields.get("player", agent == PLAYER)
        entry = {"id": agent, "pos": list(pos)} | ({"player": True} if is_player else {"character": agent})
        self.spawn_all([(entry | fields, area)])

    def meet(self, *characters: str, player: str = PLAYER) -> None:
        """Spawns the player at the origin, and these characters in an arc, facing it."""
        for character, pos in zip(characters, arc(len(characters)), strict=True):
            self.spawn(character, pos, yaw=yaw_towards(pos, (0, 0, 0)), player=False)
        self.spawn(player, player=True)

    def spawn_crowd(self, character: str, count: int, area: Area, **fields: Any) -> list[str]:
        """Scatters wanderers over an area, and returns their ids."""
        first = len(self.cast.slots) + 1
        ids = [f"{character}{number}" for number in range(first, first + count)]
        entries = ({"id": agent, "character": character} | self.somewhere_in(area) | fields for agent in ids)
        self.spawn_all((entry, area) for entry in entries)
        return ids

    def somewhere_in(self, area: Area) -> Message:
        across, along, turn = self.chance.uniform(-0.5, 0.5, 3).tolist()
        return {
            "pos": [area.x + across * area.width, 0.0, area.z + along * area.depth],
            "yaw": turn * math.tau,
        }

    def set(self, **fields: Any) -> None:
        """Sends a `set` request: variables, social, places, seats and so on."""
        self.cast.seats |= {seat["id"]: seat for seat in fields.get("seats") or ()}
        self.request("set", **fields)

    def direct(self, *members: str, **fields: Any) -> None:
        self.request("direct", members=list(members) or None, **fields)

    def perceive(self, agent: str, **fields: Any) -> None:
        """Reports a change at once, as in `perceive("pip", available=False)`. With `pos`, the agent jumps."""
        slot, bodies = self.cast.slots[agent], self.cast.bodies
        if "pos" in fields or "yaw" in fields:
            self.cast.put(
                agent, fields.pop("pos", bodies.position(slot)), fields.pop("yaw", bodies.yaw(slot))
            )
        self.cast.report(agent, **fields)
        self.request("perception", **self.cast.take_changes())

    def query(self, what: str, **fields: Any) -> Message:
        return self.request("query", what=what, **fields)

    def hints(self, agent: str = PLAYER, count: int | None = None) -> list[Message]:
        return list(self.query("hints", agent=agent, count=count)["hints"])

    def options(self, agent: str = PLAYER) -> list[Message]:
        """Those of a question back that this player has not yet spoken since."""
        for line in reversed(self.speech) if self.conversation_of(agent) else ():
            if line.agent == agent:
                break
            if line.options and agent in line.to:
                return line.options
        return []

    def affinity(self, agent: str, towards: str = PLAYER) -> float:
        return float(self.query("social", agent=agent)["affinity"].get(towards, 0.0))

    def wait(self, seconds: float) -> list[Line]:
        return self.wait_until(lambda: False, seconds)

    def wait_until(self, done: Callable[[], object], limit: float = 60.0) -> list[Line]:
        """Gives up quietly after `limit` seconds."""
        heard, deadline = len(self.speech), min(self.t + limit, self.curtain) - 1e-6
        while self.t < deadline and not done():
            self.step()
        return self._lines_since(heard)

    def listen(self, agent: str = PLAYER, limit: float = LONGEST_ANSWER) -> list[Line]:
        """Waits until those in conversation with `agent` have been silent for a moment."""
        busy_until = self.t

        def has_fallen_silent() -> bool:
            nonlocal busy_until
            if conversation := self.conversation_of(agent):
                company.update(conversation["members"])
            busy_until = max(busy_until, self.words_until(company))
            return self.t >= busy_until + PAUSE

        company = {each for each in self.cast.slots if self.distance(each, agent) <= 3 * TALKING_DISTANCE}
        return self.wait_until(has_fallen_silent, limit)

    def head_for(self, target: Target, agent: str = PLAYER) -> None:
        """Starts a walk to a position, or to within talking distance of another agent."""
        here, there = self.position(agent), self.position(target)
        if not isinstance(target, str):
            self.cast.send(agent, there)
            return
        others = [self.position(id) for id in self.cast.slots if id not in (agent, target)]
        others = [each for each in others if math.dist(each, there) < 2 * TALKING_DISTANCE]
        reach = min(TALKING_DISTANCE, math.dist(here, there))
        bearing = math.atan2(here[0] - there[0], here[2] - there[2])
        spots = [
            [
                there[0] + reach * math.sin(bearing + turn),
                there[1],
                there[2] + reach * math.cos(bearing + turn),
            ]
            for turn in _SIDESTEPS
        ]
        # Bodies do not collide here, and whoever stood on the spot would be the one who is spoken to.
        near = next((it for it in spots if all(math.dist(it, each) > _ROOM for each in others)), spots[0])
        self.cast.send(agent, near, yaw_towards(near, there))

    def walk_to(self, target: Target, agent: str = PLAYER, limit: float = 300.0) -> list[Line]:
        """Walks until it arrives, following an agent who moves, and ends up facing them."""

        def has_arrived() -> bool:
            if not self.cast.bodies.is_walking(self.cast.slots[agent]):
                return True
            if isinstance(target, str):
                self.head_for(target, agent)
            return False

        self.head_for(target, agent)
        return self.wait_until(has_arrived, limit)

    def utter(self, speaker: str = PLAYER, **fields: Any) -> None:
        """Sends an utterance (`text`, `act` with `args`, or `gesture`; and `to`) without waiting."""
        to = fields.get("to") or []
        text = fields.get("text") or f"({fields.get('act') or fields.get('gesture')})"
        line = Line(self.t, speaker, text, fields.get("act"), [to] if isinstance(to, str) else list(to))
        self.speech.append(line)
        self._announce({"do": "utterance", "at": self.t, "agent": speaker, "text": text, "to": line.to})
        try:
            self.request("utterance", speaker=speaker, **fields)
        except Refused:
            self.speech.pop()
            raise

    def say(self, text: str | None = None, speaker: str = PLAYER, **fields: Any) -> list[Line]:
        """Speaks, as in `say("hello", to="pip")` or `say(gesture="wave")`, and hears the answer out."""
        heard = len(self.speech) + 1
        self.utter(speaker, text=text, **fields)
        self.listen(speaker)
        return self._lines_since(heard)

    def choose(self, hint: Message, speaker: str = PLAYER) -> list[Line]:
        """Says one of `hints()` or of `options()`."""
        return self.say(
            None, speaker, act=hint["act"], args=hint.get("args") or None, to=hint.get("to") or None
        )

    def _lines_since(self, start: int) -> list[Line]:
        return [line for line in self.speech[start:] if line.text]

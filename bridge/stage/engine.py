"""The engine's half of the protocol: the clock, perception, and playing each command when its time comes."""

import heapq
import itertools
from collections import Counter
from collections.abc import Callable, Iterable
from typing import Any

import numpy as np

from brain.messages import PROTOCOL
from bridge.errors import UserError
from bridge.stage.bodies import Area
from bridge.stage.cast import Cast
from bridge.stage.transcript import Line
from bridge.wire import Exchange, Message

SPAWN_BATCH = 5_000  # well within a message's limits


class Refused(UserError):
    """The brain answered a request with `error`."""

    def __init__(self, reply: Message) -> None:
        super().__init__(reply["message"])
        self.code: str = reply["code"]


class Engine:
    """Plays a game against `exchange`, which may be `Brain.handle` or a `Client`.

    With `remember=False` it keeps no history, for runs that are long or crowded.
    """

    def __init__(
        self, exchange: Exchange, seed: int = 0, *, tick: float = 0.1, remember: bool = True, **hello: Any
    ) -> None:
        self.exchange = exchange
        self.tick = tick
        self.t = 0.0
        self.chance = np.random.default_rng(seed % 2**64)
        self.cast = Cast(self.chance)
        self.conversations: dict[str, Message] = {}
        """The latest `conversation` command of each one under way."""
        self.commands: list[Message] = []
        """Every command that started, in order. Cancelled ones never do."""
        self.speech: list[Line] = []
        """Lines and murmurs."""
        self.warnings: list[str] = []
        self.blocked: set[str] = set()
        """Agents whose moves fail."""
        self.on_effect: Callable[[Message], str | None] = lambda _: None
        """Carries out an effect, or returns a reason to refuse it."""
        self.watchers: list[Callable[[Message], None]] = []
        """Each is called with every command as it starts, and in the same form with the game's own part:
        a player's `utterance` and an effect's `result`."""
        self._remember = remember
        self._seq = itertools.count(1)
        self._order = itertools.count()
        self._queue: list[tuple[float, int, Message]] = []
        self._waiting: set[str] = set()  # ids of queued commands that have not been cancelled
        self._speaking: dict[str, Line] = {}
        self._conversation_of: dict[str, str] = {}
        self._playing = False
        self._plans: list[tuple[float, int, Callable[[], None]]] = []
        self.request("hello", protocol=PROTOCOL, seed=seed, **hello)

    def request(self, kind: str, /, **fields: Any) -> Message:
        """Sends a request at the present time, plays what is due, and returns the reply."""
        given = {name: value for name, value in fields.items() if value is not None}
        reply = self.exchange({"type": kind, "seq": next(self._seq), "t": self.t} | given)
        if reply["type"] == "error":
            raise Refused(reply)
        self.warnings += reply.get("warnings", ())
        if kind == "load":
            self._start_over(reply["t"])
        for command in reply.get("commands", ()):
            self._accept(command)
        self._play_due()
        return reply

    def step(self) -> None:
        """Lets one tick of game time pass."""
        self.t = round(self.t + self.tick, 6)
        self._play_due()
        self.request("perception", **self.cast.step(self.tick, self.t))
        while self._plans and self._plans[0][0] <= self.t:
            heapq.heappop(self._plans)[2]()

    def schedule(self, at: float, action: Callable[[], None]) -> None:
        """Does something when that time comes, or at once if it has."""
        if at <= self.t:
            action()
        else:
            heapq.heappush(self._plans, (at, next(self._order), action))

    def spawn_all(self, agents: Iterable[tuple[Message, Area | None]]) -> None:
        """Each comes with its entry for the spawn request, and the area where it wanders when idle."""
        agents = list(agents)
        ids = Counter(itertools.chain(self.cast.slots, (agent["id"] for agent, _ in agents)))
        if twice := [agent for agent, count in ids.items() if count > 1]:
            raise UserError(f"two agents are called '{twice[0]}'; give one of them another id")
        for start in range(0, len(agents), SPAWN_BATCH):
            batch = [self.cast.add(*each, self.t) for each in agents[start : start + SPAWN_BATCH]]
            try:
                self.request("spawn", agents=batch)
            except Refused:
                for agent in batch:
                    self.cast.remove(agent["id"])
                raise

    def despawn(self, *ids: str, forget: bool | None = None) -> None:
        for agent in ids:
            self.cast.remove(agent)
            self._conversation_of.pop(agent, None)
            self._stop(agent, self.t)
        self._queue = [entry for entry in self._queue if entry[2].get("agent") not in ids]
        heapq.heapify(self._queue)
        self.request("despawn", ids=list(ids), forget=forget)

    def conversation_of(self, agent: str) -> Message | None:
        return self.conversations.get(self._conversation_of.get(agent, ""))

    def words_until(self, agents: Iterable[str]) -> float:
        """When the last line that these agents have begun, or are about to, will end."""
        among = set(agents)
        begun = (self._speaking[agent] for agent in among if agent in self._speaking)
        queued = (
            Line.from_command(command)
            for _, _, command in self._queue
            if command["do"] == "say" and command["agent"] in among and self._stands(command)
        )
        return max((line.ends for line in itertools.chain(begun, queued) if line.text), default=0.0)

    def _start_over(self, t: float) -> None:
        """Drops what was under way before a `load`, whose reply resumes the loaded world's."""
        for line in self._speaking.values():
            line.break_off(self.t)
        for agent in self._conversation_of:
            self.cast.halt(agent)
            self.cast.bodies.release(self.cast.slots[agent], t)
        self.t = t
        for kept in (self._queue, self._waiting, self._speaking, self.conversations, self._conversation_of):
            kept.clear()

    def _accept(self, command: Message) -> None:
        if command["do"] == "cancel":
            self._waiting.difference_update(command["ids"])
        elif _is_cancellable(command):
            self._waiting.add(command["id"])
        heapq.heappush(self._queue, (command["at"], next(self._order), command))

    def _stands(self, command: Message) -> bool:
        return not _is_cancellable(command) or command["id"] in self._waiting

    def _play_due(self) -> None:
        if self._playing:  # a result sent from the loop below brought more commands; that loop plays them
            return
        self._playing = True
        try:
            while self._queue and self._queue[0][0] <= self.t:
                command = heapq.heappop(self._queue)[2]
                if self._stands(command):
                    self._waiting.discard(command.get("id", ""))
                    self._play(command)
        finally:
            self._playing = False

    def _play(self, command: Message) -> None:
        do, agent = command["do"], command.get("agent")
        if agent is not None and agent not in self.cast.slots and do != "effect":
            return
        if self._remember:
            self.commands.append(command)
        self._announce(command)
        match do:
            case "say" | "murmur":
                self._speak(command)
            case "stop":
                self._stop(command["agent"], command["at"])
            case "cancel":
                for move in command["ids"]:
                    self.cast.call_off(move)
            case "move" if agent in self.blocked:
                self.request("result", id=command["id"], ok=False, reason="no path")
            case "move":
                self.cast.obey(command)
            case "posture":
                self._posture(command)
            case "effect":
                self._effect(command)
            case "conversation":
                self._conversation(command)

    def _announce(self, event: Message) -> None:
        for watch in self.watchers:
            watch(event)

    def _speak(self, command: Message) -> None:
        self._stop(command["agent"], command["at"])
        line = self._speaking[command["agent"]] = Line.from_command(command)
        if self._remember:
            self.speech.append(line)

    def _stop(self, agent: str, at: float) -> None:
        if line := self._speaking.pop(agent, None):
            line.break_off(at)

    def _posture(self, command: Message) -> None:
        agent, name = command["agent"], command["name"]
        if name in ("sit", "stand") and self.cast.postures[agent] != "walking":
            self.cast.pose(agent, "sitting" if name == "sit" else "standing")

    def _effect(self, command: Message) -> None:
        refusal = self.on_effect(command)
        self._announce({"do": "result", "at": self.t, "effect": command, "reason": refusal})
        self.request("result", id=command["id"], ok=refusal is None, reason=refusal)

    def _conversation(self, command: Message) -> None:
        name = command["id"]
        before = self.conversations.pop(name, {"members": ()})["members"]
        members = () if command["phase"] == "ended" else command["members"]
        if members:
            self.conversations[name] = command
        for agent in before:
            if agent not in members and self._conversation_of.get(agent) == name:
                del self._conversation_of[agent]
                self.cast.bodies.release(self.cast.slots[agent], self.t)
        for agent in members:
            if agent in self.cast.slots:
                self.cast.engage(agent)
                self._conversation_of[agent] = name


def _is_cancellable(command: Message) -> bool:
    return "id" in command and command["do"] != "conversation"  # that id names no command

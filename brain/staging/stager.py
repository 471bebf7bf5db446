"""From intents to commands."""

from collections.abc import Callable, Iterable
from typing import Any

from brain.floor import intents
from brain.floor.intents import Intent
from brain.pack.schema.body import Gesture
from brain.staging.body import HEAD_GESTURES, Body, limbs_for
from brain.staging.formation import arrange
from brain.world.state import Agent, Conversation, PendingEffect, Position, Spot
from brain.world.world import World

Command = dict[str, Any]

_REACTIONS: dict[str, Gesture] = {"agree": "nod", "disagree": "shake", "doubt": "tilt"}


class Stager:
    """Collects the commands for one reply."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._commands: list[Command] = []
        self._conversation: Conversation | None = None
        self._at = 0.0
        self._by = "director"
        self._handlers: dict[type[Intent], Callable[[Any], None]] = {
            intents.Speak: self._speak,
            intents.Murmur: self._murmur,
            intents.BreakOff: self._break_off,
            intents.Look: self._look,
            intents.Listen: self._listen,
            intents.Sign: self._sign,
            intents.Pose: self._pose,
            intents.Feel: self._feel,
            intents.Gather: self._gather,
            intents.Go: self._go,
            intents.Ask: self._ask,
        }

    def take(self) -> list[Command]:
        commands, self._commands = self._commands, []
        return commands

    def stage(self, conversation: Conversation | None, wanted: Iterable[Intent], by: str) -> None:
        for intent in wanted:
            self._begin(conversation, intent.by or by, intent.delay)
            self._handlers[type(intent)](intent)

    def announce(self, conversation: Conversation, phase: str, by: str = "director") -> None:
        self._begin(conversation, by)
        kind = {"archetype": conversation.archetype} if conversation.archetype else {}
        members = list(conversation.members)
        self._send(
            "conversation", id=conversation.id, phase=phase, level=conversation.level, members=members, **kind
        )

    def hush(self, conversation: Conversation) -> None:
        """Stops all murmuring, and hangs up any call. Words are left to finish."""
        for agent in self._world.members(conversation):
            self._begin(conversation, "director")
            self._hush(agent)
            if agent.part(Body).posture == "phone":
                self._pose(intents.Pose(agent.id, "neutral"))

    def release(self, conversation: Conversation, agent: Agent) -> None:
        """Hands a body back to the game as it was."""
        self._begin(conversation, "director")
        body = agent.part(Body)
        self._hush(agent)
        spot = conversation.spots.get(agent.id)
        if spot is not None and spot.move:
            self._send("cancel", ids=[spot.move])
        # These go out at any distance, as they undo what was sent from nearer by.
        self._conversation = None
        self._gaze(agent, None)
        self._pose(intents.Pose(agent.id, "neutral"))
        if body.seated:
            self._pose(intents.Pose(agent.id, "stand"))
        self._feel(intents.Feel(agent.id, "neutral"))
        if body.speech_ends <= self._world.now:
            agent.drop(Body)

    def forget(self, gone: set[str]) -> None:
        """Takes back this reply's commands for bodies that no longer exist."""
        self._commands = [c for c in self._commands if c.get("agent") not in gone or c["do"] == "effect"]

    def resume(self) -> None:
        """Sends again all that is under way, for a game that has just loaded."""
        world = self._world
        for conversation in world.conversations.values():
            self.announce(conversation, "started")
            for id, spot in conversation.spots.items():
                if spot.move:
                    self._move(id, spot)
        self._begin(None, "director")
        for agent in world.agents.values():
            if agent.has(Body):
                self._resume_body(agent.id, agent.part(Body))
        for effect in world.state.effects.values():
            if not effect.delivered:
                self._effect(effect)

    def _resume_body(self, agent: str, body: Body) -> None:
        if body.gaze is not None:
            self._send("gaze", agent=agent, target=_on_wire(body.gaze))
        if body.seated:
            self._send("posture", agent=agent, name="sit")
        if body.posture != "neutral":
            self._send("posture", agent=agent, name=body.posture)
        if body.emotion != "neutral":
            self._send("emotion", agent=agent, name=body.emotion)
        if body.speech and body.speech_ends > self._at:
            at = max(self._at, body.speech["at"])
            self._commands.append(body.speech | {"at": at, "duration": round(body.speech_ends - at, 3)})

    def _speak(self, speak: intents.Speak) -> None:
        act, wording = speak.act, speak.wording
        speaker = self._world.agents[act.speaker]
        self._start_speech(
            speaker,
            "say",
            wording.duration,
            to=list(act.to),
            text=wording.text,
            act=act.name,
            line=wording.line,
            template=wording.template,
            args=wording.args,
            **({"topic": act.topic} if act.topic else {}),
        )
        if speak.why and self._sends("say"):
            self._commands[-1] = self._commands[-1] | {"why": speak.why}
        if act.to:
            self._gaze(speaker, act.to[0])
        if gesture := speak.gesture or self._world.pack.act(act.name).gesture:
            self._gesture(speaker, gesture)
        for member in self._world.members(self._conversation) if self._conversation else ():
            if member is not speaker:
                self._gaze(member, speaker.id)

    def _murmur(self, murmur: intents.Murmur) -> None:
        if not self._sends("murmur"):
            return
        speaker = self._world.agents[murmur.agent]
        self._start_speech(speaker, "murmur", murmur.duration, to=[murmur.to] if murmur.to else [])
        if murmur.bare:
            return
        if murmur.to:
            self._gaze(speaker, murmur.to)
        if murmur.manner != "feedback" and murmur.duration > 1:
            self._gesture(speaker, "explain")

    def _break_off(self, intent: intents.BreakOff) -> None:
        self._stop(self._world.agents[intent.agent])

    def _look(self, look: intents.Look) -> None:
        self._gaze(self._world.agents[look.agent], look.target)

    def _listen(self, listen: intents.Listen) -> None:
        listener = self._world.agents[listen.agent]
        self._gaze(listener, listen.speaker)
        if listen.reaction:
            self._gesture(listener, _REACTIONS[listen.reaction])

    def _sign(self, sign: intents.Sign) -> None:
        self._gesture(self._world.agents[sign.agent], sign.gesture)

    def _pose(self, pose: intents.Pose) -> None:
        agent = self._world.agents[pose.agent]
        if agent.player or not self._sends("posture"):
            return
        body = agent.part(Body)
        before = body.seated, body.posture
        if pose.posture in ("sit", "stand"):
            body.seated = pose.posture == "sit"
        else:
            body.posture = pose.posture
        if (body.seated, body.posture) != before:
            self._send("posture", agent=agent.id, name=pose.posture)

    def _feel(self, feel: intents.Feel) -> None:
        agent = self._world.agents[feel.agent]
        body = agent.part(Body)
        if body.emotion != feel.emotion and not agent.player and self._sends("emotion"):
            body.emotion = feel.emotion
            self._send("emotion", agent=agent.id, name=feel.emotion)

    def _gather(self, gather: intents.Gather) -> None:
        if self._conversation is not None:
            for id, spot in arrange(self._world, self._conversation, gather).items():
                self._send_to(self._world.agents[id], spot)

    def _go(self, go: intents.Go) -> None:
        self._send_to(self._world.agents[go.agent], Spot(pos=go.pos, yaw=go.yaw, seat=go.seat), go.speed)

    def _ask(self, ask: intents.Ask) -> None:
        self._effect(ask.effect)

    def _effect(self, effect: PendingEffect) -> None:
        # At any distance: an effect must happen exactly once.
        fields = {"id": effect.id, "agent": effect.agent, "name": effect.name, "args": dict(effect.args)}
        self._commands.append({"do": "effect", "at": self._at, "by": self._by, **fields})

    def _send_to(self, agent: Agent, spot: Spot, speed: float | None = None) -> None:
        if agent.player or agent.anchored or self._conversation is None:
            return
        spot.move = self._new_id("m", agent)
        self._conversation.spots[agent.id] = spot
        self._move(agent.id, spot, speed)

    def _move(self, agent: str, spot: Spot, speed: float | None = None) -> None:
        extras = ({"seat": spot.seat} if spot.seat else {}) | ({"speed": speed} if speed else {})
        pos = [round(value, 3) for value in spot.pos]
        self._send("move", id=spot.move, agent=agent, pos=pos, yaw=round(spot.yaw, 3), **extras)

    def _start_speech(self, speaker: Agent, do: str, duration: float, **fields: Any) -> None:
        id = self._new_id("s", speaker)
        if self._send(do, id=id, agent=speaker.id, duration=round(duration, 3), **fields):
            body = speaker.part(Body)
            body.speech = self._commands[-1]
            body.speech_ends = round(self._at + duration, 3)

    def _hush(self, agent: Agent) -> None:
        speech = agent.part(Body).speech
        if speech is not None and speech["do"] == "murmur":
            self._stop(agent)

    def _stop(self, agent: Agent) -> None:
        body = agent.part(Body)
        if body.speech is None or body.speech_ends <= self._at:
            return
        if body.speech["at"] > self._at:
            self._send("cancel", ids=[body.speech["id"]])
        else:
            self._send("stop", agent=agent.id)
        body.speech_ends = self._at

    def _gaze(self, agent: Agent, target: str | Position | None) -> None:
        body = agent.part(Body)
        if body.gaze != target and not agent.player and self._sends("gaze"):
            body.gaze = target
            self._send("gaze", agent=agent.id, target=_on_wire(target))

    def _gesture(self, agent: Agent, gesture: Gesture) -> None:
        body = agent.part(Body)
        limbs = limbs_for(gesture, agent, body)
        if agent.player or not limbs or any(body.busy_until.get(limb, 0) > self._at for limb in limbs):
            return
        duration = 0.8 if gesture in HEAD_GESTURES else 1.5
        hand = {"hand": limbs[0]} if limbs in (("left",), ("right",)) else {}
        if self._send("gesture", agent=agent.id, name=gesture, duration=duration, **hand):
            body.busy_until.update(dict.fromkeys(limbs, round(self._at + duration, 3)))

    def _begin(self, conversation: Conversation | None, by: str, delay: float = 0.0) -> None:
        self._conversation, self._by = conversation, by
        self._at = self._world.now + round(min(delay, 0.999), 3) if delay > 0 else self._world.now

    def _new_id(self, prefix: str, agent: Agent) -> str:
        """The id names its agent, so that a `result` finds its way back with no table to keep."""
        return f"{self._world.new_id(prefix)}@{agent.id}"

    def _sends(self, do: str) -> bool:
        conversation = self._conversation
        return conversation is None or conversation.detail != "far" or do in self._world.state.detail.far

    def _send(self, do: str, **fields: Any) -> bool:
        if not self._sends(do):
            return False
        self._commands.append({"do": do, "at": self._at, "by": self._by, **fields})
        return True


def _on_wire(target: str | Position | None) -> str | list[float] | None:
    return [round(value, 3) for value in target] if isinstance(target, tuple) else target

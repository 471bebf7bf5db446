"""From intents to commands."""

from collections.abc import Iterable

from brain.floor import intents
from brain.floor.intents import Intent
from brain.pack.model.body import Gesture
from brain.staging.body import Body
from brain.staging.body_control import BodyControl
from brain.staging.formation import arrange
from brain.staging.outbox import Command, Outbox
from brain.staging.speech_gestures import SpeechGestures
from brain.world.rounding import round3
from brain.world.state import Agent, Conversation, PendingEffect, Spot
from brain.world.world import World

_REACTIONS: dict[str, Gesture] = {"agree": "nod", "disagree": "shake", "doubt": "tilt"}


class Stager:
    """Collects the commands for one reply."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._out = Outbox(world)
        self._control = BodyControl(self._out)
        self._speech_gestures = SpeechGestures(world, self._control)

    def take(self) -> list[Command]:
        commands, self._out.commands = self._out.commands, []
        return commands

    def stage(self, conversation: Conversation | None, wanted: Iterable[Intent], by: str) -> None:
        out = self._out
        out.begin(conversation, by)
        for intent in wanted:
            out.by = intent.by or by
            out.at = out.ahead(intent.delay) if intent.delay else out.now
            self._carry_out(intent)

    def announce(self, conversation: Conversation, phase: str, by: str = "director") -> None:
        self._out.begin(conversation, by)
        command = {
            "do": "conversation",
            "at": self._out.at,
            "id": conversation.id,
            "phase": phase,
            "level": conversation.level,
            "members": list(conversation.members),
        }
        if conversation.archetype:
            command["archetype"] = conversation.archetype
        self._out.send(command)

    def hush(self, conversation: Conversation) -> None:
        """Stops all murmuring, and hangs up any call. Spoken lines are left to finish."""
        self._out.begin(conversation, "director")
        for agent in self._world.members(conversation):
            self._control.stop(agent, words_too=False)
            if agent.part(Body).posture == "phone":
                self._control.pose(agent, "neutral")

    def release(self, conversation: Conversation, agent: Agent) -> None:
        """Hands a body back to the game as it was."""
        self._out.begin(conversation, "director")
        spot = conversation.spots.get(agent.id)
        if spot is not None and spot.move:
            self._out.send({"do": "cancel", "at": self._out.at, "ids": [spot.move]})
        if not agent.has(Body):
            return
        # These go out at any distance, as they undo what was sent from nearer by.
        self._out.begin(None, "director")
        control, body = self._control, agent.part(Body)
        control.stop(agent, words_too=False)
        control.gaze(agent, None)
        control.pose(agent, "neutral")
        control.pose(agent, "stand")
        control.feel(agent, "neutral")
        if body.is_idle(self._world.now):
            agent.drop(Body)
        elif body.speech_ends <= self._world.now:
            body.speech = None

    def forget(self, gone: set[str]) -> None:
        """Takes back this reply's commands for bodies that no longer exist."""
        commands = self._out.commands
        self._out.commands = [c for c in commands if c.get("agent") not in gone or c["do"] == "effect"]

    def resume(self) -> None:
        """Sends again all that is under way, for a game that has just loaded."""
        world = self._world
        for conversation in world.conversations.values():
            self.announce(conversation, "started")
            for id, spot in conversation.spots.items():
                if spot.move:
                    self._move(id, spot)
        self._out.begin(None, "director")
        for agent in world.agents.values():
            if agent.has(Body):
                self._control.resume(agent)
        for effect in world.state.effects.values():
            if not effect.delivered:
                self._effect(effect)

    def _carry_out(self, intent: Intent) -> None:
        agents, control = self._world.agents, self._control
        # A crowd's commonest come first.
        match intent:
            case intents.Look():
                control.gaze(agents[intent.agent], intent.target)
            case intents.Murmur():
                self._murmur(intent)
            case intents.Listen():
                control.gaze(agents[intent.agent], intent.speaker)
                if intent.reaction:
                    control.gesture(agents[intent.agent], _REACTIONS[intent.reaction])
            case intents.Sign():
                agent, gesture = agents[intent.agent], intent.gesture
                control.gesture(agent, self._speech_gestures.beat_of(agent) if gesture == "beat" else gesture)
            case intents.Pose():
                control.pose(agents[intent.agent], intent.posture)
            case intents.Feel():
                self._feel(intent)
            case intents.Go():
                spot = Spot(pos=intent.pos, yaw=intent.yaw, seat=intent.seat)
                self._send_to(agents[intent.agent], spot, intent.speed)
            case intents.Gather():
                self._gather(intent)
            case intents.Speak():
                self._speak(intent)
            case intents.BreakOff():
                control.stop(agents[intent.agent])
            case intents.Ask():
                self._effect(intent.effect)
            case _:
                raise TypeError(f"{intent!r} cannot be staged")

    def _speak(self, speak: intents.Speak) -> None:
        act, wording, conversation = speak.act, speak.wording, self._out.conversation
        speaker = self._world.agents[act.speaker]
        if say := self._control.start_speech(speaker, "say", wording.duration, list(act.to)):
            say.update(
                text=wording.text,
                act=act.name,
                line=wording.line,
                template=wording.template,
                args=wording.args,
            )
            if wording.parts:
                say["parts"] = wording.parts
            if wording.grammar:
                say["grammar"] = wording.grammar
            if speak.options:
                say["options"] = list(speak.options)
            if act.topic:
                say["topic"] = act.topic
            if speak.why:
                # A copy, as the body keeps the command and reasons are not saved.
                self._out.commands[-1] = say | {"why": speak.why}
        members = self._world.members(conversation) if conversation else []
        self._speech_gestures.of_line(speak, [member for member in members if member is not speaker])

    def _murmur(self, murmur: intents.Murmur) -> None:
        if "murmur" in self._out.kinds:
            speaker = self._world.agents[murmur.agent]
            self._control.start_speech(speaker, "murmur", murmur.duration, [murmur.to] if murmur.to else [])
            if not murmur.bare:
                self._speech_gestures.of_murmur(murmur)

    def _feel(self, feel: intents.Feel) -> None:
        agent, conversation = self._world.agents[feel.agent], self._out.conversation
        # A pair's floor chooses postures itself, as it knows who is walking or on the phone.
        if self._control.feel(agent, feel.emotion) and conversation and conversation.level != "pair":
            self._speech_gestures.show(agent, feel.emotion)

    def _gather(self, gather: intents.Gather) -> None:
        if self._out.conversation is not None:
            for id, spot in arrange(self._world, self._out.conversation, gather).items():
                self._send_to(self._world.agents[id], spot)

    def _effect(self, effect: PendingEffect) -> None:
        # At any distance: an effect must happen exactly once.
        fields: Command = {
            "id": effect.id,
            "agent": effect.agent,
            "name": effect.name,
            "args": dict(effect.args),
        }
        fields["player"] = effect.listener if self._world.is_player(effect.listener) else None
        self._out.commands.append({"do": "effect", "at": self._out.at, "by": self._out.by, **fields})

    def _send_to(self, agent: Agent, spot: Spot, speed: float | None = None) -> None:
        if agent.player or agent.anchored or self._out.conversation is None:
            return
        spot.move = self._out.new_id("m", agent)
        self._world.claim_spot(self._out.conversation, agent, spot)
        self._move(agent.id, spot, speed)

    def _move(self, agent: str, spot: Spot, speed: float | None = None) -> None:
        x, y, z = spot.pos
        command = {
            "do": "move",
            "at": self._out.at,
            "id": spot.move,
            "agent": agent,
            "pos": [round3(x), round3(y), round3(z)],
            "yaw": round3(spot.yaw),
        }
        if spot.seat:
            command["seat"] = spot.seat
        if speed:
            command["speed"] = speed
        self._out.send(command)

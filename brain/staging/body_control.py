"""Every gaze, gesture, posture and speech command for one body passes through here. The rules:

- Looks and postures start in the order in which they were decided, so an early one never undoes a later one.
- A gesture has its head, hand or trunk to itself, and never uses a hand that is full.
- Folded arms unfold for a gesture, and wait for one to end.
- A mouth says one thing at a time.
- Players' bodies are the game's.
"""

from brain.pack.model.body import Emotion, Gesture, Posture
from brain.staging.body import ARM_POSTURES, SECONDS, Body, can_hold, limbs_for
from brain.staging.outbox import FURTHEST, Command, Outbox
from brain.world.rounding import round3
from brain.world.state import Agent, Position

_MOMENT = 0.001


class BodyControl:
    def __init__(self, outbox: Outbox) -> None:
        self._out = outbox

    def gaze(self, agent: Agent, target: str | Position | None, delay: float = 0.0) -> None:
        out, body = self._out, agent.part(Body)
        if body.gaze != target and not agent.player and "gaze" in out.kinds:
            at = self._after(body.gaze_at, self._later(delay))
            body.gaze, body.gaze_at = target, at
            out.send({"do": "gaze", "at": at, "agent": agent.id, "target": _on_wire(target)})

    def gesture(self, agent: Agent, gesture: Gesture, delay: float = 0.0, waits: bool = False) -> bool:
        """Returns whether it was sent. With `waits`, it is delayed if need be until its limbs are free."""
        out, body = self._out, agent.part(Body)
        limbs = limbs_for(gesture, agent, body)
        if agent.player or not limbs or "gesture" not in out.kinds:
            return False
        uses_hands = limbs[0] in ("left", "right")
        at = self._later(delay)
        free_at = body.free_at(limbs, body.posture_at if uses_hands else at)
        if free_at > at:
            if free_at > out.now + FURTHEST or not (waits or free_at == body.posture_at):
                return False
            at = free_at
        if uses_hands and body.posture in ARM_POSTURES:
            at = self._hold(agent, body, "neutral", at)
        duration = SECONDS[gesture]
        command = {"do": "gesture", "at": at, "agent": agent.id, "name": gesture, "duration": duration}
        if uses_hands and len(limbs) == 1:
            command["hand"] = limbs[0]
        out.send(command)
        for limb in limbs:
            body.busy_until[limb] = round3(at + duration + _MOMENT)
        return True

    def pose(self, agent: Agent, posture: Posture) -> None:
        out, body = self._out, agent.part(Body)
        if posture == body.posture or agent.player or "posture" not in out.kinds:
            return
        if posture in ("sit", "stand"):
            if body.seated != (posture == "sit"):
                body.seated = posture == "sit"
                self._send_name("posture", agent, posture, out.at)
        elif can_hold(posture, agent):
            arms = ("left", "right") if posture in ARM_POSTURES else ("right",) if posture == "phone" else ()
            at = body.free_at(arms, out.at)
            if at <= out.now + FURTHEST:
                self._hold(agent, body, posture, at)
            elif posture == "phone":
                self._hold(agent, body, posture, out.now + FURTHEST)

    def feel(self, agent: Agent, emotion: Emotion) -> bool:
        """Sets the emotion. Returns whether it changed."""
        body = agent.part(Body)
        if body.emotion == emotion or agent.player or "emotion" not in self._out.kinds:
            return False
        body.emotion = emotion
        self._send_name("emotion", agent, emotion, self._out.at)
        return True

    def start_speech(self, agent: Agent, do: str, duration: float, to: list[str]) -> Command | None:
        """The command, for any words to be added to, unless it is too far off to be sent."""
        out, body = self._out, agent.part(Body)
        if body.speech_ends > out.now and body.speech and body.speech["do"] == "murmur":
            if body.speech_ends > out.at + 2 * _MOMENT:
                self.stop(agent)
            elif do == "murmur":
                body.earlier = [*_unfinished(body, out.now), body.speech]
        id = out.new_id("s", agent)
        if do not in out.kinds:
            return None
        body.speech = {
            "do": do,
            "at": out.at,
            "id": id,
            "agent": agent.id,
            "duration": round3(duration),
            "to": to,
        }
        body.speech_ends = round3(out.at + duration)
        out.send(body.speech)
        return body.speech

    def stop(self, agent: Agent, words_too: bool = True) -> None:
        """Breaks off what has started, and cancels what has not."""
        out, body = self._out, agent.part(Body)
        speeches = _unfinished(body, out.at)
        last = body.speech
        if last and body.speech_ends > out.at and (words_too or last["do"] == "murmur"):
            speeches.append(last)
            body.speech_ends = out.at
        body.earlier = None
        if waiting := [speech["id"] for speech in speeches if speech["at"] > out.at]:
            out.send({"do": "cancel", "at": out.at, "ids": waiting})
        if len(waiting) < len(speeches):
            out.send({"do": "stop", "at": out.at, "agent": agent.id})

    def resume(self, agent: Agent) -> None:
        out, body = self._out, agent.part(Body)
        if body.gaze is not None:
            out.send({"do": "gaze", "at": out.at, "agent": agent.id, "target": _on_wire(body.gaze)})
        if body.seated:
            self._send_name("posture", agent, "sit", out.at)
        if body.posture != "neutral":
            self._send_name("posture", agent, body.posture, out.at)
        if body.emotion != "neutral":
            self._send_name("emotion", agent, body.emotion, out.at)
        speeches = [(speech, speech["at"] + speech["duration"]) for speech in _unfinished(body, out.now)]
        if body.speech and body.speech_ends > out.at:
            speeches.append((body.speech, body.speech_ends))
        for speech, ends in speeches:
            at = max(out.at, speech["at"])
            out.commands.append(speech | {"at": at, "duration": round3(ends - at)})

    def _hold(self, agent: Agent, body: Body, posture: Posture, at: float) -> float:
        body.posture, body.posture_at = posture, max(at, self._after(body.posture_at, self._out.at))
        self._send_name("posture", agent, posture, body.posture_at)
        return body.posture_at

    def _send_name(self, do: str, agent: Agent, name: str, at: float) -> None:
        self._out.send({"do": do, "at": at, "agent": agent.id, "name": name})

    def _later(self, delay: float) -> float:
        out = self._out
        return out.ahead(out.at - out.now + delay) if delay else out.at

    def _after(self, last: float, at: float) -> float:
        return at if at > last else max(last, min(last + _MOMENT, self._out.now + FURTHEST))


def _unfinished(body: Body, at: float) -> list[Command]:
    return [each for each in body.earlier if each["at"] + each["duration"] > at] if body.earlier else []


def _on_wire(target: str | Position | None) -> str | list[float] | None:
    return [round3(value) for value in target] if isinstance(target, tuple) else target

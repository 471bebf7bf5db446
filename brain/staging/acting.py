"""One body's eyes, limbs and voice. Every command for them passes here, where these rules hold:

- Looks and postures start in the order in which they were decided, so an early one never undoes a later one.
- A gesture has its head, hand or trunk to itself, and never uses a hand that is full.
- Folded arms unfold for a gesture, and wait for one to end.
- A mouth says one thing at a time.
- Players' bodies are the game's.
"""

from typing import Any

from brain.pack.schema.body import Emotion, Gesture, Posture
from brain.staging.body import ARM_POSTURES, Body, can_hold, limbs_for, seconds_for
from brain.staging.outbox import FURTHEST, Command, Outbox
from brain.world.rounding import round3
from brain.world.state import Agent, Position

_MOMENT = 0.001


class Acting:
    def __init__(self, outbox: Outbox) -> None:
        self._out = outbox

    def gaze(self, agent: Agent, target: str | Position | None, delay: float = 0.0) -> None:
        body = agent.part(Body)
        if body.gaze != target and not agent.player and self._out.sends("gaze"):
            body.gaze, body.gaze_at = target, self._after(body.gaze_at, delay)
            self._out.send("gaze", at=body.gaze_at, agent=agent.id, target=_on_wire(target))

    def gesture(self, agent: Agent, gesture: Gesture, delay: float = 0.0, waits: bool = False) -> bool:
        """Whether it was made. One that `waits` is put off while its limbs finish another, if it can be."""
        out, body = self._out, agent.part(Body)
        limbs = limbs_for(gesture, agent, body)
        if agent.player or not limbs or not out.sends("gesture"):
            return False
        uses_hands = limbs[0] in ("left", "right")
        at = self._later(delay)
        free_at = max(
            body.posture_at if uses_hands else at, *(body.busy_until.get(limb, at) for limb in limbs)
        )
        if free_at > at:
            if free_at > out.ahead(FURTHEST) or not (waits or free_at == body.posture_at):
                return False
            at = free_at
        if uses_hands and body.posture in ARM_POSTURES:
            at = self._hold(agent, "neutral", at)
        duration = seconds_for(gesture)
        hand = {"hand": limbs[0]} if uses_hands and len(limbs) == 1 else {}
        out.send("gesture", at=at, agent=agent.id, name=gesture, duration=duration, **hand)
        for limb in limbs:
            body.busy_until[limb] = round3(at + duration + _MOMENT)
        return True

    def pose(self, agent: Agent, posture: Posture) -> None:
        out, body = self._out, agent.part(Body)
        if agent.player or not out.sends("posture"):
            return
        if posture in ("sit", "stand"):
            if body.seated != (posture == "sit"):
                body.seated = posture == "sit"
                out.send("posture", agent=agent.id, name=posture)
        elif posture != body.posture and can_hold(posture, agent):
            arms = ("left", "right") if posture in ARM_POSTURES else ("right",) if posture == "phone" else ()
            at = max([out.at, *(body.busy_until.get(arm, out.at) for arm in arms)])
            if at <= out.ahead(FURTHEST):
                self._hold(agent, posture, at)
            elif posture == "phone":
                self._hold(agent, posture, out.ahead(FURTHEST))

    def feel(self, agent: Agent, emotion: Emotion) -> bool:
        """Whether it is a change."""
        body = agent.part(Body)
        if body.emotion == emotion or agent.player or not self._out.sends("emotion"):
            return False
        body.emotion = emotion
        return self._out.send("emotion", agent=agent.id, name=emotion)

    def start_speech(self, agent: Agent, do: str, duration: float, **fields: Any) -> None:
        out, body = self._out, agent.part(Body)
        if body.speech and body.speech["do"] == "murmur":
            if body.speech_ends > out.at + 2 * _MOMENT:
                self.stop(agent)
            elif do == "murmur" and body.speech_ends > out.world.now:
                body.earlier = [*self._unfinished(body), body.speech]
        id = out.new_id("s", agent)
        if out.send(do, id=id, agent=agent.id, duration=round3(duration), **fields):
            body.speech, body.speech_ends = out.commands[-1], round3(out.at + duration)

    def stop(self, agent: Agent, words_too: bool = True) -> None:
        """Breaks off what has started, and cancels what has not."""
        out, body = self._out, agent.part(Body)
        speeches = self._unfinished(body, out.at)
        last = body.speech
        if last and body.speech_ends > out.at and (words_too or last["do"] == "murmur"):
            speeches.append(last)
            body.speech_ends = out.at
        body.earlier = None
        if waiting := [speech["id"] for speech in speeches if speech["at"] > out.at]:
            out.send("cancel", ids=waiting)
        if len(waiting) < len(speeches):
            out.send("stop", agent=agent.id)

    def resume(self, agent: Agent) -> None:
        out, body = self._out, agent.part(Body)
        if body.gaze is not None:
            out.send("gaze", agent=agent.id, target=_on_wire(body.gaze))
        if body.seated:
            out.send("posture", agent=agent.id, name="sit")
        if body.posture != "neutral":
            out.send("posture", agent=agent.id, name=body.posture)
        if body.emotion != "neutral":
            out.send("emotion", agent=agent.id, name=body.emotion)
        speeches = [(speech, speech["at"] + speech["duration"]) for speech in self._unfinished(body)]
        if body.speech and body.speech_ends > out.at:
            speeches.append((body.speech, body.speech_ends))
        for speech, ends in speeches:
            at = max(out.at, speech["at"])
            out.commands.append(speech | {"at": at, "duration": round3(ends - at)})

    def _hold(self, agent: Agent, posture: Posture, at: float) -> float:
        body = agent.part(Body)
        body.posture, body.posture_at = posture, max(at, self._after(body.posture_at))
        self._out.send("posture", at=body.posture_at, agent=agent.id, name=posture)
        return body.posture_at

    def _unfinished(self, body: Body, at: float | None = None) -> list[Command]:
        at = self._out.world.now if at is None else at
        return [speech for speech in body.earlier or () if speech["at"] + speech["duration"] > at]

    def _later(self, delay: float) -> float:
        out = self._out
        return out.ahead(out.at - out.world.now + delay) if delay else out.at

    def _after(self, last: float, delay: float = 0.0) -> float:
        at = self._later(delay)
        return at if at > last else max(last, min(last + _MOMENT, self._out.ahead(FURTHEST)))


def _on_wire(target: str | Position | None) -> str | list[float] | None:
    return [round3(value) for value in target] if isinstance(target, tuple) else target

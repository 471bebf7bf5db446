"""How speech looks: gestures from its act, words and feeling, and gaze that marks the turn."""

import re
from collections.abc import Sequence
from functools import lru_cache

from brain.floor.intents import Manner, Murmur, Speak
from brain.pack.model.body import Emotion, Gesture
from brain.staging.body import HEAD_GESTURES, Body, can_hold
from brain.staging.body_control import BodyControl
from brain.world.state import Agent
from brain.world.world import World

PLANNING = 0.9
"""Seconds for which someone who begins a long turn looks away, before looking back to hand it over."""
LONG_TURN = 2.5
WORTH_A_GESTURE = 1.4
LISTENERS_LAG = 0.2
_OPENING_WORDS = 0.5
"""The share of a line within which a word can call for a nod or a shake, which must come with it."""

_Table = tuple[tuple[Gesture, tuple[str, ...]], ...]
_BY_MANNER: dict[Manner, tuple[Gesture, ...]] = {
    "plain": ("explain", "beat", "beat", "open_arms", "beat"),
    "ask": ("explain", "shrug", "tilt"),
    "answer": ("point", "explain", "think", "beat"),
    "lively": ("open_arms", "beat", "explain", "laugh", "beat"),
    "bargain": ("offer", "beat", "dismiss", "explain"),
    "angry": ("wag_finger", "throw_hands", "point", "fist"),
    "feedback": (),
}


class SpeechGestures:
    def __init__(self, world: World, control: BodyControl) -> None:
        self._world, self._control = world, control

    def of_line(self, speak: Speak, listeners: Sequence[Agent]) -> None:
        act, wording = speak.act, speak.wording
        speaker = self._world.agents[act.speaker]
        asks = wording.text.rstrip().endswith(("?", "\uff1f"))
        meaning = self._world.pack.act(act.name)
        if act.to:
            # Questions and what is meant to please or hurt are said to the face.
            is_direct = asks or bool(meaning.affinity) or speaker.part(Body).emotion == "angry"
            self._mark_turn(speaker, act.to[0], 0 if is_direct else wording.duration)
        for listener in listeners:
            self._control.gaze(listener, speaker.id, LISTENERS_LAG)
        if speak.gesture:
            self._control.gesture(speaker, speak.gesture, waits=True)
            return
        wanted = [(meaning.gesture, 0.0)] if meaning.gesture else []
        wanted += _called_for(wording.text, tuple(self._world.pack.gestures.items()))
        made = self._make(speaker, wanted, wording.duration)
        if asks and not made:
            self._control.gesture(speaker, "tilt", wording.duration / 2)
        if made <= HEAD_GESTURES and wording.duration > WORTH_A_GESTURE:
            self._accompany(speaker, "plain")

    def of_murmur(self, murmur: Murmur) -> None:
        speaker = self._world.agents[murmur.agent]
        if murmur.to:
            self._mark_turn(
                speaker, murmur.to, murmur.duration if murmur.manner in ("plain", "answer") else 0
            )
        if murmur.duration > WORTH_A_GESTURE:
            self._accompany(speaker, murmur.manner)

    def beat_of(self, agent: Agent) -> Gesture:
        """Every second beat gesture is replaced by one that shows the speaker's emotion."""
        body = agent.part(Body)
        if body.emotion == "neutral":
            return "beat"
        body.variety += 1
        display = self._world.pack.crowd.emotions.get(body.emotion)
        felt: tuple[Gesture, ...] = display.gestures if display else ()
        return felt[body.variety // 2 % len(felt)] if felt and body.variety % 2 else "beat"

    def show(self, agent: Agent, emotion: Emotion) -> None:
        """Takes up the first of an emotion's postures that the hands allow."""
        display = self._world.pack.crowd.emotions.get(emotion)
        postures = [posture for posture in (display.postures if display else ()) if can_hold(posture, agent)]
        self._control.pose(agent, postures[0] if postures else "neutral")

    def _mark_turn(self, speaker: Agent, addressee: str, seconds: float) -> None:
        plans = seconds > LONG_TURN
        if plans:
            self._control.gaze(speaker, None)
        self._control.gaze(speaker, addressee, PLANNING if plans else 0.0)

    def _make(self, speaker: Agent, wanted: list[tuple[Gesture, float]], seconds: float) -> set[Gesture]:
        """One gesture for the head and one for the rest at most, each as near its word as can be."""
        made: set[Gesture] = set()
        tried: set[bool] = set()
        for gesture, position in wanted:
            is_head = gesture in HEAD_GESTURES
            if is_head not in tried and (position < _OPENING_WORDS or not is_head):
                tried.add(is_head)
                if self._control.gesture(speaker, gesture, position * seconds, waits=not made):
                    made.add(gesture)
        return made

    def _accompany(self, speaker: Agent, manner: Manner) -> None:
        body = speaker.part(Body)
        if options := _BY_MANNER[manner]:
            if manner == "plain" and body.emotion != "neutral":
                gesture = self.beat_of(speaker)
            else:
                body.variety += 1
                # People start at different places in the list, so that a crowd does not move as one.
                gesture = options[(body.variety + sum(speaker.id.encode())) % len(options)]
            self._control.gesture(speaker, gesture, 0.15)


def _called_for(text: str, table: _Table) -> list[tuple[Gesture, float]]:
    """The gestures whose phrases are in a text, in order, each with how far through it comes, from 0 to 1."""
    text, gestures = _plain(text), _by_phrase(table)
    longest_first = sorted((phrase for phrase in gestures if phrase in text), key=len, reverse=True)
    if not longest_first:
        return []
    pattern = rf"(?<![\w'])(?:{'|'.join(map(re.escape, longest_first))})(?![\w'])"
    return [(gestures[match[0]], match.start() / len(text)) for match in re.finditer(pattern, text)]


@lru_cache(maxsize=2)
def _by_phrase(table: _Table) -> dict[str, Gesture]:
    return {_plain(phrase): name for name, phrases in table for phrase in phrases if phrase}


def _plain(text: str) -> str:
    return text.casefold().replace("\u2019", "'")

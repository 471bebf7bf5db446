"""Who said what and when in one game, from its messages alone.

A recorded reply may have any shape, so what does not fit these records is passed over.
"""

from collections.abc import Callable
from typing import Annotated, Any, TypeVar

import msgspec
from msgspec import Meta, Struct

from bridge.replay.compare import abridged
from bridge.tools.report.model import (
    NO_CONVERSATION,
    ConversationTrack,
    Game,
    MemberSpan,
    MurmurRow,
    Person,
    TranscriptEntry,
)
from bridge.wire import Message

T = TypeVar("T")
Seconds = Annotated[float, Meta(ge=-1e15, le=1e15)]
Locate = Callable[[str], str | None]
"""From a line's id to where it is written."""

_SHOWN_COMMANDS = ("say", "murmur", "effect", "stop", "cancel", "conversation")


class _Option(Struct):
    text: str


class _Command(Struct):
    do: str
    at: Seconds
    id: str = ""
    ids: list[str] = []
    agent: str = ""
    duration: Seconds = 0.0
    to: list[str] = []
    text: str = ""
    act: str | None = None
    line: str | None = None
    why: dict[str, list[str]] = {}
    name: str | None = None
    args: Any = None
    phase: str = ""
    level: str = ""
    archetype: str | None = None
    members: list[str] = []
    options: list[_Option] = []


class _SpawnedAgent(Struct):
    id: str
    character: str | None = None
    player: bool | None = None


class _ResultRequest(Struct):
    id: str
    ok: bool
    reason: str | None = None
    ends: Seconds | None = None


def convert_or_none(value: object, kind: type[T]) -> T | None:
    try:
        return msgspec.convert(value, kind)
    except (msgspec.ValidationError, UnicodeError):
        return None


def seconds(value: object) -> float | None:
    return convert_or_none(value, Seconds)


class Timeline:
    def __init__(self, game: Game, locate: Locate) -> None:
        self.game = game
        self._locate = locate
        self.now = game.at
        self.parted: list[str] = []
        """Who left a conversation in the last exchange."""
        self._stays: dict[str, tuple[str, MemberSpan]] = {}
        self._by_id: dict[str, TranscriptEntry | MurmurRow] = {}
        self._speaking: dict[str, list[TranscriptEntry | MurmurRow]] = {}
        self._cancelled: set[int] = set()

    def take(self, number: int, request: Message, reply: Message) -> TranscriptEntry | None:
        """Adds an exchange, and returns the line of its utterance, if it is one."""
        kind, self.parted = request.get("type"), []
        utterance = self._utterance(number, request) if kind == "utterance" else None
        if reply.get("type") == "error":
            if utterance:
                utterance.remark = f"refused: {reply.get('message')}"
            return None
        if kind not in ("query", "save", "load"):
            self.now = max(self.now, seconds(request.get("t")) or self.now)
        if kind == "spawn":
            for agent in convert_or_none(request.get("agents"), list[_SpawnedAgent]) or ():
                self.game.people[agent.id] = Person(agent.id, agent.character, bool(agent.player))
        elif kind == "result" and (result := convert_or_none(request, _ResultRequest)):
            self._apply_result(result)
        for each in convert_or_none(reply.get("commands"), list[Any]) or ():
            if (
                isinstance(each, dict)
                and each.get("do") in _SHOWN_COMMANDS
                and (command := convert_or_none(each, _Command))
            ):
                self._command(number, command)
                if utterance and utterance.agent in command.members and command.phase != "ended":
                    utterance.conversation = command.id
        return utterance

    def company(self, line: TranscriptEntry) -> list[str]:
        """Who else was in a line's conversation when it was said."""
        conversation = self.game.conversations.get(line.conversation)
        stays = conversation.stays if conversation else []
        there = (stay.agent for stay in stays if stay.end is None or stay.end >= line.at)
        return [agent for agent in dict.fromkeys(there) if agent != line.agent]

    def finish(self) -> Game:
        game = self.game
        game.lines = sorted(self._started(game.lines), key=lambda line: line.at)
        game.murmurs = self._started(game.murmurs)
        speeches: list[TranscriptEntry | MurmurRow] = [*game.lines, *game.murmurs]
        for speech in speeches:
            speech.at, speech.end = round(speech.at, 3), round(speech.end, 3)
            game.people.setdefault(speech.agent, Person(speech.agent))
        game.end = max([self.now, *(speech.end for speech in speeches)])
        return game

    def _started(self, speeches: list[T]) -> list[T]:
        return [speech for speech in speeches if id(speech) not in self._cancelled]

    def _conversation_of(self, agent: str) -> str:
        return self._stays[agent][0] if agent in self._stays else NO_CONVERSATION

    def _utterance(self, number: int, request: Message) -> TranscriptEntry:
        speaker, to, act = str(request.get("speaker")), request.get("to"), request.get("act")
        text = request.get("text")
        at = max(self.now, seconds(request.get("t")) or self.now)
        line = TranscriptEntry(
            kind="utterance",
            number=number,
            agent=speaker,
            at=at,
            end=at,
            conversation=self._conversation_of(speaker),
            text=f"({act or request.get('gesture')})" if text is None else str(text),
            to=[to] if isinstance(to, str) else convert_or_none(to, list[str]) or [],
        )
        self.game.lines.append(line)
        return line

    def _command(self, number: int, command: _Command) -> None:
        if command.do == "conversation":
            self._update_members(command)
        elif command.do == "cancel":
            named = (self._by_id[each] for each in command.ids if each in self._by_id)
            self._cancelled.update(id(speech) for speech in named if speech.at >= command.at)
        elif command.do == "stop":
            for speech in self._speaking.get(command.agent, ()):
                if speech.at <= command.at < speech.end:
                    speech.end = command.at
                    if isinstance(speech, TranscriptEntry):
                        speech.remark = "cut short"
        else:
            speech = self._by_id[command.id] = self._speech(number, command)
            unfinished = [each for each in self._speaking.get(command.agent, ()) if each.end > self.now]
            self._speaking[command.agent] = [*unfinished, speech]

    def _speech(self, number: int, command: _Command) -> TranscriptEntry | MurmurRow:
        end, conversation = command.at + command.duration, self._conversation_of(command.agent)
        if command.do == "murmur":
            self.game.murmurs.append(MurmurRow(command.agent, command.at, end, conversation))
            return self.game.murmurs[-1]
        is_effect = command.do == "effect"
        source = command.line and self._locate(command.line)
        line = TranscriptEntry(
            kind="effect" if is_effect else "say",
            number=number,
            agent=command.agent,
            at=command.at,
            end=end,
            conversation=conversation,
            text=f"{command.name} {abridged(command.args or {})}" if is_effect else command.text,
            to=command.to,
            acts=[command.act] if command.act else [],
            options=[option.text for option in command.options],
            reasons=command.why | ({"written at": [source]} if source else {}),
            remark="not answered" if is_effect else "",
        )
        self.game.lines.append(line)
        return line

    def _apply_result(self, result: _ResultRequest) -> None:
        speech = self._by_id.get(result.id)
        if isinstance(speech, TranscriptEntry) and speech.kind == "effect":
            speech.remark = "done" if result.ok else f"refused: {result.reason or 'no reason given'}"
        elif speech and result.ends is not None:
            speech.end = max(speech.at, result.ends)

    def _update_members(self, command: _Command) -> None:
        conversation = self.game.conversations.setdefault(command.id, ConversationTrack(command.at))
        for kind in filter(None, (command.level, command.archetype)):
            if kind not in conversation.kinds:
                conversation.kinds.append(kind)
        members = [] if command.phase == "ended" else command.members
        for stay in conversation.stays:
            if stay.end is None and stay.agent not in members:
                self._leave(stay.agent, command.at)
        for agent in members:
            if agent not in self._stays or self._conversation_of(agent) != command.id:
                self.game.people.setdefault(agent, Person(agent))
                self._leave(agent, command.at)
                conversation.stays.append(MemberSpan(agent, command.at))
                self._stays[agent] = command.id, conversation.stays[-1]
        if command.phase == "ended":
            conversation.end = command.at

    def _leave(self, agent: str, at: float) -> None:
        if agent in self._stays:
            self._stays.pop(agent)[1].end = at
            self.parted.append(agent)

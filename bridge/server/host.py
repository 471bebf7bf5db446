"""The worlds of one process, with the token check, the limit on worlds, and recording."""

import itertools
import logging
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple

from brain import Brain, Pack
from brain.director.cast import prepare
from brain.extensions import extended_recogniser
from brain.messages import RequestError
from brain.understanding import Recogniser
from bridge.log import Recorder
from bridge.wire import Message, decode, encode, error_reply, find_seq, has_token, without

MAX_WORLDS = 64
_BAD_FRAME_BYTES_LOGGED = 4096

WorldId = int | str


class Reload(NamedTuple):
    pack: Pack
    recogniser: Recogniser
    log_line: bytes


class Host:
    """Knows nothing of sockets, so the server, the terminal commands and replay all answer alike."""

    def __init__(
        self,
        pack: Pack,
        recogniser: Recogniser,
        *,
        recorder: Recorder | None = None,
        token: str | None = None,
        explain: bool = False,
        report: Callable[[str], None] = lambda _: None,
    ) -> None:
        prepare(pack)
        self.pack, self.recogniser = pack, extended_recogniser(pack, recogniser)
        self.worlds: dict[WorldId, Brain] = {}
        self.has_had_a_world = False
        self.on_locale: Callable[[str], None] = lambda _: None
        """Told of a world's locale whenever that may have changed."""
        self.on_faced: Callable[[list[str], str], None] = lambda *_: None
        """Told by `anticipate` of the characters whom a player may next speak to, and of the locale."""
        self._recorder = recorder
        self._token = token
        self._explain = explain
        self._report = report
        self._warnings: dict[WorldId, list[str]] = {}
        self._reloaded: set[WorldId] = set()
        self._turns = itertools.count()

    def __call__(self, request: Message) -> Message:
        """Answers as world 1, for callers that have one game."""
        return self.answer(1, request)

    def answer(self, world: WorldId, request: Message, evidence: Any = None) -> Message:
        if refusal := self._refusal(world, request):
            self._record(world, request=self._safe_part_of_refused(request), reply=refusal)
            return refusal
        if "token" in request:
            request = without(request, "token")
        kind = request.get("type")
        brain = Brain(self.pack, self.recogniser, self._explain) if kind == "hello" else self.worlds[world]
        reply = brain.handle(request, evidence)
        for warning in reply.get("warnings", ()):
            self._report(warning)
        if pending := self._warnings.pop(world, None):
            reply["warnings"] = [*pending, *reply.get("warnings", ())]
        if world in self._reloaded:
            self._reloaded.remove(world)
            reply["reloaded"] = True
        if kind in ("hello", "set", "load") and brain.locale:
            self.on_locale(brain.locale)
        if reply["type"] == "welcome":
            self.worlds[world], self.has_had_a_world = brain, True
        elif kind == "bye" and reply["type"] != "error":
            del self.worlds[world]
        recognised = {} if brain.evidence is None else {"evidence": brain.evidence}
        self._record(world, request=request, reply=reply, **recognised)
        return reply

    def answer_frame(self, world: WorldId, frame: bytes) -> bytes:
        try:
            request = decode(frame)
        except RequestError as fault:
            return self.refuse_frame(world, frame, fault)
        try:
            return encode(self.answer(world, request))
        except Exception as error:  # such as a reply that cannot be encoded; other games must go on
            logging.getLogger("hubbub").exception("A bug in Hubbub stopped a request. Please report it.")
            return encode(error_reply(request.get("seq"), "internal", f"a bug in Hubbub: {error!a}"))

    def refuse_frame(self, world: WorldId, frame: bytes, fault: RequestError) -> bytes:
        reply = error_reply(find_seq(frame), fault.code, str(fault))
        start = frame[:_BAD_FRAME_BYTES_LOGGED]
        if b"token" in start or (self._token and self._token.encode(errors="replace") in frame):
            start = b""
        self._record(world, unreadable=start, size=len(frame), reply=reply)
        return encode(reply)

    def anticipate(self, world: WorldId) -> None:
        """For when a reply has been sent, and nobody is waiting."""
        with suppress(Exception):  # The line itself would meet the same error, and report it.
            if (brain := self.worlds.get(world)) and (characters := brain.faced(next(self._turns))):
                self.on_faced(characters, brain.locale)

    def close(self, world: WorldId) -> None:
        self._warnings.pop(world, None)
        if self.worlds.pop(world, None):
            self._record(world, closed=True)

    def reload(self, pack: Pack, recogniser: Recogniser) -> None:
        self.apply(self.prepare_reload(pack, recogniser))

    def prepare_reload(self, pack: Pack, recogniser: Recogniser) -> Reload:
        """The part of a reload that grows with the pack. Safe from another thread, while games go on."""
        prepare(pack)
        log_line = self._recorder.prepare({"reload": pack.sources}) if self._recorder else b""
        return Reload(pack, extended_recogniser(pack, recogniser), log_line)

    def apply(self, reload: Reload) -> None:
        """Gives every world new content. Each is told, in its next reply, what no longer applies."""
        self.pack, self.recogniser = reload.pack, reload.recogniser
        if self._recorder:
            self._recorder.write(reload.log_line)
        self._reloaded = set(self.worlds)
        for world, brain in self.worlds.items():
            for dropped in brain.reload(self.pack, self.recogniser):
                self._warnings.setdefault(world, []).append(dropped)
                self._report(dropped)

    def warn_all(self, warnings: list[str]) -> None:
        """Queues warnings for every world, in place of undelivered ones from an earlier edit."""
        self._warnings = {world: list(warnings) for world in self.worlds}

    def _refusal(self, world: WorldId, request: Message) -> Message | None:
        seq = request.get("seq")
        if request.get("type") != "hello":
            return None if world in self.worlds else error_reply(seq, "no_hello", "send `hello` first")
        if self._token and not has_token(request, self._token):
            return error_reply(seq, "token", "this brain serves only the game that has its token")
        if world not in self.worlds and len(self.worlds) >= MAX_WORLDS:
            return error_reply(seq, "limit", f"a server holds at most {MAX_WORLDS} worlds")
        return None

    def _safe_part_of_refused(self, request: Message) -> Message:
        """What is safe to log: a refused request may hold the token in any field."""
        if self._token:
            return {key: value for key, value in request.items() if key in ("type", "seq")}
        return without(request, "token")

    def _record(self, world: WorldId, **fields: object) -> None:
        if self._recorder:
            self._recorder.write({"world": world} | fields)

"""One game's brain: request in, reply out."""

import logging
from collections.abc import Callable, Mapping
from typing import Any

from brain import messages
from brain.director import Director, exchanges
from brain.director.edits import reconcile
from brain.director.survey import survey
from brain.extensions import check_savable, extended_recogniser, note_extensions, whose_bug
from brain.messages import MAX_MESSAGE_BYTES, PROTOCOL, Message, RequestError
from brain.pack import Pack
from brain.pack.model.errors import ExtensionError
from brain.requests import direction, presence, queries, settings, utterances
from brain.requests.checks import Change
from brain.requests.evidence import Reader
from brain.requests.variables import VariableFeed
from brain.understanding import Recogniser
from brain.understanding.recogniser.pack_recogniser import PackRecogniser
from brain.world import snapshot
from brain.world.state import WorldState
from brain.world.world import World

VERSION = "0.1.0"
FEATURES = ("columns", "detail", "direct", "gossip", "hints", "reasons", "snapshots")
_GREAT_CROWD = 64
"""Conversations."""
_ENVELOPE_BYTES = 256
"""Room for the rest of a `load` request around its snapshot."""


class Brain:
    """Plays one pack for one game. The same requests always give the same replies.

    With no `recogniser`, the lexical one is made from the pack when first needed.
    With `explain`, each `say` carries its reasons as `why`.
    """

    def __init__(self, pack: Pack, recogniser: Recogniser | None = None, explain: bool = False) -> None:
        self.evidence: Any = None
        """What was recognised in the last request, as plain data, or None."""
        self.on_state: Callable[[str], None] = lambda _: None
        """Set before `hello`, it is told of each `protocol.state` that a dialogue reaches."""
        self._pack = pack
        self._recogniser = recogniser and extended_recogniser(pack, recogniser)
        self._explain = explain
        self._director: Director | None = None
        self._feed: VariableFeed | None = None

    @property
    def locale(self) -> str:
        """The one that the game has last set, if any."""
        return self._director.world.state.locale if self._director else ""

    def faced(self, turn: int) -> list[str]:
        """The characters whom a line would now be for, from each player in turn. Changes nothing."""
        if not (self._director and (world := self._director.world).players):
            return []
        player = [*world.players.values()][turn % len(world.players)]
        return [it.character for it in utterances.would_hear(world, player, "", []) if it.character]

    def handle(self, request: object, evidence: Any = None) -> Message:
        """Serves one request of the wire protocol, and never raises.

        Given the `evidence` that this request once produced, the recogniser is not consulted.
        """
        self.evidence = None
        seq = request.get("seq") if isinstance(request, Mapping) else None
        try:
            kind, fields = self._serve(messages.parse(request), evidence)
            if self._feed and self._director and kind in ("welcome", "commands"):
                changes = self._feed.changes(self._director.world)
                fields |= {"variables": changes} if changes else {}
        except RequestError as error:
            kind, fields = "error", {"code": error.code, "message": str(error)}
        except ExtensionError as error:
            kind, fields = "error", {"code": "extension", "message": str(error)}
        except Exception as error:
            culprit = whose_bug(self._pack)
            logging.getLogger("hubbub").exception("%s stopped a request. Please report it.", culprit)
            kind, fields = "error", {"code": "internal", "message": f"{culprit}: {error!r}"}
        return {"type": kind, "seq": seq if type(seq) is int else None, **fields}

    def reload(self, pack: Pack, recogniser: Recogniser | None = None) -> list[str]:
        """Changes the content while conversations go on. Returns what no longer applies."""
        self._pack, self._recogniser = pack, recogniser and extended_recogniser(pack, recogniser)
        if self._director is None:
            return []
        self._director.world.change_pack(pack)
        return reconcile(self._director, edited=True)

    def _serve(self, request: messages.AnyRequest, evidence: Any) -> tuple[str, Message]:
        if isinstance(request, messages.Hello):
            return "welcome", self._begin(request)
        director = self._director
        if director is None:
            raise RequestError("no_hello", "there is no game yet: send `hello` first")
        match request:
            case messages.Query():
                return "answer", {"what": request.what, **queries.answer(director.world, request)}
            case messages.Save():
                return "snapshot", {"data": _save(director.world, request)}
            case messages.Load():
                return "commands", self._load(request)
            case messages.Bye():
                self._director = None
                return "commands", {"commands": []}
        state = director.world.state
        if request.t is not None and request.t < state.now:
            raise RequestError(
                "time", f"`t` went backwards, from {state.now} to {request.t}: only `load` may"
            )
        reader = None
        if isinstance(request, messages.Utterance):
            reader = Reader(self._pack, self._the_recogniser, evidence)
            change = utterances.utter(director, request, reader)
        else:
            change = _plan(director, request)
        if request.t is not None:
            state.now = request.t
        # What the game reports comes first, so that nobody fills a silence that has just been broken.
        change()
        self.evidence = reader and reader.evidence
        exchanges.go_on(director)
        # In a great crowd, an answer does not wait for everyone else's business. The next request sees to it.
        if not (reader and len(state.conversations) > _GREAT_CROWD):
            survey(director)
            director.run_due()
        return "commands", _collect(director)

    def _the_recogniser(self) -> Recogniser:
        self._recogniser = extended_recogniser(self._pack, self._recogniser or PackRecogniser(self._pack))
        return self._recogniser

    def _begin(self, hello: messages.Hello) -> Message:
        if hello.protocol != PROTOCOL:
            raise RequestError("protocol", f"this brain speaks protocol {PROTOCOL}, not {hello.protocol}")
        state = WorldState(seed=hello.seed or 0, now=hello.t or 0.0, locale=hello.locale or "")
        world = World(self._pack, state)
        note_extensions(world)
        self._adopt(world)
        self._feed = VariableFeed() if hello.watch_variables else None
        return {
            "protocol": PROTOCOL,
            "version": VERSION,
            "features": list(FEATURES),
            "characters": list(self._pack.characters),
        }

    def _load(self, request: messages.Load) -> Message:
        try:
            world, edited = snapshot.restore(self._pack, request.data)
            check_savable(world)
        except (snapshot.SnapshotError, ExtensionError) as error:
            raise RequestError("bad_snapshot", str(error)) from None
        director = Director(world)
        absent = note_extensions(world)
        dropped = absent + reconcile(director, edited or bool(absent))
        # Whatever the edit changed is part of what is now sent afresh.
        director.stager.take()
        director.stager.resume()
        self._feed = self._feed and VariableFeed()
        self._adopt(world, director)
        return {
            **_collect(director),
            "t": world.now,
            "agents": list(world.agents),
            "slots": {agent.id: slot for slot, agent in sorted(world.space.slots.items())},
            "places": list(world.state.places),
            "seats": list(world.state.seats),
            "dropped": dropped,
        }

    def _adopt(self, world: World, director: Director | None = None) -> None:
        world.explain, world.on_state = self._explain, self.on_state
        self._director = director or Director(world)


def _plan(director: Director, request: messages.Request) -> Change:
    match request:
        case messages.Perception():
            return presence.perceive(director, request)
        case messages.Spawn():
            return presence.spawn(director, request)
        case messages.Despawn():
            return presence.despawn(director, request)
        case messages.Result():
            return direction.take_result(director, request)
        case messages.Direct():
            return direction.direct(director, request)
        case messages.Stimulus():
            return direction.stimulate(director, request)
        case messages.Set():
            return settings.configure(director, request)
    raise NotImplementedError(type(request))


def _save(world: World, request: messages.Save) -> bytes:
    check_savable(world)
    data = snapshot.dump(world, request.delivered or [], MAX_MESSAGE_BYTES - _ENVELOPE_BYTES)
    if data is None:
        raise RequestError("limit", "the snapshot would not fit in a message of 16 MiB: forget some agents")
    return data


def _collect(director: Director) -> Message:
    reply: Message = {"commands": director.stager.take()}
    if director.warnings:
        reply["warnings"], director.warnings = director.warnings, []
    return reply

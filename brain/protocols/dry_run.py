"""Hears a line on a copy of the session, to learn what it would lead to. It changes nothing."""

from collections.abc import Mapping

import msgspec

from brain.floor.speech import arguments_of
from brain.floor.voices import Consequence, Evidence, Viewpoint
from brain.pack.model.lines import Effect
from brain.pack.model.protocols import Beat
from brain.protocols.hierarchy import Values
from brain.protocols.state import Cue, Session
from brain.protocols.turn import Turn
from brain.wording.lines import sayable
from brain.wording.stock import is_lasting
from brain.world.state import Agent, Scalar


class DryRun(Turn):
    def __init__(self, view: Viewpoint, you: Agent, session: Session) -> None:
        super().__init__(view, you, msgspec.msgpack.decode(msgspec.msgpack.encode(session), type=Session))
        self._evidence: Evidence
        self._found: list[Consequence] = []

    def consequence_of(self, evidence: Evidence) -> Consequence | None:
        self._evidence = evidence
        self.settle()
        self.hear([evidence])
        return max(self._found, key=lambda found: bool(found.effect), default=None)

    def carry_out(self, cue: Cue) -> None:
        pass

    def _reached(self, state: str) -> None:
        pass

    def _adjust(self, beat: Beat, variables: Mapping[str, Scalar]) -> None:
        if variables:
            self.session.markers |= variables  # where later conditions see them, and the world does not
            self._note(None, {})

    def _queue(self, cue: Cue) -> None:
        super()._queue(cue)
        beat, lines = self.beat(cue), sayable(self.lines(cue), self.scope(cue.values))
        effects = [each.effect for each in (beat, *lines) if each and each.effect]
        if effects or any(map(is_lasting, lines)):
            self._note(next(iter(effects), None), cue.values)

    def _note(self, effect: Effect | None, values: Values) -> None:
        said, amount = self._evidence.act, self.heard.get("heard.amount")
        args = said.args if amount is None else said.args | {"amount": amount}
        act = msgspec.structs.replace(said, name=str(self.heard.get("heard.act", said.name)), args=args)
        given = arguments_of(effect, self.scope(values)) if effect else {}
        self._found.append(Consequence(act, effect.name if effect else "", given))

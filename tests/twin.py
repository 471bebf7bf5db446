"""Plays a scenario twice: in a brain left alone, and in one that is saved and loaded anew as it goes.

Any state that a snapshot leaves out shows as a difference between their replies. `pytest --twin` says how
often the second is replaced: after `every` request, `never`, or `often`, which is the default. That is after
every request of a short scenario, and ever more rarely as a long or crowded one goes on.
"""

import os

from bridge.replay.compare import first_difference

BUG = "a bug in Hubbub"
_ALLOWANCE = 1_000_000  # bytes of snapshots; the gap between loads grows each time that it is spent


class Twins:
    def __init__(self, new_brain, enabled=True):
        self._mode = os.environ.get("HUBBUB_TWIN", "often") if enabled else "never"
        self._new_brain = new_brain
        self.brain = new_brain()
        self._twin = None if self._mode == "never" else new_brain()
        self._hello = None
        self._spent = self._let_by = 0

    def __call__(self, request):
        reply = self.brain.handle(request)
        complaints = [*reply.get("warnings", ()), reply.get("message", "")]
        assert not any(BUG in each for each in complaints), complaints
        if self._twin is None:
            return reply
        difference = first_difference(reply, self._twin.handle(request, self.brain.evidence))
        assert not difference, (
            f"after a save and a load, {request!r:.300} is answered differently: {difference}"
        )
        if reply["type"] != "error" and request["type"] in ("hello", "bye"):
            self._hello = request if request["type"] == "hello" else None
        if self._hello and self._is_due(request):
            self._replace_twin()
        return reply

    def _is_due(self, request):
        self._let_by += 1
        is_routine = self._mode == "often" and request.get("type") == "perception"
        return not is_routine or self._let_by > (self._spent // _ALLOWANCE) ** 2

    def _replace_twin(self):
        snapshot = self._twin.handle({"type": "save", "seq": 0})
        assert snapshot["type"] == "snapshot", snapshot
        self._twin = self._new_brain()
        self._twin.handle(self._hello)
        loaded = self._twin.handle({"type": "load", "seq": 0, "data": snapshot["data"]})
        assert loaded["type"] == "commands", loaded
        self._spent, self._let_by = self._spent + len(snapshot["data"]), 0

"""Plays a scenario twice: in a brain left alone, and in one that is saved and loaded anew as it goes.

Any state that a snapshot leaves out shows as a difference between their replies. `pytest --twin` says
how often the second is replaced: after `every` request, `often` (the default), or `never`.
"""

import os

from bridge.replay.compare import first_difference

SETTING = "HUBBUB_TWIN"
MODES = ("every", "often", "never")


class Twins:
    def __init__(self, new_brain, enabled=True):
        self._mode = os.environ.get(SETTING, "never") if enabled else "never"
        self._new_brain = new_brain
        self.brain = new_brain()
        self._twin = None if self._mode == "never" else new_brain()
        self._hello = None
        self._requests = 0
        self.reloads = 0

    def __call__(self, request):
        reply = self.brain.handle(request)
        if self._twin is None:
            return reply
        other = self._twin.handle(request, self.brain.evidence)
        difference = first_difference(reply, other)
        assert not difference, f"after a save and a load, {request} is answered differently: {difference}"
        if reply["type"] == "welcome":
            self._hello = request
        self._requests += 1
        if self._hello and request["type"] != "bye":
            self._replace_twin()
        return reply

    def _replace_twin(self):
        snapshot = self._twin.handle({"type": "save", "seq": 0})
        assert snapshot["type"] == "snapshot", snapshot
        self._twin = self._new_brain()
        self._twin.handle(self._hello)
        loaded = self._twin.handle({"type": "load", "seq": 0, "data": snapshot["data"]})
        assert loaded["type"] == "commands", loaded
        self.reloads += 1

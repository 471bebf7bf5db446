"""The suite leans on the twin to find what snapshots leave out, so it must be able to fail."""

import pytest

from brain import Brain
from bridge.stage import Stage
from tests.support import BRENNA, make_pack
from tests.twin import Twins


class Forgetful(Brain):
    requests = 0

    def handle(self, request, evidence=None):
        self.requests += request["type"] == "perception"
        return super().handle(request, evidence) | {"count": self.requests}


@pytest.mark.parametrize("mode", ["every", "often"])
def test_state_outside_the_snapshot_is_caught(monkeypatch, mode):
    monkeypatch.setenv("HUBBUB_TWIN", mode)
    stage = Stage(Twins(lambda: Forgetful(make_pack(BRENNA))))
    with pytest.raises(AssertionError, match="answered differently"):
        stage.wait(1)

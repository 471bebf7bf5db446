import contextlib
import json
import os
import subprocess
import sys

import pytest

from brain.language import train_recogniser
from tests.support import BRENNA

_trained = {}


def _train_once(pack):
    if pack.digest not in _trained:
        _trained[pack.digest] = train_recogniser(pack)
    return _trained[pack.digest]


@pytest.fixture(autouse=True)
def _lexical(monkeypatch):
    monkeypatch.setenv("HUBBUB_RECOGNISER", "lexical")
    monkeypatch.setattr("bridge.recognisers.train_recogniser", _train_once)


@pytest.fixture
def brenna(tmp_path):
    path = tmp_path / "brenna.yaml"
    path.write_text(BRENNA, encoding="utf-8")
    return path


@pytest.fixture
def serve(brenna):
    """Starts `hubbub serve` on Brenna's pack. The process gains an `endpoint`."""
    with contextlib.ExitStack() as stack:

        def start(*options, pack=brenna, env=None):
            process = subprocess.Popen(
                [sys.executable, "-m", "bridge", "serve", *map(str, (pack, *options))],
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                encoding="utf-8",
                env=os.environ | (env or {}),
            )
            stack.enter_context(process)
            stack.callback(process.kill)
            ready = process.stdout.readline()
            assert ready, process.stderr.read()
            process.endpoint = json.loads(ready)["endpoint"]
            return process

        yield start

import contextlib
import json
import os
import subprocess
import sys

import pytest

from tests.support import BRENNA


@pytest.fixture(autouse=True)
def _lexical(monkeypatch):
    monkeypatch.setenv("HUBBUB_RECOGNISER", "lexical")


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

"""`hubbub serve` as a process."""

import gzip
import os
import signal
import subprocess
import sys

import psutil
import pytest

from bridge.client import Client
from bridge.log.reader import LogReader
from bridge.stage import Stage
from tests.bridge.helpers import eventually, refusal, run
from tests.support import BRENNA, hubbub

posix_only = pytest.mark.skipif(os.name == "nt", reason="needs POSIX signals")


def visit(client, **hello):
    stage = Stage(client, **hello)
    stage.meet("brenna")
    return stage


def directions(stage):
    return " ".join(line.text for line in stage.say("where is the old mine"))


@posix_only
@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_ends_it_cleanly_and_the_log_of_two_worlds_replays(serve, tmp_path, ending):
    log = tmp_path / "deep" / "run.jsonl.gz"
    brain = serve("--record", log, env={"HUBBUB_TOKEN": "s3cret"})
    with Client(brain.endpoint) as one, Client(brain.endpoint) as two:
        assert one({"type": "hello", "seq": 1, "protocol": 1, "token": "wr0ng"})["code"] == "token"
        assert one({"type": "hello", "seq": 2, "token": "s3cret", "t": float("nan")})["type"] == "error"
        assert one({"type": "hello", "seq": 3, "protocol": 1, "Token": "s3cret"})["code"] == "token"
        assert one({"Type": "hello", "auth": {"token": "s3cret"}})["code"] == "no_hello"
        stages = [visit(one, seed=1, token="s3cret"), visit(two, seed=2, token="s3cret")]
        assert all("North" in directions(stage) for stage in stages)
        stages[0].request("load", data=stages[1].request("save")["data"])
        brain.send_signal(ending)
        assert brain.wait(30) == 0
    assert brain.stdout.read() == brain.stderr.read() == ""
    text = gzip.decompress(log.read_bytes())
    assert b"s3cret" not in text and b"wr0ng" not in text and b'"unreadable": {"$bin": ""}' in text
    assert run("replay", log).exit_code == 0


@pytest.mark.parametrize("name", ["run.jsonl", "run.jsonl.gz"])
def test_a_recording_carries_on_after_a_kill(serve, tmp_path, name):
    log = tmp_path / name
    first = serve("--record", log)
    with Client(first.endpoint) as client:
        stage = visit(client)
        stage.say("hello")
        snapshot = stage.request("save")["data"]
        stage.wait(1)
        first.kill()
        first.wait()
    log.write_bytes(log.read_bytes()[:-9])
    second = serve("--record", log, "--append", "--once")
    with Client(second.endpoint) as client:
        Stage(client).request("load", data=snapshot)
    assert second.wait(30) == 0
    result = run("replay", log)
    assert result.exit_code == 0 and "cut off" not in result.output
    text = gzip.decompress(log.read_bytes()) if name.endswith(".gz") else log.read_bytes()
    assert (text.count(b"hubbub_log"), text.count(b'"snapshot"'), text.count(b'"load"')) == (2, 1, 1)


def test_it_exits_with_its_parent(serve):
    with subprocess.Popen([sys.executable, "-c", "input()"], stdin=subprocess.PIPE) as game:
        brain = serve("--parent", game.pid)
        assert brain.poll() is None
        game.kill()  # and nobody reaps it yet
        assert brain.wait(30) == 0


def test_a_taken_port_is_named_and_spoils_no_log(serve, brenna, tmp_path):
    port = serve().endpoint.rpartition(":")[2]
    log = tmp_path / "run.jsonl"
    log.write_text("precious", encoding="utf-8")
    result = hubbub("serve", brenna, "--port", port, "--record", log)
    assert result.returncode == 2
    assert f"port {port} is taken" in result.stderr and "--port 0" in result.stderr
    assert log.read_text(encoding="utf-8") == "precious"


def test_listening_beyond_loopback_needs_a_token(brenna, monkeypatch):
    monkeypatch.delenv("HUBBUB_TOKEN", raising=False)
    monkeypatch.setattr("bridge.server.server.Server", lambda *_: pytest.fail("it must not bind"))
    assert "HUBBUB_TOKEN" in refusal("serve", brenna, "--listen", "0.0.0.0")
    assert "IP address" in refusal("serve", brenna, "--listen", "*")


def test_a_file_that_is_no_recording_is_not_appended_to(brenna):
    notes = brenna.with_name("notes.txt")
    notes.write_text("one\ntwo", encoding="utf-8")
    assert "not a recording" in refusal("serve", brenna, "--record", notes, "--append")
    assert notes.read_text(encoding="utf-8") == "one\ntwo"


@pytest.mark.skipif(not hasattr(psutil, "RLIMIT_FSIZE"), reason="needs a limit on the size of files")
@pytest.mark.parametrize("name", ["run.jsonl", "run.jsonl.gz"])
def test_a_full_disk_stops_the_recording_and_not_the_game(serve, tmp_path, name):
    log = tmp_path / name
    brain = serve("--record", log, "--once")
    with Client(brain.endpoint) as client:
        stage = visit(client)
        room = log.stat().st_size + 20  # which ends within a line
        psutil.Process(brain.pid).rlimit(psutil.RLIMIT_FSIZE, (room, room))
        assert "North" in directions(stage)
    assert brain.wait(30) == 0
    assert brain.stderr.read().count("has stopped") == 1
    result = run("replay", log)
    assert result.exit_code == 0 and "3 replies match" in result.output


@pytest.mark.parametrize(("is_folder", "log_name"), [(False, "run.jsonl"), (True, "run.jsonl.gz")])
def test_edits_take_effect_and_broken_ones_do_not(serve, brenna, tmp_path, is_folder, log_name):
    def save(text):  # as editors do
        draft = brenna.with_suffix(".tmp")
        draft.write_text(text, encoding="utf-8")
        draft.replace(brenna)

    log = tmp_path / log_name
    brain = serve("--watch", "--record", log, "--once", pack=tmp_path if is_folder else brenna)
    with Client(brain.endpoint) as client:
        stage = visit(client)
        stage.say("hello")
        conversation = stage.conversation_of("player")["id"]

        save(BRENNA.replace("North", "South"))
        assert "reloaded" in brain.stderr.readline()
        save(BRENNA.replace("facts:", "fcts:"))
        eventually(lambda: stage.query("variables") and stage.warnings)
        assert "brenna.yaml:4:" in stage.warnings[0]

        assert "South" in directions(stage)
        assert stage.conversation_of("player")["id"] == conversation
    assert brain.wait(30) == 0
    assert sum("reload" in entry.fields for entry in LogReader(log)) == 1
    assert sum("reloaded" in entry.fields.get("reply", ()) for entry in LogReader(log)) == 1
    assert run("replay", log).exit_code == 0


def test_serve_begins_on_the_model_first_and_imports_none_of_the_writers_tools(brenna):
    code = """if True:
        import sys, bridge.cli.serve
        bridge.cli.serve.load_in_background = lambda *_: print(*sys.modules)
        bridge.cli.serve.defer_collection = lambda *_: sys.exit(print(*sys.modules))
        bridge.cli.main()
    """
    command = [sys.executable, "-c", code, "serve", brenna, "--parent", str(os.getpid())]
    printed = subprocess.run(command, capture_output=True, text=True, check=True, timeout=60).stdout
    at_first, once_loaded = (set(line.split()) for line in printed.splitlines())
    assert "brain" not in at_first and {"brain", "bridge.server"} <= once_loaded
    unwanted = {"highspy", "watchfiles", "prompt_toolkit", "huggingface_hub", "bridge.stage", "bridge.replay"}
    unwanted |= {"babel", "onnx"}
    assert not unwanted & once_loaded

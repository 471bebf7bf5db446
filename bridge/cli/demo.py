"""`hubbub demo`: the market, in Godot if there is one and in the terminal if not."""

import json
import secrets
import sys
from pathlib import Path

import click

from brain import Pack
from bridge.cli import FAILED, options
from bridge.cli.common import open_pack
from bridge.client import Client
from bridge.errors import notify
from bridge.installation import PACKS
from bridge.models.recognisers import open_recogniser
from bridge.server.launch import hubbub_command, running_brain
from bridge.shipping.godot import find_godot, has_display, import_project, run_godot, writable_project
from bridge.stage import Stage
from bridge.stage.scenes import SceneRunner, choose_scene
from bridge.tools.chat import at_a_terminal
from bridge.tools.chat.narrator import Narrator
from bridge.tools.chat.session import ChatSession
from bridge.tools.chat.summary import Summary

MARKET = str(PACKS / "market")
VISIT_SECONDS = 60.0

HOW_TO_GET_3D = """\
This is the market in text. For the 3D version, get Godot 4.4 or later from https://godotengine.org/download,
put it on PATH as `godot` or set GODOT to its path, and run this command again."""

WELCOME = """\
You stand in a busy market. Type to speak to whoever is near. /look shows who is around, /go NAME walks up to
them (try /go merchant or /go pip), /hints suggests what to say, and /help lists the rest."""


@click.command()
@click.option("--headless", is_flag=True, help="No window: a scripted visitor plays.")
@click.option("--no-godot", is_flag=True, help="Play in the terminal.")
@options.seconds
@options.record
def demo(headless: bool, no_godot: bool, seconds: float | None, record: Path | None) -> None:
    """Walk into the market, in Godot or else in the terminal."""
    scripted = headless or not at_a_terminal()
    if scripted and seconds is None:
        seconds = VISIT_SECONDS
    if record:  # fail on an unwritable path before Godot starts
        record.parent.mkdir(parents=True, exist_ok=True)
        record.open("ab").close()
    godot = None if no_godot else find_godot(notify)
    if godot and not scripted and not has_display():
        notify("Godot has no display to open a window on")
        godot = None
    market = open_pack(MARKET)
    open_recogniser(market)  # any download happens here, with a progress bar, and never in the game

    if not godot:
        print(HOW_TO_GET_3D, end="\n\n", flush=True)
        _in_terminal(market, scripted, seconds, record)
    elif not _in_godot(godot, headless or not has_display(), scripted, seconds, record):
        notify("Godot reported an error; see above. `hubbub demo --no-godot` plays in the terminal")
        sys.exit(FAILED)


def _in_godot(godot: str, headless: bool, scripted: bool, seconds: float | None, record: Path | None) -> bool:
    project = writable_project()
    if not import_project(godot, project):
        return False
    command = [godot, "--path", str(project)]
    command += ["--headless", "--fixed-fps", "30"] if headless else []
    command += ["--", "--visitor"] if scripted else ["--"]
    command += [] if seconds is None else [f"--seconds={seconds:g}"]
    environment = {"HUBBUB_COMMAND": json.dumps(hubbub_command()), "HUBBUB_PACKS": str(PACKS)}
    if record:
        environment["HUBBUB_RECORD"] = str(record.resolve())
    return run_godot(command, environment, lambda line: print(line, flush=True))


def _in_terminal(market: Pack, scripted: bool, seconds: float | None, record: Path | None) -> None:
    token = secrets.token_hex(16)
    recording = ["--record", str(record)] if record else []
    with running_brain(MARKET, *recording, token=token) as endpoint, Client(endpoint) as client:
        stage = Stage(client, remember=False, token=token)
        runner = SceneRunner(stage, market, choose_scene(market, None)[1])
        if scripted:
            summary = Summary(stage)
            Narrator(stage)
            runner.play(seconds)
            print(f"\n{summary}")
        else:
            from bridge.tools.chat.live import play_live

            session = ChatSession(runner, market, live=True)
            session.narrator.aside(WELCOME)
            runner.begin()
            play_live(session, seconds)
        stage.request("bye")

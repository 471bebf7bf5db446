"""Follows docs/tutorial.md from an empty project, with every command, file and node taken from the page."""

import contextlib
import json
import re
import shlex
import socket
import threading
from pathlib import Path

import pytest

from tests.shipping.helpers import UsersProject
from tests.support import ROOT

HERE = Path(__file__).parent
PAGE = (ROOT / "docs" / "tutorial.md").read_text(encoding="utf-8")


def section(title):
    return PAGE.split(f"\n## {title}\n")[1].split("\n## ")[0]


def blocks(text, language):
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.MULTILINE | re.DOTALL)


def exchanges(text):
    return re.findall(r"^You: (.*)\nBrenna: (.*)$", text, re.MULTILINE)


def yaml_and_its_file(text):
    return re.search(r"`(\S+\.yaml)`", text)[1], *blocks(text, "yaml")


def run_commands(project, text):
    typed = "".join(f"{question}\n" for question, _ in exchanges(text))
    commands = [shlex.split(line) for block in blocks(text, "sh") for line in block.splitlines()]
    assert commands
    assert {command[0] for command in commands} == {"hubbub"}
    return "".join(project.hubbub(*command[1:], stdin=typed, env={}) for command in commands)


def scene_plan(text):
    rows = re.findall(r"^\| `(\w+)` \| `(\w+)` \| *`?(\w*)`? *\|(.*)\|$", text, re.MULTILINE)
    return {
        "root": "Node" + re.search(r"\*\*(\dD) Scene\*\*", text)[1],
        "rows": [
            {
                "under": under,
                "type": kind,
                "name": name or kind,
                "inspector": dict(re.findall(r"([A-Z][\w ]*) `(.*?)`", inspector)),
            }
            for under, kind, name, inspector in rows
        ],
    }


def build_in_the_editor(project, text):
    project.write("hero.gd", *blocks(text, "gdscript"))
    project.write("scene.json", json.dumps(scene_plan(text)))
    return project.run_errand(HERE / "editor_hands.gd")


@contextlib.contextmanager
def debugger():
    """F6 attaches the editor's debugger, by which the addon knows to watch the pack. This one is mute."""
    with socket.create_server(("127.0.0.1", 0)) as server:

        def listen():
            with contextlib.suppress(OSError), server.accept()[0] as game:
                while game.recv(1 << 16):
                    pass

        threading.Thread(target=listen, daemon=True).start()
        yield f"tcp://127.0.0.1:{server.getsockname()[1]}"


def play(project, steps):
    project.write("play.json", json.dumps(steps))
    with debugger() as address:
        arguments = ["--remote-debug", address, "--max-fps", 120, "-s", HERE / "player_hands.gd"]
        return project.run(*arguments, timeout=240).reports


@pytest.mark.parametrize("dimensions", ["3D", "2D"])
def test_from_an_empty_project_to_an_answer(tmp_path, dimensions):
    project = UsersProject.new(tmp_path / "Zoë's games" / "smithy")
    run_commands(project, section("2. Add it to a project"))

    writing = section("3. Write a character")
    project.write(*yaml_and_its_file(writing))
    printed = run_commands(project, writing)
    assert "no faults, no warnings" in printed
    assert blocks(writing, "text")[0] in printed

    inspector = build_in_the_editor(project, section(f"4. A scene in {dimensions}"))
    assert inspector == {"choices": "brenna,odo,villager", "warnings": []}

    editing = section("6. Change her while she talks")
    file, addition = yaml_and_its_file(editing)
    first, second = (
        {"say": say, "expect": answer} for say, answer in exchanges(section("5. Play") + editing)
    )
    seen = play(project, [first, second | {"file": file, "append": addition}])
    assert seen == {
        "shown": [first["expect"], second["expect"]],
        "walked": True,
        "walked_while_typing": False,
    }

    assert "No problems." in run_commands(project, section("If she says nothing"))

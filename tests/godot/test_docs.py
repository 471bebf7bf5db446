"""The examples in docs/godot.md, run against the real brain."""

import re

from tests.godot.harness import ADDON, ROOT

MANUAL = (ROOT / "docs" / "godot.md").read_text(encoding="utf-8")


def test_every_example_runs(game, tmp_path):
    examples = "\n\n".join(re.findall(r"```gdscript\n(.*?)```", MANUAL, re.DOTALL))
    game.write("examples.gd", "extends Node3D\n" + examples.replace("user://", f"{tmp_path.as_posix()}/"))
    called = game.play("manual.examples").reports["called"]
    assert sorted(called) == sorted(re.findall(r"^func (\w+)", examples, re.MULTILINE))


def test_every_setting_call_and_signal_is_in_the_manual():
    settings = re.findall(r'"hubbub/(.*)"', (ADDON / "settings.gd").read_text(encoding="utf-8"))
    files = ["world.gd", "nodes/agent.gd", "nodes/character.gd", "nodes/player.gd", "data/effect.gd"]
    source = "".join((ADDON / file).read_text(encoding="utf-8") for file in files)
    members = re.findall(r"^(?:func|signal) ([a-z]\w*)", source, re.MULTILINE)
    assert "speak" in members
    assert [name for name in settings + members if name not in MANUAL] == []

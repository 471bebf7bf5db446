"""The addon in someone else's project, and in the editor."""

import shutil
import subprocess
from pathlib import Path

from brain import load_pack
from tests.godot.harness import ADDON, PROJECT, ROOT, Project


def test_an_empty_project_imports_cleanly_before_and_after_enabling(tmp_path):
    project = Project(tmp_path)
    shutil.copytree(ADDON, tmp_path / "addons" / "hubbub")
    project.write("project.godot", "config_version=5\n")
    project.write("hubbub_pack/inn.yaml", "characters:\n  brenna:\n    name: B\n  ada: {}\n")
    for own in ("Character", "Conversation", "Blackboard"):
        project.write(f"{own.lower()}.gd", f"class_name {own}\nextends Node\n")
    project.run("--import")

    inspector = project.run_errand(Path(__file__).with_name("enabler.gd"))
    assert inspector["choices"] == "ada,brenna"
    assert "use a Node3D or a Node2D" in inspector["warnings"][0]
    assert inspector["warnings"][1] == "The pack has no 'brena'. It has: ada, brenna."

    assert 'Hubbub="*' in (tmp_path / "project.godot").read_text(encoding="utf-8")
    project.run("--import")
    project.write("main.tscn", '[gd_scene format=3]\n[node name="Main" type="Node"]\n')
    project.run("--quit-after", 10, "main.tscn")


def test_every_global_name_starts_with_hubbub():
    scripts = [file.read_text(encoding="utf-8") for file in ADDON.rglob("*.gd")]
    names = [
        line.split()[1] for text in scripts for line in text.splitlines() if line.startswith("class_name")
    ]
    assert "HubbubCharacter" in names
    assert [name for name in names if not name.startswith("Hubbub")] == []


def test_importing_a_fresh_clone_leaves_git_status_clean(tmp_path):
    shutil.copytree(PROJECT, tmp_path / "godot_project", ignore=shutil.ignore_patterns(".godot"))
    shutil.copy(ROOT / ".gitignore", tmp_path)

    def git(*arguments):
        return subprocess.run(["git", *arguments], cwd=tmp_path, check=True, capture_output=True).stdout

    git("init")
    git("add", ".")
    before = git("status", "--porcelain")
    Project(tmp_path / "godot_project").run("--import", timeout=240)
    assert git("status", "--porcelain").splitlines() == before.splitlines()


def test_the_inspector_lists_the_characters_that_the_brain_finds(game):
    packs = sorted({str(file.parent) for file in (ROOT / "config").glob("*/*.yaml")})
    found = game.play("editor.characters", packs=packs).reports
    assert {pack: sorted(found[pack]) for pack in packs} == {
        pack: sorted(load_pack(Path(pack)).characters) for pack in packs
    }

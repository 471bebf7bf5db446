"""Hubbub as a user gets it: installed outside the checkout, or run through dev.py."""

import importlib.util
import os
import shutil
import site
import subprocess
import sys
import venv
from pathlib import Path

import pytest

from tests.godot.harness import find_godot
from tests.support import ROOT

PACKAGE = ["brain", "bridge", "config", "godot_project"]
FILES = ["pyproject.toml", "hatch_build.py", "README.md", "LICENSE", ".gitignore"]


def call(*command, cwd=None, env=None):
    result = subprocess.run(list(map(str, command)), capture_output=True, encoding="utf-8", cwd=cwd, env=env)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def copy_source(folder):
    for name in PACKAGE:
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__", ".godot"))
    for name in FILES:
        shutil.copy(ROOT / name, folder)
    (folder / "godot_project" / ".godot").mkdir()
    (folder / "godot_project" / ".godot" / "uid_cache.bin").touch()


def as_wheel(source):
    """By way of an sdist, as a package index would have it."""
    call(sys.executable, "-m", "build", "--no-isolation", "--outdir", source / "dist", source)
    return next((source / "dist").glob("*.whl"))


def as_git_url(source):
    identity = ["-c", "user.name=test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"]
    for command in (["init"], ["add", "."], [*identity, "commit", "--message", "Test"]):
        call("git", *command, cwd=source)
    return f"git+{source.as_uri()}"


@pytest.mark.parametrize("form", [as_wheel, as_git_url])
def test_installed_elsewhere_the_demo_runs_in_godot(tmp_path, form):
    godot = find_godot()
    source, home = tmp_path / "source", tmp_path / "my gämes"
    copy_source(source)
    venv.create(home, symlinks=os.name != "nt")
    scripts = home / ("Scripts" if os.name == "nt" else "bin")
    # It borrows this environment's libraries, but not its .pth files, so the checkout stays out of reach.
    packages = Path(call(scripts / "python", "-c", "import site; print(site.getsitepackages()[-1])").strip())
    (packages / "borrowed.pth").write_text("\n".join(site.getsitepackages()), encoding="utf-8")
    install = [
        "install",
        "--no-deps",
        "--no-index",
        "--no-build-isolation",
        "--ignore-installed",
        "--no-compile",
    ]
    call(scripts / "python", "-m", "pip", *install, form(source), cwd=home)
    shutil.rmtree(source, ignore_errors=True)

    shipped = packages / "bridge" / "shipped"
    assert (shipped / "godot_project" / "addons" / "hubbub" / "plugin.cfg").exists()
    env = os.environ | {"GODOT": godot, "HUBBUB_CACHE": str(tmp_path / "cache")}
    output = call(
        scripts / "hubbub", "demo", "--headless", "--seconds", 3, "--record", "run.jsonl", cwd=home, env=env
    )
    assert "Godot Engine" in output
    assert "replies match" in call(scripts / "hubbub", "replay", "run.jsonl", cwd=home, env=env)
    assert not list(shipped.rglob(".godot"))
    fit = subprocess.run(
        [scripts / "hubbub", "fit", "village", "any.txt", "--write"], capture_output=True, cwd=home
    )
    assert b"fit the copy" in fit.stderr


@pytest.mark.parametrize(
    ("arguments", "is_pack"),
    [
        ([], False),
        (["-k", "market"], False),
        (["tests/bridge"], False),
        (["market"], True),
        (["a.yaml"], True),
    ],
)
def test_dev_tells_the_projects_tests_from_a_packs(monkeypatch, arguments, is_pack):
    monkeypatch.chdir(ROOT)
    spec = importlib.util.spec_from_file_location("dev", ROOT / "dev.py")
    dev = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(dev)
    assert dev.names_a_pack(arguments) is is_pack

"""The small game in `game/`, whose `cases/*.gd` run inside Godot."""

import contextlib
import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

from tests.godot.harness import ADDON, HUBBUB, ROOT, Project

HERE = Path(__file__).parent


class Game(Project):
    @classmethod
    def build(cls, source, destination):
        shutil.copytree(ADDON, destination / "addons" / "hubbub")
        shutil.copytree(HERE / "runner", destination, dirs_exist_ok=True)
        return cls.copy_of(HERE / source, destination)

    def case_arguments(self, case, given):
        # As hex, since Godot rewrites spaces and %20 in its arguments.
        return ["--", *case.split("."), json.dumps(given).encode().hex()]

    def play(self, case, *, flags=("--fixed-fps", 60), env=None, allow=(), **given):
        """Runs `file.function`, in game time that does not wait for the clock unless `flags` is given."""
        run = self.run(*flags, *self.case_arguments(case, given), env=env, allow=allow)
        assert run.reports.get("finished"), run.output[-6000:]
        return run


def cases_in(file):
    """The cases that check themselves: those whose names start with `test_`."""
    source = (HERE / "game" / "cases" / f"{file}.gd").read_text(encoding="utf-8")
    return [f"{file}.{name}" for name in re.findall(r"^func (test_\w+)", source, re.MULTILINE)]


def stand_in(habit="obedient"):
    """The environment in which the addon starts the stand-in brain."""
    return {"HUBBUB_COMMAND": json.dumps([sys.executable, str(HERE / "stand_in.py"), habit])}


@contextlib.contextmanager
def serving(pack, *options):
    """A real brain that the test runs, and its endpoint."""
    command = [*HUBBUB, "serve", *map(str, [pack, *options])]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE) as brain:
        try:
            yield brain, json.loads(brain.stdout.readline())["endpoint"]
        finally:
            brain.kill()

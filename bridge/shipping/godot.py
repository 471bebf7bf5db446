"""Finding Godot, and running the shipped project in it."""

import os
import re
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path

from bridge.files import expand_home
from bridge.installation import GODOT_PROJECT, IS_CHECKOUT, cache_folder
from bridge.shipping.parts import digest, make_once, read_files, write_files

OLDEST = (4, 4)

_NAMES = ("godot", "godot4", "Godot", "org.godotengine.Godot")
_MAC_APP = "/Applications/Godot.app"
_ERROR = re.compile(r"^(\x1b\[[\d;]*m)*(SCRIPT |SHADER |USER )?ERROR:")


def find_godot(report: Callable[[str], None]) -> str | None:
    """The first Godot that is new enough, from $GODOT and then PATH. Says why any other was passed over."""
    for executable in _candidates(report):
        found = godot_version(executable)
        if found and found >= OLDEST:
            return executable
        problem = f"is Godot {found[0]}.{found[1]}" if found else "does not answer as Godot does"
        report(f"{executable} {problem}; Hubbub needs {OLDEST[0]}.{OLDEST[1]} or later")
    return None


def godot_version(executable: str) -> tuple[int, int] | None:
    try:
        answer = subprocess.run(
            [executable, "--version"], stdin=subprocess.DEVNULL, capture_output=True, timeout=120
        )
    except (OSError, subprocess.TimeoutExpired):
        return None
    match = re.search(rb"^(\d+)\.(\d+)\.\S*[a-z]", answer.stdout, re.MULTILINE)
    return (int(match[1]), int(match[2])) if match else None


def has_display() -> bool:
    return sys.platform in ("win32", "darwin") or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY")))


def writable_project() -> Path:
    """Godot writes into a project, so an installed one is first copied to the cache."""
    if IS_CHECKOUT:
        return GODOT_PROJECT
    files = read_files(GODOT_PROJECT)
    key = digest(os.fsencode(name) + data for name, data in files.items())
    copy = cache_folder() / f"demo-{key[:12]}"
    make_once(copy, lambda draft: write_files(draft, files))
    return copy


def import_project(godot: str, project: Path) -> bool:
    """Class names resolve only after an import, so one is run when the project is new or has changed."""
    stamp = project / ".godot" / "hubbub_imported"
    files = (
        path
        for path in project.rglob("*")
        if path.is_file() and ".godot" not in path.parts[len(project.parts) :]
    )
    if stamp.exists() and all(path.stat().st_mtime <= stamp.stat().st_mtime for path in files):
        return True
    output: list[str] = []
    if not run_godot([godot, "--headless", "--path", str(project), "--import"], {}, output.append):
        print("\n".join(output), file=sys.stderr)
        return False
    stamp.parent.mkdir(exist_ok=True)
    stamp.touch()
    return True


def run_godot(command: Sequence[str], environment: Mapping[str, str], show: Callable[[str], None]) -> bool:
    """Whether it ran without an error. Godot exits 0 after a script's error, so its output is read too."""
    clean = True
    with subprocess.Popen(
        command,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        env=os.environ | dict(environment),
        encoding="utf-8",
        errors="replace",
    ) as godot:
        try:
            for line in godot.stdout or ():
                show(line.rstrip("\n"))
                clean = clean and not _ERROR.match(line)
        except BaseException:
            godot.terminate()
            raise
    return clean and godot.returncode == 0


def _candidates(report: Callable[[str], None]) -> Iterator[str]:
    if named := os.environ.get("GODOT"):
        if found := _executable(named):
            yield found
        else:
            report(f"GODOT is set to '{named}', which is not a program")
    yield from dict.fromkeys(filter(None, map(_executable, (*_NAMES, _MAC_APP))))


def _executable(name: str) -> str | None:
    path = expand_home(name.strip('"'))
    return shutil.which(path / "Contents/MacOS/Godot" if path.suffix == ".app" else str(path))

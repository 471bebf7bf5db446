"""A bundle's program: Hubbub's own code once, and a Python with its packages for each target.

hubbub, hubbub.exe      launchers, for people and scripts. The addon starts the Python itself
_internal/app/          start.pyc, and the modules that it can reach
_internal/TARGET/       see `interpreter.py`
"""

import importlib.metadata
import importlib.resources
import importlib.util
import modulefinder
import re
import shutil
import zlib
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from bridge.errors import UserError
from bridge.installation import START_SCRIPT
from bridge.shipping import pythons
from bridge.shipping.interpreter import PACKAGES, interpreter
from bridge.shipping.licences import write_licence
from bridge.shipping.locales import drop_unused_locale_data
from bridge.shipping.parts import Files, compiled, copy_of, forget_unused_parts, write_files, zipped
from bridge.shipping.project import SHIPPED_ADDON
from bridge.shipping.targets import Target

HOW_TO_GET_TOOLS = 'In your copy of Hubbub, run: pip install ".[bundle]"'

_TOOLS = ("rattler", "distlib", "packaging", "pip")
_ROOT = Path(__file__).resolve().parents[2]
_START = Path(__file__).with_name("start.py")
_COMMANDS = ("bridge.cli.contents", "bridge.cli.replay", "bridge.cli.serve")
# Distributions that are declared or imported somewhere, but never by a game's brain.
UNUSED = (
    "anyio",
    "huggingface-hub",
    "flatbuffers",
    "protobuf",
    "packaging",
    "sympy",
    "coloredlogs",
    "pyparsing",
    "idna",
    "onnx",
    "safetensors",
)
_FOR_MODELS = ("onnxruntime", "tokenizers")

# It uses no other program, since a game may have nothing on its PATH.
_SHELL_LAUNCHER = f"""\
#!/bin/sh
case $0 in */*) here=${{0%/*}} ;; *) here=. ;; esac
if [ -d /System/Library/CoreServices ]; then system=macos; else system=linux; fi
case $(command -p uname -m) in arm64 | aarch64) processor=arm64 ;; *) processor=x86_64 ;; esac
exec "$here/_internal/$system-$processor/bin/hubbub" -I -Xutf8 "$here/_internal/app/{START_SCRIPT}" "$@"
"""
_WINDOWS_MAIN = f"""\
import os, runpy, sys
runpy.run_path(os.path.join(sys.argv[0], "..", "_internal", "app", "{START_SCRIPT}"), run_name="__main__")
"""


class Additions(NamedTuple):
    """What a bundle carries for code that is not Hubbub's. With any, it has the whole standard library."""

    modules: Sequence[Path] = ()
    """Python files and folders, copied to where they can be imported."""
    requirements: Sequence[str] = ()
    """As pip takes them. Each needs a wheel for the target, and comes whole, with all that it requires."""


def has_tools() -> bool:
    return all(map(importlib.util.find_spec, _TOOLS))


def interpreter_in(bundle: Path, target: Target) -> Path:
    return bundle / "_internal" / target.name / "bin" / target.program


def write_program(
    bundle: Path,
    targets: Sequence[Target],
    runs_models: bool,
    locales: Sequence[str],
    additions: Additions,
    say: Callable[[str], object],
    listens: bool,
) -> None:
    """`locales` are those that are not English."""
    from bridge.shipping.wheels import packages  # which needs the tools

    own, requirements = _own_code(listens)
    for files in (compiled(own, keep_docstrings=True), *map(copy_of, additions.modules)):
        write_files(bundle / "_internal" / "app", files)
    write_licence(
        bundle / "licences" / "hubbub", "MIT", {"LICENSE": (SHIPPED_ADDON / "LICENSE").read_bytes()}
    )
    for target in targets:
        if objection := pythons.objection(system=target.markers["sys_platform"], machine=target.machine):
            raise UserError(f"a bundle for {target.name} would have this Python. {objection}")
        say(f"Adding Python and its packages for {target.name}, which are fetched once")
        unused = UNUSED + (() if runs_models else _FOR_MODELS) + (() if locales else ("babel",))
        needed = packages(requirements, target, trim=True, without=unused)
        needed |= (added := packages(additions.requirements, target, trim=False, without=["hubbub-brain"]))
        runtime = bundle / "_internal" / target.name
        for part in (interpreter(target, whole_library=any(additions)), *needed.values()):
            shutil.copytree(part.files, runtime, dirs_exist_ok=True)
            shutil.copytree(part.licences, bundle / "licences" / target.name, dirs_exist_ok=True)
        if "babel" not in added:
            drop_unused_locale_data(runtime / PACKAGES, locales)
        # watchfiles imports anyio, which may need ssl, but uses it only in its asynchronous functions.
        write_files(runtime / PACKAGES, {"anyio.py": b""})
        for name in () if any(additions) else _unused_numpy(own):
            shutil.rmtree(runtime / PACKAGES / "numpy" / name)
        _write_launcher(bundle, target)
        for program in (bundle / target.program, interpreter_in(bundle, target)):
            program.chmod(0o755)
    _compress_bytecode(bundle / "_internal")
    forget_unused_parts()


def _compress_bytecode(folder: Path) -> None:
    for file in list(folder.rglob("*.pyc")):
        if file != folder / "app" / START_SCRIPT:
            file.with_suffix(".pycz").write_bytes(zlib.compress(file.read_bytes()))
            file.unlink()


def _own_code(listens: bool = False) -> tuple[Files, list[str]]:
    """The modules that a game's brain can reach, with their data, and the requirements that those import."""
    from packaging.requirements import Requirement
    from packaging.utils import canonicalize_name

    finder = modulefinder.ModuleFinder([str(_ROOT)], excludes=_neighbours())
    finder.run_script(str(_START))
    for command in (*_COMMANDS, "bridge.cli.listen") if listens else _COMMANDS:
        finder.import_hook(command)
    files = {START_SCRIPT.removesuffix("c"): _START.read_bytes()}
    for name, module in finder.modules.items():
        if name.startswith("bridge") and (file := Path(module.__file__)):  # type: ignore[attr-defined]
            files[file.relative_to(_ROOT).as_posix()] = file.read_bytes()
    files |= copy_of(_ROOT / "brain")

    owners = importlib.metadata.packages_distributions()
    imported = {name.partition(".")[0] for name in finder.badmodules}
    used = {canonicalize_name(owner) for name in imported for owner in owners.get(name, ())}
    declared = importlib.metadata.requires("hubbub-brain") or ()
    return files, [each for each in declared if canonicalize_name(Requirement(each).name) in used]


def _neighbours() -> list[str]:
    """Whatever else lies beside Hubbub's two packages, as in site-packages."""
    return [
        name for path in _ROOT.iterdir() if (name := path.name.partition(".")[0]) not in ("brain", "bridge")
    ]


def _unused_numpy(own: Files) -> list[str]:
    """NumPy imports these only when they are named."""
    source = b"".join(own.values()).decode("utf-8", "replace")
    return [
        name for name in ("fft", "polynomial", "random") if not re.search(rf"\b(np|numpy)\.{name}\b", source)
    ]


def _write_launcher(bundle: Path, target: Target) -> None:
    if target.system != "windows":
        (bundle / target.program).write_bytes(_SHELL_LAUNCHER.encode())
        return
    # The launcher that pip gives to scripts: a stub, the Python to start, and a zip file for it to run.
    stub = (importlib.resources.files("distlib") / "t64.exe").read_bytes()
    python = rf"#!<launcher_dir>\_internal\{target.name}\bin\{target.program} -I -Xutf8" + "\r\n"
    script = zipped({"__main__.py": _WINDOWS_MAIN.encode()}, compress=False)
    (bundle / target.program).write_bytes(stub + python.encode() + script)
    distlib = importlib.metadata.distribution("distlib")
    texts = {file.name: file.read_binary() for file in distlib.files or () if file.name.startswith("LICENSE")}
    write_licence(
        bundle / "licences" / target.name / "distlib", f"{distlib.version}, its launcher only, PSF-2.0", texts
    )

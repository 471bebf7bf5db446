"""A target's Python packages, which pip fetches in the versions that are installed here."""

import importlib.metadata
import re
import subprocess
import sys
from collections.abc import Collection, Iterable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from bridge.errors import UserError
from bridge.shipping.interpreter import PACKAGES
from bridge.shipping.licences import write_package_licence
from bridge.shipping.parts import BundlePart, cached_part, compiled, for_target, read_files, write_files
from bridge.shipping.smoke_test import last_lines
from bridge.shipping.targets import PYTHON, Target

# What no program reads as it runs: scripts, and files for compilers and type checkers.
_FOR_BUILDING = re.compile(r"(bin|share)/.*|.*(\.(pyi|pyx|pxd|pxi|h|hpp|c|cpp|a|lib|pdb)|/py\.typed)")
# What `serve` never reads. ONNX Runtime's C interface is a second copy of it. RapidFuzz has two
# builds, and falls back on Python for its `fuzz` scorers.
_NOT_FOR_SERVE = re.compile(
    r"""[^/]+\.(dist-info|data)/.* | .*/(tests|__pyinstaller|_pyinstaller)/.* | .*/[^./]+ | .*\.(md|rst)
    | numpy/(f2py|distutils|testing|random/_examples|_core/(lib|include))/.*
    | numpy/_core/_(simd|\w+_tests)\..* | onnxruntime/(?!capi/|__init__).*
    | onnxruntime/capi/(lib)?onnxruntime\..* | rapidfuzz/.*_(x86_64_v\d|avx2|sse2)\..*
    | rapidfuzz/fuzz_cpp\..* | zmq/backend/cffi/.*""",
    re.VERBOSE,
)


def packages(
    requirements: Iterable[str], target: Target, trim: bool, without: Collection[str] = ()
) -> dict[str, BundlePart]:
    """By name, these and all that they require on the target. `trim` keeps only what `serve` reads."""
    found: dict[str, BundlePart] = {}
    seen: set[tuple[str, str]] = set()
    wanted = _applicable(requirements, target, "")
    with ThreadPoolExecutor(4) as pool:
        while wanted := [each for each in wanted if canonicalize_name(each.name) not in without]:
            new = {name: each for each in wanted if (name := canonicalize_name(each.name)) not in found}
            found |= zip(new, pool.map(partial(_package, target, trim), new.values()), strict=True)
            asked = {(canonicalize_name(each.name), extra) for each in wanted for extra in ("", *each.extras)}
            wanted = [
                each
                for name, extra in sorted(asked - seen)
                for each in _applicable(_requires(found[name]), target, extra)
            ]
            seen |= asked
    return found


def _applicable(requirements: Iterable[str], target: Target, extra: str) -> list[Requirement]:
    there = target.markers | {"extra": extra}
    return [each for each in map(Requirement, requirements) if not each.marker or each.marker.evaluate(there)]


def _requires(part: BundlePart) -> list[str]:
    return (part.folder / "requires.txt").read_text(encoding="utf-8").splitlines()


def _package(target: Target, trim: bool, requirement: Requirement) -> BundlePart:
    wanted = f"{requirement.name}{requirement.specifier}"
    if installed := next(iter(importlib.metadata.distributions(name=requirement.name)), None):
        # An older one only where the target has no wheel of this one, as with ONNX Runtime on Intel Macs.
        wanted += f"{',' if requirement.specifier else ''}<={installed.version.partition('+')[0]}"
    return cached_part(f"{wanted} {trim}", target, __file__, partial(_make, wanted, target, trim))


def _make(wanted: str, target: Target, trim: bool, part: BundlePart) -> None:
    unpacked = part.folder.with_name("pip")
    _install(wanted, target, unpacked)
    (package,) = importlib.metadata.distributions(path=[str(unpacked)])
    files = read_files(unpacked)
    write_package_licence(part.licences, package, files)
    kept = {
        name: data
        for name, data in files.items()
        if not _FOR_BUILDING.fullmatch(name) and not (trim and _NOT_FOR_SERVE.fullmatch(name))
    }
    write_files(part.files / PACKAGES, for_target(compiled(kept, keep_docstrings=not trim), target))
    (part.folder / "requires.txt").write_text("\n".join(package.requires or ()), encoding="utf-8")


def _install(wanted: str, target: Target, folder: Path) -> None:
    # With no dependencies, since pip would choose those by this machine's markers.
    options = ["--quiet", "--disable-pip-version-check", "--no-user", "--no-deps", "--no-compile"]
    options += ["--python-version", PYTHON, *(f"--platform={tag}" for tag in target.wheel_platforms)]
    options += ["--only-binary=:all:", "--target", str(folder)]
    done = subprocess.run(
        [sys.executable, "-P", "-m", "pip", "install", *options, wanted],
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )
    if done.returncode:
        raise UserError(
            f"pip could not fetch {wanted} for Python {PYTHON} on {target.name}:\n{last_lines(done.stderr)}"
        )

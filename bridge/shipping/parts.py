"""A part of a bundle's program, such as Python or one package, trimmed for a target and kept in the cache."""

import contextlib
import hashlib
import importlib.util
import io
import itertools
import marshal
import os
import re
import shutil
import struct
import tempfile
import time
import warnings
import zipfile
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import NamedTuple

from bridge.installation import cache_folder
from bridge.shipping.targets import PYTHON, Target

Files = dict[str, bytes]
"""By relative path, with forward slashes."""

_DAYS_KEPT = 30
_LOADED = 1


class BundlePart(NamedTuple):
    folder: Path

    @property
    def files(self) -> Path:
        return self.folder / "files"

    @property
    def licences(self) -> Path:
        """A folder for each component, with its `ABOUT.txt`."""
        return self.folder / "licences"


def cached_part(name: str, target: Target, recipe: str, make: Callable[[BundlePart], None]) -> BundlePart:
    """`recipe` is the source file of `make`. A change to it makes the part again."""
    shared = (Path(__file__).with_name(f"{each}.py") for each in ("parts", "targets", "licences"))
    code = digest(file.read_bytes() for file in (Path(recipe), *shared))
    key = hashlib.sha256(f"{name} {target.name} {PYTHON} {code}".encode()).hexdigest()[:12]
    folder = cache_folder() / "bundling" / key  # short, for Windows' limit on paths
    make_once(folder, lambda draft: make(BundlePart(draft)))
    os.utime(folder)
    return BundlePart(folder)


def make_once(folder: Path, make: Callable[[Path], None]) -> None:
    """`make` writes a draft, which is then renamed, so that the folder is whole or absent."""
    if folder.is_dir():
        return
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
        make(draft := Path(scratch, "part"))
        try:
            draft.rename(folder)
        except OSError:
            if not folder.is_dir():  # unless another process has just made it
                raise


def forget_unused_parts() -> None:
    for folder in (cache_folder() / "bundling").glob("*"):
        with contextlib.suppress(OSError):
            if time.time() - folder.stat().st_mtime > _DAYS_KEPT * 86400:
                shutil.rmtree(folder.rename(folder.with_suffix(".old")))


def digest(contents: Iterable[bytes]) -> str:
    """Of files, in any order. The addon works it out in the same way before an export."""
    each = sorted(hashlib.sha256(data).hexdigest() for data in contents)
    return hashlib.sha256("".join(each).encode()).hexdigest()


def read_files(folder: Path) -> Files:
    found = (file for file in sorted(folder.rglob("*")) if "__pycache__" not in file.parts and file.is_file())
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in found}


def copy_of(path: Path) -> Files:
    """A file, or all in a folder, under its own name."""
    if path.is_dir():
        return {f"{path.name}/{name}": data for name, data in read_files(path).items()}
    return {path.name: path.read_bytes()}


def write_files(folder: Path, files: Mapping[str, bytes]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def zipped(files: Files, compress: bool) -> bytes:
    method = zipfile.ZIP_DEFLATED if compress else zipfile.ZIP_STORED
    with zipfile.ZipFile(stream := io.BytesIO(), "w") as archive:
        for name, data in files.items():
            archive.writestr(zipfile.ZipInfo(name), data, method)
    return stream.getvalue()


def compiled(files: Files, keep_docstrings: bool) -> Files:
    """With bytecode in place of each module's source, since a game never writes to its own folder."""
    result = dict(files)
    header = importlib.util.MAGIC_NUMBER + bytes(12)
    for name in filter(lambda name: name.endswith(".py"), files):
        with warnings.catch_warnings(action="ignore"), contextlib.suppress(SyntaxError):
            code = compile(files[name], name, "exec", dont_inherit=True, optimize=0 if keep_docstrings else 2)
            result[f"{name}c"] = header + marshal.dumps(code)
            del result[name]
    return result


def for_target(files: Files, target: Target) -> Files:
    if target.system == "macos":  # Godot signs a .dylib but not a .so. `start.py` lets Python import them.
        return {re.sub(r"\.so$", ".dylib", name): data for name, data in files.items()}
    return {name: stripped(data) for name, data in files.items()}


def stripped(data: bytes) -> bytes:
    """A 64-bit ELF file without its symbols and debugging data, which no loaded segment holds."""
    if not data.startswith(b"\x7fELF\x02\x01"):
        return data
    (table,), (size, count) = struct.unpack_from("<Q", data, 0x20), struct.unpack_from("<HH", data, 0x36)
    headers = [table + at * size for at in range(count)]
    segments = (struct.unpack_from("<I4xQ16xQ8xQ", data, at) for at in headers)
    loaded = sorted(
        (start, start + length, align) for kind, start, length, align in segments if kind == _LOADED
    )
    if not loaded:
        return data
    result = bytearray(data[: max(table + size * count, *(end for _, end, _ in loaded))])
    result[0x28:0x30], result[0x3C:0x40] = bytes(8), bytes(4)  # There is no table of sections now.
    # auditwheel adds segments after the symbols. They move up by whole pages, to close that gap.
    gaps = [(start - end, start) for (_, end, _), (start, _, _) in itertools.pairwise(loaded)]
    gap, resume = max(gaps, default=(0, 0))
    cut = max(0, gap - gap % max(align for _, _, align in loaded))
    if not resume - cut - size * count < table < resume:
        for field in (0x20, *(at + 8 for at in headers)):
            (offset,) = struct.unpack_from("<Q", result, field)
            struct.pack_into("<Q", result, field, offset - cut if offset >= resume else offset)
        del result[resume - cut : resume]
    return bytes(result)

"""A target's CPython, from conda-forge, cut down to what a brain needs.

bin/hubbub is the interpreter, and `hubbub._pth` beside it is its whole search path.
"""

import asyncio
import hashlib
import io
import re
import sys
import tarfile
import zipfile
from functools import partial
from posixpath import basename
from typing import NamedTuple

from bridge.errors import UserError
from bridge.shipping.licences import write_licence
from bridge.shipping.parts import BundlePart, Files, cached_part, compiled, for_target, write_files, zipped
from bridge.shipping.targets import OLDEST_GLIBC, OLDEST_MACOS, PYTHON, Target

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

PACKAGES = "packages"
"""The folder for wheels, beside `bin`."""

_NATIVE = f"lib/python{PYTHON}/lib-dynload"
_SEARCH_PATH = ("../lib/python.zip", f"../{_NATIVE}", "../../app", f"../{PACKAGES}")

# Modules of the standard library. readline is under the GPL.
_NEVER = re.compile(
    r"site-packages|config-.*|_?test.*|.*_test|_?xx.*|__phello__|idlelib|_?tkinter|turtle(demo)?|ensurepip|venv|"
    r"lib2to3|distutils|pydoc_data|readline|_?curses.*|_pyrepl|nis|_?crypt|_?g?dbm|_?msi(lib)?|ossaudiodev"
)
_NOT_FOR_SERVE = re.compile(
    r"_?ssl|_hashlib|_?sqlite3|_?bz2|_?lzma|_uuid|pyexpat|_elementtree|xml(rpc)?|_codecs_.*|_multibytecodec|"
    r"_?asyncio|unittest|doctest|pdb|pydoc|http|wsgiref|(ftp|imap|nntp|pop|smtp|telnet)lib|mailbox|audioop|"
    r"_pydecimal|tarfile|pickletools|_?interp.*|_remote_debugging"
)
# The conda packages that hold the libraries of those modules.
_LIBRARIES = ("libffi", "libzlib", "libmpdec", "zstd", "vc14_runtime", "ucrt")
_OTHER_LIBRARIES = ("openssl", "libsqlite", "icu", "bzip2", "liblzma", "libuuid", "libexpat")
_LIBRARY = re.compile(r"(lib|Library/bin)/(?!api-ms-)[^/]+\.(so[.\d]*|dylib|dll)")
# Wheels count on Microsoft's runtimes. Windows has its own ucrtbase, but older Wine's is too small for NumPy.
_FOR_WHEELS = re.compile(r"(vcruntime140|msvcp140|ucrtbase).*")


class _CondaPackage(NamedTuple):
    about: str
    files: Files


def interpreter(target: Target, whole_library: bool) -> BundlePart:
    """`whole_library` keeps what `serve` never imports, such as ssl and xml."""
    return cached_part(f"python {whole_library}", target, __file__, partial(_make, target, whole_library))


def _make(target: Target, whole_library: bool, part: BundlePart) -> None:
    names = ("python", *_LIBRARIES, *(_OTHER_LIBRARIES if whole_library else ()))
    try:
        packages = asyncio.run(_download(target, names))
    except Exception as error:  # rattler's errors share no narrower base.
        raise UserError(
            f"Python {PYTHON} for {target.name} could not be had from conda-forge: {error}"
        ) from None
    python = packages.pop("python")
    files = _interpreter_files(python.files, target, whole_library)
    used = {"python": python}
    while found := _linked_libraries(files, packages, target):
        for name, libraries in found.items():
            files |= libraries
            used[name] = packages[name]
    write_files(part.files, for_target(files, target))
    for name, package in used.items():
        paths = (path for path in package.files if path.startswith("info/licenses/"))
        write_licence(part.licences / name, package.about, {basename(it): package.files[it] for it in paths})


def _interpreter_files(python: Files, target: Target, whole_library: bool) -> Files:
    def modules(folder: str, suffix: str) -> Files:
        found = {}
        for path, data in python.items():
            name = path.removeprefix(f"{folder}/")
            module = re.split(r"[./]", name)[0]
            is_unwanted = _NEVER.fullmatch(module) or (not whole_library and _NOT_FOR_SERVE.fullmatch(module))
            if name != path and name.endswith(suffix) and not is_unwanted:
                found[name] = data
        return found

    if target.system == "windows":
        files = {f"bin/{name}": python[name] for name in python if re.fullmatch(r"python\d+\.dll", name)}
        program, pure, native = python["python.exe"], modules("Lib", ".py"), modules("DLLs", ".pyd")
    else:
        files, program = {}, python[f"bin/python{PYTHON}"]
        pure, native = modules(f"lib/python{PYTHON}", ".py"), modules(_NATIVE, ".so")
    return files | {
        f"bin/{target.program}": program,
        "bin/hubbub._pth": "\n".join(_SEARCH_PATH).encode(),
        # On macOS, zlib cannot be imported until `start.py` has run.
        "lib/python.zip": zipped(compiled(pure, keep_docstrings=False), compress=target.system != "macos"),
        **{f"{_NATIVE}/{name}": data for name, data in native.items()},
    }


def _linked_libraries(files: Files, packages: dict[str, _CondaPackage], target: Target) -> dict[str, Files]:
    """By package, the shared libraries that `files` name and do not hold yet."""
    folder = "bin" if target.system == "windows" else "lib"
    binaries = [data.lower() for path, data in files.items() if not path.endswith(".zip")]
    found: dict[str, Files] = {}
    for owner, package in packages.items():
        for path in filter(_LIBRARY.fullmatch, package.files):
            name = basename(path)
            is_linked = any(f"{name.lower()}\0".encode() in data for data in binaries)
            if f"{folder}/{name}" not in files and (is_linked or _FOR_WHEELS.fullmatch(name)):
                found.setdefault(owner, {})[f"{folder}/{name}"] = package.files[path]
    return found


async def _download(target: Target, names: tuple[str, ...]) -> dict[str, _CondaPackage]:
    import rattler
    from rattler.package_streaming import download_bytes

    system = {
        "windows": {"__win": "10"},
        "linux": {"__unix": "0", "__linux": "4", "__glibc": f"2.{OLDEST_GLIBC}"},
        "macos": {"__unix": "0", "__osx": str(OLDEST_MACOS)},
    }[target.system]
    records = await rattler.solve(
        ["conda-forge"],
        [f"python {PYTHON}.*", *(["python-gil"] if sys.version_info >= (3, 13) else [])],
        platforms=[rattler.Subdir(target.conda_platform), rattler.Subdir("noarch")],
        virtual_packages=[
            rattler.GenericVirtualPackage(
                rattler.PackageName(name), rattler.Version(version), rattler.BuildString("0")
            )
            for name, version in system.items()
        ],
    )
    packages = {}
    for record in records:
        if record.name.normalized in names:
            archive = await download_bytes(rattler.Client.default_client(), record.url)
            if hashlib.sha256(archive).digest() != record.sha256:
                raise ValueError(f"{record.file_name} fails its checksum")
            about = f"{record.version}, {record.license}"
            packages[record.name.normalized] = _CondaPackage(about, _unpacked(archive))
    return packages


def _unpacked(conda_archive: bytes) -> Files:
    """In memory, and with a copy for each link: Windows cannot make links, and game stores lose them."""
    files = {}
    with zipfile.ZipFile(io.BytesIO(conda_archive)) as archive:
        for name in filter(lambda name: name.endswith(".tar.zst"), archive.namelist()):
            with tarfile.open(fileobj=io.BytesIO(zstd.decompress(archive.read(name)))) as tar:
                for member in tar.getmembers():
                    is_wanted = member.isfile() or _LIBRARY.fullmatch(member.name)
                    if is_wanted and (stream := tar.extractfile(member)):
                        files[member.name] = stream.read()
    return files

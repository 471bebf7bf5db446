"""A project's extensions, and what a bundle must carry for them to run on a player's machine."""

import ast
import importlib.metadata
import importlib.util
import json
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

from bridge.errors import UserError
from bridge.extensions import BUNDLED, FoundExtension, find_extensions
from bridge.shipping.parts import copy_of, digest, write_files
from bridge.shipping.program import Additions
from bridge.shipping.project import Project, is_inside

_NATIVE = (".so", ".pyd", ".dylib", ".dll")
_HUBBUB = "hubbub-brain"


def extensions_of(project: Project, named: Sequence[str] = ()) -> list[FoundExtension]:
    """Those that its brain uses when the game is run from the editor, and the `named`."""
    listed = (str(project.locate(each)) if is_inside(each) else each for each in project.extensions)
    return find_extensions([*listed, *named])


def extension_digests(project: Project) -> dict[str, str]:
    """By their names in Project Settings."""
    return {
        name: digest(map(Path.read_bytes, _sources(project.locate(name)))) if is_inside(name) else ""
        for name in project.extensions
    }


def write_extensions(bundle: Path, found: Sequence[FoundExtension]) -> None:
    """The list that the bundled brain loads. One that was named by path stays off the import path."""
    listing, specs = bundle / BUNDLED, []
    for number, each in enumerate(found, 1):
        if each.is_named_by_path:
            specs.append(f"{number}/{each.path.name}")
            write_files(listing.parent / str(number), copy_of(each.path))
        else:
            specs.append(each.spec)
    if specs:
        write_files(listing.parent, {listing.name: json.dumps(specs).encode()})


def additions_for(found: Sequence[FoundExtension]) -> Additions:
    """Their own code is copied from here, as it may be published nowhere. Published packages are fetched."""
    if not found:
        return Additions()
    owners = importlib.metadata.packages_distributions()
    requirements = {
        _HUBBUB,
        *(each for it in found if it.distribution for each in _declared(it.distribution)),
    }
    code: list[Path] = []
    for each in found:
        if each.distribution and _is_published(each.distribution) and _is_native(each.path):
            requirements.add(each.distribution)
        else:
            code.append(each.path)
    for path in code:  # which grows
        if _is_native(path):
            remedy = "Install it from a package index that has its wheels for each target"
            raise UserError(f"an extension needs {path}, whose compiled code cannot be copied. {remedy}")
        for name in sorted({*_imports(path)} - {"brain", "bridge", *sys.stdlib_module_names}):
            if (place := _place_of(name)) in code:
                continue
            if published := [owner for owner in owners.get(name, ()) if _is_published(owner)]:
                requirements.update(published)
            elif place:
                code.append(place)
    by_path = {each.path for each in found if each.is_named_by_path}
    return Additions([*dict.fromkeys(path for path in code if path not in by_path)], sorted(requirements))


def _sources(path: Path) -> list[Path]:
    if path.is_dir():
        return [file for file in path.rglob("*.py") if file.is_file()]
    return [path] if path.is_file() else []


def _imports(path: Path) -> Iterator[str]:
    for file in _sources(path):
        try:
            tree = ast.parse(file.read_bytes())
        except (SyntaxError, ValueError):  # Then nothing imports it either.
            continue
        for node in ast.walk(tree):
            if isinstance(node, ast.Import):
                yield from (each.name.partition(".")[0] for each in node.names)
            elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
                yield node.module.partition(".")[0]


def _place_of(module: str) -> Path | None:
    spec = importlib.util.find_spec(module) if module != "__main__" else None
    place = next(iter(spec.submodule_search_locations or ()), spec.origin) if spec else None
    return Path(place) if place else None


def _is_native(path: Path) -> bool:
    return any(file.suffix in _NATIVE for file in (path, *path.rglob("*")))


def _is_published(distribution: str) -> bool:
    """A package that was installed from a folder or a URL may share its name with a stranger's."""
    found = importlib.metadata.distributions(name=distribution)
    return any(each.read_text("direct_url.json") is None for each in found)


def _declared(distribution: str) -> Iterator[str]:
    """One that is not installed here is for other systems."""
    from packaging.requirements import Requirement  # one of the bundling tools

    for each in importlib.metadata.requires(distribution) or ():
        name = Requirement(each).name
        if _is_published(name) or not any(importlib.metadata.distributions(name=name)):
            yield each

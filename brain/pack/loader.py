"""Files to a `Pack`: parse, validate, merge over the built-in content, inherit, build, check."""

import hashlib
import json
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import partial
from itertools import combinations
from os import PathLike
from pathlib import Path
from typing import Any, Generic, TypeVar
from weakref import WeakKeyDictionary

from msgspec import structs

from brain.pack.lint.checker import Checker, apply_overrides
from brain.pack.load.builder import Builder
from brain.pack.load.documents import only_document, sections_in
from brain.pack.load.entries import ParsedFile
from brain.pack.load.files import MAX_BYTES, normalise, read_sources
from brain.pack.load.inheritance import Inheritance
from brain.pack.load.library import library
from brain.pack.load.script import script_of
from brain.pack.load.taught import with_taught
from brain.pack.load.typed_tree import TypedList, TypedMap, TypedNode, join, locate, merge_maps
from brain.pack.model.base import Content
from brain.pack.model.characters import Character
from brain.pack.model.errors import Diagnostics, ExtensionError, Fault, Location
from brain.pack.model.pack import Pack
from brain.pack.model.sections import Sections
from brain.pack.model.topics import flattened, with_topics

T = TypeVar("T", bound=Content)

_BLANK = Character()
_MAX_CACHED = 4096
_PIECE = 2**18
_overridden: WeakKeyDictionary[Pack, dict[tuple[str | None, str], Character]] = WeakKeyDictionary()


@dataclass(frozen=True, slots=True)
class Document(Generic[T]):
    content: T
    warnings: tuple[Fault, ...]
    locate: Callable[..., Location]


def load_pack(
    path: str | PathLike[str],
    earlier: Pack | None = None,
    *,
    extensions: Iterable[Any] = (),
    unsaved: Mapping[Path, str] | None = None,
) -> Pack:
    """Load a folder of YAML files, or one file. Raises `PackError` with every fault.

    Every `Brain` that plays it uses the `extensions`. Given an `earlier` load of it, only what has changed
    since is parsed, and the extensions are kept. `unsaved` text stands in for what those files hold.
    """
    folder, sources = read_sources(Path(path))
    if unsaved:
        sources = {name: unsaved.get(folder / name, text) for name, text in sources.items()}
    return _load(sources, folder, earlier, extensions)


def pack_from_sources(
    sources: Mapping[str, str], earlier: Pack | None = None, *, extensions: Iterable[Any] = ()
) -> Pack:
    """Load a pack from its text by file name, as `Pack.sources` gives it."""
    return _load(sources, Path(), earlier, extensions)


def pieces_of(pack: Pack) -> list[object]:
    """Its many parts. Whoever holds these can free a large pack a little at a time."""
    entries = [entry for file in pack.parsed.values() for entry in file.entries]
    return [*entries, pack.locate, pack.script, pack.characters, *vars(pack).values()]


def read_as(cls: type[T], name: str, text: str, pack: Pack) -> Document[T]:
    """Read any other YAML that writers keep, by a schema of its own, with a pack's rules and messages."""
    report = Diagnostics()
    builder = Builder(report)
    if tree := only_document(cls, Location(name), normalise(text), report):
        Checker(pack, builder, report).check(tree)
    report.raise_errors()
    assert tree is not None
    return Document(builder.build(tree), report.warnings, partial(locate, tree))


def character_of(pack: Pack, key: str | None, overrides: Mapping[str, Any]) -> Character:
    """A character, or a blank one for None, with a game's overrides. Raises `PackError` for bad ones."""
    character = _BLANK if key is None else pack.characters[key]
    if not overrides:
        return character
    cache, signature = _overridden.setdefault(pack, {}), (key, repr(overrides))
    if signature not in cache:
        if len(cache) >= _MAX_CACHED:
            cache.clear()
        cache[signature] = with_topics(apply_overrides(pack, character, overrides), pack.characters)
    return cache[signature]


def _load(sources: Mapping[str, str], folder: Path, earlier: Pack | None, extensions: Iterable[Any]) -> Pack:
    report = Diagnostics()
    sources = {name: normalise(sources[name]) for name in sorted(sources)}
    if sum(map(len, sources.values())) > MAX_BYTES:
        report.stop(Location(str(folder)), f"too large: a pack may hold {MAX_BYTES >> 20} MiB", "Split it.")
    files = {Location(str(folder / name)): text for name, text in sources.items()}
    parsed = {file: it for file, it in earlier.parsed.items() if file in files} if earlier else {}
    own = _gather(files, report, parsed)
    root = Inheritance(report).resolve(merge_maps(library().base_for(own), own))

    builder = Builder(report)
    pack = Pack(
        **structs.asdict(builder.build(root)),
        sources=sources,
        digest=_digest(sources),
        script=script_of(root, builder, report),
        stock=library().stock,
        extensions=_without_clashes(tuple(extensions) or (earlier.extensions if earlier else ())),
        locate=partial(locate, root),
        parsed=parsed,
    )
    people = {key: with_topics(each, pack.characters) for key, each in pack.characters.items()}
    pack = structs.replace(pack, characters=people, lore=flattened(pack.lore))
    pack = with_taught(pack, report)
    Checker(pack, builder, report).check(root)
    report.raise_errors()
    structs.force_setattr(pack, "warnings", report.warnings)  # A copy would derive its tables again.
    return pack


def _without_clashes(extensions: tuple[Any, ...]) -> tuple[Any, ...]:
    for first, second in combinations(extensions, 2):
        if first.name == second.name:
            raise ExtensionError(first.name, "is there twice: remove or rename one")
        for name in first.functions.keys() & second.functions:
            raise ExtensionError(second.name, f"has a function `{name}`, and so does '{first.name}'")
    return extensions


def _gather(
    files: Mapping[Location, str], report: Diagnostics, parsed: dict[Location, ParsedFile]
) -> TypedMap:
    """The writer's files as one tree, with their `amend` sections merged over it."""
    whole, amendments, readable = TypedMap(Location("pack"), Sections), [], True
    taught: list[TypedNode | None] = []
    for file, text in files.items():
        documents = sections_in(file, text, report, parsed)
        readable &= documents is not None
        for document in documents or ():
            taught.append(document.entries.pop("taught", None))
            amendment = document.entries.pop("amend", None)
            while isinstance(amendment, TypedMap):
                amendments.append(amendment)
                taught.append(amendment.entries.pop("taught", None))
                amendment = amendment.entries.pop("amend", None)
            join(whole, document, report)
    if not readable:
        # Every reference into the unread file would be reported too, and bury the cause.
        report.raise_errors()
    for amendment in amendments:
        whole = merge_maps(whole, amendment)
    if lists := [each for each in taught if isinstance(each, TypedList)]:
        whole.entries["taught"] = TypedList(lists[0].loc, [line for each in lists for line in each.items])
    return whole


def _digest(sources: Mapping[str, str]) -> str:
    """Of the sources as JSON. It takes a piece at a time, so that a reload lets the server's thread run."""
    digest = hashlib.sha256(b"{")
    for index, (name, text) in enumerate(sources.items()):
        digest.update(f'{", " if index else ""}{json.dumps(name)}: "'.encode())
        for start in range(0, len(text), _PIECE):
            digest.update(json.dumps(text[start : start + _PIECE])[1:-1].encode())
        digest.update(b'"')
    digest.update(b"}")
    return digest.hexdigest()[:16]

"""Files to a `Pack`: parse, shape by the schema, lay over the built-in content, inherit, build, check."""

import hashlib
import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cache
from os import PathLike
from pathlib import Path
from typing import Any, Generic, TypeVar, cast

from msgspec import structs

from brain.pack.building import UNBUILT, Builder
from brain.pack.checks import Checker
from brain.pack.content import Pack, Written
from brain.pack.drafts import RECOGNITION, Draft, Items, Leaf, Table, join, layered_tables, spot_of
from brain.pack.faults import Fault, Report, Spot
from brain.pack.files import MAX_BYTES, is_test, read_sources, tidy
from brain.pack.inheritance import Inheritance
from brain.pack.kinds import type_of
from brain.pack.nodes import Map, Node, Scalar, parse
from brain.pack.schema.lines import Line
from brain.pack.schema.pack import Sections
from brain.pack.shaping import Shaper
from brain.pack.templates import placeholders

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Document(Generic[T]):
    content: T
    warnings: tuple[Fault, ...]
    draft: Draft

    def spot(self, *path: str | int) -> Spot:
        return spot_of(self.draft, path)


def load_pack(path: str | PathLike[str]) -> Pack:
    """Load a folder of YAML files, or one file. Raises `PackError` with every fault."""
    folder, sources = read_sources(Path(path))
    return _load(sources, folder)


def pack_from_sources(sources: Mapping[str, str]) -> Pack:
    """Load a pack from its text by file name, as `Pack.sources` gives it."""
    return _load(sources, Path())


def read_as(cls: type[T], name: str, text: str, pack: Pack) -> Document[T]:
    """Read any other YAML that writers keep, by a schema of its own, with a pack's rules and messages."""
    report = Report()
    documents = parse(Spot(name), tidy(text), report)
    if documents and len(documents) > 1:
        report.error(documents[1].spot, "this file may hold only one document", "Remove the `---` above.")
    node = documents[0] if documents else Scalar(Spot(name, 1), "")
    draft = None if documents is None else Shaper(report).shape(_unanchored(node), type_of(cast(Any, cls)))
    builder = Builder(report)
    if draft is not None:
        builder.build(draft)
        Checker(pack, builder, report).check(draft)
    report.raise_errors()
    return Document(builder.build(cast(Draft, draft)), report.warnings, cast(Draft, draft))


def _load(sources: Mapping[str, str], folder: Path) -> Pack:
    report = Report()
    sources = {name: tidy(sources[name]) for name in sorted(sources)}
    if sum(map(len, sources.values())) > MAX_BYTES:
        report.error(Spot(str(folder)), f"too large: a pack may hold {MAX_BYTES >> 20} MiB", "Split it.")
        report.raise_errors()
    own = _gather({Spot(str(folder / name)): text for name, text in sources.items()}, report)
    wants_acts = own.entries.get("builtin_acts")
    base = (
        _without_examples(_builtin()) if isinstance(wants_acts, Leaf) and not wants_acts.value else _builtin()
    )
    root = layered_tables(_without_rewritten(base, own), own)
    root = Inheritance(root, report).resolve(root)

    builder = Builder(report)
    pack = Pack(
        **structs.asdict(builder.build(root)),
        sources=sources,
        digest=hashlib.sha256(json.dumps(sources).encode("ascii")).hexdigest()[:16],
        script=_script(root, builder, report),
        stock=_stock(),
        draft=root,
    )
    Checker(pack, builder, report).check(root)
    report.raise_errors()
    return structs.replace(pack, warnings=report.warnings)


def _gather(files: Mapping[Spot, str], report: Report) -> Table:
    """The writer's files as one draft, with their `amend` sections laid over it."""
    whole, amendments, legible = _empty(), [], True
    for file, text in files.items():
        documents = _documents(file, text, report)
        legible &= documents is not None
        for document in documents or ():
            amendment = document.entries.pop("amend", None)
            while isinstance(amendment, Table):
                amendments.append(amendment)
                amendment = amendment.entries.pop("amend", None)
            join(whole, document, report)
    if not legible:
        # Every reference into the unread file would be reported too, and bury the cause.
        report.raise_errors()
    for amendment in amendments:
        whole = layered_tables(whole, amendment)
    return whole


def _documents(file: Spot, text: str, report: Report) -> list[Table] | None:
    nodes = parse(file, text, report)
    if nodes is None:
        return None
    for node in nodes:
        if isinstance(node, Map) and (tests := node.entries.pop("tests", None)):
            if is_test(Path(file.file).name):
                remedy = "Name the pack. To play only these tests: hubbub test PACK FILE"
                report.error(tests[0], "this file holds tests, and is not a pack", remedy)
            else:
                remedy = "Move them to a file whose name ends in `.test.yaml`."
                report.error(tests[0], "tests cannot be in a file of the pack itself", remedy)
    drafts = [Shaper(report).shape(_unanchored(node), type_of(Sections)) for node in nodes]
    return [draft for draft in drafts if isinstance(draft, Table)]


def _unanchored(node: Node) -> Node:
    """Top-level keys that start with `_` are a place to keep anchors."""
    if isinstance(node, Map):
        node.entries = {key: entry for key, entry in node.entries.items() if not key.startswith("_")}
    return node


def _empty() -> Table:
    return Table(Spot("pack"), {}, {}, Sections)


@cache
def _builtin() -> Table:
    report, whole = Report(), _empty()
    for name, text in read_sources(Path(__file__).parent / "builtin")[1].items():
        for document in _documents(Spot(f"built-in {name}", builtin=True), text, report) or ():
            whole = layered_tables(whole, document)
    report.raise_errors()
    return whole


@cache
def builtin_examples() -> dict[str, frozenset[str]]:
    """The built-in acts' examples, which give way to a writer's."""
    acts = Builder(Report()).build(_builtin().entries["acts"])
    return {name: frozenset(act.examples) for name, act in acts.items()}


@cache
def _stock() -> dict[str, tuple[str, ...]]:
    lines = _builtin().entries.get("lines")
    built: dict[str, tuple[Line, ...]] = Builder(Report()).build(lines) if lines else {}
    return {
        key: tuple(name for line in variants for name in _names_in(line)) for key, variants in built.items()
    }


def _names_in(line: Line) -> tuple[str, ...]:
    return (*placeholders(line.text), *(line.when.names if line.when else ()))


def _without_examples(root: Table) -> Table:
    """The built-in acts keep their meanings, since characters and games still perform them."""
    acts = cast(Table, root.entries["acts"])
    bare: dict[Any, Draft] = {
        name: replace(
            act, entries={key: draft for key, draft in act.entries.items() if key not in RECOGNITION}
        )
        for name, act in acts.entries.items()
        if isinstance(act, Table)
    }
    return replace(root, entries={**root.entries, "acts": replace(acts, entries=bare)})


def _without_rewritten(base: Table, own: Table) -> Table:
    """A writer's own `greeting`, with states of its own, has nothing to do with the library's."""
    library, written = base.entries.get("protocols"), own.entries.get("protocols")
    if not (isinstance(library, Table) and isinstance(written, Table)):
        return base
    whole = [name for name, it in written.entries.items() if isinstance(it, Table) and "states" in it.entries]
    kept = {name: draft for name, draft in library.entries.items() if name not in whole}
    return replace(base, entries={**base.entries, "protocols": replace(library, entries=kept)})


def _script(root: Table, builder: Builder, report: Report) -> dict[str, Written]:
    script: dict[str, Written] = {}
    for table in _lines(root):
        line, spot = builder.build(table), spot_of(table, ("text",))
        if line is not UNBUILT:
            first = script.setdefault(line.id, Written(line, spot))
            if first.line.text != line.text:
                message = f"the id `{line.id}` is given twice, here and at {first.spot}"
                report.error(spot_of(table, ("id",)), message, "Give each line an id of its own.")
    return script


def _lines(draft: Items | Table) -> Iterator[Table]:
    if isinstance(draft, Table) and draft.cls and issubclass(draft.cls, Line):
        yield draft
    for inner in draft.items if isinstance(draft, Items) else draft.entries.values():
        if not isinstance(inner, Leaf):
            yield from _lines(inner)

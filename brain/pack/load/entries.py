"""Reads a pack's file one entry at a time: a character, a piece of lore, a protocol.

Each entry is validated as soon as it is parsed, so a large file's YAML tree is never whole in memory. After
an edit, the entries before and after it are cut out of the text, and their typed trees are used again.
Whenever that could give another result than reading it all, the whole file is read.
"""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

import yaml
from msgspec import Struct
from msgspec.structs import replace

from brain.pack.load.field_types import DictType, type_of
from brain.pack.load.typed_tree import TypedNode, moved
from brain.pack.load.validate import Validator
from brain.pack.load.yaml_tree import Composer, Map, Node, Scalar, Validated, is_clean, parse
from brain.pack.model.errors import Diagnostics, Location
from brain.pack.model.sections import Sections

_STAND_IN = "hubbub-kept-entry"
"""The alias that takes the place of each entry that is cut out."""


class Anchor(NamedTuple):
    line: int
    content: int
    """A hash of its text, and of the anchors that it uses."""


class ParsedEntry(Struct):
    """One that had no fault or warning, and defines no anchor."""

    place: tuple[str, str, bool]
    """Its section, its key, and whether the section is in braces."""
    line: int
    start: int
    end: int
    """Its value's span in the file's text."""
    size: int
    aliases: dict[str, Anchor]
    tree: TypedNode


class ParsedFile(NamedTuple):
    text: str
    entries: list[ParsedEntry]


class _Stale(Exception):
    """An entry's text is the same, but what surrounds it gives it another meaning."""


def parse_entries(
    file: Location, text: str, report: Diagnostics, parsed: dict[Location, ParsedFile]
) -> list[Node] | None:
    """As `parse`. Uses this file's earlier result in `parsed`, and replaces it."""
    kept = _unchanged(parsed.pop(file), text) if file in parsed else []
    entries: list[ParsedEntry] = []
    parsed[file] = ParsedFile(text, entries)
    if kept and is_clean(rest := _cut_out(kept, text)):
        report.add_text(file, text)
        with suppress(_Stale, yaml.MarkedYAMLError):
            return _EntryComposer(file, rest, report, entries, kept, text).documents()
    return parse(file, text, report, partial(_EntryComposer, entries=entries, kept=[], whole=text))


def _unchanged(earlier: ParsedFile, text: str) -> list[ParsedEntry]:
    """Those before the first change and after the last, with their spans in the new text."""
    old, entries = earlier
    if text == old:
        return entries
    before, same_until = [], 0
    for entry in entries:
        if not text.startswith(old[same_until : entry.end], same_until):
            break
        before.append(entry)
        same_until = entry.end
    after, same_from, growth = [], len(old), len(text) - len(old)
    for entry in reversed(entries[len(before) :]):
        start = entry.start + growth
        if start < same_until or not text.startswith(old[entry.start : same_from], start):
            break
        after.append(replace(entry, start=start, end=entry.end + growth))
        same_from = entry.start
    # The two next to the edit are read again: it may have added to one, or renamed the other.
    return before[:-1] + after[:-1][::-1]


def _cut_out(kept: list[ParsedEntry], text: str) -> str:
    pieces, done = [], 0
    for entry in kept:
        pieces += [text[done : entry.start], _stand_in(entry, text)]
        done = entry.end
    return "".join([*pieces, text[done:]])


def _stand_in(entry: ParsedEntry, text: str) -> str:
    """What follows it stays in its column."""
    newline = text.rfind("\n", entry.start, entry.end)
    return f"*{_STAND_IN}" + (" " if newline < 0 else "\n".ljust(entry.end - newline))


class _EntryComposer(Composer):
    def __init__(
        self,
        file: Location,
        text: str,
        report: Diagnostics,
        entries: list[ParsedEntry],
        kept: list[ParsedEntry],
        whole: str,
    ) -> None:
        super().__init__(file, text, report)
        entries.clear()
        self._entries, self._kept, self._whole = entries, iter(kept), whole
        self._characters_cut = 0
        self._known: dict[str, Anchor] = {}
        self._aliases: list[str] = []
        self._anchors_made = self._anchors_open = 0
        self._section = ""

    def _roots(self) -> list[Node]:
        roots = super()._roots()
        if next(self._kept, None):
            raise _Stale
        return roots

    def _children(self, start: Any, depth: int) -> Iterator[Node]:
        if depth > 1 or self._anchors_open or not isinstance(start, yaml.MappingStartEvent):
            return super()._children(start, depth)
        return self._entries_of(self._section, bool(start.flow_style)) if depth else self._sections()

    def _sections(self) -> Iterator[Node]:
        for index, node in enumerate(super()._children(None, 0)):
            self._section = node.text if isinstance(node, Scalar) and index % 2 == 0 else ""
            yield node

    def _entries_of(self, section: str, braces: bool) -> Iterator[Node]:
        field = type_of(Sections).fields.get(section)
        while not isinstance(event := self._next(), yaml.MappingEndEvent):
            yield (key := self._node(event, 2))
            event = self._next()
            if (
                not (field and isinstance(field.kind, DictType) and isinstance(key, Scalar))
                or key.text == "<<"
            ):
                yield self._node(event, 2)
            elif isinstance(event, yaml.AliasEvent) and event.anchor == _STAND_IN:
                yield self._reuse(event, key, (section, key.text, braces))
            else:
                yield self._read(event, key, (section, key.text, braces), field.kind)

    def _read(self, event: Any, key: Scalar, place: tuple[str, str, bool], kind: DictType) -> Node:
        size, anchors, aliases = self._size, self._anchors_made, len(self._aliases)
        node = self._node(event, 2)
        if type(node) is not Map or event.anchor:
            return node
        trial = Diagnostics()
        section = Validator(trial).table(Map(key.loc, {key.text: (key.loc, node)}), kind, place[:1])
        if trial.has_errors or trial.warnings:
            return node  # They are reported when the whole document is validated.
        (tree,) = section.entries.values()
        if anchors == self._anchors_made:
            start, end = event.start_mark.index + self._characters_cut, self._end + self._characters_cut
            used = {name: self._known[name] for name in self._aliases[aliases:]}
            self._entries.append(ParsedEntry(place, key.loc.line, start, end, self._size - size, used, tree))
        return Validated(node.loc, tree)

    def _reuse(self, event: Any, key: Scalar, place: tuple[str, str, bool]) -> Node:
        entry = next(self._kept, None)
        if not entry or (entry.place, entry.start) != (place, event.start_mark.index + self._characters_cut):
            raise _Stale
        aliases = {name: self._known.get(name, Anchor(0, 0)) for name in entry.aliases}
        moves = {now.line - entry.aliases[name].line for name, now in aliases.items()}
        if len(moves) > 1 or any(now.content != entry.aliases[name].content for name, now in aliases.items()):
            raise _Stale
        for name in aliases:
            self._unused.pop(name, None)
        self._grow(key.loc, entry.size, 2)
        stand_in = _stand_in(entry, self._whole)
        self._characters_cut += entry.end - entry.start - len(stand_in)
        self._lines_cut += self._whole.count("\n", entry.start, entry.end) - stand_in.count("\n")
        tree = moved(entry.tree, entry.line, key.loc.line - entry.line, sum(moves))
        self._entries.append(replace(entry, line=key.loc.line, aliases=aliases, tree=tree))
        return Validated(key.loc, tree)

    def _anchored(self, event: Any, loc: Location, depth: int) -> Node:
        aliases = len(self._aliases)
        self._anchors_open += 1
        node = super()._anchored(event, loc, depth)
        self._anchors_open -= 1
        self._anchors_made += 1
        text = (
            (node.text, node.quoted, node.cut)
            if isinstance(node, Scalar)
            else self._text[event.start_mark.index : self._end]
        )
        used = [self._known[name] for name in self._aliases[aliases:]]
        content = (text, *((loc.line - it.line, it.content) for it in used))
        self._known[event.anchor] = Anchor(loc.line, hash(content))
        return node

    def _alias(self, event: Any, loc: Location, depth: int) -> Node:
        self._aliases.append(event.anchor)
        return super()._alias(event, loc, depth)

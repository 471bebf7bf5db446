"""YAML text to a tree of nodes that know their lines. Scalars stay text: the schema says what they mean.

It is made from the parser's events, so no tag is ever constructed, and an alias is measured before its use.
"""

import re
from collections.abc import Callable, Iterator, Mapping
from typing import Any

import yaml
from msgspec import Struct

from brain.pack.load.yaml_errors import explain, fix_typo
from brain.pack.model.errors import Diagnostics, Location

MAX_DEPTH = 48
MAX_VALUES = 1_000_000
"""For a whole pack."""
_CHARS_PER_VALUE = 100
_MAX_FIXES = 25
_MAX_LINES_REREAD = 50_000
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufffe\uffff]")
_ODD_INDENT = re.compile("^ *[\xa0\u2000-\u200b\u3000][ \xa0\u2000-\u200b\u3000]*(?=[\\w-]+:|- )")
_ODD_GAP = re.compile(" *(?:-|(?:- +)?[\\w.]+:)\xa0")
_ODD_SPACING = re.compile(f"{_ODD_INDENT.pattern}|^{_ODD_GAP.pattern}", re.MULTILINE)
_CONFLICT = re.compile("^<<<<<<< ", re.MULTILINE)
_CUT = re.compile(r" +#(?:[^\s#]| \d)")
_PLAIN_TAGS = {f"tag:yaml.org,2002:{name}" for name in ("str", "int", "float", "bool", "null", "seq", "map")}


class Scalar(Struct, gc=False):
    loc: Location
    text: str
    quoted: bool = False
    cut: bool = False
    """Whether what YAML took for a comment looks like more of the text."""

    @property
    def blank(self) -> bool:
        return not self.text and not self.quoted


class Sequence(Struct):
    loc: Location
    items: list["Node"]


class Map(Struct):
    loc: Location
    entries: dict[str, tuple[Location, "Node"]] = {}
    """By key: where the key stands, and its value."""
    braces: bool = False


class Validated(Struct):
    """An entry of a section, which already has its typed tree."""

    loc: Location
    tree: Any


Node = Scalar | Sequence | Map | Validated


def parse(
    file: Location,
    text: str,
    report: Diagnostics,
    composer: "Callable[[Location, str, Diagnostics], Composer] | None" = None,
) -> list[Node] | None:
    """A file's documents, or None if it cannot be parsed. Common typos are reported, then read as meant."""
    report.add_text(file, text)
    if not is_clean(text):
        if conflict := _CONFLICT.search(text):
            loc = file.at_line(text.count("\n", 0, conflict.start()) + 1)
            remedy = "Keep one side, and delete the lines of `<`, `=` and `>`."
            report.error(loc, "a merge conflict starts here", remedy)
            return None
        numbered = enumerate(text.split("\n"), 1)
        text = "\n".join(_check_characters(file.at_line(number), line, report) for number, line in numbered)
    reread = 0
    for _ in range(_MAX_FIXES):
        try:
            return (composer or Composer)(file, text, report).documents()
        except yaml.MarkedYAMLError as error:
            lines = text.split("\n")
            typo = fix_typo(error, lines)
            index, message, remedy = typo or explain(error, lines)
            report.error(file.at_line(index + 1), message, remedy)
            reread += error.problem_mark.line if error.problem_mark else 0
            if typo is None or reread > _MAX_LINES_REREAD:
                break
            text = "\n".join(lines)
    return None


def from_data(data: object, loc: Location, depth: int = 0) -> Node:
    """Plain data from a game, as if a writer had typed it."""
    if isinstance(data, Mapping) and depth < MAX_DEPTH:
        return Map(loc, {str(key): (loc, from_data(value, loc, depth + 1)) for key, value in data.items()})
    if isinstance(data, list | tuple) and depth < MAX_DEPTH:
        return Sequence(loc, [from_data(item, loc, depth + 1) for item in data])
    if isinstance(data, str):
        return Scalar(loc, data, quoted=True)
    return Scalar(loc, str(data).lower() if isinstance(data, int | float) else "")


def is_clean(text: str) -> bool:
    """Whether it is free of the stray characters and lines that `parse` reports."""
    if _UNPRINTABLE.search(text) or any(
        text.startswith(it) or f"\n{it}" in text for it in ("```", "<<<<<<< ")
    ):
        return False
    return text.isascii() or not _ODD_SPACING.search(text)


def _check_characters(loc: Location, line: str, report: Diagnostics) -> str:
    if line.startswith("```"):
        report.error(loc, "this is a Markdown fence, not YAML", "Delete the line.")
        return ""
    if found := _UNPRINTABLE.search(line):
        message = f"an invisible character (U+{ord(found[0]):04X}) stands in column {found.start() + 1}"
        report.error(loc, message, "Delete it, or type the line afresh.")
    if found := _ODD_INDENT.match(line):
        report.error(loc, "this line is indented with non-breaking spaces", "Indent with ordinary spaces.")
        line = " " * found.end() + line[found.end() :]
    if found := _ODD_GAP.match(line):
        report.error(loc, "a non-breaking space follows the `:` or `-`", "Type an ordinary space there.")
        line = f"{line[: found.end() - 1]} {line[found.end() :]}"
    return _UNPRINTABLE.sub(" ", line)


def _end_of(event: Any) -> int:
    return int(event.end_mark.index)


class Composer:
    def __init__(self, file: Location, text: str, report: Diagnostics) -> None:
        self._loc = file
        self._report = report
        self._text = text
        self._next: Callable[[], Any] = _LOADER(text).get_event
        self._anchors: dict[str, tuple[Node, int, int]] = {}
        self._unused: dict[str, Location] = {}
        self._errors: list[tuple[Location, str, str]] = []
        self._size, self._deepest = report.values_read, 0
        self._end = 0
        """Where in the text the latest list or mapping ended."""
        self._lines_cut = 0
        """How many of the file's lines, so far, are missing from the text."""

    def documents(self) -> list[Node]:
        roots = self._roots()
        self._report.values_read = self._size
        for error in self._errors:
            self._report.error(*error)
        for anchor, loc in self._unused.items():
            self._report.warn(
                loc, f"`&{anchor}` was read as an anchor, not as text", "Put the text in quotes."
            )
        return roots

    def _roots(self) -> list[Node]:
        return [self._node(event, 0) for event in iter(self._next, None) if isinstance(event, yaml.NodeEvent)]

    def _node(self, event: Any, depth: int) -> Node:
        loc = self._loc
        if (line := event.start_mark.line + 1 + self._lines_cut) != loc.line:
            loc = self._loc = loc.at_line(line)
        if not event.anchor:
            return self._value(event, loc, depth)
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event, loc, depth)
        return self._anchored(event, loc, depth)

    def _anchored(self, event: Any, loc: Location, depth: int) -> Node:
        before, deepest, self._deepest = self._size, self._deepest, 0
        node = self._value(event, loc, depth)
        self._anchors[event.anchor] = node, self._size - before, self._deepest - depth
        self._deepest = max(deepest, self._deepest)
        if isinstance(node, Scalar):
            self._unused[event.anchor] = loc
        return node

    def _value(self, event: Any, loc: Location, depth: int) -> Node:
        self._size += 1
        if depth > self._deepest or self._size > MAX_VALUES:
            self._grow(loc, 0, depth)
        if event.tag is not None and event.tag not in _PLAIN_TAGS:
            remedy = "A pack holds only data. If this is text that starts with `!`, put it in quotes."
            self._errors.append((loc, f"tags such as `{event.tag}` are not allowed", remedy))
        if isinstance(event, yaml.ScalarEvent):
            text = event.value
            self._size += len(text) // _CHARS_PER_VALUE
            if event.style or event.tag == "tag:yaml.org,2002:str":
                return Scalar(loc, text.rstrip("\n") if event.style in ("|", ">") else text, True)
            return Scalar(loc, text, False, _CUT.match(self._text, _end_of(event)) is not None)
        children = list(self._children(event, depth))
        if isinstance(event, yaml.SequenceStartEvent):
            return Sequence(loc, children)
        return self._map(Map(loc, braces=bool(event.flow_style)), children)

    def _children(self, start: Any, depth: int) -> Iterator[Node]:
        while not isinstance(event := self._next(), yaml.CollectionEndEvent):
            yield self._node(event, depth + 1)
        self._end = _end_of(event)

    def _alias(self, event: Any, loc: Location, depth: int) -> Node:
        if event.anchor not in self._anchors:
            problem = f"found `*{event.anchor}`, but no `&{event.anchor}` is complete before it"
            raise yaml.MarkedYAMLError(problem=problem, problem_mark=event.start_mark)
        node, size, height = self._anchors[event.anchor]
        self._unused.pop(event.anchor, None)
        self._grow(loc, size, depth + height)
        return node

    def _grow(self, loc: Location, size: int, depth: int) -> None:
        self._size += size
        self._deepest = max(self._deepest, depth)
        if depth > MAX_DEPTH:
            self._report.stop(loc, f"this is nested over {MAX_DEPTH} levels deep", "Flatten it.")
        if self._size > MAX_VALUES:
            message = f"by here, with its aliases spelt out, the pack holds over {MAX_VALUES:,} values"
            self._report.stop(loc, message, "Let many agents share one character, or split the pack.")

    def _map(self, node: Map, children: list[Node]) -> Map:
        merged: list[Node] = []
        for key, value in zip(children[::2], children[1::2], strict=True):
            if not isinstance(key, Scalar):
                remedy = "If this is text with braces or brackets, put it in quotes."
                self._errors.append((key.loc, "a key must be a plain name", remedy))
            elif key.text == "<<" and not key.quoted:
                merged += value.items if isinstance(value, Sequence) else [value]
            elif key.text in node.entries:
                message = f"`{key.text}` is given twice, here and at {node.entries[key.text][0]}"
                self._errors.append((key.loc, message, "Remove one, rename it, or join the two."))
            else:
                node.entries[key.text] = key.loc, value
        for other in merged:
            if isinstance(other, Map):
                node.entries |= {
                    key: entry for key, entry in other.entries.items() if key not in node.entries
                }
            else:
                self._errors.append((node.loc, "`<<` can only merge mappings", "Write `<<: *anchor`."))
        return node

"""Nodes to drafts, led by the schema's types. `schema/base.py` lists the conventions."""

import hashlib
import re

from msgspec import inspect as types

from brain.pack.drafts import Draft, Extra, Items, Leaf, Table
from brain.pack.faults import Report, nearest, suggest
from brain.pack.nodes import Map, Node, Scalar, Sequence
from brain.pack.scalars import Mismatch, convert, describe, guess
from brain.pack.schema.lines import Line
from brain.pack.slips import quoted, requoted

Path = tuple[str, ...]

_NULLS = ("", "~", "null")
_ANY = types.AnyType()
_LISTS = (types.CollectionType, types.TupleType)
_MAPPINGS = (types.StructType, types.DictType)
_COLLECTIONS: dict[type, type] = {types.ListType: list, types.FrozenSetType: frozenset}
_SPAN = re.compile(r"([0-9.]+) *(?:-|to|\.\.) *([0-9.]+)")
_OTHER_WORDS = {
    "when": ("if", "condition", "requires"),
    "asked": ("ask", "question", "questions", "examples"),
    "say": ("answer", "reply", "response", "text", "line"),
    "text": ("say", "line"),
    "to": ("goto", "next"),
}
"""What writers who know other tools try first."""


def unwrap(kind: types.Type, extra: Extra) -> tuple[types.Type, Extra]:
    while isinstance(kind, types.Metadata):
        extra = {**extra, **kind.extra} if kind.extra else extra
        kind = kind.type
    return kind, extra


class Shaper:
    """Reports what does not fit and leaves it out, so that the rest can still be checked."""

    def __init__(self, report: Report) -> None:
        self._report = report

    def shape(
        self, node: Node, kind: types.Type, path: Path = (), extra: Extra | None = None
    ) -> Draft | None:
        kind, extra = unwrap(kind, extra or {})
        match kind:
            case types.UnionType():
                return self._union(node, kind, path, extra)
            case types.StructType():
                return self._struct(node, kind, path, extra)
            case types.DictType():
                return self._dict(node, kind, path, extra)
            case types.CollectionType() | types.TupleType():
                return self._list(node, kind, path, extra)
            case types.AnyType():
                return self._anything(node, path)
        return (
            self._scalar(node, [kind], path, extra) if isinstance(node, Scalar) else self._misfit(node, kind)
        )

    def _union(self, node: Node, union: types.UnionType, path: Path, extra: Extra) -> Draft | None:
        if union.includes_none and isinstance(node, Scalar) and not node.quoted and node.text in _NULLS:
            return Leaf(node.spot, None, {})
        options = _members(union)
        lists = [option for option in options if isinstance(unwrap(option, {})[0], _LISTS)]
        mappings = [option for option in options if isinstance(unwrap(option, {})[0], _MAPPINGS)]
        scalars = [option for option in options if not any(option is other for other in lists + mappings)]
        if isinstance(node, Scalar) and scalars:
            if lists and "number" in describe(scalars[0]) and (span := _SPAN.fullmatch(node.text)):
                remedy = f"Write a range as [{span[1]}, {span[2]}]."
                self._report.error(node.spot, f"`{node.text}` is not a number", remedy)
                return None
            return self._scalar(node, scalars, path, extra)
        fitting = mappings + lists if isinstance(node, Map) else lists + mappings
        if not fitting or (isinstance(node, Map) and scalars and not mappings):
            return self._misfit(node, union)
        return self.shape(node, max(fitting, key=lambda option: _keys_shared(node, option)), path, extra)

    def _scalar(self, node: Scalar, options: list[types.Type], path: Path, extra: Extra) -> Leaf | None:
        kinds = [unwrap(option, extra) for option in options]
        is_text = any(isinstance(kind, types.StrType) for kind, _ in kinds)
        if is_text and node.cut:
            remedy = "If `#` belongs to the text, put the text in quotes. A comment starts with `# `."
            self._report.warn(node.spot, f"the line was cut at `#`, leaving `{node.text}`", remedy)
        if len(kinds) > 1:
            kinds = _by_likelihood(node, kinds, is_text)
        mismatches = []
        for kind, more in kinds:
            try:
                value = convert(node.text, kind, more.get("time_of_day", False))
            except Mismatch as mismatch:
                mismatches.append(mismatch)
                if mismatch.fits:
                    break
            else:
                keeps_whole = is_text and isinstance(value, float)
                return Leaf(node.spot, guess(node.text) if keeps_whole else value, more)
        fault = mismatches[-1] if mismatches[-1].fits else mismatches[0]
        self._report.error(node.spot, f"{path[-1]}: {fault.message}" if path else fault.message, fault.remedy)
        return None

    def _list(
        self, node: Node, kind: types.CollectionType | types.TupleType, path: Path, extra: Extra
    ) -> Items | None:
        if isinstance(node, Sequence):
            nodes = node.items
        else:
            nodes = [] if isinstance(node, Scalar) and node.blank and not node.cut else [node]
        most: int | None
        if isinstance(kind, types.TupleType):
            kinds, least, most = list(kind.item_types), len(kind.item_types), len(kind.item_types)
        else:
            kinds, least, most = [kind.item_type] * len(nodes), kind.min_length or 0, kind.max_length
        if len(nodes) < least or (most is not None and len(nodes) > most):
            count = (
                least if least == most else f"at least {least}" if len(nodes) < least else f"at most {most}"
            )
            message = f"expected a list of {count}, not of {len(nodes)}"
            self._report.error(node.spot, message, "Write it in brackets, with commas between the items.")
            return None
        if kinds and getattr(unwrap(kinds[0], {})[0], "cls", None) is Line:
            self._warn_of_commas(nodes)
        handed_down = {key: value for key, value in extra.items() if key != "names"}
        shaped = [self.shape(item, each, path, handed_down) for item, each in zip(nodes, kinds, strict=True)]
        items = [item for item in shaped if item is not None]
        damaged = len(items) < len(shaped)
        if damaged and isinstance(kind, types.TupleType):
            return None
        return Items(node.spot, items, extra, _COLLECTIONS.get(type(kind), tuple), damaged)

    def _warn_of_commas(self, nodes: list[Node]) -> None:
        """In `[Hello, friend., Hi.]` there are three lines."""
        pieces: list[Scalar] = []
        for node in nodes:
            if not isinstance(node, Scalar) or node.quoted:
                pieces = []
                continue
            pieces = [*pieces, node] if pieces and pieces[0].spot == node.spot else [node]
            if node.text[-1:].isalnum():
                continue
            if len(pieces) > 1 and node.text.endswith(tuple(".!?\u201d")):
                message = f"the comma after `{pieces[0].text}` splits this into {len(pieces)} lines"
                whole = ", ".join(piece.text for piece in pieces).strip("\u201c\u201d")
                self._report.warn(node.spot, message, f"Put each line in straight quotes: {quoted(whole)}")
            pieces = []

    def _dict(self, node: Node, kind: types.DictType, path: Path, extra: Extra) -> Table | None:
        table = Table(node.spot, {}, extra)
        if not isinstance(node, Map):
            return table if isinstance(node, Scalar) and node.blank else self._misfit(node, kind)
        key_extra = {"ref": extra["ref"]} if "ref" in extra else {}
        for text, (spot, value) in node.entries.items():
            key = self.shape(Scalar(spot, text, quoted=True), kind.key_type, path, key_extra)
            if _is_outdented(text, value, kind.value_type):
                message = f"`{text}` stands where a name under `{path[-1]}` should"
                self._report.error(spot, message, "If it belongs to the entry above, indent it further.")
                table.damaged = True
                continue
            draft = self.shape(value, kind.value_type, (*path, text))
            if not text.strip():
                self._report.error(spot, "this entry has no name", "Put one before the colon.")
            if isinstance(key, Leaf):
                self._enter(table, key, draft)
        return table

    def _struct(self, node: Node, kind: types.StructType, path: Path, extra: Extra) -> Table | None:
        fields = {field.encode_name: field for field in kind.fields}
        shorthand = getattr(kind.cls, "shorthand", "")
        short = next((field for field in kind.fields if field.name == shorthand), None)
        if isinstance(node, Scalar) and node.blank and not node.cut:
            node = Map(node.spot)
        elif short and (not isinstance(node, Map) or _is_short_mapping(node, short, fields)):
            node = Map(node.spot, {short.encode_name: (node.spot, node)})
        if not isinstance(node, Map):
            return self._misfit(node, kind)
        table = Table(node.spot, {}, extra, kind.cls)
        for key, (spot, value) in node.entries.items():
            if key in fields:
                draft = self.shape(
                    value, fields[key].type, () if (*path, key) == ("amend",) else (*path, key)
                )
                self._enter(table, Leaf(spot, fields[key].name, {}), draft)
            else:
                table.damaged = True
                self._unknown_key(node, key, kind, path)
        if issubclass(kind.cls, Line):
            _name_line(table, path)
        return table

    @staticmethod
    def _enter(table: Table, key: Leaf, draft: Draft | None) -> None:
        table.keys[key.value] = key
        if draft is None:
            table.damaged = True
            return
        table.entries[key.value] = draft
        if isinstance(draft, Table):
            draft.spot = key.spot

    def _anything(self, node: Node, path: Path) -> Draft | None:
        if isinstance(node, Scalar):
            return Leaf(node.spot, node.text if node.quoted else None if node.blank else guess(node.text), {})
        if isinstance(node, Sequence):
            return self._list(node, types.ListType(_ANY), path, {})
        return self._dict(node, types.DictType(types.StrType(), _ANY), path, {})

    def _unknown_key(self, node: Map, key: str, kind: types.StructType, path: Path) -> None:
        spot, value = node.entries[key]
        known = [field.encode_name for field in kind.fields]
        blank = isinstance(value, Scalar) and value.blank
        meant = (field for field in known if key in _OTHER_WORDS.get(field, ()))
        if match := next(meant, None) or nearest(key, known, 0.7):
            remedy = f"Did you mean `{match}`?"
        elif node.braces and blank:
            comma = "Inside braces a comma ends the text, so put the text in quotes."
            remedy = comma if len(node.entries) > 1 else self._quotes(node)
        elif homes := [field.encode_name for field in kind.fields if key in _keys_within(field.type)]:
            remedy = f"It belongs further in, under `{'` or `'.join(homes[:3])}`: check its indentation."
        elif issubclass(kind.cls, Line) and len(node.entries) == 1:
            remedy = f"If the colon is part of what is said, put it all in quotes. {suggest(key, known)}"
        else:
            remedy = suggest(key, known, "Check its spelling and its indentation.")
        self._report.error(spot, f"unknown key `{key}`" + (f" in `{path[-1]}`" if path else ""), remedy)

    def _misfit(self, node: Node, kind: types.Type) -> Table | None:
        wanted = describe(kind)
        if isinstance(node, Scalar):
            found, remedy = f"`{node.text}`", "Write each as `key: value`, with a space after the colon."
        elif isinstance(node, Sequence):
            found = "a list"
            keyed = "entries" in wanted
            remedy = "Leave out the `-` or brackets" + (
                ", and name each entry." if keyed else ", or add quotes."
            )
        else:
            found = "`key: value` entries"
            remedy = self._quotes(node) if "text" in wanted else f"Write {wanted}, with no braces or keys."
        self._report.error(node.spot, f"expected {wanted}, not {found}", remedy)
        return None

    def _quotes(self, node: Map) -> str:
        line = self._report.source(node.spot)
        whole = node.braces and line.count("{") == 1 and "[" not in line
        return (whole and requoted(line)) or "If this is text with a colon or braces, put it in quotes."


def _members(union: types.UnionType) -> list[types.Type]:
    members: list[types.Type] = []
    for option in union.types:
        inner = unwrap(option, {})[0]
        if isinstance(inner, types.UnionType):
            members += _members(inner)
        elif not isinstance(inner, types.NoneType):
            members.append(option)
    return members


def _by_likelihood(
    node: Scalar, kinds: list[tuple[types.Type, Extra]], is_text: bool
) -> list[tuple[types.Type, Extra]]:
    """The narrowest types first. Where text is allowed, whatever is quoted or could be a word is text."""
    if is_text:
        value = node.text if node.quoted else guess(node.text)
        numbers = (types.IntType, types.FloatType)
        unlikely = {str: (types.BoolType, *numbers), bool: numbers}.get(type(value), (types.BoolType,))
        kinds = [(kind, extra) for kind, extra in kinds if not isinstance(kind, unlikely)]
    return sorted(kinds, key=lambda pair: isinstance(pair[0], types.StrType | types.CustomType))


def _keys_shared(node: Node, option: types.Type) -> int:
    kind = unwrap(option, {})[0]
    if isinstance(node, Map) and isinstance(kind, types.StructType):
        return sum(field.encode_name in node.entries for field in kind.fields)
    return 0


def _is_outdented(key: str, value: Node, kind: types.Type) -> bool:
    """Whether an entry is named like one of its own keys, and holds nothing that such an entry could."""
    kind = unwrap(kind, {})[0]
    if not isinstance(kind, types.StructType) or getattr(kind.cls, "shorthand", False):
        return False
    known = _keys_within(kind)
    if isinstance(value, Map):
        return key in known and bool(value.entries) and not any(nearest(k, known, 0.8) for k in value.entries)
    return key in known and not (isinstance(value, Scalar) and value.blank)


def _is_short_mapping(node: Map, short: types.Field, fields: dict[str, types.Field]) -> bool:
    """Whether a mapping is the shorthand field's own value, as `{text: Hello, once: true}` is for a fact."""
    if not node.entries or any(key in fields and key not in _keys_within(short.type) for key in node.entries):
        return False
    if isinstance(unwrap(short.type, {})[0], types.DictType):
        return True
    return any(key not in fields and key in _keys_within(short.type) for key in node.entries)


def _keys_within(kind: types.Type) -> list[str]:
    """The keys of the nearest Struct inside a type."""
    match unwrap(kind, {})[0]:
        case types.StructType(_, fields):
            return [field.encode_name for field in fields]
        case types.DictType(_, inner) | types.CollectionType(inner):
            return _keys_within(inner)
        case types.UnionType(options):
            return [key for option in options for key in _keys_within(option)]
    return []


def _name_line(table: Table, path: Path) -> None:
    """Paths hold no indices, so reordering keeps ids; and heirs copy a line with its id."""
    text, given = table.entries.get("text"), table.entries.get("id")
    if isinstance(text, Leaf) and not (isinstance(given, Leaf) and given.value):
        digest = hashlib.sha256(text.value.encode("utf-8", "replace")).hexdigest()[:8]
        table.entries["id"] = Leaf(table.spot, ".".join((*path, digest)), {})

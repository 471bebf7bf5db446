"""The pack's models as a JSON Schema, so that editors complete and explain keys.

It allows what `shaping` allows: shorthands, one item in place of a list, and any scalar as text. It requires
no key, since a file may inherit or amend, and leaves references and expressions to `hubbub check`.
"""

from inspect import cleandoc
from typing import Any

from msgspec import inspect as types

from brain.pack.drafts import Extra
from brain.pack.kinds import type_of
from brain.pack.schema.pack import Sections
from brain.pack.schema.tests import TestFile
from brain.pack.shaping import unwrap

Schema = dict[str, Any]

_BLANK: Schema = {"type": "null"}
_SWITCH_WORDS = "^([Yy]es|YES|[Nn]o|NO|[Oo]n|ON|[Oo]ff|OFF)$"
_TIME = "^[0-9]{1,2}:[0-5][0-9]$"
_LIMITS = {
    "ge": "minimum",
    "gt": "exclusiveMinimum",
    "le": "maximum",
    "lt": "exclusiveMaximum",
    "pattern": "pattern",
}


def json_schema() -> Schema:
    """A draft 7 schema of any one file in a pack's folder, be it content or tests."""
    writer = _Writer()
    root = writer.schema(type_of(Sections), {})
    writer.schema(type_of(TestFile), {})
    top = writer.definitions[Sections.__name__]
    top["properties"] |= writer.definitions.pop(TestFile.__name__)["properties"]
    top["patternProperties"] = {"^_": {"description": "Ignored: a place to keep YAML anchors."}}
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "A Hubbub pack",
        **root,
        "definitions": writer.definitions,
    }


def description(kind: types.Type) -> str:
    """What `doc` says of a field."""
    while isinstance(kind, types.Metadata):
        if kind.extra_json_schema:
            return str(kind.extra_json_schema["description"])
        kind = kind.type
    return ""


class _Writer:
    def __init__(self) -> None:
        self.definitions: dict[str, Schema] = {}

    def schema(self, kind: types.Type, extra: Extra) -> Schema:
        kind, extra = unwrap(kind, extra)
        match kind:
            case types.UnionType(options):
                return _any_of(*(self.schema(option, extra) for option in options))
            case types.StructType():
                return self._struct(kind)
            case types.DictType(keys, values):
                return _any_of(self._mapping(unwrap(keys, {})[0], self.schema(values, {})), _BLANK)
            case types.TupleType(item_types):
                items = [self.schema(item, {}) for item in item_types]
                return {"type": "array", "items": items, "minItems": len(items), "maxItems": len(items)}
            case types.CollectionType(item_type, least, most):
                item = self.schema(item_type, extra)
                many = {"type": "array", "items": item} | _given(minItems=least, maxItems=most)
                return _any_of(many, *_alone(item), *([] if least else [_BLANK]))
        return _scalar(kind, extra)

    def _struct(self, kind: types.StructType) -> Schema:
        name = kind.cls.__name__
        if name not in self.definitions:
            self.definitions[name] = {}  # Held open, since a line's effect has lines of its own.
            self.definitions[name] = {
                "description": cleandoc(kind.cls.__doc__ or ""),
                "type": "object",
                "properties": {field.encode_name: self._field(field) for field in kind.fields},
                "additionalProperties": False,
            }
        short = [field.type for field in kind.fields if field.name == getattr(kind.cls, "shorthand", "")]
        return _any_of({"$ref": f"#/definitions/{name}"}, *(self.schema(each, {}) for each in short), _BLANK)

    def _field(self, field: types.Field) -> Schema:
        default = field.default if isinstance(field.default, str | int | float) else None
        about = _given(description=description(field.type), default=default if default != "" else None)
        return about | self.schema(field.type, {})

    @staticmethod
    def _mapping(keys: types.Type, value: Schema) -> Schema:
        if isinstance(keys, types.LiteralType):
            properties = dict.fromkeys(keys.values, value)
            return {"type": "object", "properties": properties, "additionalProperties": False}
        return {"type": "object", "additionalProperties": value}


def _scalar(kind: types.Type, extra: Extra) -> Schema:
    limits = _given(**{word: getattr(kind, key, None) for key, word in _LIMITS.items()})
    match kind:
        case types.AnyType():
            return {}
        case types.NoneType():
            return _BLANK
        case types.BoolType():
            return _any_of({"type": "boolean"}, {"type": "string", "pattern": _SWITCH_WORDS})
        case types.IntType():
            return {"type": "integer", **limits}
        case types.FloatType() if extra.get("time_of_day"):
            return _any_of({"type": "number", **limits}, {"type": "string", "pattern": _TIME})
        case types.FloatType():
            return {"type": "number", **limits}
        case types.LiteralType(values):
            return {"enum": list(values)}
        case types.StrType(least, most):
            limits |= _given(minLength=least, maxLength=most)
            return {"type": ["string", "number", "boolean", "null"], **limits}
        case types.CustomType():
            return {"type": ["string", "number", "boolean"]}
    raise TypeError(f"no JSON Schema is known for {kind}")


def _any_of(*schemas: Schema) -> Schema:
    options: list[Schema] = []
    for schema in schemas:
        options += [option for option in schema.get("anyOf", [schema]) if option not in options]
    return {"anyOf": options} if len(options) != 1 else options[0]


def _alone(item: Schema) -> list[Schema]:
    """What can stand alone for a list of one. A list would be taken for the list itself."""
    return [option for option in item.get("anyOf", [item]) if option.get("type") != "array"]


def _given(**keys: Any) -> Schema:
    return {key: value for key, value in keys.items() if value is not None}

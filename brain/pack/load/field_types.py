"""The model's annotations as a tree of types, which the loader, the JSON Schema and the reference all walk.

`msgspec.inspect` cannot do this, nor `msgspec.json.schema`: both first build a decoder, which allows fewer
unions than the schema needs, and which crashes the interpreter on a union of a bounded number with a fixed
tuple.
"""

from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from msgspec import Meta, Struct, structs

from brain.pack.load import scalar_types as scalars
from brain.pack.model.base import Content
from brain.pack.model.expressions import Expression


class ListType(Struct):
    """A list of any length, for which one item may stand alone."""

    item: "FieldType"
    fewest: int = 0

    def __str__(self) -> str:
        return "a list"


class TupleType(Struct):
    """A list with a type for each position, such as `[x, y, z]`."""

    items: tuple["FieldType", ...]

    def __str__(self) -> str:
        return f"a list of {len(self.items)}"


class DictType(Struct):
    """A mapping whose keys the writer chooses."""

    key: scalars.ScalarType
    value: "FieldType"

    def __str__(self) -> str:
        return "`key: value` entries"


class Field(Struct):
    name: str
    key: str
    """What writers call it: `with`, where Python cannot."""
    kind: "FieldType"
    about: str
    required: bool
    default: Any


class StructType(Struct, eq=False):
    """A mapping with the keys of one of the schema's classes."""

    cls: type[Content]
    fields: dict[str, Field] = {}
    """By key."""
    short: Field | None = None
    """The field whose value may stand for the whole mapping."""

    def __str__(self) -> str:
        return "`key: value` entries"


class OneOfType(Struct):
    """A union, told apart by whether the writer typed a scalar."""

    scalar: scalars.ScalarType | None
    compound: "FieldType | None"
    may_be_null: bool

    @property
    def options(self) -> list["FieldType"]:
        return [option for option in (self.scalar, self.compound) if option is not None]

    def __str__(self) -> str:
        return " or ".join(map(str, self.options))


class AnyType(Struct):
    """Plain data of any shape."""


FieldType = scalars.ScalarType | ListType | TupleType | DictType | StructType | OneOfType | AnyType

_records: dict[type[Content], StructType] = {}


def type_of(cls: type[Content]) -> StructType:
    if cls not in _records:
        # Before its fields, since a line's effect has lines of its own.
        record = _records[cls] = StructType(cls)
        for each in structs.fields(cls):
            about = "".join(meta.description or "" for meta in getattr(each.type, "__metadata__", ()))
            field = Field(each.name, each.encode_name, _kind(each.type), about, each.required, each.default)
            record.fields[field.key] = field
            if field.name == cls.shorthand:
                record.short = field
    return _records[cls]


def _kind(annotation: Any, **limits: Any) -> FieldType:
    """`limits` come from the `Meta`s around the annotation, and go to the type that they describe."""
    origin, args = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        return _kind(args[0], **_limits(args[1:]) | limits)
    if origin in (Union, UnionType):
        return _union(args, limits)
    if origin is Literal:
        return scalars.ChoiceType({str(option): option for option in args})
    if origin is dict:
        key = _kind(args[0])
        assert isinstance(key, scalars.ScalarType)
        return DictType(key, _kind(args[1]))
    if origin is tuple:
        return ListType(_kind(args[0]), **limits) if args[-1] is ... else TupleType(tuple(map(_kind, args)))
    if annotation in (int, float):
        return scalars.NumberType(is_whole=annotation is int, **limits)
    if annotation is str:
        return scalars.TextType(**limits)
    plain: dict[Any, FieldType] = {
        bool: scalars.BoolType(),
        Expression: scalars.ExpressionType(),
        Any: AnyType(),
    }
    return plain[annotation] if annotation in plain else type_of(annotation)


def _limits(metas: tuple[Meta, ...]) -> dict[str, Any]:
    limits: dict[str, Any] = {}
    for meta in metas:
        bounds = {"least": meta.ge, "most": meta.le, "fewest": meta.min_length, "longest": meta.max_length}
        limits |= {key: bound for key, bound in bounds.items() if bound is not None} | (meta.extra or {})
    return limits


def _union(members: tuple[Any, ...], limits: dict[str, Any]) -> FieldType:
    if set(members) == {str, float, bool}:
        return scalars.AnyScalarType()
    options = [_kind(member, **limits) for member in members if member is not NoneType]
    singles = [option for option in options if isinstance(option, scalars.ScalarType)]
    compounds = [option for option in options if not isinstance(option, scalars.ScalarType)]
    if len(singles) > 1 or len(compounds) > 1:
        raise TypeError(f"what a writer types cannot tell {members} apart")
    return OneOfType(next(iter(singles), None), next(iter(compounds), None), NoneType in members)


def keys_within(kind: FieldType | None) -> dict[str, Field]:
    """The fields of the nearest Struct inside a type."""
    match kind:
        case StructType(fields=fields):
            return fields
        case DictType(value=inner) | ListType(item=inner) | OneOfType(compound=inner):
            return keys_within(inner)
    return {}

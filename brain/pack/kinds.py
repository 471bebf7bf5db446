"""The schema's annotations, as a tree of `msgspec.inspect` types.

`msgspec.inspect.type_info` cannot be used, nor `msgspec.json.schema`: both first build a decoder, which
allows fewer unions than the schema needs, and which crashes the interpreter on a union of a bounded number
with a fixed tuple.
"""

from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from msgspec import Meta, Struct, structs
from msgspec import inspect as types

_BOUNDS = ("ge", "gt", "le", "lt")
_LENGTHS = ("min_length", "max_length")
_SCALARS: dict[Any, tuple[Any, tuple[str, ...]]] = {
    Any: (types.AnyType, ()),
    NoneType: (types.NoneType, ()),
    bool: (types.BoolType, ()),
    int: (types.IntType, _BOUNDS),
    float: (types.FloatType, _BOUNDS),
    str: (types.StrType, (*_LENGTHS, "pattern")),
}
_COLLECTIONS: dict[Any, Any] = {
    list: types.ListType,
    frozenset: types.FrozenSetType,
    tuple: types.VarTupleType,
}

_Seen = dict[type, types.StructType]


@cache
def type_of(annotation: Any) -> types.Type:
    return _kind(annotation, {}, {})


def _kind(annotation: Any, limits: dict[str, Any], seen: _Seen) -> types.Type:
    origin, args = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        return _annotated(args[0], [meta for meta in args[1:] if isinstance(meta, Meta)], limits, seen)
    if origin in (Union, UnionType):
        return types.UnionType(tuple(_kind(arg, limits, seen) for arg in args))
    if origin is Literal:
        return types.LiteralType(args)
    if origin is dict:
        return types.DictType(_kind(args[0], {}, seen), _kind(args[1], {}, seen))
    if origin is tuple and args[-1] is not ...:
        return types.TupleType(tuple(_kind(arg, {}, seen) for arg in args))
    if origin in _COLLECTIONS:
        kind: types.Type = _COLLECTIONS[origin](_kind(args[0], {}, seen), **_only(limits, _LENGTHS))
    elif annotation in _SCALARS:
        make, allowed = _SCALARS[annotation]
        kind = make(**_only(limits, allowed))
    elif issubclass(annotation, Struct):
        kind = seen.get(annotation) or _struct(annotation, seen)
    else:
        kind = types.EnumType(annotation) if issubclass(annotation, Enum) else types.CustomType(annotation)
    return kind


def _annotated(inner: Any, metas: list[Meta], limits: dict[str, Any], seen: _Seen) -> types.Metadata:
    extra: dict[str, Any] = {}
    described: dict[str, Any] = {}
    for meta in metas:
        given = {key: getattr(meta, key) for key in (*_BOUNDS, *_LENGTHS, "pattern")}
        limits = limits | {key: value for key, value in given.items() if value is not None}
        extra |= meta.extra or {}
        if meta.description:
            described["description"] = meta.description
    return types.Metadata(_kind(inner, limits, seen), described or None, extra or None)


def _struct(cls: type[Struct], seen: _Seen) -> types.StructType:
    kind = seen[cls] = types.StructType(cls, ())
    kind.fields = tuple(
        types.Field(f.name, f.encode_name, _kind(f.type, {}, seen), f.required, f.default, f.default_factory)
        for f in structs.fields(cls)
    )
    return kind


def _only(limits: dict[str, Any], keys: tuple[str, ...]) -> dict[str, Any]:
    return {key: limits[key] for key in keys if key in limits}

"""What a piece of text means, given the type that the schema wants there."""

import math
import re
from typing import Any

from msgspec import inspect as types

from brain.pack.expressions import Expression, ExpressionError
from brain.pack.faults import suggest

_TRUTHS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_NUMBER = re.compile(r"[+-]?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][+-]?[0-9]+)?")
_TIME = re.compile(r"([0-9]{1,2}):([0-5][0-9])")
_LARGEST_WHOLE = 2**53


class Mismatch(Exception):
    """The text is not of the type. `fits` marks text of the right kind that breaks a limit."""

    def __init__(self, message: str, remedy: str, fits: bool = False) -> None:
        self.message, self.remedy, self.fits = message, remedy, fits


def convert(text: str, kind: types.Type, time_of_day: bool = False) -> Any:
    match kind:
        case types.StrType():
            return _text(text, kind)
        case types.BoolType() if text.lower() in _TRUTHS:
            return _TRUTHS[text.lower()]
        case types.FloatType() if time_of_day and (time := _TIME.fullmatch(text)):
            return _bounded(int(time[1]) + int(time[2]) / 60, text, kind)
        case types.FloatType() if _is_number(text):
            return _bounded(float(text), text, kind)
        case types.IntType() if _is_number(text) and float(text).is_integer():
            return _bounded(int(float(text)), text, kind)
        case types.LiteralType() | types.EnumType():
            options = _options(kind)
            if text in options:
                return options[text]
            raise Mismatch(f"`{text}` is not one of the choices", suggest(text, options))
        case types.CustomType(cls) if issubclass(cls, Expression):
            try:
                return cls(text)
            except ExpressionError as error:
                raise Mismatch(error.message, error.remedy, fits=True) from None
    wanted = "a time, such as 18:30" if time_of_day else describe(kind)
    decimal_comma = re.fullmatch(r"-?\d+,\d+", text) and isinstance(kind, types.FloatType)
    remedy = f"Write {text.replace(',', '.')}." if decimal_comma else f"Write {wanted}."
    raise Mismatch(f"expected {wanted}, not `{text}`" if text else "the value is missing", remedy)


def guess(text: str) -> str | float | bool:
    """Unquoted text where any value may stand. Only what can mean nothing else stops being text."""
    if text.lower() in ("true", "false"):
        return text.lower() == "true"
    if _is_number(text) and not re.match(r"[+-]?0[0-9]", text):
        return int(text) if text.lstrip("+-").isdigit() else float(text)
    return text


def describe(kind: types.Type) -> str:
    match kind:
        case types.Metadata(inner):
            return describe(inner)
        case types.UnionType(options):
            kinds = [describe(option) for option in options if not isinstance(option, types.NoneType)]
            return " or ".join(dict.fromkeys(kinds))
        case types.FloatType() | types.IntType():
            return ("a number" if isinstance(kind, types.FloatType) else "a whole number") + _limits(kind)
        case types.BoolType():
            return "true or false"
        case types.StructType() | types.DictType():
            return "`key: value` entries"
        case types.TupleType(item_types):
            return f"a list of {len(item_types)}"
        case types.CollectionType():
            return "a list"
        case types.LiteralType() | types.EnumType():
            return "one name"
        case types.CustomType():
            return "an expression"
    return "text"


def _options(kind: types.LiteralType | types.EnumType) -> dict[str, Any]:
    if isinstance(kind, types.EnumType):
        return {str(member.value): member for member in kind.cls}
    return {str(value).lower() if isinstance(value, bool) else str(value): value for value in kind.values}


def _is_number(text: str) -> bool:
    return len(text) < 40 and bool(_NUMBER.fullmatch(text)) and abs(float(text)) <= _LARGEST_WHOLE


def _text(text: str, kind: types.StrType) -> str:
    if not (kind.min_length or 0) <= len(text) <= (kind.max_length or math.inf):
        fault = "short" if len(text) < (kind.min_length or 0) else "long"
        limit = f"at least {kind.min_length}" if fault == "short" else f"at most {kind.max_length}"
        raise Mismatch(f"this text is too {fault}", f"Write {limit} characters.", fits=True)
    if kind.pattern and not re.search(kind.pattern, text):
        raise Mismatch(f"`{text}` has the wrong form", f"It must match {kind.pattern}", fits=True)
    return text


def _bounded(number: float, text: str, kind: types.FloatType | types.IntType) -> float:
    too_low = (kind.ge is not None and number < kind.ge) or (kind.gt is not None and number <= kind.gt)
    too_high = (kind.le is not None and number > kind.le) or (kind.lt is not None and number >= kind.lt)
    if too_low or too_high:
        raise Mismatch(f"{text} is out of range", f"Write {describe(kind)}.", fits=True)
    return number


def _limits(kind: types.FloatType | types.IntType) -> str:
    if kind.ge is not None and kind.le is not None:
        return f" from {kind.ge:.10g} to {kind.le:.10g}"
    bounds = {"of at least": kind.ge, "above": kind.gt, "of at most": kind.le, "below": kind.lt}
    return " and".join(f" {words} {bound:.10g}" for words, bound in bounds.items() if bound is not None)

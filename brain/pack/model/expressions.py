"""Conditions and sums as writers type them: `gold >= price and not knows("secret")`.

Python's parser reads the text, and the few forms allowed are turned into closures; nothing is run as code.
Whatever loads also evaluates: an unset value counts as 0, no or empty, dividing by zero gives 0, and
numbers stay finite.
"""

import ast
import keyword
import math
import operator
import re
import warnings
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NoReturn, Protocol

from brain.pack.model.errors import InvalidValue
from brain.pack.model.templates import as_text

Scalar = str | float | bool | None

MAX_LENGTH = 2000
MAX_DEPTH = 40
LARGEST = 1e15
"""Whole numbers up to here are exact in a float, and fit the wire."""
MAX_TEXT = 10_000


class Names(Protocol):
    """What an expression is evaluated against."""

    def value(self, name: str) -> Scalar: ...

    def call(self, function: str, args: Sequence[Scalar]) -> Scalar: ...


class Expression:
    """A parsed expression. Two are equal if their text is."""

    __slots__ = ("_run", "calls", "compared", "names", "results", "source")

    def __init__(self, source: str) -> None:
        compiler, tree = _Compiler(), _parse(source)
        self.source = source
        self._run = compiler.compile(tree)
        self.names: tuple[str, ...] = tuple(dict.fromkeys(compiler.names))
        """What it asks of `scope.value`."""
        self.calls: tuple[tuple[str, tuple[Scalar, ...]], ...] = tuple(compiler.calls)
        """What it asks of `scope.call`: function and arguments, None for those not known yet."""
        self.compared: tuple[tuple[str, str], ...] = tuple(compiler.compared)
        """Each name that it tests for being some text, with that text."""
        self.results: tuple[str, ...] = tuple(_results(tree))
        """The quoted texts that it can give, as against those that it only tests."""

    def evaluate(self, scope: Names) -> Scalar:
        return self._run(scope)

    def number(self, scope: Names) -> float:
        return float(as_number(self._run(scope)))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Expression) and other.source == self.source

    def __hash__(self) -> int:
        return hash(self.source)

    def __repr__(self) -> str:
        return f"Expression({self.source!r})"


def as_number(value: Scalar) -> float:
    """Any value as a finite number. What is unset, or text that spells no number, is 0."""
    return _numeric(value) or 0


def _numeric(value: Scalar) -> float | None:
    if isinstance(value, str):
        try:
            value = float(value)
        except ValueError:
            return None
    if value is None or (isinstance(value, float) and math.isnan(value)):
        return 0
    return max(-LARGEST, min(LARGEST, value + 0))


def _order(left: Scalar, right: Scalar) -> int | None:
    """-1, 0 or 1; None for text against a number. Rounded, so that 0.1 + 0.2 == 0.3."""
    if not any(isinstance(side, int | float) for side in (left, right)):
        first, second = as_text(left), as_text(right)
        return (first > second) - (first < second)
    a, b = _numeric(left), _numeric(right)
    if a is None or b is None:
        return None
    gap = round(a - b, 9)
    return (gap > 0) - (gap < 0)


def _add(left: Scalar, right: Scalar) -> Scalar:
    if _numeric(left) is None or _numeric(right) is None:
        return (as_text(left) + as_text(right))[:MAX_TEXT]
    return as_number(as_number(left) + as_number(right))


def _arithmetic(apply: Callable[[float, float], float]) -> Callable[[Scalar, Scalar], Scalar]:
    def total(left: Scalar, right: Scalar) -> Scalar:
        try:
            return as_number(apply(as_number(left), as_number(right)))
        except ZeroDivisionError:
            return 0

    return total


def _round(value: float, digits: float = 0) -> float:
    """Halves go away from zero, as at school."""
    scale = 10.0 ** max(-9, min(9, int(digits)))
    return math.copysign(math.floor(round(abs(value) * scale, 6) + 0.5), value) / scale + 0.0


_OPERATORS: dict[type[ast.operator], Callable[[Scalar, Scalar], Scalar]] = {
    ast.Add: _add,
    ast.Sub: _arithmetic(operator.sub),
    ast.Mult: _arithmetic(operator.mul),
    ast.Div: _arithmetic(operator.truediv),
    ast.FloorDiv: _arithmetic(operator.floordiv),
    ast.Mod: _arithmetic(operator.mod),
}
_ORDERS: dict[type[ast.cmpop], tuple[int | None, ...]] = {
    ast.Eq: (0,),
    ast.NotEq: (-1, 1, None),
    ast.Lt: (-1,),
    ast.LtE: (-1, 0),
    ast.Gt: (1,),
    ast.GtE: (0, 1),
}
MATHS: dict[str, tuple[Callable[..., float], range, str]] = {
    "min": (min, range(2, 100), "min(price, gold)"),
    "max": (max, range(2, 100), "max(price, 5)"),
    "round": (_round, range(1, 3), "round(price * 0.9)"),
    "abs": (abs, range(1, 2), "abs(offer - price)"),
    "floor": (math.floor, range(1, 2), "floor(price / 2)"),
    "ceil": (math.ceil, range(1, 2), "ceil(price / 2)"),
}
"""The functions that need no scope, with how many numbers each takes and an example."""
_WORDS = {"true": True, "false": False, "yes": True, "no": False, "null": None}

_QUOTED = re.compile(r""""(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'""")
_OUR_WORDS = {"and", "or", "not", "in", "if", "else", "True", "False", "None"}
_PYTHONS_WORDS = frozenset(keyword.kwlist) - _OUR_WORDS
_KEYWORD_SUFFIX = "__name"
"""Follows a name such as `class` or `pass`, so that Python's parser takes it for one."""
_QUOTED_OR_WORD = re.compile(rf"{_QUOTED.pattern}|\w+")
_TYPOS = (
    (r"&", "Write `and` for `&&`."),
    (r"\|", "Write `or` for `||`."),
    (r"!(?!=)", "Write `not` for `!`."),
    (r"[-+*/]=|\+\+", "Write the new value in full, as in `set: {gold: gold + 1}`."),
    (r"=>|=<", "Write `>=` or `<=`."),
    (r"(?<![=!<>])=(?!=)|===", "Compare with `==`, as in `gold == 3`."),
    (r"[{}$]", "Write names bare here, as in `gold > 3`; braces are for lines."),
    (r"[\u201c\u201d\u2018\u2019]", "Use straight quotes."),
    (r"\b(AND|OR|NOT)\b", "Write `and`, `or` and `not` in lower case."),
    (r"\bis\b", "Compare with `==` or `!=`."),
    (r"\d:\d\d", "Write a time as hours here: 18.5 for 18:30."),
    (r"#", "Put a space before a comment, outside any quotes."),
)
_ANY_TYPO = re.compile("|".join(typo for typo, _ in _TYPOS))
_FORMS = "Use names, numbers, quoted text, + - * /, == != < >, `in [...]`, and, or, not, `a if c else b`."

_Run = Callable[[Names], Scalar]


def _parse(source: str) -> ast.expr:
    if len(source) > MAX_LENGTH:
        raise InvalidValue(f"this expression is longer than {MAX_LENGTH} characters", "Split it up.")
    text = source.replace("\n", " ").strip()
    if not text:
        raise InvalidValue("this expression is empty", "Write one, such as `affinity > 0.3`.")
    bare = _QUOTED.sub("", text)
    if _ANY_TYPO.search(bare):
        remedy = next(remedy for typo, remedy in _TYPOS if re.search(typo, bare))
    else:
        try:
            with warnings.catch_warnings(action="ignore"):
                return ast.parse(_QUOTED_OR_WORD.sub(_escape_keyword, text), mode="eval").body
        except (SyntaxError, ValueError, RecursionError, MemoryError):
            is_prose = re.fullmatch(r"\w+( \w+)+", text) and not re.search(r"\b(and|or|not|if|in)\b", text)
            remedy = f"If it is text, it needs quotes within quotes: '\"{text}\"'." if is_prose else _FORMS
    raise InvalidValue(f"cannot read the expression `{text}`", remedy)


def _escape_keyword(token: re.Match[str]) -> str:
    return token[0] + _KEYWORD_SUFFIX if token[0] in _PYTHONS_WORDS else token[0]


def _dotted(node: ast.expr) -> str | None:
    parts = []
    while isinstance(node, ast.Attribute):
        parts.append(node.attr)
        node = node.value
    if not isinstance(node, ast.Name):
        return None
    return ".".join(part.removesuffix(_KEYWORD_SUFFIX) for part in (node.id, *reversed(parts)))


def _text(node: ast.expr) -> str | None:
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else None


def _results(node: ast.expr) -> Iterator[str]:
    match node:
        case ast.IfExp(_, body, orelse):
            yield from (*_results(body), *_results(orelse))
        case ast.BoolOp(_, values):
            yield from (text for value in values for text in _results(value))
        case ast.Constant(str() as text):
            yield text


def _refuse(what: str, remedy: str = _FORMS) -> NoReturn:
    raise InvalidValue(f"an expression cannot hold {what}", remedy)


class _Compiler:
    def __init__(self) -> None:
        self.names: list[str] = []
        self.calls: list[tuple[str, tuple[Scalar, ...]]] = []
        self.compared: list[tuple[str, str]] = []
        self._depth = 0

    def compile(self, node: ast.expr) -> _Run:
        self._depth += 1
        if self._depth > MAX_DEPTH:
            _refuse(f"more than {MAX_DEPTH} levels", "Split it up.")
        run = self._form(node)
        self._depth -= 1
        return run

    def _form(self, node: ast.expr) -> _Run:
        match node:
            case ast.Constant(str() as text) if any("\ud800" <= letter <= "\udfff" for letter in text):
                _refuse("half of a character", "Type the character itself, in place of `\\u`.")
            case ast.Constant(str() | int() | float() | None as value):
                constant = value if isinstance(value, str | bool | None) else as_number(value)
                return lambda _: constant
            case ast.Name(word) if word in _WORDS:
                return lambda _: _WORDS[word]
            case ast.Name() | ast.Attribute() if name := _dotted(node):
                self.names.append(name)
                return lambda scope: scope.value(name)
            case ast.UnaryOp(ast.Not() | ast.USub() | ast.UAdd() as op, operand):
                inner, sign = self.compile(operand), -1 if isinstance(op, ast.USub) else 1
                if isinstance(op, ast.Not):
                    return lambda scope: not inner(scope)
                return lambda scope: sign * as_number(inner(scope)) + 0
            case ast.BinOp(left, op, right) if type(op) in _OPERATORS:
                apply, first, second = _OPERATORS[type(op)], self.compile(left), self.compile(right)
                return lambda scope: apply(first(scope), second(scope))
            case ast.BoolOp(op, values):
                return self._logic(isinstance(op, ast.Or), [self.compile(value) for value in values])
            case ast.Compare(left, ops, rights):
                tests = [self._test(*link) for link in zip([left, *rights], ops, rights, strict=False)]
                return self._logic(False, tests)
            case ast.IfExp(test, body, orelse):
                condition, then, otherwise = self.compile(test), self.compile(body), self.compile(orelse)
                return lambda scope: then(scope) if condition(scope) else otherwise(scope)
            case ast.Call(ast.Name() as callee, args, []) if function := _dotted(callee):
                return self._maths(function, args) if function in MATHS else self._call(function, args)
        _refuse(f"this ({type(getattr(node, 'op', node)).__name__.lower()})")

    @staticmethod
    def _logic(stops_at: bool, parts: list[_Run]) -> _Run:
        def run(scope: Names) -> Scalar:
            value: Scalar = None
            for part in parts:
                value = part(scope)
                if bool(value) is stops_at:
                    break
            return value

        return parts[0] if len(parts) == 1 else run

    def _test(self, left: ast.expr, op: ast.cmpop, right: ast.expr) -> _Run:
        first = self.compile(left)
        if isinstance(op, ast.Eq | ast.NotEq):
            self._note_comparison(left, right)
        if type(op) in _ORDERS:
            second, passing = self.compile(right), _ORDERS[type(op)]
            return lambda scope: _order(first(scope), second(scope)) in passing
        if not isinstance(op, ast.In | ast.NotIn) or not isinstance(right, ast.List | ast.Tuple):
            _refuse("`in` without a list", 'Write it as `weather in ["rain", "snow"]`.')
        for option in right.elts:
            self._note_comparison(left, option)
        options, wanted = [self.compile(option) for option in right.elts], isinstance(op, ast.In)
        return lambda scope: any(_order(first(scope), option(scope)) == 0 for option in options) is wanted

    def _note_comparison(self, left: ast.expr, right: ast.expr) -> None:
        for side, other in ((left, right), (right, left)):
            if (name := _dotted(side)) and (text := _text(other)):
                self.compared.append((name, text))

    def _maths(self, function: str, args: list[ast.expr]) -> _Run:
        apply, counts, example = MATHS[function]
        if len(args) not in counts:
            _refuse(f"`{function}` with {len(args)} values", f"Write it as `{example}`.")
        parts = [self.compile(arg) for arg in args]
        return lambda scope: as_number(apply(*(as_number(part(scope)) for part in parts)))

    def _call(self, function: str, args: list[ast.expr]) -> _Run:
        parts = [self.compile(arg) for arg in args]
        known: list[Any] = [arg.value if isinstance(arg, ast.Constant) else None for arg in args]
        self.calls.append((function, tuple(known)))
        return lambda scope: scope.call(function, [part(scope) for part in parts])

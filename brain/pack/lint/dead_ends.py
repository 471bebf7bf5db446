"""Finds the facts and confessions that nothing can unlock.

It plays the pack generously: whatever might come to hold is taken to, so each warning is certain, unless the
game sets a variable that the pack seems to own.
"""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from msgspec import Struct

from brain.pack.lint.problems import Problem
from brain.pack.model import outline
from brain.pack.model.characters import Fact
from brain.pack.model.expressions import Expression, Scalar
from brain.pack.model.lines import WrittenLine
from brain.pack.model.pack import Pack
from brain.pack.model.topics import SHOWN, TELL, parent_of

_MOST_UNKNOWNS = 8
_ABOUT_A_FACT = ("told", "listener_knows")


class _Entry(Struct, gc=False):
    key: str
    fact: Fact
    after: str
    """The topic that must have come up first."""
    table: outline.Path

    @property
    def at(self) -> outline.Path:
        first, *rest = self.key.split(".")
        section = "hears" if first.startswith(TELL) else "shown" if first.startswith(SHOWN) else "facts"
        name = first.removeprefix(TELL).removeprefix(SHOWN)
        head = (first,) if self.table == ("lore",) else (section, name)
        steps = (step for it in rest for step in ((it,) if it == "cover" else ("follow_ups", it)))
        return (*self.table, *head, *steps)


class _Guess(NamedTuple):
    values: dict[object, Scalar]

    def value(self, name: str) -> Scalar:
        return self.values[name]

    def call(self, function: str, args: Sequence[Scalar]) -> Scalar:
        return self.values[function, tuple(args)]


def problems(pack: Pack) -> Iterator[Problem]:
    tables = [
        (("lore",), pack.lore),
        *((("characters", key), it.facts) for key, it in pack.characters.items()),
    ]
    if not any(fact.when or fact.cover for _, facts in tables for fact in facts.values()):
        return
    entries = [
        _Entry(key, fact, parent_of(key, facts), path)
        for path, facts in tables
        for key, fact in facts.items()
    ]
    story = _Story(pack, entries)
    for entry in entries:
        if entry.fact.when and not story.may_hold(entry.fact.when):
            yield _dead_end(entry.fact.when, f"`{entry.key}` is never told", (*entry.at, "when"))
        elif entry.fact.cover and (until := entry.fact.cover.until) and not story.may_hold(until, True):
            yield _dead_end(until, "the lie is never given up", (*entry.at, "cover", "until"))


def _dead_end(condition: Expression, result: str, at: outline.Path) -> Problem:
    remedy = "Have a line that can be reached `set` it. If the game does, declare it with `from_game: true`."
    return Problem(f"nothing can make `{condition.source}` hold, so {result}", remedy, at, warning=True)


def _answers(fact: Fact) -> tuple[WrittenLine, ...]:
    return fact.say + fact.one_of + fact.deflect


def _sequels(line: WrittenLine) -> tuple[WrittenLine, ...]:
    return line.then + line.effect.done + line.effect.refused if line.effect else line.then


def _ids_from(lines: Sequence[WrittenLine]) -> Iterator[str]:
    """Theirs, and those of all that can follow them."""
    for line in lines:
        yield line.id
        if line.then or line.effect:
            yield from _ids_from(_sequels(line))


class _Story:
    """What can come about: the variables that can change, and the facts that can be told."""

    def __init__(self, pack: Pack, entries: list[_Entry]) -> None:
        self.pack, self.told = pack, {key for key, it in pack.lore.items() if not it.when}
        self.written = {entry.key for entry in entries}
        in_facts = set(_ids_from([line for entry in entries for line in _answers(entry.fact)]))
        self.changing = {name for name, it in pack.variables.items() if it.from_game or it.ask}
        self.changing |= {n for it in pack.scenes.values() for e in it.effects.values() for n in e.sets}
        self.changing |= {n for it in pack.scenes.values() for n in it.variables}
        self.changing |= {name for _, beat in outline.all_beats(pack.protocols) for name in beat.set}
        self.owned: set[str] = set()
        """The switches that some line throws. Any other variable may well be the game's."""
        for id, (line, _) in pack.script.items():
            for name, value in line.set.items():
                if self._throws(name, value):
                    self.owned.add(name)
                if id not in in_facts:
                    self.changing.add(name)
        known = -1
        while known < (known := len(self.told) + len(self.changing)):
            entries = [entry for entry in entries if not self._exhausts(entry)]

    def _throws(self, name: str, value: Expression) -> bool:
        declared = self.pack.variables.get(name)
        return declared is not None and declared.default is False and value.source.lower() == "true"

    def _exhausts(self, entry: _Entry) -> bool:
        """Tells as much of a fact as can be told by now, and returns whether that is all of it."""
        fact = entry.fact
        if (entry.after and entry.after not in self.told) or not self.may_hold(fact.when):
            return False
        if fact.cover and not (fact.cover.until and self.may_hold(fact.cover.until, True)):
            return False
        self.told.add(entry.key)
        return self._says_all(_answers(fact))

    def _says_all(self, lines: Sequence[WrittenLine]) -> bool:
        is_all = True
        for line in lines:
            if line.when and not self.may_hold(line.when):
                is_all = False
                continue
            self.changing.update(line.set)
            self.told.update(line.teaches)
            if line.then or line.effect:
                is_all &= self._says_all(_sequels(line))
        return is_all

    def may_hold(self, condition: Expression | None, is_the_packs: bool = False) -> bool:
        """With `is_the_packs`, even a variable that no line sets is not taken to be the game's."""
        if condition is None or not (condition.names or condition.calls):
            return True  # A bare `false` is meant.
        options: dict[object, tuple[Scalar, ...]] = {}
        for name in condition.names:
            declared = self.pack.variables.get(name)
            if declared and name not in self.changing and (is_the_packs or name in self.owned):
                options[name] = (declared.default,)
            elif declared and isinstance(declared.default, bool):
                options[name] = (False, True)
            else:
                return True
        for function, args in condition.calls:
            if function not in _ABOUT_A_FACT or None in args:
                return True
            is_stuck = args[0] in self.written and args[0] not in self.told and args[0] not in self.pack.lore
            options[function, args] = (False,) if is_stuck else (False, True)
        return len(options) > _MOST_UNKNOWNS or any(
            condition.evaluate(_Guess(dict(zip(options, values, strict=True))))
            for values in product(*options.values())
        )

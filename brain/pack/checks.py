"""What only the whole pack can tell: whether references, placeholders and names lead anywhere."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase
from functools import cached_property
from typing import TYPE_CHECKING, Any

from brain.pack.building import UNBUILT, Builder
from brain.pack.drafts import Draft, Items, Leaf, Table, spot_of
from brain.pack.expressions import MATHS, Expression
from brain.pack.faults import Report, Spot, nearest, suggest
from brain.pack.schema.base import Content, Problem
from brain.pack.schema.characters import Traits
from brain.pack.templates import placeholders, stray_brace
from brain.pack.vocabulary import FUNCTIONS, NAMES, STOCK_NAMES

if TYPE_CHECKING:
    from brain.pack.content import Pack

_SURELY_MISSPELT = 0.8
_COMPARISON = re.compile(r"""(?<![\w.])(\w+)\s*[=!]=\s*(["'])(.+?)\2""")


@dataclass(frozen=True, slots=True)
class _Context:
    names: tuple[str, ...] = ()
    """Those that the content around this adds."""
    around: tuple[Any, ...] = ()
    """The drafts of the Structs around this, outermost first."""
    key: Any = None


class Checker:
    def __init__(self, pack: "Pack", builder: Builder, report: Report) -> None:
        self._pack = pack
        self._builder = builder
        self._report = report

    def check(self, draft: Draft) -> None:
        self._sound(draft, _Context())

    def _sound(self, draft: Draft, context: _Context) -> bool:
        """Check a draft, and tell whether it is whole and its references hold."""
        if isinstance(draft, Leaf):
            return self._leaf(draft, context)
        if "names" in draft.extra:
            context = replace(context, names=(*context.names, *draft.extra["names"]))
        if isinstance(draft, Items):
            verdicts = [self._sound(item, context) for item in draft.items]
            return all(verdicts) and not draft.damaged
        return self._struct(draft, context) if draft.cls else self._dict(draft, context)

    def _dict(self, table: Table, context: _Context) -> bool:
        verdicts = [self._leaf(key, context) for key in table.keys.values()]
        for key, draft in table.entries.items():
            names = self._stock_line(table.keys[key]) if context.key == "lines" else ()
            verdicts.append(self._sound(draft, _Context((*context.names, *names), context.around, key)))
        return all(verdicts) and not table.damaged

    def _struct(self, table: Table, context: _Context) -> bool:
        content = self._builder.build(table)
        names = (*context.names, *self._local_names(content))
        around = (*context.around, table)
        verdicts = [self._sound(draft, _Context(names, around, key)) for key, draft in table.entries.items()]
        sound = all(verdicts) and not table.damaged and content is not UNBUILT
        if sound and isinstance(content, Content):
            for problem in self._problems(content):
                tell = self._report.warn if problem.warning else self._report.error
                tell(spot_of(table, problem.at), problem.message, problem.remedy)
        return sound

    def _local_names(self, content: Any) -> tuple[str, ...]:
        try:
            return tuple(content.local_names(self._pack)) if isinstance(content, Content) else ("*",)
        except LookupError:
            return ("*",)  # It followed a broken reference, which is reported in its own place.

    def _problems(self, content: Content) -> list[Problem]:
        try:
            return list(content.problems(self._pack))
        except LookupError:
            if self._report.has_errors:
                return []
            raise

    def _leaf(self, leaf: Leaf, context: _Context) -> bool:
        if not leaf.spot.builtin and (leaf.extra or isinstance(leaf.value, Expression)):
            names = (*context.names, *leaf.extra.get("names", ()))
            if isinstance(leaf.value, Expression):
                self._expression(leaf.value, leaf.spot, names)
            elif leaf.extra.get("template") and isinstance(leaf.value, str):
                self._template(leaf.value, leaf.spot, names)
        if "ref" in leaf.extra and isinstance(leaf.value, str) and leaf.value:
            return self._reference(leaf, leaf.extra["ref"], context)
        return True

    def _reference(self, leaf: Leaf, section: str, context: _Context) -> bool:
        choices = [*self._entries(leaf, section, context)]
        if any(leaf.value in known for known in choices):
            return True
        known = [name for names in choices for name in names]
        remedy = suggest(leaf.value, known, f"Add it under `{section}`.")
        if (leaf.value, context.key) == ("player", "character"):
            remedy = "A player needs no character: write `{player: true}`."
        self._report.error(leaf.spot, f"there is no `{leaf.value}` in `{section}`", remedy)
        return False

    def _entries(self, leaf: Leaf, section: str, context: _Context) -> Iterator[Collection[str]]:
        for table in reversed(context.around):
            # A place's `archetypes` refers to the pack's, so a key does not vouch for itself.
            if (
                isinstance(local := table.entries.get(section), Table)
                and local.keys.get(leaf.value) is not leaf
            ):
                yield local.keys
        yield self._pack.act_names if section == "acts" else getattr(self._pack, section, ())

    def _template(self, text: str, spot: Spot, names: tuple[str, ...]) -> None:
        if stray := stray_brace(text):
            remedy = "A placeholder is one name in braces, such as {name}. Write {{ or }} to show a brace."
            self._report.error(spot, f"`{stray}` is not a placeholder", remedy)
        for name in placeholders(text):
            self._name(name, spot, names, "placeholder")

    def _expression(self, expression: Expression, spot: Spot, names: tuple[str, ...]) -> None:
        for name in expression.names:
            self._name(name, spot, names, "name")
        for name, _, text in _COMPARISON.findall(expression.source):
            choices = self._pack.variables[name].choices if name in self._pack.variables else ()
            if choices and text not in choices and name not in names:
                self._report.error(spot, f"`{name}` is never `{text}`", suggest(text, choices))
        for function, args in expression.calls:
            if function in FUNCTIONS:
                self._call(function, args, spot)
            elif f"{function}()" not in names and "*" not in names:
                known = [*FUNCTIONS, *MATHS, *(name[:-2] for name in names if name.endswith("()"))]
                self._report.error(spot, f"there is no function `{function}`", suggest(function, known))

    def _call(self, function: str, args: tuple[Any, ...], spot: Spot) -> None:
        if len(args) != 1:
            self._report.error(spot, f"`{function}` takes one text", f'Write it as `{function}("name")`.')
        elif args[0] is not None and function in self._arguments:
            what, known = self._arguments[function]
            if args[0] not in known:
                message = f"`{function}` needs {what}, and there is no `{args[0]}`"
                self._report.error(spot, message, suggest(str(args[0]), known))

    def _name(self, name: str, spot: Spot, local: tuple[str, ...], what: str) -> None:
        if name in self._names or name in local or any("*" in p and fnmatchcase(name, p) for p in local):
            return
        if not self._report.has_room_for_warnings:
            return
        declare = "If the game sets it, declare it under `variables`."
        if what == "name" and f"{name}.*" in local:
            self._report.error(spot, f"unknown name `{name}`", f'For the thing, add quotes: "{name}".')
        elif match := nearest(name, [*self._names, *local], _SURELY_MISSPELT):
            self._report.error(spot, f"unknown {what} `{name}`", f"Did you mean `{match}`? {declare}")
        elif what == "placeholder":
            message = f"unknown placeholder `{name}`: the line is passed over until the game sets it"
            self._report.warn(spot, message, f"{declare} {suggest(name, [*local, *self._names])}")
        else:
            message = f"unknown name `{name}`: it is unset until the game sets it"
            self._report.warn(spot, message, f'{declare} If it is text, quote it: "{name}".')

    def _stock_line(self, key: Leaf) -> tuple[str, ...]:
        """The names that a writer's words for a stock line may use: those of the line they replace."""
        names = self._pack.stock_names(key.value)
        if names is None and not self._is_about_an_act(key.value):
            match = nearest(key.value, self._pack.stock_keys, _SURELY_MISSPELT)
            if match and not key.spot.builtin:
                self._report.error(
                    key.spot, f"there is no stock line `{key.value}`", f"Did you mean `{match}`?"
                )
                names = self._pack.stock_names(match)
            elif act := self._act_meant_by(key.value):
                message = f"`{key.value}` is no stock line, so only the game can have it said"
                self._report.warn(key.spot, message, f"For the answer to those words, call it `{act}`.")
        return (*(names or ()), *STOCK_NAMES.get(key.value.partition(".")[0], ()))

    def _act_meant_by(self, key: str) -> str | None:
        """As `greet` is by `hello` and by `greeting`."""
        words = key.replace("_", " ").lower()
        acts = {name: act for name, act in self._pack.acts.items() if name in self._pack.stock}
        by_example = (name for name, act in acts.items() if words in map(str.lower, act.examples))
        by_stem = (name for name in acts if words.removeprefix(name) in ("s", "ing", "ings"))
        return next(by_example, None) or next(by_stem, None)

    def _is_about_an_act(self, key: str) -> bool:
        """Such as `whistle`, `say_whistle`, `offer_sweet.no`, `inform.age` or `yes.after_ask_sword`."""
        pack = self._pack
        head, _, tail = key.removeprefix("say_").partition(".")
        if head == "for_friend" or (pack.has_act(head) and tail):
            return any(map(pack.has_act, (tail.removeprefix("after_"), pack.asking(tail))))
        return pack.has_act(tail.rpartition(".")[2] or head)

    @cached_property
    def _names(self) -> dict[str, object]:
        assigned = {name: None for written in self._pack.script.values() for name in written.line.set}
        return {**NAMES, **self._pack.variables, **assigned}

    @cached_property
    def _arguments(self) -> dict[str, tuple[str, Collection[str]]]:
        pack = self._pack
        facts = [*pack.lore, *(key for character in pack.characters.values() for key in character.facts)]
        facts += [act.asks for act in pack.acts.values() if act.asks]
        return {
            "knows": ("lore", pack.lore),
            "listener_knows": ("lore or a fact", facts),
            "told": ("lore or a fact", facts),
            "times": ("an act", pack.act_names),
            "remembers": ("an act", pack.act_names),
            "said": ("the id of a line", pack.script),
            "trait": ("a trait", Traits.__struct_fields__),
        }

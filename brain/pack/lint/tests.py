"""Checks of conversation tests. Every name is checked, since a misspelt one under `never` always passes."""

from collections.abc import Iterator, Mapping

from brain.pack.lint.problems import Problem, unknown_name, unknown_values
from brain.pack.model import outline
from brain.pack.model.act_names import NOT_UNDERSTOOD
from brain.pack.model.base import Value
from brain.pack.model.pack import Pack
from brain.pack.model.spelling import suggest
from brain.pack.model.tests import ACTIONS, Expectation, Test, TestStep


def expectation_problems(expected: Expectation, pack: Pack) -> Iterator[Problem]:
    if expected == Expectation() or not all(map(str.strip, (*expected.text, *expected.options))):
        yield Problem("this expects nothing", "Give it a key, such as `text` or `act`.")
    spoken = [beat.act or key.partition("/")[0] for key, beat in outline.all_beats(pack.protocols)]
    for act in expected.act:
        yield from unknown_name("act", act, [*pack.act_names, *spoken, *pack.stock_keys], "act")
    for option in expected.options:
        if option.startswith("ask:") or "_" in option:
            yield from unknown_name("act", option, pack.act_names, "options")
    states = [f"{name}.{state}" for name, each in pack.protocols.items() for state in each.states]
    yield from unknown_name("state", expected.state, states, "state")
    yield from unknown_name("act", expected.understood, [*pack.act_names, NOT_UNDERSTOOD], "understood")
    yield from unknown_name("line with the id", expected.line, pack.script, "line")
    yield from _unknown_variables(pack, expected.variables, "variables")


def step_problems(step: TestStep, pack: Pack) -> Iterator[Problem]:
    actions = [key for key in ACTIONS if getattr(step, key)]
    if len(actions) > 1:
        message = f"a step cannot have both `{actions[0]}` and `{actions[1]}`"
        yield Problem(message, "If it is what a character does, put it under `expect`.", (actions[1],))
    if step.tries > 1 and not (step.expect and step.does_something):
        remedy = "Give the step something to do, and an `expect` to stop at."
        yield Problem("there is nothing to try for", remedy, ("tries",))
    yield from unknown_name("entry under `hears` called", step.tell, pack.tellings, "tell")
    yield from _unknown_variables(pack, step.set, "set")


def test_problems(test: Test, pack: Pack) -> Iterator[Problem]:
    if bool(test.characters) == bool(test.scene):
        yield Problem("a test needs either `with` or `scene`", "Name who is there, as in `with: odo`.")
        return
    if not (test.never or any(step.expect or step.never for step in test.steps)):
        yield Problem("this test expects nothing", "Add `expect:` to a step.", warning=True)
    cast = pack.scenes[test.scene].cast(pack.characters) if test.scene else ()
    agents = [*test.characters, *(agent for entry in cast if not entry.player for agent in entry.ids)]
    for name, at in _agents_named(test):
        yield from unknown_name("character here called", name, agents, *at)
    for name in test.effects:
        yield from unknown_name("effect", name, pack.effect_names, "effects", name)
    yield from _unknown_variables(pack, test.set, "set")


def _agents_named(test: Test) -> Iterator[tuple[str, outline.Path]]:
    lists: list[tuple[outline.Path, tuple[Expectation, ...]]] = [(("never",), test.never)]
    for index, step in enumerate(test.steps):
        at = ("steps", index)
        yield step.walk_to, (*at, "walk_to")
        yield from ((name, (*at, "to")) for name in step.to)
        yield from ((name, (*at, "set_affinity", name)) for name in step.set_affinity)
        lists += [((*at, "expect"), step.expect), ((*at, "never"), step.never)]
    for path, expectations in lists:
        for index, each in enumerate(expectations):
            yield each.speaker, (*path, index, "speaker")
            for key, bounds in (("affinity", each.affinity), ("mood", each.mood)):
                yield bounds.of if bounds else "", (*path, index, key)


def _unknown_variables(pack: Pack, values: Mapping[str, Value], key: str) -> Iterator[Problem]:
    for name in values:
        if name not in pack.variable_names:
            remedy = suggest(name, pack.variable_names, "Declare it under the pack's `variables`.")
            yield Problem(f"there is no variable `{name}`", remedy, (key, name))
    yield from unknown_values(pack, values, key)

"""What a game gives to `set`."""

import pytest

from tests.world.test_edits import Game

PACK = """
variables: {gold: 0, gate_open: false, title: sir}
characters:
  keeper: {facts: {job: [{text: Resting., when: holiday}, Working.]}}
"""


def test_a_misspelt_variable_is_warned_of_once_and_kept():
    game = Game(PACK)
    [warning] = game.send("set", variables={"glod": 5, "gold": 2})["warnings"]
    assert "'glod'" in warning and "Did you mean `gold`?" in warning
    assert "warnings" not in game.send("set", variables={"glod": 6})
    assert (game.variable("glod"), game.variable("gold")) == (6, 2)


def test_a_variable_that_the_pack_reads_needs_no_declaring():
    assert "warnings" not in Game(PACK).send("set", variables={"holiday": True})


@pytest.mark.parametrize(
    ("name", "text", "value"),
    [
        ("gate_open", "false", False),
        ("gate_open", " No ", False),
        ("gate_open", "0", False),
        ("gate_open", "True", True),
        ("gold", "3", 3),
        ("gold", "-2.5", -2.5),
        ("title", "3", "3"),
    ],
)
def test_text_is_read_as_the_declared_kind(name, text, value):
    game = Game(PACK)
    assert "warnings" not in game.send("set", variables={name: text})
    assert game.variable(name) == value and type(game.variable(name)) is type(value)


@pytest.mark.parametrize(("name", "text"), [("gate_open", "ajar"), ("gold", "lots"), ("gold", "nan")])
def test_text_that_is_not_of_the_declared_kind_is_warned_of(name, text):
    [warning] = Game(PACK).send("set", variables={name: text})["warnings"]
    assert name in warning and text in warning


def test_a_whole_float_is_the_choice_that_is_written_without_a_fraction():
    game = Game(PACK.replace("title: sir", "chapter: {default: 1, choices: [1, 2]}"))
    game.send("set", variables={"chapter": 2.0})
    assert game.variable("chapter") == 2
    refusal = game.brain.handle({"type": "set", "seq": 0, "variables": {"chapter": 2.5}})
    assert refusal["code"] == "unknown_choice"

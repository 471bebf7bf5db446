"""Praise and scorn land whatever they are about."""

import pytest

from tests.support import BRENNA

LINES = {
    "praise": """
        you make lovely horseshoes | your ale is delicious | that's a sturdy anvil | splendid bellows
        these tongs are exquisite | what a marvellous chimney | your nails are good""",
    "insult": """
        that apron is hideous | your horseshoes are terrible | what a shabby workshop | this anvil is junk
        you sell worthless pots | this hamlet is a cesspit""",
}


@pytest.mark.parametrize("act", LINES)
def test_a_judgement_on_anything_of_the_listeners_lands(train, kind, act):
    read = train(BRENNA, kind).read
    lines = [line.strip() for line in LINES[act].strip().replace("\n", "|").split("|")]
    assert {line: read(line, ["brenna"]).main.best for line in lines} == dict.fromkeys(lines, act)


@pytest.mark.parametrize(
    "line",
    [
        "where can I find a sturdy anvil",
        "I need a sharp axe",
        "my boots are junk",
        "the flood was terrible",
        "is the mine worthless?",
        "that anvil is not hideous",
    ],
)
def test_a_question_a_wish_or_a_remark_on_something_else_is_no_judgement(train, kind, line):
    assert train(BRENNA, kind).read(line, ["brenna"]).main.best not in LINES

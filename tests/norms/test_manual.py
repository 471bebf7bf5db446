"""The examples in the manual do what it says."""

import re

import pytest

from tests.support import ROOT, make_stage, meet

EXAMPLES = re.findall(r"```yaml\n(.*?)```", (ROOT / "docs" / "norms.md").read_text("utf-8"), re.DOTALL)
ODILE, GATE = (example for example in EXAMPLES if "characters:" in example)


def test_odile_greets_asks_and_keeps_her_recipe():
    stage = meet(ODILE, "odile")
    lines = [*stage.wait(2), *stage.say("hello"), *stage.say("I am Ada"), *stage.say(act="ask:recipe")]
    assert [line.act for line in lines[:3]] == ["greet", "introduce", "ask_name"]
    assert "That stays in the family." in [line.text for line in lines]


@pytest.mark.parametrize(("hour", "answer"), [(12, "yes"), (21, "no")])
def test_the_guard_opens_the_gate_only_by_day(hour, answer):
    stage = make_stage(GATE)
    stage.spawn("carter")
    stage.spawn("guard", (1, 0, 0))
    stage.request("perception", calendar={"day": 0, "hour": hour})
    stage.direct("carter", "guard", level="dialogue")
    assert [line.act for line in stage.wait(10)][1:3] == ["ask_to_open", answer]

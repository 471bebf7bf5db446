"""The built-in protocols, known by the acts that their lines count as."""

import pytest

from brain.pack import pack_from_sources
from tests.protocols.talking import acts, assert_well_spoken, do, effects, scripted
from tests.support import ROOT, make_stage, meet


def running(uses, more=""):
    return meet(f"characters:\n  ann:\n    mingles: false\n    protocols: {uses}\n{more}", "ann", tick=0.5)


@pytest.mark.parametrize(
    ("uses", "exchanges"),
    [
        ("greeting", {"greet": ["greet", "ask_how_are_you"], "feel_bad": ["greeting.sorry"]}),
        ("{protocol: greeting, parameters: {asks_after_you: false}}", {"greet": ["greet"]}),
        ("farewell", {"bye": ["bye"]}),
        (
            "{protocol: farewell, parameters: {lingers: true}}",
            {"bye": ["farewell.lingering"], "no": ["farewell.staying"]},
        ),
        ("apology", {"apologise": ["apology.needless"]}),
        ("[insult, apology]", {"insult": ["insult.offended"], "apologise": ["insult.mollified"]}),
        ("{protocol: insult, parameters: {bears: 0}}", {"threaten": ["insult.walked_out"]}),
    ],
)
def test_routines_of_manners(uses, exchanges):
    stage = running(uses)
    assert {act: acts(do(stage, act)) for act in exchanges} == exchanges
    assert_well_spoken(stage)


def test_forgiveness_runs_out():
    stage = running("{protocol: apology, parameters: {forgives: 1}}")
    answers = [acts(do(stage, act)) for act in ["insult", "apologise"] * 2]
    assert answers[1::2] == [["apology.accepted"], ["apology.rejected"]]


def test_one_who_walks_out_leaves_the_dialogue():
    stage = running("{protocol: insult, parameters: {bears: 1}}")
    do(stage, "insult")
    assert stage.conversation_of("ann")
    do(stage, "insult")
    assert not stage.conversation_of("ann")


def test_repair_escalates_and_starts_over_once_understood():
    stage = running("repair")
    said = [acts(stage.say("zxqv wrrgl")) for _ in range(4)]
    assert said == [["repair.pardon"], ["repair.simpler"], ["repair.given_up"], ["repair.pardon"]]
    do(stage, "greet")
    assert acts(stage.say("zxqv wrrgl")) == ["repair.pardon"]


def test_haggle_is_reused_with_other_goods_and_words_and_keeps_its_effect():
    stage = running(
        "{protocol: haggle, parameters: {goods: fish, currency: shells}}",
        "    lines:\n      haggle.agreed: Aye, {price} {currency}.\n"
        "things:\n  cod: {kind: fish, properties: {price: 10}}\n  net: {properties: {price: 3}}",
    )
    assert acts(stage.say("how much is the net")) == ["haggle.not_stocked"]
    assert "10 shells" in stage.say("how much is the cod")[0].text
    assert scripted(stage.say("9"))[0] == "Aye, 9 shells."
    assert effects(stage, "sale") == [{"item": "cod", "price": 9}]


def test_the_library_passes_the_checks_that_a_writers_own_protocols_get():
    files = (ROOT / "brain/pack/builtin").glob("protocols*.yaml")
    sources = {file.name: file.read_text(encoding="utf-8") for file in files}
    goods = "things: {cod: {properties: {price: 10, reserve: 5, description: Fresh.}}}"
    assert len(sources) == 2
    assert pack_from_sources(sources | {"goods.yaml": goods}).warnings == ()


def test_two_characters_with_the_same_manners_do_not_greet_each_other_for_ever():
    stage = make_stage("characters: {ann: {protocols: [greeting, farewell], mingles: false}}")
    stage.spawn("ann")
    stage.spawn("twin", (1, 0, 0), character="ann")
    stage.direct("ann", "twin", level="dialogue")
    stage.wait(90)
    assert acts(stage.transcript).count("greet") == 2
    assert not stage.conversation_of("ann")

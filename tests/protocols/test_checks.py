"""A writer's mistakes in a protocol, each found at its line."""

import pytest

from brain import PackError
from brain.pack import pack_from_sources
from tests.support import make_pack

SOUND = """\
protocols:
  toll:
    parameters: {fee: 2}
    markers: {asked: 0}
    states:
      idle:
        expect:
          request: asking
      asking:
        set: {asked: asked + 1}
        say: "{fee} coins, {heard.name}."
        runs: repair
        after: {repair.given_up: idle}
        expect:
          yes, thanks: paid
      paid:
        say: Pass.
        end: true
characters:
  ann:
    protocols: {protocol: toll, parameters: {fee: 3}}
    lines:
      toll.paid: "Pass, after {asked} askings."
"""


def faults(text):
    try:
        return pack_from_sources({"toll.yaml": text}).warnings
    except PackError as error:
        return (*error.faults, *error.warnings)


def test_sound_protocols_have_no_faults():
    assert faults(SOUND) == ()
    assert make_pack("breakup").warnings == ()


@pytest.mark.parametrize(
    ("old", "new", "line", "message", "remedy"),
    [
        ("request: asking", "request: askign", 8, "no `askign` in `states`", "`asking`"),
        ("request: asking", "requets: asking", 8, "no act `requets`", "`request`"),
        ("yes, thanks:", "yes, thank:", 15, "no act `thank`", "`thanks`"),
        ("thanks: paid", "thanks: idle", 16, "nothing leads to the state `paid`", "`to: paid`"),
        ("        end: true\n", "", 16, "no way out of the state `paid`", "`end: true`"),
        ("        end: true\n", "        then: paid\n", 18, "round through `paid` for ever", "`when`"),
        ("thanks: paid", "thanks: [paid, idle]", 15, "never made", "`when`"),
        ("{asked: asked + 1}", "{aksed: asked + 1}", 10, "neither a marker nor a variable", "`asked`"),
        ("{fee} coins", "{feee} coins", 11, "unknown placeholder `feee`", "`fee`"),
        ("heard.name", "heard.nmae", 11, "unknown placeholder", "`heard.name`"),
        ("runs: repair", "runs: repare", 12, "no `repare` in `protocols`", "`repair`"),
        ("runs: repair", "runs: [repair, toll]", 12, "run itself", "move back"),
        ("repair.given_up", "repair.gave_up", 13, "nothing that runs here ends as", "`repair.given_up`"),
        ("{fee: 3}", "{fees: 3}", 21, "no parameter `fees`", "`fee`"),
        ("{asked: 0}", "{asked: 0, mood: 1}", 4, "`mood` already has a meaning", "another name"),
        ("toll.paid:", "toll.payd:", 23, "no stock line", "`toll.paid`"),
        ("after {asked}", "after {askedd}", 23, "unknown placeholder", "`asked`"),
        ("say: Pass.", "leave: true", 17, "needs a line", "`say:`"),
        ("paid:\n        say", "paid:\n        expect: {no: idle}\n        say", 17, "has ended", "`end`"),
    ],
)
def test_a_mistake_is_found_at_its_line_with_a_remedy(old, new, line, message, remedy):
    assert old in SOUND
    found = [fault for fault in faults(SOUND.replace(old, new)) if message in fault.message]
    assert [(fault.file, fault.line) for fault in found] == [("toll.yaml", line)]
    assert remedy in found[0].remedy


def test_a_writers_own_protocol_replaces_the_librarys_of_that_name():
    pack = make_pack("protocols: {greeting: {states: {begin: {expect: {greet: {say: Yo.}}}}}}")
    assert list(pack.protocols["greeting"].states) == ["begin"]
    assert pack.warnings == ()


def test_a_protocol_can_extend_the_librarys():
    pack = make_pack("protocols: {curt: {extends: greeting, states: {glad: {say: Hm.}}}}")
    assert pack.protocols["curt"].states.keys() == pack.protocols["greeting"].states.keys()
    assert pack.protocols["curt"].states["glad"].say[0].text == "Hm."
    assert pack.warnings == ()


def test_a_protocols_acts_compete_only_for_its_characters():
    pack = make_pack("characters: {seller: {protocols: haggle}, other: {}}")
    assert "too_dear" in pack.own_acts("seller")
    assert "too_dear" not in {*pack.own_acts("other"), *pack.shared_acts}

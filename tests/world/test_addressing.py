"""Whom an utterance is for."""

import pytest

from brain.understanding import Clause, Context, Listener
from brain.understanding.addressee import addressees_of
from brain.world.space import yaw_towards
from tests.support import make_pack, make_stage, meet

SQUARE = """
characters:
  ann: {mingles: false, facts: {job: I bake.}}
  bob: {mingles: false, facts: {job: I brew.}}
  extra: {mingles: false, names: [Osric], facts: {job: I sweep.}}
"""


@pytest.fixture
def stage():
    stage = make_stage(SQUARE)
    stage.spawn("player")
    stage.spawn("ann", (0, 0, -2))
    stage.spawn("bob", (0, 0, 1.5))
    stage.spawn("extra", (3, 0, 0))
    return stage


def answer(stage, text="what is your job?", **fields):
    return [line.text for line in stage.say(text, **fields)][:1]


def test_the_one_faced_answers_before_the_nearest(stage):
    assert answer(stage) == ["I bake."]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Bob, what is your job?", "I brew."),
        ("what is your job, bob?", "I brew."),
        ("Osric, what is your job?", "I sweep."),
        ("Mr. Bob, what is your job?", "I brew."),
    ],
)
def test_a_name_outranks_facing(stage, text, expected):
    assert answer(stage, text) == [expected]


def test_the_game_can_say_who_is_meant(stage):
    assert answer(stage, to="bob") == ["I brew."]


def test_turning_to_someone_else_addresses_them(stage):
    stage.say("hello")
    stage.perceive("player", yaw=3.14)
    assert answer(stage) == ["I brew."]


@pytest.mark.parametrize("apart", [{"zone": "cellar"}, {"available": False}, {"pos": (0, 0, -30)}])
def test_someone_who_cannot_hear_is_passed_over(stage, apart):
    stage.perceive("ann", **apart)
    assert answer(stage) in (["I brew."], ["I sweep."])


def test_nothing_happens_when_nobody_hears(stage):
    stage.perceive("player", zone="cellar")
    assert answer(stage, to="ann") == []
    assert not stage.conversations


def test_calling_from_afar_is_not_walking_off(stage):
    stage.perceive("ann", pos=(0, 0, -12), anchored=True)
    assert answer(stage, to="ann") == ["I bake."]
    assert stage.conversation_of("player")


def test_someone_called_by_name_stays_the_addressee_until_the_speaker_turns():
    stage = meet(SQUARE, "ann", "extra", "bob")
    stage.say("hello everyone")
    stage.say("Bob, what is your name?")
    assert answer(stage) == ["I brew."]
    stage.perceive("player", yaw=yaw_towards(stage.position("player"), stage.position("ann")))
    assert answer(stage) == ["I bake."]


def test_a_line_right_after_a_teleport_is_for_whoever_is_there(stage):
    stage.say("hello")
    stage.perceive("bob", pos=(0, 0, 39), anchored=True)
    stage.perceive("player", pos=(0, 0, 40), yaw=0)
    assert "I brew." in [line.text for line in stage.say("what is your job?")]


def test_someone_just_walked_past_answers_before_someone_far_ahead(stage):
    stage.perceive("ann", pos=(0, 0, -5))
    stage.perceive("bob", pos=(0, 0, 1))
    stage.perceive("extra", available=False)
    assert answer(stage) == ["I brew."]


STREET = """
characters:
  folk: {mingles: false, facts: {job: I sweep.}}
  ferryman:
    mingles: false
    facts:
      job: I row.
      cross: {asked: [take me across], say: {text: Climb in., effect: ferry}}
"""


@pytest.mark.parametrize("behind", [2, 3.5, 4.5])
@pytest.mark.parametrize("has_met_both", [False, True])
@pytest.mark.parametrize("line", [{"text": "take me across"}, {"act": "ask:cross"}, {"text": "hello"}])
def test_an_earlier_partner_behind_the_one_faced_does_not_answer(behind, has_met_both, line):
    stage = make_stage(STREET)
    stage.spawn("ferryman", (0, 0, -1 - behind), anchored=True)
    stage.spawn("folk", (0, 0, -1), anchored=True)
    stage.spawn("player", (1, 0, -1 - behind / 2))
    if has_met_both:
        stage.say("hello", to="folk")
    stage.say("what is your job?", to="ferryman")
    stage.perceive("player", pos=(0, 0, 0), yaw=0)
    stage.wait(0.6)  # Beyond 5 m, he remarks on being walked away from.
    assert {said.agent for said in stage.say(**line)} == {"folk"}
    assert not stage.played("effect")
    assert set(stage.conversation_of("player")["members"]) == {"player", "folk"}


@pytest.mark.parametrize("apart", [1.2, 2, 3])
@pytest.mark.parametrize("anchored", [False, True])
def test_walking_down_a_street_gathers_nobody(apart, anchored):
    stage = make_stage(STREET, twin=False)
    for number in range(7):
        stage.spawn(f"folk{number}", (number * apart, 0, -1), character="folk", anchored=anchored)
    stage.spawn("player")
    for number in range(7):
        stage.perceive("player", pos=(number * apart, 0, 0), yaw=0)
        assert [said.agent for said in stage.say("what is your job?")][:1] == [f"folk{number}"]
        assert set(stage.conversation_of("player")["members"]) == {"player", f"folk{number}"}


def test_turning_on_the_spot_draws_a_neighbour_in():
    stage = meet(STREET, "folk", "ferryman")
    for other in ("folk", "ferryman"):
        stage.perceive("player", yaw=yaw_towards(stage.position("player"), stage.position(other)))
        stage.say("what is your job?", to=other)
    assert len(stage.conversation_of("player")["members"]) == 3


def test_a_passer_by_does_not_take_a_line_from_a_partner_at_talking_distance():
    stage = meet(STREET, "ferryman")
    stage.say("hello")
    stage.spawn("folk", (0.1, 0, -0.7))
    assert answer(stage) == ["I row."]


def listeners(stage, **arguments):
    return [each["name"] for each in stage.query("listeners", agent="player", **arguments)["listeners"]]


def test_a_query_says_who_would_hear_and_changes_nothing(stage):
    before = stage.request("save")["data"]
    assert listeners(stage) == ["Ann"]
    assert listeners(stage, text="Osric, what do you do?") == ["Osric"]
    assert listeners(stage, text="Osric, what do you do?", to="bob") == ["Bob"]
    assert stage.request("save")["data"] == before
    stage.say("Hello")
    stage.say("Hello, Bob")
    before = stage.request("save")["data"]
    assert listeners(stage, text="Ann, listen") == ["Ann", "Bob"]
    assert stage.request("save")["data"] == before


def test_who_would_hear_does_not_show_who_knows_the_answer():
    stage = make_stage(SQUARE.replace("job: I brew.", "key: {asked: [where is the key], say: Here.}"))
    stage.spawn("player")
    stage.spawn("ann", (0, 0, -1))
    stage.spawn("bob", (1, 0, -1))
    stage.direct("player", "ann", "bob")
    assert listeners(stage, text="where is the key") == listeners(stage, text="nice weather")


QUAY = """
characters:
  ann: {mingles: false, facts: {trade: {asked: [how is trade today], say: Slow.}}}
  bob: {mingles: false, facts: {catch: {asked: [how is the fishing], say: Poor.}}}
"""


@pytest.mark.parametrize(
    ("scores", "meant"),
    [
        ({"ask:catch": 0.8, "ask:trade": 0.2}, "bob"),
        ({"ask:catch": 0.5, "?": 0.4, "ask:trade": 0.1}, "ann"),
        ({"ask:catch": 0.55, "?": 0.45}, "bob"),
    ],
)
def test_a_doubtful_line_stays_with_the_one_faced_if_it_could_be_for_them(scores, meant):
    context = Context({key: Listener(key, key) for key in ("ann", "bob")}, ("ann", "bob"))
    assert addressees_of(Clause("", scores), context, make_pack(QUAY)) == (meant,)


def test_walking_up_to_someone_steps_round_whoever_is_in_the_way():
    stage = make_stage(SQUARE)
    stage.spawn("player")
    stage.spawn("ann", (0, 0, -8), anchored=True)
    stage.spawn("bob", (0, 0, -7), anchored=True)
    stage.walk_to("ann")
    assert answer(stage) == ["I bake."]

"""Several characters and a player: approaches, shared debts, friends, and hints."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support import BRENNA, make_pack, make_stage, meet

CHILDREN = ("pip", "bram", "wren")
NEIGHBOURS = """
lore:
  bridge: {asked: [is the bridge safe], say: The bridge is out.}
characters:
  ann: {mingles: false, relationships: {ben: friends}}
  ben: {mingles: false, knows: bridge, relationships: {ann: friends}}
  cy: {mingles: false}
  di: {mingles: false}
  ed: {mingles: false}
"""


def turns(lines):
    return [(line.agent, line.act) for line in lines]


@pytest.fixture
def questioned():
    """Pip has just asked the player's name."""
    stage = meet("market", "pip")
    stage.wait(2)
    assert stage.say("hello")[-1].act == "ask_name"
    return stage


def test_the_children_come_up_together_and_then_leave_the_player_alone_for_a_while():
    stage = meet("market", *CHILDREN, tick=0.5)
    (hello,) = stage.wait(3)
    assert (hello.act, hello.to) == ("greet", ["player"])
    assert set(stage.conversation_of("player")["members"]) == {*CHILDREN, "player"}
    stage.say("goodbye")
    assert stage.wait(100) == []
    assert stage.wait(30)[0].act == "greet"


@pytest.mark.parametrize("answer", ["ada", "I'm Ada", "its Ada", "Lady Ada of Lovelace", "my name is Ada."])
def test_a_name_is_taken_in_any_form_and_never_asked_again(questioned, answer):
    assert "Ada" in questioned.say(answer)[0].text
    assert "ask_name" not in [line.act for line in questioned.wait(40)]


@pytest.mark.parametrize("answer", ["I come from the coast", "Karthwaite", "a village you never heard of"])
def test_any_statement_answers_an_open_question(questioned, answer):
    assert questioned.say("Ada")[-1].act == "ask_origin"
    assert questioned.say(answer)[0].text in [line.text for line in child_lines("inform.origin")]


def child_lines(key):
    return make_pack("market").characters["pip"].lines[key]


def test_and_you_turns_the_question_back(questioned):
    assert "Pip" in questioned.say("I'm Ada, and you?")[1].text


def test_a_murmur_of_assent_is_no_name(questioned):
    assert [line.act for line in questioned.say("ok")] == ["ask_name"]


def test_a_refusal_is_taken_for_an_answer(questioned):
    assert [line.act for line in questioned.say("I'd rather not say")] == ["acknowledge", "ask_origin"]


def test_an_ignored_question_costs_affinity_and_is_put_once_more(questioned):
    before = questioned.affinity("pip")
    assert [line.act for line in questioned.say("how old are you?")] == ["inform", "ask_name"]
    assert questioned.affinity("pip") == pytest.approx(before - 0.05)
    assert [line.act for line in questioned.say("what is your job?")] == ["inform", "ask_origin"]


def test_a_question_left_hanging_gets_a_reminder(questioned):
    assert questioned.wait(9) == []
    assert questioned.wait(5)[0].text in [line.text for line in child_lines("nudge")]


def test_a_friend_answers_once_for_a_shy_child():
    stage = meet("market", *CHILDREN)
    stage.wait(2)
    (answer,) = stage.say(act="ask_name", to="wren")
    assert answer.agent != "wren" and "Wren" in answer.text
    assert turns(stage.say(act="ask_age", to="wren")) == [("wren", "inform")]


def test_a_question_to_a_group_is_settled_by_the_one_who_knows():
    stage = meet(NEIGHBOURS, "cy", "di", "ben")
    assert turns(stage.say("is the bridge safe?", to=["cy", "di", "ben"])) == [("ben", "inform")]
    assert len(stage.say(act="ask_name", to=["cy", "di", "ben"])) == 1


def test_a_friend_who_knows_answers_and_a_stranger_who_knows_does_not():
    stage = meet(NEIGHBOURS, "ann", "ben", "cy")
    stage.say(act="greet", to=["ann", "ben", "cy"])
    assert turns(stage.say("is the bridge safe?", to="cy")) == [("cy", "dont_know")]
    assert turns(stage.say("is the bridge safe?", to="ann")) == [("ben", "inform")]


def test_of_five_who_are_greeted_two_speak_and_the_rest_wave():
    everyone = ["ann", "ben", "cy", "di", "ed"]
    stage = meet(NEIGHBOURS, *everyone)
    one, other = stage.say("hello", to=everyone)
    assert one.text != other.text
    assert {wave["agent"] for wave in stage.played("gesture", name="wave")} == set(everyone)


def test_two_who_want_nothing_pass_the_time_of_day_and_part():
    stage = meet(NEIGHBOURS, "cy", "di")
    stage.direct("cy", "di", level="dialogue")
    stage.wait(20)
    assert [line.act for line in stage.transcript] == ["greet", "greet", "bye", "bye"]
    assert not stage.conversations


def test_hints_alone_lead_to_every_fact_and_change_nothing():
    stage = meet(BRENNA, "brenna")
    before = stage.request("save")["data"]
    assert stage.hints()[0]["act"] == "greet"
    assert stage.request("save")["data"] == before
    heard = [line for _ in range(9) for line in stage.choose(stage.hints()[0])]
    assert "deflect" not in [line.act for line in heard]
    assert {fact.say[0].text for fact in make_pack(BRENNA).characters["brenna"].facts.values()} <= {
        line.text for line in heard
    }
    assert stage.hints()[-1]["act"] == "bye"


def test_hints_put_the_answer_that_is_owed_first(questioned):
    assert questioned.hints()[0]["act"] == "introduce"
    assert questioned.choose(questioned.hints()[0])[-1].act == "ask_origin"


def test_a_menu_repeats_no_text_and_its_answers_fit_the_question():
    stage, menus = meet("village", "tam", "hob", "lise"), []
    stage.say("hello")
    for _ in range(6):
        menus.append([hint["text"] for hint in stage.hints()])
        stage.choose(stage.hints()[0])
    assert all(len(set(menu)) == len(menu) for menu in menus)
    assert menus[0][1] == "I'd rather not say."
    assert menus[1][:2] == ["A long way from here.", "I'd rather not say."]


def test_hints_are_for_whom_the_player_faces():
    stage = meet(NEIGHBOURS, "cy", "di", "ed")
    stage.say(act="greet", to=["cy", "di", "ed"])
    for faced in ("cy", "ed"):
        stage.walk_to(faced)
        assert stage.hints()[0]["to"] == [faced]


def test_there_are_no_hints_with_nobody_near():
    stage = make_stage(BRENNA)
    stage.spawn("player")
    assert stage.hints() == []


EVERYONE = (*CHILDREN, "merchant")
DOINGS = st.one_of(
    st.tuples(st.just("act"), st.sampled_from(sorted(make_pack("market").act_names))),
    st.tuples(
        st.just("text"), st.sampled_from(["hi, who are you?", "Ada", "", "?!", "no. bye", "{name} {", "15"])
    ),
    st.tuples(st.just("gesture"), st.sampled_from(["wave", "nod", "beat", "dismiss"])),
    st.tuples(st.just("wait"), st.sampled_from([0.5, 3, 14])),
    st.tuples(st.just("called_away"), st.none()),
)


@settings(derandomize=True, max_examples=20, deadline=None)
@given(
    st.lists(st.tuples(DOINGS, st.sampled_from([*([each] for each in EVERYONE), [*CHILDREN]])), max_size=25)
)
def test_whatever_a_player_does_gets_an_answer(doings):
    stage = meet("market", *EVERYONE, tick=0.5)
    for (kind, value), to in doings:
        if kind == "wait":
            stage.wait(value)
        elif kind == "called_away":
            stage.perceive(to[0], available=False)
            stage.perceive(to[0], available=True)
        else:
            said = len(stage.played("say"))
            stage.utter(to=to, **{kind: value})
            assert len(stage.played("say")) > said
        before = stage.request("save")["data"]
        stage.hints(), stage.query("reasons", agent=to[0])
        assert stage.request("save")["data"] == before
    assert not stage.warnings


FOREMAN = """
characters:
  foreman:
    protocols: {protocol: greeting, parameters: {asks_after_you: false}}
    knows: [flood]
    facts:
      job: I run the site.
      work: {asked: [any work for me], say: Clear the drain.}
      pay: {asked: [what does it pay], say: Ten a day.}
lore:
  flood: {asked: [what happened to the cellar], say: It flooded.}
"""


@pytest.mark.parametrize(
    ("extra", "order"),
    [("", ["ask:work", "ask:pay"]), ("manners: {visitor: {learn: {pay: 9}}}", ["ask:pay", "ask:work"])],
)
def test_a_menu_leads_with_the_characters_own_facts_and_offers_no_second_hello(extra, order):
    stage = meet(FOREMAN + extra, "foreman")
    stage.say("hello")
    acts = [hint["act"] for hint in stage.hints()]
    assert [act for act in acts if act != "introduce"][:2] == order

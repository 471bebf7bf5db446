"""The paper's mechanisms, each on a pack small enough to read."""

import textwrap

import pytest

from brain import Brain
from bridge.stage import Stage
from tests.protocols.talking import Unsure, beliefs, do, effects, scripted
from tests.support import make_pack, meet
from tests.twin import Twins


def pack(protocols, uses="top", more=""):
    body = textwrap.indent(textwrap.dedent(protocols), "  ")
    return f"protocols:{body}\ncharacters:\n  ann: {{protocols: {uses}, mingles: false}}\n{more}"


def mishearing(source):
    stage = Stage(Twins(lambda: Brain(make_pack(source), Unsure()), enabled=True), 0)
    stage.meet("ann")
    return stage


TOLL = pack("""
    top:
      states:
        idle:
          expect: {request: asking}
        asking:
          say: Two coins?
          remind: ["Well?", "Two coins, I said."]
          expect:
            yes: {say: Pass., to: idle}
            no: {say: Stay out., to: idle}
""")


def test_a_protocol_engages_and_disengages():
    stage = meet(TOLL, "ann")
    assert scripted(do(stage, "yes")) == []
    assert scripted(do(stage, "request")) == ["Two coins?"]
    assert beliefs(stage, "ann")["top"] == {"asking": 1.0}
    assert scripted(do(stage, "yes")) == ["Pass."]
    assert beliefs(stage, "ann")["top"] == {"idle": 1.0}


def test_the_state_settles_what_is_ambiguous_and_leaves_what_is_clear():
    stage = mishearing(TOLL)
    stage.say("request=1")
    assert "Pass." not in scripted(stage.say("feel_good=0.95 yes=0.05"))
    assert scripted(stage.say("feel_good=0.7 yes=0.3")) == ["Pass."]


def test_a_second_clause_does_not_answer_a_question_that_has_not_been_asked():
    stage = mishearing(TOLL)
    assert scripted(stage.say("request=1; yes=1")) == ["Two coins?"]


def test_a_line_of_several_acts_gets_one_answer():
    stage = mishearing(TOLL)
    stage.say("request=1")
    assert [line.text for line in stage.say("apologise=1; yes=1; no=1")] == ["Stay out."]


def test_silence_brings_reminders_that_do_not_repeat_and_then_the_protocol_gives_up():
    stage = meet(TOLL, "ann")
    do(stage, "request")
    first, second, third = scripted(stage.wait(120))
    assert first != second != third
    assert {first, second} == {"Well?", "Two coins, I said."}


def test_questions_are_answered_and_bring_three_reminders_at_most():
    stage = meet(TOLL, "ann")
    do(stage, "request")
    answers = [do(stage, "ask_job") for _ in range(5)]
    assert [len(scripted(lines)) for lines in answers] == [1, 1, 1, 0, 0]
    assert [lines[0].by for lines in answers] == ["norms"] * 5
    assert beliefs(stage, "ann")["top"] == {"idle": 1.0}


def test_belief_spreads_along_quiet_moves_and_later_acts_decide():
    stage = mishearing(
        pack("""
        top:
          states:
            idle: {expect: {praise: friendly, accuse: hostile}}
            friendly: {expect: {laugh: {}, thanks: {say: Any time., to: idle}}}
            hostile: {expect: {threaten: {}, apologise: idle}}
        """)
    )
    stage.say("accuse=0.6 praise=0.4")
    assert beliefs(stage, "ann")["top"] == pytest.approx({"hostile": 0.6, "friendly": 0.4})
    assert scripted(stage.say("thanks=1")) == ["Any time."]


def test_what_a_child_would_expect_is_evidence_for_its_parent():
    stage = mishearing(
        pack("""
        top:
          states:
            idle: {expect: {praise: friendly, accuse: hostile}}
            friendly: {runs: joking, expect: {bye: idle}}
            hostile: {expect: {bye: idle}}
        joking:
          states: {idle: {expect: {laugh: {say: Good one.}}}}
        """)
    )
    stage.say("accuse=0.6 praise=0.4")
    assert "top/joking" not in beliefs(stage, "ann")
    assert scripted(stage.say("laugh=1")) == ["Good one."]
    assert beliefs(stage, "ann")["top"]["friendly"] > 0.6


NESTED = pack("""
    top:
      states:
        idle: {expect: {request: testing}}
        testing:
          runs: {protocol: middle, parameters: {riddle: What has keys?}}
          expect:
            insult: {say: Parent.}
            threaten: {say: Guards!, priority: 1, to: idle}
          after:
            middle.passed: {say: Enter., to: idle}
            middle: {say: Begone., to: idle}
    middle:
      states:
        first:
          runs: bottom
          after:
            bottom.right: passed
            bottom.lost: {say: Let me try again., to: second}
        second:
          runs: {protocol: bottom, parameters: {riddle: What has hands?}}
          after: {bottom: failed}
        passed: {end: true}
        failed: {end: true}
    bottom:
      parameters: {riddle: ""}
      lost_after: 1
      states:
        asking:
          say: "{riddle}"
          expect:
            yes: right
            insult, threaten: {say: Child.}
        right: {end: true}
""")


def test_outcomes_rise_and_parameters_descend_through_three_levels():
    stage = meet(NESTED, "ann")
    assert scripted(do(stage, "request")) == ["What has keys?"]
    assert list(beliefs(stage, "ann")) == ["top", "top/middle", "top/middle/bottom"]
    assert scripted(do(stage, "yes")) == ["Enter."]
    assert list(beliefs(stage, "ann")) == ["top"]


def test_a_parent_steers_back_when_its_child_is_lost():
    stage = meet(NESTED, "ann")
    do(stage, "request")
    assert scripted(do(stage, "laugh")) == []
    assert scripted(do(stage, "laugh")) == ["Let me try again.", "What has hands?"]
    assert scripted(do(stage, "laugh") + do(stage, "laugh")) == ["Begone."]


def test_the_deepest_process_wins_unless_another_has_priority():
    stage = meet(NESTED, "ann")
    do(stage, "request")
    assert scripted(do(stage, "insult")) == ["Child."]
    assert len(stage.query("reasons", agent="ann")["reasons"]["suggestions"]) == 2
    assert scripted(do(stage, "threaten")) == ["Guards!"]


def test_a_silent_process_runs_beside_the_one_that_answers():
    source = """
        top:
          states: {idle: {expect: {laugh: {say: "That makes {laughs}."}}}}
        counter:
          markers: {laughs: 0}
          states: {idle: {expect: {laugh: {set: {laughs: laughs + 1}}}}}
    """
    stage = meet(pack(source, "[top, counter]"), "ann")
    assert scripted(do(stage, "laugh") + do(stage, "laugh")) == ["That makes 1.", "That makes 2."]


def test_a_characters_own_stock_line_is_evidence():
    source = """
        top:
          states: {idle: {own: {greet: {say: Tickets please.}}}}
    """
    lines = do(meet(pack(source), "ann"), "greet")
    assert [lines[0].act, lines[1].text] == ["greet", "Tickets please."]


@pytest.mark.parametrize(("agreeableness", "least", "most"), [(0.0, 0, 0), (0.25, 4, 17), (1.0, 40, 40)])
def test_personality_weighs_transitions(agreeableness, least, most):
    source = """
        top:
          states:
            idle:
              expect:
                request:
                  - {weight: 'trait("agreeableness")', say: Gladly.}
                  - {weight: '1 - trait("agreeableness")', say: Never.}
    """
    stage = meet(pack(source), "ann", twin=False, tick=0.5)
    stage.set(social=[{"agent": "ann", "traits": {"agreeableness": agreeableness}}])
    answers = [text for _ in range(40) for text in scripted(do(stage, "request"))]
    assert len(answers) == 40
    assert least <= answers.count("Gladly.") <= most


def test_markers_point_into_the_network_and_moves_read_the_game():
    source = """
        top:
          markers: {the_key: ""}
          states:
            idle:
              expect:
                offer:
                  - when: heard.thing.category == "keys" and daylight
                    set: {the_key: heard.thing, visits: visits + 1}
                    say: "That {the_key.metal} one opens {the_key.opens.name}; visit {visits}."
                  - say: Not now.
    """
    things = """\
variables: {daylight: false, visits: 0}
things:
  door_key: {kind: keys, properties: {metal: iron}}
  red_key: {kind: door_key, relations: {opens: cellar}}
  cellar: {name: the cellar}
"""
    stage = meet(pack(source, more=things), "ann")
    assert scripted(do(stage, "offer", thing="red_key")) == ["Not now."]
    stage.set(variables={"daylight": True})
    assert scripted(do(stage, "offer", thing="red_key")) == ["That iron one opens the cellar; visit 1."]
    assert scripted(do(stage, "offer", thing="cellar")) == ["Not now."]


@pytest.mark.parametrize(("refusal", "answer"), [(None, "It opens."), ("rust", "Stuck: rust.")])
def test_the_dialogue_follows_the_games_answer(refusal, answer):
    source = """
        top:
          states:
            idle: {expect: {request: trying}}
            trying:
              effect: {name: open, args: {force: 3}, done: It opens.}
              expect:
                done: idle
                refused: {say: "Stuck: {heard.reason}.", to: idle}
    """
    stage = meet(pack(source), "ann")
    stage.on_effect = lambda _: refusal
    assert answer in scripted(do(stage, "request"))
    assert effects(stage, "open") == [{"force": 3}]


def test_a_loop_that_only_conditions_make_is_reported_by_name():
    source = """
        top:
          states:
            idle: {expect: {request: spin}}
            spin: {then: [{when: mood > 0, to: spin}, idle]}
    """
    brain = Brain(make_pack(pack(source)))
    brain.handle({"type": "hello", "seq": 1, "protocol": 1})
    agents = [
        {"id": "ann", "character": "ann", "pos": [0, 0, -1]},
        {"id": "p", "player": True, "pos": [0, 0, 0]},
    ]
    brain.handle({"type": "spawn", "seq": 2, "agents": agents})
    reply = brain.handle({"type": "utterance", "seq": 3, "speaker": "p", "to": "ann", "act": "request"})
    assert "`top` goes round through `spin`" in reply["warnings"][0]


def reloaded(source):
    stage = meet(TOLL, "ann", twin=False)
    do(stage, "request")
    return stage, stage.exchange.brain.reload(make_pack(source), None)


def test_a_dialogue_goes_on_in_an_edited_protocol():
    edited = TOLL.replace("Pass.", "Go through.").replace(
        "expect: {request: asking}", "expect: {laugh: asking}"
    )
    stage, dropped = reloaded(edited)
    assert dropped == []
    assert scripted(do(stage, "yes")) == ["Go through."]


@pytest.mark.parametrize(("old", "new"), [("asking", "demanding"), ("top", "toll")])
def test_what_an_edit_removes_is_reported_and_the_protocol_starts_afresh(old, new):
    stage, dropped = reloaded(TOLL.replace(old, new))
    assert len(dropped) == 1
    assert f"`{old}`" in dropped[0]
    assert scripted(do(stage, "yes") + do(stage, "request")) == ["Two coins?"]
    assert not stage.warnings


def test_queries_leave_the_world_as_it_was():
    stage = meet(NESTED, "ann")
    do(stage, "request")
    before = stage.request("save")["data"]
    assert "yes" in [hint["act"] for hint in stage.hints()]
    beliefs(stage, "ann")
    assert stage.request("save")["data"] == before


def test_a_line_that_can_no_longer_be_said_does_not_hold_its_protocol_up():
    source = """
        top:
          states:
            idle: {expect: {request: {say: {text: One moment., set: {open: false}}, to: asking}}}
            asking:
              say: {text: "Two coins?", when: open}
              expect: {yes: {say: Pass., to: idle}}
    """
    stage = meet(pack(source, more="variables: {open: true}"), "ann")
    assert scripted(do(stage, "request")) == ["One moment."]
    assert scripted(do(stage, "yes")) == ["Pass."]

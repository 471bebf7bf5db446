"""One character with nothing written but a few facts, and a player who types."""

import itertools

import pytest

from tests.support import BRENNA, make_pack, meet

MINE = "North, past the dead oak. Take a lamp."
KEY = "The miller keeps it under his hat."


@pytest.fixture
def stage():
    return meet(BRENNA, "brenna")


def acts(lines):
    return [line.act for line in lines]


def says(reply):
    return [command for command in reply["commands"] if command["do"] == "say"]


def test_brenna_does_all_that_her_pack_promises(stage):
    assert acts(stage.say("hello")) == ["greet"]
    assert "Brenna" in stage.say("what's your name?")[0].text
    assert stage.say("what do you do for a living?")[0].text == "I keep the forge going."
    assert stage.say("how can I find the old mine?")[0].text == MINE
    assert acts(stage.say("who has the key?")) == ["deflect"]
    assert acts(stage.say("zxqv blorf wug")) == ["not_understood"]
    stage.say("how are you?")
    stage.say("you are wonderful")
    assert stage.say("who has the key?")[0].text == KEY
    assert acts(stage.say("you idiot")) == ["take_offence"]
    assert stage.played("emotion", name="angry")
    assert acts(stage.say("goodbye")) == ["bye"]
    stage.wait(2)
    assert not stage.conversations


def test_a_character_without_motives_starts_nothing(stage):
    assert stage.wait(30) == []


@pytest.mark.parametrize(
    ("first", "second"),
    [("greet", "greet"), ("bye", "bye"), ("thanks", "welcome"), ("offer", "yes"), ("request", "no"),
     ("ask_job", "inform"), ("inform", "acknowledge")],
)  # fmt: skip
def test_the_seven_adjacency_pairs(stage, first, second):
    assert acts(stage.say(act=first)) == [second]


def test_an_offer_is_refused_and_a_request_granted_by_affinity(stage):
    stage.set(social=[{"agent": "brenna", "towards": "player", "affinity": 0.5}])
    assert acts(stage.say(act="request")) == ["yes"]
    stage.set(social=[{"agent": "brenna", "towards": "player", "affinity": -0.5}])
    assert acts(stage.say(act="offer")) == ["no"]


@pytest.mark.parametrize(
    ("act", "args", "change"),
    [("praise", {}, 0.2), ("small_talk", {}, 0.2), ("offer", {}, 0.15), ("accuse", {}, -0.2),
     ("ask_job", {}, 0), ("ask_job", {"rude": True}, -0.1)],
)  # fmt: skip
def test_acts_and_their_manner_change_affinity(stage, act, args, change):
    stage.say(act=act, args=args)
    assert stage.affinity("brenna") == change


@pytest.mark.parametrize("leap", [0, 0.5, 13, 1000])
def test_every_act_is_answered_first_in_its_own_reply_however_time_runs(leap):
    brain = meet(BRENNA, "brenna", twin=False).exchange.brain
    for seq, act in enumerate(make_pack(BRENNA).act_names, 100):
        request = {"type": "utterance", "seq": seq, "t": 1 + seq * leap, "speaker": "player", "act": act}
        reply = brain.handle(request | {"to": "brenna"})
        assert len(says(reply)) == 1, act
        assert says(reply)[0]["act"] not in ("prompt", "ignore"), act


def test_every_act_in_a_line_is_answered_in_order(stage):
    lines = stage.say("Hello! My name is Ada. Where is the old mine?")
    assert acts(lines) == ["greet", "acknowledge", "inform"]
    assert "Ada" in lines[1].text
    assert all(earlier.ends <= later.at for earlier, later in itertools.pairwise(lines))


def test_an_interruption_is_answered_first_and_the_older_question_after(stage):
    stage.utter(text="hello, where is the old mine?")
    stage.say("what is your job?")
    greeting, job, mine = (line for line in stage.transcript if line.agent == "brenna")
    assert greeting.cut_off
    assert (job.text, mine.text) == ("I keep the forge going.", MINE)


def test_a_repeated_answer_is_a_reminder_and_never_the_same_words(stage):
    texts = [stage.say(act=act)[0].text for act in ("ask:mine", "ask:mine", "ask_repeat", "ask:mine")]
    assert all(text.endswith(MINE) and text.count(":") <= 1 for text in texts)
    assert all(one != then for one, then in itertools.pairwise(texts))


def test_gestures_do_the_work_of_words(stage):
    replies = [stage.say(gesture=gesture)[0].act for gesture in ("wave", "fist", "wave")]
    assert replies == ["greet", "take_offence", "bye"]


def test_a_silent_player_is_prompted_once_and_then_bidden_goodbye(stage):
    stage.say("hello")
    prompt, bye = stage.wait(90)
    assert (prompt.act, bye.act) == ("prompt", "bye")
    assert 20 < prompt.at < 30 < bye.at
    assert not stage.conversations


def test_a_player_who_turns_away_is_given_up_on_sooner(stage):
    stage.say("hello")
    stage.perceive("player", yaw=3.14)
    assert acts(stage.wait(35)) == ["prompt", "bye"]


def test_walking_off_without_a_goodbye_is_noticed_and_remembered(stage):
    stage.say("what is your job?")
    assert acts(stage.walk_to([0, 0, 12])) == ["bye"]
    assert stage.affinity("brenna") == -0.05


@pytest.mark.parametrize("ending", ["bye", "direct"])
def test_a_second_dialogue_knows_of_the_first(ending):
    pack = "characters: {bo: {lines: {greet: [{text: New., when: not met}, {text: Old., when: met}]}}}"
    stage = meet(pack, "bo")
    assert stage.say(act="greet")[0].text == "New."
    stage.say(act="bye") if ending == "bye" else stage.direct("bo", "player", end=True)
    stage.wait(3)
    assert stage.say(act="greet")[0].text == "Old."


def test_a_line_that_ends_late_holds_the_next_one_back(stage):
    stage.utter(text="hello, where is the old mine?")
    stage.request("result", id=stage.played("say")[0]["id"], ok=True, ends=6.0)
    assert stage.wait(8)[0].at > 6


def test_a_packs_own_act_is_answered_by_the_line_of_its_name():
    pack = """
    acts: {whistle: [give us a tune], hum: [hum along]}
    characters: {bo: {lines: {whistle: Not while I work.}}}
    """
    stage = meet(pack, "bo")
    assert stage.say("give us a tune")[0].text == "Not while I work."
    assert acts(stage.say("hum along")) == ["acknowledge"]


ALE = """
characters:
  host:
    facts:
      ale:
        asked: [a mug of ale please]
        say:
          text: One ale, coming up.
          effect: {name: pour, args: {price: 2}, done: "That's {price} well spent.", refused: "No: {reason}."}
"""


@pytest.mark.parametrize(("refusal", "text"), [(None, "That's 2 well spent."), ("too poor", "No: too poor.")])
def test_the_dialogue_follows_what_the_game_makes_of_an_effect(refusal, text):
    stage = meet(ALE, "host")
    stage.on_effect = lambda _: refusal
    order, outcome = stage.say("a mug of ale please")
    assert outcome.text == text
    assert order.cut_off == bool(refusal)


def test_why_shows_values_by_goal_and_the_exchange_foreseen():
    stage = meet("village", "tam", explain=True)
    why = stage.wait(2)[0].why
    assert (
        why["candidates"][0].startswith("+")
        and "greet to player: learn player.name +" in why["candidates"][0]
    )
    assert why["foreseen"][:3] == ["tam: greet to player", "player: greet", "tam: ask_name to player"]

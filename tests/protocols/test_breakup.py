"""The breakup can be won and lost, always ends, and reads differently each time."""

import random
from itertools import combinations, product

import pytest

from tests.protocols.talking import assert_well_spoken, beliefs, do, effects, texts
from tests.support import hubbub, make_pack, meet

PERSONALITIES = ("dramatic", "logical", "sweet")
HISTORIES = ("shared_flat", "summer_fling", "long_distance")


def play(turn, seed=0, **variables):
    stage = meet("breakup", "partner", seed=seed, twin=False, tick=0.5)
    stage.set(variables=variables)
    do(stage, "break_up")
    for _ in range(45):
        if effects(stage, "ending"):
            break
        assert turn(stage), "the partner had nothing to say"
    assert_well_spoken(stage)
    (ending,) = effects(stage, "ending")
    return stage, ending


def firm_and_kind(stage):
    menu = {hint["act"]: hint for hint in stage.hints()}
    liked = ("stand_firm", "reassure", "sympathise", "reminisce", "let_keep", "thanks", "because_faded", "no")
    return stage.choose(next(menu[act] for act in liked if act in menu))


@pytest.mark.parametrize(("personality", "history"), [*product(PERSONALITIES, HISTORIES)])
def test_every_partner_can_be_left_by_menu_alone(personality, history):
    assert play(firm_and_kind, personality=personality, history=history)[1]["result"] == "won"


@pytest.mark.parametrize(
    ("act", "outcome"),
    [("insult", "blocked"), ("waver", "still_together"), ("bye", "walked_out"), ("maybe", "still_together")],
)
def test_it_can_go_badly(act, outcome):
    assert play(lambda stage: do(stage, act))[1] == {"outcome": outcome, "result": "lost"}


def test_silence_ends_it_too():
    assert play(lambda stage: stage.wait(25))[1]["outcome"] == "ghosted"


@pytest.mark.parametrize("seed", range(12))
def test_a_player_who_says_anything_at_all_is_answered_and_reaches_an_end(seed):
    chance = random.Random(seed)
    acts = [
        name for name, act in make_pack("breakup").acts.items() if act.examples and name not in ("oos", "bye")
    ]
    play(lambda stage: do(stage, chance.choice(acts)), seed, personality=PERSONALITIES[seed % 3])


def test_three_plays_read_differently():
    stages = [
        play(firm_and_kind, seed, personality=personality, history=history)[0]
        for seed, (personality, history) in enumerate(zip(PERSONALITIES, HISTORIES, strict=True))
    ]
    scripts = [{line.text for line in stage.transcript if line.agent == "partner"} for stage in stages]
    assert all(len(one & other) < len(one | other) / 2 for one, other in combinations(scripts, 2))


def test_it_runs_on_three_levels_and_the_reason_is_remembered():
    stage = meet("breakup", "partner", tick=0.5)
    do(stage, "because_space")
    assert max(path.count("/") for path in beliefs(stage, "partner")) == 2
    said = [text for _ in range(12) for text in texts(do(stage, "stand_firm"))]
    assert any("spend weekdays in a shed" in text for text in said)


def test_the_players_choices_reach_the_lines():
    stage, _ = play(lambda stage: do(stage, "insult"), partner_name="Kit {x}", pronouns="he")
    stage.wait(10)
    said = [text for _ in range(3) for text in texts(do(stage, "greet"))]
    assert "(Kit {x} has put his phone down.)" in said


def test_piped_chat_just_starts():
    result = hubbub("chat", "breakup", "--recogniser", "lexical", stdin="hi\nI want to break up\n")
    assert result.returncode == 0
    assert result.stdout.count("Sam") >= 3


@pytest.mark.parametrize(("act", "answered_by"), [("need_to_talk", "small_talk.wary"), ("break_up", ".ask")])
def test_a_player_who_skips_the_hellos_is_heard(act, answered_by):
    stage = meet("breakup", "partner", tick=0.5)
    stage.direct("player", "partner", level="dialogue")
    stage.wait(5)
    [answer] = do(stage, act)
    assert answer.act.endswith(answered_by)


@pytest.mark.parametrize("personality", PERSONALITIES)
@pytest.mark.parametrize(
    ("typed", "act"),
    [
        ("please don't cry", "dry_tears"),
        ("I never wanted to hurt you", "regret"),
        ("you can keep the apartment", "arrange"),
        ("a few months I guess", "since_when"),
        ("are you going to be ok?", "ask_if_coping"),
    ],
)
def test_what_is_said_beside_the_question_gets_an_answer_of_its_own(typed, act, personality):
    stage = meet("breakup", "partner", tick=0.5)
    stage.set(variables={"personality": personality})
    do(stage, "break_up")
    expect = make_pack("breakup").protocols["feelings"].states["listening"].expect
    moves = next(moves for key, moves in expect.items() if act in key.split(", "))
    assert texts(stage.say(typed))[0] in texts(moves[0].say)

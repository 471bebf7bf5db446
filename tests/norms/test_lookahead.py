"""Algorithms 1 to 4 and the rollouts, on the compact picture alone."""

from collections import defaultdict

import pytest

from benchmarks import lookahead as benchmark
from benchmarks.personalities import rates
from brain.norms.lookahead import (
    COMPLETE,
    FLOW,
    INITIATE,
    KEEP_TURN,
    NORMS,
    Action,
    ImaginedObligation,
    LookaheadInput,
    Rollout,
    best,
    look_ahead,
)


def lookahead_input(obligations=(), initiatives=(), size=2, weights=(), **fields):
    weights = defaultdict(float, dict.fromkeys(NORMS, 10.0) | dict(weights))
    return LookaheadInput(
        0, size, weights, list(obligations), list(initiatives), **({"opened": True} | fields)
    )


def question(goal="name", **obligation):
    answer = ImaginedObligation(1, **({"pays": True, "gains": ((goal, 0.1),)} | obligation))
    return Action(f"ask_{goal}", (1,), opens=[answer], once=goal)


def greeting(size):
    everyone = tuple(range(1, size))
    return Action(
        "greet", everyone, opens=[ImaginedObligation(seat, pays=True) for seat in everyone], may_open=True
    )


def chosen(picture):
    move = best(look_ahead(picture))[0].action
    return move.act if move else "wait"


@pytest.mark.parametrize(
    ("picture", "second_part", "expected"),
    [
        (lookahead_input([ImaginedObligation(0)]), True, {COMPLETE: 0.1}),
        (lookahead_input(), True, {COMPLETE: -0.5}),
        (lookahead_input(), False, {}),
        (lookahead_input([ImaginedObligation(1)]), False, {INITIATE: -0.1}),
        (lookahead_input([ImaginedObligation(0, margin=(-0.3, -0.3))]), False, {INITIATE: -0.01}),
        (
            lookahead_input([ImaginedObligation(0, margin=(-0.3, -0.3)), ImaginedObligation(1)]),
            False,
            {INITIATE: -0.1},
        ),
        (lookahead_input(run=1), False, {}),
        (lookahead_input(run=2), False, {KEEP_TURN: -0.1}),
        (lookahead_input(opened=False), False, {FLOW: -0.1}),
    ],
)
def test_the_norms_change_by_the_papers_amounts(picture, second_part, expected):
    assert dict(Rollout(picture).norms(second_part, may_open=False)) == expected


def test_a_row_is_the_mean_level_over_the_horizon():
    _, asking = look_ahead(lookahead_input(initiatives=[question()], weights={"name": 3}))
    assert asking.row == {"name": pytest.approx(0.1 * 5 / 6)}  # The answer comes in the second of six slots.
    assert asking.value == 0.25


def test_waiting_wins_a_tie():
    assert chosen(lookahead_input(initiatives=[question()])) == "wait"


@pytest.mark.parametrize(("horizon", "act"), [(8, "wait"), (12, "greet")])
def test_a_greeting_to_three_pays_only_beyond_eight_slots(horizon, act, monkeypatch):
    monkeypatch.setattr("brain.norms.lookahead.SLOTS_EACH", horizon // 4)
    moves = [greeting(4), question()]
    assert chosen(lookahead_input([], moves, 4, {"name": 1}, opened=False)) == act


def test_nobody_asks_one_who_is_not_expected_to_answer():
    assert chosen(lookahead_input(initiatives=[question(pays=False)], weights={"name": 3})) == "wait"


def test_small_talk_is_worth_it_for_the_question_that_it_unlocks():
    chat = Action("small_talk", (1,), warms=0.2, once="chat")
    assert (
        chosen(lookahead_input([], [question(margin=(-0.2, -0.2)), chat], weights={"name": 3}))
        == "small_talk"
    )
    assert chosen(lookahead_input([], [question(margin=(-0.3, -0.3)), chat], weights={"name": 3})) == "wait"


def test_an_unsure_belief_gives_the_share_of_its_range():
    assert ImaginedObligation(1, margin=(-0.3, 0.1)).willingness(0) == pytest.approx(0.25)
    assert ImaginedObligation(1, margin=(-0.3, 0.1)).willingness(0.3) == 1


def test_rollouts_mostly_agree_with_an_exact_search_and_never_beat_it():
    for picture in benchmark.small_outlooks(3):
        exact = benchmark.exact_values(picture)
        assert all(each.value <= most + 1e-6 for each, most in zip(look_ahead(picture), exact, strict=True))
    decisions, agreed, _ = benchmark.agreement(5)
    assert agreed >= 0.8 * decisions > 0


@pytest.mark.parametrize("lowered", [None, *NORMS])
def test_lowering_one_norm_changes_that_habit_alone(lowered):
    habits = rates(lowered, seeds=20)
    assert [norm for norm, rate in habits.items() if rate > 0] == [lowered] * bool(lowered)
    assert lowered is None or habits[lowered] > 0.15

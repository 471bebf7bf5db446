"""A KayKit model as it comes: no neck, a huge head, short arms, and its own clips."""

import numpy as np
import pytest

from tests.demo.motion import degrees_between, pitch, reversals, track
from tests.support import shared_data

TARGETS = [(-3, 1.6, -3), (4, 2.8, -2), (0, 0.4, -3)]
EYES_ABOVE_NECK = (0, 0.38, 0)
HELD = slice(15, 50)


@pytest.fixture(scope="module")
def run(probe):
    return probe("rogue", shared_data("rigs/Rogue.glb"), allow=["'Wafe'", "'curtsey'"])


@pytest.fixture(params=["Idle", "Walking_A"])
def seen(run, request):
    return run.reports[request.param]


def gaze_error(frames, target):
    settled = frames[30:]
    return degrees_between(track(settled, "head_ahead"), target - track(settled, "head") - EYES_ABOVE_NECK)


def test_it_gazes_within_ten_degrees_on_every_frame(seen):
    for index, target in enumerate(TARGETS):
        assert gaze_error(seen[f"gaze{index}"], target).max() < 10
        assert gaze_error(seen["twin"], target).min() > 12


def test_gaze_is_right_when_the_heads_rest_pose_is_turned(seen):
    assert gaze_error(seen["turned"], TARGETS[0]).max() < 10


def test_it_nods(seen):
    assert reversals(pitch(seen["nod"]) - pitch(seen["twin"]), 12) >= 5


def test_it_waves(seen):
    hand = (track(seen["wave"], "right_hand") - track(seen["wave"], "right_shoulder"))[HELD]
    assert (hand[:, 1] > 0).all()
    assert reversals(np.arctan2(hand[:, 0], hand[:, 1]), 0.1) >= 3


def test_it_shrugs(seen):
    def change(joint):
        return (track(seen["shrug"], joint) - track(seen["twin"], joint))[HELD]

    assert change("right_shoulder")[:, 1].min() > 0.04
    for hand in ["right_hand", "left_hand"]:
        assert change(hand)[:, 1].mean() > 0
        assert np.linalg.norm(change(hand), axis=1).mean() > 0.12


def test_the_legs_keep_to_the_games_clip_and_all_returns_to_it(seen):
    for case in ["nod", "wave", "shrug", "both", "mapped"]:
        assert track(seen[case], "left_foot") == pytest.approx(track(seen["twin"], "left_foot"), abs=1e-3)
        assert seen[case][-1]["right_hand"] == pytest.approx(seen["twin"][-1]["right_hand"], abs=1e-3)


def test_a_nod_blends_with_a_shrug(seen):
    assert reversals(pitch(seen["both"]) - pitch(seen["shrug"]), 12) >= 5
    assert track(seen["both"], "left_hand") == pytest.approx(track(seen["shrug"], "left_hand"), abs=0.05)


def test_instances_of_one_scene_share_nothing(seen):
    assert track(seen["nod"], "right_hand") == pytest.approx(track(seen["twin"], "right_hand"), abs=1e-3)
    assert pitch(seen["wave"]) == pytest.approx(pitch(seen["twin"]), abs=2)


def test_a_mapped_clip_replaces_the_built_in_motion(seen):
    """The built-in `point` never lifts the left hand; the model's own cheer does."""
    assert np.abs(track(seen["mapped"], "left_hand") - track(seen["twin"], "left_hand")).max() > 0.15


def test_a_gesture_with_no_clip_warns_once_and_falls_back(run, seen):
    assert len(run.complaints) == 2
    assert track(seen["unmapped"], "right_hand") == pytest.approx(track(seen["wave"], "right_hand"), abs=1e-3)

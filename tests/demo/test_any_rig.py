"""One person, rigged ten ways: other names, units, axes, bone rolls and rest poses."""

import numpy as np
import pytest

from tests.demo.motion import FPS, degrees_between, pitch, reversals, track, yaw

TOOLS = ["godot", "mixamo", "unreal", "rigify", "biped", "vroid", "synty", "neckless", "numbered", "foreign"]
ONE_HAND = [
    *["wave", "beat", "explain", "point", "offer", "take", "beckon", "dismiss", "think", "raise_hand"],
    *["hand_on_heart", "scratch_head", "fist", "wag_finger"],
]
BOTH_HANDS = ["shrug", "open_arms", "clap", "throw_hands", "plead"]
GESTURES = ["nod", "shake", "tilt", *ONE_HAND, *BOTH_HANDS, "bow", "laugh", "sigh"]
POSTURES = [
    *["lean_in", "lean_back", "shift_left", "shift_right"],
    *["arms_crossed", "hands_on_hips", "slump", "phone"],
]
TARGETS = {"left": (-6, 1.6, -4), "up": (3, 4.5, -5), "right": (7, 0.5, 0)}
MIDDLE = 20

every_rig = pytest.mark.parametrize("tool", TOOLS)


@pytest.fixture(scope="module")
def seen(probe):
    return probe("any_rig").reports


def moved(frame, rest):
    return max(np.linalg.norm(np.subtract(frame[joint], rest[joint])) for joint in rest)


@every_rig
def test_every_gesture_shows_and_leaves_no_trace(seen, tool):
    rest = seen["rest"][tool][-1]
    for gesture in GESTURES:
        frames = seen[gesture][tool]
        assert max(moved(frame, rest) for frame in frames) > 0.02, gesture
        assert moved(frames[-1], rest) < 0.001, gesture


@every_rig
def test_postures_and_emotions_hold_until_the_next(seen, tool):
    rest = seen["rest"][tool][-1]
    for held in [*POSTURES, "feel_happy", "feel_sad", "feel_angry"]:
        assert moved(seen[held][tool][-1], rest) > 0.02, held
    for released in ["neutral", "stand", "feel_neutral"]:
        assert moved(seen[released][tool][-1], rest) < 0.001, released


@pytest.mark.parametrize("tool", TOOLS[1:])
def test_arms_go_to_the_same_place_on_every_rig(seen, tool):
    for gesture in [*ONE_HAND, *BOTH_HANDS]:
        ours, plain = seen[gesture][tool][MIDDLE], seen[gesture]["godot"][MIDDLE]
        for joint in ["right_hand", "right_elbow", *(["left_hand"] if gesture in BOTH_HANDS else [])]:
            assert ours[joint] == pytest.approx(plain[joint], abs=0.02), (gesture, joint)


@every_rig
def test_gestures_mean_what_they_say(seen, tool):
    assert reversals(pitch(seen["nod"][tool]), 8) >= 3
    assert np.ptp(yaw(seen["nod"][tool])) < 1
    assert reversals(yaw(seen["shake"][tool]), 15) >= 3
    for gesture, side, out in [("wave", "right", 1), ("left_wave", "left", -1)]:
        hand = track(seen[gesture][tool], f"{side}_hand")[10:30]
        assert (hand[:, 1] > 1.45).all()
        assert (hand[:, 0] * out > 0.25).all()
        assert reversals(hand[:, 0], 0.08) >= 2
    assert seen["point"][tool][MIDDLE]["right_hand"][2] < -0.45
    assert seen["shrug"][tool][MIDDLE]["left_shoulder"][1] > 1.44
    bow = seen["bow"][tool][MIDDLE]
    assert bow["head"][2] < -0.2
    assert bow["left_shoulder"][2] < -0.1


@every_rig
def test_no_arm_passes_through_the_trunk_and_no_foot_leaves_its_place(seen, tool):
    for motion in [*GESTURES, *POSTURES]:
        frames = seen[motion][tool]
        assert np.abs(track(frames, "left_foot") - (-0.09, 0.08, 0)).max() < 0.015, motion
        middle = (track(frames, "left_shoulder") + track(frames, "right_shoulder")) / 2
        hips = track(frames, "hips")
        for joint in ["left_hand", "right_hand", "left_elbow", "right_elbow"]:
            for share in (0.25, 0.5, 0.75):
                spine = hips + (middle - hips) * share
                assert np.linalg.norm(track(frames, joint) - spine, axis=1).min() > 0.11, (motion, joint)


@every_rig
def test_a_sitter_rests_on_the_seat_with_feet_on_the_floor(seen, tool):
    seated = seen["sit"][tool][-1]
    assert 0.48 < seated["right_thigh"][1] < 0.56
    assert seated["right_knee"][2] < -0.35
    assert seated["right_foot"][1] == pytest.approx(0.08, abs=0.03)
    assert track(seen["sit"][tool], "right_foot")[:, 1].min() > 0.07


@every_rig
def test_gaze_finds_its_target(seen, tool):
    for name, target in TARGETS.items():
        last = seen[f"gaze_{name}"][tool][-1]
        assert degrees_between(last["head_ahead"], np.subtract(target, last["head"])) < 3, name


@every_rig
def test_a_target_behind_is_followed_only_as_far_as_neck_and_chest_allow(seen, tool):
    frames = seen["gaze_behind"][tool]
    assert yaw(frames, "chest")[-1] == pytest.approx(30, abs=1)
    assert yaw(frames)[-1] == pytest.approx(100, abs=1)


@every_rig
def test_the_head_turns_at_a_human_speed(seen, tool):
    ahead = track([frame for name in TARGETS for frame in seen[f"gaze_{name}"][tool]], "head_ahead")
    assert 150 < degrees_between(ahead[1:], ahead[:-1]).max() * FPS < 330

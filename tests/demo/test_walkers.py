import json
import math

import numpy as np
import pytest

STANDING, SITTING, WALKING = range(3)
every_kind = pytest.mark.parametrize("kind", ["node", "physics", "2d"])


@pytest.fixture(scope="module")
def log(tmp_path_factory):
    return tmp_path_factory.mktemp("walking") / "log.jsonl"


@pytest.fixture(scope="module")
def seen(probe, log):
    return probe("walking", env={"HUBBUB_RECORD": log}).reports


@every_kind
def test_a_walker_goes_round_a_wall_and_turns_to_face_the_right_way(seen, kind):
    walk = seen[f"{kind}_around"]
    path = np.array(walk["path"])
    assert not ((np.abs(path[:, 0]) < 0.5) & (np.abs(path[:, 1]) < 3)).any()
    assert path[-1] == pytest.approx((3, 0), abs=0.05)
    assert np.linalg.norm(np.diff(path, axis=0), axis=1).max() * 60 == pytest.approx(1.3, abs=0.05)
    assert walk["yaw"] == pytest.approx(-math.pi / 2, abs=0.01)
    assert (walk["stances"][20], walk["stances"][-1], walk["failures"]) == (WALKING, STANDING, [])


@every_kind
def test_an_unreachable_goal_fails_at_once(seen, kind):
    walk = seen[f"{kind}_island"]
    assert walk["failures"] == ["unreachable"]
    assert walk["path"][-1] == pytest.approx((3, 0), abs=0.1)


def test_a_model_that_looks_along_plus_z_is_turned_by_that_axis(seen):
    assert seen["plus_z"] == pytest.approx(1, abs=0.01)


def test_without_a_navigation_mesh_the_way_is_straight(seen):
    path = np.array(seen["no_mesh"]["path"])
    assert path[:, 0] == pytest.approx(2 * path[:, 1], abs=0.01)
    assert path[-1] == pytest.approx((2, 1), abs=0.05)


@pytest.mark.parametrize("kind", ["3d", "2d"])
def test_a_stroll_stops_short_of_a_spot_that_is_taken(seen, kind):
    assert (seen[f"{kind}_taken"], seen[f"{kind}_free"]) == pytest.approx((1.2, 0), abs=0.05)


@pytest.mark.parametrize("kind", ["3d", "2d"])
def test_avoidance_needs_no_navigation_mesh(seen, kind):
    path = np.array(seen[f"{kind}_past"]["path"])
    assert np.linalg.norm(path - (2, 0), axis=1).min() > 0.2
    assert path[-1] == pytest.approx((4, 0), abs=0.05)


def test_an_obstacle_that_the_mesh_does_not_know_of_ends_the_walk(seen):
    assert seen["blocked"]["failures"] == ["blocked"]


def test_avoidance_neither_pushes_a_walker_off_the_mesh_nor_traps_it(seen):
    path = np.array(seen["shore"]["path"])
    assert path[:, 1].max() < 5.75
    assert path[-1] == pytest.approx((2, 5.6), abs=0.05)


def test_avoidance_with_nobody_about_does_not_jam_at_a_corner(seen):
    assert seen["shy_around"]["failures"] == []


def test_a_seat_off_the_mesh_is_taken_and_given_up(seen):
    assert seen["sit"]["path"][-1] == pytest.approx((0.4, 1), abs=0.05)
    assert (seen["sit"]["seated"], seen["sit"]["stances"][-1]) == (True, SITTING)
    assert (seen["rise"]["seated"], seen["rise"]["failures"]) == (False, [])


def test_the_brain_hears_of_a_move_that_failed(seen, log):
    exchanges = [json.loads(line) for line in log.read_text(encoding="utf-8").splitlines()[1:]]
    exchanges = [exchange for exchange in exchanges if "request" in exchange]
    commands = [command for exchange in exchanges for command in exchange["reply"].get("commands", [])]
    move = next(command for command in commands if command["do"] == "move")
    result = next(e["request"] for e in exchanges if e["request"]["type"] == "result")
    assert (result["id"], result["ok"], result["reason"]) == (move["id"], False, "unreachable")

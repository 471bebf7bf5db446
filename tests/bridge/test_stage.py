"""The stage against a brain whose replies the test dictates."""

import math

import numpy as np
import pytest

from bridge.stage import Area, Refused, Stage


class Puppet:
    def __init__(self):
        self.requests, self.commands = [], []
        self.stage = Stage(self)

    def __call__(self, request):
        self.requests.append(request)
        if request["type"] == "direct":
            return {"type": "error", "seq": request["seq"], "code": "no", "message": "not today"}
        commands, self.commands = self.commands, []
        return {"type": "commands", "seq": request["seq"], "commands": commands}

    def order(self, do, delay=0.0, **fields):
        self.commands.append({"do": do, "at": self.stage.t + delay, "by": "test"} | fields)
        self.stage.request("perception")

    def reports(self, field):
        seen = (
            agent
            for each in self.requests
            if each["type"] == "perception"
            for agent in each.get("agents", ())
        )
        return [agent[field] for agent in seen if field in agent]

    def results(self):
        return [
            (each["id"], each["ok"], each.get("reason")) for each in self.requests if each["type"] == "result"
        ]


@pytest.fixture
def puppet():
    puppet = Puppet()
    puppet.stage.spawn("ann")
    return puppet


def test_a_move_is_walked_at_its_speed_and_reported(puppet):
    puppet.order("move", id="m", agent="ann", pos=[4, 0, 0], yaw=1.0, speed=2.0)
    puppet.stage.wait(1)
    assert puppet.reports("pos")[-1] == [2, 0, 0]
    assert puppet.reports("yaw")[-1] == pytest.approx(-math.pi / 2, abs=1e-3)
    puppet.stage.wait(2)
    assert (puppet.reports("pos")[-1], puppet.reports("yaw")[-1]) == ([4, 0, 0], 1.0)
    assert puppet.reports("posture") == ["walking", "standing"]


def test_a_seat_is_taken_on_arrival_and_left_on_standing(puppet):
    puppet.order("move", id="m", agent="ann", pos=[1, 0, 0], yaw=0.0, seat="bench")
    puppet.stage.wait(2)
    puppet.order("posture", agent="ann", name="stand")
    puppet.stage.step()
    assert puppet.reports("posture") == ["walking", "sitting", "standing"]
    assert puppet.reports("seat") == ["bench", ""]


def test_cancel_drops_what_has_not_started_and_ends_a_walk(puppet):
    puppet.order("move", id="m", agent="ann", pos=[9, 0, 0], yaw=0.0, speed=1.0)
    puppet.order("say", id="a", agent="ann", text="Said.", duration=5.0)
    puppet.order("say", 0.8, id="b", agent="ann", text="Unsaid.", duration=1.0)
    puppet.stage.wait(0.5)
    puppet.order("cancel", ids=["a", "b", "m"])
    puppet.stage.wait(2)
    assert [(line.text, line.duration) for line in puppet.stage.transcript] == [("Said.", 5.0)]
    assert puppet.stage.position("ann") == [0.5, 0, 0]


def test_stop_cuts_speech_short_at_its_own_time(puppet):
    puppet.order("murmur", id="a", agent="ann", duration=5.0)
    puppet.order("stop", 0.75, agent="ann")
    puppet.stage.wait(2)
    assert [(line.duration, line.cut_off) for line in puppet.stage.speech] == [(0.75, True)]


def test_effects_and_blocked_moves_are_answered(puppet):
    puppet.stage.on_effect = lambda effect: "too dear" if effect["args"]["price"] > 5 else None
    puppet.stage.blocked.add("ann")
    puppet.order("effect", id="cheap", agent="ann", name="sale", args={"price": 5})
    puppet.order("effect", id="dear", agent="ann", name="sale", args={"price": 6})
    puppet.order("move", id="m", agent="ann", pos=[9, 0, 0], yaw=0.0)
    puppet.stage.wait(1)
    assert puppet.results() == [("cheap", True, None), ("dear", False, "too dear"), ("m", False, "no path")]
    assert puppet.stage.position("ann") == [0, 0, 0]


def test_a_despawned_agent_takes_no_stale_command_into_its_next_life(puppet):
    puppet.order("say", 0.5, id="a", agent="ann", text="Stale.", duration=1.0)
    puppet.stage.despawn("ann")
    puppet.stage.spawn("ann")
    assert not puppet.stage.wait(1)


def test_wanderers_keep_to_their_area_and_stand_still_to_talk(puppet):
    stage = puppet.stage
    crowd = stage.spawn_crowd("extra", 30, Area(100, -50, 10, 4))
    stage.wait(20)
    puppet.order("conversation", id="c", phase="started", level="pair", members=crowd[:2])
    before = np.array([stage.position(agent) for agent in crowd])
    stage.wait(30)
    after = np.array([stage.position(agent) for agent in crowd])
    assert (abs(after - [100, 0, -50]) <= [5, 0, 2]).all()
    assert (after != before).any(axis=1).tolist() == [False] * 2 + [True] * 28

    puppet.order("conversation", id="c", phase="ended", level="pair", members=crowd[:2])
    stage.wait(5)
    assert stage.position(crowd[0]) != after[0].tolist()


def test_a_crowd_is_reported_in_columns(puppet):
    crowd = puppet.stage.spawn_crowd("extra", 10_000, Area(0, 0, 400, 400))
    puppet.stage.wait(2)
    columns = puppet.requests[-1]["columns"]
    slots, pos = np.frombuffer(columns["slots"], "<i4"), np.frombuffer(columns["pos"], "<f4").reshape(-1, 3)
    assert len(slots) == len(pos) == len(columns["yaw"]) // 4 > 1000
    assert pos[0] == pytest.approx(puppet.stage.position(crowd[slots[0] - 1]), abs=1e-3)


def test_walking_up_to_a_wanderer_ends_within_talking_distance(puppet):
    stage = puppet.stage
    stage.spawn("player", (30, 0, 30))
    stage.spawn("bob", area=Area(0, 0, 10, 10))
    stage.walk_to("bob")
    assert 1.0 < stage.distance("player", "bob") < 1.5


def test_a_refusal_is_raised(puppet):
    with pytest.raises(Refused, match="not today"):
        puppet.stage.direct("ann")

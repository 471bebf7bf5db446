"""Crowds and clocks that no sane game has, which must still get sane commands."""

import math
from collections import Counter

SPOT = [0, 0, 0]


def spawn_on_one_spot(send, count, pos=SPOT):
    crowd = [{"id": f"p{number}", "character": "townsperson", "pos": pos} for number in range(count)]
    send("spawn", t=0, agents=[*crowd, {"id": "me", "player": True, "pos": pos}])


def commands_at(send, t, kind="perception", **fields):
    commands = send(kind, t=t, **fields)["commands"]
    for command in commands:
        assert t <= command["at"] <= t + 1
        assert 0 < command.get("duration", 1) < 60
        assert all(map(math.isfinite, command.get("pos", ())))
    return commands


def test_ten_thousand_on_one_spot_talk_answer_and_look_round(send):
    spawn_on_one_spot(send, 10_000)
    settling = [command for tick in range(1, 10) for command in commands_at(send, tick / 2)]
    assert "move" not in {command["do"] for command in settling[-500:]}, "there is no room to go anywhere"
    members = [id for talk in send("query", what="conversations")["conversations"] for id in talk["members"]]
    assert len(members) == len(set(members)) > 1000

    greeted = commands_at(send, 5, "utterance", speaker="me", text="hello everyone")
    assert len([command for command in greeted if command["do"] == "say" and "me" in command["to"]]) == 1

    crash = [3, 0, 0]
    startled = commands_at(send, 5, "stimulus", pos=crash)
    lookers = Counter(command["agent"] for command in startled if command.get("target") == crash)
    assert len(lookers) > 100
    assert max(lookers.values()) == 1


def test_after_each_leap_of_time_nobody_is_sent_a_backlog_and_talk_goes_on(send):
    spawn_on_one_spot(send, 300)
    for leap in (0, 3600, 1e6, 9e9):
        first = commands_at(send, leap + 0.5)
        speeches = Counter(command["agent"] for command in first if command["do"] in ("say", "murmur"))
        assert max(speeches.values(), default=0) <= 2
        later = [command for tick in range(2, 30) for command in commands_at(send, leap + tick / 2)]
        assert len({command["agent"] for command in later if command["do"] == "murmur"}) > 30
    assert "backwards" in send("perception", t=5)["message"]


def test_people_meet_at_the_far_corner_of_the_world(send):
    spawn_on_one_spot(send, 20, [1e7, 1e7, -1e7])
    commands = [command for tick in range(1, 60) for command in commands_at(send, tick / 2)]
    assert {"conversation", "murmur"} <= {command["do"] for command in commands}

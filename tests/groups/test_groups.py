"""Groups in a world: attention, membership, words and level of detail."""

import math
from itertools import combinations

import pytest

from bridge.stage.bodies import Area
from tests.support import make_stage, play_scene

PACK = """
characters:
  guest: {mingles: false}
  mixer: {traits: {extraversion: 0.9, openness: 1}}
styles:
  brief: {extends: party, stay: 20, splits_at: 0}
"""


def ring(count, seed=0, style="party", character="guest", directed=True, twin=False, **fields):
    stage = make_stage(PACK, seed, twin=twin, tick=0.25)
    ids = [f"g{index}" for index in range(count)]
    for index, id in enumerate(ids):
        angle = math.tau * index / count
        stage.spawn(id, (math.sin(angle), 0, math.cos(angle)), character=character, **fields)
    stage.direct(*ids, archetype=style)
    if not directed:
        stage.exchange.brain._director.world.conversations[stage.conversation_of("g0")["id"]].directed = False
    return stage, ids


def sizes(stage):
    return sorted(len(each["members"]) for each in stage.conversations.values())


def gaze_at(stage, agent, time):
    return next((c["target"] for c in reversed(stage.played("gaze", agent=agent)) if c["at"] <= time), None)


def test_listeners_look_at_the_speaker_more_than_speakers_look_at_them():
    stage = play_scene("discussion", "meeting", seconds=400, twin=False, tick=0.25)
    moments = [(line, line.at + 0.25 + n / 2) for line in stage.speech for n in range(int(line.duration * 2))]
    gazes = {id: stage.played("gaze", agent=id) for id in stage.cast.slots}

    def target(agent, time):
        return next((c["target"] for c in reversed(gazes[agent]) if c["at"] <= time), None)

    heeded = [target(id, at) == line.agent for line, at in moments for id in gazes if id != line.agent]
    facing = [target(line.agent, at) is not None for line, at in moments]
    assert 0.55 < sum(heeded) / len(heeded) < 0.8
    assert 0.3 < sum(facing) / len(facing) < 0.55


def test_responsiveness_sets_how_often_a_crash_turns_heads():
    def heads_turned(value):
        turned = 0
        for seed in range(10):
            stage, _ = ring(4, seed, overrides={"traits": {"responsiveness": value}})
            stage.wait(2)
            stage.request("stimulus", pos=[9, 0, 0])
            stage.wait(1.5)
            turned += len(stage.played("gaze", target=[9, 0, 0]))
        return turned

    assert 0 == heads_turned(0) < heads_turned(0.3) < heads_turned(0.7) < heads_turned(1) == 40


@pytest.mark.parametrize("seed", range(3))
def test_a_crash_stops_the_talk_and_it_picks_up_again(seed):
    stage, ids = ring(4, seed, twin=True, overrides={"traits": {"responsiveness": 1}})
    stage.wait_until(lambda: any(line.ends > stage.t + 1 for line in stage.speech))
    crash = stage.t
    stage.request("stimulus", pos=[9, 0, 0])
    stage.wait(25)
    assert not [line for line in stage.speech if line.ends > crash and line.at < crash + 2]
    assert all(gaze_at(stage, id, crash + 1.5) == [9, 0, 0] != gaze_at(stage, id, crash + 4.1) for id in ids)
    assert stage.speech[-1].at > crash + 2


def test_a_passer_by_joins_a_pair_and_the_ring_opens():
    stage = make_stage(PACK, 1, twin=False, tick=0.25)
    stage.spawn_crowd("mixer", 40, Area(0, 0, 20, 20))
    stage.wait_until(lambda: stage.played("conversation", level="group"), 300)
    first = stage.played("conversation", level="group")[0]
    assert stage.played("conversation", id=first["id"])[0]["level"] == "pair"
    stage.wait(8)
    gaps = [stage.distance(*two) for two in combinations(first["members"], 2)]
    assert min(gaps) > 0.6 and max(gaps) < 2


def test_a_members_reasons_give_its_style_and_chances():
    stage, _ = ring(3, overrides={"traits": {"talkativeness": 0.75, "verbosity": 0.2}})
    assert stage.query("reasons", agent="g0")["reasons"] == {
        "Background talk": ["party, a group of 3", "at a pause: takes the turn 50%, keeps it 20%"]
    }


def test_the_seated_keep_their_seats():
    stage, _ = ring(4, posture="sitting")
    stage.wait(20)
    assert stage.played("murmur") and not stage.played("move")


@pytest.mark.parametrize("seed", range(4))
def test_an_undirected_group_says_goodbye_and_ends(seed):
    stage, _ = ring(5, seed, "brief", directed=False)
    stage.wait_until(lambda: not stage.conversations, 400)
    assert not stage.conversations and not stage.warnings
    assert stage.played("gesture", name="wave", by="groups")
    assert not [line for line in stage.speech if line.cut_off and line.by == "groups"]


def test_a_big_party_splits_and_merges_and_loses_nobody():
    stage, ids = ring(8, twin=True)
    stage.wait_until(lambda: len(stage.conversations) > 1, 200)
    assert len(sizes(stage)) == 2 and sum(sizes(stage)) == 8
    stage.wait_until(lambda: len(stage.conversations) == 1, 400)
    assert sizes(stage) == [8] and not stage.warnings
    stage.wait(8)
    assert min(stage.distance(*two) for two in combinations(ids, 2)) > 0.5


def test_two_who_turn_aside_are_a_pair():
    def has_side_pair(seed):
        stage, _ = ring(5, seed, directed=False)
        stage.wait_until(lambda: sizes(stage) != [5], 120)
        return bool(stage.played("conversation", phase="started", level="pair", by="groups"))

    assert any(map(has_side_pair, range(20)))


def test_a_directed_meeting_never_breaks_up():
    stage, _ = ring(7, style="meeting")
    stage.wait(500)
    assert [each["phase"] for each in stage.played("conversation")] == ["started"]


def test_the_rest_carry_on_when_the_speaker_vanishes():
    stage, _ = ring(4, twin=True)
    stage.wait_until(lambda: stage.speech and stage.speech[-1].ends > stage.t + 1)
    gone, then = stage.speech[-1].agent, stage.t
    stage.despawn(gone)
    stage.wait(20)
    assert not [
        c for c in stage.commands if c["at"] > then + 1 and gone in (c.get("target"), *c.get("to", ()))
    ]
    assert stage.speech[-1].at > then and sizes(stage) == [3] and not stage.warnings


def test_a_member_whom_the_game_carries_off_is_let_go():
    stage, _ = ring(4, directed=False)
    stage.wait(3)
    stage.perceive("g1", pos=[50, 0, 0])
    stage.wait(25)
    assert stage.conversation_of("g1") is None


def test_others_wait_for_a_line_that_the_game_gives():
    stage, _ = ring(4, twin=True)
    stage.wait(5)
    stage.direct(speaker="g0", line="Friends, I have something rather important to tell you all today.")
    (line,) = [*stage.transcript, *stage.wait(15)]
    assert not [other for other in stage.speech if line.at < other.at < line.ends and other.duration > 1]
    assert not line.cut_off and stage.speech[-1].at > line.ends


def test_a_pause_or_a_leap_brings_no_burst():
    stage, _ = ring(4)
    stage.wait(10)
    stage.request("perception", paused=True)
    stage.wait(1)
    before = len(stage.commands)
    stage.wait(30)
    assert len(stage.commands) == before
    assert len(stage.request("perception", paused=False)["commands"]) < 15
    stage.t += 8 * 3600
    assert len(stage.request("perception")["commands"]) < 15
    stage.wait(15)
    assert stage.speech[-1].at > 8 * 3600


def test_words_nearby_murmurs_further_off_and_nothing_from_afar():
    stage, _ = ring(4, twin=True)
    stage.spawn("player", (300, 0, 0))

    def kinds_from(x):
        stage.perceive("player", pos=[x, 0, 0])
        stage.wait(2)
        before = len(stage.commands)
        stage.wait(30)
        return {command["do"] for command in stage.commands[before:]} & {"say", "murmur", "gaze"}

    assert [kinds_from(x) for x in (300, 20, 4)] == [set(), {"murmur", "gaze"}, {"say", "murmur", "gaze"}]
    assert not [line for line in stage.transcript if line.cut_off] and not stage.warnings


def test_members_do_not_echo_each_others_barks():
    stage, _ = ring(4)
    stage.spawn("player", (4, 0, 0))
    stage.wait(150)
    barks = [line.text for line in stage.transcript][:10]
    assert len(set(barks)) == 10

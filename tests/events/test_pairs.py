"""One pair at a time, started by the game."""

import itertools
import math

import pytest

from tests.events.scenes import CAST, QUIET, archetypes, couple, play_out, situations
from tests.support import make_pack, make_stage


def only(archetype, outcome):
    """A pack in which an archetype has one possible outcome."""
    others = [name for name in make_pack(CAST).archetypes[archetype].outcomes if name != outcome]
    return (
        f"archetypes: {{{archetype}: {{outcomes: {{{', '.join(f'{n}: {{weight: 0}}' for n in others)}}}}}}}\n"
    )


def mood(stage, agent):
    return stage.query("social", agent=agent)["mood"]


@pytest.mark.parametrize("archetype", ["asking", "chatting", "bargaining", "arguing"])
def test_a_pair_meets_takes_turns_and_parts(archetype):
    stage = couple()
    stage.direct("ann", "ben", archetype=archetype)
    play_out(stage)
    assert archetypes(stage)[0] == archetype
    assert {move["agent"] for move in stage.played("move")} == {"ann", "ben"}
    murmurs = stage.played("murmur")
    assert [murmur["agent"] for murmur in murmurs[:4]] == ["ann", "ben"] * 2
    assert all(a["at"] + a["duration"] <= b["at"] for a, b in itertools.pairwise(murmurs))
    assert stage.played("gaze", agent="ann", target="ben")
    assert stage.played("gesture", by="events")


def test_a_sale_ends_with_money_and_goods_changing_hands():
    stage = couple(CAST + QUIET + only("bargaining", "sale"), ann={"character": "seller"})
    stage.direct("ann", "ben", archetype="bargaining")
    play_out(stage)
    last_word = stage.played("murmur")[-1]["at"]
    beats = [(g["agent"], g["name"]) for g in stage.played("gesture") if g["at"] > last_word + 1.2]
    assert beats[:4] == [("ben", "offer"), ("ann", "take"), ("ben", "take"), ("ann", "offer")]


@pytest.mark.parametrize("refusal", [None, "no coins"])
def test_an_outcome_can_ask_the_game_which_can_refuse(refusal):
    trade = (
        "archetypes: {trade: {outcomes: {deal: {effect: trade, gestures: [[bow, bow]], affinity: 0.5}}}}\n"
    )
    stage = couple(CAST + QUIET + trade)
    stage.on_effect = lambda _: refusal
    stage.direct("ann", "ben", archetype="trade")
    play_out(stage)
    assert len(stage.played("effect", name="trade")) == 1
    assert len(stage.played("gesture", name="bow")) == (0 if refusal else 2)
    assert stage.affinity("ann", "ben") == (0 if refusal else 0.5)


def test_a_quarrel_shows_and_leaves_its_mark():
    stage = couple(CAST + QUIET + only("arguing", "stormed_off"))
    stage.direct("ann", "ben", archetype="arguing")
    play_out(stage)
    assert [each["name"] for each in stage.played("emotion", agent="ben")] == ["angry", "neutral"]
    assert stage.affinity("ann", "ben") < 0 > stage.affinity("ben", "ann")
    assert mood(stage, "ann") < 0.3


def test_a_chat_cheers_both_and_brings_them_closer():
    stage = couple(CAST + QUIET + only("chatting", "pleasant"))
    stage.direct("ann", "ben")
    play_out(stage)
    assert archetypes(stage) == ["chatting"]
    assert stage.affinity("ann", "ben") > 0 < stage.affinity("ben", "ann")
    assert mood(stage, "ben") > 0.5


def test_moods_show_in_face_and_posture():
    stage = couple(ann={"overrides": {"mood": 0.1}}, ben={"overrides": {"mood": 0.9}})
    stage.direct("ann", "ben")
    stage.wait(6)
    assert {each["agent"]: each["name"] for each in stage.played("emotion")} == {"ann": "sad", "ben": "happy"}
    assert stage.played("posture", agent="ann", name="slump")


@pytest.mark.parametrize(("ann", "then"), [({"mood": 0.6}, ["chatting"]), ({"mood": 0.1}, [])])
def test_a_question_turns_into_a_chat_only_in_a_good_mood(ann, then):
    stage = couple(CAST + QUIET + only("asking", "warmed"), ann={"overrides": ann})
    stage.direct("ann", "ben", archetype="asking")
    stage.wait(30)
    assert archetypes(stage) == ["asking", *then]
    assert len({each["id"] for each in stage.played("conversation")}) == 1


def test_archetypes_that_lead_to_each_other_still_end():
    loop = "archetypes: {tit: {outcomes: {on: {then: tat}}}, tat: {outcomes: {on: {then: tit}}}}\n"
    stage = couple(CAST + QUIET + loop)
    stage.direct("ann", "ben", archetype="tit")
    play_out(stage)
    assert archetypes(stage) == ["tit", "tat", "tit", "tat", "tit"]


def test_relationship_culture_and_status_set_the_distance():
    def distance(**overrides):
        stage = couple(ann={"overrides": overrides})
        stage.direct("ann", "ben", archetype="arguing")
        return math.dist(*(move["pos"] for move in stage.played("move")))

    lovers, friends = (distance(relationships={"ben": kind}) for kind in ("lovers", "friends"))
    assert 0.6 <= lovers < friends < 1.2 < distance(traits={"personal_space": 0}) < distance()
    assert distance() < distance(traits={"status": 1})


def test_a_blocked_path_ends_it_cleanly():
    stage = couple(apart=3.5)
    stage.blocked.add("ann")
    stage.direct("ann", "ben")
    play_out(stage, limit=1)
    assert not stage.played("murmur")


@pytest.mark.parametrize(("apart", "talks"), [(3, True), (9, False)])
def test_a_move_that_never_arrives_times_out(apart, talks):
    stage = couple(apart=apart)
    stage.cast.send = lambda *_: None
    stage.direct("ann", "ben", archetype="arguing")
    play_out(stage, limit=30)
    assert bool(stage.played("murmur")) == talks


@pytest.mark.parametrize("brought", [True, False])
def test_two_who_are_a_world_apart_talk_once_brought_together_or_else_give_up(brought):
    stage = couple(apart=1e7, tick=2)
    stage.cast.send = lambda id, pos, yaw, *_: stage.cast.put(id, pos, yaw) if brought else None
    stage.direct("ann", "ben", archetype="arguing")
    play_out(stage, limit=60 if brought else 700)
    assert bool(stage.played("murmur")) == brought


@pytest.mark.parametrize(
    "remove",
    [
        lambda stage: stage.despawn("ben"),
        lambda stage: stage.perceive("ben", available=False),
        lambda stage: stage.perceive("ben", zone="cellar"),
        lambda stage: stage.perceive("ben", pos=[20, 0, 0]),
    ],
)
def test_nobody_is_left_talking_to_someone_who_has_gone(remove):
    stage = couple()
    stage.direct("ann", "ben")
    stage.wait(5)
    remove(stage)
    play_out(stage, limit=11)
    assert stage.played("gaze", agent="ann")[-1]["target"] is None


def test_two_who_cannot_move_talk_from_where_they_are():
    stage = couple(apart=12, ann={"anchored": True}, ben={"anchored": True})
    stage.direct("ann", "ben")
    stage.wait(15)
    assert len(stage.played("murmur")) > 1
    assert not stage.played("move")


def test_a_pair_takes_free_seats_and_gets_up_afterwards():
    stage = couple(CAST + "places: {street: {share: 0, situations: {seated_facing: 1000, facing: 0}}}\n")
    stage.set(
        seats=[{"id": "a", "pos": [1, 0, 2], "yaw": math.pi}, {"id": "b", "pos": [1, 0, 3.2], "yaw": 0}]
    )
    stage.direct("ann", "ben", archetype="arguing")
    assert situations(stage) == ["seated_facing"]
    play_out(stage)
    assert {move["seat"] for move in stage.played("move")} == {"a", "b"}
    assert len(stage.played("posture", name="sit")) == len(stage.played("posture", name="stand")) == 2


STROLL = "places: {street: {share: 0, situations: {facing: 0, angled: 0, side_by_side: 0}}}\n"


def test_a_walking_pair_keeps_abreast_and_inside_its_place():
    stage = couple(CAST + STROLL, ann={"posture": "walking"})
    stage.set(places=[{"id": "lane", "kind": "street", "pos": [0, 0, 0], "size": [12, 3, 12]}])
    stage.direct("ann", "ben")
    stage.wait(4)
    for _ in range(20):
        stage.wait(1)
        assert 0.5 < stage.distance("ann", "ben") < 2
    assert situations(stage) == ["walking_together"]
    assert len(stage.played("move", agent="ben")) >= 5
    assert all(max(map(abs, move["pos"])) <= 6 for move in stage.played("move"))


def test_a_walk_that_meets_a_wall_becomes_a_stand():
    stage = couple(CAST + STROLL, ann={"posture": "walking"})
    stage.direct("ann", "ben")
    stage.wait(6)
    stage.blocked.add("ann")
    stage.wait(10)
    assert situations(stage) == ["side_by_side"]


def test_a_pause_holds_the_turn():
    def turns(pause):
        stage = couple()
        stage.direct("ann", "ben")
        stage.wait(5)
        stage.request("perception", paused=True)
        stage.wait(pause)
        stage.request("perception", paused=False)
        stage.wait(20)
        return [murmur["at"] - pause for murmur in stage.played("murmur")[1:]]

    assert turns(30) == pytest.approx(turns(0))
    assert turns(0)


def test_a_crash_turns_heads_and_then_talk_goes_on():
    stage = couple()
    stage.direct("ann", "ben")
    stage.wait(4)
    stage.request("stimulus", pos=[5, 0, 5])
    stage.wait(4)
    assert stage.played("gaze", agent="ann", target=[5, 0, 5])
    assert stage.played("gaze", agent="ann")[-1]["target"] == "ben"


def test_a_group_that_shrinks_to_two_goes_on_as_a_chat():
    stage = couple()
    stage.spawn("cal", (1, 0, 2), character="ann")
    stage.direct("ann", "ben", "cal")
    stage.wait(5)
    stage.despawn("cal")
    stage.wait(15)
    [talk] = stage.conversations.values()
    assert (talk["level"], talk["archetype"]) == ("pair", "chatting")
    assert stage.played("murmur", by="events")


BARKS = "archetypes: {chatting: {opener: {barks: Fine day.}, responder: {barks: So it is.}}}\n"


@pytest.mark.parametrize(("player_at", "words"), [(4, ["Fine day.", "So it is."]), (20, [])])
def test_barks_are_for_a_player_within_earshot(player_at, words):
    stage = couple(CAST + QUIET + BARKS)
    stage.spawn("player", (0, 0, player_at))
    stage.direct("ann", "ben")
    assert [line.text for line in stage.wait(8)][:2] == words


def test_far_talk_sends_almost_nothing_and_comes_alive_on_approach():
    stage = couple()
    stage.spawn("player", (0, 0, 200))
    stage.direct("ann", "ben")
    stage.wait(25)
    assert {command["do"] for command in stage.commands} == {"conversation", "move"}
    stage.perceive("player", pos=[0, 0, 20])
    stage.wait(1)
    assert stage.played("murmur")


def test_far_talk_still_ends_and_counts():
    stage = couple(CAST + QUIET + only("arguing", "stormed_off"))
    stage.spawn("player", (0, 0, 200))
    stage.direct("ann", "ben", archetype="arguing")
    play_out(stage, limit=30)
    assert stage.affinity("ann", "ben") < 0


def test_an_archetype_that_the_writer_removes_ends_its_talk():
    stage = couple(CAST + QUIET + "archetypes: {sermon: {}}\n", twin=False)
    stage.direct("ann", "ben", archetype="sermon")
    assert stage.exchange.brain.reload(make_pack(CAST + QUIET)) == [
        "the archetype 'sermon' is no longer in the pack"
    ]
    play_out(stage, limit=1)


def test_a_call_keeps_one_hand_busy_and_ends_when_a_player_speaks():
    stage = make_stage(CAST + "places: {street: {share: 1, situations: {phone_standing: 1000}}}\n", tick=0.25)
    stage.spawn("caller")
    stage.wait_until(lambda: stage.played("posture", name="phone"))
    assert situations(stage) == ["phone_standing"]
    stage.wait(1.5)
    assert all(gesture.get("hand") != "right" for gesture in stage.played("gesture"))
    stage.spawn("player", (0, 0, -1))
    stage.utter(act="greet", to="caller")
    assert stage.played("posture")[-1]["name"] != "phone"

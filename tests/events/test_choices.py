"""The paper's formulas, and what the attributes do to them."""

from collections import Counter

import pytest

from brain.events.attributes import in_a_hurry, shared_mood
from brain.events.choices import Encounter
from brain.events.places import share_of
from brain.events.trigger import trigger_chance
from brain.pack import PackError
from brain.world.chance import Chance
from tests.events.scenes import CAST, QUIET, couple, world_of
from tests.support import make_pack

DRAWS = 1000


def mix(place="street", ann=None, ben=None, hour=12):
    stage = couple(ann={"overrides": ann or {}}, ben={"overrides": ben or {}}, twin=False)
    stage.set(places=[{"id": "here", "kind": place, "pos": [0, 0, 0], "size": [9, 3, 9], "share": 0}])
    stage.request("perception", calendar={"hour": hour})
    world, chance = world_of(stage), Chance.of("mix")
    draws = Counter(
        Encounter(world, list(world.agents.values()), chance).choose_archetype() for _ in range(DRAWS)
    )
    return {name: count / DRAWS for name, count in draws.items()}


@pytest.mark.parametrize(
    ("moods", "shared"),
    [([0.2, 0.9], 0.2), ([0.4, 0.6], 0.5), ([0.4, 0.8], 0.8), ([0.5, 0.5], 0.5), ([0.8, 0.9], 0.9)],
)
def test_a_pairs_mood(moods, shared):
    assert shared_mood(moods) == shared


def test_strangers_hold_back_among_five_conversations_but_friends_and_the_director_do_not():
    world = world_of(couple())
    assert trigger_chance(world, 0, 0) == pytest.approx(2 / 3)
    assert trigger_chance(world, 4, 0) > 0.4 == trigger_chance(world, 5, 0)
    assert trigger_chance(world, 5, 0.7) > 0.4 < trigger_chance(world, 5, None)


def test_neutral_strangers_in_a_street():
    # The argmax of Table 7 plus noise gives 22/68/5/5, and with no seller the third becomes asking.
    assert mix() == pytest.approx({"asking": 0.27, "chatting": 0.68, "arguing": 0.05}, abs=0.04)


def test_bargaining_needs_a_seller_and_a_place_for_it():
    assert mix("marketplace", ben={"role": "seller"})["bargaining"] > 0.5
    assert "bargaining" not in mix("marketplace")
    assert "bargaining" not in mix("restaurant", ben={"role": "seller"})
    assert "bargaining" not in mix("marketplace", ben={"role": "waiter"})


def test_relationship_mood_and_personality_each_tilt_the_choice():
    plain = mix("marketplace")
    assert mix("marketplace", ann={"relationships": {"ben": "family"}})["chatting"] > plain["chatting"] + 0.3
    assert mix("marketplace", ann={"mood": 0.9})["chatting"] > plain["chatting"] + 0.1
    assert mix("marketplace", ann={"traits": {"extraversion": 1}})["chatting"] > plain["chatting"] + 0.05
    assert mix("marketplace", ann={"traits": {"agreeableness": 0}})["arguing"] > plain["arguing"] + 0.05


def test_an_appointment_leaves_time_only_to_ask():
    assert mix(ann={"appointments": ["12:10"]}) == {"asking": 1}
    assert mix(ann={"appointments": ["12:10"]}, hour=11)["chatting"] > 0.5


@pytest.mark.parametrize(
    ("day", "hour", "conscientiousness", "hurried"),
    [
        (2, 23.9, 0.5, True),
        (9, 23.9, 0.5, True),
        (3, 0, 0.5, True),
        (3, 23.9, 0.5, False),
        (3, 0.2, 0.5, False),
        (2, 23.8, 0.5, False),
        (2, 23.8, 1, True),
    ],
)
def test_appointments_follow_the_week_across_midnight(day, hour, conscientiousness, hurried):
    overrides = {
        "appointments": [{"at": 0.1, "days": [3]}],
        "traits": {"conscientiousness": conscientiousness},
    }
    stage = couple(ann={"overrides": overrides})
    stage.request("perception", calendar={"day": day, "hour": hour})
    world = world_of(stage)
    assert in_a_hurry(world, [world.agents["ann"]]) == hurried


@pytest.mark.parametrize(("hour", "share"), [(12, 0.8), (9, 0.4), (21, 0.2), (0, 0.0), (3, 0.0)])
def test_the_share_follows_the_time_of_day(hour, share):
    stage = couple(CAST + "places: {street: {share: 0.8, hours: [[6, 0], [12:00, 1], [24, 0]]}}\n")
    stage.request("perception", calendar={"hour": hour})
    assert share_of(world_of(stage), None) == pytest.approx(share)


def test_a_misspelt_archetype_is_a_fault_and_a_role_that_nobody_has_a_warning():
    with pytest.raises(PackError, match="chatting"):
        make_pack("places: {inn: {archetypes: {chating: 50}}}\n")
    checks = "archetypes: {check: {opener: {role: guard}}}\nplaces: {gate: {archetypes: {check: 50}}}\n"
    [warning] = make_pack(CAST + checks).warnings
    assert (warning.line, "`guard`" in warning.message) == (6, True)


def test_the_tables_need_no_built_in_acts():
    assert "chatting" in make_pack("builtin_acts: false\n" + QUIET).archetypes

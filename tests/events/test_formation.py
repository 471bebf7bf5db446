import itertools
import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from brain.floor.intents import Gather
from brain.staging.formation import BODY, arrange, arrived
from brain.world.chance import Chance
from brain.world.space import yaw_towards
from brain.world.state import Agent, Conversation, Spot, WorldState
from brain.world.world import World
from tests.support import make_pack


def gathering(points, bystanders=(), **fields):
    """Members m0, m1 and so on; `m0={"player": True}` sets fields on one."""
    world = World(make_pack("characters: {}"), WorldState())
    talk = Conversation(id="c", level="group", members=[], chance=Chance(0))
    world.conversations["c"] = talk
    for number, (x, z) in enumerate(points):
        id = f"m{number}"
        world.enter(Agent(id=id, conversation="c", **fields.get(id, {})), (x, 0, z), 0)
        talk.members.append(id)
    for number, (x, z) in enumerate(bystanders):
        world.enter(Agent(id=f"b{number}"), (x, 0, z), 0)
    return world, talk


def turn(one, other):
    return abs(math.degrees(math.remainder(one - other, math.tau)))


@pytest.mark.parametrize(
    ("formation", "between", "off"), [("facing", 180, 0), ("angled", 90, 45), ("side_by_side", 0, 90)]
)
def test_a_pair_stands_at_its_distance_and_angle(formation, between, off):
    one, other = arrange(*gathering([(0, 0), (3, 1)]), Gather(formation, 1.4)).values()
    assert math.dist(one.pos, other.pos) == pytest.approx(1.4, abs=0.01)
    assert turn(one.yaw, other.yaw) == pytest.approx(between, abs=1)
    assert turn(one.yaw, yaw_towards(one.pos, other.pos)) == pytest.approx(off, abs=1)


def test_a_ring_opens_for_a_newcomer_with_little_movement():
    ring = [(0.7 * math.cos(k * math.tau / 3), 0.7 * math.sin(k * math.tau / 3)) for k in range(3)]
    world, talk = gathering([*ring, (-5, 0)])
    spots = arrange(world, talk, Gather("ring", 1.2))
    for id in talk.members[:3]:
        assert math.dist(spots[id].pos, world.space.pos(world.agents[id])) < 0.5
    assert [math.hypot(*spot.pos) for spot in spots.values()] == pytest.approx([0.85] * 4, abs=0.01)


@pytest.mark.parametrize("fields", [{"player": True}, {"anchored": True}, {"posture": "sitting"}])
def test_others_arrange_around_someone_who_stays(fields):
    spots = arrange(*gathering([(0, 0), (3, 0), (3, 2)], m0=fields), Gather("ring", 1.2))
    assert list(spots) == ["m1", "m2"]
    assert [math.hypot(*spot.pos) for spot in spots.values()] == pytest.approx([1.2, 1.2], abs=0.01)


def test_those_who_are_in_place_are_left_alone():
    world, talk = gathering([(0, 0), (0, -1.2)])
    world.space.yaws[world.agents["m1"].row] = math.pi
    assert arrange(world, talk, Gather("facing", 1.2)) == {}


def test_arrival_waits_for_everyone_who_was_sent():
    world, talk = gathering([(0, 0), (4, 0)])
    talk.spots = arrange(world, talk, Gather("facing"))
    for id, spot in talk.spots.items():
        assert not arrived(world, talk)
        world.space.positions[world.agents[id].row] = spot.pos
    assert arrived(world, talk)


def test_a_spot_that_another_conversation_is_heading_for_is_taken():
    world, talk = gathering([(-1.5, 0), (1.5, 0)], bystanders=[(0, 4.5)])
    claimed = Spot(pos=(0.6, 0, 0), yaw=0)
    world.agents["b0"].conversation = "other"
    world.conversations["other"] = Conversation(id="other", level="pair", members=["b0"], chance=Chance(0))
    world.claim_spot(world.conversations["other"], world.agents["b0"], claimed)
    spots = arrange(world, talk, Gather("facing", 1.2))
    assert len(spots) == 2
    assert all(math.dist(spot.pos, claimed.pos) >= BODY for spot in spots.values())


def test_in_a_crush_nobody_is_sent_anywhere():
    assert arrange(*gathering([(0, 0)] * 2, bystanders=[(0, 0)] * 2000), Gather("facing")) == {}


points = st.tuples(st.floats(-3, 3), st.floats(-3, 3))


@settings(derandomize=True, max_examples=200, deadline=None, database=None)
@given(
    st.lists(points, min_size=2, max_size=8),
    st.lists(points, max_size=25),
    st.sets(st.integers(0, 7), max_size=3),
    st.sampled_from(["ring", "facing", "angled", "side_by_side"]),
    st.floats(0.1, 2),
)
def test_nobody_is_sent_to_stand_inside_someone_else(members, bystanders, anchored, formation, distance):
    world, talk = gathering(members, bystanders, **{f"m{n}": {"anchored": True} for n in anchored})
    spots = arrange(world, talk, Gather(formation, distance))
    for id, spot in spots.items():
        assert not world.agents[id].anchored
        assert all(
            math.dist(spot.pos, world.space.pos(a)) >= BODY for a in world.agents.values() if a.id != id
        )
    assert all(math.dist(a.pos, b.pos) >= BODY for a, b in itertools.combinations(spots.values(), 2))

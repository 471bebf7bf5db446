"""What is done a quick way for a great crowd's sake gives what the plain way would."""

import math

from hypothesis import given, settings
from hypothesis import strategies as st

from brain.world.rounding import round3, round6
from brain.world.space import GroundMap
from brain.world.state import Spot

quickly = settings(derandomize=True, deadline=None, database=None)


@quickly
@given(st.integers(-(10**12), 10**12), st.floats(-0.49, 0.49))
def test_rounding_gives_the_float_that_the_built_in_does(whole, excess):
    assert round3((whole + excess) / 1e3) == round((whole + excess) / 1e3, 3)
    assert round6((whole + excess) / 1e6) == round((whole + excess) / 1e6, 6)


points = st.tuples(st.floats(-9, 9), st.just(0.0), st.floats(-9, 9))


@quickly
@given(st.lists(points), points, st.floats(0, 9))
def test_a_ground_map_finds_all_that_is_within_reach_and_was_not_removed(positions, centre, reach):
    spots = [(str(number), Spot(pos=pos, yaw=0)) for number, pos in enumerate(positions)]
    ground = GroundMap(spots)
    for id, spot in spots[::2]:
        ground.remove(id, spot)
    found = {id for id, _ in ground.around(centre, reach)}
    near = {id for id, spot in spots[1::2] if math.dist(spot.pos, centre) < reach - 1e-9}
    assert near <= found <= {id for id, _ in spots[1::2]}

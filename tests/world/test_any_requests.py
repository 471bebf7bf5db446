"""Whatever a game sends, in whatever order."""

import json
import math
import struct
from collections import Counter

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.support import make_brain

CAST = {"p": None, "q": None, "m": "merchant", "pip": "pip", "wren": "wren"} | dict.fromkeys(
    "abcde", "townsperson"
)
WORDS = [
    "hi",
    "bye",
    "how much for the lamp",
    "15",
    "yes",
    "no",
    "idiot",
    "any news?",
    "",
    "{name} %s",
    "hi all",
]

ids = st.sampled_from([*CAST, "ghost"])
positions = st.tuples(st.integers(-4, 4), st.just(0), st.sampled_from([0, 1, 2, 9, 70])).map(list)
junk = st.sampled_from(
    [None, math.nan, math.inf, -1, 1e300, "", "x", [], {}, [[]], b"\0", True, 2**64 - 1, "\ud800"]
)


def entry(id, pos):
    return {"id": id, "pos": pos, "character": CAST.get(id), "player": id in "pq"}


def columns(sightings):
    return {
        "slots": b"".join(struct.pack("<i", slot) for slot, _ in sightings),
        "pos": b"".join(struct.pack("<3f", *pos) for _, pos in sightings),
    }


def request(type, optional=None, **fields):
    return st.fixed_dictionaries({"type": st.just(type), **fields}, optional=optional or {})


seen = st.fixed_dictionaries(
    {"id": ids},
    optional={
        "pos": positions,
        "zone": st.sampled_from(["", "", "", "inn"]),
        "available": st.sampled_from([True, True, False]),
        "anchored": st.booleans(),
        "place": st.sampled_from(["", "inn"]),
        "hands": st.sampled_from(["free", "right", "both"]),
        "posture": st.sampled_from(["standing", "sitting", "walking"]),
    },
)
valid = st.one_of(
    request("perception"),
    request(
        "perception", columns=st.lists(st.tuples(st.integers(-1, 12), positions), max_size=3).map(columns)
    ),
    request("set", seats=st.lists(st.fixed_dictionaries({"id": ids, "pos": positions}), max_size=3)),
    request(
        "set",
        places=st.builds(
            lambda pos: [{"id": "inn", "kind": "restaurant", "pos": pos, "size": [6] * 3}], positions
        ),
    ),
    request("perception", {"paused": st.booleans()}, agents=st.lists(seen, max_size=3)),
    request("utterance", {"to": ids | st.lists(ids, max_size=3)}, speaker=ids, text=st.sampled_from(WORDS)),
    request("utterance", {"to": ids}, speaker=st.sampled_from("pq"), text=st.sampled_from(WORDS)),
    request("utterance", speaker=st.sampled_from("pq"), act=st.sampled_from(["insult", "offer", "ask_name"])),
    request(
        "utterance", speaker=st.sampled_from("pq"), gesture=st.sampled_from(["wave", "nod", "cartwheel"])
    ),
    request("spawn", agents=st.lists(st.builds(entry, ids, positions), max_size=2)),
    request("despawn", {"forget": st.booleans()}, ids=st.lists(ids, max_size=2)),
    request(
        "direct",
        {"level": st.just("dialogue"), "end": st.booleans()},
        members=st.lists(ids, min_size=2, max_size=5),
    ),
    request("direct", speaker=ids, line=st.just("Halt!")),
    request("result", {"ends": st.integers(0, 99)}, id=st.integers(0, 9), ok=st.booleans()),
    request("stimulus", pos=positions),
    request("query", what=st.sampled_from(["hints", "reasons", "social"]), agent=ids),
    request(
        "set",
        social=st.tuples(st.fixed_dictionaries({"agent": ids, "towards": ids, "affinity": st.floats(-1, 1)})),
    ),
)


@st.composite
def spoilt(draw):
    message = draw(valid)
    return message | {draw(st.sampled_from([*message, "t"])): draw(junk)}


steps = st.tuples(st.sampled_from([0, 0.1, 0.6, 2, 7, 500]), st.one_of(valid, valid, valid, spoilt()))


def begin():
    brain = make_brain("market")
    brain.handle({"type": "hello", "seq": 0, "protocol": 1})
    agents = [entry(id, [n % 4, 0, n // 4]) | {"slot": n} for n, id in enumerate(CAST)]
    brain.handle({"type": "spawn", "seq": 0, "agents": agents})
    return brain


def save(brain):
    return brain.handle({"type": "save", "seq": 0})["data"]


@settings(derandomize=True, max_examples=60, deadline=None, suppress_health_check=list(HealthCheck))
@given(st.lists(steps, min_size=15, max_size=40))
def test_one_sane_reply_each_and_snapshots_and_replay_agree(steps):
    brain, reloaded, replayed = begin(), begin(), begin()
    t, issued, log = 0, ["none"], []
    for seq, (passed, message) in enumerate(steps):
        t += passed
        message = {"seq": seq, "t": t} | message
        if message["type"] == "result" and type(message["id"]) is int:
            message["id"] = issued[-1 - message["id"] % len(issued)]
        before = save(brain)
        reply = brain.handle(message)
        log.append((message, brain.evidence, reply))

        assert reply["seq"] == seq
        assert reply.get("code") != "internal"
        assert "warnings" not in reply
        json.dumps(reply, allow_nan=False)
        if reply["type"] in ("error", "answer"):
            assert save(brain) == before
        for command in reply.get("commands", ()):
            assert command["at"] <= t + 1
            issued += [command["id"]] if "id" in command else []
        talks = brain.handle({"type": "query", "seq": 0, "what": "conversations"})["conversations"]
        assert set(Counter(id for talk in talks for id in talk["members"]).values()) <= {1}

        assert reloaded.handle(message) == reply
        assert reloaded.handle({"type": "load", "seq": 0, "data": save(reloaded)})["dropped"] == []
    assert [replayed.handle(message, evidence) for message, evidence, _ in log] == [
        reply for *_, reply in log
    ]

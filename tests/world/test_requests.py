"""Each request, as a game sends it."""

import math
import struct

import pytest

from tests.support import BRENNA, make_brain, make_stage, meet

TOWN = (
    BRENNA
    + """\
  miller:
    lines:
      alarm: Fire at the mill!
    facts:
      job: {say: {text: I grind., id: miller_job}}
lore:
  flood: {asked: [what about the flood], say: The ford is under water.}
variables:
  gold: 10
  season: {default: spring, choices: [spring, autumn]}
"""
)


@pytest.fixture
def game():
    brain = make_brain(TOWN)

    def send(type, **fields):
        return brain.handle({"type": type, "seq": 7, **fields})

    send("hello", protocol=1)
    send(
        "spawn",
        t=5,
        agents=[
            {"id": "me", "player": True, "pos": [0, 0, 0]},
            {"id": "smith", "character": "brenna", "pos": [0, 0, -1], "slot": 3},
        ],
    )
    return send


def at(id, **fields):
    return {"id": id, "pos": [0, 0, 0], **fields}


@pytest.mark.parametrize(
    ("type", "fields", "code", "cause"),
    [
        ("dance", {}, "unknown_type", "dance"),
        ("hello", {"protocol": 2}, "protocol", "2"),
        ("perception", {"t": 4.9}, "time", "backwards"),
        ("perception", {"t": math.nan}, "bad_request", "`t`"),
        (
            "perception",
            {"agents": [at("me"), {"id": "smith", "pos": [math.inf, 0, 0]}]},
            "bad_request",
            "pos",
        ),
        ("perception", {"agents": [{"id": "smith", "pos": [1e30, 0, 0]}]}, "bad_request", "pos"),
        ("perception", {"columns": {"slots": bytes(4), "pos": bytes(8)}}, "bad_request", "12 of `pos`"),
        ("spawn", {"agents": [at("new"), at("smith")]}, "duplicate_id", "smith"),
        ("spawn", {"agents": [at("new"), at("new")]}, "duplicate_id", "new"),
        ("spawn", {"agents": [at("new", slot=3)]}, "duplicate_slot", "3"),
        ("spawn", {"agents": [at("new", character="brena")]}, "unknown_character", "Did you mean `brenna`?"),
        ("spawn", {"agents": [at("new", overrides={"mod": 1})]}, "bad_request", "mod"),
        ("spawn", {"agents": [{"id": "new"}]}, "bad_request", "pos"),
        ("spawn", {"agents": [at(str(n)) for n in range(49_999)]}, "limit", "50,000"),
        ("utterance", {"speaker": "me"}, "bad_request", "`text`"),
        ("utterance", {"speaker": "ghost", "text": "boo"}, "unknown_agent", "ghost"),
        ("utterance", {"speaker": "me", "text": "hi", "to": "ghost"}, "unknown_agent", "ghost"),
        ("utterance", {"speaker": "me", "text": "a" * 1001}, "limit", "1,000"),
        ("utterance", {"speaker": "me", "act": "gret"}, "unknown_act", "`greet`"),
        ("direct", {"members": ["smith"]}, "bad_request", "from 2"),
        ("direct", {"members": ["me", "smith"], "level": "pair"}, "bad_request", "dialogue"),
        ("set", {"variables": {"gold": 1}, "social": [{"agent": "ghost"}]}, "unknown_agent", "ghost"),
        ("set", {"variables": {"season": "monsoon"}}, "unknown_choice", "spring, autumn"),
        ("set", {"variables": {"gold": math.nan}}, "bad_request", "variables"),
        ("set", {"social": [{"agent": "smith", "affinity": 1}]}, "bad_request", "towards"),
        ("set", {"social": [{"agent": "smith", "learns": ["flod"]}]}, "unknown_lore", "`flood`"),
        (
            "set",
            {"places": [{"id": "p", "kind": "moon", "pos": [0] * 3, "size": [1] * 3}]},
            "unknown_place",
            "moon",
        ),
        ("result", {"id": "s1@smith", "ok": True, "ends": 1.7e9}, "bad_request", "game time"),
        ("set", {"variables": {"gold": "\ud800"}}, "bad_request", "surrogate"),
        ("utterance", {"speaker": "me", "text": "\udcff"}, "bad_request", "surrogate"),
        ("hello", {"protocol": 1, "seed": 2**70}, "bad_request", "hello"),
        ("query", {"what": "x" * 10**6}, "bad_request", "`what`"),
        ("query", {"what": "hints"}, "bad_request", "`agent`"),
        ("load", {"data": b"junk"}, "bad_snapshot", "not a Hubbub snapshot"),
    ],
)
def test_a_refused_request_names_its_cause_and_changes_nothing(game, type, fields, code, cause):
    before = game("save")["data"]
    reply = game(type, **{"t": 60} | fields)
    assert (reply["type"], reply["seq"], reply["code"]) == ("error", 7, code)
    assert cause in reply["message"]
    assert len(reply["message"]) < 500
    assert game("save")["data"] == before


@pytest.mark.parametrize("message", [None, [], "hello", {}, {"type": "hello", "protocol": 1, "seq": True}])
def test_an_unreadable_request_gets_an_error_with_no_seq(message):
    reply = make_brain(BRENNA).handle(message)
    assert (reply["type"], reply["seq"]) == ("error", None)


def test_there_is_no_world_before_hello_or_after_bye(game):
    assert game("bye")["commands"] == []
    assert game("perception")["code"] == "no_hello"


def test_a_second_hello_starts_a_new_game(game):
    assert game("hello", protocol=1, unheard_of=True)["characters"] == ["brenna", "miller"]
    assert game("query", what="social", agent="smith")["code"] == "unknown_agent"


@pytest.mark.parametrize(
    "what", ["social", "hints", "reasons", "heard", "conversations", "variables", "beliefs", "affinity"]
)
@pytest.mark.parametrize("talking", [False, True])
def test_a_query_changes_nothing(game, what, talking):
    if talking:
        game("utterance", speaker="me", text="hello")
    before = game("save")["data"]
    for agent in ("me", "smith"):
        assert game("query", t=99, what=what, agent=agent)["type"] == "answer"
    assert game("save")["data"] == before


def test_columns_move_the_known_and_skip_the_unknown_and_the_flung(game):
    def hears(x):
        columns = {"slots": struct.pack("<2i", 9, 3), "pos": struct.pack("<6f", 0, 0, 0, x, 0, 0)}
        warnings = game("perception", columns=columns).get("warnings", [])
        return bool(game("utterance", speaker="me", text="hello")["commands"]), len(warnings)

    assert hears(50) == (False, 0)
    assert hears(math.nan) == (False, 1)
    assert hears(1) == (True, 0)


@pytest.mark.parametrize("x", [math.nan, math.inf, 1e30])
def test_a_flung_body_stays_where_it_was_last_seen(game, x):
    game("perception", columns={"slots": struct.pack("<i", 3), "pos": struct.pack("<3f", x, 0, 0)})
    assert game("utterance", speaker="me", text="hello")["commands"]


def test_the_game_reads_and_changes_social_state(game):
    change = {"agent": "smith", "towards": "me", "affinity": 0.5, "mood": 0.9, "learns": ["flood"]}
    game("set", social=[change | {"traits": {"verbosity": 0.2}}], variables={"gold": 3})
    social = game("query", what="social", agent="smith")
    assert (social["affinity"], social["mood"], social["knows"]) == ({"me": 0.5}, 0.9, ["flood"])
    assert social["traits"] == {"verbosity": 0.2}
    assert game("query", what="variables")["variables"] == {"gold": 3, "season": "spring"}
    game("set", social=[{"agent": "smith", "forgets": ["flood"]}], variables={"gold": None})
    assert game("query", what="social", agent="smith")["knows"] == []
    assert game("query", what="variables")["variables"]["gold"] == 10


@pytest.mark.parametrize(("forget", "feeling"), [(False, -0.4), (True, 0)])
def test_an_id_keeps_its_memory_across_a_despawn_unless_forgotten(forget, feeling):
    stage = meet(BRENNA, "brenna")
    stage.utter(act="insult")
    felt = stage.affinity("brenna")
    stage.despawn("brenna", forget=forget)
    stage.spawn("brenna")
    assert felt <= -0.4
    assert stage.affinity("brenna") == (felt if feeling else 0)


@pytest.mark.parametrize(
    ("line", "text"),
    [
        ("alarm", "Fire at the mill!"),
        ("miller_job", "I grind."),
        ("Mind the {gold} step", "Mind the {gold} step"),
    ],
)
def test_the_game_can_have_a_line_said(line, text):
    stage = make_stage(TOWN)
    stage.spawn("miller")
    stage.direct(speaker="miller", line=line)
    assert [said.text for said in stage.transcript] == [text]

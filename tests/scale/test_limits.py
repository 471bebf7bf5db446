"""Each limit of the protocol, met and then passed, in a server whose memory and time are capped."""

import contextlib
import math
import random
import struct
import zlib

import msgpack
import pytest
import zmq

from bridge.client import Client

HEAD = b"\x83" + b"".join(map(msgpack.packb, ("type", "perception", "seq", 7, "x")))


def array_of(count, item):
    return b"\xdd" + struct.pack(">I", count) + item * count


def padded_to(size):
    padding = size - len(HEAD) - 5
    return HEAD + b"\xc6" + struct.pack(">I", padding) + bytes(padding)


def townspeople(ids, place):
    return [{"id": id, "character": "townsperson", "pos": place()} for id in ids]


def refusal(reply):
    assert reply["type"] == "error"
    return reply["message"]


@pytest.fixture
def send_frame(endpoint):
    with zmq.Context.instance().socket(zmq.DEALER) as socket:
        socket.linger, socket.rcvtimeo = 0, 120_000
        socket.connect(endpoint)

        def send_frame(frame):
            socket.send(frame)
            return msgpack.unpackb(socket.recv())

        send_frame(msgpack.packb({"type": "hello", "seq": 0, "protocol": 1}))
        yield send_frame
        send_frame(msgpack.packb({"type": "bye", "seq": 0}))


@pytest.mark.parametrize(
    ("frame_of", "most", "name"),
    [
        (padded_to, 2**24, "16 MiB"),
        (lambda elements: HEAD + array_of(elements - 3, b"\x01"), 10**6, "million"),
        (lambda levels: HEAD + b"\x91" * (levels - 2) + b"\x90", 32, "32 levels"),
    ],
)
def test_a_message_may_reach_a_limit_and_not_pass_it(send_frame, frame_of, most, name):
    assert name in refusal(send_frame(frame_of(most + 1)))
    assert send_frame(frame_of(most)) == {"type": "commands", "seq": 7, "commands": []}


def test_a_message_that_would_unpack_to_a_gigabyte_is_refused(send_frame):
    assert "million" in refusal(send_frame(HEAD + array_of(16, array_of(10**6, b"\x80"))))


def test_a_server_holds_64_worlds(endpoint):
    hello = {"type": "hello", "seq": 0, "protocol": 1}
    with contextlib.ExitStack() as stack:
        *games, last = (stack.enter_context(Client(endpoint)) for _ in range(65))
        assert {game(hello)["type"] for game in games} == {"welcome"}
        assert "64 worlds" in refusal(last(hello))
        for game in games:
            game({"type": "bye", "seq": 1})


@pytest.mark.parametrize("piece", ["how much? ", "a", "not ", "9", ", ", "\U0001f600"])
def test_an_utterance_holds_1000_characters(send, piece):
    player = {"id": "me", "player": True, "pos": [0, 0, 1]}
    send("spawn", agents=[player, {"id": "merchant", "character": "merchant", "pos": [0, 0, 0]}])
    text = (piece * 1000)[:1000]
    assert "1,000 characters" in refusal(send("utterance", speaker="me", text=text + "a"))
    assert "say" in [command["do"] for command in send("utterance", speaker="me", text=text)["commands"]]


@pytest.mark.parametrize("number", [math.nan, math.inf, 1e300])
def test_a_number_that_is_no_place_or_time_is_refused(send, number):
    assert refusal(send("spawn", agents=townspeople("a", lambda: [number, 0, 0])))
    assert refusal(send("perception", t=number))
    assert send("spawn", t=1, agents=townspeople("a", lambda: [0, 0, 0]))["type"] == "commands"


def test_a_snapshot_that_would_expand_to_a_gigabyte_is_refused(send):
    deflater = zlib.compressobj(1)
    piece = deflater.compress(bytes(2**24)) + deflater.flush(zlib.Z_FULL_FLUSH)
    assert "too long" in refusal(send("load", data=b"HUBBUB\0\1" + piece + piece[2:] * 63))


def test_a_world_of_50000_talks_and_its_snapshot_loads(send):
    chance = random.Random(0)
    ids = [f"{chance.getrandbits(128):032x}" for _ in range(50_000)]
    send("spawn", agents=townspeople(ids, lambda: [chance.uniform(0, 600), 0, chance.uniform(0, 600)]))
    assert "50,000" in refusal(send("spawn", agents=townspeople(["one more"], lambda: [0, 0, 0])))
    for t in (1, 2):
        send("perception", t=t)
    before = send("query", what="conversations")
    assert len(before["conversations"]) > 500
    assert send("load", data=send("save")["data"])["agents"] == ids
    assert send("query", what="conversations") == before

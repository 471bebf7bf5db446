"""A real server on a thread of this process, met by bare pyzmq sockets."""

import contextlib
import socket
import threading

import msgpack
import pytest
import zmq

from bridge.client import Client, NoAnswer
from bridge.server import peer
from bridge.server.host import MAX_WORLDS, Host
from bridge.server.server import Server
from bridge.stage import Stage
from bridge.wire import encode
from tests.bridge.helpers import eventually
from tests.support import BRENNA, make_pack, recogniser_for

HELLO = {"type": "hello", "seq": 1, "protocol": 1}


class Running:
    def __init__(self, stack, **options):
        pack = make_pack(BRENNA)
        self.host = Host(pack, recogniser_for(pack), **options)
        self.server = stack.enter_context(Server())
        self.port = int(self.server.endpoint.rpartition(":")[2])
        self._stack = stack
        thread = threading.Thread(target=self.server.run, args=(self.host,))
        thread.start()
        stack.callback(thread.join)
        stack.callback(self.server.stop)

    def dealer(self, kind=zmq.DEALER, **options):
        dealer = self._stack.enter_context(zmq.Context.instance().socket(kind))
        for name, value in ({"linger": 0, "rcvtimeo": 30_000, "sndtimeo": 30_000} | options).items():
            setattr(dealer, name, value)
        dealer.connect(self.server.endpoint)
        return dealer

    def game(self):
        stage = Stage(self._stack.enter_context(Client(self.server.endpoint)))
        stage.meet("brenna")
        return stage


@pytest.fixture
def stack():
    with contextlib.ExitStack() as stack:
        yield stack


@pytest.fixture
def running(stack):
    return Running(stack)


def ask(dealer, message):
    dealer.send(message if isinstance(message, bytes) else encode(message))
    return msgpack.unpackb(dealer.recv())


def knows_the_way(stage):
    return "North" in " ".join(line.text for line in stage.say("where is the old mine"))


def test_each_game_has_its_own_world(running):
    rude, polite = running.game(), running.game()
    rude.set(social=[{"agent": "brenna", "towards": "player", "affinity": -0.8}])
    assert (rude.affinity("brenna"), polite.affinity("brenna")) == (-0.8, 0)


def test_malformed_requests_get_an_error_and_change_nothing(running):
    dealer = running.dealer()
    assert ask(dealer, {"type": "perception", "seq": 0})["code"] == "no_hello"
    ask(dealer, HELLO)
    before = ask(dealer, {"type": "save", "seq": 2})
    for bad, seq in [
        (b"", None),
        (b"\xc1", None),
        (encode([1]), None),
        ({"type": "perception"}, None),
        ({"type": "perception", "seq": True}, None),
        ({"type": ["hello"], "seq": 3}, 3),
        ({"type": "perception", "seq": 4, "t": float("nan")}, 4),
        ({"type": "spawn", "seq": 5, "t": 9.0, "agents": [{"id": "a"}]}, 5),
        (HELLO | {"protocol": 2}, 1),
        ({"type": "load", "seq": 6, "data": bytes(2**24 + 2**20)}, 6),
    ]:
        reply = ask(dealer, bad)
        assert (reply["type"], reply["seq"]) == ("error", seq)
    assert ask(dealer, {"type": "save", "seq": 2}) == before


def test_a_message_in_several_frames_is_refused_once(running):
    dealer = running.dealer()
    dealer.send_multipart([b"", b"x", encode(HELLO)])
    reply = msgpack.unpackb(dealer.recv())
    assert (reply["seq"], "one frame" in reply["message"]) == (1, True)
    assert ask(dealer, HELLO)["type"] == "welcome"


def test_a_req_socket_is_told_to_be_a_dealer(running):
    assert "use a DEALER" in ask(running.dealer(zmq.REQ), HELLO)["message"]


def test_bye_and_a_closed_connection_each_free_a_world(running):
    staying, leaving, vanishing = running.game(), running.game(), running.game()
    leaving.request("bye")
    assert len(running.host.worlds) == 2
    vanishing.exchange.close()
    eventually(lambda: len(running.host.worlds) == 1)
    assert knows_the_way(staying)


def test_a_reused_descriptor_never_costs_the_newcomer_its_world(running):
    for _ in range(2 * MAX_WORLDS):
        with running.dealer() as dealer:
            assert ask(dealer, HELLO)["type"] == "welcome"
            assert ask(dealer, {"type": "perception", "seq": 2})["type"] == "commands"
    eventually(lambda: not running.host.worlds)


def test_a_game_that_comes_back_under_its_own_id_gets_a_new_world(running):
    for _ in range(20):
        with running.dealer(identity=b"mine") as dealer:
            assert ask(dealer, {"type": "perception", "seq": 0})["code"] == "no_hello"
            ask(dealer, HELLO)
            assert ask(dealer, {"type": "perception", "seq": 2})["type"] == "commands"


def test_a_reply_that_cannot_be_sent_is_an_error_and_the_server_goes_on(running, monkeypatch):
    game = running.game()
    with monkeypatch.context() as patch:
        patch.setattr("brain.Brain.handle", lambda *_: {"type": "commands", "commands": [object()]})
        assert game.exchange({"type": "perception", "seq": 9})["code"] == "internal"
    assert knows_the_way(game)


def test_games_that_leave_without_waiting_for_a_reply_are_forgotten(running):
    for _ in range(30):
        with running.dealer(linger=1000) as dealer:
            dealer.send(encode(HELLO))
    eventually(lambda: running.host.has_had_a_world and not running.host.worlds)


def test_one_world_too_many_is_refused_until_another_leaves(running):
    dealers = [running.dealer() for _ in range(MAX_WORLDS + 1)]
    replies = [ask(dealer, HELLO) for dealer in dealers]
    assert [reply["type"] for reply in replies] == ["welcome"] * MAX_WORLDS + ["error"]
    assert "64 worlds" in replies[-1]["message"]
    assert ask(dealers[0], HELLO)["type"] == "welcome"
    dealers[0].close()
    eventually(lambda: ask(dealers[-1], HELLO)["type"] == "welcome")


def test_connections_that_never_speak_zeromq_stall_nobody(running):
    for _ in range(1200):  # more events than an undrained monitor would hold
        socket.create_connection(("127.0.0.1", running.port)).close()
    with socket.create_connection(("127.0.0.1", running.port)):
        assert knows_the_way(running.game())


GREETING = b"\xff" + bytes(8) + b"\x7f\x03\x00" + b"NULL".ljust(52, b"\0")


@pytest.mark.parametrize(
    "parts",
    [
        [b"\x01\x00" + b"\x02\x00x"],
        [b"GET / HTTP/1.1\r\n" + b"Accept: text/html, text/plain\r\n" * 40],
        [GREETING, b"\x04\x06\x05READY", b"\x00\x01x"],
    ],
    ids=["ZMTP 1", "a browser", "no socket type"],
)
def test_bytes_that_pass_for_a_message_harm_nobody(running, parts):
    game = running.game()
    with socket.create_connection(("127.0.0.1", running.port), timeout=30) as stranger:
        for part in parts:
            stranger.sendall(part)
            game.wait(1)
    assert knows_the_way(game) and len(running.host.worlds) == 1


def deaf_game(running, requests, kilobytes):
    """Sends requests whose replies are of that size, and reads none of them."""
    dealer = running.dealer(rcvhwm=1, sndhwm=0)
    ask(dealer, HELLO)
    ask(dealer, {"type": "set", "seq": 2, "variables": {f"v{n}": "x" * 1000 for n in range(kilobytes)}})
    for seq in range(requests):
        dealer.send(encode({"type": "query", "seq": seq, "what": "variables"}))
    return dealer


@pytest.mark.parametrize(("requests", "kilobytes"), [(8000, 7), (600, 100)], ids=["by count", "by bytes"])
def test_a_game_that_stops_reading_stalls_nobody_and_loses_nothing(running, requests, kilobytes):
    dealer = deaf_game(running, requests, kilobytes)
    eventually(lambda: running.server._behind)
    assert knows_the_way(running.game())
    assert [msgpack.unpackb(dealer.recv())["seq"] for _ in range(requests)] == list(range(requests))


def test_a_game_that_floods_takes_turns_with_the_others(running):
    other, flooder = running.dealer(), running.dealer(sndhwm=0, rcvhwm=0)
    for dealer in (other, flooder):
        ask(dealer, HELLO)
    flooded, ticks = running.host.worlds[2]._director.world, 50_000
    for t in range(ticks):
        flooder.send(encode({"type": "perception", "seq": t, "t": t}))
    eventually(lambda: flooded.now)
    assert ask(other, {"type": "perception", "seq": 2})["type"] == "commands"
    assert flooded.now < ticks - 1


def test_a_flood_that_is_never_read_ends_only_its_own_world(running, monkeypatch):
    monkeypatch.setattr(peer, "PARKED_BYTES", 2**16)
    other = running.game()
    before, dealer = other.request("save")["data"], deaf_game(running, 2000, 100)
    eventually(lambda: len(running.host.worlds) == 1)
    assert other.request("save")["data"] == before and knows_the_way(other)
    while (reply := msgpack.unpackb(dealer.recv()))["type"] == "answer":
        pass
    assert (reply["code"], "no reply was read" in reply["message"]) == ("limit", True)


def test_a_game_that_vanishes_with_replies_unread_leaves_nothing_behind(running):
    dealer = deaf_game(running, 600, 100)
    eventually(lambda: running.server._behind)
    dealer.close()
    eventually(lambda: not (running.host.worlds or running.server._peers or running.server._behind))


def test_only_the_token_opens_a_world(stack):
    running = Running(stack, token="s3cret")
    dealer = running.dealer()
    for wrong in ({}, {"token": "s3cre"}, {"token": 5}, {"token": "s3crét"}):
        assert ask(dealer, HELLO | wrong)["code"] == "token"
    assert not running.host.worlds
    assert ask(dealer, HELLO | {"token": "s3cret"})["type"] == "welcome"


def test_the_client_gives_up_on_a_brain_that_is_silent():
    with Server() as idle, Client(idle.endpoint, timeout=0.1) as client, pytest.raises(NoAnswer):
        client(HELLO)


def test_whom_a_player_faces_is_prepared_for_before_a_word_is_said(stack):
    running, faced = Running(stack), []
    running.host.on_faced = lambda characters, locale: faced.append(characters)
    running.game()
    eventually(lambda: ["brenna"] in faced)

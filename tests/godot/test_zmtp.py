"""The GDScript ZeroMQ client, against real libzmq and against damaged streams."""

import contextlib
import json
import random
import select
import socket
import threading

import pytest
import zmq

GREETING = (b"\xff" + bytes(8) + b"\x7f\x03\x01NULL").ljust(64, b"\0")


def frame(body, flags=0):
    if len(body) < 256:
        return bytes([flags, len(body)]) + body
    return bytes([flags | 2]) + len(body).to_bytes(8, "big") + body


OPENING = GREETING + frame(b"\x05READY\x0bSocket-Type\0\0\0\x06ROUTER", 4)


@contextlib.contextmanager
def repeating(step):
    done = threading.Event()

    def loop():
        while not done.is_set():
            step()

    thread = threading.Thread(target=loop)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()


@contextlib.contextmanager
def echoing_router(**options):
    with zmq.Context() as context, context.socket(zmq.ROUTER) as router:
        for name, value in ({"linger": 0} | options).items():
            setattr(router, name, value)
        port = router.bind_to_random_port("tcp://127.0.0.1")
        with repeating(lambda: router.poll(20) and router.send_multipart(router.recv_multipart())):
            yield port


@pytest.fixture
def feed(game, tmp_path):
    def run(streams):
        file = tmp_path / "streams.json"
        file.write_text(json.dumps([stream.hex() for stream in streams]), encoding="utf-8")
        return game.play("wire.frame", file=str(file)).reports["results"]

    return run


def test_short_and_long_frames_pass_through_pyzmq(game):
    sizes = [1, 254, 255, 256, 257, 65_536, 16 << 20, 3]
    with echoing_router() as port:
        game.play("wire.echo", flags=(), endpoint=f"tcp://localhost:{port}", sizes=sizes)


def test_heartbeats_are_answered(game):
    with echoing_router(heartbeat_ivl=50, heartbeat_timeout=700) as port:
        game.play("wire.echo", flags=(), endpoint=f"tcp://127.0.0.1:{port}", sizes=[1], linger_msec=1200)


def test_pyzmq_may_arrive_a_byte_at_a_time(game):
    with echoing_router() as port, socket.create_server(("127.0.0.1", 0)) as relay:
        ends = []

        def drip():
            ready = select.select(ends or [relay], [], [], 0.02)[0]
            if relay in ready:
                ends.extend([relay.accept()[0], socket.create_connection(("127.0.0.1", port))])
                ends[0].setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                return
            for end in ready:
                with contextlib.suppress(OSError):
                    ends[end is ends[0]].sendall(end.recv(4096 if end is ends[0] else 1))
            threading.Event().wait(0.002)

        with repeating(drip):
            endpoint = f"tcp://127.0.0.1:{relay.getsockname()[1]}"
            game.play("wire.echo", flags=("--max-fps", 500), endpoint=endpoint, sizes=[5, 300])
        for end in ends:
            end.close()


def test_each_fault_is_named(feed):
    faults = {
        b"HTTP/1.1 400": "it does not speak ZeroMQ",
        GREETING[:10] + b"\x01": "its ZeroMQ is older than version 4",
        GREETING.replace(b"NULL\0", b"CURVE"): "it wants a security mechanism other than NULL",
        GREETING + frame(b"\x05ERROR\x04busy", 4): "it refused: busy",
        GREETING + frame(b"early"): "it sent a message before the handshake",
        OPENING + frame(b"", 1): "it sent a message in parts",
        OPENING + frame(b"", 4): "it sent a malformed command",
        OPENING + b"\x02" + b"\xff" * 8: "it sent a frame of more than 64 MiB",
    }
    assert [result["error"] for result in feed(list(faults))] == list(faults.values())


def test_damage_spoils_nothing_that_came_before_it(feed):
    """The case itself checks that whole and split streams give the same outcome."""
    chance = random.Random(3)
    first = OPENING + frame(b"first")
    whole = first + frame(b"\x04PING\0\0hi", 4) + frame(b"x" * 260) + frame(b"") + frame(b"\x04PING", 4)
    places = [chance.choice([chance.randrange(130), chance.randrange(len(whole))]) for _ in range(1000)]
    streams = [
        whole[:at] + chance.randbytes(chance.randrange(3)) + whole[at + chance.randrange(3) :]
        for at in places
    ]
    sound, *damaged = feed([whole, *streams])
    assert sound["messages"] == [b"first".hex(), (b"x" * 260).hex(), ""]
    assert frame(b"\x04PONGhi", 4).hex() in sound["output"]
    for at, result in zip(places, damaged, strict=True):
        assert at < len(first) or result["messages"][0] == b"first".hex()

"""The socket loop. Every request gets one reply, in order, and no game can hold up another."""

import itertools
import struct
import time
from collections.abc import Callable
from typing import Self

import zmq

from brain.messages import MAX_MESSAGE_BYTES, RequestError
from bridge.errors import UserError
from bridge.server.host import Host
from bridge.server.peer import PARKED_BYTES, Peer
from bridge.wire import encode, error_reply

_IDLE_MS = 50  # the longest gap between ticks; finite, so that Ctrl-C works on Windows
_STALLED_MS = 5
_LAST_WORDS = 0.5  # seconds for which a busy server still reads what a closed connection left behind


class Server:
    def __init__(self, address: str = "127.0.0.1", port: int = 0) -> None:
        self._context = zmq.Context()
        socket = self._socket = self._context.socket(zmq.ROUTER)
        socket.router_mandatory = True  # or replies are dropped in silence at the high-water mark
        socket.maxmsgsize = 4 * MAX_MESSAGE_BYTES  # this only disconnects, so `decode` holds the limit
        socket.router_handover = True  # or a game that comes back under its own id may never be heard
        socket.rcvhwm = 4
        socket.sndhwm = 1000
        socket.rcvtimeo = _IDLE_MS
        socket.handshake_ivl = 0  # a game at a breakpoint is not dead
        socket.linger = 200
        socket.ipv6 = ":" in address
        self._monitor = socket.get_monitor_socket(zmq.EVENT_ACCEPTED | zmq.EVENT_DISCONNECTED)
        self._peers: dict[bytes, Peer] = {}
        self._behind: dict[bytes, Peer] = {}
        self._open_descriptors: set[int] = set()
        self._world_numbers = itertools.count(1)
        self._stopping = False
        try:
            socket.bind(f"tcp://{f'[{address}]' if ':' in address else address}:{port or '*'}")
        except zmq.ZMQError as error:
            self.close()
            if error.errno == zmq.EADDRINUSE:
                raise UserError(
                    f"port {port} is taken. Stop the program that has it, or pass --port 0 for a free one"
                ) from None
            raise UserError(f"cannot listen on {address}, port {port}: {error.strerror}") from None
        self.endpoint = socket.getsockopt_string(zmq.LAST_ENDPOINT)

    def run(self, host: Host, on_tick: Callable[[], None] = lambda: None) -> None:
        """Serves until `stop`. `on_tick` is called between requests, about twenty times a second."""
        chores_due = 0.0
        while not self._stopping:
            if not self._behind or self._socket.poll(0 if self._catch_up(host) else _STALLED_MS):
                self._receive(host)
            if (now := time.monotonic()) >= chores_due:
                chores_due = now + _IDLE_MS / 1000
                self._note_connections()
                self._free_closed(host)
                on_tick()

    def stop(self) -> None:
        """Safe from a signal handler or another thread."""
        self._stopping = True

    def close(self) -> None:
        self._socket.disable_monitor()
        self._monitor.close(linger=0)
        self._socket.close()
        self._context.term()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _receive(self, host: Host) -> None:
        try:
            routing_id = self._socket.recv()
        except zmq.Again:
            return
        frame = self._socket.recv(copy=False)
        frames = [frame.bytes]
        while frame.more:  # refused below; the last part is the one that may hold a `seq`
            frame = self._socket.recv(copy=False)
            frames = [b"", frame.bytes]
        try:
            descriptor, is_req = frame.get(zmq.SRCFD), frame.get("Socket-Type") == "REQ"
        except zmq.ZMQError:  # no ZMTP 3 handshake: ZeroMQ takes any stray bytes for its first protocol
            return
        self._forget_earlier_connection(host, routing_id, descriptor)
        peer = self._peers.get(routing_id) or self._meet(host, routing_id, descriptor, is_req)
        if not peer.is_behind and peer.can_take_a_reply():
            self._answer(host, peer, frames)
        else:
            peer.park(frames)
            if peer.overflowed:
                host.close(peer.world)
        if peer.is_behind:
            self._behind[routing_id] = peer

    def _answer(self, host: Host, peer: Peer, frames: list[bytes]) -> None:
        if len(frames) == 1:
            peer.send(host.answer_frame(peer.world, frames[0]))
            host.anticipate(peer.world)
        else:
            fault = RequestError(
                "unreadable", "a message must be one frame: use a DEALER, with no empty delimiter"
            )
            peer.send(host.refuse_frame(peer.world, frames[-1], fault))

    def _catch_up(self, host: Host) -> bool:
        """Answers one parked request of each game that is reading again. Returns whether any was."""
        reading = [peer for peer in self._behind.values() if peer.can_take_a_reply()]
        for peer in reading:
            if peer.overflowed:
                peer.overflowed = False
                message = (
                    f"more than {PARKED_BYTES >> 20} MiB of requests came while no reply was read, "
                    "so they were dropped and the world was ended"
                )
                peer.send(encode(error_reply(None, "limit", message)))
            elif frames := peer.unpark():
                self._answer(host, peer, frames)
            if not peer.is_behind:
                del self._behind[peer.routing_id]
        return bool(reading)

    def _meet(self, host: Host, routing_id: bytes, descriptor: int, is_req: bool) -> Peer:
        # Descriptors are reused at once. The close of this one's last holder was announced before this
        # connection could send anything, so it must be taken in before the newcomer is filed under it.
        self._note_connections()
        self._free_closed(host)
        peer = Peer(self._socket, routing_id, next(self._world_numbers), descriptor, is_req)
        self._peers[routing_id] = peer
        if descriptor not in self._open_descriptors:
            peer.closed_at = time.monotonic()
        return peer

    def _forget_earlier_connection(self, host: Host, routing_id: bytes, descriptor: int) -> None:
        """A game that chooses its own id and connects again is a new game, like any other."""
        if not (peer := self._peers.get(routing_id)):
            return
        if routing_id[0]:  # ZeroMQ's own ids start with 0, and are never used twice
            self._note_connections()
        has_come_back = peer.closed_at is not None and routing_id[0] and descriptor in self._open_descriptors
        if has_come_back or descriptor != peer.descriptor:
            self._free(host, peer)

    def _note_connections(self) -> None:
        while self._monitor.poll(0):  # left undrained, the monitor freezes all I/O
            # pyzmq's own reader would add asyncio to every start.
            event, descriptor = struct.unpack("=HI", self._monitor.recv_multipart()[0])
            if event == zmq.EVENT_ACCEPTED:
                self._open_descriptors.add(descriptor)
                continue
            self._open_descriptors.discard(descriptor)
            for peer in self._peers.values():
                if peer.descriptor == descriptor and peer.closed_at is None:
                    peer.closed_at = time.monotonic()

    def _free_closed(self, host: Host) -> None:
        closed = [(peer, peer.closed_at) for peer in self._peers.values() if peer.closed_at is not None]
        may_have_more = bool(closed) and self._socket.poll(0)
        for peer, closed_at in closed:
            if not may_have_more or time.monotonic() - closed_at > _LAST_WORDS:
                self._free(host, peer)

    def _free(self, host: Host, peer: Peer) -> None:
        del self._peers[peer.routing_id]
        self._behind.pop(peer.routing_id, None)
        host.close(peer.world)

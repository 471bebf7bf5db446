"""A small blocking client, for tools, tests and games written in Python."""

from typing import Self

import msgpack
import zmq

from bridge.errors import UserError
from bridge.wire import Message, encode


class NoAnswer(UserError):
    """The brain did not reply in time."""


class Client:
    """One game's connection. Call it with a request to get the reply; closing it ends the world."""

    def __init__(self, endpoint: str, timeout: float = 60.0) -> None:
        self._endpoint, self._timeout = endpoint, timeout
        self._socket: zmq.Socket[bytes] = zmq.Context.instance().socket(zmq.DEALER)
        self._socket.setsockopt(zmq.LINGER, 0)
        self._socket.connect(endpoint)

    def __call__(self, request: Message) -> Message:
        self._socket.send(encode(request))
        for _ in range(max(1, round(self._timeout * 10))):
            if self._socket.poll(100):  # short waits let Ctrl-C through on Windows
                reply: Message = msgpack.unpackb(self._socket.recv())
                return reply
        self.close()  # a late reply must not be taken for the answer to the next request
        raise NoAnswer(f"no answer from {self._endpoint} in {self._timeout:g} s; is `hubbub serve` running?")

    def close(self) -> None:
        self._socket.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

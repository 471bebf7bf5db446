"""Frames to messages and back, with the limits that keep one bad frame from hurting the server.

Whatever `decode` lets through can be written to a log as JSON and read back unchanged.
"""

import hmac
import math
from collections.abc import Callable, Sized
from typing import Any, TypeVar

import msgpack

from brain.messages import MAX_MESSAGE_BYTES, RequestError
from brain.messages import Message as Message

Exchange = Callable[[Message], Message]
"""Anything that answers requests, such as `Brain.handle` or a `Client`."""

MAX_ELEMENTS = 1_000_000
MAX_DEPTH = 32
BINARY_KEY = "$bin"  # how a log writes bytes, so no message may use it

_SMALL_FRAME = 4096  # too short to cost much, whatever it holds or claims to
_PLAIN = frozenset({str, int, bool, bytes, type(None)})
_Container = TypeVar("_Container", bound=Sized)


def error_reply(seq: object, code: str, message: str) -> Message:
    return {"type": "error", "seq": seq if type(seq) is int else None, "code": code, "message": message}


def without(message: Message, *keys: str) -> Message:
    return {key: value for key, value in message.items() if key not in keys}


def has_token(request: Message, token: str) -> bool:
    given = request.get("token")
    return isinstance(given, str) and hmac.compare_digest(given.encode(), token.encode(errors="replace"))


def encode(message: Message) -> bytes:
    frame: bytes = msgpack.packb(message)
    return frame


def decode(frame: bytes) -> Message:
    """Reads a request. Raises RequestError, quickly and in bounded memory."""
    if len(frame) > MAX_MESSAGE_BYTES:
        raise RequestError("limit", f"a message may be at most 16 MiB, and this one is {len(frame):,} bytes")
    try:
        message = msgpack.unpackb(frame) if len(frame) <= _SMALL_FRAME else _unpack_on_a_budget(frame)
    except msgpack.StackError:
        raise _too_deep() from None
    except UnicodeDecodeError:
        raise RequestError("unreadable", "text in a message must be UTF-8") from None
    except msgpack.ExtraData:
        raise RequestError("unreadable", "a frame must hold one msgpack map and nothing after it") from None
    except (ValueError, OverflowError, msgpack.OutOfData) as fault:
        raise _explain(fault, len(frame)) from None
    return checked(message)


def checked(message: object) -> Message:
    """Checks a decoded message against the limits and the protocol's value types."""
    if type(message) is not dict:
        raise RequestError("unreadable", "a message must be a map")
    level: list[Any] = [message]
    elements = 0
    for _ in range(MAX_DEPTH):
        elements += sum(map(len, level))
        if elements > MAX_ELEMENTS:
            raise _too_many_elements()
        if not (level := _containers_within(level)):
            return message
    raise _too_deep()


def find_seq(frame: bytes) -> int | None:
    """The `seq` of a frame that was refused, if it can be had without building anything large."""
    reader = msgpack.Unpacker(max_buffer_size=max(len(frame), 1), max_array_len=0, max_map_len=0)
    try:
        reader.feed(frame)
        for _ in range(min(reader.read_map_header(), 64)):
            if reader.unpack() == "seq":
                seq = reader.unpack()
                return seq if type(seq) is int else None
            reader.skip()
    except (ValueError, OverflowError, msgpack.UnpackException):
        pass
    return None


def _containers_within(level: list[Any]) -> list[Any]:
    below = []
    for container in level:
        if type(container) is dict:
            for key in container:
                if type(key) is not str or key == BINARY_KEY:
                    raise _bad_key()
            container = container.values()
        for value in container:
            kind = type(value)
            if kind is float:
                if not math.isfinite(value):
                    raise RequestError("bad_request", f"numbers must be finite, and one is {value}")
            elif kind is dict or kind is list:
                below.append(value)
            elif kind not in _PLAIN:
                raise _extension()
    return below


def _unpack_on_a_budget(frame: bytes) -> object:
    # Skipping allocates nothing, so a header that claims more than the frame holds fails cheaply.
    reader = msgpack.Unpacker(max_buffer_size=len(frame))
    reader.feed(frame)
    reader.skip()
    elements = containers = 0

    def spend(container: _Container) -> _Container:
        nonlocal elements, containers
        elements += len(container)
        containers += 1  # each is an element too, but of a parent that may be long in ending
        if elements > MAX_ELEMENTS or containers > MAX_ELEMENTS + 1:
            raise _too_many_elements()
        return container

    def refuse_extension(_code: int, _data: bytes) -> None:
        raise _extension()

    hooks = {"list_hook": spend, "object_hook": spend} if len(frame) > MAX_ELEMENTS else {}
    return msgpack.unpackb(
        frame, max_array_len=MAX_ELEMENTS, max_map_len=MAX_ELEMENTS, ext_hook=refuse_extension, **hooks
    )


def _explain(fault: Exception, size: int) -> RequestError:
    if "map key" in str(fault):
        return _bad_key()
    if "exceeds max_" in str(fault) and size > MAX_ELEMENTS:
        return _too_many_elements()
    return RequestError("unreadable", "the frame is not valid msgpack, or is cut short")


def _too_deep() -> RequestError:
    return RequestError("limit", f"a message may have at most {MAX_DEPTH} levels of nesting")


def _too_many_elements() -> RequestError:
    return RequestError("limit", f"a message may hold at most a million ({MAX_ELEMENTS:,}) elements")


def _bad_key() -> RequestError:
    return RequestError("bad_request", f"map keys must be text, and '{BINARY_KEY}' is reserved")


def _extension() -> RequestError:
    return RequestError("bad_request", "msgpack extension types are not part of the protocol")

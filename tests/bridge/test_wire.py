import contextlib
import json
import struct

import msgpack
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from brain.messages import RequestError
from bridge.log.writer import to_json
from bridge.wire import MAX_ELEMENTS, decode, encode, find_seq

HEAD = b"\x82" + msgpack.packb("seq") + b"\x07" + msgpack.packb("x")


def array_of(count, item):
    return b"\xdd" + struct.pack(">I", count) + item * count


def nested(levels):
    return HEAD + b"\x91" * (levels - 2) + b"\x90"


REFUSED = {
    "too long": (lambda: encode({"seq": 7, "x": bytes(2**24)}), "16 MiB"),
    "one element too many": (lambda: HEAD + array_of(MAX_ELEMENTS - 1, b"\x01"), "million"),
    "a long list": (lambda: HEAD + array_of(2 * MAX_ELEMENTS, b"\x01"), "million"),
    "many empty lists": (lambda: HEAD + array_of(16, array_of(MAX_ELEMENTS, b"\x90")), "million"),
    "many empty maps": (lambda: HEAD + array_of(16, array_of(MAX_ELEMENTS, b"\x80")), "million"),
    "one level too deep": (lambda: nested(33), "32 levels"),
    "far too deep": (lambda: nested(100_000), "32 levels"),
    "lists that promise much": (lambda: HEAD + b"\xdd\x00\x0f\x00\x00" * 1000, "cut short"),
    "NaN": (lambda: encode({"seq": 7, "x": [[float("nan")]]}), "finite"),
    "infinity": (lambda: encode({"seq": 7, "t": float("inf")}), "finite"),
    "a bytes key": (lambda: encode({"seq": 7, b"x": 1}), "keys must be text"),
    "an integer key": (lambda: encode({"seq": 7, "x": {1: 1}}), "keys must be text"),
    "the log's own key": (lambda: encode({"seq": 7, "x": {"$bin": "AA=="}}), "reserved"),
    "an extension": (lambda: encode({"seq": 7, "x": msgpack.ExtType(5, b"x")}), "extension"),
    "a timestamp": (lambda: encode({"seq": 7, "x": msgpack.Timestamp(1)}), "extension"),
    "bad UTF-8": (lambda: HEAD + b"\xa1\xff", "UTF-8"),
    "two messages": (lambda: encode({"seq": 7}) * 2, "nothing after it"),
}


@pytest.mark.parametrize("case", REFUSED)
def test_a_refusal_names_its_cause_and_keeps_the_seq(case):
    make, cause = REFUSED[case]
    frame = make()
    with pytest.raises(RequestError, match=cause):
        decode(frame)
    assert find_seq(frame) == 7


@pytest.mark.parametrize("frame", [b"", b"\xc1", b"\x93\x01\x02\x03", b'{"type": "hello"}', b"\x81\xa3seq"])
def test_what_is_no_message_has_no_seq(frame):
    with pytest.raises(RequestError):
        decode(frame)
    assert find_seq(frame) is None


def test_messages_at_the_limits_pass():
    assert decode(nested(32))["seq"] == 7
    assert len(decode(HEAD + array_of(MAX_ELEMENTS - 2, b"\x90"))["x"]) == MAX_ELEMENTS - 2
    assert len(decode(HEAD + msgpack.packb(bytes(2**24 - len(HEAD) - 5)))["x"]) > 2**24 - 20


@settings(derandomize=True, max_examples=500, deadline=None)
@given(st.binary(max_size=24))
def test_whatever_is_let_through_can_be_logged(tail):
    for frame in (tail, HEAD + tail):
        assert find_seq(frame) is None or isinstance(find_seq(frame), int)
        with contextlib.suppress(RequestError):
            assert json.loads(to_json(decode(frame))).keys() == decode(frame).keys()

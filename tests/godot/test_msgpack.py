"""The GDScript codec, against the public test suite and Python's msgpack."""

import json
import math
import random

import msgpack
import pytest

from tests.support import shared_data


@pytest.fixture
def recode(game, tmp_path):
    def run(messages):
        file = tmp_path / "messages.json"
        file.write_text(json.dumps([message.hex() for message in messages]), encoding="utf-8")
        results = game.play("wire.recode", file=str(file)).reports["results"]
        assert len(results) == len(messages)
        return [result.get("error") or bytes.fromhex(result["hex"]) for result in results]

    return run


def random_value(chance, depth=0):
    size = chance.choice([0, 1, 3, 15, 16, 17] if depth < 2 else [0, 1])
    edge = chance.choice([1, -1]) * 2 ** chance.randrange(63) + chance.choice([-1, 0, 1])
    length = chance.choice([0, 1, 7, 31, 32, 255, 256])
    return chance.choice(
        [
            lambda: chance.choice([None, True, False, edge, edge, edge, chance.uniform(-1e9, 1e9)]),
            lambda: "".join(chance.choices(chance.choice(["ab{%", "aé中🙂"]), k=length)),
            lambda: chance.randbytes(length),
            lambda: [random_value(chance, depth + 1) for _ in range(size)],
            lambda: {f"k{index}": random_value(chance, depth + 1) for index in range(size)},
        ]
    )()


def as_godot_holds(message):
    """The message in its shortest form; None if it has text or keys that only one side can hold."""
    try:
        value = msgpack.unpackb(message)
    except ValueError:
        return None
    return None if "\\x00" in repr(value) or "nan" in repr(value) else msgpack.packb(value)


def test_the_public_suite(recode):
    suite = json.loads(shared_data("msgpack/msgpack-test-suite.json").read_text(encoding="utf-8"))
    cases = [
        (case, bytes.fromhex(form.replace("-", "")))
        for group in suite.values()
        for case in group
        for form in case["msgpack"]
    ]
    for (case, message), result in zip(cases, recode([message for _, message in cases]), strict=True):
        if "ext" in case or "timestamp" in case:
            assert result == "extension types are not supported"
        elif int(case.get("bignum", 0)) >= 2**63 and message[0] == 0xCF:
            assert result == "an integer is too large for Godot's 64 bits"
        else:
            assert result == msgpack.packb(msgpack.unpackb(message)), case


def test_random_values_come_back_byte_for_byte(recode):
    chance = random.Random(1)
    values = [random_value(chance) for _ in range(600)]
    for size in (65535, 65536):
        values += ["a" * size, b"a" * size, [0] * size, dict.fromkeys(range(size))]
    messages = [msgpack.packb(value) for value in values]
    assert recode(messages) == messages


def test_damaged_messages_are_judged_as_python_judges_them(recode):
    chance = random.Random(2)
    messages = []
    while len(messages) < 4000:
        message = bytearray(msgpack.packb(random_value(chance, 1))[:400])
        for _ in range(chance.randrange(1, 4)):
            at = chance.randrange(len(message) + 1)
            message[at : at + chance.randrange(3)] = chance.randbytes(chance.randrange(3))
        messages.append(bytes(message))

    def refuse(*_):
        raise ValueError

    def check_integers(items):
        if any(
            isinstance(item, msgpack.Timestamp) or (type(item) is int and item >= 2**63) for item in items
        ):
            raise ValueError
        return items

    compared = 0
    for message, result in zip(messages, recode(messages), strict=True):
        try:
            value = msgpack.unpackb(
                message,
                raw=True,
                strict_map_key=False,
                ext_hook=refuse,
                list_hook=check_integers,
                object_pairs_hook=lambda pairs: [check_integers(pair) for pair in pairs],
            )
            check_integers([value])
        except ValueError:
            assert isinstance(result, str), message.hex()
        else:
            assert isinstance(result, bytes), (message.hex(), result)
            if (expected := as_godot_holds(message)) is not None:
                compared += 1
                assert result == expected, message.hex()
    assert compared > 400


def test_absurd_sizes_and_depths_are_refused(recode):
    assert recode(
        [b"\xdd\xff\xff\xff\xff", b"\xdb\xff\xff\xff\xff", b"", b"\x91" * 9999, b"\xc1", b"00"]
    ) == [
        *["the message is cut short"] * 3,
        "the message is nested more than 32 deep",
        "0xC1 is not msgpack",
        "there are bytes after the end of the message",
    ]


def test_godots_own_types_arrive_intact_or_give_a_clear_error(game):
    reports = game.play("wire.godot_values").reports
    values = msgpack.unpackb(bytes.fromhex(reports["hex"]))
    assert math.isnan(values["numbers"].pop())
    assert values == {
        "name": "ann",
        "numbers": [127, 128, 32768, 2**31, -33, -129, -(2**63)],
        "vectors": [[1, 2.5, -3], [4, 5]],
        "packed": [["é"], [7], b"\x00\xff"],
    }
    assert reports["errors"] == [
        "a value of type Node cannot be sent (at 'who')",
        "a value of type Color cannot be sent",
        "it is nested more than 32 deep",
    ]

import codecs
import contextlib
import gzip

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from bridge.errors import UserError
from bridge.log import LogReader, LogWriter, header, reader, writer

ENTRIES = [
    header({"pack.yaml": "characters: {zoë: {}}\n"}, "lexical"),
    {"request": {"text": "line\u2028break \x85 ☕", "data": b"\x00\xff", "big": 2**64 - 1, "x": 0.1 + 0.2}},
    *({"request": {"seq": seq}} for seq in range(8)),
]
TYPED = '{"request": {"text": "café"}}\n\n# a note\n{"type": "bye"}\n'
fuzzing = settings(
    derandomize=True,
    max_examples=300,
    deadline=None,
    suppress_health_check=[HealthCheck.function_scoped_fixture],
)


def write(path, entries, **options):
    with LogWriter(path, **options) as log:
        for entry in entries:
            log.write(entry)
    return path


def read(path):
    return [entry.fields for entry in LogReader(path) if entry.fields]


@pytest.fixture(params=["log.jsonl", "log.jsonl.gz"])
def path(request, tmp_path, monkeypatch):
    monkeypatch.setattr(writer, "_MEMBER_BYTES", 200)
    return tmp_path / request.param


def test_what_is_written_is_read_back(path):
    assert read(write(path, ENTRIES)) == ENTRIES


def test_every_line_is_on_disk_before_the_log_is_closed(path):
    with LogWriter(path) as log:
        for count, entry in enumerate(ENTRIES, 1):
            log.write(entry)
            assert read(path) == ENTRIES[:count]


def test_a_log_cut_at_any_byte_gives_whole_lines_and_can_be_carried_on(path):
    whole = write(path, ENTRIES).read_bytes()
    for cut in range(len(whole)):
        path.write_bytes(whole[:cut])
        try:
            kept = read(path)
        except UserError:
            assert cut < 200  # nothing can be done with half a header
            kept = []
        assert kept == ENTRIES[: len(kept)]
        carried_on = read(write(path, ENTRIES[:1], append=True))
        assert carried_on in ([*kept, ENTRIES[0]], [*kept[:-1], ENTRIES[0]])  # a line without its end is lost


def test_a_cut_is_reported(path):
    path.write_bytes(write(path, ENTRIES).read_bytes()[:-5])
    log = LogReader(path)
    assert len(list(log)) >= len(ENTRIES) - 1
    assert "cut off" in log.warnings[0]


@pytest.mark.parametrize(
    "saved",
    [
        TYPED.encode("utf-8-sig"),
        TYPED.replace("\n", "\r\n").encode(),
        TYPED.replace("\n", "\r").encode(),
        TYPED.rstrip().encode(),
        f"```jsonl\n{TYPED}```".encode(),
        TYPED.encode("cp1252"),
        TYPED.encode("utf-16"),
        TYPED.encode("utf-16-le"),
        codecs.BOM_UTF16_BE + TYPED.encode("utf-16-be"),
        TYPED.encode("utf-32"),
        gzip.compress(TYPED.encode("utf-16")),
    ],
)
def test_logs_as_people_save_them(tmp_path, saved):
    (tmp_path / "log").write_bytes(saved)
    assert read(tmp_path / "log") == [{"request": {"text": "café"}}, {"request": {"type": "bye"}}]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ('{"request": {"type": "bye"}', "not valid JSON at column 28"),
        ("{\u201crequest\u201d: {}}", "straight double quotes"),
        ('{"request": {"type": "bye",}}', "remove the comma"),
        ("[", "one whole JSON object on each line"),
        ("[1]", "must be one JSON object"),
        ('{"request": "hello"}', "'request' must be an object"),
        ('{"request": {"data": {"$bin": "?"}}}', "base64"),
        ('{"hubbub_log": 2}', "upgrade Hubbub"),
        ('{"reload": {"a.yaml": 1}}', "'reload' must be"),
        pytest.param("[" * 100_000, "nested too deeply", id="deep"),
    ],
)
def test_a_bad_line_is_named(tmp_path, line, message):
    (tmp_path / "log").write_text(f"\n{line}", encoding="utf-8")
    with pytest.raises(UserError, match=f"log:2: .*{message}"):
        read(tmp_path / "log")


def test_an_endless_line_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(reader, "LONGEST_LINE", 1000)
    (tmp_path / "log").write_bytes(gzip.compress(b" " * 10**6))
    with pytest.raises(UserError, match="at most 1,000 characters"):
        read(tmp_path / "log")


@fuzzing
@given(
    st.lists(st.tuples(st.integers(0, 600), st.integers(0, 3), st.binary(max_size=4)), min_size=1, max_size=4)
)
def test_damage_gives_entries_or_a_message(path, edits):
    data = bytearray(write(path, ENTRIES).read_bytes())
    for at, length, patch in edits:
        data[at : at + length] = patch
    path.write_bytes(data)
    with contextlib.suppress(UserError):
        assert all(isinstance(fields, dict) for fields in read(path))

"""What the editor's panel asks of the brain."""

import json
from pathlib import Path

import msgspec
import pytest

from brain.understanding import PackRecogniser
from bridge.tools.editor.playtests import Playtests
from bridge.tools.editor.service import Service, answer

SMITH = """\
variables: {gold: 0, lit: false}
characters:
  brenna:
    name: Brénna
    facts:
      mine:
        asked: [where is the old mine]
        say: {text: North., set: {lit: true}}
      purse:
        asked: [how much gold do I have]
        say: You have {gold}.
      secret:
        asked: [tell me your secret]
        needs_affinity: 0.5
        say: I hate iron.
      melt:
        asked: [melt my sword]
        confirm: true
        say: {text: Done., effect: melt}
      weather:
        asked: [will it rain]
        say: [Perhaps., Surely., Never., Soon.]
"""


@pytest.fixture
def pack(tmp_path):
    (folder := tmp_path / "Zoë's pack").mkdir()
    (folder / "smith.yaml").write_text(SMITH, encoding="utf-8")
    return folder


def serve(path, logs):
    service = Service(path, Playtests(logs), (), lambda content: PackRecogniser(content, None))
    return lambda do, **fields: json.loads(msgspec.json.encode(answer(service, {"do": do} | fields)))


@pytest.fixture
def ask(pack, tmp_path):
    return serve(pack, tmp_path / "playtests")


def said(chat, turn=-1):
    return [event["text"] for event in chat["turns"][turn]["events"] if "text" in event]


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("mark", "encoding"),
    [
        ("", "utf-8"),
        ("", "cp1252"),
        *(("\ufeff", it) for it in ("utf-8", "utf-16-le", "utf-16-be", "utf-32-le")),
    ],
)
def test_a_file_keeps_its_encoding_and_line_ends(ask, pack, mark, encoding, end):
    file = pack / "smith.yaml"
    file.write_bytes((mark + SMITH.replace("\n", end)).encode(encoding))
    read = ask("read", name=file.name)
    assert read["text"] == SMITH
    ask("save", name=file.name, text=SMITH + "# café\n", version=read["version"])
    assert file.read_bytes() == (mark + (SMITH + "# café\n").replace("\n", end)).encode(encoding)


def test_mixed_line_ends_stay_where_they_were(ask, pack):
    (file := pack / "a.yaml").write_bytes(b"# a\r\n# b\n# c\r\n# d")
    ask(
        "save", name="a.yaml", text="# a\n# new\n# b\n# c\n# d", version=ask("read", name="a.yaml")["version"]
    )
    assert file.read_bytes() == b"# a\r\n# new\r\n# b\n# c\r\n# d"


def test_a_save_that_would_lose_something_is_refused(ask, pack):
    (file := pack / "smith.yaml").write_bytes(before := SMITH.encode("cp1252"))
    request = {"name": file.name, "text": "# 鍛冶\n", "version": ask("read", name=file.name)["version"]}
    assert ask("save", **request)["kind"] == "Unencodable"
    assert ask("save", **request | {"version": "older"})["kind"] == "ChangedOutside"
    assert "already" in ask("create", name="smith")["error"]
    assert "error" in ask("create", name="../outside")
    assert file.read_bytes() == before
    ask("save", **request, as_utf8=True)
    assert file.read_bytes() == "# 鍛冶\n".encode()


def test_unsaved_text_is_checked_and_never_written(ask, pack):
    (pack / "a.test.yaml").write_text("tests: {}\n")
    assert ask("check", unsaved={})["characters"] == [{"key": "brenna", "file": "smith.yaml", "line": 3}]
    found = ask("check", unsaved={"smith.yaml": SMITH.replace("name:", "nmae:")})
    assert [(it["file"], it["line"]) for it in found["faults"]] == [("smith.yaml", 4)]
    assert found["characters"]
    found = ask("check", unsaved={"a.test.yaml": "tests:\n  one: {with: nobody, steps: [hi]}\n"})
    assert [(it["file"], it["line"]) for it in found["faults"]] == [("a.test.yaml", 2)]
    assert ask("check", unsaved={})["faults"] == []


def test_variables_and_affinity_are_set_and_outlast_a_new_chat(ask):
    ask("begin", character="brenna")
    assert "I hate iron." not in said(ask("say", text="tell me your secret"))
    assert "must be a number" in ask("set_variable", name="gold", text="lots")["error"]
    ask("set_variable", name="gold", text="12")
    ask("set_affinity", value=0.8)
    chat = ask("say", text="where is the old mine")
    assert [it["value"] for it in chat["variables"]] == [12, True]
    assert chat["turns"][-1]["events"][0]["why"]
    assert [it["value"] for it in ask("begin", character="brenna")["variables"]] == [12, False]
    assert said(ask("say", text="tell me your secret")) == ["I hate iron."]


def test_a_correction_is_filed_replayed_and_undone(ask, pack):
    ask("begin", character="brenna")
    wrong = said(ask("say", text="whither yon pit"))
    assert "ask:mine" in [it["act"] for it in ask("meanings", turn=0)["candidates"]]
    assert ask("review")["seen"]["times"] == 1
    assert said(ask("correct", turn=0, act="ask:mine")) == ["North."]
    assert "seen" not in ask("review")
    assert said(ask("undo_correction")) == wrong != ["North."]
    assert not (pack / "taught.yaml").exists()
    assert ask("review")["seen"]["times"] == 1


@pytest.mark.parametrize("name", ["", "smith.yaml"])
def test_a_kept_chat_passes_and_leaves_the_writers_tests_whole(pack, tmp_path, name):
    ask = serve(pack / name, tmp_path / "playtests")
    tests = pack / ("smith.test.yaml" if name else "chats.test.yaml")
    tests.write_bytes(own := b"# Mine\r\ntests:\r\n    first: {with: brenna, steps: [hello]}")
    ask("begin", character="brenna")
    assert "say something" in ask("keep")["error"]
    ask("set_variable", name="gold", text="7")
    for text in ("how much gold do I have", "no: #1 'is' {it}", "will it rain", "melt my sword"):
        chat = ask("say", text=text)
    assert chat["menu"][0]["is_option"]
    assert said(ask("choose", choice=chat["menu"][0]["choose"])) == ["Done."]
    for _ in range(2):
        assert ask("keep")["notice"] == f"Kept as a test in {tests.name}. It passes."
    kept = tests.read_bytes()
    assert kept.startswith(own) and kept.count(b"\n") == kept.count(b"\r\n")
    assert kept.count(b"text: You have 7.") == kept.count(b"effect: melt") == 2


def test_a_chat_is_kept_in_a_pack_that_is_the_working_folder(pack, tmp_path, monkeypatch):
    monkeypatch.chdir(pack)
    ask = serve(Path(), tmp_path / "playtests")
    ask("begin", character="brenna")
    ask("say", text="will it rain")
    assert ask("keep")["notice"] == "Kept as a test in chats.test.yaml. It passes."


def test_the_review_skips_files_and_survives_a_damaged_log(ask, pack, tmp_path):
    ask("begin", character="brenna")
    ask("say", text="whither yon pit")
    ask("say", text="zebra quantum")
    (tmp_path / "playtests" / "bad.jsonl").write_text("nonsense\n")
    assert "bad.jsonl" in ask("review")["notice"]
    ask("skip")
    line = ask("review")["seen"]["line"]["text"]
    assert ask("decide", answer="Ask the {miller}.")["filed"] == 1
    assert "1 of 1 right" in ask("compare")["notice"]
    assert said(ask("say", text=line)) == ["Ask the {miller}."]


def test_a_faulty_pack_is_not_played_as_it_was(ask, pack):
    ask("begin", character="brenna")
    (pack / "smith.yaml").write_text("characters: [")
    for _ in range(2):
        assert "has faults" in ask("say", text="hello")["error"]
    (pack / "smith.yaml").write_text(SMITH.replace("North", "South"), encoding="utf-8")
    assert said(ask("say", text="where is the old mine")) == ["South."]


def test_an_answer_to_a_question_is_corrected_to_its_follow_up(ask, pack):
    more = '      quest: {asked: [any work], say: "Will you?", follow_ups: {yes: Good., no: Pity.}}\n'
    (pack / "smith.yaml").write_text(SMITH + more, encoding="utf-8")
    ask("begin", character="brenna")
    ask("say", text="any work")
    assert said(ask("say", text="by my beard")) != ["Good."]
    act = next(it["act"] for it in ask("meanings", turn=1)["candidates"] if it["label"] == "quest.yes")
    assert said(ask("correct", turn=1, act=act)) == ["Good."]
    assert "It passes." in ask("keep")["notice"]

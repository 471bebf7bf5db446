"""`hubbub teach`, and `/teach` in a chat."""

import sys

import pytest
from click.testing import CliRunner

from brain import load_pack
from bridge.cli import build_app
from bridge.errors import UserError
from bridge.log import LogReader
from bridge.stage import Stage
from bridge.tools.teach.review import Review
from bridge.tools.teach.typed import Sighting, TypedLine, sightings
from bridge.tools.teach.workbench import Workbench
from tests.report.logs import MEETING, record_talk, recording, write_log
from tests.support import BRENNA, ROOT, make_pack, meet, recogniser_for

DIGGINGS, WIFI = "yonder diggings whereabouts", "quaternion spline tessellation"


@pytest.fixture
def pack(tmp_path, monkeypatch):
    monkeypatch.setenv("HUBBUB_RECOGNISER", "lexical")
    (folder := tmp_path / "pack").mkdir()
    (folder / "brenna.yaml").write_text(BRENNA, encoding="utf-8")
    return folder


def run(*arguments, stdin=""):
    words = [*map(str, arguments)]
    result = CliRunner().invoke(build_app(words), words, stdin, catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.output


def log_of(pack, *texts):
    said = ({"type": "utterance", "speaker": "me", "text": text} for text in texts)
    return write_log(pack.parent / "run.jsonl", MEETING, *said)


def review_of(path, *texts, locale=""):
    seen = [Sighting(TypedLine.of(text, "brenna", locale), 1) for text in texts]
    return Review(Workbench(path, load_pack(path), recogniser_for), seen)


def answer(path, text, **options):
    return meet(load_pack(path), "brenna", twin=False, **options).say(text)[0]


def test_the_doubtful_and_the_frequent_come_first_and_known_wordings_never(pack):
    answered = "so where is the old mine then"
    log = log_of(pack, answered, "Where is the old mine?", "hello", WIFI, DIGGINGS, DIGGINGS.upper() + "!")
    review = Review(
        Workbench(pack, load_pack(pack), recogniser_for), sightings([LogReader(log)], load_pack(pack))
    )
    assert [(each.line.text, each.times) for each in review.queue] == [
        (DIGGINGS, 2),
        (WIFI, 1),
        (answered, 1),
    ]
    review.skip()
    review.skip()
    assert review.candidates()[0].act == "ask:mine"


def test_a_whole_review_from_piped_keys(pack):
    log = log_of(pack, *[DIGGINGS] * 9, *["seen any {dragons}"] * 3, WIFI)
    keys = "x\no\nu\nf\nmine\n1\nn\nNone: {ever}.\nkey\nWyrm lore\nO\n"
    output = run("teach", pack, log, stdin=keys)
    assert "that is not one of the keys" in output and "That name is taken" in output
    assert "The lines filed: 3 of 3 right" in output
    assert "dead oak" in answer(pack, DIGGINGS).text
    assert answer(pack, "seen any {dragons}").text == "None: {ever}."
    assert (pack / "brenna.yaml").read_text(encoding="utf-8") == BRENNA
    assert "fact: wyrm_lore" in (pack / "taught.yaml").read_text(encoding="utf-8")
    assert load_pack(pack).warnings == ()
    assert "New to the pack: 0." in run("teach", pack, log)

    (pack / "brenna.yaml").write_text(BRENNA.replace("  mine:", "  pit:"), encoding="utf-8")
    assert "New to the pack: 1." in run("teach", pack, log)


def test_it_says_what_got_better_and_worse(pack):
    (pack / "a.test.yaml").write_text(
        f"""tests:
  finds the mine: {{with: brenna, steps: {{say: {DIGGINGS}, expect: dead oak}}}}
  knows no diggings: {{with: brenna, steps: {{say: {DIGGINGS}, never: dead oak}}}}"""
    )
    review = review_of(pack, DIGGINGS, "yonder diggings whereabouts pray")
    review.file_under("ask:mine")
    changes = review.changes()
    assert (changes.filed, changes.right_before, changes.still_wrong) == (1, 0, [])
    assert [each.line.text for each in changes.better] == ["yonder diggings whereabouts pray"]
    assert (changes.mended, changes.broken) == (["finds the mine"], ["knows no diggings"])


@pytest.mark.parametrize(
    "text",
    [
        '- a: "b" #c \\ &d *e',
        "zorp\x1b[2J\ud800\nblorb\u2028x\ufffe",
        "где шахта",
        "null",
        "e\u0301h 🙂 " * 150,
    ],
)
def test_any_text_is_filed_and_then_known(pack, text):
    review = review_of(pack, text)
    review.file_under("ask:mine")
    assert review_of(pack, text).queue == [] and load_pack(pack).warnings == ()


def test_a_locale_and_a_fact_with_no_wordings_of_its_own(pack):
    review_of(pack, "la vieille carrière", locale="fr_CA").file_under("ask:mine")
    review_of(pack, "wot keeps ya busy").file_under("ask_job")
    facts = load_pack(pack).characters["brenna"].facts
    assert (facts["mine"].locales, facts["job"].asked) == ({"fr": ("la vieille carrière",)}, ())
    assert "forge" in answer(pack, "wot keeps ya busy").text


def test_a_locked_fact_can_be_taught(pack):
    (pack / "more.yaml").write_text("amend: {characters: {brenna: {facts: {mine: {when: day > 3}}}}}")
    review = review_of(pack, "so where is the old mine then")
    assert review.candidates()[0].label == "mine"
    review.file_under("ask:mine")
    assert review.changes().still_wrong == []


def test_the_writers_files_and_edits_are_kept(pack):
    (own := pack / "taught.yaml").write_text("lore: {}\n")
    review = review_of(pack, DIGGINGS, WIFI)
    review.file_under("oos")
    review.undo()
    assert sorted(each.name for each in pack.iterdir()) == ["brenna.yaml", "taught.yaml"]
    file = review.file_under("ask:mine").file
    edited = file.read_text(encoding="utf-8") + "# Café.\nvariables: {gold: 1}"
    file.write_text(edited, encoding="utf-16", newline="\r\n")
    review.file_under("oos")
    assert (own.read_text(), file.name) == ("lore: {}\n", "taught_2.yaml")
    assert file.read_text(encoding="utf-8").startswith(edited) and len(load_pack(pack).taught) == 2

    (pack / "brenna.yaml").write_text("characters: [")
    saved = file.read_bytes()
    with pytest.raises(UserError, match="nothing was changed"):
        review.undo()
    assert file.read_bytes() == saved and len(review.filings) == 2


def test_a_pack_that_is_one_file(pack):
    run("teach", pack / "brenna.yaml", log_of(pack, DIGGINGS), stdin="f\nmine\n1\n")
    assert (pack / "brenna.taught.yaml").exists() and "dead oak" in answer(
        pack / "brenna.yaml", DIGGINGS
    ).text


def test_lines_are_found_after_a_load_and_in_a_log_of_the_first_release(tmp_path):
    data = meet(BRENNA, "brenna", locale="fr", twin=False).request("save")["data"]
    with recording(log := tmp_path / "a.jsonl.gz") as host:
        stage = Stage(host)
        stage.request("load", data=data)
        stage.request("utterance", speaker="player", text=WIFI)
    assert [each.line for each in sightings([LogReader(log)], make_pack(BRENNA))] == [
        TypedLine(WIFI, "brenna", "fr")
    ]
    old = sightings([LogReader(ROOT / "tests/fixtures/log_format_1.jsonl.gz")], make_pack(BRENNA))
    assert old and all(each.line.to for each in old)


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_at_a_terminal_one_key_files_and_ctrl_c_loses_nothing(pack):
    import pexpect

    record_talk(log := pack.parent / "a.jsonl", WIFI, WIFI, DIGGINGS)
    child = pexpect.spawn(sys.executable, ["-m", "bridge", "teach", str(pack), str(log)], timeout=30)
    child.delaybeforesend = 0.3
    child.expect_exact("[q]uit: ")
    child.send("o")
    child.expect_exact(DIGGINGS)
    child.expect_exact("[q]uit: ")
    child.sendintr()
    child.expect_exact("The lines filed: 1 of 1 right")
    assert child.wait() == 0 and load_pack(pack).taught[0].typed == WIFI


def test_a_chat_corrects_its_last_answer(pack):
    lines = [
        "/teach",
        DIGGINGS,
        "/teach mine",
        "/teach 1",
        DIGGINGS,
        "/teach undo",
        "/teach new Ask Odo.",
        DIGGINGS,
    ]
    output = run("chat", pack, stdin="\n".join([*lines, "where is the old mine", "/teach off"]))
    assert "last line that you typed" in output and "your own wording of mine" in output
    assert output.index("filed under mine") < output.index("dead oak", output.index("filed under mine"))
    assert "Brenna: Ask Odo." in output and "reloaded" not in output
    assert [line.fact for line in load_pack(pack).taught] == ["yonder_diggings"]


def test_a_chat_reloads_on_save_and_outlives_a_broken_edit(pack, monkeypatch):
    def typing(session):
        for text in ("characters: [", BRENNA.replace("North", "South")):
            (pack / "brenna.yaml").write_text(text, encoding="utf-8")
            session.take("where is the old mine")

    monkeypatch.setattr("bridge.cli.chat._read_piped_lines", typing)
    output = run("chat", pack)
    places = [output.index(words) for words in ("old content goes on", "North", "(reloaded", "South")]
    assert places == sorted(places)

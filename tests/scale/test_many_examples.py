"""The recogniser's cost follows who is addressed, and what an edit changed. These count work."""

import gc
import json

import pytest

from benchmarks import big_pack
from brain.pack import pack_from_sources
from brain.pack.load.library import builtin_examples
from brain.understanding import PackRecogniser
from brain.understanding.text.parsing import Parser
from brain.understanding.text.words import simple_words, tokenise, words_of
from bridge.models import vector_cache
from bridge.models.sentence_model import SentenceModel
from bridge.models.store import load_model
from bridge.models.vector_cache import VectorCache
from bridge.server.host import Host
from bridge.stage import Stage

DATA = big_pack.generate(4)


def pack_of(data):
    return pack_from_sources({"pack.yaml": json.dumps(data)})


@pytest.fixture
def parsed(monkeypatch):
    """The examples that are parsed from here on."""
    texts, example = [], Parser.example
    monkeypatch.setattr(Parser, "example", lambda *args: texts.append(args[1]) or example(*args))
    return texts


def examples_of(key):
    return {text for fact in DATA["characters"][key]["facts"].values() for text in fact["asked"]}


def test_a_characters_examples_are_parsed_only_when_it_is_addressed(parsed):
    recogniser, facts = PackRecogniser(pack_of(DATA)), DATA["characters"]["person2"]["facts"]
    assert examples_of("person2").isdisjoint(parsed)
    key = next(iter(facts))
    assert recogniser.read(facts[key]["asked"][0], ["person2"]).main.best == f"ask:{key}"
    assert examples_of("person2") <= set(parsed)


def test_walking_up_lays_out_one_character_at_a_time_so_that_the_first_line_need_not(parsed):
    pack = pack_of(DATA)
    recogniser = PackRecogniser(pack)
    host = Host(pack, recogniser)
    host.on_faced = recogniser.expect
    stage = Stage(host)
    stage.meet("person1", "person3")
    stage.say(act="greet", to=["person1", "person3"])
    laid_out = []
    for _ in range(2):
        host.anticipate(1)
        laid_out.append(sum(examples_of(key) <= set(parsed) for key in ("person1", "person3")))
    parsed.clear()
    assert stage.say("what is going on") and laid_out == [1, 2] and not parsed


def test_the_model_does_not_read_a_clause_that_is_an_example(sentence_model, monkeypatch):
    encoder = load_model(sentence_model)
    recogniser, read, encode = PackRecogniser(pack_of(DATA), encoder), [], SentenceModel.encode
    monkeypatch.setattr(
        SentenceModel, "encode", lambda model, texts: read.extend(texts) or encode(model, texts)
    )
    assert recogniser.read("Good morning! Who rang the bell just now?").clauses[0].best == "greet"
    assert read == ["who rang the bell just now"]


def test_an_edit_lays_out_nothing_that_it_left_alone(parsed):
    old = PackRecogniser(pack_of(DATA))
    old.read("hello", ["person1"])
    parsed.clear()
    PackRecogniser(pack_of(DATA | {"variables": {"chapter": 2}})).read("hello", ["person1"])
    assert not [text for text in parsed if " of " in text]


def test_an_old_recogniser_is_freed_without_the_garbage_collector():
    pack = pack_of(DATA)
    PackRecogniser(pack).read("hello", ["person1"])
    gc.collect()
    gc.disable()
    try:
        PackRecogniser(pack).read("hello", ["person1"])
        assert gc.collect() == 0
    finally:
        gc.enable()


def test_a_later_start_does_not_look_into_a_set_that_was_encoded(sentence_model, tmp_path):
    first = SentenceModel(sentence_model, tmp_path)
    first.remember({"one": lambda: ["where is the mill"]})
    later = SentenceModel(sentence_model, tmp_path)
    later.encode = None
    later.remember({"one": lambda: pytest.fail("it was parsed again")})
    assert (
        later.encode_examples(["where is the mill"]) == first.encode_examples(["where is the mill"])
    ).all()


def test_no_set_counts_as_complete_once_vectors_are_dropped_or_unsaved(tmp_path, monkeypatch):
    monkeypatch.setattr(vector_cache, "_MOST_KEPT", 2)
    cache = VectorCache(tmp_path / "vectors.sqlite")
    cache.write({"a": b"1", "b": b"2"})
    cache.mark_complete(["ab"])
    assert cache.complete_sets(["ab", "c"]) == {"ab"}
    cache.write({"c": b"3"})
    assert (cache.complete_sets(["ab"]), cache.missing("abc")) == (set(), ["a"])

    unwritable = VectorCache(tmp_path / "vectors.sqlite" / "inside a file")
    unwritable.write({"a": b"1"})
    unwritable.mark_complete(["a"])
    assert (unwritable.read(["a"]), unwritable.complete_sets(["a"])) == ({"a": b"1"}, set())


def test_the_quick_way_to_words_agrees_with_the_tokeniser():
    odd = [
        "ya know",
        "see ya",
        "U k?",
        "don't, I'd've",
        "old_mill",
        "hahaha noooo",
        "it's Bob's",
        "y not",
        "x D",
    ]
    texts = [*odd, *(text for some in builtin_examples().values() for text in some)]
    quick = {text: words for text in texts if (words := simple_words(text))}
    assert len(quick) > len(texts) / 2
    assert quick == {text: words_of(tokenise(text)) for text in quick}

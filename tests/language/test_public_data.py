"""Floors under the figures of `benchmarks.understanding`, and proof that the examples are our own."""

import re

import pytest

from benchmarks.understanding import builtin_pack, measure, negations_missed, pack_of, read_rows
from tests.support import shared_data


def rows(name):
    return read_rows(shared_data(f"language/{name}.jsonl"))


def plain(text):
    return tuple(re.findall(r"\w+", re.sub("['\u2019]", "", text.lower())))


def test_no_built_in_example_of_three_words_or_more_is_in_the_data():
    files = sorted(shared_data("language").glob("*.jsonl"))
    lines = {
        plain(row.get(key, "")) for file in files for row in read_rows(file) for key in ("text", "negated")
    }
    examples = [text for act in builtin_pack().acts.values() for text in act.examples]
    assert len(lines) > 5000 and len(examples) > 1500
    assert [text for text in examples if len(plain(text)) > 2 and plain(text) in lines] == []


@pytest.mark.parametrize(("kind", "top", "right"), [("sentence", 92.6, 87), ("lexical", 85, 74)])
def test_ten_examples_of_each_social_act(train, kind, top, right):
    result = measure(train(pack_of(rows("social_train")), kind), rows("social_test"))
    assert result.top >= top and result.right >= right and result.rejected >= 93


def test_ten_examples_of_150_acts(train):
    assert measure(train(pack_of(rows("fewshot_clinc150_train"))), rows("fewshot_clinc150_test")).top >= 82


def test_the_built_in_acts_alone_know_the_social_lines(train):
    # The model's arithmetic differs by a line or two from one processor to another.
    assert measure(train(builtin_pack(), "sentence"), rows("social_test")).top >= 91.5


@pytest.mark.parametrize(("kind", "most"), [("sentence", 2), ("lexical", 3)])
def test_negated_lines_are_not_taken_for_the_plain_act(train, kind, most):
    assert negations_missed(train(builtin_pack(), kind), rows("negation_pairs")) <= most

"""The tuned sentence model, beside the published one."""

import numpy as np
import pytest

from bridge.models import adapter
from bridge.models.sentence_model import SentenceModel, files_to_bundle
from bridge.models.store import find_model
from bridge.shipping.parts import write_files
from training.data import topics_by_file

pytestmark = pytest.mark.usefixtures("sentence_model")


def nearest_is_right(model):
    """The share of typed lines whose nearest wording is their fact's, for characters that it never met."""
    right = []
    for topics in list(topics_by_file("interviews").values())[::3]:
        asked = [(text, topic.key) for topic in topics for text in topic.asked]
        typed = [(text, topic.key) for topic in topics if topic.asked for text in topic.typed["fair"]]
        wordings, lines = (model.encode([text for text, _ in some]) for some in (asked, typed))
        nearest = (lines @ wordings.T).argmax(axis=1)
        right += [asked[at][1] == key for at, (_, key) in zip(nearest, typed, strict=True)]
    return np.mean(right)


def test_tuning_helps_on_new_characters(tmp_path, monkeypatch):
    tuned = SentenceModel(find_model(), tmp_path)
    monkeypatch.setattr(adapter, "fits", lambda _: False)
    assert nearest_is_right(tuned) > nearest_is_right(SentenceModel(find_model(), tmp_path)) + 0.02


@pytest.mark.parametrize("compress", [True, False])
def test_a_bundles_model_is_tuned_once(tmp_path, compress):
    write_files(tmp_path / "model", files_to_bundle(find_model(), compress))
    ours, bundled = (SentenceModel(folder, tmp_path) for folder in (find_model(), tmp_path / "model"))
    assert (ours.encode(["where is the mine"]) == bundled.encode(["where is the mine"])).all()

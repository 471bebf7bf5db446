"""Chooses a pack's recogniser: finds or fetches the sentence model, or falls back on `lexical`."""

import functools
import logging
import os
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future
from pathlib import Path

import platformdirs

from brain.language import PackRecogniser, train_recogniser
from brain.pack.content import Pack
from bridge.errors import UserError
from bridge.sentence_model import VOCABULARY, WEIGHTS, ModelError, SentenceModel
from bridge.training_cache import TrainingCache

KINDS = ("sentence", "lexical")
MODEL = "Xenova/all-MiniLM-L6-v2"

Say = Callable[[str], object]

_FILES = (VOCABULARY, WEIGHTS[0])
_SECONDS_TO_ANSWER = 3.0

_notices_given: set[str] = set()
_failed_fetches: dict[Path, str] = {}


def _to_stderr(message: str) -> None:
    print(f"hubbub: {message}", file=sys.stderr)


def open_recogniser(
    pack: Pack,
    kind: str | None = None,
    model: Path | str | None = None,
    may_download: bool = True,
    say: Say = _to_stderr,
) -> PackRecogniser:
    """A recogniser trained on the pack. Its `name` tells whether the sentence model could be had.

    `kind` defaults to HUBBUB_RECOGNISER, then "sentence"; `model`, a folder, to HUBBUB_MODEL, then the cache.
    """
    encoder = _encoder(model, may_download, say) if _chosen_kind(kind) == "sentence" else None
    return train_recogniser(pack, encoder, TrainingCache(cache_folder()))


def _encoder(model: Path | str | None, may_download: bool, say: Say) -> SentenceModel | None:
    try:
        folder = _named_folder(model) or _cached_model(may_download, say)
        return _load(folder, cache_folder())
    except ModelError as error:
        _say_once(say, f"Using the lexical recogniser, which understands fewer wordings: {error}.")
        return None


def fetch_in_background(
    kind: str | None = None, model: Path | str | None = None, then: Callable[[], object] = lambda: None
) -> threading.Thread | None:
    """Fetch the model if it is wanted and absent, holding nobody up. On success the thread calls `then`."""
    if _chosen_kind(kind) == "lexical" or _named_folder(model) or find_model():
        return None

    def fetch() -> None:
        try:
            _fetch(_model_folder(), say=lambda _: None)
        except ModelError:
            return  # `open_recogniser` has already said that the model is absent.
        then()

    thread = threading.Thread(target=fetch, name="fetch the sentence model", daemon=True)
    thread.start()
    return thread


def cache_folder() -> Path:
    return Path(os.environ.get("HUBBUB_CACHE") or platformdirs.user_cache_dir("hubbub", appauthor=False))


def find_model() -> Path | None:
    """The folder of the model that `open_recogniser` would use without a download, if there is one."""
    fetched = all((_model_folder() / name).is_file() for name in _FILES)
    return _named_folder(None) or (_model_folder() if fetched else None)


def _chosen_kind(kind: str | None) -> str:
    kind = kind or os.environ.get("HUBBUB_RECOGNISER") or KINDS[0]
    if kind not in KINDS:
        raise UserError(f"There is no recogniser called {kind!r}. Choose {' or '.join(KINDS)}.")
    return kind


def _named_folder(model: Path | str | None) -> Path | None:
    named = model or os.environ.get("HUBBUB_MODEL")
    return Path(named) if named else None


def _model_folder() -> Path:
    return cache_folder() / MODEL.rpartition("/")[2]


_load = functools.cache(SentenceModel)


def _cached_model(may_download: bool, say: Say) -> Path:
    if find_model() is None:
        if not may_download:
            raise ModelError("the sentence model has not been downloaded yet")
        _fetch(_model_folder(), say)
    return _model_folder()


def _fetch(folder: Path, say: Say) -> None:
    if folder in _failed_fetches:
        raise ModelError(_failed_fetches[folder])
    try:
        from huggingface_hub import hf_hub_download

        logging.getLogger("huggingface_hub").setLevel(logging.ERROR)
        _reach_hub()
        say(f"Fetching the sentence model {MODEL} (23 MB), once, into {folder}")
        for name in _FILES:
            hf_hub_download(MODEL, name, local_dir=folder)
    except Exception as error:  # The hub raises its HTTP library's errors, and has changed library.
        cause = str(error).strip().partition("\n")[0].rstrip(".") or "no answer"
        _failed_fetches[folder] = f"{MODEL} could not be fetched ({cause}). HUBBUB_MODEL can name a copy"
        raise ModelError(_failed_fetches[folder]) from error


def _reach_hub() -> None:
    """Raise unless the hub answers soon. Its own calls retry for minutes, and DNS heeds no timeout."""
    from huggingface_hub import get_hf_file_metadata, hf_hub_url

    answer: Future[object] = Future()

    def ask() -> None:
        try:
            answer.set_result(get_hf_file_metadata(hf_hub_url(MODEL, VOCABULARY), timeout=_SECONDS_TO_ANSWER))
        except Exception as error:
            answer.set_exception(error)

    threading.Thread(target=ask, daemon=True).start()
    answer.result(_SECONDS_TO_ANSWER + 1)


def _say_once(say: Say, notice: str) -> None:
    if notice not in _notices_given:
        _notices_given.add(notice)
        say(notice)

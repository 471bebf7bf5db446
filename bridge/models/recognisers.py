"""Chooses a pack's recogniser: `sentence` if the model can be had, or else `lexical`."""

import threading
from collections.abc import Callable
from functools import partial
from pathlib import Path

from brain.pack.model.pack import Pack
from brain.understanding import PackRecogniser
from brain.understanding.text.language import Language
from brain.understanding.text.languages import ENGLISH, language_for
from bridge.errors import notify
from bridge.models.multilingual import find_multilingual, open_multilingual
from bridge.models.sentence_model import ModelError, SentenceModel
from bridge.models.store import Say, fetch_in_background, open_model, wants_model

_notices_given: set[str] = set()


def open_recogniser(
    pack: Pack,
    kind: str | None = None,
    model: Path | str | None = None,
    may_download: bool = True,
    say: Say = notify,
) -> PackRecogniser:
    """A recogniser for the pack. Its `name` tells whether the model for the pack's language could be had.

    `kind` defaults to HUBBUB_RECOGNISER, then "sentence"; `model`, a folder, to HUBBUB_MODEL, then the cache.
    The first line in another language waits for the multilingual model.
    """
    if not wants_model(kind):
        return PackRecogniser(pack)
    return PackRecogniser(pack, _own_model(pack, model, may_download, say), lambda: _other(may_download, say))


class LiveRecognisers:
    """Recognisers for running games. A language is read lexically until a thread has made its model ready."""

    def __init__(self, kind: str | None, model: Path | None, in_a_game: bool, say: Say) -> None:
        """A game that has started this process must not wait for a download, even at its start."""
        self._wants_model, self._model, self._in_a_game, self._say = wants_model(kind), model, in_a_game, say
        self._locales: dict[Language, str] = {}
        self._preparing = threading.Lock()
        self._latest: tuple[Pack, PackRecogniser] | None = None

    def open(self, pack: Pack) -> PackRecogniser:
        """At the start, and from another thread after each edit of the pack."""
        is_first = self._latest is None
        encoder = None
        if self._wants_model and (self._latest is None or self._latest[1].name == "sentence"):
            encoder = _own_model(pack, self._model, is_first and not self._in_a_game, self._say)
        recogniser = PackRecogniser(pack, encoder)
        self._latest = pack, recogniser
        if encoder is None and self._wants_model and language_for(pack) is not ENGLISH:
            self._locales.setdefault(language_for(pack), pack.language)
        elif encoder is None and self._wants_model and is_first and self._in_a_game:
            fetch_in_background("sentence", self._model)
        for locale in list(self._locales.values()):
            self._start(locale, may_wait=not is_first)
        return recogniser

    def expect(self, locale: str, is_idle: bool) -> None:
        """Told of each locale that a game sets. If no game is running yet, a model at hand is waited for."""
        assert self._latest
        pack = self._latest[0]
        language = language_for(pack, locale)
        if language is not language_for(pack) and language not in self._locales:
            self._locales[language] = locale
            self._start(locale, may_wait=is_idle and not self._in_a_game)

    def expect_listeners(self, pack: Pack, characters: list[str], locale: str) -> None:
        """Does nothing while an edit is on its way, as requests are slower then."""
        if (latest := self._latest) and latest[0] is pack:
            latest[1].expect(characters, locale)

    def _start(self, locale: str, may_wait: bool) -> None:
        if may_wait and not self._preparing.locked() and (not self._wants_model or find_multilingual()):
            self._prepare(locale)
        else:
            threading.Thread(
                target=self._prepare, args=[locale], name="prepare a locale", daemon=True
            ).start()

    def _prepare(self, locale: str) -> None:
        assert self._latest
        self._latest[1].library(locale)
        with self._preparing:
            if self._wants_model and (encoder := _other(True, self._say)):
                self._latest[1].prepare(locale, encoder)


def _own_model(pack: Pack, model: Path | str | None, may_download: bool, say: Say) -> SentenceModel | None:
    if language_for(pack) is not ENGLISH:
        return _other(may_download, say)
    return _or_none(partial(open_model, model, may_download, say), "Using the lexical recogniser", say)


def _other(may_download: bool, say: Say) -> SentenceModel | None:
    notice = "Using the lexical recogniser outside English"
    return _or_none(partial(open_multilingual, may_download, say), notice, say)


def _or_none(opened: Callable[[], SentenceModel], notice: str, say: Say) -> SentenceModel | None:
    try:
        encoder = opened()
    except ModelError as error:
        _say_once(say, f"{notice}, which understands fewer wordings: {error}.")
        return None
    encoder.say = say
    return encoder


def _say_once(say: Say, notice: str) -> None:
    if notice not in _notices_given:
        _notices_given.add(notice)
        say(notice)

"""Shows a brain's replies in another language, from a gettext file, as the addon's `HubbubText` does."""

import gettext
import io
from pathlib import Path

import polib

from brain.pack.model.templates import fill
from brain.wording.grammar import contexts
from bridge.errors import UserError
from bridge.wire import Exchange, Message


class Translation:
    def __init__(self, file: Path) -> None:
        if not file.is_file():
            raise UserError(f"there is no translation at {file}")
        try:
            is_compiled = file.suffix.lower() == ".mo"
            entries = polib.mofile(str(file)) if is_compiled else polib.pofile(file.read_text("utf-8-sig"))
            entries.encoding = "utf-8"
            entries.metadata["Content-Type"] = "text/plain; charset=UTF-8"
            self._catalogue = gettext.GNUTranslations(io.BytesIO(entries.to_binary()))
        except (OSError, ValueError, IndexError) as error:
            raise UserError(f"{file} is not a gettext file in UTF-8: {error}") from None
        if not entries.translated_entries():
            raise UserError(f"{file} has no translated entry")
        self.locale: str = entries.metadata.get("Language", "")

    def around(self, exchange: Exchange) -> Exchange:
        """The same exchange, with each line, option and hint translated."""

        def translated(request: Message) -> Message:
            reply = exchange(request)
            return reply | {
                key: [*map(self._shown, reply[key])] for key in ("commands", "hints") if key in reply
            }

        return translated

    def _shown(self, words: Message) -> Message:
        if not words.get("template"):
            return words
        options = {"options": [*map(self._shown, words["options"])]} if "options" in words else {}
        return words | options | {"text": self._text(words)}

    def _text(self, words: Message) -> str:
        values = words.get("values", words.get("args")) or {}
        values = values | {name: self._text(part) for name, part in words.get("parts", {}).items()}
        source, grammar = words["template"], words.get("grammar", {})
        plural, count = grammar.get("plural", source), grammar.get("count", 1)
        for context in contexts(words["line"], grammar.get("speaker", ""), grammar.get("listener", "")):
            if found := self._lookup(f"{context}\x04", source, count):
                return fill(found, values.get)
        return fill(self._lookup("", source, count) or (source if count == 1 else plural), values.get)

    def _lookup(self, context: str, source: str, count: int) -> str:
        key = context + source
        found = (self._catalogue.ngettext(key, key, count), self._catalogue.gettext(key))
        return next((each for each in found if each != key), "")

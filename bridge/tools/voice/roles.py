"""Who can say which of a pack's lines, in what words, and in which voice."""

import zlib
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

import polib
from msgspec.structs import replace

from brain import Pack
from brain.pack.model.characters import Casting, Character
from brain.pack.model.contents import lines_in
from brain.pack.model.lines import WrittenLine
from brain.pack.model.outline import family
from brain.pack.model.phrases import TERM
from brain.pack.model.spelling import nearest
from brain.pack.model.templates import fill, placeholders
from brain.understanding.text.languages import ENGLISH, language_for
from bridge.errors import UserError
from bridge.tools.voice.synthesis import VOICES

_UNCAST = ("john", "ljspeech")


class Dubbing(NamedTuple):
    locale: str = ""
    texts: Mapping[tuple[str, str], str] = {}
    """By context and original."""

    def of(self, context: str, text: str) -> str | None:
        return (self.texts.get((context, text)) or self.texts.get(("", text))) if self.locale else text


class Speech(NamedTuple):
    """One line, as one character says it."""

    line: WrittenLine
    text: str
    is_known: bool
    """False if `text` still has placeholders, which only a running game can fill."""
    context: str
    is_built_in: bool


def read_translation(file: Path) -> Dubbing:
    try:
        catalogue = polib.pofile(file.read_text(encoding="utf-8-sig"))
    except (OSError, ValueError) as error:
        raise UserError(f"{file} cannot be read as a gettext file in UTF-8: {error}") from None
    locale = catalogue.metadata.get("Language", "").replace("-", "_")
    if not locale.isidentifier():
        raise UserError(f'{file} does not name its language. Give its header a line such as "Language: fr"')
    texts = {(each.msgctxt or "", each.msgid): each.msgstr for each in catalogue.translated_entries()}
    return Dubbing(locale, texts)


def speeches(pack: Pack, key: str, translation: Dubbing) -> list[Speech]:
    """The writer's own first. A line that has no translation is left out."""
    character = pack.characters[key]
    name = character.called(key)
    known = {} if character.names or placeholders(name) else {"name": translation.of(TERM, name) or name}
    found: dict[str, Speech] = {}
    for path, line, prompt in _lines_of(pack, key):
        template = translation.of(line.id, line.text)
        if template and line.id in pack.script:
            text = fill(template, lambda name: known.get(name, f"{{{name}}}"))
            is_known = known.keys() >= set(placeholders(template))
            place = " > ".join(step.replace("_", " ") for step in path if step != "say")
            context = f"{prompt} ({place})" if prompt else place
            is_built_in = pack.script[line.id].loc.builtin
            found.setdefault(line.id, Speech(line, text, is_known, context, is_built_in))
    spoken = (each for each in found.values() if any(map(str.isalnum, each.text)))
    return sorted(spoken, key=lambda each: each.is_built_in)


def casting(pack: Pack, key: str, folder: Path, locale: str) -> Casting | None:
    """With a `model` that is one of VOICES or a whole path. None if it has no voice in this language."""
    voice = pack.characters[key].voice
    where = pack.locate("characters", key, "voice")
    if not (-6 <= voice.pitch <= 6 and 0.5 <= voice.speed <= 2):
        raise UserError(f"{where}: a voice's pitch is from -6 to 6, and its speed from 0.5 to 2")
    model = voice.model
    if not model and language_for(pack) is ENGLISH:
        model = _UNCAST[zlib.crc32(key.encode()) % len(_UNCAST)]
    if locale:
        model = voice.locales.get(locale) or voice.locales.get(locale.partition("_")[0], "")
    if model and model not in VOICES:
        file = folder / model.replace("\\", "/")
        if not (file.is_file() and Path(f"{file}.json").is_file()):
            guess = f" Did you mean '{match}'?" if (match := nearest(model, list(VOICES))) else ""
            raise UserError(
                f"{where}: there is no voice '{model}'.{guess} Choose {', '.join(VOICES)}, "
                "or a Piper .onnx file that has its .onnx.json beside it"
            )
        model = str(file)
    return replace(voice, model=model) if model else None


def _lines_of(pack: Pack, key: str) -> Iterator[tuple[list[str], WrittenLine, str]]:
    """Each with the keys that lead to it, and what prompts it."""
    for owner, character in pack.characters.items():
        stock = pack.lines_in_tone(character.tone)
        shared = {
            "lore": pack.lore,
            "protocols": dict(family(character.protocols, pack.protocols)),
            "lines": {name: lines for name, lines in stock.items() if not character.lines.get(name)},
            "archetypes": pack.archetypes,
            "styles": pack.styles,
        }
        cues: dict[str, str] = {}
        for slot, line in (*lines_in(character), *lines_in(shared)):
            path = slot.split(".")[1:]
            cues |= {it.id: before.text for before, it in zip((line, *line.then), line.then, strict=False)}
            is_hint = not {"hint", "hints"}.isdisjoint(path[2:])  # The player says those.
            if key == (line.by or owner) and not is_hint:
                cue = cues.get(line.id)
                yield path, line, f'After "{cue}"' if cue else _prompt(character, pack, path)


def _prompt(character: Character, pack: Pack, path: list[str]) -> str:
    """The player's words for the innermost fact on the path."""
    found: Any = pack if path[0] == "lore" else character
    words = ""
    for step in path:
        found = found.get(step) if isinstance(found, dict) else getattr(found, step, None)
        if examples := getattr(found, "asked", None) or getattr(found, "examples", None):
            words = f'To "{examples[0]}"'
    return words

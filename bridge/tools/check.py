"""The faults of a pack, and of its conversation tests."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from brain import Extension, Pack, PackError, load_pack
from brain.pack.model.errors import Fault
from brain.understanding import confusions
from bridge.installation import pack_folder
from bridge.tools.test.cases import find_files, read_cases

_QUOTED = 200
"""The most characters shown on each side of an example: a pack in JSON may be one line."""


class _Occurrence(NamedTuple):
    file: str
    at: int
    around: str


class Findings(NamedTuple):
    pack: Pack | None
    """None if it does not load."""
    faults: Sequence[Fault]
    warnings: Sequence[Fault]


def examine(
    path: Path,
    extensions: Sequence[Extension],
    earlier: Pack | None = None,
    unsaved: Mapping[Path, str] | None = None,
) -> Findings:
    """`unsaved` is text that stands in for what those files hold."""
    pack = None
    warnings: list[Fault] = []
    try:
        pack = load_pack(path, earlier, extensions=extensions, unsaved=unsaved)
        warnings += [*pack.warnings, *_confused_examples(pack, path)]
        read_cases(find_files(path), pack, warnings.append, unsaved)
    except PackError as error:
        return Findings(pack, error.faults, sorted([*warnings, *error.warnings]))
    return Findings(pack, (), sorted(warnings))


def _confused_examples(pack: Pack, path: Path) -> Iterator[Fault]:
    folder = pack_folder(path)
    for confusion in confusions(pack):
        # The same words may also be part of a longer example, or of a line that someone says.
        alone = re.compile(rf"""(^-|[\[,:])\s*["']?{re.escape(confusion.example)}["']?\s*([\],}}#]|$)""")
        places = partial(_places_of, confusion.example, pack.sources)
        best = chain((each for each in places() if alone.search(each.around)), places())
        if place := next(best, None):
            number = pack.sources[place.file].count("\n", 0, place.at) + 1
            yield Fault(str(folder / place.file), number, confusion.message, confusion.remedy, place.around)
        else:
            yield Fault(str(path), 0, confusion.message, confusion.remedy)


def _places_of(words: str, sources: Mapping[str, str]) -> Iterator[_Occurrence]:
    for name, text in sources.items():
        at = text.find(words)
        while at >= 0:
            before = text[max(0, at - _QUOTED) : at].rpartition("\n")[2]
            after = text[at : at + len(words) + _QUOTED].partition("\n")[0]
            yield _Occurrence(name, at, (before + after).strip())
            at = text.find(words, at + 1)

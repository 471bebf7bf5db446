"""Reads the model-written dialogue in this folder. In each file, `|` separates lines."""

from pathlib import Path
from typing import NamedTuple

FOLDER = Path(__file__).parent


class Topic(NamedTuple):
    """A fact, or an act with a consequence: what a writer gave, and what players typed by kind."""

    key: str
    asked: list[str]
    say: str
    typed: dict[str, list[str]]


def labelled(name: str) -> dict[str, list[str]]:
    """Rows of `label: line | line`."""
    return _rows((FOLDER / name).read_text(encoding="utf-8").splitlines())


def act_lines(*, for_tuning: bool = False) -> dict[str, list[str]]:
    """Typed lines for each built-in act. One half is for tuning the sentence model, and one for all else."""
    return {act: lines[not for_tuning :: 2] for act, lines in labelled("acts.txt").items()}


def topics_by_file(folder: str) -> dict[str, list[Topic]]:
    """Paragraphs that open with `key: wordings`. Then `> answer`, and `< typed` or `kind: typed`."""
    found: dict[str, list[Topic]] = {}
    for file in sorted((FOLDER / folder).glob("*.txt")):
        for paragraph in file.read_text(encoding="utf-8").strip().split("\n\n"):
            head, *rest = paragraph.strip().splitlines()
            [(key, asked)] = _rows([head]).items()
            say = "".join(row[1:].strip() for row in rest if row.startswith(">"))
            typed = _rows([f"fair:{row[1:]}" if row[0] == "<" else row for row in rest if row[0] != ">"])
            found.setdefault(file.stem, []).append(Topic(key, asked, say, typed))
    return found


def _rows(rows: list[str]) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for label, _, lines in (row.partition(":") for row in rows if row.strip()):
        found.setdefault(label, []).extend(line.strip() for line in lines.split("|") if line.strip())
    return found

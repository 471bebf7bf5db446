"""Keeps a chat as a conversation test."""

import itertools
import math
import re
import textwrap
from collections.abc import Iterator
from pathlib import Path

import yaml

from brain import PackError
from brain.pack.model.act_names import DONT_FOLLOW, NOT_UNDERSTOOD
from brain.pack.model.tests import Test
from bridge.errors import UserError
from bridge.tools.editor import documents
from bridge.tools.editor.conversation import ChatTurn, PanelChat
from bridge.tools.test.cases import Case, find_files, read_cases
from bridge.wire import Message

_LONGEST_NAME = 60


def keep(chat: PanelChat, path: Path) -> Case:
    """Adds it to the end of a file of tests. Nothing is written unless that file can then be read."""
    if not (first := next((turn.words for turn in chat.turns if turn.words), "")):
        raise UserError("say something first")
    if path.is_dir():
        file = path / "chats.test.yaml"
    else:
        file = next(iter(find_files(path)), path.with_suffix(".test.yaml"))
    text, version = documents.read(file)
    taken = {case.name for case in _cases(chat, file, text)} if text.strip() else set()
    title = f"{chat.character} answers {' '.join(first.split())[:_LONGEST_NAME].strip()}"
    names = itertools.chain([title], (f"{title} ({number})" for number in itertools.count(2)))
    name = next(each for each in names if each not in taken)
    test = {name: {"with": chat.character, "steps": list(_steps(chat))}}
    entry = yaml.safe_dump(test, sort_keys=False, allow_unicode=True, width=math.inf, default_flow_style=None)
    indent = re.search(r"^( +)[^\s#]", text, re.MULTILINE)
    text += "\n" * bool(text and not text.endswith("\n"))
    text += "\n" * bool(taken) if re.search(r"^tests:", text, re.MULTILINE) else "tests:\n"
    text += textwrap.indent(entry, indent[1] if indent else "  ")
    case = _cases(chat, file, text)[-1]
    documents.save(file, text, version)
    return case


def _cases(chat: PanelChat, file: Path, text: str) -> list[Case]:
    try:
        return read_cases([file], chat.edition.pack, lambda _: None, {file: text})
    except PackError as error:
        raise UserError(f"the test cannot be added to {file.name}:\n{error}") from None


def _steps(chat: PanelChat) -> Iterator[Message]:
    """A test is played with several seeds, so it expects only what happens with each of them."""
    others = [PanelChat(chat.edition, chat.character, seed) for seed in range(1, Test(steps=()).seeds)]
    for turn in chat.turns:
        expected = list(_expectations(turn))
        for other in others:
            played = len(other.turns)
            other.play(turn.step)
            seen = [each for again in other.turns[played:] for each in _expectations(again)]
            expected = [each for each in expected if each in seen]
        said = [line for line in turn.commands if line["do"] == "say"]
        implied = [{"act": line["act"]} for line in said if {"text": line["text"]} in expected]
        expected = [each for each in expected if each not in implied]
        yield turn.step | ({"expect": expected} if expected else {})


def _expectations(turn: ChatTurn) -> Iterator[Message]:
    for clause in turn.clauses if "say" in turn.step else ():
        if clause.act and not clause.options:
            yield {"understood": DONT_FOLLOW if clause.act == NOT_UNDERSTOOD else clause.act}
    for command in turn.commands:
        if command["do"] == "say":
            yield from ({"act": command["act"]}, {"text": command["text"]})
            yield from ({"options": option["act"]} for option in command.get("options") or ())
        elif command["do"] == "effect":
            yield {"effect": command["name"]}

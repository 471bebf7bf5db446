"""Prints what happens on stage. Everything goes out as plain text, so nobody's words are read as markup."""

import os
import re
import sys
from collections.abc import Mapping, Sequence

from bridge.stage import Stage
from bridge.wire import Message

Reasons = Mapping[str, Sequence[str]]

EARSHOT = 8.0  # metres

_SMALL_CAST = 12  # in a larger one, background conversations would drown the words
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_BOLD, _DIM, _YELLOW = "1", "2", "33"


class Narrator:
    """With a `listener`, it tells what that agent would notice; without, it gives a timed transcript.

    With `why`, background talk is explained too. Lines of dialogue bring their reasons with them.
    """

    def __init__(self, stage: Stage, listener: str | None = None, *, why: bool = False) -> None:
        self._why = why
        self._stage = stage
        self._listener = listener
        self._names: dict[str, str] = {}
        self._colours = sys.stdout.isatty() and "NO_COLOR" not in os.environ and os.name != "nt"
        stage.watchers.append(self._watch)

    def name(self, agent: str) -> str:
        if agent == self._listener:
            return "You"
        if agent not in self._names and agent in self._stage.cast.slots:
            self._names[agent] = self._stage.query("social", agent=agent).get("name") or agent
        return self._names.get(agent, agent)

    def forget_names(self) -> None:
        """A name may be made from a variable, so it can change."""
        self._names.clear()

    def line(self, at: float, agent: str, text: str, to: Sequence[str] = (), act: str | None = None) -> None:
        others = [self.name(each) for each in to if each != self._listener]
        whom = f" (to {', '.join(others)})" if others and self._listener not in to else ""
        label = self._styled(f"{self.name(agent)}{whom}:", _BOLD)
        aside = self._styled(f"  [{act}]", _DIM) if act and not self._listener else ""
        print(f"{self._clock(at)}{label} {_harmless(text)}{aside}", flush=True)

    def aside(self, text: str) -> None:
        print(self._styled(text, _DIM), flush=True)

    def reasons(self, sections: Reasons) -> None:
        for title, lines in sections.items():
            if lines:
                self.aside("\n".join([f"    {title}", *(f"      {line}" for line in lines)]))

    def _watch(self, command: Message) -> None:
        do, at = command["do"], command["at"]
        if do == "utterance" and not self._listener:
            self.line(at, command["agent"], command["text"], command["to"])
        elif do == "say" and self._notices(command["agent"]):
            self.line(at, command["agent"], command["text"], command["to"], command["act"])
            self._options(command)
            self.reasons(command.get("why") or self._why_in_background(command["agent"]))
        elif do == "result":
            effect = command["effect"]
            details = "".join(f" {key}={_plain(value)}" for key, value in effect["args"].items())
            outcome = f" (refused: {command['reason']})" if command["reason"] else ""
            print(
                self._clock(at) + self._styled(f"* effect {effect['name']}{details}{outcome}", _YELLOW),
                flush=True,
            )
        elif do == "conversation":
            self._conversation(command)

    def _options(self, command: Message) -> None:
        """The listener can pick one by its number."""
        indent = " " * len(self._clock(command["at"]))
        for number, option in enumerate(command.get("options") or (), 1):
            mark = f"/{number}" if self._listener in command["to"] else "-"
            self.aside(
                f"{indent}  {mark}  {option['text']}" + ("" if self._listener else f"  [{option['act']}]")
            )

    def _conversation(self, command: Message) -> None:
        members, phase = command["members"], command["phase"]
        is_small_cast = len(self._stage.cast.slots) <= _SMALL_CAST
        if self._listener in members and phase == "ended":
            others = self._names_of([id for id in members if id != self._listener])
            self.aside(f"(the talk with {others} is over)")
        elif not self._listener and (self._why or command["level"] == "dialogue" or is_small_cast):
            self.aside(f"{self._clock(command['at'])}({_kind(command)} {phase}: {self._names_of(members)})")
            if self._why and command["level"] != "dialogue" and phase != "ended":
                self.reasons(self._asked_reasons(members[0]))

    def reasons_of(self, agent: str) -> Reasons:
        """Why someone is doing what they are doing now."""
        if reasons := self._asked_reasons(agent):
            return reasons
        if not (conversation := self._stage.conversation_of(agent)):
            return {"Nothing to decide": ["in no conversation"]}
        return {"Background talk": [f"{_kind(conversation)}: {self._names_of(conversation['members'])}"]}

    def _why_in_background(self, speaker: str) -> Reasons:
        conversation = self._stage.conversation_of(speaker)
        is_background = conversation and conversation["level"] != "dialogue"
        return self.reasons_of(speaker) if self._why and is_background else {}

    def _asked_reasons(self, agent: str) -> Reasons:
        reasons: Reasons = self._stage.query("reasons", agent=agent)["reasons"]
        return reasons

    def _names_of(self, agents: Sequence[str]) -> str:
        return ", ".join(map(self.name, agents))

    def _notices(self, agent: str) -> bool:
        return not self._listener or self._stage.distance(agent, self._listener) <= EARSHOT

    def _clock(self, at: float) -> str:
        return "" if self._listener else f"{at:7.1f}  "

    def _styled(self, text: str, style: str) -> str:
        return f"\x1b[{style}m{_harmless(text)}\x1b[0m" if self._colours else _harmless(text)


def _kind(conversation: Message) -> str:
    return " ".join(filter(None, (conversation["level"], conversation.get("archetype"))))


def _harmless(text: str) -> str:
    return _CONTROL.sub("\ufffd", text)


def _plain(value: object) -> str:
    return f"{value:.10g}" if isinstance(value, float) else str(value)

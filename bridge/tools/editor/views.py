"""A chat and a review as plain data, for the panel to draw."""

from collections.abc import Collection, Iterator

from brain.pack.model.templates import as_text
from bridge.tools.editor.conversation import ChatTurn, PanelChat
from bridge.tools.teach.review import Review
from bridge.tools.teach.typed import TypedLine
from bridge.tools.teach.workbench import Edition, FilingTarget, Outcome
from bridge.tools.test.assertions import describe_effect
from bridge.wire import Message

_MORE_FACTS = 5


def chat_view(chat: PanelChat) -> Message:
    stage = chat.stage
    values = stage.query("variables")["variables"]
    return {
        "turns": [_turn_view(chat, turn) for turn in chat.turns],
        "menu": chat.menu(),
        "affinity": stage.affinity(chat.character, chat.player),
        "variables": [
            {
                "name": name,
                "value": (value := values.get(name, it.default)),
                "text": as_text(value),
                "choices": it.choices,
            }
            for name, it in chat.edition.pack.variables.items()
        ],
    }


def review_view(review: Review) -> Message:
    view = {"position": review.position, "count": len(review.queue), "filed": len(review.filings)}
    if not (seen := review.current):
        return view
    now = str(review.bench.now.outcome(seen.line))
    return view | {
        "seen": seen,
        "now": now,
        "candidates": meanings_view(review.bench.now, seen.line, seen.confirmed),
    }


def meanings_view(
    edition: Edition, line: TypedLine, first: str = "", hinted: Collection[str] = ()
) -> list[FilingTarget]:
    """The likeliest, then the character's own facts: the right one is seldom likely for a misread line."""
    likely = edition.candidates(line, first)
    others = [it for it in edition.own_facts(line) if it.act not in {each.act for each in likely}]
    others.sort(key=lambda it: it.act not in hinted)
    return sorted([*likely, *others[:_MORE_FACTS]], key=lambda it: not (it.is_fact or it.act == first))


def _turn_view(chat: PanelChat, turn: ChatTurn) -> Message:
    return {
        "words": turn.words,
        "taken_for": str(Outcome.of(turn.clauses)) if "say" in turn.step else "",
        "can_be_taught": turn.can_be_taught,
        "events": list(_events(chat, turn)),
    }


def _events(chat: PanelChat, turn: ChatTurn) -> Iterator[Message]:
    for name, value in turn.step.get("set", {}).items():
        yield {"note": f"{name} is now {str(value).lower() if isinstance(value, bool) else as_text(value)}"}
    for value in turn.step.get("set_affinity", {}).values():
        yield {"note": f"affinity is now {value:g}"}
    for command in turn.commands:
        if command["do"] == "say":
            name = chat.stage.query("social", agent=command["agent"])["name"]
            yield {"speaker": name, "text": command["text"], "why": command.get("why") or {}}
        elif command["do"] == "result":
            effect, refusal = command["effect"], command["reason"]
            outcome = f" (refused: {refusal})" if refusal else ""
            yield {"note": f"effect {describe_effect(effect['name'], effect['args'])}{outcome}"}
        elif command["do"] == "conversation" and command["phase"] == "ended":
            yield {"note": "the conversation is over"}

"""Exchanges in words: for logs that people write, for the context of a difference, and for transcripts."""

from collections.abc import Iterator

from bridge.replay.compare import abridged
from bridge.wire import Message, without

_HIDDEN_FIELDS = ("do", "at", "by", "why", "id", "type", "seq", "t", "token")


def describe_request(request: Message) -> str:
    when = f" at {request['t']} s" if "t" in request else ""
    return f"{request.get('type')}{when} {_details(request, keep='id')}".rstrip()


def describe_reply(reply: Message) -> Iterator[str]:
    if reply["type"] == "error":
        yield f"error ({reply['code']}): {reply['message']}"
    elif reply["type"] != "commands":
        yield f"{reply['type']} {_details(without(reply, 'data'))}"
    for command in sorted(reply.get("commands", ()), key=lambda each: each["at"]):
        if command["do"] == "say":
            what = f"say {command['agent']}: {command['text']}  [{command['act']}]{describe_options(command)}"
        else:  # an effect's id is what a writer needs in order to answer it
            what = f"{command['do']} {_details(command, keep='id' if command['do'] == 'effect' else '')}"
        yield f"{command['at']:.2f} s  {what}"


def spoken(request: Message, reply: Message | None) -> Iterator[str]:
    """The lines that one exchange adds to a transcript."""
    if request.get("type") == "utterance":
        words = request.get("text") or f"({request.get('act') or request.get('gesture')})"
        yield f"{request.get('speaker')}: {words}"
    for command in _objects_in((reply or {}).get("commands")):
        if command.get("do") == "say":
            yield f"{command.get('agent')}: {command.get('text')}{describe_options(command)}"
        elif command.get("do") == "effect":
            yield f"{command.get('agent')}: (effect {command.get('name')} {abridged(command.get('args'))})"


def describe_options(say: Message) -> str:
    """What follows a `clarify` line, and nothing for any other."""
    listed = _objects_in(say.get("options"))
    offered = "; ".join(f'"{each.get("text")}" ({each.get("act")})' for each in listed)
    return f"  options: {offered}" if offered else ""


def _objects_in(value: object) -> list[Message]:
    """A recorded reply may have any shape."""
    return [each for each in value if isinstance(each, dict)] if isinstance(value, list) else []


def _details(message: Message, keep: str = "") -> str:
    shown = (key for key in message if key == keep or key not in _HIDDEN_FIELDS)
    return " ".join(f"{key}={abridged(message[key])}" for key in shown)

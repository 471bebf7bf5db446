"""Compares a rerun with its log, or rewrites the log with the new replies."""

import difflib
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from bridge.files import replacing
from bridge.log.writer import LogWriter, is_gzip
from bridge.replay.compare import abridged, first_difference
from bridge.replay.describe import describe_reply, describe_request, spoken
from bridge.replay.rerun import ReplayStep, Rerun
from bridge.wire import without

_CONTEXT = 6  # lines of dialogue shown before a difference


@dataclass
class Verdict:
    compared: int = 0
    differing: int = 0
    uncompared: int = 0
    first_difference: list[str] = field(default_factory=list)
    transcript_diff: list[str] = field(default_factory=list)


def verify(
    steps: Iterable[ReplayStep], path: Path, show: Callable[[str], None], *, to_the_end: bool
) -> Verdict:
    """Stops at the first difference, unless asked to go to the end and compare the transcripts."""
    comparison = Verdict()
    kept = None if to_the_end else _CONTEXT
    before: deque[str] = deque(maxlen=kept)
    after: deque[str] = deque(maxlen=kept)
    for step in steps:
        if step.request is None or step.reply is None:
            continue
        if step.recorded is None:
            comparison.uncompared += 1
            show(f"{step.entry.number}: {describe_request(step.request)}")
            for line in describe_reply(step.reply):
                show(f"    {line}")
            continue
        comparison.compared += 1
        if difference := first_difference(step.recorded, step.reply):
            comparison.differing += 1
            if not comparison.first_difference:
                comparison.first_difference = [
                    f"{path}:{step.entry.number}: the reply differs (world {step.world})",
                    *_in_context(list(before)[-_CONTEXT:], step),
                    f"difference: {difference}",
                ]
            if not to_the_end:
                return comparison
        before += spoken(step.request, step.recorded)
        after += spoken(step.request, step.reply)
    comparison.transcript_diff = list(
        difflib.unified_diff(list(before), list(after), "recorded", "replayed", n=2, lineterm="")
    )
    return comparison


def rewriting(steps: Iterable[ReplayStep], rerun: Rerun, *, own_pack: bool) -> Iterator[ReplayStep]:
    """Passes the steps through, and replaces the log with their replies once they have all run."""
    path = rerun.log.path
    with replacing(path) as draft, LogWriter(draft, gzip=is_gzip(path)) as writer:
        comments: list[str] | None = []  # those above the header wait for it, as it must be line 1
        for step in steps:
            fields = step.entry.fields
            if (comments is not None or "hubbub_log" in fields) and (new := rerun.header()):
                old = without(fields, "extensions") if "hubbub_log" in fields else {}
                writer.write(new | old | new)
                for comment in comments or ():
                    writer.write_text(comment)
                comments = None
            if comments is not None:
                comments.append(step.entry.text)
            elif step.request is not None:
                writer.write(_updated(step))
            elif "hubbub_log" not in fields and (own_pack or "reload" not in fields):
                writer.write_text(step.entry.text)
            yield step


def _updated(step: ReplayStep) -> dict[str, object]:
    request = without(step.request or {}, "token")
    fields = without(step.entry.fields, "evidence") | {"request": request, "reply": step.reply}
    return fields if step.evidence is None else fields | {"evidence": step.evidence}


def _in_context(dialogue: list[str], step: ReplayStep) -> Iterator[str]:
    if dialogue:
        yield "after:"
        yield from (f"  {line}" for line in dialogue)
    yield f"request: {abridged(step.request)}"

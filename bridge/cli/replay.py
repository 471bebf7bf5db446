"""`hubbub replay`: run logs again with no game, and compare the replies."""

import contextlib
import glob
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Annotated

import typer

from brain import Pack
from brain.language import Recogniser
from bridge.cli import WRONG_CALL
from bridge.cli.common import ModelOption, RecogniserOption, notify, open_pack
from bridge.errors import UserError
from bridge.log import LogReader
from bridge.recognisers import open_recogniser
from bridge.replay.rerun import Rerun, Step
from bridge.replay.verify import Outcome, rewriting, verify

_LONG_LOG = 2**18  # bytes


def replay(
    logs: Annotated[list[Path], typer.Argument(metavar="LOG...", help="Logs, or folders of them.")],
    pack: Annotated[
        str | None, typer.Option("--pack", metavar="PACK", help="Use this pack, and show what it changes.")
    ] = None,
    update: Annotated[bool, typer.Option("--update", help="Rewrite each log with today's replies.")] = False,
    recorded_evidence: Annotated[
        bool,
        typer.Option("--recorded-evidence", help="Use what the log says was recognised; needs no model."),
    ] = False,
    recogniser: RecogniserOption = None,
    model: ModelOption = None,
) -> None:
    """Run logs with no game. Exits 0 if every reply matches, else 1 with the first difference."""
    content = open_pack(pack) if pack else None

    def choose_recogniser(for_pack: Pack, recorded: str | None) -> Recogniser:
        chosen = open_recogniser(
            for_pack, recogniser or ("lexical" if recorded_evidence else recorded), model
        )
        if recorded not in (None, chosen.name) and not recorded_evidence and not recogniser:
            notify(f"this log was made with the {recorded} recogniser; --recorded-evidence does without it")
        return chosen

    paths = [path for name in logs for path in _expand(name)]
    codes = []
    for path in paths:
        rerun = Rerun(LogReader(path), choose_recogniser, content, recorded_evidence=recorded_evidence)
        codes.append(_replay(rerun, update=update, own_pack=content is None))
    if len(paths) > 1:
        print(f"{codes.count(0)} of {len(paths)} logs {'updated' if update else 'match'}")
    raise typer.Exit(max(codes))


def _replay(rerun: Rerun, *, update: bool, own_pack: bool) -> int:
    log = rerun.log
    try:
        with _progress(rerun) as steps:
            if update:
                steps = rewriting(steps, rerun, own_pack=own_pack)
            outcome = verify(steps, log.path, print, to_the_end=update or not own_pack)
    except (UserError, OSError) as error:
        if isinstance(error, BrokenPipeError):
            raise
        notify(f"{log.path}: {error.strerror}" if isinstance(error, OSError) else str(error))
        return WRONG_CALL
    finally:
        for warning in log.warnings:
            notify(f"warning: {warning}")
    print("\n".join(_report(log.path, outcome, update)))
    return 1 if outcome.differing and not update else 0


def _report(path: Path, outcome: Outcome, updated: bool) -> Iterator[str]:
    if not updated:
        yield from outcome.first_difference
    yield from outcome.transcript_diff
    if updated:
        yield f"{path}: updated; {outcome.differing:,} replies changed, {outcome.uncompared:,} added"
    elif outcome.differing:
        if outcome.transcript_diff:
            yield f"{path}: {outcome.differing:,} of {outcome.compared:,} replies differ"
    else:
        matched = (
            [f"{outcome.compared:,} replies match"] if outcome.compared or not outcome.uncompared else []
        )
        printed = [f"{outcome.uncompared:,} requests had no reply to compare"] if outcome.uncompared else []
        yield f"{path}: {'; '.join(matched + printed)}"


def _expand(name: Path) -> list[Path]:
    if name.is_dir():
        found = sorted(
            path for path in name.rglob("*") if path.name.lower().endswith((".jsonl", ".jsonl.gz"))
        )
        if not found:
            raise UserError(f"{name} holds no .jsonl or .jsonl.gz file")
        return found
    # Windows' shells leave wildcards to the program.
    return [name] if name.exists() else [Path(each) for each in sorted(glob.glob(str(name)))] or [name]  # noqa: PTH207


@contextlib.contextmanager
def _progress(rerun: Rerun) -> Iterator[Iterable[Step]]:
    size = rerun.log.path.stat().st_size
    if size < _LONG_LOG or not sys.stderr.isatty():
        yield rerun
        return
    from rich.console import Console
    from rich.markup import escape
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True, redirect_stdout=sys.stdout.isatty()) as bar:
        task = bar.add_task(escape(rerun.log.path.name), total=size)

        def steps() -> Iterator[Step]:
            for step in rerun:
                bar.update(task, completed=rerun.log.bytes_read)
                yield step

        yield steps()

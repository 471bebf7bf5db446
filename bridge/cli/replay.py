"""`hubbub replay`: run logs again with no game, and compare the replies."""

import contextlib
import sys
from collections.abc import Generator, Iterator, Sequence
from pathlib import Path

import click

from brain import Pack
from brain.understanding import Recogniser
from bridge.cli import FAILED, WRONG_CALL, options
from bridge.cli.common import logs_named, named_extensions, open_pack
from bridge.errors import UserError, notify
from bridge.log import LogReader
from bridge.models.recognisers import open_recogniser
from bridge.replay.rerun import ReplayStep, Rerun
from bridge.replay.verify import Verdict, rewriting, verify

_LONG_LOG = 2**18  # bytes


@click.command()
@click.argument("logs", type=Path, nargs=-1, required=True, metavar="LOG...")
@click.option("--pack", metavar="PACK", help="Use this pack, and show what it changes.")
@click.option("--update", is_flag=True, help="Rewrite each log with today's replies.")
@click.option(
    "--recorded-evidence", is_flag=True, help="Use what the log says was recognised; needs no model."
)
@options.extension
@options.recogniser
@options.model
def replay(
    logs: Sequence[Path],
    pack: str | None,
    update: bool,
    recorded_evidence: bool,
    recogniser: str | None,
    model: Path | None,
) -> None:
    """Run logs again with no game, and compare the replies.

    A LOG may be a folder of them. Exits 0 if every reply matches, else 1 with the first difference.
    """
    content = open_pack(pack) if pack else None

    def choose_recogniser(for_pack: Pack, recorded: str | None) -> Recogniser:
        chosen = open_recogniser(
            for_pack, recogniser or ("lexical" if recorded_evidence else recorded), model
        )
        if recorded not in (None, chosen.name) and not recorded_evidence and not recogniser:
            notify(f"this log was made with the {recorded} recogniser; --recorded-evidence does without it")
        return chosen

    paths = logs_named(logs)
    codes, extensions = [], named_extensions()
    for path in paths:
        rerun = Rerun(
            LogReader(path), choose_recogniser, content, extensions, recorded_evidence=recorded_evidence
        )
        codes.append(_replay(rerun, update=update, own_pack=content is None))
    if len(paths) > 1:
        print(f"{codes.count(0)} of {len(paths)} logs {'updated' if update else 'match'}")
    sys.exit(max(codes))


def _replay(rerun: Rerun, *, update: bool, own_pack: bool) -> int:
    log = rerun.log
    try:
        with contextlib.closing(_with_progress(rerun)) as played:
            steps = rewriting(played, rerun, own_pack=own_pack) if update else played
            comparison = verify(steps, log.path, print, to_the_end=update or not own_pack)
    except (UserError, OSError) as error:
        if isinstance(error, BrokenPipeError):
            raise
        notify(f"{log.path}: {error.strerror}" if isinstance(error, OSError) else str(error))
        return WRONG_CALL
    finally:
        for warning in log.warnings:
            notify(f"warning: {warning}")
    print("\n".join(_report(log.path, comparison, update)))
    return FAILED if comparison.differing and not update else 0


def _report(path: Path, comparison: Verdict, updated: bool) -> Iterator[str]:
    if not updated:
        yield from comparison.first_difference
    yield from comparison.transcript_diff
    if updated:
        yield f"{path}: updated; {comparison.differing:,} replies changed, {comparison.uncompared:,} added"
    elif comparison.differing:
        if comparison.transcript_diff:
            yield f"{path}: {comparison.differing:,} of {comparison.compared:,} replies differ"
    elif comparison.uncompared:
        matched = f"{comparison.compared:,} replies match; " if comparison.compared else ""
        yield f"{path}: {matched}{comparison.uncompared:,} requests had no reply to compare"
    else:
        yield f"{path}: {comparison.compared:,} replies match"


def _with_progress(rerun: Rerun) -> Generator[ReplayStep, None, None]:
    log, size = rerun.log, rerun.log.path.stat().st_size
    if size < _LONG_LOG or not sys.stderr.isatty():
        yield from rerun
        return
    with click.progressbar(length=size, label=log.path.name, file=sys.stderr) as bar:
        for step in rerun:
            if log.bytes_read > bar.pos:
                bar.update(log.bytes_read - bar.pos)
            yield step

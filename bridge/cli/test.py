"""`hubbub test`: play the conversation tests that writers keep beside a pack."""

from pathlib import Path
from typing import Annotated

import typer

from brain import Pack, PackError
from brain.pack.faults import suggest
from bridge.cli.common import ModelOption, PackArgument, RecogniserOption, notify, open_pack
from bridge.errors import UserError
from bridge.installation import find_pack
from bridge.recognisers import open_recogniser
from bridge.testing.cases import Case, find_files, read_cases
from bridge.testing.coverage import coverage
from bridge.testing.junit import junit
from bridge.testing.runner import Reached, run

_UNREACHED_SHOWN = 10


def test(
    pack: PackArgument,
    files: Annotated[
        list[Path] | None, typer.Argument(metavar="[FILE]...", help="Test files. Else all of the pack's.")
    ] = None,
    only: Annotated[str, typer.Option(metavar="WORDS", help="Only the tests whose names hold this.")] = "",
    seeds: Annotated[
        int | None,
        typer.Option(metavar="N", min=1, max=100_000, help="Play every test with this many seeds."),
    ] = None,
    seed: Annotated[
        int | None, typer.Option(metavar="N", min=0, max=2**63 - 1, help="Play this one seed.")
    ] = None,
    report: Annotated[Path | None, typer.Option("--junit", metavar="FILE", help="Write JUnit XML.")] = None,
    unreached: Annotated[
        bool, typer.Option("--unreached", help="List every line and state that no test reaches.")
    ] = False,
    recogniser: RecogniserOption = None,
    model: ModelOption = None,
) -> None:
    """Play a pack's conversation tests over several seeds. Exits 1 if any fails."""
    content = open_pack(pack)
    cases = _cases(content, find_pack(pack), files, only)
    trained, reached, results = open_recogniser(content, recogniser, model), Reached(), []
    for case in cases:
        chosen = range(seeds or case.test.seeds) if seed is None else [seed]
        results.append(result := run(case, content, trained, chosen, reached))
        print(
            f"FAIL  {case.name}\n{result.report}\n" if result.failures else f"ok    {case.name}", flush=True
        )
    if unreached or not (only or files):
        for tally in coverage(content, reached):
            print("", *tally.lines(None if unreached else _UNREACHED_SHOWN), sep="\n")
    failed = sum(bool(result.failures) for result in results)
    print(f"\n{pack}: {len(results) - failed} passed, {failed} failed, with the {trained.name} recogniser")
    if report:
        report.parent.mkdir(parents=True, exist_ok=True)
        report.write_bytes(junit(results))
    raise typer.Exit(1 if failed else 0)


def _cases(pack: Pack, path: Path, files: list[Path] | None, only: str) -> list[Case]:
    try:
        cases = read_cases(files or find_files(path), pack, lambda warning: notify(f"warning: {warning}"))
    except PackError as error:
        raise UserError(f"the tests cannot be read\n{error}") from None
    if not cases:
        file = path / "talk.test.yaml" if path.is_dir() else path.with_suffix(".test.yaml")
        raise UserError(f"there are no tests. Write some under `tests:` in {files[0] if files else file}")
    chosen = [case for case in cases if only.casefold() in case.name.casefold()]
    if not chosen:
        raise UserError(f"no test's name holds '{only}'. {suggest(only, [case.name for case in cases])}")
    return chosen

"""`hubbub fit`: the goal weights that make characters play a writer's scripts."""

import sys
from collections.abc import Sequence
from pathlib import Path

import click

from brain import Pack, PackError
from brain.extensions import extended_recogniser
from brain.norms.goals import Weights
from brain.pack.load.files import read_text
from bridge.cli import FAILED, options
from bridge.cli.common import open_pack
from bridge.errors import UserError
from bridge.installation import find_pack, is_installed
from bridge.models.recognisers import open_recogniser
from bridge.tools.fit import linear_program, output
from bridge.tools.fit.fitter import Fitter, ScriptedChoice, plays
from bridge.tools.fit.screenplay import Screenplay, parse
from bridge.tools.fit.script_acts import read, spelt, with_weights


@click.command(epilog=options.PACK_HELP)
@options.pack
@click.argument("scripts", type=Path, nargs=-1, required=True, metavar="SCRIPT...")
@click.option("--write", is_flag=True, help="Add the weights to the pack.")
@click.option("--ranges", is_flag=True, help="Show how far each weight may move.")
@click.option("--acts", is_flag=True, help="Show the act that each line was taken for.")
@click.option("--flat", is_flag=True, help="Start from equal weights, not the pack's.")
@options.recogniser
@options.model
def fit(
    pack: str,
    scripts: Sequence[Path],
    write: bool,
    ranges: bool,
    acts: bool,
    flat: bool,
    recogniser: str | None,
    model: Path | None,
) -> None:
    """Find the goal weights that play a script.

    A SCRIPT has lines of `Name: what they say`. The weights nearest to the pack's are printed as YAML.
    """
    path = find_pack(pack)
    if write and is_installed(path):
        raise UserError(f"{pack} is part of Hubbub's installation. Copy {path}, and fit the copy")
    content = open_pack(pack)
    screenplays = [_open_script(script, content) for script in scripts]
    reader = extended_recogniser(content, open_recogniser(content, recogniser, model))
    understood = [read(screenplay, content, reader) for screenplay in screenplays]
    lines = [line for script in understood for line in script.lines]
    if acts:
        for speech, act in lines:
            print(f"# {speech.number:3} {act.speaker} to {', '.join(act.to)}: [{spelt(act)}] {speech.words}")
    fitter = Fitter(content, understood, flat)
    found = fitter.fit()
    if found.conflicts or not plays(with_weights(fitter.pack, found.changes), understood):
        _report_conflicts(found.conflicts)
        sys.exit(FAILED)

    others = {key: Weights().lay([goals]) for key, goals in fitter.pack.fitted.items()}
    block = output.as_yaml(others | found.changes)
    changed = sum(map(len, found.changes.values()))
    if write and (changed or content.fitted):
        destination = output.Destination(path, content, block)
        if not plays(destination.pack(), understood):
            raise UserError(f"other weights in the pack override {destination.file}, so nothing was written")
        destination.write()
        _tell(f"Wrote {destination.file}.")
    elif changed:
        print(block, end="")
    how = f"with {changed} weights changed" if changed else "with the pack's own weights"
    _tell(f"Played all {len(lines)} lines {how}.")
    if ranges:
        _show_ranges(fitter, found.changes)


def _open_script(path: Path, pack: Pack) -> Screenplay:
    try:
        return parse(str(path), read_text(path), pack)
    except PackError as error:
        raise UserError(str(error)) from None


def _report_conflicts(conflicts: list[ScriptedChoice]) -> None:
    _tell("No weights were found that play every line. These conflict:")
    for scripted in conflicts:
        decision = scripted.decision
        instead = "" if decision.agrees else f", but would rather: {decision.preferred}"
        _tell(f"{scripted.speech}\n    {decision.character} must {decision.wanted}{instead}")
    _tell("A character acts the same way in the same situation. Change one of them, or what leads up to it.")


def _show_ranges(fitter: Fitter, changes: dict[str, Weights]) -> None:
    print("# How far each weight may move while the others stay:")
    for character, goal, weight, low, high in fitter.ranges(changes):
        lowest = "any" if low <= -linear_program.HEAVIEST else f"{low:g}"
        highest = "any" if high >= linear_program.HEAVIEST else f"{high:g}"
        print(f"#   {character:12} {goal:32} {weight:8g}   {lowest} to {highest}")


def _tell(message: str) -> None:
    """Standard output is kept for YAML."""
    print(message, file=sys.stderr)

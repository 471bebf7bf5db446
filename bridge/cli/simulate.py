"""`hubbub simulate`: one of a pack's scenes on the stage, as fast as it will go."""

import urllib.parse
from pathlib import Path
from typing import Annotated

import typer

from bridge import exports
from bridge.cli.common import (
    ModelOption,
    PackArgument,
    RecogniserOption,
    RecordOption,
    SecondsOption,
    SeedOption,
    WhyOption,
    hosting,
    open_pack,
)
from bridge.errors import UserError
from bridge.recognisers import open_recogniser
from bridge.stage import Stage
from bridge.stage.scenes import Production, choose_scene
from bridge.terminal.narrator import Narrator
from bridge.terminal.summary import Summary

_EACH_AGENT = "{agent}"


def simulate(
    pack: PackArgument,
    scene: Annotated[str | None, typer.Option(metavar="NAME", help="Else the pack's first.")] = None,
    seconds: SecondsOption = None,
    seed: SeedOption = 0,
    record: RecordOption = None,
    rttm: Annotated[Path | None, typer.Option(metavar="FILE", help="Write who spoke when.")] = None,
    bml: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Write BML 1.0. With {agent} in the name, a file for each."),
    ] = None,
    why: WhyOption = False,
    quiet: Annotated[bool, typer.Option("--quiet", help="Print only the summary.")] = False,
    recogniser: RecogniserOption = None,
    model: ModelOption = None,
) -> None:
    """Run a scene of the pack with no game, and print what is said."""
    content = open_pack(pack)
    name, chosen = choose_scene(content, scene)
    for path in filter(None, (rttm, bml)):  # found out now, and not after a long run
        if path.is_dir():
            raise UserError(f"{path} is a folder; name a file")
        path.parent.mkdir(parents=True, exist_ok=True)
    if not any(beat.say for beat in chosen.script):
        recogniser = recogniser or "lexical"  # nothing will be typed, so no model is needed

    with hosting(content, open_recogniser(content, recogniser, model), record, explain=why) as host:
        stage = Stage(host, seed, remember=bool(rttm or bml))
        summary = Summary(stage)
        if not quiet:
            Narrator(stage)
        production = Production(stage, content, chosen)
        production.play(seconds)
    print(f"\nScene {name}, seed {seed}: {summary}")

    if rttm:
        rttm.write_text(exports.rttm(f"{name}-{seed}", stage.speech, stage.t), encoding="utf-8")
    if bml:
        _write_bml(bml, stage)


def _write_bml(path: Path, stage: Stage) -> None:
    if _EACH_AGENT not in path.name:
        path.write_text(exports.bml(stage.commands, stage.t), encoding="utf-8")
        return
    for agent in stage.cast.slots:
        own = path.with_name(path.name.replace(_EACH_AGENT, urllib.parse.quote(agent, safe="")))
        own.write_text(exports.bml(stage.commands, stage.t, agent), encoding="utf-8")

"""`hubbub simulate`: one of a pack's scenes on the stage, as fast as it will go."""

import urllib.parse
from pathlib import Path

import click

from bridge.cli import options
from bridge.cli.common import hosting, open_pack
from bridge.errors import UserError
from bridge.files import write_text
from bridge.models.recognisers import open_recogniser
from bridge.stage import Stage, exports
from bridge.stage.scenes import SceneRunner, choose_scene
from bridge.tools.chat.narrator import Narrator
from bridge.tools.chat.summary import Summary

_EACH_AGENT = "{agent}"


@click.command(epilog=options.PACK_HELP)
@options.pack
@click.option("--scene", metavar="NAME", help="Else the pack's first.")
@options.seconds
@click.option("--seed", type=options.any_seed, default=0, metavar="N", help="The game's seed.")
@options.record
@click.option("--rttm", type=options.output_file, metavar="FILE", help="Write who spoke when.")
@click.option(
    "--bml",
    type=options.output_file,
    metavar="FILE",
    help="Write BML 1.0. With {agent} in the name, a file for each.",
)
@options.why
@click.option("--quiet", is_flag=True, help="Print only the summary.")
@options.recogniser
@options.model
def simulate(
    pack: str,
    scene: str | None,
    seconds: float | None,
    seed: int,
    record: Path | None,
    rttm: Path | None,
    bml: Path | None,
    why: bool,
    quiet: bool,
    recogniser: str | None,
    model: Path | None,
) -> None:
    """Run a scene with no game, and print what is said."""
    content = open_pack(pack)
    name, chosen = choose_scene(content, scene)
    outputs = [path.resolve() for path in (record, rttm, bml) if path]
    if len(set(outputs)) < len(outputs):
        raise UserError("--record, --rttm and --bml each need a file of their own")
    if not any(beat.say for beat in chosen.script):
        recogniser = recogniser or "lexical"  # nothing will be typed, so no model is needed

    with hosting(content, open_recogniser(content, recogniser, model), record, explain=why) as host:
        stage = Stage(host, seed, remember=bool(rttm or bml))
        summary = Summary(stage)
        if not quiet:
            Narrator(stage, why=why)
        SceneRunner(stage, content, chosen).play(seconds)
    print(f"\nScene {name}, seed {seed}: {summary}")

    if rttm:
        write_text(rttm, exports.rttm(f"{name}-{seed}", stage.speech, stage.t))
    if bml:
        _write_bml(bml, stage)


def _write_bml(path: Path, stage: Stage) -> None:
    if _EACH_AGENT not in str(path):
        write_text(path, exports.bml(stage.commands, stage.t))
        return
    for agent in stage.cast.slots:
        file_name = urllib.parse.quote(agent, safe="").replace(".", "%2E")
        own = Path(str(path).replace(_EACH_AGENT, file_name))
        write_text(own, exports.bml(stage.commands, stage.t, agent))

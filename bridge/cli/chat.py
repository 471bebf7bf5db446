"""`hubbub chat`: talk to a pack's characters in the terminal."""

import secrets
import sys
from typing import Annotated

import typer
from msgspec.structs import replace

from brain import Pack
from brain.pack.schema.scenes import Scene
from bridge.cli.common import (
    ModelOption,
    PackArgument,
    RecogniserOption,
    RecordOption,
    WhyOption,
    character_key,
    hosting,
    open_pack,
)
from bridge.errors import UserError
from bridge.recognisers import open_recogniser
from bridge.stage import Stage
from bridge.stage.scenes import Production, face_to_face, people_of
from bridge.terminal import at_a_terminal
from bridge.terminal.session import Session
from bridge.terminal.variables import ask_for_variables, parse_setting


def chat(
    pack: PackArgument,
    characters: Annotated[
        list[str] | None,
        typer.Argument(metavar="[CHARACTER]...", help="Who is there. Else all who have a name."),
    ] = None,
    settings: Annotated[
        list[str] | None, typer.Option("--set", metavar="KEY=VALUE", help="Set a game variable; repeatable.")
    ] = None,
    why: WhyOption = False,
    seed: Annotated[
        int | None,
        typer.Option(metavar="N", min=0, max=2**63 - 1, help="Else 0 for piped lines, and new each time."),
    ] = None,
    record: RecordOption = None,
    recogniser: RecogniserOption = None,
    model: ModelOption = None,
) -> None:
    """Talk to characters in the terminal, or pipe lines in. /help lists what else you can do."""
    content, live = open_pack(pack), at_a_terminal()
    scene = _scene(content, characters or [])
    variables = dict(parse_setting(content, setting) for setting in settings or ())
    trained = open_recogniser(content, recogniser, model)
    if live:
        variables |= ask_for_variables(content, variables)
    if seed is None:
        seed = secrets.randbelow(10_000) if live else 0
    with hosting(content, trained, record, explain=why) as host:
        stage = Stage(host, seed)
        production = Production(stage, content, replace(scene, variables=scene.variables | variables))
        session = Session(production, content, live=live)
        if live:
            from bridge.terminal.live import play_live

            here = ", ".join(map(session.narrator.name, session.by_distance()[:8]))
            session.narrator.aside(f"You are with {here} (seed {seed}). Type to speak; /help lists the rest.")
        production.begin()
        if live:
            play_live(session)
        else:
            _read_piped_lines(session)


def _read_piped_lines(session: Session) -> None:
    """Time passes only while an answer is heard out, so the same lines always give the same talk."""
    session.stage.step()
    if session.stage.conversation_of(session.player):
        session.stage.listen(session.player)
    for line in sys.stdin or ():
        session.take(line)
        if session.finished:
            return


def _scene(pack: Pack, wanted: list[str]) -> Scene:
    if not wanted and (scene := pack.scenes.get("chat")):
        if not any(extra.player for extra in scene.agents):
            raise UserError("the scene `chat` has no player; add `- player: true` under its `agents`")
        return scene
    named = [key for key, character in people_of(pack).items() if not character.names]
    cast = (
        list(dict.fromkeys(character_key(pack, name) for name in wanted))
        or named
        or list(pack.characters)[:1]
    )
    if not cast:
        raise UserError("the pack has no characters to talk to")
    effects = {
        name: handler for each in reversed(pack.scenes.values()) for name, handler in each.effects.items()
    }
    return Scene(agents=face_to_face(cast), effects=effects)

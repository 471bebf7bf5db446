"""Extensions' state in snapshots. A part whose extension is absent stays plain, and is saved again."""

import msgspec

from brain.extensions.guards import blamed_on
from brain.world.world import World


def check_savable(world: World) -> None:
    """Raises `ExtensionError` if an extension's state could not be written, or not read again."""
    for extension in world.pack.extensions:
        for kind in extension.parts:
            with blamed_on(extension.name, f"keeping `{kind.__name__}` in a save"):
                for record in world.state.records():
                    if record.has(kind):
                        saved = msgspec.msgpack.encode(record.parts[kind.key])
                        msgspec.convert(msgspec.msgpack.decode(saved), kind)


def note_extensions(world: World) -> list[str]:
    """Records in a new or loaded world which extensions it is played with. Says which it has lost."""
    state, in_use = world.state, [extension.name for extension in world.pack.extensions]
    absent = [name for name in state.extensions if name not in in_use]
    owners = {key.partition(".")[0] for record in state.records() for key in record.parts} if absent else ()
    state.extensions = [*in_use, *(name for name in absent if name in owners)]
    return [
        f"the game was saved with the extension {name!r}, which is not in use"
        + (": what it stored is kept for its return" if name in owners else "")
        for name in absent
    ]

"""The addon's own cost in a frame: 500 characters in real Godot at 60 frames a second, with the real brain.

All of them are sent every command. Their walking and the game's own work are not counted; launching the brain
and spawning are. The control does the same work in every frame, so its spread is the machine's own.
"""

import sys
import tempfile
from pathlib import Path

import numpy as np

from tests.godot.games import Game

SECONDS = 90
MEAN_TARGET_MS = 1
WORST_TARGET_MS = 4


def main(seconds: float = SECONDS) -> None:
    with tempfile.TemporaryDirectory() as folder:
        game = Game.build("game", Path(folder))
        game.write("crowd.gd", Path(__file__).with_suffix(".gd").read_text(encoding="utf-8"))
        run = game.run("--max-fps", 60, "-s", "res://crowd.gd", "--", seconds, timeout=seconds * 5 + 120)
    facts = run.reports
    # Waiting for the brain is cheap, and would flatter the mean.
    starting, running = np.split(np.array(facts["addon"]), [facts["first_running"]])
    print(f"500 characters, {facts['talking'] / len(running):.0%} in conversation on average")
    print(f"{'ms a frame':<44}{'frames':>8}{'mean':>8}{'p99':>8}{'worst':>8}{f'over {WORST_TARGET_MS}':>8}")
    spans = {
        "while the brain starts": starting,
        "from then on": running,
        "control": np.array(facts["control"]),
    }
    for column, clock in enumerate(("elapsed", "thread's CPU time")):
        for name, span in spans.items():
            if (times := span[:, column]).any():
                figures = f"{times.mean():>8.2f}{np.percentile(times, 99):>8.2f}{times.max():>8.2f}"
                print(f"{f'{clock}, {name}':<44}{len(times):>8}{figures}{sum(times > WORST_TARGET_MS):>8}")
    print(f"{'target':<52}{MEAN_TARGET_MS:>8.2f}{WORST_TARGET_MS:>16.2f}{0:>8}")


if __name__ == "__main__":
    main(*map(float, sys.argv[1:]))

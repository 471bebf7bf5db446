"""The addon's own cost in a frame: 500 characters in real Godot at 60 frames a second, with the real brain.

All of them are sent every command. Their walking and the game's own work are not counted; spawning is.
"""

import sys
import tempfile
from pathlib import Path

import numpy as np

from tests.godot.games import Game

SECONDS = 90


def main(seconds: float = SECONDS) -> None:
    with tempfile.TemporaryDirectory() as folder:
        game = Game.build("game", Path(folder))
        game.write("crowd.gd", Path(__file__).with_suffix(".gd").read_text(encoding="utf-8"))
        run = game.run("--max-fps", 60, "-s", "res://crowd.gd", "--", seconds, timeout=seconds * 5 + 120)
    elapsed = np.array(run.reports["frames"])
    own = elapsed - np.array(run.reports["preempted"])
    print(f"500 characters, {run.reports['talking']:.0%} in conversation on average, {len(own)} frames")
    print(f"{'ms a frame':<28}{'mean':>8}{'p99':>8}{'worst':>8}")
    for name, times in (("elapsed", elapsed), ("less waiting for a core", own)):
        print(f"{name:<28}{times.mean():>8.2f}{np.percentile(times, 99):>8.2f}{times.max():>8.2f}")
    print(f"{'target':<28}{1:>8.2f}{'':>8}{4:>8.2f}")


if __name__ == "__main__":
    main(*map(float, sys.argv[1:]))

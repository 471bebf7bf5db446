"""What a body costs in a frame, beside the animation that it is laid over: 20 people in headless Godot."""

import tempfile
from pathlib import Path

from tests.godot.harness import PROJECT, Project


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        project = Project.copy_of(PROJECT, Path(folder))
        times = project.run("--fixed-fps", 60, "-s", Path(__file__).with_suffix(".gd")).reports
    print(f"{'':<28}{'microseconds a person':>22}")
    for name, microseconds in times.items():
        print(f"{name:<28}{microseconds:>22.0f}")


if __name__ == "__main__":
    main()

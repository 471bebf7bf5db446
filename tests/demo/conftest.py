import shutil
from pathlib import Path

import pytest

from tests.godot.harness import PROJECT, Project


@pytest.fixture(scope="session")
def project(tmp_path_factory):
    """The demo's project, with the probes in it."""
    folder = tmp_path_factory.mktemp("demo")
    shutil.copytree(Path(__file__).parent / "probes", folder / "probes")
    return Project.copy_of(PROJECT, folder)


@pytest.fixture(scope="session")
def probe(project):
    def run(name, *args, **options):
        return project.run("--fixed-fps", 30, "-s", f"res://probes/{name}.gd", "--", *args, **options)

    return run

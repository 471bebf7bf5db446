import contextlib
import json
import sys
import time

from click.testing import CliRunner

from bridge.cli import build_app
from bridge.errors import UserError


def eventually(condition, seconds=30):
    """The limit only ends a test that would otherwise hang."""
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return result


def run(*arguments, stdin=""):
    """A command in this process, which is quicker than `tests.support.hubbub`. A UserError is raised."""
    arguments = [str(each) for each in arguments]
    return CliRunner().invoke(build_app(arguments), arguments, input=stdin, catch_exceptions=False)


def refusal(*arguments):
    try:
        result = run(*arguments)
    except UserError as error:
        return str(error)
    assert result.exit_code == 2, result.output
    return result.output


def read_lines(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").split("\n") if line]


def write_lines(path, entries):
    path.write_text("".join(f"{json.dumps(entry)}\n" for entry in entries), encoding="utf-8")
    return path


class Terminal:
    """`hubbub` on a pseudo-terminal, as a person would run it."""

    def __init__(self, *arguments, env=None):
        import pexpect

        command = ["-m", "bridge", *map(str, arguments)]
        self.child = pexpect.spawn(
            sys.executable, command, env=env, encoding="utf-8", timeout=60, dimensions=(40, 200)
        )
        self.expect = self.child.expect
        self._end = pexpect.EOF

    def type(self, line):
        self.child.send(f"{line}\r")

    def exit_code(self):
        self.expect(self._end)
        assert "Traceback" not in self.child.before
        return self.child.wait()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        with contextlib.suppress(OSError):
            self.child.close(force=True)

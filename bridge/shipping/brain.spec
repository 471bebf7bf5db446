# PyInstaller's recipe for the brain, run by freezer.py, which gives it a job as JSON. It writes down what it
# took, so that the licences can follow.
import json
import sys
from pathlib import Path

job = json.loads(Path(sys.argv[1]).read_text(encoding="utf-8"))

found = Analysis(
    [str(Path(SPECPATH, "frozen.py"))],
    pathex=job["paths"],
    datas=[tuple(pair) for pair in job["data"]],
    hiddenimports=job["imports"],
    excludes=job["excludes"],
)


def is_wanted(entry):
    name, _, kind = entry
    # Archives and stores lose links, and on Linux each library finds its neighbours without them.
    is_link = kind == "SYMLINK" and sys.platform == "linux"
    return not is_link and not Path(name).name.startswith(tuple(job["needless"]))


binaries = list(filter(is_wanted, found.binaries))
data = list(filter(is_wanted, found.datas))
options = [("X utf8", None, "OPTION")]
program = EXE(PYZ(found.pure), found.scripts, options, exclude_binaries=True, name="hubbub", upx=False)
COLLECT(program, binaries, data, name="program", upx=False)

taken = {"modules": [entry[0] for entry in found.pure], "binaries": [entry[:2] for entry in binaries]}
Path(job["report"]).write_text(json.dumps(taken), encoding="utf-8")

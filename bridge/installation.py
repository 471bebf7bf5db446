"""Where things are: the packs and the Godot project that came with the package, and the cache."""

import os
from pathlib import Path

import platformdirs

from bridge.errors import UserError
from bridge.files import expand_home

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries the two folders inside this package; in a checkout they lie beside it.
IS_CHECKOUT = not (_PACKAGE / "shipped").is_dir()
_ROOT = _PACKAGE.parent if IS_CHECKOUT else _PACKAGE / "shipped"

START_SCRIPT = "start.pyc"
# The folder that `hubbub bundle` made, if this package is the copy in its `_internal/app`.
BUNDLE = _PACKAGE.parents[2] if (_PACKAGE.parent / START_SCRIPT).is_file() else None

PACKS = BUNDLE / "packs" if BUNDLE else _ROOT / "config"
GODOT_PROJECT = _ROOT / "godot_project"


def is_installed(path: Path) -> bool:
    """Whether an upgrade would replace it. What is in a checkout is its owner's to edit."""
    return path.resolve().is_relative_to(_PACKAGE)


def pack_folder(pack: Path) -> Path:
    return pack if pack.is_dir() else pack.parent


def find_pack(name: str) -> Path:
    """A pack is a folder, a file, or the name of one that comes with Hubbub."""
    path = expand_home(name)
    shipped = sorted(folder.name for folder in PACKS.glob("*") if folder.is_dir())
    if name in shipped and not (path.is_file() or any(path.rglob("*.y*ml"))):
        return PACKS / name
    if name and path.exists():
        return path
    from brain.pack.model.spelling import nearest  # `serve` starts on the model before it imports the brain.

    nearby = [str(each) for each in path.parent.glob("*")]
    guess = f" Did you mean '{match}'?" if (match := nearest(name, shipped + nearby)) else ""
    raise UserError(
        f"there is no pack '{name}'.{guess} Name a folder, a YAML file, or one of: {', '.join(shipped)}"
    )


def cache_folder() -> Path:
    return Path(os.environ.get("HUBBUB_CACHE") or platformdirs.user_cache_dir("hubbub", appauthor=False))

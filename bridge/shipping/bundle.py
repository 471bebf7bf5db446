"""A bundle: the brain's program with a project's packs, its models and its examples' vectors, in one folder.

The addon reads this layout too, in `launch/finder.gd` and `editor/export_bundle.gd`.
"""

import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path

import msgspec

from brain import Extension, Pack, PackError, load_pack
from brain.brain import VERSION
from brain.pack.load.files import SEALED, is_test, seal, taught_beside, yaml_files
from bridge.errors import UserError
from bridge.installation import PACKS
from bridge.models.store import Say
from bridge.shipping import program
from bridge.shipping.extensions import additions_for, extension_digests, extensions_of, write_extensions
from bridge.shipping.licences import write_indexes
from bridge.shipping.locales import other_locales
from bridge.shipping.models import models_for, speech_model, write_models
from bridge.shipping.parts import digest, write_files
from bridge.shipping.project import OTHER_PACKS_SETTING, PACK_SETTING, Project, is_inside
from bridge.shipping.smoke_test import try_brain
from bridge.shipping.targets import TARGETS, Target, this_machine

_MANIFEST = "bundle.json"


class Manifest(msgspec.Struct, frozen=True):
    version: str
    recogniser: str
    packs: dict[str, str]
    """Each pack's folder in the bundle, by its name in Project Settings."""
    digests: dict[str, str] = {}
    """Of each pack's files, by the same names."""
    targets: list[str] = []
    plain: bool = False
    speech: bool = False
    extensions: list[str] = []
    """The names of all that it carries."""
    extension_digests: dict[str, str] = {}
    """Of those that Project Settings lists, by their names there."""
    locales: list[str] = []
    """Those that were named, beside the ones that the project shows."""


def read_manifest(bundle: Path) -> Manifest | None:
    try:
        return msgspec.json.decode((bundle / _MANIFEST).read_bytes(), type=Manifest)
    except (OSError, msgspec.DecodeError):
        return None


def build(
    project: Project,
    say: Say,
    *,
    targets: Sequence[Target] = (),
    recogniser: str | None = None,
    model: Path | None = None,
    plain: bool | None = None,
    speech: bool | None = None,
    extensions: Sequence[str] = (),
    locales: Sequence[str] = (),
) -> Manifest:
    """Makes the project's bundle, for `targets` or else this machine, and for those that it had before.

    A choice that is None is kept from the old bundle, which stays until the new one is whole.
    """
    if project.bundle.exists() and not (project.bundle / _MANIFEST).is_file():
        raise UserError(f"{project.bundle} is in the way, and is not a bundle. Move it or delete it")
    if not program.has_tools():
        raise UserError(f"bundling needs packages that are optional. {program.HOW_TO_GET_TOOLS}")
    old = read_manifest(project.bundle) or Manifest(VERSION, "sentence", {})
    found = extensions_of(project, extensions)
    manifest = Manifest(
        VERSION,
        recogniser or ("sentence" if model else old.recogniser),
        _places(project),
        targets=_target_names(targets, old),
        plain=old.plain if plain is None else plain,
        speech=old.speech if speech is None else speech,
        extensions=[each.extension.name for each in found],
        extension_digests=extension_digests(project),
        locales=list(locales or old.locales),
    )
    packs = _load_packs(project, [each.extension for each in found])
    additions = additions_for(found)
    manifest.digests.update({name: _digest(project.locate(name)) for name in packs})
    others = other_locales(project, list(packs.values()), manifest.locales)
    if others:
        say(f"Adding what is needed to understand {', '.join(others)}")
    models = models_for(list(packs.values()), others, manifest.recogniser, model, say)
    models += [speech_model(say)] if manifest.speech else []

    with tempfile.TemporaryDirectory(
        prefix=".hubbub_", dir=project.folder, ignore_cleanup_errors=True
    ) as name:
        scratch = Path(name).resolve()
        draft = scratch / "new"
        program.write_program(
            draft,
            [TARGETS[each] for each in manifest.targets],
            bool(models),
            others,
            additions,
            say,
            manifest.speech,
        )
        write_models(draft, models)
        write_extensions(draft, found)
        for each_name in dict.fromkeys([*manifest.extensions, *old.extensions]):
            kept = each_name in manifest.extensions
            say(f"{'Adding' if kept else 'No longer in use, and so left out:'} the extension {each_name}")
        write_indexes(draft / "licences", manifest.targets)
        for pack, place in manifest.packs.items():
            say(f"Adding {pack}")
            files = _content(project.locate(pack)) if manifest.plain else {SEALED: seal(packs[pack].sources)}
            write_files(draft / place, files)
        _try_out(draft, manifest)
        text = msgspec.json.format(msgspec.json.encode(manifest)) + b"\n"
        write_files(draft, {_MANIFEST: text, ".gdignore": b"", ".gitignore": b"*\n"})
        _swap(draft, project.bundle, scratch / "old")
    return manifest


def staleness(project: Project, manifest: Manifest) -> Iterator[str]:
    """Each reason why the project's bundle should be made again."""
    programs = [
        program.interpreter_in(project.bundle, TARGETS[name]) for name in manifest.targets if name in TARGETS
    ]
    if not programs or not all(map(Path.is_file, programs)):
        yield "its program is incomplete"
    if manifest.version != (project.addon_version or VERSION):
        yield f"it is from Hubbub {manifest.version}"
    for pack in project.packs:
        if manifest.packs.get(pack) != _place(project, pack):
            yield f"it lacks {pack}"
        elif _digest(project.locate(pack)) != manifest.digests.get(pack):
            yield f"{pack} has changed since"
    if extension_digests(project) != manifest.extension_digests:
        yield "the extensions have changed since"


def files_for(bundle: Path, target: Target) -> list[Path]:
    """What an export for one target takes."""
    others = TARGETS.keys() - {target.name}
    launchers = {bundle / each.program for each in TARGETS.values() if each.program != target.program}
    files = (file for file in bundle.rglob("*") if file.is_file() and file not in launchers)
    return [file for file in files if others.isdisjoint(file.relative_to(bundle).parts[:2])]


def size_of(bundle: Path, target: Target) -> int:
    return sum(file.stat().st_size for file in files_for(bundle, target))


def _target_names(targets: Sequence[Target], old: Manifest) -> list[str]:
    wanted = targets or filter(None, [this_machine()])
    names = {target.name for target in wanted} | (TARGETS.keys() & old.targets)
    if not names:
        raise UserError("a bundle cannot be made for this kind of machine. Name another with --target")
    return sorted(names)


def _place(project: Project, pack: str) -> str:
    return "pack" if pack == project.pack and is_inside(pack) else f"packs/{Path(pack).name}"


def _places(project: Project) -> dict[str, str]:
    owners: dict[str, str] = {}
    for pack in project.packs:
        if not is_inside(pack) and pack not in (each.name for each in PACKS.iterdir()):
            setting = PACK_SETTING if pack == project.pack else OTHER_PACKS_SETTING
            raise UserError(
                f"an exported game could not find '{pack}'. In {setting}, name it as res://FOLDER"
            )
        if (rival := owners.setdefault(_place(project, pack).lower(), pack)) != pack:
            raise UserError(f"the packs {rival} and {pack} have the same name. Rename one")
    return {pack: _place(project, pack) for pack in project.packs}


def _load_packs(project: Project, extensions: Sequence[Extension]) -> dict[str, Pack]:
    try:
        return {pack: load_pack(project.locate(pack), extensions=extensions) for pack in project.packs}
    except PackError as error:
        raise UserError(f"a pack cannot be used\n{error}") from None


def _content(pack: Path) -> dict[str, bytes]:
    """A pack's files, without its conversation tests."""
    if pack.is_file():
        return {file.name: file.read_bytes() for file in (pack, taught_beside(pack)) if file.is_file()}
    return {name: (pack / name).read_bytes() for name in yaml_files(pack) if not is_test(name)}


def _digest(pack: Path) -> str:
    return digest(_content(pack).values())


def _try_out(draft: Path, manifest: Manifest) -> None:
    """Serves each pack with the new program, if this machine can run it."""
    if not (here := this_machine()) or here.name not in manifest.targets:
        return
    for place in manifest.packs.values():
        if failure := try_brain([str(draft / here.program)], draft / place, {}):
            raise UserError(f"the bundled brain does not work, so nothing was changed:\n{failure}")


def _swap(draft: Path, bundle: Path, aside: Path) -> None:
    if bundle.exists():
        try:
            bundle.rename(aside)
        except PermissionError:
            raise UserError(f"{bundle} cannot be replaced. Stop any game that is using it") from None
    try:
        draft.rename(bundle)
    except OSError:  # as when a virus scanner still holds the new program
        if aside.exists():
            aside.rename(bundle)
        raise

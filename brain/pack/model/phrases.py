"""Words that reach a player without having been written as a line: names, and examples used as questions."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from brain.pack.model import outline
from brain.pack.model.lines import Lines, LocatedLine, WrittenLine
from brain.pack.model.outline import Path
from brain.pack.model.protocols import ProtocolUse
from brain.pack.model.sections import Sections
from brain.pack.model.templates import placeholders

TERM = "hubbub_name"
"""Stands in place of a line's id for whatever fills a placeholder."""
_STATEMENT = re.compile(
    r"(tell|show|give|describe|explain|let|take|here|my|this|I|we|you)\b(?! (got|seen|know))|.*please$",
    re.IGNORECASE,
)
_QUESTION = re.compile(
    r"(who|what|where|when|why|which|how)\b(?! an?\b)|is it\b"
    r"|(can|could|may|shall|should|will|would|do|does|did|is|are|have) (I|we|you|he|she|they|there)\b",
    re.IGNORECASE,
)


class Term(NamedTuple):
    """Text of the writer's that can fill a placeholder."""

    text: str
    about: str
    path: Path


def example_line(act: str, examples: Sequence[str], is_question: bool) -> Lines:
    """An act's first plain example as a sentence, for when nobody wrote it a `hint`."""
    text = next((each.strip() for each in examples if "{" not in each and "}" not in each), "")
    asks = not _STATEMENT.match(text) if is_question else _QUESTION.match(text)
    ending = "" if not text[-1:].isalnum() else "?" if asks else "."
    return (WrittenLine(text=text[:1].upper() + text[1:] + ending, id=f"acts.{act}.example"),) if text else ()


def terms(pack: Sections, script: Mapping[str, LocatedLine]) -> Iterator[Term]:
    """Every name, and each other text that some line has a placeholder for."""
    used = {name for line, _ in script.values() if "{" in line.text for name in placeholders(line.text)}
    links = {name.rpartition(".")[2] for name in used if "." in name}
    found = [*_people(pack), *_things(pack, links)]
    found += [
        Term(value, f"A value of {{{name}}}.", path)
        for name, value, path in _values(pack, script)
        if name in used and isinstance(value, str)
    ]
    return (term for term in found if any(map(str.isalpha, term.text)))


def _people(pack: Sections) -> Iterator[Term]:
    bases = {character.extends for character in pack.characters.values()}
    for key, character in pack.characters.items():
        for index, name in enumerate(character.names):
            yield Term(name, f"A name for {key}.", ("characters", key, "names", index))
        unnamed = "" if character.names or key in bases else key.replace("_", " ").title()
        if "{" not in character.name:
            yield Term(character.name or unnamed, f"The name of {key}.", ("characters", key, "name"))


def _things(pack: Sections, links: set[str]) -> Iterator[Term]:
    names = {key: thing.called(key) for key, thing in pack.things.items()}
    kinds = dict.fromkeys(thing.kind for thing in pack.things.values() if thing.kind)
    for key, thing in pack.things.items():
        yield Term(names[key], "The name of a thing.", ("things", key, "name"))
        for name, value in thing.properties.items():
            if name in links and isinstance(value, str):
                yield Term(value, f"The {name} of {key}.", ("things", key, "properties", name))
    for kind in kinds:
        members = outline.members(pack.things, kind)
        if members and "members" in links:
            listed = ", ".join(names[member] for member in members)
            yield Term(listed, f"All the {kind}, as a list.", ("things", members[0], "kind"))
        if links & {"kind", "category"}:
            yield Term(kind, "A kind of thing.", ("things", kind))


def _values(pack: Sections, script: Mapping[str, LocatedLine]) -> Iterator[tuple[str, object, Path]]:
    """What variables, parameters and markers are written to hold."""
    for name, variable in pack.variables.items():
        yield from ((name, value, ("variables", name)) for value in (variable.default, *variable.choices))
    for key, character in pack.characters.items():
        yield from _parameters(character.protocols, ("characters", key, "protocols"))
        for other, relationship in character.relationships.items():
            yield "relationship", relationship.kind, ("characters", key, "relationships", other)
    for key, protocol in pack.protocols.items():
        for section, table in (("parameters", protocol.parameters), ("markers", protocol.markers)):
            yield from ((name, value, ("protocols", key, section, name)) for name, value in table.items())
        yield from _parameters(outline.children(protocol), ("protocols", key))
        for _, path, beat in outline.beats(key, protocol):
            for name, expression in beat.set.items():
                at = ("protocols", key, *path, "set", name)
                yield from ((name, text, at) for text in expression.results)
    for written in script.values():
        for name, expression in written.line.set.items():
            yield from ((name, text, ("variables", name)) for text in expression.results)


def _parameters(uses: Sequence[ProtocolUse], path: Path) -> Iterator[tuple[str, object, Path]]:
    return ((name, value, path) for use in uses for name, value in use.parameters.items())

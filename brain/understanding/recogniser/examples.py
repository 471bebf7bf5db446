"""Gathers a pack's examples in one language, in sets: the common acts', the lore's, and each character's."""

from collections.abc import Mapping, Sequence
from enum import Enum, auto
from functools import cached_property

from msgspec import Struct

from brain.pack.load.library import builtin_examples
from brain.pack.model.act_names import OUT_OF_SCOPE
from brain.pack.model.acts import Act
from brain.pack.model.characters import Fact
from brain.pack.model.pack import Pack
from brain.pack.model.templates import fill
from brain.pack.model.topics import covered_by, is_reaction, parent_of
from brain.understanding.recogniser.forms import Forms, forms_of, persons_in
from brain.understanding.text.languages import code_of
from brain.understanding.text.parsing import SOME_THING, Parser
from brain.understanding.text.words import Words
from brain.understanding.text.yes_and_no import PLAIN_ANSWERS

_FEW_EXAMPLES = 20


class Origin(Enum):
    """In order of precedence."""

    WRITTEN = auto()
    BUILT_IN = auto()
    INFERRED = auto()
    """Made from what was written: from a key, or by putting any thing in place of the one named."""


class Example(Struct, frozen=True, dict=True):
    text: str
    words: Words
    act: str
    origin: Origin
    general: bool = False
    """It has stand-ins, and so is compared with a line's `general` words."""

    @property
    def is_built_in(self) -> bool:
        return self.origin is Origin.BUILT_IN

    @cached_property
    def forms(self) -> Forms:
        return forms_of(self.words, self.text.endswith("?"))

    @cached_property
    def persons(self) -> frozenset[int]:
        return persons_in(self.words)

    def given_to(self, heir: str) -> "Example":
        """As it counts for the fact that has taken its act over."""
        return Example(self.text, self.words, heir, Origin.INFERRED, self.general)


Examples = tuple[Example, ...]


class _Source(Struct, frozen=True, array_like=True, gc=False):
    """An act's examples, unparsed."""

    act: str
    texts: tuple[str, ...]
    inferred: tuple[str, ...]
    built_in: tuple[str, ...] = ()
    """Those of the `texts` that the writer did not write."""
    generalises: bool = False
    """Their things and numbers stand for any."""


Sources = tuple[_Source, ...]


def examples_of(
    pack: Pack, language: str, parser: Parser, acts: Mapping[str, Act], facts: Mapping[str, Fact]
) -> Examples:
    return parsed(parser, sources_of(pack, language, acts, facts))


def sources_of(pack: Pack, language: str, acts: Mapping[str, Act], facts: Mapping[str, Fact]) -> Sources:
    """Examples that name no locale always count too."""
    stock = builtin_examples() if pack.builtin_acts else {}
    sources: list[_Source] = []
    for name, act in acts.items():
        if act.asks in facts:
            continue
        texts = (*act.examples, *_local(act.locales, language))
        plain = tuple(PLAIN_ANSWERS.get((language, name), ()) if texts else ())
        built_in = (
            *filter(stock.get(name, ()).__contains__, texts),
            *(it for it in plain if it not in texts),
        )
        # Where examples are few, a name such as `order_drink` is worth one more.
        inferred: tuple[str, ...] = (name,) if 0 < len(texts) < _FEW_EXAMPLES and name != OUT_OF_SCOPE else ()
        sources.append(_Source(name, texts + plain, inferred, built_in, generalises=not act.asks))
    for key, fact in facts.items():
        name = pack.asking(key)
        texts = (*fact.asked, *_local(fact.locales, language)) if fact.locales else fact.asked
        if is_reaction(key) or ("." in key and (parent_of(key, facts) or covered_by(key, facts))):
            sources += [_Source(name, texts, ())] if texts else []
        else:
            inferred = (key,) if texts else (key, f"tell me about {key}", *answers(fact))
            sources.append(_Source(name, texts, () if stock.get(name) else inferred))
    return tuple(sources)


def answers(fact: Fact) -> list[str]:
    """What it says, less the placeholders."""
    return [fill(line.text, lambda _: "") for line in (*fact.say, *fact.one_of)]


def _local(locales: Mapping[str, Sequence[str]], language: str) -> list[str]:
    return [text for tag, texts in locales.items() if code_of(tag) == language for text in texts]


def parsed(parser: Parser, sources: Sources) -> Examples:
    found: dict[tuple[Words, str, bool], Example] = {}
    for source in sources:
        act, built_in = source.act, set(source.built_in)
        marked = [(text, Origin.BUILT_IN if text in built_in else Origin.WRITTEN) for text in source.texts]
        for text, origin in marked + [(text, Origin.INFERRED) for text in source.inferred]:
            literal, general, _ = parser.example(text)
            has_stand_ins = "{" in text
            wordings = [Example(text, general if has_stand_ins else literal, act, origin, has_stand_ins)]
            if source.generalises and origin is Origin.WRITTEN and general != wordings[0].words:
                # A number in an example stands for any. That a thing does too is our guess.
                any_thing = Origin.INFERRED if SOME_THING in general else origin
                wordings.append(Example(text, general, act, any_thing, general=True))
            for example in wordings if literal else ():
                found.setdefault((example.words, act, text.endswith("?")), example)
    return tuple(found.values())


def for_model(parser: Parser, examples: Examples) -> list[str]:
    return [parser.for_model(example.text, example.words, example.general) for example in examples]

"""All of a pack's examples in one language."""

import hashlib
from collections.abc import Collection, Mapping
from functools import lru_cache, partial
from typing import NamedTuple
from weakref import WeakValueDictionary

import msgspec

from brain.pack.model.acts import Act
from brain.pack.model.pack import Pack
from brain.understanding.recogniser.act_features import spelt_with_act_features
from brain.understanding.recogniser.any_language import WITH_MODEL, WITHOUT_MODEL, AnyLanguageJudge
from brain.understanding.recogniser.encoder import Encoder
from brain.understanding.recogniser.example_set import ExampleSet
from brain.understanding.recogniser.examples import Origin, Sources, answers, for_model, parsed, sources_of
from brain.understanding.recogniser.judge import Judge
from brain.understanding.recogniser.lexical import NARROW, WIDE, Vectorise, Vectoriser
from brain.understanding.recogniser.matching import Matcher
from brain.understanding.text import english
from brain.understanding.text.mentions import Phrasebook, ways_to_call
from brain.understanding.text.parsing import Parser, parser_for
from brain.understanding.text.patterns import Pattern, compile_pattern
from brain.understanding.text.spelling import Speller

_AUDIENCES_KEPT = 32
_QUICK_TO_LAY_OUT = 300
"""Examples. No request should wait for more."""


class _Common(NamedTuple):
    """What depends only on the common examples, and so outlasts most edits."""

    examples: ExampleSet
    vectorise: Vectorise
    wording: bytes
    """A digest of how the built-in examples are parsed, which another release may do otherwise."""
    sets: WeakValueDictionary[str, ExampleSet]
    """By digest, those that some library has laid out."""


@lru_cache(maxsize=8)
def _common(parser: Parser, sources: Sources, encoder: Encoder | None, has_builtin_acts: bool) -> _Common:
    examples = parsed(parser, sources)
    vectorise: Vectorise = Vectoriser(
        [it.words for it in examples], parser.language, NARROW if encoder else WIDE
    )
    if parser.language.has_grammar and not (encoder or has_builtin_acts):
        vectorise = spelt_with_act_features(vectorise)
    built_in = [example.words for example in examples if example.origin is Origin.BUILT_IN]
    wording = hashlib.sha256(msgspec.json.encode([parser.names, built_in, parser.language.code])).digest()
    laid_out = ExampleSet(examples, parser, encoder, vectorise)
    return _Common(laid_out, vectorise, wording, WeakValueDictionary())


def _texts(parser: Parser, sources: Sources) -> list[str]:
    return for_model(parser, parsed(parser, sources))


class ExampleLibrary:
    """Every example is encoded at once. A character's few are parsed and laid out when it is met."""

    def __init__(self, pack: Pack, locale: str, encoder: Encoder | None) -> None:
        self.pack, self.parser, self.encoder = pack, parser_for(pack, locale), encoder
        self._language = language = self.parser.language.code
        self._common = _common(
            self.parser, sources_of(pack, language, pack.acts, {}), encoder, pack.builtin_acts
        )
        self._vectorise = self._common.vectorise
        sources = {key: self._sources(key) for key in (None, *pack.characters)}
        # Hashing lets go of the GIL too briefly for a request to take it, so no other work goes in between.
        contents = [self._common.wording + msgspec.json.encode(each) for each in sources.values()]
        self._digests = {
            key: hashlib.sha256(it).hexdigest() for key, it in zip(sources, contents, strict=True)
        }
        if encoder:
            encoder.remember(
                {self._digests[key]: partial(_texts, self.parser, it) for key, it in sources.items()}
            )
        sizes = {key: sum([len(it.texts) + len(it.inferred) for it in each]) for key, each in sources.items()}
        self._large = [
            self._set_of(key) for key, size in sizes.items() if key is None or size > _QUICK_TO_LAY_OUT
        ]
        self._patterns = self._compile(pack.acts)
        names = {key: "" if "{" in person.name else person.name for key, person in pack.characters.items()}
        calls = ways_to_call(names, self.parser.language)
        self.people = Phrasebook([*calls, *((key, key) for key in names)], self.parser.language)
        self._audiences: dict[tuple[str, ...], tuple[Judge, Speller]] = {}

    def audience(self, addressed: Collection[str]) -> tuple[Judge, Speller]:
        """How to judge and to spell what is said to these characters."""
        characters = tuple(sorted({key for key in addressed if key in self.pack.characters}))
        audience = self._audiences.pop(characters, None) or self._audience(characters)
        self._audiences[characters] = audience
        if len(self._audiences) > _AUDIENCES_KEPT:
            del self._audiences[next(iter(self._audiences))]
        return audience

    def expect(self, addressed: Collection[str]) -> None:
        """Does a few milliseconds of the work that the first lines to these characters would wait for."""
        new = [it for it in addressed if it in self._digests and self._digests[it] not in self._common.sets]
        if new:
            self.audience(new[:1])
        elif self.parser.language.has_grammar:
            any(some.prepare_more() for some in (self._common.examples, *self._large))

    def _sources(self, character: str | None) -> Sources:
        """The lore's, for None."""
        pack = self.pack
        if character is None:
            return sources_of(pack, self._language, {}, pack.lore)
        return sources_of(pack, self._language, pack.own_acts(character), pack.characters[character].facts)

    def _set_of(self, character: str | None) -> ExampleSet:
        sets, digest = self._common.sets, self._digests[character]
        if (found := sets.get(digest)) is None:
            examples = parsed(self.parser, self._sources(character))
            found = sets[digest] = ExampleSet(examples, self.parser, self.encoder, self._vectorise)
        return found

    def _audience(self, characters: tuple[str, ...]) -> tuple[Judge, Speller]:
        pack = self.pack
        sets = [self._common.examples, *map(self._set_of, (None, *characters))]
        patterns = [
            *(each for key in characters for each in self._compile(pack.own_acts(key))),
            *self._patterns,
        ]
        tables = [*(pack.characters[key].facts for key in characters), pack.lore]

        def said(act: str) -> list[str]:
            topic = pack.act(act).asks
            return [text for facts in tables if topic in facts for text in answers(facts[topic])]

        has_grammar = self.parser.language.has_grammar
        matcher = Matcher(sets, self._vectorise, self.encoder, by_spelling=has_grammar)
        if not has_grammar:
            name = WITH_MODEL if self.encoder else WITHOUT_MODEL
            return AnyLanguageJudge(name, matcher, patterns, said), Speller(())
        others = [word for pattern in patterns for word in pattern.vocabulary] + self.parser.things.vocabulary
        others += sorted({*english.FUNCTION_WORDS, *english.CURRENCY, *english.PRICE_WORDS})
        vocabularies: list[Collection[str]] = [
            *(some.vocabulary for some in reversed(sets)),
            dict.fromkeys(others),
        ]
        judge = Judge("sentence" if self.encoder else "lexical", matcher, patterns, said)
        return judge, Speller(vocabularies, self.encoder.knows if self.encoder else None)

    def _compile(self, acts: Mapping[str, Act]) -> list[Pattern]:
        return [
            compile_pattern(name, text, self.parser) for name, act in acts.items() for text in act.patterns
        ]

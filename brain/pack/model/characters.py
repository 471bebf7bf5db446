"""People, and what they know."""

from typing import Annotated, ClassVar

from brain.pack.model.base import (
    CharacterName,
    Content,
    FormerNames,
    LoreName,
    Signed,
    Template,
    ThingName,
    Unit,
    doc,
    ref,
)
from brain.pack.model.events import Appointment
from brain.pack.model.expressions import Expression
from brain.pack.model.lines import Lines
from brain.pack.model.norms import Beliefs, FeatureName, Goals, Habits, MannersName
from brain.pack.model.protocols import ProtocolUse

Span = Unit | tuple[Unit, Unit]
"""One value, or `[low, high]`, from which each agent draws its own."""


class Cover(Content, frozen=True, kw_only=True):
    """A lie that is told in place of a fact."""

    shorthand: ClassVar[str] = "say"
    say: Annotated[Lines, doc("The lie, or variants of it.")]
    until: Annotated[Expression | None, doc("The truth is told while this holds. Else never.")] = None
    follow_ups: Annotated[dict[str, "Fact"], doc("Those of the lie. The fact's own wait for the truth.")] = {}


class Fact(Content, frozen=True, kw_only=True):
    """Something that a character can be asked, and can tell."""

    shorthand: ClassVar[str] = "say"
    alternatives: ClassVar[tuple[str, ...]] = ("say", "one_of")
    say: Annotated[Lines, doc("The answer, or variants of it.")] = ()
    one_of: Annotated[Lines, doc("For crowds: each agent draws one of these answers, for good.")] = ()
    asked: Annotated[tuple[str, ...], doc("Ways of asking. The first is how characters and menus ask.")] = ()
    locales: Annotated[dict[str, tuple[str, ...]], doc("Ways of asking in other languages, by locale.")] = {}
    needs_affinity: Annotated[Signed, doc("Told only to someone who is liked this much.")] = -1.0
    deflect: Annotated[Lines, doc("Said in place of the answer to someone not liked enough.")] = ()
    confirm: Annotated[bool | Lines, doc("Always ask first, in these words. `true` takes a stock line.")] = (
        False
    )
    reveals: Annotated[tuple[FeatureName, ...], doc("Features on which hearers take the teller's word.")] = ()
    when: Annotated[Expression | None, doc("Known only while this holds.")] = None
    worth_telling: Annotated[Unit, doc("For lore: above 0, it is news, and spreads through the crowd.")] = 0.0
    follow_ups: Annotated[
        dict[str, "Fact"],
        doc("Facts that are live only while this is the topic. `yes` and `no` need no `asked`."),
    ] = {}
    cover: Annotated[Cover | None, doc("A lie to tell in its place.")] = None
    offered: Annotated[
        Expression | None, doc("Menus offer it only while this holds. Else once it gives nothing away.")
    ] = None
    hint: Annotated[Lines, doc("The player's words for it in a menu. Else the first of `asked`.")] = ()
    was: FormerNames = ()


class Telling(Content, frozen=True, kw_only=True):
    """Something that a player can tell a character, who remembers it. Lore with the same key is learnt."""

    examples: Annotated[
        tuple[str, ...], doc("Ways of telling it. `{person}` stands for anybody's name.")
    ] = ()
    locales: Annotated[dict[str, tuple[str, ...]], doc("Ways of telling it in other languages.")] = {}
    say: Annotated[Lines, doc("The reaction, which may use {person} and {thing}.")] = ()
    when: Annotated[Expression | None, doc("It can be told only while this holds.")] = None
    confirm: Annotated[bool | Lines, doc("Always ask first, in these words. `true` takes a stock line.")] = (
        False
    )
    follow_ups: Annotated[dict[str, Fact], doc("Facts that are live only while this is the topic.")] = {}
    offered: Annotated[
        Expression | None, doc("Menus offer it only while this holds. Else once the player knows that lore.")
    ] = None
    hint: Annotated[Lines, doc("The player's words in a menu. With {person}, there is one for each.")] = ()
    was: FormerNames = ()


class Traits(Content, frozen=True, kw_only=True):
    """Each runs from 0 to 1."""

    openness: Annotated[Span | None, doc("Readiness to talk with strangers.")] = None
    conscientiousness: Annotated[Span | None, doc("How early an appointment cuts talk short.")] = None
    extraversion: Annotated[Span | None, doc("How often talk is sought, and how long it runs.")] = None
    agreeableness: Annotated[Span | None, doc("Slowness to quarrel.")] = None
    neuroticism: Annotated[Span | None, doc("How far moods swing.")] = None
    age: Annotated[Span | None, doc("From a small child to very old.")] = None
    status: Annotated[Span | None, doc("Higher status is given more room.")] = None
    personal_space: Annotated[Span | None, doc("The distance that the character's culture keeps.")] = None
    talkativeness: Annotated[Span | None, doc("In a group: the chance of wanting to talk.")] = None
    transparency: Annotated[Span | None, doc("In a group: the chance of feedback and of signals.")] = None
    confidence: Annotated[Span | None, doc("In a group: the chance of interrupting and going on.")] = None
    interactivity: Annotated[Span | None, doc("In a group: the length of a stretch between TRPs.")] = None
    verbosity: Annotated[Span | None, doc("In a group: the chance of going on after a TRP.")] = None
    responsiveness: Annotated[Span | None, doc("In a group: the chance of heeding outside events.")] = None
    continuity: Annotated[Span | None, doc("In a group: the chance of picking the next speaker.")] = None


class Relationship(Content, frozen=True, kw_only=True):
    """How things stand with someone when the game begins."""

    shorthand: ClassVar[str] = "kind"
    kind: Annotated[str, doc("family, lovers, friends, coworkers, strangers or one of your own.")] = ""
    affinity: Annotated[Signed, doc("Liking, from -1 to 1.")] = 0.0


class Casting(Content, frozen=True, kw_only=True):
    """The synthetic voice in which `hubbub voice` renders a character's lines."""

    shorthand: ClassVar[str] = "model"
    model: Annotated[str, doc("john, ljspeech, cori, or a Piper `.onnx` file, from the pack's folder.")] = ""
    pitch: Annotated[float, doc("Semitones up or down, from -6 to 6.")] = 0.0
    speed: Annotated[float, doc("1 is the model's own pace. From 0.5 to 2.")] = 1.0
    locales: Annotated[dict[str, str], doc("The models for other languages, by locale.")] = {}


class Character(Content, frozen=True, kw_only=True):
    """One person, or a template for many."""

    alternatives: ClassVar[tuple[str, ...]] = ("name", "names")
    extends: Annotated[CharacterName | None, doc("Another character to start from.")] = None
    name: Annotated[Template, doc("What people call the character. Else its key.")] = ""
    was: FormerNames = ()
    gender: Annotated[str, doc("Such as female or male, for translations that must agree with it.")] = ""
    names: Annotated[tuple[str, ...], doc("For crowds: each agent draws one of these names, for good.")] = ()
    facts: Annotated[
        dict[str, Fact], doc("What it can tell. name, job, age, origin and hobbies need no `asked`.")
    ] = {}
    hears: Annotated[dict[str, Telling], doc("What a player can tell it.")] = {}
    shown: Annotated[
        dict[ThingName, Fact], doc("What it says on being shown or given a thing: lines, or a whole fact.")
    ] = {}
    knows: Annotated[tuple[LoreName, ...], doc("The lore that it knows from the start.")] = ()
    lines: Annotated[dict[str, Lines], doc("Its own words for any of the pack's or built-in lines.")] = {}
    tone: Annotated[
        str, ref("tones"), doc("How its stock lines sound: plain, formal, gruff, warm, child or your own.")
    ] = ""
    protocols: Annotated[tuple[ProtocolUse, ...], doc("The routines that it follows in a dialogue.")] = ()
    voice: Annotated[Casting, doc("How its lines sound once they are rendered.")] = Casting()
    traits: Annotated[Traits, doc("Personality, and manner in a group.")] = Traits()
    mood: Annotated[Span, doc("The mood that it starts in and drifts back to: 0 is wretched.")] = 0.5
    relationships: Annotated[
        dict[str, Relationship], doc("By character, by agent id, or `player` for any player.")
    ] = {}
    flattery: Annotated[Unit, doc("The most liking that kind words alone can win from it.")] = 0.9
    manners: Annotated[MannersName | None, doc("A named set of goal weights, such as shy or nosy.")] = None
    goals: Annotated[tuple[Goals, ...], doc("Its own weights, over its manners. Later entries win.")] = ()
    believes: Annotated[Beliefs, doc("Where it is unsure or wrong about others and about things.")] = (
        Beliefs()
    )
    habits: Annotated[Habits, doc("How long it waits, and when it opens a dialogue.")] = Habits()
    mingles: Annotated[bool, doc("Whether it is drawn into the crowd's background talk.")] = True
    role: Annotated[
        str | dict[str, Unit], doc("seller, waiter or your own. For crowds: each role's share of the agents.")
    ] = ""
    phone: Annotated[bool, doc("Whether it makes phone calls.")] = False
    appointments: Annotated[
        tuple[Appointment, ...], doc("Times before which it has no leisure to talk.")
    ] = ()

    def called(self, key: str) -> str:
        return self.name or key.replace("_", " ").title()

"""Finding words for an act. A line named after an act responds to it; `say_ACT` performs it."""

from brain.pack.model.act_names import SHOW
from brain.pack.model.lines import Lines, WrittenLine
from brain.pack.model.phrases import example_line
from brain.pack.model.topics import answer_in, is_showing, is_statement
from brain.wording.lines import sayable
from brain.world.scope import Scope
from brain.world.secrets import as_told
from brain.world.state import Agent, SocialAct
from brain.world.world import World


def stock(scope: Scope, *keys: str) -> Lines:
    """The first of these lines that can be said: the character's own before anybody's."""
    character = scope.world.persona(scope.me).character
    for lines in (character.lines, scope.world.pack.lines_in_tone(character.tone)):
        for key in keys:
            if sayable(lines.get(key, ()), scope):
                return lines[key]
    return ()


def can_perform(world: World, me: Agent, act: str) -> bool:
    meaning = world.pack.act(act)
    if meaning.hint or meaning.examples:
        return True
    own = world.persona(me).character.lines
    return f"say_{act}" in own or f"say_{act}" in world.pack.lines


def performing(scope: Scope, act: SocialAct) -> Lines:
    """Words for an act that responds to nothing."""
    world, me = scope.world, scope.me
    meaning = world.pack.act(act.name)
    fact = world.fact(me, as_told(world, me, scope.you, act.topic)) if not meaning.asks else None
    if fact and sayable(fact.say, scope):
        return fact.say
    if act.topic == "name" and not meaning.asks and not me.player:
        return stock(scope, "say_introduce")
    keys = [f"say_{act.name}.{act.topic}"] if me.player else [f"say_{act.name}"]
    if act.name in ("greet", "bye") and not me.player:
        keys.append(act.name)
    if lines := stock(scope, *keys):
        return lines
    # Two characters may have different facts under one name, so the question is the addressee's.
    asked = world.fact(scope.you, meaning.asks) if scope.you and meaning.asks else None
    if asked and sayable(asked.hint, scope):
        return asked.hint
    if sayable(meaning.hint, scope):
        return meaning.hint
    if answer := answer_in(meaning.asks):
        # What a tester typed is no wording for a menu.
        first = asked.asked[0] if asked and asked.asked else None
        if first is None or any(line.typed == first for line in world.pack.taught):
            return world.pack.act(answer).hint
    if is_showing(act.name):
        return stock(scope, f"say_{SHOW}")
    examples = asked.asked if asked and asked.asked else meaning.examples
    return example_line(act.name, examples, bool(meaning.asks) and not is_statement(meaning.asks))


def has_consequences(line: WrittenLine) -> bool:
    return is_lasting(line) or bool(line.affinity)


def is_lasting(line: WrittenLine) -> bool:
    """Whether it, or a line that follows it, does something that cannot be taken back."""
    return does_something(line) or any(map(is_lasting, line.then))


def does_something(line: WrittenLine) -> bool:
    return bool(line.effect or line.set or line.teaches or line.once)

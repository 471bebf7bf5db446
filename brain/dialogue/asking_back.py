"""Puts a question back to a player, and notes the answer."""

from brain.dialogue.hints import as_hints
from brain.dialogue.policy import consequence_of
from brain.dialogue.reasons import explain
from brain.dialogue.speaking import Speakers
from brain.floor.dialogue_state import Clarification, Confirmed
from brain.floor.happenings import Heard
from brain.floor.talk import Talk
from brain.floor.voices import Evidence, Proposal
from brain.pack.model.act_names import CLARIFY, SHOW
from brain.pack.model.topics import is_showing
from brain.understanding.context import Option
from brain.understanding.reading import MARKS, Clause, Reading
from brain.wording.lines import sayable
from brain.wording.named import named_in
from brain.wording.stock import stock
from brain.world.scope import Scope
from brain.world.state import Agent, Scalar, SocialAct
from brain.world.world import World

_COUNTS = ("one", "two", "three")
_PLACES = ("first", "second", "third")
_CONFIRMED_KEPT = 1000
"""For each character."""


def note_answer(talk: Talk, speaker: Agent, reading: Reading | None) -> Clarification | None:
    """Closes the question that a speaker was asked, if any, and returns it."""
    talk.dialogue.holding = False
    last = talk.dialogue.clarifications.pop(speaker.id, None)
    acts = [clause.act for clause in reading.clauses if clause.picked] if reading else []
    if last and last.wording and acts and any(option.act == acts[0] for option in last.options):
        known = speaker.part(Confirmed).acts.setdefault(last.asker, {})
        known[last.wording] = acts[0]
        if len(known) > _CONFIRMED_KEPT:
            del known[next(iter(known))]
    return last


def ask_back(speakers: Speakers, heard: Heard, clause: Clause, last: Clarification | None) -> bool:
    """Returns whether the question could be put."""
    talk, world = speakers.talk, speakers.world
    player, listeners = world.agents[heard.speaker], [world.agents[id] for id in heard.to]
    args = {name: value for name, value in clause.args.items() if name not in MARKS}
    options = [Option(act, args=args) for act in clause.options if world.pack.has_act(act)]
    topic = world.pack.act(clause.options[0]).asks
    me = next((each for each in listeners if world.fact(each, topic)), listeners[0])
    offered = as_hints(talk, player, me, options)
    if not offered:
        return False
    fact = world.fact(me, topic) if len(offered) == 1 else None
    confirm = fact.confirm if fact else False
    values: dict[str, Scalar] = {
        place: hint["text"] for place, (_, hint) in zip(_PLACES, offered, strict=False)
    }
    keys = ["clarify.confirm"] if confirm else []
    if len(offered) == 1:
        meant = SocialAct(speaker=player.id, to=(me.id,), name=offered[0][0].act, topic=topic, args={**args})
        consequence = consequence_of(talk, Evidence(meant, {meant.name: 1.0}))
        keys += [f"clarify.{consequence.effect}"] if consequence and consequence.effect else []
        keys.append(f"clarify.{SHOW if is_showing(meant.name) else meant.name}")
        values |= named_in(world, meant.name, args)
        values |= {name: _in_words(world, it) for name, it in consequence.args.items()} if consequence else {}
    scope = Scope(world, me, player, values)
    own = confirm if isinstance(confirm, tuple) and sayable(confirm, scope) else ()
    lines = own or stock(scope, *keys, f"clarify.{_COUNTS[len(offered) - 1]}")
    act = SocialAct(speaker=me.id, to=(player.id,), name=CLARIFY)
    proposal = Proposal("", act, lines, values=values, options=[hint for _, hint in offered])
    if not speakers.say(proposal, None, explain(talk, me) if world.explain else None):
        return False
    talk.dialogue.holding = True
    talk.dialogue.clarifications[player.id] = Clarification(
        asker=me.id,
        options=[Option(option.act, hint["text"], option.args) for option, hint in offered],
        wording="" if confirm else clause.wording,
        confirms=bool(confirm),
        run=last.run + 1 if last else 1,
    )
    return True


def _in_words(world: World, value: Scalar) -> Scalar:
    thing = world.pack.things.get(value) if isinstance(value, str) else None
    return thing.called(str(value)) if thing else value

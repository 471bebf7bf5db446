"""`utterance`: finding who is meant, bringing them into one dialogue, and letting it hear."""

from msgspec.structs import replace

from brain.director import Director, addressing, exchanges
from brain.director.cast import DIALOGUE
from brain.director.survey import draw_attention, notice_departure
from brain.floor.happenings import Heard, Noticed
from brain.messages import MAX_UTTERANCE, RequestError, Utterance, as_list
from brain.pack.model.act_names import GREET, NO, YES
from brain.requests.checks import Change, present, require_known
from brain.requests.evidence import Reader
from brain.understanding import Reading
from brain.understanding.addressee import addressees_of, find_calls
from brain.understanding.reading import Clause
from brain.understanding.text.languages import language_for
from brain.world.state import Agent, Conversation
from brain.world.world import World

_MOST_ADDRESSED = 16
_DIALOGUE_DRAW = 0.5


def utter(director: Director, request: Utterance, reader: Reader) -> Change:
    world = director.world
    speaker = present(world, request.speaker)
    _check_content(world, request)
    named = [present(world, id) for id in as_list(request.to)]

    def change() -> None:
        if not speaker.available:
            return
        if not named:  # Someone who has just been carried off means whoever is there.
            notice_departure(director, speaker)
        addressees, reading = _address(world, request, speaker, named, reader)
        if not addressees:
            return
        exchanges.break_into(director, speaker, addressees)
        conversation = _bring_together(director, speaker, addressees)
        for agent in addressing.left_behind(world, speaker, addressees):
            director.call_away(agent, "called_away")
        addressing.note_addressees(world, speaker, addressees)
        to = tuple(agent.id for agent in addressees if agent.conversation == conversation.id)
        if to and speaker.conversation == conversation.id:
            if reading and not reading.decided:
                reading = replace(reading, to=to, misheard=request.doubtful)
                try:
                    reading = DIALOGUE.decide(world, conversation, speaker, reading)
                except Exception as error:
                    director.report_bug(f"conversation {conversation.id}", error)
                    director.end(conversation)
                    return
            if reading and request.act is None:
                reader.keep(reading)
            director.tell(conversation, Heard(speaker.id, to, reading, request.gesture))

    return change


def would_hear(world: World, speaker: Agent, text: str, named: list[Agent]) -> list[Agent]:
    """Whom a line would be for, then the others in that dialogue. Changes nothing.

    Only a name in the text counts. Going by its meaning would show who knows of what, without a word said.
    """
    candidates, likely = _candidates(world, speaker, named)
    if not (likely and speaker.available):
        return []
    first = likely[0]
    if text and not named:
        context = DIALOGUE.context(world, speaker, candidates, likely)
        called = find_calls(text, context, language_for(world.pack, context.locale)).ids
        first = world.agents[called[0]] if called else first
    host = _host(world, speaker, first)
    others = world.members(host) if host else []
    return [first, *(agent for agent in others if agent is not first and not agent.player)]


def _candidates(world: World, speaker: Agent, named: list[Agent]) -> tuple[list[Agent], list[Agent]]:
    """Who could be meant, and of those who is likely to be."""
    if not named:
        candidates = addressing.audience(world, speaker)
        return candidates, addressing.likeliest(world, speaker, candidates)
    able = [a for a in named if a.available and a.zone == speaker.zone and a is not speaker and not a.player]
    return able[:_MOST_ADDRESSED], able[:_MOST_ADDRESSED]


def _check_content(world: World, request: Utterance) -> None:
    if request.text is None and request.act is None and request.gesture is None:
        raise RequestError("bad_request", "an utterance needs `text`, `act` or `gesture`")
    if request.text is not None and len(request.text) > MAX_UTTERANCE:
        raise RequestError("limit", f"an utterance holds at most {MAX_UTTERANCE:,} characters")
    if request.act is not None:
        require_known("act", _act_of(world, request.act), world.pack.act_names)


def _address(
    world: World, request: Utterance, speaker: Agent, named: list[Agent], reader: Reader
) -> tuple[list[Agent], Reading | None]:
    candidates, likely = _candidates(world, speaker, named)
    if not likely:
        return [], None
    context = replace(DIALOGUE.context(world, speaker, candidates, likely), named=bool(named))
    if request.text is not None and request.act is None:
        reading = reader.understand(request.text, context)
        return [world.agents[id] for id in reading.to], reading
    act = _act_of(world, request.act) if request.act else GREET if request.gesture == "wave" else None
    to = (
        context.likely if named else addressees_of(Clause("", {act: 1.0} if act else {}), context, world.pack)
    )
    addressees = [world.agents[id] for id in to]
    if request.act is None or act is None:
        return addressees, None
    args = {name: value for name, value in (request.args or {}).items() if value is not None}
    first = context.addressed(to[:1]).listeners[to[0]]
    options = [option.act for option in first.options]
    picked = bool(options) and act in (*options, YES, NO)
    if picked and act == YES:
        act, args = options[0], dict(first.options[0].args)
    if not picked:
        act = first.stands_for(act, args)
    return addressees, Reading((Clause("", {act: 1.0}, args, act=act, picked=picked),))


def _act_of(world: World, name: str) -> str:
    """`ask:KEY` asks for any fact, even one that has a built-in question such as `ask_job`."""
    return world.pack.asking(name.removeprefix("ask:")) if name.startswith("ask:") else name


def _host(world: World, speaker: Agent, addressee: Agent) -> Conversation | None:
    """The conversation in which the two would talk, or None for a new one."""
    mine, theirs = map(world.conversation_of, (speaker, addressee))
    if theirs and len(theirs.members) > 1:
        return theirs
    return mine if mine and addressing.draws_in(world, speaker, mine, addressee) else None


def _bring_together(director: Director, speaker: Agent, addressees: list[Agent]) -> Conversation:
    world, first = director.world, addressees[0]
    if (call := world.conversation_of(first)) and len(call.members) == 1:
        director.end(call)  # A telephone call.
    host = _host(world, speaker, first)

    def is_outside(agent: Agent) -> bool:
        return host is None or agent.conversation != host.id

    newcomers = [agent for agent in (speaker, *addressees) if is_outside(agent)]
    for agent in newcomers:
        director.call_away(agent, "called_away")
    if host is None:
        host = director.open(newcomers, "dialogue", by_utterance=True)
    elif newcomers:
        director.join(host, newcomers, by_utterance=True)
    if host.level != "dialogue" and host.id in world.conversations:
        director.hand_over(host, "dialogue", by_utterance=True)
    if newcomers:
        noticed = Noticed(world.space.pos(speaker), _DIALOGUE_DRAW, speaker.id)
        draw_attention(director, noticed, world.state.detail.earshot, speaker.zone)
    return host

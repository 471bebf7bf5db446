"""Which obligations an act opens, meets and lets lapse (Si et al., section 4.1)."""

from msgspec.structs import replace

from brain.floor.dialogue_state import MOST_ASKINGS, Obligation, try_key
from brain.floor.talk import Talk
from brain.floor.voices import Proposal
from brain.norms import beliefs
from brain.norms.state import Acquaintance
from brain.pack.model.act_names import (
    APOLOGISE,
    ASK_REPEAT,
    ASK_TO_ASK,
    COURTESIES,
    DEFLECT,
    DONT_KNOW,
    EACH_OWES,
    FEEDBACK,
    FEEL_BAD,
    FEEL_GOOD,
    INFORM,
    INTRODUCE,
    LAUGH,
    NOT_UNDERSTOOD,
    PRAISE,
    REASSURE,
    REFUSALS,
    SMALL_TALK,
    SYMPATHISE,
    THANKS,
)
from brain.wording.stock import stock
from brain.world import social
from brain.world.scope import Scope
from brain.world.secrets import Topics, as_told, is_willing, known_fact, needed_affinity
from brain.world.state import Agent, SocialAct

VIOLATION = -0.05
"""Added to the affinity of one who is ignored, or left without a goodbye."""
_PADDING = (NOT_UNDERSTOOD, FEEL_GOOD, SMALL_TALK, LAUGH, INFORM)
"""Beside another act in the same line, these need no response of their own."""
_PLEASANTRIES = (THANKS, APOLOGISE, SYMPATHISE, PRAISE, REASSURE, ASK_TO_ASK, INFORM, FEEL_BAD)
_ASIDES = (NOT_UNDERSTOOD, ASK_REPEAT)
_CHORUS = 3
"""When more than this many owe a player a hello or a goodbye, two say it and the rest wave."""
_OBLIGATIONS_KEPT = 16
_TRIES_KEPT = 512


def met_by(talk: Talk, speaker: Agent, name: str) -> Obligation | None:
    """The obligation of a speaker's that an act would meet."""
    for obligation in talk.owed_by(speaker):
        is_question = bool(talk.world.pack.act(obligation.act.name).asks)
        if name in obligation.answers or (is_question and (name in REFUSALS or name == INTRODUCE)):
            return obligation
    return None


def anticipate(talk: Talk, act: SocialAct) -> None:
    """Call before an act is applied, while what it will add to affinity can still be told."""
    world, speaker = talk.world, talk.world.agents[act.speaker]
    for id in act.to if not speaker.player else ():
        if addressee := world.agents.get(id):
            beliefs.note_liking(world, speaker, addressee, social.affinity_change(world, act, addressee))


def enter(talk: Talk, act: SocialAct, settles: Obligation | None) -> None:
    """What every act does to the record, whoever makes it."""
    world, dialogue = talk.world, talk.dialogue
    speaker = world.agents[act.speaker]
    dialogue.run = dialogue.run + 1 if dialogue.speaker == speaker.id else 1
    dialogue.speaker, dialogue.opened = speaker.id, True
    addressees = [world.agents[id] for id in act.to if id in talk.seats]
    for addressee in addressees:
        key = try_key(speaker.id, addressee, act.name, act.topic)
        dialogue.tries[key] = dialogue.tries.pop(key, 0) + 1
        dialogue.partners[addressee.id] = speaker.id
        _acquaint(speaker, addressee)
        _acquaint(addressee, speaker)
    if addressees:
        dialogue.partners[speaker.id] = addressees[0].id
    if len(dialogue.tries) > _TRIES_KEPT:
        del dialogue.tries[next(iter(dialogue.tries))]
    if settles:
        _settle(talk, settles, act)
    beliefs.change_features(talk, act, settles.act if settles else None)


def enter_own(talk: Talk, proposal: Proposal, settles: Obligation | None) -> None:
    """Records what a character has chosen to say, and passes the slot on if it asks anything."""
    act, dialogue, voiced = proposal.act, talk.dialogue, not proposal.ordinary
    me = talk.world.agents[act.speaker]
    enter(talk, act, settles)
    # One line may answer several acts of an utterance: "no, that's too much".
    met = [
        obligation
        for obligation in talk.owed_by(me)
        if obligation.act.name in proposal.answers and obligation.act.speaker in act.to
    ]
    _strike(talk, met + [each for each in dialogue.obligations if each.light])
    if settles is None and not voiced:
        lapse(talk, talk.owed_by(me))
    if proposal.expects:
        opened = [Obligation(act=act, debtors=list(act.to), answers=proposal.expects, voiced=True)]
    else:
        opened = [] if settles or voiced else _owed_to_character(talk, act)
    asked = {id for obligation in opened for id in obligation.debtors}
    _strike(talk, [each for each in dialogue.obligations if each.voiced and each.debtors[0] in asked])
    dialogue.obligations += opened
    members = talk.conversation.members
    dialogue.slot = members[(talk.seats[me.id] + bool(opened)) % len(members)]


def enter_heard(talk: Talk, acts: list[SocialAct]) -> list[str]:
    """Records one utterance from the game. Returns those who answer it with a wave alone."""
    dialogue, speaker = talk.dialogue, talk.world.agents[acts[0].speaker]
    opened: list[Obligation] = []
    asks = any(talk.world.pack.act(act.name).asks for act in acts)
    is_all_lost = all(act.name in (NOT_UNDERSTOOD, *COURTESIES) for act in acts)
    for act in acts:
        settles = met_by(talk, speaker, act.name)
        enter(talk, act, settles)
        # Sympathy and pleasantries do not take the turn from a question beside them.
        is_padding = (len(acts) > 1 and act.name in _PADDING) or (asks and act.name in _PLEASANTRIES)
        is_padding &= not (is_all_lost and act.name == NOT_UNDERSTOOD)
        opened += _owed_to_game(talk, act, settles, is_padding)
    singles_out = len(acts[-1].to) == 1 and not settles and acts[-1].name not in EACH_OWES
    dialogue.engaged = acts[-1].to[0] if singles_out else ""
    is_kind = any(talk.world.pack.act(act.name).affinity > 0 for act in acts)
    is_aside = all(act.name in _ASIDES for act in acts)
    ignored = [obligation for obligation in talk.owed_by(speaker) if obligation.voiced or not is_aside]
    if is_kind:  # A kindness makes up for ignoring them.
        _strike(talk, ignored)
    else:
        lapse(talk, ignored)
    if acts[0].name != NOT_UNDERSTOOD:
        for other in talk.characters:
            dialogue.tries.pop(try_key(speaker.id, other, NOT_UNDERSTOOD, ""), None)

    chorus = [
        obligation for obligation in opened if obligation.act.name in EACH_OWES and not obligation.light
    ]
    waving = chorus[2:] if len(chorus) > _CHORUS else []
    opened = [obligation for obligation in opened if obligation not in waving]
    # The newest utterance is answered first. What was only minor in an older one is let go.
    again = {obligation.act.name for obligation in opened} | {NOT_UNDERSTOOD, *EACH_OWES}
    older = [
        obligation
        for obligation in dialogue.obligations
        if not obligation.light and obligation.act.name not in again
    ]
    dialogue.obligations = [*opened, *older][:_OBLIGATIONS_KEPT]
    if opened:
        dialogue.slot = next(
            (obligation for obligation in opened if not obligation.light), opened[0]
        ).debtors[0]
    return [obligation.debtors[0] for obligation in waving]


def lapse(talk: Talk, obligations: list[Obligation]) -> None:
    """Writes obligations off. Ignoring a fair question costs affinity."""
    world = talk.world
    _strike(talk, obligations)
    for obligation in obligations:
        asker, debtor = world.agents[obligation.act.speaker], world.agents[obligation.debtors[0]]
        is_question = obligation.answers and obligation.act.name not in EACH_OWES and not obligation.voiced
        if is_question and not asker.player and is_willing(world, debtor, obligation.act):
            world.shift_affinity(asker, debtor, VIOLATION)


def forget(talk: Talk, gone: str) -> None:
    """Strikes a member from the record."""
    dialogue = talk.dialogue
    for obligation in dialogue.obligations:
        obligation.debtors = [id for id in obligation.debtors if id != gone]
    _strike(talk, [each for each in dialogue.obligations if not each.debtors or each.act.speaker == gone])
    dialogue.parting = [id for id in dialogue.parting if id != gone]
    dialogue.partners = {id: other for id, other in dialogue.partners.items() if gone not in (id, other)}
    dialogue.last_words.pop(gone, None)
    topics = talk.conversation.peek(Topics).of
    topics.pop(gone, None)
    for told in topics.values():
        told.pop(gone, None)
    asked = dialogue.clarifications.items()
    dialogue.clarifications = {id: each for id, each in asked if gone not in (id, each.asker)}
    dialogue.exchanges = {id: last for id, last in dialogue.exchanges.items() if gone not in (id, last.asker)}
    dialogue.engaged = ""


def count_dialogue(talk: Talk, agent: Agent, ended_with: str | None = None) -> None:
    """Adds a finished dialogue to an agent's bonds: with one member, or with all."""
    record = agent.peek(Acquaintance)
    done = [id for id in record.talking_with if ended_with in (None, id)]
    record.talking_with = [id for id in record.talking_with if id not in done]
    for id in done:
        if other := talk.world.anyone(id):
            talk.world.deepen(agent, other).dialogues += 1


def _strike(talk: Talk, obligations: list[Obligation]) -> None:
    talk.dialogue.obligations = [each for each in talk.dialogue.obligations if each not in obligations]


def _acquaint(agent: Agent, other: Agent) -> None:
    if other.id not in (company := agent.part(Acquaintance).talking_with):
        company.append(other.id)


def _settle(talk: Talk, obligation: Obligation, answer: SocialAct) -> None:
    world, dialogue = talk.world, talk.dialogue
    _strike(talk, [obligation])
    asker, debtor = world.agents[obligation.act.speaker], world.agents[obligation.debtors[0]]
    refused = answer.name in REFUSALS
    if answer.speaker not in obligation.debtors:
        dialogue.spoken_for = list(dict.fromkeys([*dialogue.spoken_for, debtor.id]))
        # A friend's word is as good as the debtor's own.
        told = as_told(world, debtor, asker, obligation.act.topic)
        social.learn(world, asker, replace(world.claim_of(debtor, told), source=answer.speaker))
        world.deepen(asker, debtor).knows_name |= obligation.act.topic == "name"
    elif asker.player:
        return
    elif answer.name != DONT_KNOW:
        beliefs.note_willingness(
            world, asker, debtor, needed_affinity(world, debtor, obligation.act), not refused
        )
    if refused and answer.name != DEFLECT:
        dialogue.tries[try_key(asker.id, debtor, obligation.act.name, obligation.act.topic)] = MOST_ASKINGS


def _owed_to_character(talk: Talk, act: SocialAct) -> list[Obligation]:
    meaning = talk.world.pack.act(act.name)
    # Nobody should have to type "I see", and an introduction asks nothing of anyone.
    is_remark = not meaning.answered_by or act.name == INFORM
    if act.name == INTRODUCE or not (meaning.answered_by or meaning.reaction):
        return []
    debtors = [id for id in act.to if not (is_remark and talk.world.is_player(id))]
    return [Obligation(act=act, debtors=[id], answers=meaning.answered_by) for id in debtors]


def _owed_to_game(
    talk: Talk, act: SocialAct, settles: Obligation | None, is_padding: bool
) -> list[Obligation]:
    """Whatever a player says gets a response of some kind."""
    world = talk.world
    debtors = [world.agents[id] for id in act.to if id in talk.seats and not world.is_player(id)]
    answers = world.pack.act(act.name).answered_by
    if act.name in EACH_OWES:
        creditor = settles.act.speaker if settles else None
        return [Obligation(act=act, debtors=[d.id], answers=answers, light=d.id == creditor) for d in debtors]
    if not debtors:
        return []
    if world.pack.act(act.name).asks:
        debtors = _best_placed(talk, act, debtors)
    answering = settles.act.name if settles and not settles.voiced and settles.act.name != THANKS else ""
    unwritten = not (answers or stock(Scope(world, debtors[0], world.agents[act.speaker]), act.name))
    is_spare = is_padding or (unwritten and act.name not in _PADDING)
    light = (act.name in FEEDBACK or is_spare) and not answering
    ids = [debtor.id for debtor in debtors]
    return [Obligation(act=act, debtors=ids, answers=answers, light=light, answering=answering)]


def _best_placed(talk: Talk, question: SocialAct, asked: list[Agent]) -> list[Agent]:
    """Of those asked, the ones who can answer. Failing that, a friend of theirs who knows the lore."""
    world, asker = talk.world, talk.world.agents[question.speaker]

    def knowing(agents: list[Agent]) -> list[Agent]:
        return [agent for agent in agents if known_fact(world, agent, asker, question.topic)]

    def telling(agents: list[Agent]) -> list[Agent]:
        return [agent for agent in knowing(agents) if is_willing(world, agent, question)]

    friends = []
    if question.topic in world.pack.lore:
        friends = [each for each in talk.characters if each is not asker and world.are_close(each, asked[0])]
    return telling(asked) or knowing(asked) or telling(friends) or asked

"""Keeping the books: which debts an act opens, meets and lets lapse (Si et al., section 4.1)."""

from brain.floor.voices import Proposal
from brain.language import NOT_UNDERSTOOD
from brain.norms import beliefs, sequels
from brain.norms.replies import is_willing, known_fact, needed_affinity
from brain.norms.state import EACH_OWES, MOST_ASKINGS, Acquaintance, Debt, Talk, are_close, try_key
from brain.norms.words import stock
from brain.world import social
from brain.world.scope import Scope
from brain.world.state import Agent, SocialAct

VIOLATION = -0.05
"""Added to the affinity of one who is ignored, or left without a goodbye."""
REFUSALS = ("no", "maybe", "dont_know", "deflect")
FEEDBACK = ("yes", "no", "maybe", "dont_know", "acknowledge", "welcome")
_PADDING = (NOT_UNDERSTOOD, "feel_good", "small_talk", "laugh")
"""Beside another act in the same line, these need no response of their own."""
_ASIDES = (NOT_UNDERSTOOD, "ask_repeat")
_CHORUS = 3
"""When more than this many owe a player a hello or a goodbye, two say it and the rest wave."""
_DEBTS_KEPT = 16
_TRIES_KEPT = 512


def met_by(talk: Talk, speaker: Agent, name: str) -> Debt | None:
    """The debt of a speaker's that an act would meet."""
    for debt in talk.debts_of(speaker):
        is_question = bool(talk.world.pack.act(debt.act.name).asks)
        if name in debt.answers or (is_question and (name in REFUSALS or name == "introduce")):
            return debt
    return None


def anticipate(talk: Talk, act: SocialAct) -> None:
    """Call before an act is applied, while what it will add to affinity can still be told."""
    world, speaker = talk.world, talk.world.agents[act.speaker]
    for id in act.to if not speaker.player else ():
        if addressee := world.agents.get(id):
            beliefs.note_liking(world, speaker, addressee, social.affinity_change(world, act, addressee))


def enter(talk: Talk, act: SocialAct, settles: Debt | None) -> None:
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


def enter_own(talk: Talk, proposal: Proposal, settles: Debt | None, voiced: bool) -> None:
    """Records what a character has chosen to say, and passes the slot on if it asks anything."""
    act, dialogue = proposal.act, talk.dialogue
    me = talk.world.agents[act.speaker]
    enter(talk, act, settles)
    if voiced and proposal.expects:
        dialogue.exchanges.pop(me.id, None)  # A routine has changed the subject.
    elif settles:
        sequels.note_response(talk, settles.act, act)
    # One line may answer several acts of an utterance: "no, that's too much".
    met = [
        debt for debt in talk.debts_of(me) if debt.act.name in proposal.answers and debt.act.speaker in act.to
    ]
    dialogue.debts = [debt for debt in dialogue.debts if not debt.light and debt not in met]
    if settles is None and not voiced:
        lapse(talk, talk.debts_of(me))
    if proposal.expects:
        opened = [Debt(act=act, debtors=list(act.to), answers=proposal.expects, voiced=True)]
    else:
        opened = [] if settles or voiced else _owed_to_character(talk, act)
    asked = {id for debt in opened for id in debt.debtors}
    dialogue.debts = [debt for debt in dialogue.debts if not (debt.voiced and debt.debtors[0] in asked)]
    dialogue.debts += opened
    members = talk.conversation.members
    dialogue.slot = members[(talk.seats[me.id] + bool(opened)) % len(members)]


def enter_heard(talk: Talk, acts: list[SocialAct]) -> list[str]:
    """Records one utterance from the game. Returns those who answer it with a wave alone."""
    dialogue, speaker = talk.dialogue, talk.world.agents[acts[0].speaker]
    opened: list[Debt] = []
    for act in acts:
        settles = met_by(talk, speaker, act.name)
        enter(talk, act, settles)
        opened += _owed_to_game(talk, act, settles, is_alone=len(acts) == 1)
    singles_out = len(acts[-1].to) == 1 and not settles and acts[-1].name not in EACH_OWES
    dialogue.engaged = acts[-1].to[0] if singles_out else ""
    is_kind = any(talk.world.pack.act(act.name).affinity > 0 for act in acts)
    is_aside = all(act.name in _ASIDES for act in acts)
    lapse(talk, [debt for debt in talk.debts_of(speaker) if debt.voiced or not is_aside], excused=is_kind)
    if acts[0].name != NOT_UNDERSTOOD:
        for other in talk.characters:
            dialogue.tries.pop(try_key(speaker.id, other, NOT_UNDERSTOOD, ""), None)

    chorus = [debt for debt in opened if debt.act.name in EACH_OWES and not debt.light]
    waving = chorus[2:] if len(chorus) > _CHORUS else []
    opened = [debt for debt in opened if debt not in waving]
    # The newest utterance is answered first. What was only small change in an older one is let go.
    again = {debt.act.name for debt in opened} | {NOT_UNDERSTOOD, *EACH_OWES}
    older = [debt for debt in dialogue.debts if not debt.light and debt.act.name not in again]
    dialogue.debts = [*opened, *older][:_DEBTS_KEPT]
    if opened:
        dialogue.slot = next((debt for debt in opened if not debt.light), opened[0]).debtors[0]
    return [debt.debtors[0] for debt in waving]


def lapse(talk: Talk, debts: list[Debt], excused: bool = False) -> None:
    """Writes debts off. Unless a kindness makes up for it, ignoring a fair question costs affinity."""
    world = talk.world
    talk.dialogue.debts = [debt for debt in talk.dialogue.debts if debt not in debts]
    for debt in () if excused else debts:
        asker, debtor = world.agents[debt.act.speaker], world.agents[debt.debtors[0]]
        is_question = debt.answers and debt.act.name not in EACH_OWES and not debt.voiced
        if is_question and not asker.player and is_willing(world, debtor, debt.act):
            world.shift_affinity(asker, debtor, VIOLATION)


def forget(talk: Talk, gone: str) -> None:
    """Strikes a member from the record."""
    dialogue = talk.dialogue
    for debt in dialogue.debts:
        debt.debtors = [id for id in debt.debtors if id != gone]
    dialogue.debts = [debt for debt in dialogue.debts if debt.debtors and debt.act.speaker != gone]
    dialogue.outcomes = [outcome for outcome in dialogue.outcomes if outcome.effect.agent != gone]
    dialogue.parting = [id for id in dialogue.parting if id != gone]
    dialogue.partners = {id: other for id, other in dialogue.partners.items() if gone not in (id, other)}
    dialogue.last_words.pop(gone, None)
    dialogue.exchanges = {id: last for id, last in dialogue.exchanges.items() if gone not in (id, last.asker)}
    dialogue.engaged = ""


def count_dialogue(talk: Talk, agent: Agent, ended_with: str | None = None) -> None:
    """Adds a finished dialogue to an agent's bonds: with one member, or with all."""
    if not agent.has(Acquaintance):
        return
    record = agent.part(Acquaintance)
    done = [id for id in record.talking_with if ended_with in (None, id)]
    record.talking_with = [id for id in record.talking_with if id not in done]
    for id in done:
        if other := talk.world.anyone(id):
            talk.world.deepen(agent, other).dialogues += 1


def _acquaint(agent: Agent, other: Agent) -> None:
    if other.id not in (company := agent.part(Acquaintance).talking_with):
        company.append(other.id)


def _settle(talk: Talk, debt: Debt, answer: SocialAct) -> None:
    world, dialogue = talk.world, talk.dialogue
    dialogue.debts = [other for other in dialogue.debts if other is not debt]
    asker, debtor = world.agents[debt.act.speaker], world.agents[debt.debtors[0]]
    refused = answer.name in REFUSALS
    if answer.speaker not in debt.debtors:
        dialogue.spoken_for = list(dict.fromkeys([*dialogue.spoken_for, debtor.id]))
        # A friend's word is as good as the debtor's own.
        social.learn(world, asker, world.filed_as(debtor, debt.act.topic), source=answer.speaker)
        world.deepen(asker, debtor).knows_name |= debt.act.topic == "name"
    elif asker.player:
        return
    elif answer.name != "dont_know":
        beliefs.note_willingness(world, asker, debtor, needed_affinity(world, debtor, debt.act), not refused)
    if refused and answer.name != "deflect":
        dialogue.tries[try_key(asker.id, debtor, debt.act.name, debt.act.topic)] = MOST_ASKINGS


def _owed_to_character(talk: Talk, act: SocialAct) -> list[Debt]:
    meaning = talk.world.pack.act(act.name)
    # Nobody should have to type "I see", and an introduction asks nothing of anyone.
    is_remark = not meaning.answered_by or act.name == "inform"
    if act.name == "introduce" or not (meaning.answered_by or meaning.reaction):
        return []
    debtors = [id for id in act.to if not (is_remark and talk.world.is_player(id))]
    return [Debt(act=act, debtors=[id], answers=meaning.answered_by) for id in debtors]


def _owed_to_game(talk: Talk, act: SocialAct, settles: Debt | None, is_alone: bool) -> list[Debt]:
    """Whatever a player says gets a response of some kind."""
    world = talk.world
    debtors = [world.agents[id] for id in act.to if id in talk.seats and not world.is_player(id)]
    answers = world.pack.act(act.name).answered_by
    if act.name in EACH_OWES:
        creditor = settles.act.speaker if settles else None
        return [Debt(act=act, debtors=[d.id], answers=answers, light=d.id == creditor) for d in debtors]
    if not debtors:
        return []
    if world.pack.act(act.name).asks:
        debtors = _best_placed(talk, act, debtors)
    answering = settles.act.name if settles and not settles.voiced and settles.act.name != "thanks" else ""
    unwritten = not (answers or stock(Scope(world, debtors[0], world.agents[act.speaker]), act.name))
    is_spare = unwritten if act.name not in _PADDING else not is_alone
    light = (act.name in FEEDBACK or is_spare) and not answering
    ids = [debtor.id for debtor in debtors]
    return [Debt(act=act, debtors=ids, answers=answers, light=light, answering=answering)]


def _best_placed(talk: Talk, question: SocialAct, asked: list[Agent]) -> list[Agent]:
    """Of those asked, the ones who can answer. Failing that, a friend of theirs who knows the lore."""
    world, asker = talk.world, talk.world.agents[question.speaker]

    def knowing(agents: list[Agent]) -> list[Agent]:
        return [agent for agent in agents if known_fact(world, agent, asker, question.topic)]

    def telling(agents: list[Agent]) -> list[Agent]:
        return [agent for agent in knowing(agents) if is_willing(world, agent, question)]

    friends = []
    if question.topic in world.pack.lore:
        friends = [each for each in talk.characters if each is not asker and are_close(world, each, asked[0])]
    return telling(asked) or knowing(asked) or telling(friends) or asked

"""From an utterance to social acts, in the light of what the dialogue expects."""

import re
from collections.abc import Sequence

from brain.floor.happenings import Heard
from brain.floor.voices import Evidence
from brain.language import NOT_UNDERSTOOD, Clause, sharpen
from brain.norms.obligations import FEEDBACK, REFUSALS, met_by
from brain.norms.sequels import AND_YOU, MARKS, in_context, last_exchange
from brain.norms.state import EACH_OWES, Debt, Talk
from brain.world.state import Agent, Scalar, SocialAct

MOST_ACTS = 4
_STATEMENTS = (NOT_UNDERSTOOD, "introduce")
_SURE = 0.6
_LONGEST_REFUSAL = 5
_YOU = re.compile(r"\b(you|yours?|yourself|u|ur|ya)\b", re.IGNORECASE)
_ABOUT_MYSELF = re.compile(r"\W*(i|im|my|from|just)\b(?!.*\b(you|your|u|ur)\b)", re.IGNORECASE)
_REFUSING = re.compile(r"\b(not telling|won'?t (say|tell)|rather not|none of your)\b", re.IGNORECASE)
_ONE_WORD = re.compile(r"\W*\w+[^\w?]*")
_NAMING = re.compile(r"\b(name|call)", re.IGNORECASE)
_NAME_WORD = r"[^\W\d_][\w'-]{0,23}"
_BARE_NAME = re.compile(rf"\W*(?:(?i:it'?s|just) )?({_NAME_WORD}(?: {_NAME_WORD}){{0,3}})[\s.!]*")


def understand(talk: Talk, heard: Heard) -> list[Evidence]:
    """One piece of evidence for each act in the utterance: at least one."""
    speaker = talk.world.agents[heard.speaker]
    if heard.reading is None:
        name = heard.act or _meaning_of_gesture(talk, speaker, heard.gesture or "")
        return [Evidence(_act(talk, heard, name, dict(heard.args)), {name: 1.0})]

    expected = _expectations(talk, speaker, heard.to)
    question = _open_question(talk, speaker)
    asked = question.act.name if question else None
    found: dict[object, Evidence] = {}
    for clause in heard.reading.clauses:
        sharp = sharpen(clause, expected)
        name, args = sharp.best or NOT_UNDERSTOOD, dict[str, Scalar](clause.args)
        if _only_calls(talk, heard.reading.clauses, clause, name, is_later=bool(found)):
            continue
        if _asks_about_another(talk, heard, clause, name):
            name = NOT_UNDERSTOOD
        if asked and AND_YOU.fullmatch(clause.text):
            name = asked
        elif question and _REFUSING.search(clause.text):
            name, question = "no", None
        elif question and _is_answer(talk, question, sharp):
            name, args = _as_answer(question, sharp, args)
            question = None
        elif name == "insist" and (debt := met_by(talk, speaker, "yes")) and debt.act.name == "offer":
            name = "yes"  # "Would you like some?" "Please."
        else:
            name, marks = in_context(talk, speaker.id, heard.to[0], name, clause.text)
            args |= dict.fromkeys(marks, True)
        act = _act(talk, heard, name, args)
        found[name, args.get("thing")] = Evidence(act, clause.scores)
    evidence = list(found.values())
    understood = [e for e in evidence if e.act.name != NOT_UNDERSTOOD or e.act.args.keys() - MARKS]
    return (understood or evidence[-1:])[-MOST_ACTS:]


def _only_calls(talk: Talk, line: Sequence[Clause], clause: Clause, name: str, is_later: bool) -> bool:
    """As one word does in "hello, children" and in "Doctor, where were you?"."""
    leads_in = clause is not line[-1] and clause.text.endswith(",")
    wants_something = name == "request" or talk.world.pack.act(name).asks
    return bool((is_later or leads_in) and wants_something and _ONE_WORD.fullmatch(clause.text))


def _asks_about_another(talk: Talk, heard: Heard, clause: Clause, name: str) -> bool:
    """Whether a question about "you" has been put about someone else: "where was Pip last night?"."""
    world, person = talk.world, clause.args.get("person")
    topic, addressees = world.pack.act(name).asks, [world.agents[id] for id in heard.to]
    if (
        not (person and topic)
        or _YOU.search(clause.text)
        or person in [each.character for each in addressees]
    ):
        return False
    fact = world.facts(addressees[0]).get(topic)
    wordings = fact.asked if fact and fact.asked else world.pack.act(name).examples
    return 2 * sum(bool(_YOU.search(wording)) for wording in wordings) > len(wordings)


def _expectations(talk: Talk, speaker: Agent, to: tuple[str, ...]) -> dict[str, float]:
    expected = {act: 1.0 for debt in talk.debts_of(speaker) if not debt.voiced for act in debt.answers}
    if (last := last_exchange(talk, speaker.id, to[0])) and last.refused:
        expected |= {"insist": 1.0, "ask_why": 1.0}
    for character in talk.characters:
        for voice in talk.voices if character.id in to else ():
            for act, strength in voice.expectations(talk.view(character), speaker).items():
                expected[act] = max(strength, expected.get(act, 0.0))
    return expected


def _open_question(talk: Talk, speaker: Agent) -> Debt | None:
    asks = (debt for debt in talk.debts_of(speaker) if talk.world.pack.act(debt.act.name).asks)
    return next((debt for debt in asks if not debt.voiced), None)


def _is_answer(talk: Talk, question: Debt, clause: Clause) -> bool:
    """No recogniser can know every answer to "where are you from?", so whatever could be one is one."""
    name = clause.best or NOT_UNDERSTOOD
    if clause.text.rstrip().endswith("?") or name in question.answers:
        return False
    if name in REFUSALS:
        return len(clause.text.split()) > _LONGEST_REFUSAL
    meaning = talk.world.pack.act(name)
    if (meaning.asks or name == "small_talk") and _ABOUT_MYSELF.match(clause.text):
        return True
    is_doubtful = clause.scores[name] < _SURE and not meaning.answered_by and name not in FEEDBACK
    return name in _STATEMENTS or is_doubtful


def _as_answer(question: Debt, clause: Clause, args: dict[str, Scalar]) -> tuple[str, dict[str, Scalar]]:
    if question.act.topic == "name":
        bare = _BARE_NAME.fullmatch(clause.text)
        # Beyond two words, only capitals tell a name from a sentence.
        if "name" not in args and bare and (bare[1].count(" ") < 2 or bare[1].split()[-1].istitle()):
            args["name"] = bare[1].title() if bare[1].islower() else bare[1]
        return "introduce" if "name" in args else clause.best or NOT_UNDERSTOOD, args
    if "name" in args and _NAMING.search(clause.text):
        return "introduce", args
    return "inform", {}


def _act(talk: Talk, heard: Heard, name: str, args: dict[str, Scalar]) -> SocialAct:
    world, speaker = talk.world, talk.world.agents[heard.speaker]
    meaning, to = world.pack.act(name), heard.to
    topic = meaning.asks
    told = args.pop("topic", None)
    if name in ("inform", "introduce") and isinstance(told, str) and told in world.facts(speaker):
        topic = told
    debt = met_by(talk, speaker, name)
    if debt and not debt.voiced and name not in EACH_OWES:
        to = (debt.act.speaker,)
        if not topic and name in debt.answers:
            topic = debt.act.topic
    if name == "introduce" and not topic and (args.get("name") or (debt and debt.act.topic == "name")):
        topic = "name"
    rude = args.pop("rude", False) is True
    return SocialAct(speaker=speaker.id, to=to, name=name, topic=topic, args=args, rude=rude)


def _meaning_of_gesture(talk: Talk, speaker: Agent, gesture: str) -> str:
    """A wave is hello at first and goodbye later; a nod is whatever answer is awaited."""
    meanings = [name for name, act in talk.world.pack.acts.items() if act.gesture == gesture]
    awaited = [name for debt in talk.debts_of(speaker) for name in debt.answers if name in meanings]
    if awaited:
        return awaited[0]
    if gesture in ("wave", "bow") and speaker.id not in talk.dialogue.partners:
        return "greet"
    return "bye" if gesture == "wave" else next(iter(meanings), NOT_UNDERSTOOD)

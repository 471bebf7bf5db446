"""A player at a keyboard: each typed line is something to say, or a /command."""

import math
from collections.abc import Callable
from typing import get_args

from brain import Pack
from brain.pack.model.act_names import NO, YES
from brain.pack.model.body import Gesture
from brain.pack.model.setting import Thing
from brain.pack.model.spelling import nearest
from bridge.errors import UserError
from bridge.stage import Line
from bridge.stage.scenes import SceneRunner
from bridge.stage.stage import TALKING_DISTANCE
from bridge.tools.chat.narrator import Narrator
from bridge.tools.chat.teaching import Teacher
from bridge.tools.chat.variables import parse_setting
from bridge.tools.teach.typed import TypedLine
from bridge.wire import Message

HELP = """\
Type to speak, or:
  /hints [COUNT]    list things to say; /1, /2 ... says one
  /wave, /nod ...   gesture (/gestures lists them)
  /to NAME WORDS    speak to one person
  /wait [SECONDS]   stay silent
  /look             see who is around, and what you carry
  /journal          what you have been told, and by whom
  /go NAME          walk up to someone;  /leave walks away
  /social [NAME]    their mood and their liking for you
  /why [NAME]       the reasons for their last decision
  /teach            correct the last answer, and keep that in the pack
  /set KEY=VALUE    change one of the game's variables
  /quit"""

_GESTURES: tuple[str, ...] = get_args(Gesture)
_LONGEST_WAIT = 3600.0
_IN_SIGHT = 10
_MOST_HINTS = 64


class ChatSession:
    """When `live`, time passes by itself. Otherwise each line is echoed, and its answer is waited for."""

    def __init__(
        self,
        runner: SceneRunner,
        pack: Pack,
        *,
        live: bool,
        why: bool = False,
        teacher: Teacher | None = None,
        locale: str = "",
    ) -> None:
        self.stage = runner.stage
        self.player = runner.players[0]
        self.narrator = Narrator(self.stage, self.player, why=why)
        self.finished, self._locale = False, locale
        self._runner, self._pack, self._live, self._teacher = runner, pack, live, teacher
        self._hints: list[Message] = []
        """What /1, /2 ... stand for: the hints or the options that were listed last."""
        self.stage.watchers.append(self._note_options)
        self._commands: dict[str, Callable[[str], None]] = {
            "help": lambda _: self.narrator.aside(HELP),
            "gestures": lambda _: self.narrator.aside(" ".join(f"/{name}" for name in _GESTURES)),
            "hints": self._show_hints,
            "to": self._say_to,
            "wait": self._wait,
            "look": self._look,
            "journal": self._journal,
            "go": self._go,
            "leave": self._leave,
            "social": self._social,
            "why": self._why,
            "teach": self._teach,
            "set": self._set,
            "quit": self._quit,
        }

    def take(self, line: str) -> None:
        """A mistake in one line is shown, and the session goes on."""
        self.take_up_edits()
        try:
            self._dispatch(line.strip())
        except UserError as error:
            self.narrator.aside(f"({error})")

    def take_up_edits(self) -> None:
        if self._teacher:
            self._teacher.take_up_edits(self.narrator.aside)
            if self._pack is not self._teacher.bench.now.pack:
                self._pack = self._teacher.bench.now.pack
                self.narrator.forget_names()

    def company(self) -> list[str]:
        """Those whom the player is talking with, else the nearest person."""
        conversation = self.stage.conversation_of(self.player) or {"members": self.by_distance()[:1]}
        return [agent for agent in conversation["members"] if agent != self.player]

    def _dispatch(self, line: str) -> None:
        if not line.startswith("/"):
            if line:
                self._utter(line, text=line)
            return
        word, _, rest = line[1:].partition(" ")
        if command := self._commands.get(word.lower()):
            command(rest.strip())
        elif word.lower() in _GESTURES:
            self._utter(f"({word})", gesture=word.lower(), to=self._find(rest) if rest else None)
        elif word.isdecimal() and len(word) < 4:
            self._pick(int(word))
        else:
            guess = nearest(word, [*self._commands, *_GESTURES])
            raise UserError(f"there is no /{word}; try /{guess or 'help'}")

    def _utter(self, shown: str, *, echo: bool = False, **fields: object) -> None:
        if echo or not self._live:
            self.narrator.line(self.stage.t, self.player, shown)
        options, self._hints = self.stage.options(self.player), []
        self.stage.utter(self.player, **fields)
        if self._teacher and "text" in fields:
            self._note_typed(self._teacher, str(fields["text"]), options)
        if not self._live:
            self.stage.listen(self.player)

    def _note_typed(self, teacher: Teacher, text: str, options: list[Message]) -> None:
        """After a question back and its answer, it is still the first line that /teach corrects."""
        heard = self.stage.query("heard", agent=self.player).get("heard")
        if not heard or round(heard["at"] - self.stage.t, 3) != 0:
            return
        if not options or {YES, NO, *(option["act"] for option in options)}.isdisjoint(heard["acts"]):
            character = self.stage.query("social", agent=heard["to"][0])["character"]
            teacher.note(TypedLine.of(text, character or "", self._locale))

    def _note_options(self, command: Message) -> None:
        if command["do"] == "say" and command.get("options") and self.player in command["to"]:
            self._hints = Line.from_command(command).options

    def _teach(self, rest: str) -> None:
        if self._teacher is None:
            raise UserError("only `hubbub chat` can teach")
        self.narrator.aside(self._teacher.command(rest))

    def _say_to(self, rest: str) -> None:
        name, _, words = rest.partition(" ")
        if not words.strip():
            raise UserError("say who and what, as in /to pip hello")
        self._utter(words, text=words.strip(), to=self._find(name))

    def _show_hints(self, count: str) -> None:
        if count and not (count.isdecimal() and len(count) < 3 and 1 <= int(count) <= _MOST_HINTS):
            raise UserError(f"/hints takes a number from 1 to {_MOST_HINTS}")
        self._hints = self.stage.hints(self.player, int(count) if count else None)
        listed = [f"  /{number}  {hint['text']}" for number, hint in enumerate(self._hints, 1)]
        self.narrator.aside("\n".join(listed) or "(nothing comes to mind)")

    def _pick(self, number: int) -> None:
        hints = self._hints or self.stage.hints(self.player)
        if not 1 <= number <= len(hints):
            raise UserError(f"there is no hint {number}; /hints lists them")
        hint = hints[number - 1]
        self._utter(
            hint["text"], echo=True, act=hint["act"], args=hint.get("args"), to=hint.get("to") or None
        )

    def _wait(self, rest: str) -> None:
        try:
            seconds = float(rest.removesuffix("s") or 10)
        except ValueError:
            seconds = math.nan
        if not 0 <= seconds <= _LONGEST_WAIT:
            raise UserError(f"/wait takes a number of seconds, up to {_LONGEST_WAIT:g}")
        self.narrator.aside(f"(you wait {seconds:g} s)")
        self.stage.wait(seconds)

    def _look(self, _: str) -> None:
        """Lists the nearest people, and further ones whose character nobody else has."""
        people = self.by_distance()
        for agent in people[:_IN_SIGHT] + [
            each for each in people[_IN_SIGHT:] if each in self._pack.characters
        ]:
            name, metres = self.narrator.name(agent), self.stage.distance(agent, self.player)
            label = name if agent.casefold() == name.casefold() else f"{name} ({agent})"
            self.narrator.aside(f"  {metres:4.0f} m  {label}{self._doing(agent)}")
        if held := self._runner.holds.get(self.player):
            names = (self._pack.things.get(key, Thing()).called(key) for key in held)
            self.narrator.aside(f"  You carry: {', '.join(names)}")

    def _journal(self, _: str) -> None:
        entries = self.stage.query("journal", agent=self.player)["journal"]
        listed = [f"  {it['name']}: {it['text']}{' (retracted)' * it['retracted']}" for it in entries]
        self.narrator.aside("\n".join(listed) or "(nobody has told you anything)")

    def _doing(self, agent: str) -> str:
        if not (conversation := self.stage.conversation_of(agent)):
            return ", walking" if self.stage.cast.postures[agent] == "walking" else ""
        others = [self.narrator.name(each) for each in conversation["members"] if each != agent]
        return (
            f", {conversation.get('archetype') or 'talking'} with {', '.join(others) or 'someone far away'}"
        )

    def _go(self, name: str) -> None:
        if not name:
            raise UserError("say whom to walk up to, as in /go pip; /look shows who is here")
        agent = self._find(name)
        self.stage.walk_to(agent, self.player)
        self.narrator.aside(f"(you walk up to {self.narrator.name(agent)})")

    def _leave(self, _: str) -> None:
        x, y, z = self.stage.position(self.player)
        yaw, far = self.stage.cast.bodies.yaw(self.stage.cast.slots[self.player]), 10 * TALKING_DISTANCE
        self.narrator.aside("(you walk away)")
        self.stage.walk_to([x + far * math.sin(yaw), y, z + far * math.cos(yaw)], self.player)

    def _social(self, name: str) -> None:
        for agent in [self._find(name)] if name else self.company():
            state = self.stage.query("social", agent=agent)
            liking = state["affinity"].get(self.player, 0.0)
            self.narrator.aside(
                f"({state['name']}: mood {state['mood']:.2f}, affinity for you {liking:+.2f})"
            )

    def _why(self, name: str) -> None:
        for agent in [self._find(name)] if name else self.company():
            self.narrator.aside(f"  {self.narrator.name(agent)}")
            self.narrator.reasons(self.narrator.reasons_of(agent))

    def _set(self, setting: str) -> None:
        self.stage.set(variables=dict([parse_setting(self._pack, setting)]))
        self.narrator.forget_names()

    def _quit(self, _: str) -> None:
        self.finished = True

    def by_distance(self) -> list[str]:
        others = (agent for agent in self.stage.cast.slots if agent != self.player)
        return sorted(others, key=lambda agent: self.stage.distance(agent, self.player))

    def _find(self, name: str) -> str:
        """The nearest person with that id or name, or with a name that has that word in it."""
        wanted = name.strip(" ,:").casefold()
        for agent in self.by_distance():
            known_as = self.narrator.name(agent).casefold()
            if wanted in (agent.casefold(), known_as, *known_as.split()):
                return agent
        raise UserError(f"nobody here is called '{name}'; /look shows who is")

"""Answers the panel. A request's `do` names one of `Service`'s public methods; the rest are its arguments."""

import logging
from collections.abc import Callable, Sequence
from pathlib import Path

from brain import Extension, ExtensionError, Pack, PackError, load_pack
from brain.pack.model.errors import Fault, Location
from brain.understanding import Recogniser
from bridge.errors import UserError
from bridge.tools.chat.variables import parse_setting
from bridge.tools.check import examine
from bridge.tools.editor import documents, keeping
from bridge.tools.editor.conversation import ChatTurn, PanelChat
from bridge.tools.editor.playtests import Playtests
from bridge.tools.editor.views import chat_view, meanings_view, review_view
from bridge.tools.teach import filing
from bridge.tools.teach.review import Review
from bridge.tools.teach.terminal import receipt, summary
from bridge.tools.teach.typed import TypedLine
from bridge.tools.teach.workbench import Workbench
from bridge.tools.test.runner import Reached, run
from bridge.wire import Message


def answer(service: "Service", request: Message) -> Message:
    """Never raises: the panel shows the `error`, and the next request is served."""
    try:
        reply: Message = getattr(service, request.pop("do"))(**request)
    except (UserError, PackError, ExtensionError, OSError) as error:
        return {"error": str(error), "kind": type(error).__name__}
    except Exception as error:
        logging.getLogger("hubbub").exception("A bug in Hubbub stopped a request. Please report it.")
        return {"error": f"a bug in Hubbub: {error!a}", "kind": "Bug"}
    return reply


class Service:
    """Files are named relative to the pack's folder. Only `check` sees unsaved text."""

    def __init__(
        self,
        path: Path,
        playtests: Playtests,
        extensions: Sequence[Extension],
        open_recogniser: Callable[[Pack], Recogniser],
    ) -> None:
        self._path, self._folder = path, documents.folder_of(path)
        self._playtests, self._extensions, self._open_recogniser = playtests, extensions, open_recogniser
        self._checked: Pack | None = None
        self._workbench: Workbench | None = None
        self._chat: PanelChat | None = None
        self._taught: list[filing.Filing] = []
        self._review: Review | None = None
        self._reviewed: object = None

    def look(self) -> Message:
        """Each file with a stamp that changes when it does, and one stamp for all the logs."""
        return {
            "files": {self._name(file): documents.stamp(file) for file in documents.files_of(self._path)},
            "playtests": str(hash(tuple(self._playtests.stamps().items()))),
        }

    def read(self, name: str) -> Message:
        text, version = documents.read(self._folder / name)
        return {"text": text, "version": version}

    def save(self, name: str, text: str, version: str, as_utf8: bool = False) -> Message:
        return {"version": documents.save(self._folder / name, text, version, as_utf8)}

    def create(self, name: str) -> Message:
        return {"name": self._name(documents.create(self._path, name))}

    def check(self, unsaved: dict[str, str]) -> Message:
        """While the pack does not load, its characters are those from before."""
        texts = {self._folder / name: text for name, text in unsaved.items()}
        found = examine(self._path, self._extensions, self._checked, texts)
        pack = self._checked = found.pack or self._checked
        places = {key: pack.locate("characters", key) for key in sorted(pack.characters)} if pack else {}
        return {
            "faults": [
                self._place(it) | {"message": it.message, "remedy": it.remedy, "is_warning": is_warning}
                for is_warning, faults in ((False, found.faults), (True, found.warnings))
                for it in faults
            ],
            "characters": [{"key": key} | self._place(at) for key, at in places.items()],
        }

    def begin(self, character: str) -> Message:
        """A new chat, with the variables and the affinity that the writer last set."""
        old = self._chat.turns if self._chat else []
        variables = {name: value for turn in old for name, value in turn.step.get("set", {}).items()}
        likings = [turn for turn in old if character in turn.step.get("set_affinity", ())]
        settings = [ChatTurn({"set": {name: value}}) for name, value in variables.items()]
        self._open_chat(character, [*settings, *likings[-1:]])
        return chat_view(self._current_chat())

    def say(self, text: str) -> Message:
        return self._play({"say": TypedLine.of(text, "").text})

    def choose(self, choice: str) -> Message:
        return self._play({"choose": choice})

    def set_variable(self, name: str, text: str) -> Message:
        return self._play({"set": dict([parse_setting(self._bench().now.pack, f"{name}={text}")])})

    def set_affinity(self, value: float) -> Message:
        return self._play({"set_affinity": {self._current_chat().character: round(value, 2)}})

    def replay(self) -> Message:
        """The same chat from its start, with the pack as it is now."""
        old = self._current_chat()
        self._open_chat(old.character, old.turns)
        if old.log:
            old.log.unlink(missing_ok=True)  # Or the review would count each line twice.
        return chat_view(self._current_chat())

    def meanings(self, turn: int | None = None, words: str = "") -> Message:
        """What a line of the chat, or else the review's line, may mean; or what these words find."""
        line, now = self._line(turn), self._bench().now
        hinted = () if turn is None else self._current_chat().turns[turn].hinted
        return {"candidates": now.search(line, words) if words else meanings_view(now, line, hinted=hinted)}

    def correct(self, turn: int, act: str = "", answer: str = "") -> Message:
        """Files a line of the chat under an act, or starts a fact with this answer, and replays."""
        bench, line = self._bench(), self._line(turn)
        filed = filing.file_under(bench, line, act) if act else filing.start_fact(bench, line, answer)
        self._taught.append(filed)
        return self.replay() | {"notice": _receipt(filed), "can_undo": True}

    def undo_correction(self) -> Message:
        if not self._taught:
            raise UserError("there is nothing to undo")
        filing.unfile(self._bench(), self._taught[-1])
        notice = f'"{self._taught.pop().line.text}" is no longer taught.'
        return self.replay() | {"notice": notice, "can_undo": bool(self._taught)}

    def keep(self) -> Message:
        chat = self._current_chat()
        case = keeping.keep(chat, self._path)
        result = run(case, chat.edition.pack, chat.edition.recogniser, range(case.test.seeds), Reached())
        place = self._place(case.locate())
        outcome = (
            f"It fails: {next(iter(result.failures.values())).message}" if result.failures else "It passes."
        )
        return place | {"notice": f"Kept as a test in {place['file']}. {outcome}"}

    def review(self) -> Message:
        """The queue is made afresh only when more has been typed, so that skipped lines stay skipped."""
        bench = self._bench()
        seen, faults = self._playtests.typed(bench.now.pack)
        if not self._review or seen != self._reviewed:
            self._review, self._reviewed = Review(bench, seen), seen
        return review_view(self._review) | {"notice": "\n".join(f"Left out: {it}" for it in faults)}

    def decide(self, act: str = "", answer: str = "") -> Message:
        review = self._current_review()
        filed = review.file_under(act) if act else review.start_fact(answer)
        return review_view(review) | {"notice": _receipt(filed)}

    def skip(self) -> Message:
        (review := self._current_review()).skip()
        return review_view(review)

    def undo_decision(self) -> Message:
        (review := self._current_review()).undo()
        return review_view(review)

    def compare(self) -> Message:
        review = self._current_review()
        return review_view(review) | {"notice": "\n".join(summary(review.changes()))}

    def _bench(self) -> Workbench:
        """With the pack as it is on disk. Old content would mislead, so faults stop whatever asked."""
        try:
            if self._workbench:
                self._workbench.refresh()
            if not self._workbench or self._workbench.is_stale:
                pack = load_pack(self._path, self._checked, extensions=self._extensions)
                self._workbench = self._workbench or Workbench(self._path, pack, self._open_recogniser)
        except (UserError, PackError):
            raise UserError("the pack has faults. Mend those that are listed under the text") from None
        return self._workbench

    def _open_chat(self, character: str, turns: Sequence[ChatTurn]) -> None:
        now = self._bench().now
        if character not in now.pack.characters:
            raise UserError(f"the saved pack has no character '{character}'")
        if self._chat:
            self._chat.close()
            if self._chat.log and not any(turn.words for turn in self._chat.turns):
                self._chat.log.unlink(missing_ok=True)
        self._chat = PanelChat(now, character, log=self._playtests.new_log())
        self._chat.repeat(turns)

    def _play(self, step: Message) -> Message:
        chat = self._current_chat()
        chat.follow(self._bench().now)
        chat.play(step)
        return chat_view(chat)

    def _current_chat(self) -> PanelChat:
        if not self._chat:
            raise UserError("choose a character first")
        return self._chat

    def _current_review(self) -> Review:
        self._bench()
        if not self._review:
            raise UserError("there is nothing to review")
        return self._review

    def _line(self, turn: int | None) -> TypedLine:
        if turn is not None:
            chat = self._current_chat()
            return TypedLine.of(chat.turns[turn].words, chat.character)
        return self._current_review().waiting().line

    def _name(self, file: Path) -> str:
        return (file.relative_to(self._folder) if file.is_relative_to(self._folder) else file).as_posix()

    def _place(self, at: Fault | Location) -> Message:
        return {"file": self._name(Path(at.file)), "line": at.line}


def _receipt(filed: filing.Filing) -> str:
    return f'"{filed.line.text}" is {receipt(filed)}, in {filed.file.name}.'

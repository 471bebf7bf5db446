"""Real time: the stage goes on, and characters speak up, while the player sits at the prompt."""

import asyncio
import contextlib
import os
import time

from prompt_toolkit import PromptSession
from prompt_toolkit.patch_stdout import patch_stdout

from bridge.stage.stage import PAUSE
from bridge.tools.chat.session import ChatSession

_LOOK_FOR_EDITS = 0.5  # seconds


def play_live(session: ChatSession, seconds: float | None = None) -> None:
    """Until /quit, Ctrl-C or Ctrl-D, or that much game time."""
    os.environ.setdefault("PROMPT_TOOLKIT_NO_CPR", "1")  # nothing here needs the cursor's position
    with patch_stdout(raw=True):
        asyncio.run(_play(session, seconds))


async def _play(session: ChatSession, seconds: float | None) -> None:
    prompt: PromptSession[str] = PromptSession("> ")
    tasks = map(asyncio.create_task, [_read(session, prompt), _tick(session, prompt, seconds)])
    done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)  # `run` cancels the other
    for task in done:
        task.result()


async def _read(session: ChatSession, prompt: PromptSession[str]) -> None:
    with contextlib.suppress(EOFError, KeyboardInterrupt):
        while not session.finished:
            session.take(await prompt.prompt_async())


async def _tick(session: ChatSession, prompt: PromptSession[str], seconds: float | None) -> None:
    stage, look_at = session.stage, 0.0
    while seconds is None or stage.t < seconds:
        pause = asyncio.create_task(asyncio.sleep(stage.tick))
        # A silence stands still while a line is half typed, so that slow typists are not taken for rude.
        if not prompt.default_buffer.text or stage.t < stage.words_until(session.company()) + PAUSE:
            stage.step()
        if time.monotonic() >= look_at:
            session.take_up_edits()
            look_at = time.monotonic() + _LOOK_FOR_EDITS
        await pause

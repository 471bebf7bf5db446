"""Transcribes for a game, in a process of its own, so that no request waits and no log sees the sound."""

from collections.abc import Callable

import numpy as np
import zmq

from brain.messages import MAX_MESSAGE_BYTES, MAX_UTTERANCE, RequestError
from bridge.speech.audio import RATE, Samples
from bridge.speech.transcriber import MAX_SECONDS, Transcriber, Transcript, loud_frames
from bridge.wire import Message, decode, encode, error_reply, has_token

_IDLE_MS = 100  # finite, so that Ctrl-C works on Windows
_PAUSE = 0.1
"""After so many seconds of quiet, the line is transcribed without waiting for the key."""


class _Recording:
    def __init__(self, key: object, rate: int) -> None:
        self.key, self.rate = key, rate
        self.samples: Samples = np.zeros(0, np.float32)
        self._early: tuple[int, Transcript] = (0, Transcript())
        """How much of it has been transcribed, and as what."""

    def add(self, samples: Samples) -> None:
        self.samples = np.concatenate([self.samples, samples])[: MAX_SECONDS * self.rate]

    def transcript(self, transcriber: Transcriber, after_quiet: float = 0.0) -> Transcript:
        block = self.rate // 50
        if len(self.samples) < block:
            return Transcript()
        blocks = self.samples[: len(self.samples) // block * block].reshape(-1, block)
        loud = np.flatnonzero(loud_frames(10 * np.log10(blocks.var(axis=1) + 1e-12)))
        end = (loud[-1] + 1) * block if len(loud) else 0
        if end > self._early[0] and len(self.samples) - end >= after_quiet * self.rate:
            self._early = (len(self.samples), transcriber.hear(self.samples, self.rate))
        return self._early[1]


class TranscriptServer:
    """Takes a recording in pieces that share a `seq`. The last has no `more`, and is answered."""

    def __init__(self, transcriber: Transcriber, token: str) -> None:
        self._transcriber, self._token = transcriber, token
        self._recording: _Recording | None = None

    def serve(self, on_ready: Callable[[str], object], is_over: Callable[[], bool]) -> None:
        self._transcriber.transcribe(np.zeros(3 * RATE, np.float32))  # The first run takes twice as long.
        with zmq.Context() as context, context.socket(zmq.ROUTER) as socket:
            socket.maxmsgsize, socket.linger, socket.handshake_ivl = MAX_MESSAGE_BYTES, 0, 0
            on_ready(f"tcp://127.0.0.1:{socket.bind_to_random_port('tcp://127.0.0.1')}")
            while not is_over():
                if not socket.poll(_IDLE_MS):
                    continue
                game, *_, frame = socket.recv_multipart()
                if reply := self._answer(game, frame):
                    socket.send_multipart([game, encode(reply)])
                elif self._recording and not socket.poll(0):
                    self._recording.transcript(self._transcriber, _PAUSE)

    def _answer(self, game: bytes, frame: bytes) -> Message | None:
        request: Message = {}
        try:
            request = decode(frame)
            if self._token and not has_token(request, self._token):
                raise RequestError("token", "this listener serves only the game that has its token")
            samples, rate = _sound_in(request)
        except RequestError as fault:
            return error_reply(request.get("seq"), fault.code, str(fault))
        key = (game, request.get("seq"), rate)
        if not self._recording or self._recording.key != key:
            self._recording = _Recording(key, rate)
        self._recording.add(samples)
        if request.get("more"):
            return None
        text, doubtful = self._recording.transcript(self._transcriber)
        self._recording = None
        return {"type": "transcript", "seq": key[1], "text": text[:MAX_UTTERANCE], "doubtful": doubtful}


def _sound_in(request: Message) -> tuple[Samples, int]:
    sound, rate, channels = request.get("samples"), request.get("rate"), request.get("channels", 1)
    if not (isinstance(rate, int) and 8000 <= rate <= 192000):
        raise RequestError("bad_request", "`rate` is a whole number from 8,000 to 192,000")
    if not (isinstance(sound, bytes) and channels in (1, 2) and len(sound) % (4 * channels) == 0):
        raise RequestError("bad_request", "`samples` is a binary of float32, in 1 or 2 `channels`")
    samples = np.clip(np.nan_to_num(np.frombuffer(sound, "<f4")), -4, 4)
    return samples.reshape(-1, int(channels)).mean(axis=1), rate

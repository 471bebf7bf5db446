"""Speech to text with Moonshine, whose cost, unlike Whisper's, follows the length of what was said."""

import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from brain import Pack
from brain.understanding.text.languages import ENGLISH, language_for
from bridge.errors import UserError, notify
from bridge.installation import BUNDLE
from bridge.models.downloads import SPEECH, DownloadError, fetch
from bridge.speech.audio import RATE, STEP, Samples, decibels, pitches, require_extra, resample

MAX_SECONDS = 30
_START, _END = 1, 2
_TOKENS_A_SECOND = 7
# What a name's first token and its later ones gain, in log probability.
_OPENING_BONUS, _FOLLOWING_BONUS = 2.0, 5.0
_SURE_OF_EACH, _WORTH_SAYING = 0.8, 0.25
"""The least probability of any word for a sure hearing, and of the average word for any."""
_RIVALS = 12
_QUIETEST, _ABOVE_NOISE = -58.0, 8.0
_LEAST_VOICE, _MARGIN = 0.06, 0.35


class Transcript(NamedTuple):
    text: str = ""
    """Empty for silence and noise."""
    doubtful: bool = False


def names_in(pack: Pack) -> list[str]:
    """The words of a pack that a general model is least likely to know."""
    people = [name for key, each in pack.characters.items() for name in each.names or [each.called(key)]]
    things = [name for key, each in pack.things.items() for name in (each.called(key), *each.synonyms)]
    names = [re.findall(r"[^\W\d_]{3,}", name) for name in people + things if "{" not in name]
    # Proper names, and the noun that ends "the old ledger".
    words = (it for name in names for it in name if (it[0].isupper() and it != "The") or it is name[-1])
    return list(dict.fromkeys(words))


def open_transcriber(pack: Pack) -> "Transcriber":
    if language_for(pack) is not ENGLISH:
        raise UserError("the speech model knows only English, and this pack is in another language")
    return Transcriber(speech_model(), names_in(pack))


def speech_model() -> Path:
    if BUNDLE:
        return BUNDLE / SPEECH.in_bundle
    require_extra("hearing speech")
    try:
        return fetch(SPEECH, notify)
    except DownloadError as error:
        raise UserError(str(error)) from None


class Transcriber:
    def __init__(self, folder: Path, names: Iterable[str] = ()) -> None:
        import onnxruntime
        from tokenizers import Tokenizer

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # The game and the brain need the other cores.
        vocabulary, *graphs = (folder / name for name in SPEECH.files)
        self._tokenizer = Tokenizer.from_str(vocabulary.read_text(encoding="utf-8")).compile()
        self._encoder, self._decoder = (onnxruntime.InferenceSession(each, options) for each in graphs)
        self._no_past = {
            each.name: np.zeros((1, each.shape[1], 0, each.shape[3]), np.float32)
            for each in self._decoder.get_inputs()
            if each.name.startswith("past_key_values")
        }
        self._names: dict[int, Any] = {}
        """A trie of their tokens."""
        for name in names:
            node = self._names
            for token in self._tokenizer.encode(name, add_special_tokens=False).ids:
                node = node.setdefault(token, {})

    def hear(self, samples: Samples, rate: int) -> Transcript:
        if len(samples) > MAX_SECONDS * rate:
            raise UserError(f"a spoken line lasts at most {MAX_SECONDS} seconds")
        speech = _speech_in(resample(samples, rate, RATE))
        if not len(speech):
            return Transcript()
        text, chances = self.transcribe(speech)
        if not chances or np.exp(np.mean(np.log(chances))) < _WORTH_SAYING:
            return Transcript()
        return Transcript(text, min(chances) < _SURE_OF_EACH)

    def transcribe(self, samples: Samples) -> tuple[str, list[float]]:
        """The model alone, on sound at RATE: the text, and the probability of each piece of a word."""
        (heard,) = self._encoder.run(None, {"input_values": samples[None]})
        past, tokens, chances = dict(self._no_past), [_START], []
        following: Mapping[int, Any] = {}
        for step in range(int(len(samples) / RATE * _TOKENS_A_SECOND) + 8):
            inputs = {
                "input_ids": [tokens[-1:]],
                "encoder_hidden_states": heard,
                "use_cache_branch": [step > 0],
            }
            logits, *present = self._decoder.run(None, inputs | past)
            past |= {
                name: it for name, it in zip(past, present, strict=True) if not step or "decoder" in name
            }
            scores = logits[0, -1]
            helped = scores.copy()
            helped[list(self._names)] += _OPENING_BONUS
            helped[list(following)] += _FOLLOWING_BONUS
            if (token := int(helped.argmax())) == _END:
                break
            if self._plain(token):
                # Only the model's own belief counts, or the help would hide a name that was not said.
                chances.append(self._chance(token, scores if token not in following else helped))
            following = following.get(token) or self._names.get(token, {})
            tokens.append(token)
        else:
            return "", []  # Nobody talks so fast: the model is repeating itself.
        return self._tokenizer.decode(tokens).strip(), chances

    def _chance(self, token: int, scores: Samples) -> float:
        """Rivals that differ only in case are the same word, and punctuation is no rival."""
        weights = np.exp(scores - scores.max())
        rivals = [(self._plain(int(it)), weights[it]) for it in np.argpartition(scores, -_RIVALS)[-_RIVALS:]]
        same = max(sum(weight for word, weight in rivals if word == self._plain(token)), weights[token])
        return float(same / max(weights.sum() - sum(weight for word, weight in rivals if not word), same))

    def _plain(self, token: int) -> str:
        piece = self._tokenizer.id_to_token(token) or ""
        return piece if token == _END else "".join(filter(str.isalnum, piece)).lower()


def loud_frames(levels: Samples) -> NDArray[np.bool_]:
    """Those that stand out from the room's own noise."""
    return np.asarray(levels > max(float(np.percentile(levels, 10)) + _ABOVE_NOISE, _QUIETEST))


def _speech_in(samples: Samples) -> Samples:
    """The stretch that has a voice in it, at a steady level. Given noise, a model makes words up."""
    is_loud = loud_frames(decibels(samples))
    if np.count_nonzero(is_loud & (pitches(samples) > 0)) * STEP < _LEAST_VOICE:
        return samples[:0]
    first, last = np.flatnonzero(is_loud)[[0, -1]] * STEP
    speech = samples[max(int((first - _MARGIN) * RATE), 0) : int((last + _MARGIN) * RATE)]
    return np.asarray(np.pad(speech, RATE // 10) * (0.5 / np.abs(speech).max()), dtype=np.float32)

"""Runs the sentence model, a BERT encoder in ONNX form, and remembers its vectors for the packs' examples."""

import os
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from bridge.installation import BUNDLE
from bridge.models import adapter
from bridge.models.bundled_vectors import BundledVectors
from bridge.models.downloads import checksum

if TYPE_CHECKING or not BUNDLE:  # A bundle has no SQLite, and writes nothing on a player's machine.
    from bridge.models.vector_cache import VectorCache
if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

Vectors = NDArray[np.float32]
Ids = tuple[int, ...]

WEIGHTS = ("onnx/model_quantized.onnx", "model_quantized.onnx", "onnx/model.onnx", "model.onnx")
VOCABULARY = "tokenizer.json"
_COMPRESSED_WEIGHTS = "model.onnx.zst"
"""As a bundle has them, a third smaller."""

_MOST_PIECES = 98
# One more run takes as long as this many more pieces would.
_PIECES_A_RUN = 25
_A_STEP = 2500
"""Examples. More than the built-in ones, so that a small pack's first start shows no progress."""
_MOST_THREADS = 4


class ModelError(Exception):
    """The sentence model cannot be had. The message says why."""


class SentenceModel:
    """Implements `brain.understanding.Encoder`, on one thread."""

    def __init__(self, folder: Path, cache: Path) -> None:
        if not (weights := _weights_in(folder)) or not (folder / VOCABULARY).is_file():
            raise ModelError(f"{folder} does not hold {VOCABULARY} and {WEIGHTS[0]}")
        try:
            import onnxruntime
            from tokenizers import Tokenizer, Truncation

            onnxruntime.disable_telemetry_events()  # On Windows, ORT_DISABLE_TELEMETRY is not enough.
            options = onnxruntime.SessionOptions()
            options.intra_op_num_threads = options.inter_op_num_threads = 1
            options.log_severity_level = 4
            graph = _graph(weights)
            self._session = onnxruntime.InferenceSession(graph, options, ["CPUExecutionProvider"])
            self._session._model_bytes = graph = b""  # It would keep them, to fall back on another provider.
            self._inputs = [given.name for given in self._session.get_inputs()]
            tokenizer = Tokenizer.from_str((folder / VOCABULARY).read_text(encoding="utf-8"))
            tokenizer.padding, tokenizer.truncation = None, Truncation(_MOST_PIECES)
            self._tokenizer = tokenizer.compile()
            probe = self.encode(["hello"])[0]
        except Exception as error:  # onnxruntime's errors share no narrower base.
            raise ModelError(f"the model in {folder} does not load: {error}") from error
        self._width = len(probe)
        self._cache: VectorCache | BundledVectors
        if BUNDLE:
            self._cache = BundledVectors()
            self._cache.load(folder)
        else:
            version = "".join((checksum(file) or "")[:8] for file in (weights, adapter.FILE))
            self._cache = VectorCache(cache / f"vectors-{version}.sqlite")
        self._complete: set[str] = set()
        self.say: Callable[[str], object] = lambda _: None
        """Told how encoding goes, when there is much of it."""

    def gather(self) -> BundledVectors:
        """What a bundle needs: from now on, it takes the vector of each example that this is asked for."""
        assert isinstance(self._cache, VectorCache)
        self._cache, self._complete = BundledVectors(self._cache), set()
        return self._cache

    def knows(self, word: str) -> bool:
        return self._tokenizer.token_to_id(word) is not None

    def encode(self, texts: Sequence[str]) -> Vectors:
        rows = [self._ids(text) for text in texts]
        tokens: dict[Ids, Vectors] = {}
        for batch in _batches(rows):
            tokens.update(zip(batch, self._run(batch), strict=True))
        sums = np.stack([tokens[row].sum(axis=0) for row in rows])
        vectors: Vectors = sums / np.linalg.norm(sums, axis=1, keepdims=True)
        return vectors

    def _run(self, batch: Sequence[Ids]) -> list[Vectors]:
        """A vector for each piece of each row. The longest row comes first."""
        ids, mask, kinds = np.zeros((3, len(batch), len(batch[0])), np.int64)
        for at, row in enumerate(batch):
            ids[at, : len(row)], mask[at, : len(row)] = row, 1
        given = {"input_ids": ids, "attention_mask": mask, "token_type_ids": kinds}
        padded = self._session.run(None, {name: given[name] for name in self._inputs})[0]
        return [tokens[: len(row)] for tokens, row in zip(padded, batch, strict=True)]

    def _ids(self, text: str) -> Ids:
        # A player who types "[SEP]" has typed text.
        return tuple(self._tokenizer.encode(text, encode_special_tokens=True).ids)

    def remember(self, sets: Mapping[str, Callable[[], Sequence[str]]]) -> None:
        if not (digests := [digest for digest in sets if digest not in self._complete]):
            return
        self._complete |= self._cache.complete_sets(digests)
        digests = [digest for digest in digests if digest not in self._complete]
        self._encode_examples(self._cache.missing(text for digest in digests for text in sets[digest]()))
        self._cache.mark_complete(digests)
        self._complete.update(digests)

    def encode_examples(self, examples: Sequence[str]) -> Vectors:
        found = {text: it for text, it in self._cache.read(examples).items() if len(it) == 2 * self._width}
        if missing := [text for text in dict.fromkeys(examples) if text not in found]:
            self._encode_examples(missing, found.update)
        packed = b"".join([found[text] for text in examples])
        return np.frombuffer(packed, "<f2").reshape(-1, self._width).astype(np.float32)

    def _encode_examples(
        self, texts: Sequence[str], take: Callable[[dict[str, bytes]], object] = lambda _: None
    ) -> None:
        for done in range(0, len(texts), _A_STEP):
            if len(texts) > _A_STEP:
                self.say(f"Reading the pack's examples, once: {done:,} of {len(texts):,}")
            some = texts[done : done + _A_STEP]
            # One at a time: in a batch, quantisation would make each vector depend on its neighbours.
            with ThreadPoolExecutor(min(os.cpu_count() or 1, _MOST_THREADS)) as pool:
                vectors = pool.map(lambda text: self.encode([text]).astype("<f2").tobytes(), some)
                encoded = dict(zip(some, vectors, strict=True))
            self._cache.write(encoded)
            take(encoded)


def files_to_bundle(folder: Path, compress: bool) -> dict[str, bytes]:
    """By name, those of a model that is known to load."""
    weights = _weights_in(folder)
    assert weights
    graph = _graph(weights)
    data = graph.read_bytes() if isinstance(graph, Path) else graph
    model = {_COMPRESSED_WEIGHTS: zstd.compress(data, 1)} if compress else {WEIGHTS[0]: data}
    return {VOCABULARY: (folder / VOCABULARY).read_bytes(), **model}


def _graph(weights: Path) -> bytes | Path:
    """A bundle's has been adapted already."""
    if weights.suffix == ".zst":
        return bytes(zstd.decompress(weights.read_bytes()))
    return adapter.adapted(weights) if not BUNDLE and adapter.fits(weights) else weights


def _weights_in(folder: Path) -> Path | None:
    files = (folder / name for name in (*WEIGHTS, _COMPRESSED_WEIGHTS))
    return next(filter(Path.is_file, files), None)


def _batches(rows: Sequence[Ids]) -> Iterator[list[Ids]]:
    """Rows share a run, longest first, for as long as padding them costs less than another run."""
    waiting = sorted(dict.fromkeys(rows), key=len, reverse=True)
    while waiting:
        padding = [(len(waiting[0]) - len(row)) * (len(waiting) - at) for at, row in enumerate(waiting)]
        size = next((at for at, pieces in enumerate(padding) if pieces > _PIECES_A_RUN), len(waiting))
        yield waiting[:size]
        del waiting[:size]

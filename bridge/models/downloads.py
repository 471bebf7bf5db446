"""The models that Hubbub uses, each pinned by checksum, and fetching them into the cache."""

import functools
import hashlib
import logging
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import NamedTuple

from bridge.installation import cache_folder


class DownloadError(Exception):
    """The message says why a model could not be fetched."""


class HubModel(NamedTuple):
    name: str
    """As users are told it, and the folder of its licence in a bundle."""
    repository: str
    """On the Hugging Face Hub."""
    revision: str
    files: Mapping[str, str]
    """The SHA-256 of each, by its path in the repository."""
    megabytes: int
    in_bundle: str
    """Its folder in a bundle."""
    licence: str
    """An SPDX identifier. The text is in `bridge/shipping`, under that name in lower case."""
    credit: str

    @property
    def folder(self) -> Path:
        return cache_folder() / self.repository.rpartition("/")[2]

    def lacking(self) -> list[str]:
        """The files that are absent from the cache, or damaged."""
        return [name for name, wanted in self.files.items() if checksum(self.folder / name) != wanted]


ENGLISH = HubModel(
    name="sentence model",
    repository="Xenova/all-MiniLM-L6-v2",
    revision="751bff37182d3f1213fa05d7196b954e230abad9",
    files={
        "tokenizer.json": "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0",
        "onnx/model_quantized.onnx": "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1",
    },
    megabytes=23,
    in_bundle="model",
    licence="Apache-2.0",
    credit="the ONNX form of sentence-transformers/all-MiniLM-L6-v2, which Hubbub has tuned",
)

MULTILINGUAL = HubModel(
    name="multilingual model",
    repository="sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
    revision="e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
    files={
        "config.json": "6300193cb75e01cf80c96decef7187dfb33094d97cc1490b7ead6ff134476e4e",
        "tokenizer.json": "2c3387be76557bd40970cec13153b3bbf80407865484b209e655e5e4729076b8",
        "model.safetensors": "eaa086f0ffee582aeb45b36e34cdd1fe2d6de2bef61f8a559a1bbc9bd955917b",
    },
    megabytes=480,
    in_bundle="multilingual",
    licence="Apache-2.0",
    credit="which Hubbub has quantised and put in ONNX form",
)

SPEECH = HubModel(
    name="speech model",
    repository="onnx-community/moonshine-base-ONNX",
    revision="b1e9b6aae3c3c7298f10c3798393fdf38e8fbbad",
    files={
        "tokenizer.json": "7b913404bdd039af4756783218af4440bc07fb7d6d8258d677e34f95b3ec416f",
        "onnx/encoder_model_quantized.onnx": (
            "1dd9ab0a7f987113d30affcba5a068d11c8f90fa0223caa3e491ade431ad9751"
        ),
        "onnx/decoder_model_merged_quantized.onnx": (
            "cc9f3cd6698a369c6008b41aa60aa3fb3322e7f03c9bdf19d8e6b7200afca4f3"
        ),
    },
    megabytes=67,
    in_bundle="speech",
    licence="MIT",
    credit="the ONNX form of Useful Sensors' moonshine-base",
)

_failures: dict[Path, str] = {}


def fetch(model: HubModel, say: Callable[[str], object]) -> Path:
    """The model's folder in the cache, once it is whole. After one failure, a process does not try again."""
    if (lacking := model.lacking()) and model.folder not in _failures:
        try:
            _download(model, lacking, say)
        except Exception as error:  # The hub raises its HTTP library's errors, and has changed library.
            _failures[model.folder] = str(error).strip().partition("\n")[0].rstrip(".") or "no answer"
    if model.lacking():
        cause = _failures.setdefault(model.folder, "what arrived fails its checksum")
        raise DownloadError(f"{model.repository} could not be fetched ({cause})")
    return model.folder


def checksum(file: Path) -> str | None:
    try:
        status = file.stat()
        return _sha256(file, status.st_size, status.st_mtime_ns)
    except OSError:
        return None


@functools.cache
def _sha256(file: Path, _size: int, _modified: int) -> str:
    with file.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()


def _download(model: HubModel, names: list[str], say: Callable[[str], object]) -> None:
    from huggingface_hub import constants, get_hf_file_metadata, hf_hub_download, hf_hub_url

    logging.getLogger("huggingface_hub").setLevel(logging.ERROR)
    # One attempt first, because a download retries for minutes when the hub cannot be reached.
    url = hf_hub_url(model.repository, names[0], revision=model.revision)
    get_hf_file_metadata(url, timeout=constants.HF_HUB_ETAG_TIMEOUT)
    say(f"Fetching the {model.name} {model.repository} ({model.megabytes} MB), once, into {model.folder}")
    for name in names:
        (model.folder / name).unlink(missing_ok=True)  # or the hub would trust a damaged copy
        hf_hub_download(model.repository, name, revision=model.revision, local_dir=model.folder)

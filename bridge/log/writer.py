"""Writes a log so that a crash at any moment loses at most the line being written."""

import base64
import json
import mmap
import os
import zlib
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import BinaryIO, Self

import msgspec

from brain.brain import VERSION
from bridge.errors import UserError
from bridge.wire import BINARY_KEY, Message

FORMAT = 1

_GZIP = 16 + zlib.MAX_WBITS
_MEMBER_BYTES = 2**22  # a gzip file is a row of members, so that mending one after a crash rewrites little
_CHUNK = 2**16
_OPENING = b'{"hubbub_log"'


def header(sources: Mapping[str, str], recogniser: str, extensions: Sequence[str] = ()) -> Message:
    used = {"extensions": list(extensions)} if extensions else {}
    return {"hubbub_log": FORMAT, "version": VERSION, "recogniser": recogniser, **used, "pack": dict(sources)}


def _binary(value: object) -> Message:
    if not isinstance(value, bytes):
        raise TypeError(f"a {type(value).__name__} cannot be part of a message")
    return {BINARY_KEY: base64.b64encode(value).decode("ascii")}


to_json = json.JSONEncoder(ensure_ascii=False, separators=(", ", ": "), default=_binary).encode


def is_gzip(path: Path) -> bool:
    return path.suffix.lower() == ".gz"


class LogWriter:
    """Each line reaches the operating system before `write` returns. By default, the name decides `gzip`."""

    def __init__(self, path: Path, *, append: bool = False, gzip: bool | None = None) -> None:
        self.path = path
        self._gzip = is_gzip(path) if gzip is None else gzip
        self._member: zlib._Compress | None = None
        self._member_bytes = 0
        path.parent.mkdir(parents=True, exist_ok=True)
        rescued = _mend(path, self._gzip) if append and path.is_file() and path.stat().st_size else b""
        self._file = path.open("ab" if append else "wb")
        if rescued:
            self._put(rescued)

    def prepare(self, entry: Message) -> bytes:
        """A long line as the file will hold it, made in any thread. To `write` it is then quick."""
        line = msgspec.json.Encoder().encode_lines([entry])
        return zlib.compress(line, level=3, wbits=_GZIP) if self._gzip else line

    def write(self, entry: Message | bytes) -> None:
        if isinstance(entry, bytes):
            self._end_member()
            self._file.write(entry)
            self._file.flush()
        else:
            self.write_text(to_json(entry))

    def write_text(self, line: str) -> None:
        self._put(line.encode("utf-8", "backslashreplace") + b"\n")

    def close(self) -> None:
        with self._file:
            self._end_member()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _put(self, data: bytes) -> None:
        if self._gzip:
            self._member = self._member or zlib.compressobj(level=3, wbits=_GZIP)
            self._member_bytes += len(data)
            data = self._member.compress(data) + self._member.flush(zlib.Z_SYNC_FLUSH)
        self._file.write(data)
        if self._member_bytes > _MEMBER_BYTES:
            self._end_member()
        self._file.flush()

    def _end_member(self) -> None:
        member, self._member, self._member_bytes = self._member, None, 0
        if member:
            self._file.write(member.flush())


def _mend(path: Path, gzip: bool) -> bytes:
    """Cuts off what a crash left unfinished. Returns the whole lines lost with it, to write again."""
    with path.open("r+b") as file:
        if not _is_log(file.read(_CHUNK), gzip):
            raise UserError(f"{path} is not a recording, so nothing was added to it; record to another file")
        file.seek(0)
        end, unfinished = _last_member(file) if gzip else (_after_last_line(file), b"")
        file.truncate(end)
    return unfinished[: unfinished.rfind(b"\n") + 1]


def _is_log(start: bytes, gzip: bool) -> bool:
    try:
        text = zlib.decompressobj(_GZIP).decompress(start, len(_OPENING)) if gzip else start
    except zlib.error:
        return False
    return _OPENING.startswith(text[: len(_OPENING)])


def _after_last_line(file: BinaryIO) -> int:
    with mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as text:
        return text.rfind(b"\n") + 1


def _last_member(file: BinaryIO) -> tuple[int, bytes]:
    """Where the finished gzip members end, and what can be read of the one after them."""
    end, member, text = 0, zlib.decompressobj(_GZIP), bytearray()
    while data := file.read(_CHUNK):
        try:
            text += member.decompress(data)
        except zlib.error:
            break
        if member.eof:
            end = file.seek(-len(member.unused_data), os.SEEK_CUR)
            member, text = zlib.decompressobj(_GZIP), bytearray()
    return end, bytes(text)

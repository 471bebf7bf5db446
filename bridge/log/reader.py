"""Reads logs, whether a brain recorded them or a person typed them, a line at a time."""

import base64
import gzip
import io
import json
import re
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any, cast

from bridge.errors import UserError
from bridge.log.writer import FORMAT
from bridge.wire import BINARY_KEY, Message

LONGEST_LINE = 2**26  # characters; the largest request and reply fit, a gzip bomb does not

_CUT_GZIP_HEADER = repr(b"\x1f")  # what gzip complains of when a file ends one byte into a member
_UNDECODED = re.compile("[\udc80-\udcff]")
_FIELDS: dict[str, tuple[tuple[type, ...], str]] = {
    "request": ((dict,), "an object"),
    "reply": ((dict, type(None)), "an object"),
    "world": ((int, str), "a number or a name"),
    "recogniser": ((str,), "text"),
    "extensions": ((list,), "a list of names"),
    "unreadable": ((bytes,), f'binary, as {{"{BINARY_KEY}": "<base64>"}}'),
    "pack": ((dict,), "an object of file names and their text"),
    "reload": ((dict,), "an object of file names and their text"),
}


@dataclass(frozen=True, slots=True)
class Entry:
    """One line of a log. Blank lines and comments have no fields."""

    number: int
    text: str
    fields: Message


class LogReader:
    """Iterate for the entries. Damage raises UserError; lesser problems go in `warnings`."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.warnings: list[str] = []
        self.bytes_read = 0
        self._recorded = False

    def __iter__(self) -> Iterator[Entry]:
        number = 0
        with self.path.open("rb") as file:
            try:
                text = _as_text(file)
                while line := text.readline(LONGEST_LINE):
                    number += 1
                    if file.seekable():
                        self.bytes_read = file.tell()
                    yield self._entry(number, line)
            except (EOFError, gzip.BadGzipFile, zlib.error) as fault:
                if not isinstance(fault, EOFError) and _CUT_GZIP_HEADER not in str(fault):
                    raise self.fault(number + 1, f"the gzip data is damaged ({fault})") from None
                self.warnings.append(f"{self.path}: the log is cut off after line {number}")
            except UnicodeError as fault:
                raise self.fault(
                    number + 1, f"this is not readable text ({fault}); save it as UTF-8"
                ) from None

    def fault(self, number: int, message: str) -> UserError:
        return UserError(f"{self.path}:{number}: {message}")

    def _entry(self, number: int, line: str) -> Entry:
        if len(line) == LONGEST_LINE:
            raise self.fault(number, f"a line may be at most {LONGEST_LINE:,} characters long")
        text = line.lstrip("\ufeff").strip().rstrip("\x1a")
        if not text or text.startswith(("#", "//", "```")):
            return Entry(number, text, {})
        if not text.isascii() and _UNDECODED.search(text):
            text = text.encode("utf-8", "surrogateescape").decode("cp1252", "replace")
        try:
            fields = json.loads(text, object_hook=_restore_binary)
        except (ValueError, RecursionError) as fault:
            if self._recorded and not line.endswith("\n"):
                raise EOFError from None
            raise self.fault(number, _explain(fault, text)) from None
        return Entry(number, text, self._checked(number, fields))

    def _checked(self, number: int, fields: object) -> Message:
        if not isinstance(fields, dict):
            raise self.fault(number, 'each line must be one JSON object, such as {"request": {"type": ...}}')
        if "type" in fields and "request" not in fields:
            return {"request": fields}
        if "hubbub_log" in fields:
            self._recorded = True
            if fields["hubbub_log"] != FORMAT:
                found = fields["hubbub_log"]
                raise self.fault(
                    number, f"this log has format {found!r}, not {FORMAT}; upgrade Hubbub to read it"
                )
        for name, (kinds, wanted) in _FIELDS.items():
            if name in fields and not isinstance(fields[name], kinds):
                raise self.fault(number, f"'{name}' must be {wanted}")
        for name in ("pack", "reload"):
            if not all(isinstance(source, str) for source in fields.get(name, {}).values()):
                raise self.fault(number, f"'{name}' must be {_FIELDS[name][1]}")
        return fields


def _as_text(file: io.BufferedReader) -> IO[str]:
    stream = gzip.GzipFile(fileobj=file) if file.peek(2).startswith(b"\x1f\x8b") else file
    encoding = json.detect_encoding(stream.peek(4)[:4])
    errors = "surrogateescape" if encoding.startswith("utf-8") else "strict"
    return io.TextIOWrapper(cast("IO[bytes]", stream), encoding=encoding, errors=errors)


def _restore_binary(fields: Message) -> Any:
    if BINARY_KEY not in fields or len(fields) > 1:
        return fields
    try:
        return base64.b64decode(fields[BINARY_KEY], validate=True)
    except (ValueError, TypeError):
        raise ValueError(f"'{BINARY_KEY}' must hold base64") from None


def _explain(fault: Exception, text: str) -> str:
    if isinstance(fault, RecursionError):
        return "this line is nested too deeply to read"
    if not isinstance(fault, json.JSONDecodeError):
        return str(fault)
    if text in ("[", "{"):
        return "a log has one whole JSON object on each line, not a list or an object spread over several"
    near = text[max(0, fault.pos - 30) : fault.pos + 30]
    remedy = '; JSON takes straight double quotes (")' if re.search("['\u201c\u201d]", near) else ""
    if re.search(r",\s*([}\]]|$)", text[max(0, fault.pos - 2) : fault.pos + 2]):
        remedy = "; remove the comma after the last item"
    return f"not valid JSON at column {fault.colno} ({fault.msg}), near {near!r}{remedy}"

"""The recorder's file: JSON Lines, one request with its reply on each line. docs/http.md lists the fields."""

import json
import os
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

from labkit.chat.request import Json
from labkit.errors import LabkitError
from labkit.keys import without_keys

VERSION = 1


def append_exchange(path: Path, exchange: Json, keys: Iterable[str] = ()) -> None:
    line = json.dumps({"version": VERSION, **without_keys(exchange, keys)}, ensure_ascii=False)
    with path.open("a+b") as file:
        if file.tell():
            file.seek(-1, os.SEEK_END)
            line = line if file.read(1) == b"\n" else "\n" + line  # an editor may have saved it with no last newline
        file.write(line.encode(errors="backslashreplace") + b"\n")


def read_recording(path: str | Path) -> list[Json]:
    """The exchanges in a recorder's file, oldest first."""
    records = records_in(path, lines_only=True)
    for where, record in records:
        if "request" not in check_version(record, where):  # a ledger and an evaluation's log have a version too
            raise LabkitError(f"{where} holds no request, so this is no recording. Check the path.")
    return [record for _, record in records]


def prepared(file: str | Path, read: Callable[[Path], object] = read_recording) -> Path:
    """A file to add to, which only its owner can read."""
    path = Path(file).expanduser().absolute()
    if path.exists():
        read(path)  # refuse to add to some other kind of file
    try:
        os.close(os.open(path, os.O_WRONLY | os.O_CREAT, 0o600))
    except OSError as error:
        raise LabkitError(f"Cannot write {path}: {error.strerror}. Choose another file.") from error
    return path


def records_in(path: str | Path, lines_only: bool = False) -> list[tuple[str, Any]]:
    """The values in a file of JSON Lines, or in one JSON array, each with its place for an error message."""
    try:
        text = Path(path).expanduser().read_text(encoding="utf-8-sig")
    except OSError as error:
        raise LabkitError(f"Cannot read {path}: {error.strerror}. Check the path.") from error
    except UnicodeDecodeError as error:
        raise LabkitError(f"{path} is not UTF-8 text. Save it as UTF-8.") from error
    if not lines_only and text.lstrip().startswith("["):
        return [(f"Entry {n} of {path}", record) for n, record in enumerate(_parsed(text, str(path)), start=1)]
    lines = [(f"Line {n} of {path}", line) for n, line in enumerate(text.split("\n"), start=1) if line.strip()]
    return [(where, _parsed(line, where)) for where, line in lines]


def _parsed(text: str, where: str) -> Any:
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        raise LabkitError(f"{where} is not JSON ({error.msg}). Mend or delete that line.") from error


def check_version(exchange: Any, where: str) -> Json:
    if not isinstance(exchange, dict) or not isinstance(exchange.get("version"), int):
        raise LabkitError(f"{where} has no format version, so labkit's recorder did not write it. Check the file.")
    if exchange["version"] > VERSION:
        raise LabkitError(f"{where} is in format {exchange['version']}; this labkit reads {VERSION}. Update labkit.")
    return exchange

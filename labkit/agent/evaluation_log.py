"""An evaluation's log: JSON Lines, one finished run on each line. docs/evaluation.md lists the fields."""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ValidationError

from labkit.agent.recording import append_exchange
from labkit.agent.scores import Outcome, Report
from labkit.chat.request import Json
from labkit.errors import LabkitError, problems_in

OPENING = b'{"version": '  # how every line starts


class Entry(BaseModel):
    version: Literal[1]
    setup: Json
    task_digest: str
    outcome: Outcome


def read_evaluation(path: str | Path) -> Report:
    """The report of a log, finished or not, without running anything."""
    entries, _ = _read(Path(path).expanduser())
    if not entries:
        raise LabkitError(f"{path} holds no finished run. Evaluate with log={str(path)!r} first.")
    for entry in entries:
        _check_setup(path, entry.setup, entries[0].setup)
    return Report(list(_by_run(entries).values()), entries[0].setup)


def resume(path: Path, setup: Json, digests: dict[str, str]) -> dict[tuple[str, int], Outcome]:
    """The runs that are done, if they are of this very experiment. Leaves the file ready for another line."""
    with _accessing(path), open(path, "ab", opener=partial(os.open, mode=0o600)) as file:
        entries, whole = _read(path)
        for entry in entries:
            _check_setup(path, entry.setup, setup)
            if digests.get(entry.outcome.task, entry.task_digest) != entry.task_digest:
                raise LabkitError(f"The task {entry.outcome.task!r} has changed since {path} began. Use a new log.")
        file.truncate(len(whole))
    return _by_run(entries)


def append(path: Path, setup: Json, digest: str, outcome: Outcome) -> None:
    with _accessing(path):
        append_exchange(path, {"version": 1, "setup": setup, "task_digest": digest, "outcome": vars(outcome)})


def _read(path: Path) -> tuple[list[Entry], bytes]:
    """The entries, and the file's bytes without a last line that an interruption cut short."""
    with _accessing(path):
        data = path.read_bytes()
    entries = []
    for number, line in enumerate(data.removeprefix(b"\xef\xbb\xbf").splitlines(keepends=True), start=1):
        try:
            entries += [Entry.model_validate(json.loads(line))] if line.strip() else []
        except ValueError as error:
            invalid = isinstance(error, ValidationError)
            if not invalid and not line.endswith((b"\n", b"\r")) and OPENING.startswith(line[: len(OPENING)]):
                return entries, data.removesuffix(line)
            raise LabkitError(
                f"Line {number} of {path} is not a run in format 1 of the evaluation log "
                f"({problems_in(error) if isinstance(error, ValidationError) else 'not JSON'}). "
                "Check the path, delete that line, or update labkit if a newer one wrote it."
            ) from None
    return entries, data


def _by_run(entries: list[Entry]) -> dict[tuple[str, int], Outcome]:
    return {(entry.outcome.task, entry.outcome.number): entry.outcome for entry in entries}


def _check_setup(path: str | Path, logged: Json, wanted: Json) -> None:
    for name in logged | wanted:
        if (was := logged.get(name, "unset")) != (now := wanted.get(name, "unset")):
            raise LabkitError(f"{path} has runs of another set-up: {name} is {was} there, not {now}. Use a new log.")


@contextmanager
def _accessing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise LabkitError(f"Cannot use the log {path}: {error.strerror}. Check the path.") from error

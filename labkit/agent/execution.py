"""Runs one function, sync or async, with a timeout and retries. Whatever happens becomes text.

Python cannot kill a thread, so a timeout only ends the waiting. The threads are daemons, which do not hold up an exit.
"""

import asyncio
import inspect
import json
import math
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, wait
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from pydantic_core import to_jsonable_python

from labkit.errors import LabkitError

PAUSES = (0.1, 0.4)  # seconds before the second and the third try


class FatalToolError(LabkitError):
    """Raise it in a tool when no other call could help, as when a password has expired. It ends the run."""


LASTING = (ValueError, LookupError, FileNotFoundError, FatalToolError)  # the same call would only fail again


@dataclass
class Outcome:
    text: str
    error: BaseException | None = None
    unfinished: bool = False
    notes: list[str] = field(default_factory=list)


class Job:
    """An async function starts at once, so that several can overlap. A sync one starts in `outcome`."""

    def __init__(self, name: str, work: Callable[[], Any], timeout: float | None, retry: bool, seconds: float) -> None:
        self.name, self.work, self.timeout, self.retry = name, work, timeout, retry
        self.deadline = time.monotonic() + seconds  # the whole run's
        self.caller = threading.get_ident()
        self.future = self._start() if inspect.iscoroutinefunction(work) else None

    def outcome(self) -> Outcome:
        outcome, notes = self._wait(self.future or self._start()), []
        for pause in PAUSES if self.retry else ():
            if outcome.error is None or isinstance(outcome.error, LASTING) or time.monotonic() + pause >= self.deadline:
                break
            notes.append(f"Tried {self.name} again after: {outcome.text[:200]}")
            time.sleep(pause)
            self.future = self._start()
            outcome = self._wait(self.future)
        outcome.notes[:0] = notes
        return outcome

    def cancel(self) -> None:
        """Only an async function notices, at its next await."""
        if self.future:
            self.future.cancel()

    def _start(self) -> "Future[Outcome]":
        self.started = time.monotonic()
        if inspect.iscoroutinefunction(self.work):
            return asyncio.run_coroutine_threadsafe(self._awaited(), _event_loop(self.caller))
        future: Future[Outcome] = Future()
        future.set_running_or_notify_cancel()
        if self.timeout is None:  # in the caller's thread, where its sqlite3 connection and the like belong
            future.set_result(self._called())
        else:
            threading.Thread(target=lambda: future.set_result(self._called()), daemon=True).start()
        return future

    def _wait(self, future: "Future[Outcome]") -> Outcome:
        limit = min(self.timeout or math.inf, self.deadline - self.started)
        # In slices, since Windows does not notice an interrupt during a wait.
        while not future.done() and (left := self.started + limit - time.monotonic()) > 0:
            wait([future], min(left, 0.2))
        if future.done():
            return future.result()
        self.cancel()
        text = f"Error: {self.name} gave no result in {limit:.3g} seconds. It may still be running, and take effect."
        return Outcome(text, TimeoutError(), True, [f"Stopped waiting for {self.name}, which may still be running."])

    def _called(self) -> Outcome:
        try:
            if inspect.iscoroutine(result := self.work()):  # an async function behind a plain wrapper
                result = asyncio.run_coroutine_threadsafe(result, _event_loop(self.caller)).result()
            return Outcome(_as_text(result))
        except (Exception, SystemExit) as error:
            return failure(error)

    async def _awaited(self) -> Outcome:
        try:
            return Outcome(_as_text(await self.work()))
        except (Exception, SystemExit, asyncio.CancelledError) as error:
            return failure(error)


def failure(error: BaseException) -> Outcome:
    plain = type(error) in (ValueError, FatalToolError)
    return Outcome(_as_text(f"Error: {error}" if plain else f"Error: {type(error).__name__}: {error}"), error)


def _as_text(result: Any) -> str:
    if not isinstance(result, str):
        try:
            result = json.dumps(to_jsonable_python(result, fallback=str), ensure_ascii=False)
        except (ValueError, TypeError):
            result = repr(result)  # the deed is done, so this must not read as a failure
    return str.encode(result, errors="replace").decode()  # a file's name may hold bytes that are no text


@cache
def _event_loop(caller: int) -> asyncio.AbstractEventLoop:
    """Jupyter's own loop is busy with the cell. This one lasts, so a tool can keep a client from call to call.

    Each calling thread has its own, or an async tool that runs another agent would wait for itself.
    """
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, daemon=True).start()
    return loop

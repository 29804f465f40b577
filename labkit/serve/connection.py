"""An SDK's async client behind ordinary calls. It gets a thread of its own, since a notebook's event loop is busy."""

import atexit
import math
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import AbstractAsyncContextManager, ExitStack, asynccontextmanager, contextmanager
from functools import cache
from typing import Any, Self, TypeVar

import anyio
import httpx2
from anyio.from_thread import start_blocking_portal

from labkit.chat.remote import check_sendable
from labkit.errors import LabkitError
from labkit.keys import known_keys, redactor

Result = TypeVar("Result")
_tls = cache(httpx2.create_ssl_context)  # reading the certificates takes longer than all the rest of connecting


class Connection:
    """Every wait has a limit, and every failure is a LabkitError that holds none of the `secrets`."""

    def __init__(self, peer: str, timeout: float, secrets: list[str | None]) -> None:
        if not (isinstance(timeout, int | float) and 0 < timeout < math.inf):
            raise LabkitError("timeout must be a positive number of seconds.")
        self.peer, self.timeout, self._redact = peer, timeout, redactor(secrets)
        self._stack: ExitStack | None = None

    def _open(self, opening: AbstractAsyncContextManager[Any], advice: Callable[[], str]) -> None:
        @asynccontextmanager
        async def in_time() -> AsyncIterator[None]:
            with anyio.fail_after(self.timeout) as limit:
                async with opening:
                    limit.deadline = math.inf
                    yield

        with self._errors(advice), ExitStack() as stack:
            self._portal = stack.enter_context(start_blocking_portal())
            stack.enter_context(self._portal.wrap_async_context_manager(in_time()))
            self._stack = stack.pop_all()
        atexit.register(self.close)

    def _call(self, function: Callable[..., Awaitable[Result]], *arguments: Any) -> Result:
        async def in_time() -> Result:
            with anyio.fail_after(self.timeout):
                return await function(*arguments)

        if self._stack is None:
            raise LabkitError(f"The connection to {self.peer} was closed. Open another.")
        with self._errors(lambda: "If it accepted the request, that may have taken effect."):
            return self._portal.call(in_time)

    @contextmanager
    def _errors(self, advice: Callable[[], str]) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            while isinstance(error, ExceptionGroup):
                error = error.exceptions[0]
            said = f"no answer in {self.timeout:g} seconds" if isinstance(error, TimeoutError) else str(error)
            text = f"{self.peer} failed: {said.rstrip('.') or type(error).__name__}. {advice()}"
            raise LabkitError(self._redact(text)) from None

    def close(self) -> None:
        stack, self._stack = self._stack, None
        atexit.unregister(self.close)
        if stack:
            stack.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __repr__(self) -> str:
        return f"<{self.peer}{'' if self._stack else ', closed'}>"


def http_client(api_key: str | None) -> httpx2.AsyncClient:
    check_sendable(api_key or "")
    known_keys.add(api_key or "")  # a tool's result may quote it, and results are saved
    headers = {"Authorization": f"Bearer {api_key}"} if api_key else {}
    # No timeout here, since the connection limits each call as a whole.
    return httpx2.AsyncClient(headers=headers, verify=_tls(), timeout=None)

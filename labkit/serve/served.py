"""One model shared by many clients, whichever API they speak. Requests take turns, and stop if their client leaves."""

import asyncio
import json
from collections.abc import AsyncGenerator, AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import aclosing
from threading import Event
from typing import Any

from fastapi import Request
from fastapi.responses import StreamingResponse

from labkit.chat.model import Model
from labkit.chat.request import Json, checked_request
from labkit.engine.cancel import cancel_signal, stop_if_cancelled
from labkit.serve.guard import ErrorShape, Refusal, disconnected, openai_error


class ServedModel:
    def __init__(self, model: Model) -> None:
        self.model = model
        self.worker = ThreadPoolExecutor(1)  # there is one KV cache, so requests take turns

    def check_name(self, name: str | None) -> None:
        if name not in (None, self.model.name):
            raise Refusal(404, "model_not_found", f"There is no model {name!r:.80} here. Ask for {self.model.name!r}.")

    async def reply(self, request: Request, messages: Any, options: Json) -> Any:
        """The whole reply of `model.chat`."""
        async with aclosing(self.parts(request, messages, options)) as parts:
            return await anext(parts)

    async def parts(self, request: Request, messages: Any, options: Json) -> AsyncGenerator[Any]:
        """The chunks of `model.chat` if the options ask for a stream, or else its one reply."""
        if not isinstance(options.get("stream"), bool | None):
            raise Refusal(400, "invalid_request", "stream must be true or false.")
        checked = checked_request(messages, options)  # a bad request need not wait for its turn
        self.check_name(checked.model)
        loop, cancel = asyncio.get_running_loop(), Event()
        queue: asyncio.Queue[Any] = asyncio.Queue()  # unbounded, so the model never waits for a slow reader

        def work() -> None:
            cancel_signal.set(cancel)
            try:
                stop_if_cancelled()
                reply: Any = self.model.chat(messages, **options)
                for part in reply if checked.stream else [reply]:
                    loop.call_soon_threadsafe(queue.put_nowait, part)
                loop.call_soon_threadsafe(queue.put_nowait, None)
            except Exception as error:
                loop.call_soon_threadsafe(queue.put_nowait, error)

        watcher = asyncio.create_task(disconnected(request))
        watcher.add_done_callback(lambda _: cancel.set())
        self.worker.submit(work)
        try:
            while (part := await queue.get()) is not None:
                if isinstance(part, Exception):
                    raise Refusal.of(part) from part
                yield part
        finally:
            cancel.set()
            watcher.cancel()


def event(data: Json, name: str | None = None) -> str:
    """A server-sent event: perhaps a line with its name, a line that starts with "data: ", then an empty line."""
    return (f"event: {name}\n" if name else "") + f"data: {json.dumps(data)}\n\n"


async def event_stream(
    events: AsyncGenerator[str], shape: ErrorShape = openai_error, name: str | None = None
) -> StreamingResponse:
    """Until the first event is here, a failure can still set the status. After it, a failure is the last event."""
    first = await anext(events)

    async def body() -> AsyncIterator[str]:
        async with aclosing(events):
            yield first
            try:
                async for text in events:
                    yield text
            except Exception as error:
                yield event(shape(Refusal.of(error)), name)

    return StreamingResponse(body(), media_type="text/event-stream")

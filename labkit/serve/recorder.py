"""A proxy that any client can be pointed at. It passes everything on, and writes down what it saw."""

import asyncio
import json
import re
import time
from collections.abc import AsyncIterator, Iterable
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import anyio
import httpx2
from fastapi import Request, Response
from fastapi.responses import StreamingResponse

from labkit.agent.recording import append_exchange, prepared
from labkit.chat.remote import checked_url
from labkit.keys import KEY_FIELD
from labkit.serve.guard import Refusal, guarded_app, while_connected
from labkit.serve.server import Server

# These describe one hop's connection or encoding, so each hop sets its own.
PER_HOP = {"host", "connection", "keep-alive", "transfer-encoding", "content-length", "content-encoding"}
PER_HOP |= {"accept-encoding", "expect", "date", "server"}


def start_recorder(upstream: str, file: str | Path, *, port: int = 0) -> Server:
    """Record in the background, on loopback. Use `.url` in place of `upstream`; `file` is only ever added to."""
    upstream, path = checked_url(upstream), prepared(file)
    app, tls = guarded_app(None), httpx2.create_ssl_context()

    @app.api_route("/v1/{rest:path}", methods=["GET", "POST", "PUT", "PATCH", "DELETE"])
    async def relay(request: Request, rest: str) -> Response:
        if ".." in rest.split("/"):
            raise Refusal(400, "unknown_url", "The path must stay below /v1.")
        body = await request.body()
        exchange = Exchange(path, request, body)
        client = httpx2.AsyncClient(verify=tls, timeout=httpx2.Timeout(600, connect=5))
        url = upstream + request.scope["raw_path"].decode().removeprefix("/v1")
        query, headers = request.url.query or None, _carried(request.headers.items())
        outgoing = client.build_request(request.method, url, params=query, content=body, headers=headers)
        parts = _relay(client, outgoing, exchange)
        try:
            first = await while_connected(request, anext(parts))
        except (httpx2.HTTPError, asyncio.CancelledError) as error:
            raise Refusal(502, "upstream_failed", f"No reply from {upstream}. Check that it is running.") from error
        return StreamingResponse(_joined(first, parts), exchange.status or 502, exchange.headers)

    return Server(app, "127.0.0.1", port)


class Exchange:
    """One request and what has come back so far."""

    def __init__(self, path: Path, request: Request, body: bytes) -> None:
        self.status: int | None = None
        self.headers: dict[str, str] = {}
        self.received = bytearray()
        self._path, self._started, self._written = path, time.perf_counter(), False
        self._fields = {
            "time": datetime.now(UTC).isoformat(timespec="milliseconds"),
            "method": request.method,
            "path": request.url.path,
            "request": _json_or_text(body.decode(errors="replace")),
        }
        named = [*request.headers.items(), *request.query_params.items()]
        self._keys = [value.split(" ")[-1] for name, value in named if name == "key" or KEY_FIELD.fullmatch(name)]

    @property
    def streamed(self) -> bool:
        return self.headers.get("content-type", "").startswith("text/event-stream")

    def write(self, complete: bool) -> None:
        if self._written:
            return
        self._written, text = True, self.received.decode(errors="replace")
        if self.streamed:
            data = re.findall(r"^data: ?(.*?)\r?$", text, re.MULTILINE)
            reply = {"events": [_json_or_text(event) for event in data if event != "[DONE]"]}
        else:
            reply = {"response": _json_or_text(text)}
        seconds = round(time.perf_counter() - self._started, 3)
        outcome = {"status": self.status, "complete": complete, "seconds": seconds}
        append_exchange(self._path, self._fields | outcome | reply, self._keys)


async def _relay(client: httpx2.AsyncClient, outgoing: httpx2.Request, exchange: Exchange) -> AsyncIterator[bytes]:
    """The reply's bytes. The line is in the file before the client has the last of them."""
    try:
        reply = await client.send(outgoing, stream=True)
        exchange.status, exchange.headers = reply.status_code, _carried(reply.headers.items())
        async for part in reply.aiter_bytes():
            exchange.received += part
            if exchange.streamed:
                if exchange.received[-20:].rstrip().endswith(b"data: [DONE]"):
                    exchange.write(complete=True)
                yield part
        exchange.write(complete=True)
        yield b"" if exchange.streamed else bytes(exchange.received)
    finally:
        exchange.write(complete=False)
        with anyio.CancelScope(shield=True):
            await client.aclose()


async def _joined(first: bytes, rest: AsyncIterator[bytes]) -> AsyncIterator[bytes]:
    yield first
    async for part in rest:
        yield part


def _carried(headers: Iterable[tuple[str, str]]) -> dict[str, str]:
    return {name: value for name, value in headers if name not in PER_HOP}


def _json_or_text(text: str) -> Any:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return text or None

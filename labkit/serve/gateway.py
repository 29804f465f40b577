"""One Chat Completions endpoint before many models. Clients hold the gateway's keys, and it holds the upstreams'."""

import asyncio
import json
import re
import time
from collections.abc import AsyncGenerator, Mapping, Sequence
from contextlib import aclosing
from pathlib import Path

import httpx2
from fastapi import Request, Response
from pydantic import BaseModel, Field, JsonValue

from labkit.agent.recording import append_exchange, prepared
from labkit.chat.request import Json
from labkit.errors import LabkitError, validating
from labkit.serve.guard import Refusal, check_key, guarded_app, has_key, read_json, while_connected
from labkit.serve.ledger import Entry, read_ledger
from labkit.serve.masking import PATTERNS
from labkit.serve.routing import Route
from labkit.serve.served import event, event_stream
from labkit.serve.server import Server
from labkit.serve.upstream import Upstream


class Envelope(BaseModel, strict=True, extra="allow"):
    """What the gateway itself reads. The rest is for the upstream to honour or refuse."""

    __pydantic_extra__: dict[str, JsonValue] = Field(init=False)  # this refuses endless nesting
    model: str
    messages: list[dict[str, JsonValue]] = Field(min_length=1)
    stream: bool | None = None
    stream_options: dict[str, bool] | None = None


def start_gateway(
    models: Mapping[str, Sequence[Upstream]],
    *,
    keys: Mapping[str, str] | None = None,
    ledger: str | Path | None = None,
    patterns: Mapping[str, str] = PATTERNS,
    retries: int = 2,
    cooldown: float = 30,
    timeout: float = 120,
    port: int = 0,
) -> Server:
    """Serve in the background, on loopback. `.url` is the base URL for a client, and `.close()` stops it.

    Args:
        models: The upstreams for each name that a client may ask for.
        keys: Each account's key. Without any, every request is let in, as the account "anonymous".
        ledger: A file that gains a line for each request.
        patterns: What to hide from upstreams with `mask=True`: a regular expression for each kind, in capitals.
        retries: Further rounds of a model's upstreams, after all have failed.
        cooldown: The seconds for which an upstream that failed is tried last.
        timeout: The longest silence of an upstream to wait through, in seconds.
    """
    _check(models, keys, patterns)
    numbers = isinstance(retries, int) and isinstance(cooldown, int | float) and isinstance(timeout, int | float)
    if not (numbers and retries >= 0 and cooldown >= 0 and timeout > 0):
        raise LabkitError("retries must be a whole number from 0 up, cooldown 0 or more, and timeout above 0.")
    path = prepared(ledger, read_ledger) if ledger else None
    # Not the SDKs' clients: they add headers from the environment to every request, whatever its address.
    http = httpx2.AsyncClient(timeout=httpx2.Timeout(timeout, connect=min(timeout, 5)))
    routes = {name: Route(upstreams, http, patterns, retries, cooldown) for name, upstreams in models.items()}
    app, card = guarded_app(None), {"object": "model", "created": int(time.time()), "owned_by": "labkit"}
    app.router.on_shutdown.append(http.aclose)

    @app.get("/v1/models")
    async def list_models(request: Request) -> Json:
        _account(request, keys)
        return {"object": "list", "data": [{"id": name, **card} for name in routes]}

    @app.post("/v1/chat/completions")
    async def complete(request: Request) -> Response:
        account, body = _account(request, keys), await read_json(request)
        with validating("chat request"):
            Envelope.model_validate(body)
        if body["model"] not in routes:
            raise Refusal(404, "model_not_found", f"There is no such model here. Ask for one of: {', '.join(routes)}.")
        entry = Entry(version=1, account=account, model=body["model"])
        texts = _texts(routes[entry.model], body, entry, path)
        try:
            return await while_connected(request, _response(texts, bool(body.get("stream"))))
        except asyncio.CancelledError:
            raise Refusal(503, "cancelled", "The request was cancelled. Ask again.") from None

    return Server(app, "127.0.0.1", port)


async def _response(texts: AsyncGenerator[str], stream: bool) -> Response:
    if stream:
        return await event_stream(texts)
    return Response([text async for text in texts][-1], media_type="application/json")


async def _texts(route: Route, body: Json, entry: Entry, ledger: Path | None) -> AsyncGenerator[str]:
    """The reply as it goes on the wire. The ledger has its line before the client has the end."""
    stream, options = body.get("stream"), body.get("stream_options") or {}
    counted = body | {"stream_options": options | {"include_usage": True}} if stream else body
    try:
        async with aclosing(route.answer(counted, entry)) as parts:
            async for part in parts:
                if part["choices"] or options.get("include_usage"):
                    yield event(part) if stream else json.dumps(part)
        entry.outcome = "ok"
    except Exception as error:
        refusal = Refusal.of(error)
        entry.outcome = "refused" if refusal.status < 500 else "failed"
        raise refusal from None
    finally:
        if ledger:
            append_exchange(ledger, entry.model_dump())
    if stream:
        yield "data: [DONE]\n\n"


def _account(request: Request, keys: Mapping[str, str] | None) -> str:
    if keys is None:
        return "anonymous"
    for account, key in keys.items():
        if has_key(request, key):
            return account
    raise Refusal(401, "invalid_api_key", "Send your key for the gateway as 'Authorization: Bearer KEY'.")


def _check(
    models: Mapping[str, Sequence[Upstream]], keys: Mapping[str, str] | None, patterns: Mapping[str, str]
) -> None:
    lists = list(models.values()) if isinstance(models, Mapping) else []
    if not lists or not all(
        isinstance(listed, Sequence) and listed and all(isinstance(each, Upstream) for each in listed)
        for listed in lists
    ):
        raise LabkitError("Give each model a list of upstreams: {'chat': [labkit.Upstream('mine', url, 'qwen3')]}.")
    if keys is not None and not (isinstance(keys, Mapping) and 0 < len(set(keys.values())) == len(keys)):
        raise LabkitError("Give each account a key of its own, as in keys={'support': key}.")
    for account, key in (keys or {}).items():
        check_key(key, account)
    if not (isinstance(patterns, Mapping) and patterns):
        raise LabkitError("Give a pattern for each kind of data, as in patterns=PATTERNS | {'NAME': 'Ada Lovelace'}.")
    for kind, pattern in patterns.items():
        if not re.fullmatch("[A-Z]+", kind):
            raise LabkitError(f"{kind!r} cannot name a pattern. Use a word in capitals from A to Z.")
        try:
            re.compile(pattern)
        except (re.error, TypeError) as error:
            raise LabkitError(f"The pattern {kind} is no regular expression: {error}. Mend it.") from None

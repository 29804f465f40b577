"""What every server here checks before it reads a request: who is asking, from where, and how much they sent."""

import asyncio
import hmac
import json
from collections.abc import Awaitable, Callable, Collection
from ipaddress import ip_address
from typing import TypeVar

from fastapi import FastAPI, Request
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from labkit.chat.request import Json
from labkit.errors import ContextFullError, LabkitError, RequestError

MAX_BODY = 4 * 2**20
Result = TypeVar("Result")


class Refusal(Exception):
    """An error for the client. The guard sends it, or a RequestError, in the shape of the request's protocol."""

    def __init__(self, status: int, code: str, message: str) -> None:
        super().__init__(message)
        self.status, self.code, self.message = status, code, message

    @classmethod
    def of(cls, error: Exception) -> "Refusal":
        if isinstance(error, Refusal):
            return error
        if isinstance(error, ContextFullError):
            return cls(400, "context_length_exceeded", str(error))
        if isinstance(error, RequestError):
            return cls(400, "invalid_request", str(error))
        return cls(500, "model_error", f"{type(error).__name__}: {error}")


ErrorShape = Callable[[Refusal], Json]


def openai_error(refusal: Refusal) -> Json:
    kind = "server_error" if refusal.status >= 500 else "invalid_request_error"
    return {"error": {"message": refusal.message, "type": kind, "param": None, "code": refusal.code}}


def json_rpc_error(refusal: Refusal) -> Json:
    """For MCP and A2A. -32600 is JSON-RPC's "invalid request"; the id is unknown, as the body was never parsed."""
    return {"jsonrpc": "2.0", "id": None, "error": {"code": -32600, "message": refusal.message}}


def is_loopback(host: str) -> bool:
    try:
        return host == "localhost" or ip_address(host).is_loopback
    except ValueError:
        return False


def check_key(key: object, owner: str) -> None:
    if not (isinstance(key, str) and key and key.isascii() and key.isprintable() and key == key.strip()):
        raise LabkitError(f"The key of {owner!r} is empty, or holds a character that no key can. Copy it again.")


def check_exposure(host: str, api_key: str | None) -> None:
    if api_key:
        check_key(api_key, host)  # no client could send such a key, so all would be locked out
    elif not is_loopback(host):
        raise LabkitError(
            f"Listening on {host!r} would let other machines use this server. Give it a key "
            "(LABKIT_API_KEY for `labkit serve`, api_key= in Python), or keep to 127.0.0.1."
        )


def guarded_app(api_key: str | None) -> FastAPI:
    """Its errors have OpenAI's shape, except below a path that is put in `app.state.error_shapes`."""
    app = FastAPI(openapi_url=None)
    app.state.error_shapes = {"/": openai_error}
    app.add_middleware(Guard, api_key=api_key, shapes=app.state.error_shapes)

    @app.exception_handler(HTTPException)
    async def unknown_route(request: Request, error: HTTPException) -> JSONResponse:
        message = f"There is no {request.method} {request.url.path}. The base URL must end in /v1."
        raise Refusal(error.status_code, "unknown_url", message)

    return app


class Guard:
    """Wraps any ASGI app. `shapes` maps the start of a path to its errors' shape; `public` paths need no key."""

    def __init__(
        self, app: ASGIApp, api_key: str | None, shapes: dict[str, ErrorShape], public: Collection[str] = ()
    ) -> None:
        self.app, self.api_key, self.shapes, self.public = app, api_key, shapes, public

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self.app(scope, receive, send)
            return
        request = Request(scope, receive)
        try:
            self._admit(request)
            unread: list[Message] = [{"type": "http.request", "body": await read_body(request)}]

            async def replay() -> Message:
                return unread.pop() if unread else await receive()

            await self.app(scope, replay, send)
        except (Refusal, RequestError) as error:
            refusal = Refusal.of(error)
            start = max((start for start in self.shapes if scope["path"].startswith(start)), key=len, default="/")
            headers = {"WWW-Authenticate": "Bearer"} if refusal.status == 401 else None
            await JSONResponse(self.shapes[start](refusal), refusal.status, headers)(scope, receive, send)
        except ClientDisconnect:
            pass

    def _admit(self, request: Request) -> None:
        # Any page that you visit can send requests to localhost. Browsers mark them, and programs do not.
        if "origin" in request.headers or request.headers.get("sec-fetch-site", "none") != "none":
            raise Refusal(403, "forbidden_origin", "Web pages may not use this server. Call it from a program.")
        if self.api_key:
            if not has_key(request, self.api_key) and request.scope["path"] not in self.public:
                raise Refusal(401, "invalid_api_key", "Send the server's key as 'Authorization: Bearer KEY'.")
        elif not is_loopback(request.url.hostname or ""):  # a page whose own name was pointed at this machine
            raise Refusal(403, "forbidden_host", "Without a key, this server answers only as localhost or 127.0.0.1.")


def has_key(request: Request, key: str) -> bool:
    """As its bearer token, or else in the header that Anthropic's clients use."""
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    given = token if scheme.lower() == "bearer" else request.headers.get("x-api-key", "")
    return hmac.compare_digest(given.encode("latin-1"), key.encode())


async def read_body(request: Request) -> bytes:
    too_large = Refusal(413, "request_too_large", f"The body is over {MAX_BODY // 2**20} MiB. Send less.")
    if int(request.headers.get("content-length", 0)) > MAX_BODY:
        raise too_large
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > MAX_BODY:
            raise too_large
    return bytes(body)


async def read_json(request: Request) -> Json:
    try:
        parsed = json.loads(await request.body())
    except (ValueError, RecursionError) as error:
        raise Refusal(400, "invalid_json", f"The body is not valid JSON: {error}.") from error
    if not isinstance(parsed, dict):
        raise Refusal(400, "invalid_json", 'The body must be a JSON object, such as {"model": ...}.')
    return parsed


async def disconnected(request: Request) -> None:
    """Return when the client has gone. Call it only after the body has been read."""
    while (await request.receive())["type"] != "http.disconnect":
        pass


async def while_connected(request: Request, work: Awaitable[Result]) -> Result:
    """Cancel the work if the client leaves. A proxy then hangs up on its upstream, which can stop too."""
    working, leaving = asyncio.ensure_future(work), asyncio.create_task(disconnected(request))
    leaving.add_done_callback(lambda _: working.cancel())
    try:
        return await working
    finally:
        leaving.cancel()

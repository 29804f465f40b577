"""A server behind the gateway, and one try at it. Whatever its format, questions and answers are in OpenAI's."""

import json
from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import aclosing
from dataclasses import KW_ONLY, dataclass, field
from typing import Literal

import httpx2

from labkit.agent.prices import Prices
from labkit.chat.remote import OVERFULL, checked_url
from labkit.chat.request import Json
from labkit.errors import ContextFullError, LabkitError, RequestError
from labkit.keys import redactor
from labkit.serve.guard import check_key
from labkit.serve.messages import TOO_LONG
from labkit.serve.translate_replies import StreamToOpenAI, reply_to_openai
from labkit.serve.translate_requests import request_to_anthropic

CLIENTS_FAULT = (400, 413, 422)  # a 401 or a 404 is about the gateway's own key or address
PASSING = (408, 409, 429)  # these may clear up, like the 500s


class Failure(Exception):
    """The upstream's fault. The text is our own, since an upstream's may quote the key."""

    def __init__(self, text: str, passing: bool = True, retry_after: float = 0) -> None:
        super().__init__(text)
        self.passing, self.retry_after = passing, retry_after


@dataclass(frozen=True, eq=False)
class Upstream:
    name: str  # for the ledger and for errors
    url: str  # up to and including /v1, in both formats
    model: str  # its name on that server
    _: KW_ONLY
    format: Literal["openai", "anthropic"] = "openai"
    api_key: str | None = field(default=None, repr=False)
    fallback: bool = False  # used only when the others fail
    mask: bool = False  # personal data is replaced before a request goes there
    prices: Prices | None = None

    def __post_init__(self) -> None:
        checked_url(self.url)
        if self.format not in ("openai", "anthropic"):
            raise LabkitError(f"There is no format called {self.format!r}. Choose 'openai' or 'anthropic'.")
        if not isinstance(self.prices, Prices | None):
            raise LabkitError("Give prices in dollars for a million tokens, as in labkit.Prices(2, 10).")
        if self.api_key is not None:
            check_key(self.api_key, self.name)

    async def ask(self, http: httpx2.AsyncClient, body: Json) -> AsyncGenerator[Json]:
        """The one reply, or a stream's chunks. Raises RequestError if the request is at fault, or else Failure."""
        body, key = body | {"model": self.model}, self.api_key
        if self.format == "anthropic":
            path, body = "/messages", request_to_anthropic(body)
            headers = {"anthropic-version": "2023-06-01"} | ({"x-api-key": key} if key else {})
        else:
            path, headers = "/chat/completions", {"authorization": f"Bearer {key}"} if key else {}
        try:
            request = http.build_request("POST", self.url.rstrip("/") + path, json=body, headers=headers)
        except ValueError:  # Python reads more than JSON may hold
            raise RequestError("The request holds NaN, infinity or half a character. Take that out.") from None
        try:
            async with aclosing(await http.send(request, stream=True)) as response:
                if response.status_code != 200:
                    await response.aread()
                    raise self._error(response)
                if not body.get("stream"):
                    yield self._whole(await response.aread())
                    return
                finished = False
                async for part in self._chunks(response):
                    finished |= any(choice.get("finish_reason") for choice in part["choices"])
                    yield part
                if not finished:
                    raise Failure("stopped before the end of its reply")
        except RequestError:
            raise
        except httpx2.TimeoutException:
            raise Failure("did not answer in time") from None
        except (httpx2.SSEError, ValueError, LookupError, TypeError, AttributeError):
            raise Failure(f"sent something that is no reply in the {self.format} format") from None
        except httpx2.HTTPError:
            raise Failure("cannot be reached, or hung up") from None

    def _whole(self, content: bytes) -> Json:
        reply: Json = reply_to_openai(json.loads(content)) if self.format == "anthropic" else json.loads(content)
        if not reply["choices"][0]["message"]:
            raise Failure("sent an empty reply")
        return reply

    async def _chunks(self, response: httpx2.Response) -> AsyncIterator[Json]:
        translation = StreamToOpenAI()
        async for sent in httpx2.EventSource(response):
            if sent.data not in ("", "[DONE]"):
                if (data := json.loads(sent.data)).get("error"):
                    raise Failure("reported an error in its stream")
                for chunk in translation.push(data) if self.format == "anthropic" else [data]:
                    yield chunk

    def _error(self, response: httpx2.Response) -> Exception:
        if (status := response.status_code) not in CLIENTS_FAULT:
            pause = response.headers.get("retry-after", "")
            passing = status in PASSING or status >= 500
            advice = "" if passing else ": check its url, model and api_key"
            return Failure(f"answered {status}{advice}", passing, float(pause) if pause.isdecimal() else 0)
        try:
            said = str(response.json()["error"]["message"])
        except (ValueError, LookupError, TypeError):
            said = response.text
        said = redactor([self.api_key], shortest=1)(said)  # clients must not learn even a short one
        kind = ContextFullError if OVERFULL.search(response.text) or TOO_LONG in said else RequestError
        return kind(f"{self.name} refused the request: {said[:600]}")

"""`labkit.connect`: any OpenAI-compatible server behind the same `chat` as a local model."""

import json
import os
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from typing import Any, Self
from urllib.parse import urlsplit

import httpx2
import openai
from openai.types.chat import ChatCompletion, ChatCompletionChunk

from labkit.chat.request import Json, checked_request
from labkit.errors import ContextFullError, LabkitError, ModelError, RequestError
from labkit.keys import redactor

DEFAULT_WINDOW = 4096
# How OpenAI, vLLM and llama-server each say that a prompt does not fit.
OVERFULL = re.compile("context_length_exceeded|maximum context length|exceed_context_size")


def checked_url(url: str) -> str:
    try:
        parts = urlsplit(url)
        usable = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except (ValueError, AttributeError):
        usable = False
    if not usable or parts.username or parts.query:
        # The address is not repeated here, since it may hold a key.
        raise LabkitError("Give the server's address in the form http://localhost:8000/v1, with no key in it.")
    return url.rstrip("/")


def check_sendable(key: str) -> None:
    if not (key.isascii() and key.isprintable()):
        raise LabkitError("The API key holds a character that no key can. Copy it again.")


def connect(
    base_url: str | None = None,
    model: str | None = None,
    *,
    api_key: str | None = None,
    timeout: float = 120,
    retries: int = 2,
    context_window: int | None = None,
) -> "RemoteModel":
    """Use a model on a server.

    Args:
        base_url: Such as "http://localhost:11434/v1". The default is LABKIT_BASE_URL.
        model: Its name on the server. May be left out if the server has only one.
        api_key: The default is LABKIT_API_KEY. OPENAI_API_KEY is never read, so it cannot go to the wrong server.
        timeout: The longest silence to wait through, in seconds.
        retries: Further tries after a lost connection, a timeout, a 429 or a 5xx, with growing pauses.
        context_window: The default is what the server reports, or else 4,096.
    """
    if not (base_url := base_url or os.environ.get("LABKIT_BASE_URL")):
        raise LabkitError("Which server? Pass its address, as in connect('http://localhost:8000/v1').")
    if not (isinstance(timeout, int | float) and timeout > 0 and isinstance(retries, int) and retries >= 0):
        raise LabkitError("timeout must be a positive number of seconds, and retries a whole number from 0 up.")
    key = (api_key or os.environ.get("LABKIT_API_KEY") or "").strip()
    check_sendable(key)
    client = openai.OpenAI(
        base_url=checked_url(base_url),
        api_key=key or "no-key",
        timeout=httpx2.Timeout(timeout, connect=min(timeout, 5)),
        max_retries=retries,
    )
    client.organization = client.project = None  # read from the environment, and meant for OpenAI alone
    return RemoteModel(client, model, context_window)


class RemoteModel:
    """Has `chat` only: a server shows no prompt text, token ids or logits."""

    def __init__(self, client: openai.OpenAI, name: str | None, context_window: int | None) -> None:
        self.raw, self._name, self._window = client, name, context_window

    @cached_property
    def name(self) -> str:
        names = [self._name] if self._name else list(self._listing)
        if len(names) != 1:
            raise ModelError(f"Name the model: connect(url, model). The server has: {', '.join(names[:20]) or 'none'}.")
        return names[0]

    @property
    def context_window(self) -> int:
        return self._known_window or DEFAULT_WINDOW

    @property
    def window_is_a_guess(self) -> bool:
        return not self._known_window

    @cached_property
    def _known_window(self) -> int:
        if self._window:
            return self._window
        try:
            entry = self._listing.get(self.name, {})
        except ModelError:
            entry = {}  # a server need not list its models; if it is down, `chat` will say so
        return int(entry.get("max_model_len") or (entry.get("meta") or {}).get("n_ctx") or 0)

    def chat(self, messages: Sequence[Any], **options: Any) -> Any:
        """The same parameters and results as a local model's `chat`. `extra_body` passes a server's own on."""
        body: Json = dict(options.pop("extra_body", None) or {})
        request = checked_request(messages, options)
        body |= {key: value for key, value in options.items() if value is not None and key not in ("model", "stream")}
        if "enable_thinking" in body:
            body["chat_template_kwargs"] = {"enable_thinking": body.pop("enable_thinking")}
        if not request.tools:
            body.pop("tools", None)  # OpenAI refuses an empty list
        with self._errors():
            reply = self.raw.chat.completions.create(
                model=self.name, messages=messages, stream=request.stream, extra_body=body
            )
        if isinstance(reply, openai.Stream):
            return self._chunks(reply)
        if not isinstance(reply, ChatCompletion) or not reply.choices:
            raise ModelError(f"{self.raw.base_url} sent something that is no chat completion. Should it end in /v1?")
        _name_reasoning(reply.choices[0].message)
        return reply

    def close(self) -> None:
        self.raw.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __repr__(self) -> str:
        return f"<RemoteModel {self._name or 'default'} at {self.raw.base_url}>"

    @cached_property
    def _listing(self) -> dict[str, Json]:
        with self._errors():
            listing = self.raw.get("/models", cast_to=object)
        if not isinstance(listing, dict):
            raise ModelError(f"{self.raw.base_url} sent no list of models. Should it end in /v1?")
        return {entry["id"]: entry for entry in listing.get("data") or []}

    def _chunks(self, stream: "openai.Stream[ChatCompletionChunk]") -> Iterator[ChatCompletionChunk]:
        finished = False
        with self._errors(), stream:
            for chunk in stream:
                for choice in chunk.choices:
                    finished = finished or choice.finish_reason is not None
                    _name_reasoning(choice.delta)
                yield chunk
        if not finished:
            raise ModelError(f"The stream from {self.raw.base_url} ended before the reply did. Ask again.")

    @contextmanager
    def _errors(self) -> Iterator[None]:
        """The server's own words, less the key. The cause is dropped too, since a traceback would show it."""
        url = self.raw.base_url
        if self.raw.is_closed():
            raise ModelError("This connection was closed. Open another with labkit.connect().")
        try:
            yield
        except (openai.APITimeoutError, httpx2.TimeoutException):
            raise ModelError(f"{url} did not answer in time. Try again, or connect with a longer timeout.") from None
        except (openai.APIConnectionError, httpx2.TransportError):
            raise ModelError(f"Cannot reach {url}, or it hung up. Check the address, and that it is running.") from None
        except json.JSONDecodeError:
            raise ModelError(f"{url} sent broken JSON. Is it an OpenAI-compatible server, at /v1?") from None
        except openai.APIError as error:
            said = redactor([self.raw.api_key], shortest=1)(str(error))[:600]
            status = getattr(error, "status_code", None)
            if status == 400:
                kind = ContextFullError if OVERFULL.search(str(error.body)) else RequestError
                raise kind(f"{url} refused the request. {said}") from None
            fixes = {401: " Pass api_key, or set LABKIT_API_KEY.", 404: " Check the model's name, and the /v1."}
            raise ModelError(f"{url} failed. {said}{fixes.get(status or 0, '')}") from None


def _name_reasoning(message: Any) -> None:
    """vLLM and Ollama call it `reasoning`, and OpenAI has none."""
    message.reasoning_content = getattr(message, "reasoning_content", None) or getattr(message, "reasoning", None)

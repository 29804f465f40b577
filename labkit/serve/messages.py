"""Anthropic's Messages API over a loaded model: translate the request, call `chat`, translate the reply."""

import json
from collections.abc import AsyncGenerator
from contextlib import aclosing
from typing import TYPE_CHECKING, Any

from fastapi import FastAPI, Request, Response

from labkit.chat.request import Json
from labkit.serve.guard import Refusal, read_json
from labkit.serve.served import ServedModel, event, event_stream
from labkit.serve.translate_replies import StreamToAnthropic, reply_to_anthropic
from labkit.serve.translate_requests import request_to_openai

if TYPE_CHECKING:
    from anthropic.types import ErrorType

ERRORS: "dict[int, ErrorType]" = {401: "authentication_error", 403: "permission_error", 404: "not_found_error"}
TOO_LONG = "prompt is too long"  # Anthropic's errors have no code, so these words are the sign


def anthropic_error(refusal: Refusal) -> Json:
    kind = ERRORS.get(refusal.status, "api_error" if refusal.status >= 500 else "invalid_request_error")
    lead = f"{TOO_LONG}. " if refusal.code == "context_length_exceeded" else ""
    return {"type": "error", "error": {"type": kind, "message": lead + refusal.message}}


def add_messages(app: FastAPI, served: ServedModel) -> None:
    app.state.error_shapes |= {"/v1/messages": anthropic_error, "/v1/v1/messages": anthropic_error}

    @app.post("/v1/v1/messages")
    async def doubled() -> None:
        raise Refusal(404, "unknown_url", "Anthropic's clients add /v1 themselves. Take it off the base URL.")

    @app.post("/v1/messages")
    async def create(request: Request) -> Response:
        options = request_to_openai(await read_json(request))
        messages, ending = options.pop("messages"), Ending(options["stop"], options["max_tokens"])
        options["logprobs"] = bool(options["stop"])
        if options["stream"]:
            events = _events(served.parts(request, messages, options), ending)
            return await event_stream(events, anthropic_error, "error")
        message = reply_to_anthropic(ending.read(await served.reply(request, messages, options)))
        return Response(json.dumps(message | ending.reason(message, message["usage"])), media_type="application/json")


class Ending:
    """Anthropic tells apart endings that OpenAI does not. The log-probabilities show which stop string was written."""

    def __init__(self, stops: list[str], max_tokens: int) -> None:
        self._stops, self._max_tokens, self._written = stops, max_tokens, bytearray()

    def read(self, part: Any) -> Json:
        for choice in part.choices:
            for token in choice.logprobs.content if choice.logprobs else []:
                self._written += bytes(token.bytes)
        return dict(part.to_dict())

    def reason(self, plain: Json, usage: Json) -> Json:
        written = self._written.decode(errors="ignore")
        if plain["stop_reason"] == "end_turn" and (found := [stop for stop in self._stops if stop in written]):
            return {"stop_reason": "stop_sequence", "stop_sequence": min(found, key=written.index)}
        if plain["stop_reason"] == "max_tokens" and usage["output_tokens"] < self._max_tokens:
            return {"stop_reason": "model_context_window_exceeded"}
        return {}


async def _events(chunks: AsyncGenerator[Any], ending: Ending) -> AsyncGenerator[str]:
    translation = StreamToAnthropic()
    async with aclosing(chunks):
        async for chunk in chunks:
            for data in translation.push(ending.read(chunk)):
                if data["type"] == "message_delta":
                    data["delta"] |= ending.reason(data["delta"], data["usage"])
                yield event(data, data["type"])

"""OpenAI's Chat Completions API over a loaded model. All that HTTP adds to `chat` is an envelope."""

import time
from collections.abc import AsyncGenerator
from contextlib import aclosing

from fastapi import FastAPI, Request, Response
from openai.types.chat import ChatCompletionChunk

from labkit.chat.request import Json
from labkit.serve.guard import read_json
from labkit.serve.served import ServedModel, event_stream


def add_completions(app: FastAPI, served: ServedModel) -> None:
    card = {"id": served.model.name, "object": "model", "created": int(time.time()), "owned_by": "labkit"}
    card["max_model_len"] = served.model.context_window

    @app.get("/v1/models")
    async def list_models() -> Json:
        return {"object": "list", "data": [card]}

    @app.get("/v1/models/{name:path}")
    async def one_model(name: str) -> Json:
        served.check_name(name)
        return card

    @app.post("/v1/chat/completions")
    async def complete(request: Request) -> Response:
        options = await read_json(request)
        messages = options.pop("messages", None)
        if options.get("stream"):
            return await event_stream(_events(served.parts(request, messages, options)))
        reply = await served.reply(request, messages, options)
        return Response(reply.to_json(indent=None), media_type="application/json")


async def _events(chunks: AsyncGenerator[ChatCompletionChunk]) -> AsyncGenerator[str]:
    async with aclosing(chunks):
        async for chunk in chunks:
            yield f"data: {chunk.to_json(indent=None)}\n\n"
    yield "data: [DONE]\n\n"

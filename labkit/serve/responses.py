"""OpenAI's Responses API: the agent's loop on the server, which also keeps the conversation."""

import json
from collections.abc import AsyncGenerator, Collection
from contextlib import aclosing, closing
from typing import Any

from fastapi import FastAPI, Request, Response

from labkit.chat.request import Json, checked_request
from labkit.errors import validating
from labkit.serve.guard import Refusal, read_json
from labkit.serve.recent import Recent
from labkit.serve.responses_output import Output
from labkit.serve.responses_request import ResponsesRequest, to_messages
from labkit.serve.responses_tools import HostedTools
from labkit.serve.served import ServedModel, event_stream

STREAM = {"stream": True, "stream_options": {"include_usage": True}}
CALLERS_MOVE = ("function_call", "mcp_approval_request")  # the server can go no further by itself


def add_responses(app: FastAPI, served: ServedModel, allow_mcp: Collection[str]) -> None:
    stored: Recent[str] = Recent()  # as JSON: each response, with every item of its conversation

    def recall(name: str, status: int, code: str) -> Json:
        if (text := stored.get(name)) is None:
            raise Refusal(status, code, f"There is no response {name!r:.80}. Only recent ones are kept: start anew.")
        return dict(json.loads(text))

    async def events(turn: "Turn") -> AsyncGenerator[str]:
        async with aclosing(turn.take(allow_mcp)) as changes:
            async for _ in changes:
                if text := turn.output.take_events():
                    yield text
        if turn.asked.store:  # before the last event, since the client may name this response at once
            text = json.dumps({"response": turn.output.response, "items": turn.before + turn.output.items})
            stored.put(turn.output.response["id"], text, len(text))
        yield turn.output.take_events()

    @app.post("/v1/responses")
    async def create(request: Request) -> Response:
        try:
            with validating("request"):
                asked = ResponsesRequest.model_validate(await read_json(request))
            served.check_name(asked.model)
            previous = asked.previous_response_id
            earlier = recall(previous, 400, "previous_response_not_found")["items"] if previous else []
            turn = Turn(served, request, asked, earlier + [item.model_dump(exclude_none=True) for item in asked.input])
            if asked.stream:
                return await event_stream(events(turn), name="error")
            async for _ in events(turn):
                pass
        except Exception as error:
            raise Refusal.of(error) from error
        return Response(json.dumps(turn.output.response), media_type="application/json")

    @app.api_route("/v1/responses/{name}", methods=["GET", "DELETE"])
    async def retrieve_or_delete(request: Request, name: str) -> Response:
        response = recall(name, 404, "response_not_found")["response"]
        if request.query_params.get("stream") == "true":
            raise Refusal(400, "invalid_request", "A stored response cannot be streamed again. Leave stream out.")
        if request.method == "DELETE":
            stored.drop(name)
            response = {"id": name, "object": "response", "deleted": True}
        return Response(json.dumps(response), media_type="application/json")


class Turn:
    """One response in the making. Its generators yield whenever there may be news for the client."""

    def __init__(self, served: ServedModel, request: Request, asked: ResponsesRequest, before: list[Json]) -> None:
        self.served, self.request, self.asked, self.before = served, request, asked, before
        self.output, self.calls_run = Output(asked, served.model.name), 0

    async def take(self, allow_mcp: Collection[str]) -> AsyncGenerator[None]:
        told = False
        try:
            with closing(HostedTools(self.asked, allow_mcp)) as tools:
                async with aclosing(self._loop(tools)) as changes:
                    async for _ in changes:
                        told = self.asked.stream
                        yield
        except Exception as error:
            # Clients retry an error status, which would run a tool twice. So from then on, a failure is a response.
            if not told and not self.calls_run:
                raise
            refusal = Refusal.of(error)
            code = "server_error" if refusal.status >= 500 else "invalid_prompt"
            self._finish("failed", error={"code": code, "message": refusal.message})

    async def _loop(self, tools: HostedTools) -> AsyncGenerator[None]:
        asked, output = self.asked, self.output
        messages = to_messages(asked.instructions, self.before)
        await tools.connect()
        if calls := [tools.approved_call(request) for request in self._approved()]:
            checked_request(messages, asked.chat_options(tools.schemas, 0))  # refuse a bad request before any deed
        for listing in tools.listings:
            output.begin(listing)
            output.end()

        while True:
            for item in calls:
                if item["type"] in CALLERS_MOVE:
                    output.hand_over(item)
                elif self.calls_run < asked.max_tool_calls or "approval_request_id" in item:
                    self.calls_run += 1
                    output.begin(item)
                    yield
                    output.end(**await tools.run(item))
            if any(item["type"] in CALLERS_MOVE for item in calls):
                break
            room = asked.max_output_tokens and asked.max_output_tokens - output.usage["output_tokens"]
            calls, cut_short = [], room == 0
            if not cut_short:
                messages = to_messages(asked.instructions, self.before + output.items)
                options = asked.chat_options(tools.schemas, self.calls_run) | STREAM | {"max_tokens": room}
                async with aclosing(self.served.parts(self.request, messages, options)) as chunks:
                    async for chunk in chunks:
                        output.read(chunk)
                        for choice in chunk.choices:
                            calls += [tools.item_for(call) for call in choice.delta.tool_calls or []]
                            cut_short = choice.finish_reason == "length"
                        yield
            if cut_short:
                self._finish("incomplete", incomplete_details={"reason": "max_output_tokens"})
                return
            if not calls:
                break
        self._finish("completed")

    def _approved(self) -> list[Json]:
        """The requests for approval that the caller has granted, and whose call has not been made yet."""
        # An id's last mention decides: a grant, a refusal, or the call itself.
        granted = {item.get("approval_request_id"): item.get("approve") for item in self.before}
        asked = {item["id"]: item for item in self.before if item["type"] == "mcp_approval_request"}
        return [item for name, item in asked.items() if granted.get(name) is True]

    def _finish(self, status: str, **fields: Any) -> None:
        self.output.end_text("completed" if status == "completed" else "incomplete")
        thoughts = [item["content"][0]["text"] for item in self.output.items if item["type"] == "reasoning"]
        counted = sum(len(self.served.model.tokenize(thought, special=False)) for thought in thoughts)
        self.output.finish(status, counted, **fields)

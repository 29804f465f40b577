"""A response as it grows: its list of items, and the events that tell a streaming client of each change."""

import time
from itertools import count
from typing import Any
from uuid import uuid4

from openai.types import CompletionUsage
from openai.types.chat import ChatCompletionChunk

from labkit.chat.request import Json
from labkit.serve.responses_request import ResponsesRequest
from labkit.serve.served import event

# For each kind of item that holds text: the start of its id, its other fields, and its one part.
TEXT_ITEMS: dict[str, tuple[str, Json, Json]] = {
    "reasoning": ("rs", {"summary": []}, {"type": "reasoning_text"}),
    "message": ("msg", {"role": "assistant"}, {"type": "output_text", "annotations": []}),
}


def new_id(prefix: str) -> str:
    return f"{prefix}_{uuid4().hex}"


class Output:
    def __init__(self, asked: ResponsesRequest, model: str) -> None:
        self.items: list[Json] = []
        self.events: list[str] = []  # not yet sent
        self.usage: Json = {"input_tokens": 0, "output_tokens": 0, "total_tokens": 0}
        self.usage["input_tokens_details"] = {"cached_tokens": 0, "cache_write_tokens": 0}
        self.response: Json = asked.model_dump(exclude={"input", "include", "stream"}, exclude_none=True)
        self.response |= {"id": new_id("resp"), "object": "response", "created_at": int(time.time()), "model": model}
        self.response |= {"status": "in_progress", "output": self.items, "error": None, "incomplete_details": None}
        self._streamed, self._numbers = asked.stream, count()
        self._pieces: list[str] = []  # of the last item's text, while it is open
        self._emit("created", response=self.response)
        self._emit("in_progress", response=self.response)

    def read(self, chunk: ChatCompletionChunk) -> None:
        """Take in a chunk's thinking, text and usage."""
        for choice in chunk.choices:
            if thought := getattr(choice.delta, "reasoning_content", None):
                self._write("reasoning", thought)
            if choice.delta.content:
                self._write("message", choice.delta.content)
        if chunk.usage:
            self._bill(chunk.usage)

    def end_text(self, status: str = "completed") -> None:
        if self._pieces:
            text, self._pieces = "".join(self._pieces), []
            part = TEXT_ITEMS[self.items[-1]["type"]][2] | {"text": text}
            self._emit_for_item(f"{part['type']}.done", content_index=0, text=text, logprobs=[])
            self._emit_for_item("content_part.done", content_index=0, part=part)
            self.end(status=status, content=[part])

    def hand_over(self, item: Json) -> None:
        """A call for the caller to run or to approve."""
        if item["type"] == "function_call":
            self.begin(item | {"arguments": ""})
            self._emit_for_item("function_call_arguments.delta", delta=item["arguments"])
            self._emit_for_item("function_call_arguments.done", name=item["name"], arguments=item["arguments"])
        else:
            self.begin(item)
        self.end(arguments=item["arguments"])

    def begin(self, item: Json) -> None:
        self.end_text()
        self.items.append(item | {"status": "in_progress"})
        self._emit("output_item.added", output_index=len(self.items) - 1, item=self.items[-1])

    def end(self, **fields: Any) -> None:
        self.items[-1] |= {"status": "completed", **fields}
        self._emit("output_item.done", output_index=len(self.items) - 1, item=self.items[-1])

    def finish(self, status: str, reasoning_tokens: int, **fields: Any) -> None:
        self.usage["output_tokens_details"] = {"reasoning_tokens": reasoning_tokens}
        self.response |= {"status": status, "usage": self.usage, **fields}
        self._emit(status, response=self.response)

    def take_events(self) -> str:
        events, self.events = self.events, []
        return "".join(events)

    def _write(self, kind: str, text: str) -> None:
        """More of a "reasoning" or a "message" item."""
        prefix, fields, part = TEXT_ITEMS[kind]
        if not self._pieces or self.items[-1]["type"] != kind:
            self.begin({"id": new_id(prefix), "type": kind, "content": [], **fields})
            self._emit_for_item("content_part.added", content_index=0, part=part | {"text": ""})
        self._pieces.append(text)
        self._emit_for_item(f"{part['type']}.delta", content_index=0, delta=text, logprobs=[])

    def _bill(self, usage: CompletionUsage) -> None:
        """One response may take many requests to the model, and the caller pays for them all."""
        self.usage["input_tokens"] += usage.prompt_tokens
        self.usage["output_tokens"] += usage.completion_tokens
        self.usage["total_tokens"] += usage.total_tokens
        if usage.prompt_tokens_details:
            self.usage["input_tokens_details"]["cached_tokens"] += usage.prompt_tokens_details.cached_tokens

    def _emit_for_item(self, name: str, /, **fields: Any) -> None:
        self._emit(name, item_id=self.items[-1]["id"], output_index=len(self.items) - 1, **fields)

    def _emit(self, name: str, /, **fields: Any) -> None:
        if self._streamed:
            data = {"type": f"response.{name}", "sequence_number": next(self._numbers), **fields}
            self.events.append(event(data, data["type"]))

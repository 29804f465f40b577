"""A reply, whole or streamed, from OpenAI's format to Anthropic's and back.

OpenAI streams changes to one message. Anthropic streams numbered blocks, each opened, filled and closed in turn.
"""

import json
import time
from collections.abc import Iterator
from typing import TYPE_CHECKING

from labkit.chat.request import Json

if TYPE_CHECKING:
    from anthropic.types import StopReason

FINISH_REASONS: "dict[StopReason, str]" = {
    "end_turn": "stop",
    "stop_sequence": "stop",
    "tool_use": "tool_calls",
    "max_tokens": "length",
    "model_context_window_exceeded": "length",
    "refusal": "content_filter",
}
STOP_REASONS: "dict[str, StopReason]" = {"stop": "end_turn", "tool_calls": "tool_use", "length": "max_tokens"}
FIELDS = {"thinking": "reasoning_content", "text": "content"}  # a block's type, and the field that holds its text


def reply_to_anthropic(reply: Json) -> Json:
    choice = reply["choices"][0]
    message = choice["message"]
    blocks = [_text_block(kind, message[field]) for kind, field in FIELDS.items() if message.get(field)]
    blocks += [_tool_use(call, json.loads(call["function"]["arguments"])) for call in message.get("tool_calls") or []]
    ending = {"stop_reason": STOP_REASONS[choice["finish_reason"]], "usage": _usage_to_anthropic(reply["usage"])}
    return _empty_message(reply) | {"content": blocks} | ending


class StreamToAnthropic:
    """Push OpenAI's chunks, and get Anthropic's events. The last chunk must be the one with `usage`."""

    def __init__(self) -> None:
        self._started, self._open, self._index, self._stop_reason = False, "", -1, ""

    def push(self, chunk: Json) -> Iterator[Json]:
        if not self._started:
            self._started = True
            yield {"type": "message_start", "message": _empty_message(chunk)}
        for choice in chunk["choices"]:
            for kind, field in FIELDS.items():
                if text := choice["delta"].get(field):
                    yield from self._start(_text_block(kind, "")) if kind != self._open else ()
                    yield self._event("delta", delta={"type": f"{kind}_delta", kind: text})
            for call in choice["delta"].get("tool_calls") or []:
                yield from self._start(_tool_use(call, {})) if call.get("id") else ()
                delta = {"type": "input_json_delta", "partial_json": call["function"].get("arguments") or ""}
                yield self._event("delta", delta=delta)
            if choice.get("finish_reason"):
                self._stop_reason = STOP_REASONS[choice["finish_reason"]]
                yield from self._stop()
        if usage := chunk.get("usage"):
            ending = {"stop_reason": self._stop_reason, "stop_sequence": None}
            yield {"type": "message_delta", "delta": ending, "usage": _usage_to_anthropic(usage)}
            yield {"type": "message_stop"}

    def _start(self, block: Json) -> Iterator[Json]:
        yield from self._stop()
        self._open, self._index = block["type"], self._index + 1
        yield self._event("start", content_block=block)

    def _stop(self) -> list[Json]:
        return [self._event("stop")] if self._open else []

    def _event(self, step: str, **fields: Json) -> Json:
        return {"type": f"content_block_{step}", "index": self._index, **fields}


def _empty_message(reply: Json) -> Json:
    head = {"id": "msg_" + reply["id"].removeprefix("chatcmpl-"), "type": "message", "model": reply["model"]}
    unknown = {"stop_reason": None, "stop_sequence": None, "usage": {"input_tokens": 0, "output_tokens": 0}}
    return head | {"role": "assistant", "content": []} | unknown


def _text_block(kind: str, text: str) -> Json:
    return {"type": kind, kind: text} | ({"signature": ""} if kind == "thinking" else {})


def _tool_use(call: Json, arguments: Json) -> Json:
    return {"type": "tool_use", "id": call["id"], "name": call["function"]["name"], "input": arguments}


def _usage_to_anthropic(usage: Json) -> Json:
    """OpenAI counts cached tokens among the prompt's, and Anthropic counts them beside it."""
    cached = usage["prompt_tokens_details"]["cached_tokens"]
    fresh = usage["prompt_tokens"] - cached
    return {"input_tokens": fresh, "cache_read_input_tokens": cached, "output_tokens": usage["completion_tokens"]}


def reply_to_openai(reply: Json) -> Json:
    blocks = reply["content"]
    message: Json = {"role": "assistant"}
    for kind, field in FIELDS.items():
        message[field] = "".join(block[kind] for block in blocks if block["type"] == kind) or None
    uses = [block for block in blocks if block["type"] == "tool_use"]
    if uses:
        message["tool_calls"] = [_tool_call(block, json.dumps(block["input"], ensure_ascii=False)) for block in uses]
    choice = {"index": 0, "message": message, "finish_reason": FINISH_REASONS[reply["stop_reason"]]}
    return _head(reply, "chat.completion") | {"choices": [choice], "usage": _usage_to_openai(reply["usage"])}


class StreamToOpenAI:
    """Push Anthropic's events, and get OpenAI's chunks. Only `message_stop` yields a `finish_reason`."""

    def __init__(self) -> None:
        self._head: Json = {}
        self._usage: Json = {}
        self._finish_reason = ""
        self._call = -1  # OpenAI numbers only the calls, where Anthropic numbers every block
        self._call_is_empty = False

    def push(self, event: Json) -> Iterator[Json]:
        match event:
            case {"type": "message_start", "message": message}:
                self._head, self._usage = _head(message, "chat.completion.chunk"), message["usage"]
                yield self._chunk({"role": "assistant"})
            case {"type": "content_block_start", "content_block": {"type": "tool_use"} as block}:
                self._call, self._call_is_empty = self._call + 1, True
                yield self._chunk({"tool_calls": [{"index": self._call, **_tool_call(block, "")}]})
            case {"delta": {"type": "input_json_delta", "partial_json": piece}} if piece:
                yield self._arguments(piece)
            case {"type": "content_block_stop"} if self._call_is_empty:
                yield self._arguments("{}")  # a call with no arguments streams none, and "" is not JSON
            case {"delta": {"type": "text_delta", "text": text}}:
                yield self._chunk({"content": text})
            case {"delta": {"type": "thinking_delta", "thinking": text}}:
                yield self._chunk({"reasoning_content": text})
            case {"type": "message_delta", "delta": delta, "usage": usage}:
                self._finish_reason = FINISH_REASONS[delta["stop_reason"]]
                self._usage |= {name: count for name, count in usage.items() if count is not None}
            case {"type": "message_stop"}:
                yield self._chunk({}, self._finish_reason)
                yield self._head | {"choices": [], "usage": _usage_to_openai(self._usage)}

    def _arguments(self, piece: str) -> Json:
        self._call_is_empty = False
        return self._chunk({"tool_calls": [{"index": self._call, "function": {"arguments": piece}}]})

    def _chunk(self, delta: Json, finish_reason: str | None = None) -> Json:
        return self._head | {"choices": [{"index": 0, "delta": delta, "finish_reason": finish_reason}]}


def _head(message: Json, kind: str) -> Json:
    return {"id": message["id"], "object": kind, "created": int(time.time()), "model": message["model"]}


def _tool_call(block: Json, arguments: str) -> Json:
    return {"id": block["id"], "type": "function", "function": {"name": block["name"], "arguments": arguments}}


def _usage_to_openai(usage: Json) -> Json:
    cached, written = usage.get("cache_read_input_tokens") or 0, usage["output_tokens"]
    read = usage["input_tokens"] + cached + (usage.get("cache_creation_input_tokens") or 0)
    counts = {"prompt_tokens": read, "completion_tokens": written, "total_tokens": read + written}
    return counts | {"prompt_tokens_details": {"cached_tokens": cached}}

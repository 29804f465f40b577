"""A Responses request in the terms of `chat`. Where `chat` has messages, this API has one flat list of items."""

import json
from typing import Annotated, Any, Literal

from openai.types.responses import ResponseFileSearchToolCall, ResponseFunctionToolCall, ResponseReasoningItem
from openai.types.responses.response_output_item import McpApprovalRequest, McpCall, McpListTools
from pydantic import BaseModel, Field, StrictBool, field_validator

from labkit.chat.request import Json
from labkit.errors import RequestError
from labkit.serve.exact import Exact


class FunctionTool(Exact):
    type: Literal["function"]
    name: str
    description: str = ""
    parameters: Json | None = None
    strict: bool | None = None


class FileSearchTool(Exact):
    type: Literal["file_search"]
    vector_store_ids: list[str] = Field(min_length=1)
    max_num_results: int = Field(default=3, ge=1, le=50)


class McpTool(Exact):
    type: Literal["mcp"]
    server_label: str
    server_url: str
    authorization: str | None = Field(default=None, exclude=True)  # never echoed or stored
    allowed_tools: list[str] | None = None
    require_approval: Literal["always", "never"] = "always"


class MessageItem(BaseModel):
    type: Literal["message"]
    role: Literal["system", "developer", "user", "assistant"]
    content: str | list[Json]


class FunctionOutput(BaseModel):
    type: Literal["function_call_output"]
    call_id: str
    output: str | list[Json]


class Approval(BaseModel):
    type: Literal["mcp_approval_response"]
    approval_request_id: str
    approve: StrictBool
    reason: str | None = None


OwnItem = ResponseReasoningItem | ResponseFunctionToolCall | ResponseFileSearchToolCall | McpListTools | McpCall
Item = Annotated[MessageItem | FunctionOutput | Approval | McpApprovalRequest | OwnItem, Field(discriminator="type")]


class NamedChoice(Exact):
    type: Literal["function", "file_search"]
    name: str = "file_search"


class ResponsesRequest(Exact):
    model: str | None = None
    input: list[Item]
    instructions: str | None = None
    previous_response_id: str | None = None
    tools: list[Annotated[FunctionTool | FileSearchTool | McpTool, Field(discriminator="type")]] = []
    tool_choice: Literal["none", "auto", "required"] | NamedChoice = "auto"
    parallel_tool_calls: bool = True
    max_tool_calls: int = Field(default=8, ge=1, le=32)
    max_output_tokens: int | None = Field(default=None, ge=1)
    temperature: float = 1.0
    top_p: float = 1.0
    text: dict[Literal["format"], Json] = {}
    reasoning: dict[Literal["effort"], Literal["none"]] = {}
    stream: bool = False
    store: bool = True
    include: list[Literal["file_search_call.results"]] = []  # they are always included
    truncation: Literal["disabled"] = "disabled"
    background: Literal[False] = False
    metadata: dict[str, str] = {}  # from here on these are labels, and change nothing
    user: str | None = None
    prompt_cache_key: str | None = None
    safety_identifier: str | None = None

    @field_validator("input", mode="before")
    @classmethod
    def _as_items(cls, given: Any) -> Any:
        if isinstance(given, list):
            return [{"type": "message", **item} if isinstance(item, dict) else item for item in given]
        return [{"type": "message", "role": "user", "content": given}] if isinstance(given, str) else given

    def chat_options(self, hosted: list[Json], calls_run: int) -> Json:
        """`hosted` has the schemas of the server's own tools, and `calls_run` says how often they have been used."""
        own = [tool.model_dump(exclude={"type"}) for tool in self.tools if tool.type == "function"]
        choice: Any = "auto" if calls_run and self.tool_choice != "none" else self.tool_choice  # force one call only
        if calls_run >= self.max_tool_calls:
            # Either way the model no longer sees them. "none" also keeps the grammar, which bars a call in the answer.
            hosted, choice = ([], choice) if own else (hosted, "none")
        if isinstance(choice, NamedChoice):
            choice = {"type": "function", "function": {"name": choice.name}}
        form = self.text.get("format", {"type": "text"})
        return {
            "tools": [{"type": "function", "function": function} for function in own] + hosted,
            "tool_choice": choice,
            "response_format": {"type": form.get("type"), "json_schema": form if "schema" in form else None},
            "enable_thinking": False if self.reasoning else None,
            **self.model_dump(include={"temperature", "top_p", "parallel_tool_calls"}),
        }


def to_messages(instructions: str | None, items: list[Json]) -> list[Json]:
    """A thought, a text and calls in a row are one assistant message. Results follow it in the order of its calls."""
    messages: list[Json] = [{"role": "system", "content": instructions}] if instructions else []
    results: dict[str, Json] = {}  # the tool messages, by the id of their call
    turn: Json = {}  # the assistant message that is being filled

    for item in items:
        kind, answered = item["type"], item.get("approval_request_id") or item.get("call_id")
        if kind == "mcp_list_tools":
            continue
        if kind == "message" and item["role"] != "assistant":
            messages.append({"role": item["role"], "content": item["content"]})
            turn = {}
            continue
        if kind in ("function_call_output", "mcp_approval_response") or (kind == "mcp_call" and answered):
            if answered not in results:
                raise RequestError(f"No call has the id {answered!r:.80}. Send it too, or a previous_response_id.")
            results[answered]["content"], turn = _result_of(item), {}
            continue
        if not turn or kind == "reasoning" or (kind == "message" and turn.keys() & {"content", "tool_calls"}):
            messages.append(turn := {"role": "assistant"})
        if kind == "reasoning":
            turn["reasoning_content"] = "".join(part["text"] for part in item.get("content") or [])
        elif kind == "message":
            turn["content"] = item["content"]
        else:
            call_id = item["call_id" if kind == "function_call" else "id"]
            turn.setdefault("tool_calls", []).append({"id": call_id, "function": _function_of(item)})
            results[call_id] = {"role": "tool", "tool_call_id": call_id, "content": _result_of(item)}
            messages.append(results[call_id])
            if results[call_id]["content"] is not None:
                turn = {}

    if waiting := [call_id for call_id, result in results.items() if result["content"] is None]:
        raise RequestError(f"{waiting[0]!r:.80} is waiting. Send its function_call_output or mcp_approval_response.")
    return messages


def _function_of(item: Json) -> Json:
    if item["type"] == "file_search_call":
        return {"name": "file_search", "arguments": json.dumps({"query": " ".join(item["queries"])})}
    return {"name": item["name"], "arguments": item["arguments"]}


def _result_of(item: Json) -> Any:
    """What the model reads as a call's result, or None if the item has none yet."""
    match item:
        case {"type": "file_search_call"}:
            return "\n\n".join(found.get("text", "") for found in item.get("results", [])) or "Nothing was found."
        case {"type": "mcp_approval_response"}:
            return "Approved." if item["approve"] else f"Error: the user refused this call. {item.get('reason', '')}"
        case {"type": "mcp_call", "error": error}:
            return str(error.get("content") or error.get("message"))
        case {"type": "mcp_call" | "function_call_output"}:
            return item.get("output", "")
    return None

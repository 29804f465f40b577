"""A call and its result, and how they enter the history in a form that any server accepts."""

import json
import re
from dataclasses import dataclass
from uuid import uuid4

from pydantic_core import from_json

from labkit.chat.request import TOOL_NAME, Json

NOT_RUN = "Error: this call was not run."


@dataclass(frozen=True)
class Call:
    id: str
    name: str
    arguments: str  # as the model wrote them: JSON, if all went well

    def __str__(self) -> str:
        return f"{self.name}({self.arguments})"


@dataclass(frozen=True)
class ToolResult:
    name: str
    arguments: str  # JSON
    output: str  # in full, even if the model was later shown less
    unfinished: bool = False  # the harness stopped waiting, so nobody knows whether the deed was done


def calls_in(message: Json) -> list[Call]:
    """Each with an id of its own, which not every server gives."""
    calls: dict[str, Call] = {}
    for call in message.get("tool_calls") or []:
        function, given = call.get("function") or {}, call.get("id")
        own = given if given and given not in calls else f"call_{uuid4().hex[:8]}"
        arguments = function.get("arguments") or ""
        text = arguments if isinstance(arguments, str) else json.dumps(arguments)
        calls[own] = Call(own, function.get("name") or "", text)
    return list(calls.values())


def call_entry(call: Call) -> Json:
    """A malformed name or argument is replaced, or the next request would be refused. The result says why."""
    name = call.name if re.fullmatch(TOOL_NAME, call.name) else "unknown"
    arguments = call.arguments if is_json_object(call.arguments) else "{}"
    return {"id": call.id, "function": {"arguments": arguments, "name": name}, "type": "function"}


def result_entries(calls: list[Call], results: list[ToolResult]) -> list[Json]:
    """One message for every call, even if the run stopped before its turn came."""
    outputs = [result.output for result in results] + [NOT_RUN] * (len(calls) - len(results))
    return [{"role": "tool", "tool_call_id": c.id, "content": text} for c, text in zip(calls, outputs, strict=True)]


def is_json_object(text: str) -> bool:
    try:
        return isinstance(from_json(text, allow_inf_nan=False), dict)
    except (ValueError, TypeError):
        return False

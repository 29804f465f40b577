"""A chat request in OpenAI's terms, checked. A parameter is honoured or refused, never ignored."""

import json
from typing import Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, JsonValue, field_validator, model_validator

from labkit.engine.generation import Settings
from labkit.errors import validating

Json = dict[str, Any]
TOOL_NAME = r"^[\w.-]{1,128}$"


class _Part(BaseModel):
    # Messages may be the openai package's objects, straight from an earlier reply.
    model_config = ConfigDict(from_attributes=True)


class FunctionCall(_Part):
    name: str = Field(pattern=TOOL_NAME)
    arguments: dict[str, JsonValue]  # a string on the wire, but templates expect a dict

    @field_validator("arguments", mode="before")
    @classmethod
    def _parsed(cls, arguments: Any) -> Any:
        try:
            return json.loads(arguments or "{}") if isinstance(arguments, str) else arguments
        except json.JSONDecodeError as error:
            raise ValueError(f"must be a JSON object ({error})") from None


class ToolCall(_Part):
    id: str | None = None
    type: Literal["function"] = "function"
    function: FunctionCall


class Message(_Part):
    role: Literal["system", "user", "assistant", "tool"]
    content: str | None = None
    reasoning_content: str | None = None
    tool_calls: list[ToolCall] | None = None
    tool_call_id: str | None = None
    name: str | None = None

    @field_validator("role", mode="before")
    @classmethod
    def _developer_is_system(cls, role: Any) -> Any:
        return "system" if role == "developer" else role

    @field_validator("content", mode="before")
    @classmethod
    def _joined(cls, content: Any) -> Any:
        if not isinstance(content, list):
            return content
        if not all(isinstance(part, dict) and isinstance(part.get("text"), str) for part in content):
            raise ValueError("the model reads only text, so each part must be {'type': 'text', 'text': ...}")
        return "\n".join(part["text"] for part in content)

    @model_validator(mode="after")
    def _complete(self) -> Self:
        if self.content is None and self.role != "assistant":
            raise ValueError(f"a {self.role} message needs 'content'")
        if self.tool_calls and self.role != "assistant":
            raise ValueError("only an assistant message can have 'tool_calls'")
        if self.role == "tool" and not self.tool_call_id:
            raise ValueError("a tool message needs the 'tool_call_id' of the call that it answers")
        self.content = self.content or ""  # many templates fail on None
        return self


class Function(_Part):
    name: str = Field(pattern=TOOL_NAME)
    description: str | None = None
    parameters: dict[str, JsonValue] | None = None
    strict: bool | None = Field(default=None, exclude=True)


class ToolSchema(_Part):
    type: Literal["function"]
    function: Function


class NamedSchema(_Part):
    name: str | None = None
    body: dict[str, JsonValue] = Field(alias="schema")


class ResponseFormat(_Part):
    type: Literal["text", "json_object", "json_schema"]
    json_schema: NamedSchema | None = None

    @model_validator(mode="after")
    def _complete(self) -> Self:
        if self.type == "json_schema" and self.json_schema is None:
            raise ValueError("needs 'json_schema': {'name': ..., 'schema': {...}}")
        return self


class StreamOptions(_Part):
    include_usage: bool = False


class ChatRequest(Settings):
    messages: list[Message] = Field(min_length=1)
    tools: list[ToolSchema] = []
    tool_choice: Literal["none", "auto", "required"] | ToolSchema = "auto"
    parallel_tool_calls: bool = True
    response_format: ResponseFormat = ResponseFormat(type="text")
    enable_thinking: bool | None = None
    thinking_budget: int | None = Field(default=None, ge=0)
    grammar: bool = True  # False lets the model write calls unaided, to show what the grammar is worth
    stream: bool = False
    stream_options: StreamOptions = StreamOptions()
    n: Literal[1] = 1
    store: Literal[False] = False
    model: str | None = None  # from here on these are labels, and change nothing
    user: str | None = None
    metadata: dict[str, str] = {}
    prompt_cache_key: str | None = None
    safety_identifier: str | None = None

    @model_validator(mode="before")
    @classmethod
    def _as_openai_reads_it(cls, given: Json) -> Json:
        given = {key: value for key, value in given.items() if value is not None}
        if "max_completion_tokens" in given:
            given["max_tokens"] = given.pop("max_completion_tokens")
        if isinstance(template := given.get("chat_template_kwargs"), dict) and template.keys() <= {"enable_thinking"}:
            given |= given.pop("chat_template_kwargs")  # how vLLM and llama-server take it
        if isinstance(given.get("messages"), str | dict):
            raise ValueError("messages must be a list, such as [{'role': 'user', 'content': 'Hello'}]")
        if isinstance(given.get("tools"), list) and any(map(callable, given["tools"])):
            raise ValueError("tools must be JSON Schemas: pass labkit.Tool(function).schema, or use labkit.Agent")
        return given

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        names = [tool.function.name for tool in self.tools]
        if len(set(names)) < len(names):
            raise ValueError("two tools have the same name: rename one")
        if self.must_call and not self.callable_tools:
            raise ValueError(f"tool_choice asks for a tool that is not in tools ({', '.join(names) or 'none given'})")
        if not self.grammar and (self.must_call or self.response_format.type != "text" or not self.parallel_tool_calls):
            raise ValueError("only the grammar can enforce tool_choice, response_format and parallel_tool_calls")
        if self.top_logprobs and not self.logprobs:
            raise ValueError("top_logprobs needs logprobs=True")
        asked: set[str | None] = set()
        for index, message in enumerate(self.messages):
            asked.update(call.id for call in message.tool_calls or [])
            if message.role == "tool" and message.tool_call_id not in asked:
                raise ValueError(
                    f"messages.{index} answers {message.tool_call_id!r}, but no earlier assistant message has that "
                    "call: append the assistant's message before its results"
                )
        return self

    @property
    def must_call(self) -> bool:
        return self.tool_choice not in ("auto", "none")

    @property
    def callable_tools(self) -> list[Function]:
        functions = [tool.function for tool in self.tools if self.tool_choice != "none"]
        if isinstance(self.tool_choice, ToolSchema):
            return [function for function in functions if function.name == self.tool_choice.function.name]
        return functions


def checked_request(messages: Any, options: Json) -> ChatRequest:
    with validating("chat request"):
        return ChatRequest.model_validate({"messages": messages, **options})

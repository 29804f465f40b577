"""The part of Anthropic's request that a text model can honour. The SDK's own types would let everything through."""

from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, ConfigDict, Field, JsonValue, model_validator

from labkit.serve.exact import Exact

Object = dict[str, JsonValue]
# Wherever a list of blocks may stand, a string is short for one text block.
OrString = BeforeValidator(lambda given: [{"type": "text", "text": given}] if isinstance(given, str) else given)


class _Part(Exact):
    model_config = ConfigDict(strict=True)
    cache_control: Object | None = None  # asks for a prefix to be kept, and the engine keeps the last prompt anyway


class Text(_Part):
    type: Literal["text"]
    text: str


class Thinking(_Part):
    type: Literal["thinking"]
    thinking: str
    signature: str = ""


class ToolUse(_Part):
    type: Literal["tool_use"]
    id: str
    name: str
    input: Object
    caller: dict[Literal["type"], Literal["direct"]] = {}


class ToolResult(_Part):
    type: Literal["tool_result"]
    tool_use_id: str
    content: Annotated[list[Text], OrString] = []
    is_error: bool = False


class Turn(_Part):
    role: Literal["system", "user", "assistant"]
    content: Annotated[list[Annotated[Text | Thinking | ToolUse | ToolResult, Field(discriminator="type")]], OrString]

    @model_validator(mode="after")
    def _in_the_right_turn(self) -> Self:
        for block in self.content:
            owner = "user" if block.type == "tool_result" else "assistant"
            if block.type != "text" and self.role != owner:
                raise ValueError(f"a {block.type} block belongs in a message of the {owner}")
        return self


class Tool(_Part):
    type: Literal["custom"] = "custom"
    name: str
    description: str | None = None
    input_schema: Object
    strict: bool | None = None


class ToolChoice(_Part):
    type: Literal["auto", "any", "tool", "none"] = "auto"
    name: str | None = None
    disable_parallel_tool_use: bool = False


class ThinkingConfig(_Part):
    type: Literal["enabled", "adaptive", "disabled"] = "disabled"
    budget_tokens: int | None = None


class Format(_Part):
    type: Literal["json_schema"]
    body: Object = Field(alias="schema")


class OutputConfig(_Part):
    format: Format | None = None


class MessagesRequest(_Part):
    model: str
    max_tokens: int
    messages: list[Turn] = Field(min_length=1)
    system: Annotated[list[Text], OrString] = []
    tools: list[Tool] = []
    tool_choice: ToolChoice = ToolChoice()
    thinking: ThinkingConfig = ThinkingConfig()
    output_config: OutputConfig = OutputConfig()
    stop_sequences: list[str] = []
    stream: bool = False
    temperature: float | None = None
    top_p: float | None = None
    top_k: int | None = None
    metadata: dict[Literal["user_id"], str | None] = {}  # a label, which changes nothing

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        if self.messages[-1].role == "assistant":
            raise ValueError("this server cannot continue an assistant's message (prefill): end with the user's")
        if (self.tool_choice.type == "tool") != (self.tool_choice.name is not None):
            raise ValueError("tool_choice has a name if its type is 'tool', and only then")
        return self

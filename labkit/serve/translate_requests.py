"""A request, from Anthropic's Messages format to OpenAI's Chat Completions and back. What cannot cross is refused."""

import json

from labkit.chat.request import ChatRequest, Json, Message, ToolSchema
from labkit.errors import RequestError, validating
from labkit.serve.messages_request import MessagesRequest, Text, Thinking, Tool, ToolResult, ToolUse, Turn

CHOICES = {"auto": "auto", "any": "required", "none": "none"}  # Anthropic's tool_choice, and OpenAI's
DEFAULT_MAX_TOKENS = 4096  # Anthropic's format demands a limit, and OpenAI's does not
ALIKE = {"model", "max_tokens", "stream", "temperature", "top_p", "top_k"}
RENAMED = {"messages", "tools", "tool_choice", "parallel_tool_calls", "response_format", "stop", "user"}
RENAMED |= {"enable_thinking", "thinking_budget", "stream_options"}


def request_to_openai(body: Json) -> Json:
    with validating("Messages request"):
        request = MessagesRequest.model_validate(body)
    turns = [Turn(role="system", content=list(request.system))] if request.system else []
    result = request.model_dump(include=ALIKE, exclude_none=True) | {
        "messages": [message for turn in turns + request.messages for message in _messages(turn)],
        "tools": [_function(tool) for tool in request.tools],
        "tool_choice": CHOICES.get(request.tool_choice.type)
        or {"type": "function", "function": {"name": request.tool_choice.name}},
        "parallel_tool_calls": not request.tool_choice.disable_parallel_tool_use,
        "stop": request.stop_sequences,
        "enable_thinking": request.thinking.type != "disabled",
        "thinking_budget": request.thinking.budget_tokens,
        "stream_options": {"include_usage": True},
    }
    if form := request.output_config.format:
        result["response_format"] = {"type": "json_schema", "json_schema": {"name": "reply", "schema": form.body}}
    return result


def _function(tool: Tool) -> Json:
    function = tool.model_dump(include={"name", "description", "strict"}, exclude_none=True)
    return {"type": "function", "function": function | {"parameters": tool.input_schema}}


def _messages(turn: Turn) -> list[Json]:
    """One turn may be several messages, since each result becomes a message of its own."""
    results, texts, thoughts, calls = [], [], [], []
    for block in turn.content:
        if isinstance(block, Text):
            texts.append(block.text)
        elif isinstance(block, Thinking):
            thoughts.append(block.thinking)
        elif isinstance(block, ToolUse):
            function = {"name": block.name, "arguments": json.dumps(block.input, ensure_ascii=False)}
            calls.append({"id": block.id, "type": "function", "function": function})
        elif isinstance(block, ToolResult):
            text = "\n".join(part.text for part in block.content)
            flag = "Error: " if block.is_error and not text.startswith("Error") else ""  # OpenAI has no such field
            results.append({"role": "tool", "tool_call_id": block.tool_use_id, "content": flag + text})
    extras = {"reasoning_content": "\n".join(thoughts), "tool_calls": calls}
    message = {"role": turn.role, "content": "\n".join(texts)} | {name: got for name, got in extras.items() if got}
    return results if results and not texts else [*results, message]


def request_to_anthropic(body: Json) -> Json:
    with validating("request for an upstream in Anthropic's format"):
        request = ChatRequest.model_validate(body)
    lost = set(request.model_dump(exclude=ALIKE | RENAMED, exclude_defaults=True))
    lost |= {"a message's name" for message in request.messages if message.name and message.role != "tool"}
    if lost:
        raise RequestError(f"Anthropic's format has no place for {', '.join(sorted(lost))}. Leave that out.")
    if request.messages[-1].role == "assistant":
        raise RequestError("In Anthropic's format a last assistant message is continued. End with the user's.")

    turns = _turns(request.messages)
    optional: Json = {
        "system": turns.pop(0)["content"] if turns and turns[0]["role"] == "system" else None,
        "tools": [_tool(tool) for tool in request.tools],
        "tool_choice": _tool_choice(request) if request.tools else None,
        "stop_sequences": request.stop,
        "thinking": _thinking(request),
        "metadata": request.user and {"user_id": request.user},
    }
    if (form := request.response_format).type != "text":
        schema = form.json_schema.body if form.json_schema else {"type": "object"}
        optional["output_config"] = {"format": {"type": "json_schema", "schema": schema}}
    required = {"max_tokens": DEFAULT_MAX_TOKENS, "messages": turns}
    return required | request.model_dump(include=ALIKE, exclude_unset=True) | {k: v for k, v in optional.items() if v}


def _turns(messages: list[Message]) -> list[Json]:
    """Earlier thinking is left out: Anthropic wants it signed, and OpenAI's format keeps no signature."""
    turns: list[Json] = []
    for message in messages:
        blocks: list[Json] = [{"type": "text", "text": message.content}] if message.content else []
        if message.role == "tool":
            blocks = [{"type": "tool_result", "tool_use_id": message.tool_call_id, "content": message.content}]
        for call in message.tool_calls or []:
            function = call.function
            blocks.append({"type": "tool_use", "id": call.id, "name": function.name, "input": function.arguments})
        role = "user" if message.role == "tool" else message.role
        if turns and turns[-1]["role"] == role:  # all the results of one reply must share a turn
            turns[-1]["content"] += blocks
        elif blocks:
            turns.append({"role": role, "content": blocks})
    return turns


def _tool(tool: ToolSchema) -> Json:
    function = tool.function
    schema = {"input_schema": function.parameters or {"type": "object", "properties": {}}}
    strict = {"strict": True} if function.strict else {}
    return function.model_dump(include={"name", "description"}, exclude_none=True) | schema | strict


def _tool_choice(request: ChatRequest) -> Json:
    choice = request.tool_choice
    single: Json = {} if request.parallel_tool_calls or choice == "none" else {"disable_parallel_tool_use": True}
    if isinstance(choice, ToolSchema):
        return {"type": "tool", "name": choice.function.name} | single
    return {"type": {ours: theirs for theirs, ours in CHOICES.items()}[choice]} | single


def _thinking(request: ChatRequest) -> Json | None:
    if request.enable_thinking is False:
        return {"type": "disabled"}
    if request.thinking_budget is not None:
        return {"type": "enabled", "budget_tokens": request.thinking_budget}
    return {"type": "adaptive"} if request.enable_thinking else None

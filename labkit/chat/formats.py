"""The ways in which models write a tool call. Each format knows how to read one, and the grammar that writes one."""

import json
import re
from collections.abc import Sequence

from labkit.chat.markup import CALL, END_CALL, PYTHON_TAG, TAG
from labkit.chat.request import Function, FunctionCall, Json
from labkit.engine.grammar import json_rule


class TaggedJson:
    """The course model, Qwen2.5 and Qwen3. The other formats say only how they differ from this one.

    <tool_call>
    {"name": "weather", "arguments": {"city": "Oslo"}}
    </tool_call>
    """

    probe = CALL + r'\s*\{"name": "probe"'  # what a template of this format makes of a call to `probe`
    in_prompt = f"(?s){CALL}.*?{END_CALL}"
    tags = TAG  # escaped in other people's text
    openings: tuple[str, ...] = (CALL,)
    stands_alone = False  # whether a call is the whole reply, with no prose before it and no second call after it
    # `lead` is prose up to an opening, and `begin` an opening with no prose. `~` is "not", and `&` is "and".
    opening_rules = rf"""
        begin: "{CALL}"
        lead[lazy]: /(?s:(.*\n)?)/ "{CALL}"
        PROSE: /(?s:.*)/ & ~/(?s:(.*\n)?{CALL}.*)/
    """

    def __init__(self, tools: Sequence[Function]) -> None:
        self.tools = {tool.name: tool for tool in tools}

    @staticmethod
    def fit(messages: list[Json]) -> list[Json]:
        """The history, in a shape that this format can hold."""
        return messages

    def read(self, text: str) -> tuple[FunctionCall, str] | None:
        """The call that `text` opens with, and what follows it. None while it is unfinished, or if it is malformed."""
        # The closing tag may also stand inside an argument: the real one is the one after a whole call.
        for closing in re.finditer(END_CALL, text):
            try:
                return self.read_body(text[len(CALL) : closing.start()]), text[closing.end() :]
            except ValueError:
                continue
        return None

    def read_body(self, body: str) -> FunctionCall:
        return FunctionCall.model_validate(json.loads(body))

    def rules(self) -> list[str]:
        """Lark rules for `call`: all that follows an opening."""
        rules = ["call: " + " | ".join(f"tool_{index}" for index in range(len(self.tools)))]
        for index, tool in enumerate(self.tools.values()):
            rules += self.tool_rules(f"tool_{index}", tool)
        return rules

    def tool_rules(self, rule: str, tool: Function) -> list[str]:
        head, tail = literal(f'\n{{"name": "{tool.name}", "arguments": '), literal(f"}}\n{END_CALL}")
        return [f"{rule}: {head} {rule}_json {tail}", f"{rule}_json: {json_rule(schema_of(tool), not tool.strict)}"]


class BareJson(TaggedJson):
    """Llama 3.1 to 3.3. The model may put <|python_tag|> before the call, and "type": "function" before the name.

    {"name": "weather", "parameters": {"city": "Oslo"}}
    """

    probe = r'\n\{"name": "probe", "parameters": \{\}\}'
    in_prompt = r'(?m)^\{"name": "[^"]+", "parameters": .*\}'
    openings = (PYTHON_TAG, '{"name"', '{"type": "function"')
    stands_alone = True
    # llguidance never goes back on a piece of text that it has begun. So `begin` and a call's head are cut into
    # the same pieces as JSON is, which keeps an answer under `response_format` possible until the two differ.
    opening_rules = rf"""
        begin: "{PYTHON_TAG}"? "{{" "\"name\""
        lead[lazy]: /\n*/ "{PYTHON_TAG}"? "{{" "\"type\": \"function\", "? "\"name\""
        PROSE: /(?s:.*)/ & ~/(?s:(.*{re.escape(PYTHON_TAG)}|\n*\{{"(name|type": "function)").*)/
    """

    @staticmethod
    def fit(messages: list[Json]) -> list[Json]:
        """The template takes one call a message, so several become a message each, with its result after it."""
        fitted: list[Json] = []
        waiting: list[Json] = []
        for message in messages:
            if message["role"] != "tool":
                fitted += waiting
                waiting = [{**message, "tool_calls": [call]} for call in message.get("tool_calls", [])]
            elif asking := [each for each in waiting if each["tool_calls"][0].get("id") == message["tool_call_id"]]:
                waiting.remove(asking[0])
                fitted.append(asking[0])
            if not message.get("tool_calls"):  # an empty list would count as calls, too
                fitted.append({key: value for key, value in message.items() if key != "tool_calls"})
        return fitted + waiting

    def read(self, text: str) -> tuple[FunctionCall, str] | None:
        text = text.removeprefix(PYTHON_TAG)
        try:
            written, end = json.JSONDecoder().raw_decode(text)
            call = FunctionCall(name=written["name"], arguments=written["parameters"])
        except (ValueError, KeyError, TypeError):
            return None
        # With no tags, only the tool's name tells a call from an answer in JSON.
        return (call, text[end:]) if call.name in self.tools else None

    def tool_rules(self, rule: str, tool: Function) -> list[str]:
        head = " ".join(map(literal, [": ", f'"{tool.name}"', ", ", '"parameters"', ": "]))
        return [f'{rule}: {head} {rule}_json "}}"', f"{rule}_json: {json_rule(schema_of(tool), not tool.strict)}"]


def literal(text: str) -> str:
    """A Lark expression for exactly this text."""
    return json.dumps(text, ensure_ascii=False)


def schema_of(tool: Function) -> Json:
    schema: Json = {"type": "object", "properties": {}, **(tool.parameters or {})}
    if not tool.parameters or "properties" in tool.parameters:
        schema.setdefault("additionalProperties", False)  # no invented arguments
    return schema

"""Qwen3.5's calls. A string has no quotes here, so only the tool's schema can tell the number 7 from the text "7"."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from pydantic_core import from_json

from labkit.chat.formats import TaggedJson, literal, schema_of
from labkit.chat.markup import CALL, END_CALL, TAG_NAMES
from labkit.chat.request import Function, FunctionCall, Json
from labkit.engine.grammar import json_rule
from labkit.errors import RequestError

# A value ends at the first closing tag that starts a line. (?>...) keeps the match from trying a later one.
PARAMETER = re.compile(r"(?><parameter=([^>\n]+)>\n(?:(.*?)\n)??</parameter>\s*)", re.DOTALL)
FUNCTION = re.compile(rf"\s*<function=([^>\n]+)>\s*((?:{PARAMETER.pattern})*)</function>\s*", re.DOTALL)
ANY_NAME = ""
END_VALUE = literal("\n</parameter>")
TEXT = r"/(?s:.*)/ & ~/(?s:(.*\n)?<\/parameter>.*)/"

TYPES = {
    str: "string",
    int: "integer",
    float: "number",
    bool: "boolean",
    type(None): "null",
    list: "array",
    dict: "object",
}
FEW_VALUES: dict[str, list[Any]] = {"boolean": [True, False], "null": [None]}
AS_PYTHON_WRITES = {"True": "true", "False": "false", "None": "null"}  # the template writes these as Python does
NO_RAW_FORM = {"format", "allOf", "not", "if", "dependentRequired", "minProperties", "maxProperties"}


class TaggedXml(TaggedJson):
    """Qwen3.5 and Qwen3-Coder.

    <tool_call>
    <function=weather>
    <parameter=city>
    Oslo
    </parameter>
    </function>
    </tool_call>
    """

    probe = CALL + r"\s*<function=probe>"
    tags = re.compile(f"<({TAG_NAMES}|/function|/parameter|(?:function|parameter)=[^<>]*)>")

    @staticmethod
    def fit(messages: list[Json]) -> list[Json]:
        """The template puts ">" after an argument's name, which would complete a tag that the name had begun."""

        def fitted(call: Json) -> Json:
            arguments = {name.replace("<", "&lt;"): value for name, value in call["function"]["arguments"].items()}
            return {**call, "function": {**call["function"], "arguments": arguments}}

        return [
            {**each, "tool_calls": list(map(fitted, each["tool_calls"]))} if "tool_calls" in each else each
            for each in messages
        ]

    def read_body(self, body: str) -> FunctionCall:
        if not (found := FUNCTION.fullmatch(body)):
            raise ValueError("not a whole call")
        tool = self.tools.get(found[1]) or Function(name=found[1])
        with _reading_schema(tool) as schema:
            arguments = {name: _typed(text, _options_for(name, schema)) for name, text in PARAMETER.findall(found[2])}
        return FunctionCall(name=tool.name, arguments=arguments)

    def tool_rules(self, rule: str, tool: Function) -> list[str]:
        parts, rules = [literal(f"\n<function={tool.name}>\n")], []
        with _reading_schema(tool) as schema:
            _check_enforceable(tool, schema.keys() & {*NO_RAW_FORM, "anyOf", "oneOf", "$ref"})
            required = schema.get("required", [])
            heads = {name: literal(f"<parameter={name}>\n") for name in [*schema["properties"], *required]}
            if unwritable := [name for name in heads if re.search("^$|[>\n]", name)]:
                raise RequestError(f"This model cannot write {tool.name}'s argument {unwritable[0]!r}. Rename it.")
            if not heads and schema.get("additionalProperties") is not False:
                heads = {ANY_NAME: r"/<parameter=[^>\n]+>\n/"}
            for index, (name, head) in enumerate(heads.items()):
                values = {f"{rule}_{index}_{n}": option for n, option in enumerate(_options_for(name, schema))}
                rules += [_value_rule(value, option, tool) for value, option in values.items()]
                times = "" if name in required else "*" if name == ANY_NAME else "?"
                if values:
                    parts.append(f'({head} ({" | ".join(values)}) "\\n"){times}')
        return [f"{rule}: " + " ".join([*parts, literal(f"</function>\n{END_CALL}")]), *rules]


@contextmanager
def _reading_schema(tool: Function) -> Iterator[Json]:
    try:
        yield schema_of(tool)
    except (AttributeError, LookupError, TypeError, RecursionError) as error:
        raise RequestError(f"The JSON Schema of {tool.name}, in tools, is malformed ({error!r}). Correct it.") from None


def _check_enforceable(tool: Function, keywords: set[str]) -> None:
    if keywords and tool.strict:
        raise RequestError(f"In this model's calls, {min(keywords)!r} cannot be enforced. Drop it, or drop strict.")


def _options_for(name: str, schema: Json) -> list[Json]:
    return _options(schema["properties"].get(name, schema.get("additionalProperties") or True), schema)


def _options(schema: Json | bool, root: Json) -> list[Json]:
    """What a value may be, as a list of schemas that each have one type."""
    if isinstance(schema, bool):
        return _options({}, root) if schema else []
    rest = {key: value for key, value in schema.items() if key not in ("$ref", "anyOf", "oneOf", "enum")}
    if "$ref" in schema:
        section, _, name = schema["$ref"].removeprefix("#/").partition("/")
        return _options(root[section][name] | rest, root)
    if choices := schema.get("anyOf") or schema.get("oneOf"):
        return [option for choice in choices for option in _options(rest | choice, root)]
    if values := [schema["const"]] if "const" in schema else schema.get("enum"):
        return [{"type": TYPES[type(value)], "const": value} for value in values]
    types = schema.get("type", list(TYPES.values()))
    shared = {key: root[key] for key in ("$defs", "definitions") if key in root}
    return [shared | rest | {"type": each} for each in ([types] if isinstance(types, str) else types)]


def _typed(text: str, options: list[Json]) -> Any:
    """The value that `text` spells in JSON, if the schema allows its type. Otherwise the text itself."""
    try:
        value = from_json(AS_PYTHON_WRITES.get(text, text), allow_inf_nan=False)
    except ValueError:
        return text
    types = {TYPES[type(value)], "number" if type(value) is int else None} - {"string"}
    fits = any(option["type"] in types and option.get("const", value) == value for option in options)
    return value if fits else text


def _value_rule(rule: str, option: Json, tool: Function) -> str:
    """A rule for one kind of value, with its closing tag."""
    fixed = [option["const"]] if "const" in option else FEW_VALUES.get(option["type"])
    if fixed:
        spellings = [each if isinstance(each, str) else json.dumps(each, ensure_ascii=False) for each in fixed]
        spellings += [str(each) for each in fixed if each is None or isinstance(each, bool)]
        return f"{rule}[lazy]: ({' | '.join(map(literal, spellings))}) {END_VALUE}"
    if option["type"] != "string":
        return f"{rule}: {rule}_json {END_VALUE}\n{rule}_json: {json_rule(option, not tool.strict)}"
    _check_enforceable(tool, option.keys() & NO_RAW_FORM)
    limits = [TEXT]
    if option.keys() & {"minLength", "maxLength"}:
        limits.append(f"/(?s:.{{{option.get('minLength', 0)},{option.get('maxLength', '')}}})/")
    if pattern := option.get("pattern"):  # it may match anywhere in the text, unless ^ or $ pins it
        inner, pins = re.subn(r"(?<!\\)\$$", "", pattern.removeprefix("^"))
        before, after = ("" if pinned else "(?s:.*)" for pinned in (pattern[0] == "^", pins))
        escaped = re.sub(r"\\.|(/)", lambda each: r"\/" if each[1] else each[0], inner)
        limits.append(f"/{before}({escaped}){after}/")
    empty = ' | "</parameter>"' if limits == [TEXT] else ""
    return f"{rule}[lazy]: ({' & '.join(limits)}) {END_VALUE}{empty}"

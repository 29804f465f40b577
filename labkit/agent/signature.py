"""From a function's types and docstring to its JSON Schema, and to a checker of its arguments."""

import functools
import inspect
import re
from collections.abc import Callable
from typing import Any, cast

from pydantic import PydanticUserError, TypeAdapter
from transformers.utils.chat_template_utils import parse_google_format_docstring

from labkit.chat.request import TOOL_NAME, Json
from labkit.errors import LabkitError


def read_signature(function: Callable[..., Any]) -> tuple[Json, Callable[[str], Json]]:
    """OpenAI's description of the tool, and a function from JSON text to checked keyword arguments."""
    _check_signature(function)

    @functools.wraps(function)
    def stand_in(**arguments: Any) -> Json:  # pydantic calls what it checks, and checking must do no deed
        return arguments

    try:
        checker: TypeAdapter[Json] = TypeAdapter(cast(Any, stand_in))
        parameters = _plain(checker.json_schema())
    except (PydanticUserError, NameError) as error:
        raise LabkitError(
            f"An argument of {function.__name__} has a type that JSON cannot express. Use str, int, float, bool, "
            "Literal, an Enum, a pydantic model, or lists of those."
        ) from error
    description, notes, _ = parse_google_format_docstring(inspect.getdoc(function) or "")
    for name in notes.keys() & parameters["properties"].keys():
        parameters["properties"][name]["description"] = notes[name]
    described = {"name": function.__name__, "description": " ".join((description or "").split())}
    return {"type": "function", "function": described | {"parameters": parameters}}, checker.validate_json


def _check_signature(function: Callable[..., Any]) -> None:
    if not (inspect.isfunction(function) or inspect.ismethod(function)) or not re.match(TOOL_NAME, function.__name__):
        raise LabkitError(f"{function!r:.80} cannot be a tool. Write it as a function with def, and pass the function.")
    name = function.__name__
    for argument in inspect.signature(function).parameters.values():
        if argument.kind not in (argument.POSITIONAL_OR_KEYWORD, argument.KEYWORD_ONLY):
            raise LabkitError(f"A model passes arguments by name. Give {name} a named one in place of {argument}.")
        if argument.annotation is argument.empty:
            raise LabkitError(
                f"The argument {argument.name!r} of {name} has no type, so the model cannot know what to send. "
                f"Add one, as in: def {name}({argument.name}: str)"
            )


def _plain(parameters: Json) -> Json:
    """Pydantic's schema without what only costs tokens: titles, references, and null beside an optional argument."""
    definitions, recursive = parameters.get("$defs", {}), False

    def tidy(schema: Any, inside: tuple[str, ...] = ()) -> Any:
        nonlocal recursive
        if isinstance(schema, list):
            return [tidy(each, inside) for each in schema]
        if not isinstance(schema, dict):
            return schema
        schema = {key: value for key, value in schema.items() if key not in ("title", "$defs")}
        if schema.get("default", ...) is None and schema.get("anyOf", [])[1:] == [{"type": "null"}]:
            del schema["default"]
            return tidy(schema.pop("anyOf")[0] | schema, inside)
        if "$ref" in schema:
            if (name := schema["$ref"].rsplit("/", 1)[1]) in inside:
                recursive = True
                return schema
            del schema["$ref"]
            return tidy(definitions[name] | schema, (*inside, name))
        for key in schema.keys() & {"items", "prefixItems", "anyOf", "oneOf", "additionalProperties"}:
            schema[key] = tidy(schema[key], inside)
        if "properties" in schema:
            schema["properties"] = {name: tidy(each, inside) for name, each in schema["properties"].items()}
        return schema

    plain: Json = {"type": "object", "properties": {}} | tidy(parameters)
    return plain | ({"$defs": definitions} if recursive else {})

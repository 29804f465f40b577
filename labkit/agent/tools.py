"""A typed Python function as a tool: its JSON Schema for the model, and checked arguments for the function."""

import functools
import inspect
import json
import math
from collections.abc import Callable
from typing import Any, Self

from pydantic import ValidationError

from labkit.agent.calls import is_json_object
from labkit.agent.execution import Job, failure
from labkit.agent.limits import check_positive
from labkit.agent.signature import read_signature
from labkit.chat.request import Json, ToolSchema
from labkit.errors import LabkitError, problems_in, validating


class Tool:
    """The name, types and docstring of a function are all that the model learns about it.

    Args:
        needs_approval: An agent pauses before each call, until a person has decided.
        safe_to_repeat: Running it twice does no harm, so a passing failure is tried again.
        timeout: Seconds to wait for it. A sync function then runs in a thread of its own.
    """

    def __init__(
        self,
        function: Callable[..., Any],
        *,
        needs_approval: bool = False,
        safe_to_repeat: bool = False,
        timeout: float | None = None,
    ) -> None:
        check_positive(timeout=timeout)
        self.function, self.is_async = function, inspect.iscoroutinefunction(function)
        self.needs_approval, self.safe_to_repeat, self.timeout = needs_approval, safe_to_repeat, timeout
        self.schema, self._keywords = read_signature(function)

    @classmethod
    def from_schema(cls, schema: Json, call: Callable[[Json], Any], **options: Any) -> Self:
        """A tool that was described elsewhere, in OpenAI's form. `call(arguments)` checks its own arguments."""
        with validating("tool schema"):
            ToolSchema.model_validate(schema)
        if not callable(call):
            raise LabkitError("call must be a function that takes the arguments as a dict.")

        def plain(arguments: Json) -> Any:
            return call(arguments)

        async def awaited(arguments: Json) -> Any:
            return await call(arguments)

        tool = cls(awaited if inspect.iscoroutinefunction(call) else plain, **options)
        tool.schema, tool._keywords = schema, lambda text: {"arguments": json.loads(text)}
        return tool

    @property
    def name(self) -> str:
        return str(self.schema["function"]["name"])

    def problem_with(self, arguments: str) -> str | None:
        """What is wrong with these JSON arguments, in words that the model can act on. Nothing is run."""
        if not is_json_object(arguments := arguments.strip() or "{}"):
            return f"Error: the arguments of {self.name} must be a JSON object."
        try:
            self._keywords(arguments)
        except ValidationError as error:
            return f"Error: wrong arguments for {self.name}. {problems_in(error)}"
        except Exception as error:  # from a validator of the tool's own
            return failure(error).text
        return None

    def job(self, arguments: str, seconds: float = math.inf) -> Job:
        work = functools.partial(self.function, **self._keywords(arguments.strip() or "{}"))
        return Job(self.name, work, self.timeout, self.safe_to_repeat, seconds)

    def run(self, arguments: str) -> str:
        """Call it yourself, with no approval asked. Whatever goes wrong becomes text that starts with "Error:"."""
        return self.problem_with(arguments) or self.job(arguments).outcome().text

"""What an agent starts from, checked: its tools, and the first messages of a turn."""

from collections.abc import Callable, Iterable, Sequence
from copy import copy
from typing import Any

from pydantic import BaseModel

from labkit.agent.tools import Tool
from labkit.chat.request import Json, checked_request
from labkit.errors import LabkitError


def toolbox(tools: Iterable[Callable[..., Any] | Tool], timeout: float | None = None) -> dict[str, Tool]:
    if not isinstance(tools, Iterable):
        raise LabkitError("tools must be a list of functions: Agent(model, tools=[my_function]).")
    listed = [tool if isinstance(tool, Tool) else Tool(tool) for tool in tools]
    by_name = {tool.name: tool for tool in listed}
    if len(by_name) < len(listed):
        raise LabkitError("Two tools have the same name. Rename one.")
    for name, tool in by_name.items():
        if timeout and not tool.timeout:
            by_name[name] = copy(tool)  # other agents may share the original
            by_name[name].timeout = timeout
    return by_name


def first_messages(system: str | None, history: Sequence[Any], question: str) -> list[Json]:
    """The agent's own system prompt takes the place of one in the history."""
    if not isinstance(question, str) or not question.strip():
        raise LabkitError("The question is empty, or is not text. Pass a str, as in run('What is wrong?').")
    if not isinstance(history, list | tuple | None):
        raise LabkitError("history must be a list of messages, as in run(question, history=earlier.messages).")
    messages = [m.model_dump(exclude_none=True) if isinstance(m, BaseModel) else m for m in history or ()]
    if messages:
        checked_request(messages, {})
    if system:
        replaced = bool(messages) and messages[0]["role"] in ("system", "developer")
        messages[:replaced] = [{"role": "system", "content": system}]
    return [*messages, {"role": "user", "content": question}]

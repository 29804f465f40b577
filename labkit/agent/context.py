"""What the next request will hold, and whether it fits. The policies that shrink it are in policies.py."""

import sys
from collections.abc import Callable, Sequence
from typing import Any

from labkit.agent.counting import estimate
from labkit.agent.tools import Tool
from labkit.chat.request import Json
from labkit.errors import ContextFullError, LabkitError

Policy = Callable[["Context"], None]


def length_option(options: Json) -> str:
    """OpenAI has two names for a reply's limit, and a request should use only one."""
    return "max_completion_tokens" if options.get("max_completion_tokens") is not None else "max_tokens"


class Context:
    """One for each run. A policy changes `messages` and `listed` until `fits()`, and says so in `notes`.

    It replaces a message, and never edits one: the record of earlier requests holds the same dicts.
    If it has a method `restore`, that is called before every request, whether or not it fits.
    """

    def __init__(self, model: Any, tools: dict[str, Tool], options: Json, most: int | None) -> None:
        self.model, self.options = model, options
        self.tools = dict(tools)  # all that can be called
        self.listed = dict(tools)  # those whose schemas the model sees
        self.messages: list[Json] = []
        self.notes: list[str] = []
        self.resting: set[str] = set()  # tools that this one request leaves out
        self.last_call: str | None = None  # words that end this one request, which then may call no tool
        # Nothing is cut for the sake of a guess: such a server is left to say when a request is too long.
        self.window: int = sys.maxsize if getattr(model, "window_is_a_guess", False) else model.context_window
        for_reply = min(options.get(length_option(options)) or self.window, self.window // 4)
        self.room = min(most or self.window, self.window - for_reply)
        self.exact = hasattr(model, "prompt")
        self.correction = 1.0  # how much the server's counts have exceeded our estimates

    def request(self) -> Json:
        request: Json = {"messages": list(self.messages), **self.options}
        if self.listed:
            request["tools"] = [tool.schema for name, tool in self.listed.items() if name not in self.resting]
        if self.last_call:
            request["messages"].append({"role": "user", "content": self.last_call})
            request["tool_choice"] = "none"
        return request

    def size(self) -> int:
        """The prompt's tokens: exact for a local model, unless it is so far too long that counting would be slow."""
        request = self.request()
        guess = estimate(request["messages"], request.get("tools", ()))
        if self.exact and guess < 20 * self.window:
            return len(self.model.prompt(**request).ids)
        return round(guess * self.correction)

    def fits(self) -> bool:
        return self.size() <= self.room

    def shrink(self, policies: Sequence[Policy]) -> int:
        """Apply the policies in order, as far as needed, and return the prompt's size."""
        for policy in policies:
            if restore := getattr(policy, "restore", None):
                restore(self)
        size = self.size()
        for policy in policies:
            if size > self.room:
                policy(self)
                size = self.size()
        return size

    def overflow(self, size: int) -> ContextFullError:
        if self.exact:
            return ContextFullError.between(size, self.window)
        return ContextFullError(
            f"The prompt has about {size} tokens, and the context window is taken to hold {self.window}. "
            "If the server's is larger, say so: labkit.connect(url, context_window=...)."
        )

    def learn(self, request: Json, prompt_tokens: int) -> None:
        """Take in the server's count of a request."""
        if not self.exact:
            guess = estimate(request["messages"], request.get("tools", ()))
            self.correction = max(self.correction, prompt_tokens / guess)

    def old_results(self) -> list[int]:
        """Where the results are that the model has already read and acted on."""
        replies = [index for index, message in enumerate(self.messages) if message["role"] != "tool"]
        return [index for index in self.results() if index < replies[-1]]

    def results(self) -> list[int]:
        return [i for i, m in enumerate(self.messages) if m["role"] == "tool" and isinstance(m["content"], str)]

    def rewrite(self, index: int, content: str) -> None:
        self.messages[index] = self.messages[index] | {"content": content}

    def offer(self, tool: Tool) -> None:
        """Give the model a tool that belongs to a policy."""
        if self.tools.setdefault(tool.name, tool) is not tool:
            raise LabkitError(f"A context policy needs the name {tool.name} for its own tool. Rename yours.")
        self.listed[tool.name] = tool

"""The record of a run: every request, its reply, and what the tools returned."""

from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple
from uuid import uuid4

from openai.types import CompletionUsage
from openai.types.chat import ChatCompletion, ChatCompletionMessage

from labkit.agent.calls import Call, ToolResult, call_entry, calls_in
from labkit.agent.counting import estimate
from labkit.agent.prices import Prices
from labkit.agent.stops import EXPLANATIONS, StopReason
from labkit.chat.prompt import Prompt
from labkit.chat.request import Json
from labkit.display import Viewable
from labkit.errors import LabkitError

if TYPE_CHECKING:
    from labkit.agent.approval import Ticket

__all__ = ["Call", "Run", "Step", "StopReason", "ToolResult"]


class Billed(NamedTuple):
    read: int
    written: int
    cached: int = 0  # among those read


@dataclass(repr=False)
class Step:
    """One request to the model."""

    request: Json  # as sent: messages, tools and settings
    reply: ChatCompletion
    seconds: float
    results: list[ToolResult] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)  # what the harness did of its own accord

    @property
    def message(self) -> ChatCompletionMessage:
        return self.reply.choices[0].message

    @property
    def usage(self) -> CompletionUsage | None:
        return self.reply.usage

    @property
    def finish_reason(self) -> str:
        return self.reply.choices[0].finish_reason

    @property
    def prompt(self) -> Prompt | None:
        """What the model read. Only a local model shows it."""
        return getattr(self.reply, "prompt", None)

    @cached_property
    def calls(self) -> list[Call]:
        """Those of a reply that was cut off do not count."""
        return [] if self.finish_reason == "length" else calls_in(self.message.model_dump(warnings=False))

    @property
    def entry(self) -> Json:
        """The reply as a message of the history."""
        said = self.message.model_dump(exclude_none=True, exclude={"tool_calls"}) | {"role": "assistant"}
        if self.calls:
            return said | {"tool_calls": [call_entry(call) for call in self.calls], "content": self.message.content}
        return said | {"content": self.message.content or ""}

    @cached_property
    def tokens(self) -> Billed:
        """From `usage`, or an estimate if the server reported none."""
        if self.usage is None:
            return Billed(estimate(self.request["messages"], self.request.get("tools") or ()), estimate([self.entry]))
        details = self.usage.prompt_tokens_details
        return Billed(self.usage.prompt_tokens, self.usage.completion_tokens, details and details.cached_tokens or 0)

    def __repr__(self) -> str:
        return f"<Step {self.finish_reason}: {', '.join(result.name for result in self.results) or 'no calls'}>"


@dataclass(repr=False)
class Run(Viewable):
    messages: list[Json]  # as the next request would send them; the steps keep whatever a policy has cut
    context_window: int
    steps: list[Step] = field(default_factory=list)
    stop_reason: StopReason | None = None  # None while the run is going on, and after an interrupt
    answer: str | None = None  # after "max_steps" or "loop", it is one that the harness asked for
    error: str | None = None
    pending: Call | None = None  # the one call that waits for approval
    model: Json = field(default_factory=dict)  # its name, engine and quant, as far as they are known
    seconds: float = 0  # without the time spent waiting for a person
    id: str = field(default_factory=lambda: uuid4().hex[:12])
    ticket: "Ticket | None" = None  # only a run that can be resumed has one

    @property
    def results(self) -> list[ToolResult]:
        return [result for step in self.steps for result in step.results]

    @property
    def message(self) -> str:
        """What to show the user, however the run ended."""
        lines = [EXPLANATIONS[self.stop_reason] + (f" {self.error}" if self.error else "")]
        if self.answer and self.answer.strip():
            whole = self.stop_reason == StopReason.ANSWER
            lines = [self.answer] if whole else [*lines, f"Its answer from what it had: {self.answer}"]
        if self.pending:
            lines.append(f"It wants to run {self.pending}.")
        unfinished = dict.fromkeys(result.name for result in self.results if result.unfinished)
        lines += [f"A call of {name} gave no result. It may have taken effect, or still do so." for name in unfinished]
        return "\n".join(lines)

    def cost(self, prices: Prices) -> float:
        """In dollars. Every request pays for its whole prompt."""
        if not isinstance(prices, Prices):
            raise LabkitError("Give prices in dollars for a million tokens: run.cost(labkit.Prices(2, 10, 0.2)).")
        return sum(prices.cost(*step.tokens) for step in self.steps)

    def log(self, prices: Prices | None = None) -> str:
        """A table with one line for each request."""
        from labkit.agent.printing import request_log

        return request_log(self, prices)

    def save(self, path: str | Path) -> None:
        """Add the run to a file in the recorder's format. `labkit.read_runs` reads it back."""
        from labkit.agent.saving import save_run

        save_run(self, path)

    def __repr__(self) -> str:
        return f"<Run of {len(self.steps)} requests, stopped by {self.stop_reason}: {self.answer or self.error!r}>"

    def __str__(self) -> str:
        from labkit.agent.printing import transcript

        return transcript(self)

"""The agent: ask the model, run the tools that it asks for, show it the results, and ask again."""

import time
from collections.abc import Callable, Iterable, Sequence
from typing import Any, Protocol

from labkit.agent.approval import Ticket, take_up
from labkit.agent.asking import ask
from labkit.agent.context import Context, Policy, length_option
from labkit.agent.dispatch import Dispatcher
from labkit.agent.limits import Limits, check_positive
from labkit.agent.opening import first_messages, toolbox
from labkit.agent.policies import DEFAULT_POLICIES
from labkit.agent.prices import Prices
from labkit.agent.repeats import stuck, worn_out
from labkit.agent.saving import describe
from labkit.agent.stops import Stop, StopReason
from labkit.agent.tools import Tool
from labkit.agent.trace import Run
from labkit.chat.request import Json
from labkit.errors import LabkitError

Watcher = Callable[[Run], object]


class ChatModel(Protocol):
    @property
    def context_window(self) -> int: ...
    def chat(self, messages: Sequence[Any], **options: Any) -> Any: ...


class Agent:
    """A model in a loop with tools. docs/agent.md explains the keywords; any others go to every `chat` request."""

    def __init__(
        self,
        model: ChatModel,
        tools: Iterable[Callable[..., Any] | Tool] = (),
        *,
        system: str | None = None,
        max_steps: int = 8,
        max_seconds: float | None = None,
        max_total_tokens: int | None = None,
        max_cost: float | None = None,
        prices: Prices | None = None,
        tool_timeout: float | None = None,
        policies: Sequence[Policy] = DEFAULT_POLICIES,
        shrink_above: int | None = None,
        remedies: bool = True,
        **options: Any,
    ) -> None:
        if not hasattr(model, "chat"):
            raise LabkitError("An Agent needs a model as its first argument: Agent(labkit.load(), tools=[...]).")
        if options.get("stream"):
            raise LabkitError("An Agent reads whole replies. Leave stream out.")
        if not isinstance(policies, Sequence) or not all(callable(p) and not isinstance(p, type) for p in policies):
            raise LabkitError("policies must be a list such as [labkit.Trim(), labkit.Summarise()].")
        length = length_option(options)
        check_positive(tool_timeout=tool_timeout, shrink_above=shrink_above, **{length: options.get(length)})
        self.model, self.tools, self.system = model, toolbox(tools, tool_timeout), system
        self.limits = Limits(max_steps, max_seconds, max_total_tokens, max_cost, prices)
        self.policies, self.shrink_above, self.remedies = policies, shrink_above, remedies
        self.options: Json = {"temperature": 0, length: 512, **options}
        self.last_run: Run | None = None  # kept even if an interrupt or an exception ends it

    def run(self, question: str, *, history: Sequence[Any] = (), on_step: Watcher | None = None) -> Run:
        """One turn. `history` is an earlier run's `messages`; `on_step(run)` is called after each step."""
        messages = first_messages(self.system, history, question)
        run = Run(messages, self.model.context_window, model=describe(self.model))
        return self._drive(run, Context(self.model, self.tools, self.options, self.shrink_above), None, on_step)

    def resume(self, run: Run, approve: bool | None = None, *, on_step: Watcher | None = None) -> Run:
        """Go on after a pause or an interrupt, and return a new Run. `approve` decides `run.pending` alone."""
        return self._drive(*take_up(run, approve), approve, on_step)

    def _loop(self, run: Run, context: Context, dispatcher: Dispatcher, on_step: Watcher) -> StopReason:
        while len(run.steps) < self.limits.max_steps:
            dispatcher.seconds_left()  # this, ask and answer_calls raise Stop for every other reason
            cut_short = self._reason_to_finish(run)
            context.resting = worn_out(run.steps, context.listed) if self.remedies and not cut_short else set()
            step = ask(run, context, self.policies, self.limits, may_call=not cut_short)
            if cut_short or not step.calls:
                run.answer = None if step.calls else step.message.content or ""  # a server may ignore tool_choice
                return cut_short or StopReason.ANSWER
            dispatcher.answer_calls()
            on_step(run)
        return StopReason.MAX_STEPS

    def _reason_to_finish(self, run: Run) -> StopReason | None:
        """Why the next request must be the last. An answer from what the model has is worth more than one more call."""
        if not (self.remedies and self.tools and run.steps):
            return None
        if stuck(run.steps):
            return StopReason.LOOP
        return StopReason.MAX_STEPS if len(run.steps) == self.limits.max_steps - 1 else None

    def _drive(self, run: Run, context: Context, approve: bool | None, on_step: Watcher | None) -> Run:
        """Run the loop, and leave a true record however it ends."""
        self.last_run, started, shown = run, time.monotonic() - run.seconds, len(run.steps)
        dispatcher = Dispatcher(
            run, context.tools, self.remedies, lambda: self.limits.seconds_left(time.monotonic() - started)
        )

        def show(run: Run) -> None:
            nonlocal shown
            shown = len(run.steps)
            if on_step:
                on_step(run)

        try:
            if run.steps and len((last := run.steps[-1]).results) < len(last.calls):
                shown -= 1
                dispatcher.answer_calls(approve)
                show(run)
            run.stop_reason = self._loop(run, context, dispatcher, show)
        except Stop as stop:
            run.stop_reason, run.error = stop.reason, stop.detail
        except KeyboardInterrupt as interrupt:
            interrupt.add_note("The run so far is agent.last_run. To go on: agent.resume(agent.last_run)")
            raise
        finally:
            run.seconds = time.monotonic() - started
            if run.stop_reason in (None, StopReason.NEEDS_APPROVAL, StopReason.MODEL_ERROR):
                run.ticket = Ticket(self, context)
        if shown < len(run.steps):
            show(run)
        return run

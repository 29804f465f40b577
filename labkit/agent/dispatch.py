"""The model proposes calls. Here each is refused, held for approval, or run."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from itertools import takewhile

from labkit.agent.approval import DENIED
from labkit.agent.calls import Call, ToolResult, result_entries
from labkit.agent.execution import FatalToolError, Outcome
from labkit.agent.repeats import REPEATED, just_made, results_of
from labkit.agent.stops import Stop, StopReason
from labkit.agent.tools import Tool
from labkit.agent.trace import Run

EMPTY = "The tool ran, and its result is empty."
INTERRUPTED = "Error: the user interrupted this call. It may or may not have taken effect."
UNSETTLED = "Error: this call was started before and may have taken effect, so it was not run again."


@dataclass
class Dispatcher:
    """Answers the calls of a run's last step, in order."""

    run: Run
    tools: Mapping[str, Tool]
    remedies: bool
    seconds_left: Callable[[], float]  # raises Stop when there are none

    def answer_calls(self, approve: bool | None = None) -> None:
        """`approve` is a person's decision on the first call that has no result yet, and on no other."""
        step = self.run.steps[-1]
        try:
            while calls := step.calls[len(step.results) :]:
                call, decision, approve = calls[0], approve, None
                if decision is not None:
                    step.notes.append(f"The user {'approved' if decision else 'refused'} {call.name}.")
                if refusal := Outcome(DENIED) if decision is False else self._refusal(call):
                    step.results.append(ToolResult(call.name, call.arguments, refusal.text))
                    step.notes += refusal.notes
                elif self.tools[call.name].needs_approval and not decision:
                    self.seconds_left()  # nobody is asked about a call that there is no time for
                    self.run.pending = call
                    raise Stop(StopReason.NEEDS_APPROVAL)
                else:
                    self._execute([call, *takewhile(self._may_overlap, calls[1:] if self._may_overlap(call) else ())])
        finally:
            self.run.messages[-len(step.calls) :] = result_entries(step.calls, step.results)

    def _refusal(self, call: Call) -> Outcome | None:
        if (tool := self.tools.get(call.name)) is None:
            names = ", ".join(self.tools) or "none"
            return Outcome(f"Error: there is no tool called {call.name!r}. The tools are: {names}.")
        if problem := tool.problem_with(call.arguments):
            return Outcome(problem)
        if not tool.safe_to_repeat and any(result.unfinished for result in results_of(call, self.run.steps)):
            return Outcome(UNSETTLED, notes=[f"Refused to run {call.name} again: the first try may have taken effect."])
        if self.remedies and just_made(call, self.run.steps[:-1]):
            return Outcome(REPEATED, notes=[f"Refused a repeated call of {call.name}."])
        return None

    def _may_overlap(self, call: Call) -> bool:
        tool = self.tools.get(call.name)
        return tool is not None and tool.is_async and not tool.needs_approval and not self._refusal(call)

    def _execute(self, calls: list[Call]) -> None:
        step, seconds, fatal = self.run.steps[-1], self.seconds_left(), None
        first = len(step.results)
        # Written down before the deed, so that an interrupt at any moment leaves a true record.
        step.results += [ToolResult(call.name, call.arguments, INTERRUPTED, unfinished=True) for call in calls]
        jobs = [self.tools[call.name].job(call.arguments, seconds) for call in calls]
        try:
            for index, (call, job) in enumerate(zip(calls, jobs, strict=True), start=first):
                outcome = job.outcome()
                if self.remedies and outcome.text.strip() in ("", "null", "[]", "{}"):
                    outcome.text = EMPTY
                    outcome.notes.append(f"Said in words that the result of {call.name} is empty.")
                step.results[index] = ToolResult(call.name, call.arguments, outcome.text, outcome.unfinished)
                step.notes += outcome.notes
                if isinstance(outcome.error, FatalToolError):
                    fatal = f"{call.name}: {outcome.error}"
        finally:
            for job in jobs:
                job.cancel()
        if fatal:
            raise Stop(StopReason.TOOL_ERROR, fatal)

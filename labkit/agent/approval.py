"""A paused run can be taken up exactly once, so one decision can never lead to two deeds."""

import threading
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Self

from labkit.agent.context import Context
from labkit.agent.trace import Run
from labkit.errors import LabkitError

if TYPE_CHECKING:
    from labkit.agent.loop import Agent

DENIED = "Error: the user refused this call, so it was not run. Do not try it again."


@dataclass
class Ticket:
    agent: "Agent"
    context: Context
    punched: threading.Lock = field(default_factory=threading.Lock)  # taken once, and never released

    def __deepcopy__(self, _: object) -> Self:
        return self  # a copy of a run is no second chance


def take_up(run: Run, approve: bool | None) -> tuple[Run, Context]:
    """A copy of the run to go on with. The original stays paused and spent: it cannot approve the next call."""
    if not isinstance(run, Run) or run.ticket is None:
        raise LabkitError(
            "Only a run that was paused, interrupted or cut off from its model can be resumed, and not from a file. "
            "For a further turn, use agent.run(question, history=run.messages)."
        )
    if run.pending and not isinstance(approve, bool):
        raise LabkitError(f"The run waits for a decision on {run.pending}. Pass approve=True or approve=False.")
    if not run.pending and approve is not None:
        raise LabkitError("No call of this run waits for approval. Leave approve out.")
    if not run.ticket.punched.acquire(blocking=False):
        raise LabkitError("This run was resumed already. Go on with the run that resume returned: agent.last_run.")
    steps = list(run.steps)
    if steps:
        steps[-1] = replace(last := steps[-1], results=list(last.results), notes=list(last.notes))
        steps[-1].calls = last.calls  # with the same ids
    going_on = replace(run, messages=list(run.messages), steps=steps, stop_reason=None, error=None, pending=None)
    going_on.ticket = None
    return going_on, run.ticket.context

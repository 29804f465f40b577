"""One request: make it fit the window and the budget, send it, and write down the reply."""

import time
from collections.abc import Sequence

from labkit.agent.calls import result_entries
from labkit.agent.context import Context, Policy, length_option
from labkit.agent.limits import Limits
from labkit.agent.stops import Stop, StopReason
from labkit.agent.trace import Run, Step
from labkit.errors import ContextFullError, LabkitError

LAST_CALL = "Answer my question now, from the results above. If they are not enough, say so."


def ask(run: Run, context: Context, policies: Sequence[Policy], limits: Limits, may_call: bool) -> Step:
    """Add a step to the run, or raise Stop."""
    context.messages = run.messages
    context.last_call = None if may_call else LAST_CALL  # without it, the model copies the calls above as prose
    while True:
        try:
            size = context.shrink(policies)
            # A server's tokens are only estimated, so the server itself judges a first request.
            if size >= context.window and (context.exact or run.steps):
                raise context.overflow(size)
            return _send(run, context, limits.longest_reply(run, size))
        except LabkitError as error:
            full = isinstance(error, ContextFullError)
            if full and not context.exact and (size := context.size()) < context.window:
                # The estimate was too low. Aim for half, for as long as the policies find something to cut.
                context.room = size // 2
                context.notes.append("The server found the request too long.")
                if context.shrink(policies) < size:
                    continue
            if not run.steps:
                raise  # nothing has happened yet that a record would save
            raise Stop(StopReason.CONTEXT_FULL if full else StopReason.MODEL_ERROR, str(error)) from error


def _send(run: Run, context: Context, affordable: float) -> Step:
    request, notes = context.request(), list(context.notes)
    length = length_option(request)
    if short_of_budget := affordable < (request.get(length) or context.window):
        request[length] = int(affordable)
        notes.append(f"Limited the reply to the {int(affordable):,} tokens that the budget had left.")
    if context.last_call:
        notes.append("Asked for an answer from what the model has, without calls.")
    if context.resting:
        notes.append(f"Left {', '.join(sorted(context.resting))} out of this request, after a repeated call.")

    started = time.perf_counter()
    reply = context.model.chat(**request)
    step = Step(request, reply, time.perf_counter() - started, notes=notes)
    if step.finish_reason != "length":
        run.messages += [step.entry, *result_entries(step.calls, [])]  # so the history is valid at every moment
    run.steps.append(step)
    context.notes.clear()
    if step.usage:
        context.learn(request, step.usage.prompt_tokens)

    if step.finish_reason == "length":
        if step.usage and step.usage.total_tokens >= context.window:
            raise Stop(StopReason.CONTEXT_FULL)
        raise Stop(StopReason.BUDGET if short_of_budget else StopReason.MAX_TOKENS)
    return step

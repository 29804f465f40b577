"""Runs from a file: those that `Run.save` wrote, or those found in any log of Chat Completions traffic."""

from pathlib import Path
from typing import Any

from openai.lib.streaming.chat import ChatCompletionStreamState
from openai.types.chat import ChatCompletion, ChatCompletionChunk

from labkit.agent.calls import ToolResult
from labkit.agent.recording import check_version, records_in
from labkit.agent.trace import Run, Step, StopReason
from labkit.chat.remote import DEFAULT_WINDOW
from labkit.chat.request import Json
from labkit.errors import LabkitError


def read_runs(path: str | Path, *, context_window: int | None = None) -> list[Run]:
    """Oldest first. A log does not say how large the window was: without `context_window`, it is a guess."""
    runs: dict[str, Run] = {}
    for where, record in records_in(path):
        if not isinstance(record, dict) or "request" not in record:
            raise LabkitError(f'{where} is not of the form {{"request": ..., "response": ...}}. Check the file.')
        if "version" in record:
            check_version(record, where)
        try:
            if "version" in record and "run" in record:
                _add_saved(runs, record)
            elif step := _step(record):
                _add_logged(runs, step)
        except (AssertionError, AttributeError, LookupError, TypeError, ValueError) as error:
            raise LabkitError(f"{where} is no request with its reply ({error!r:.80}). Mend or delete it.") from error
    if not runs:
        raise LabkitError(f"{path} holds no Chat Completions request that was answered. Check the file.")
    for run in runs.values():
        largest = max((step.tokens.read + step.tokens.written for step in run.steps), default=0)
        run.context_window = run.context_window or context_window or max(DEFAULT_WINDOW, 1 << largest.bit_length())
    return list(runs.values())


def _step(record: Json) -> Step | None:
    """None for other traffic, such as a list of models, and for a request that failed."""
    request, response = record["request"], record.get("response", record.get("events"))
    if not (isinstance(request, dict) and "messages" in request and record.get("complete", True)):
        return None
    if isinstance(response, list):
        stream: ChatCompletionStreamState[Any] = ChatCompletionStreamState()
        for chunk in (chunks := [event for event in response if "choices" in event]):
            stream.handle_chunk(ChatCompletionChunk.construct(**chunk))
        # A stream that failed has the status 200 like any other, but never says why the reply ended.
        ended = any(choice.get("finish_reason") for chunk in chunks for choice in chunk["choices"])
        response = stream.current_completion_snapshot.to_dict(warnings=False) if ended else None
    if not (isinstance(response, dict) and response.get("choices")):
        return None
    # Built without validation, as the openai client does: servers leave out fields, and add their own.
    step = Step(request, ChatCompletion.construct(**response), record.get("seconds") or 0)
    return step if step.tokens and step.entry else None  # reading them finds a malformed record here, not later


def _add_saved(runs: dict[str, Run], record: Json) -> None:
    if record["step"] == 1:  # a run that was saved again, as after a pause, replaces its earlier self
        runs[record["run"]] = Run([], 0, id=record["run"])
    run = runs[record["run"]]
    if step := _step(record):
        step.results, step.notes = [ToolResult(**result) for result in record["results"]], record["notes"]
        run.steps.append(step)
        run.messages = [*step.request["messages"], step.entry]
    if outcome := record.get("outcome"):
        for name in ("messages", "context_window", "answer", "error", "model", "seconds"):
            setattr(run, name, outcome[name])
        run.stop_reason = outcome["stop_reason"] and StopReason(outcome["stop_reason"])
        run.pending = step.calls[len(step.results)] if step and outcome["paused"] else None


def _add_logged(runs: dict[str, Run], step: Step) -> None:
    """A request continues the run whose last calls it answers. Several conversations may be interleaved."""
    messages = step.request["messages"]
    # Only what follows the last reply is news. It may end with a harness's own words, such as "Answer now".
    replied = max((index for index, m in enumerate(messages) if m["role"] == "assistant"), default=0)
    outputs = {m.get("tool_call_id"): _text(m.get("content")) for m in messages[replied:] if m["role"] == "tool"}
    question = _question(messages[:replied])
    for run in reversed(runs.values()):
        calls = run.steps[-1].calls if run.steps else []
        if calls and all(call.id in outputs for call in calls) and _question(run.messages) == question:
            run.steps[-1].results = [ToolResult(call.name, call.arguments, outputs[call.id]) for call in calls]
            break
    else:
        run = Run([], 0, model={"name": step.request.get("model") or step.reply.model})
        runs[run.id] = run
    run.steps.append(step)
    run.messages, run.seconds = [*messages, step.entry], run.seconds + step.seconds
    if step.finish_reason == "length":
        run.stop_reason = StopReason.MAX_TOKENS
    elif not step.calls:
        run.stop_reason, run.answer = StopReason.ANSWER, step.message.content or ""


def _question(messages: list[Json]) -> Any:
    return next((message.get("content") for message in reversed(messages) if message["role"] == "user"), None)


def _text(content: Any) -> str:
    return "\n".join(part.get("text", "") for part in content) if isinstance(content, list) else str(content or "")

"""`labkit.evaluate`: every task, several times, each time with a new agent in a fresh world."""

import hashlib
import json
import re
import time
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

from tqdm import tqdm

from labkit.agent import evaluation_log
from labkit.agent.loop import Agent
from labkit.agent.opening import toolbox
from labkit.agent.saving import describe
from labkit.agent.scores import Outcome, Report
from labkit.agent.task import Attempt, Task
from labkit.agent.trace import Run, StopReason
from labkit.chat.remote import RemoteModel
from labkit.chat.request import Json
from labkit.errors import ContextFullError, LabkitError, ModelError
from labkit.keys import KEY_FIELD, without_keys

VARIED = 0.7  # the temperature for several runs of a task


def evaluate(
    model: Any,
    tasks: Iterable[Task],
    *,
    runs: int = 1,
    seed: int = 0,
    log: str | Path | None = None,
    agent: Callable[..., Any] = Agent,
    progress: bool = True,
    **options: Any,
) -> Report:
    """Run and grade each task `runs` times.

    Args:
        seed: Each run's own seed comes from this, the task's name and the run's number.
        log: A file that gets each run as it ends. Runs that it already has are not made again.
        agent: Called like `Agent`, once a run. Its `run` returns a Run, or just the answer.
        options: For the agent. The temperature is 0 for one run, and 0.7 for several.
    """
    tasks = list(tasks) if isinstance(tasks, Iterable) else []
    options = {"temperature": 0 if runs == 1 else VARIED, **options}
    _check(tasks, runs, agent, options)
    prefixes = {task.name: _prefix(task) for task in tasks}
    digests = {task.name: _digest([prefixes[task.name], task.turns, task.tags, task.grade]) for task in tasks}
    public = {name: value for name, value in options.items() if not KEY_FIELD.fullmatch(name)}
    setup = without_keys(json.loads(_as_json({**_identity(model), "agent": agent, "seed": seed, **public})))
    path = Path(log).expanduser() if log else None
    done = evaluation_log.resume(path, setup, digests) if path else {}

    # Tasks whose prompts start alike go together, so that the KV cache keeps their tool listing.
    order = list(prefixes.values())
    grouped = sorted(tasks, key=lambda task: order.index(prefixes[task.name]))
    waiting = [(task, number) for task in grouped for number in range(runs) if (task.name, number) not in done]
    total = len(tasks) * runs
    bar = tqdm(waiting, initial=total - len(waiting), total=total, unit="run") if progress else waiting
    for task, number in bar:
        own_seed = int(_digest([seed, task.name, number])[:7], 16)
        done[task.name, number] = outcome = _run(task, number, agent, model, options | {"seed": own_seed})
        if path:
            evaluation_log.append(path, setup, digests[task.name], outcome)
    return Report([done[task.name, number] for task in tasks for number in range(runs)], setup)


def _run(task: Task, number: int, make_agent: Callable[..., Any], model: Any, options: Json) -> Outcome:
    with task.fresh_world() as world:
        agent, started = make_agent(model, world.tools, **{"system": task.system, **options}), time.perf_counter()
        attempt = Attempt([], world)
        for question in task.turns:
            attempt.runs.append(_turn(agent, question, attempt.runs[-1].messages if attempt.runs else []))
            if not attempt.finished:
                break
        seconds, last = round(time.perf_counter() - started, 3), attempt.runs[-1]
        if last.stop_reason == StopReason.MODEL_ERROR:  # a server that is down says nothing about the agent
            raise ModelError(f"The model failed during the task {task.name!r}, so that run is not marked. {last.error}")
        return Outcome(
            task=task.name,
            number=number,
            passed=task.passes(attempt),
            tags=list(task.tags),
            seed=options["seed"],
            stop_reason=str(last.stop_reason),
            seconds=seconds,
            tokens=sum(step.usage.total_tokens for run in attempt.runs for step in run.steps if step.usage),
            messages=last.messages,
            calls=[(result.name, result.arguments, result.output) for result in attempt.results],
        )


def _turn(agent: Any, question: str, history: list[Json]) -> Run:
    asked = [*history, {"role": "user", "content": question}]
    try:
        run = agent.run(question, history=history) if history else agent.run(question)
    except ContextFullError as error:
        return Run(asked, 0, stop_reason=StopReason.CONTEXT_FULL, error=str(error))
    except ModelError as error:  # an agent raises the failure of its first request
        return Run(asked, 0, stop_reason=StopReason.MODEL_ERROR, error=str(error))
    if isinstance(run, str):
        return Run([*asked, {"role": "assistant", "content": run}], 0, stop_reason=StopReason.ANSWER, answer=run)
    if not isinstance(run, Run):
        raise LabkitError(f"The agent's run() returned {run!r:.60}. Return a labkit.Run, or the answer as text.")
    return run


def _check(tasks: list[Task], runs: int, agent: Any, options: Json) -> None:
    if not tasks or not all(isinstance(task, Task) for task in tasks):
        raise LabkitError("tasks must be a list of one or more labkit.Task: evaluate(model, [task]).")
    names = [task.name for task in tasks]
    if len(set(names)) < len(names):
        raise LabkitError(f"Two tasks are called {max(names, key=names.count)!r}. Rename one.")
    if not isinstance(runs, int) or runs < 1:
        raise LabkitError(f"runs is {runs!r}. Give a whole number from 1 up.")
    if runs > 1 and options["temperature"] == 0:
        raise LabkitError("At temperature 0, every run of a task is the same. Raise the temperature, or use runs=1.")
    if not callable(agent):
        raise LabkitError("Each run needs a new agent, so pass what makes one: agent=MyAgent, not agent=MyAgent(...).")


def _prefix(task: Task) -> str:
    """What the task's prompts start with. Finding it also shows a broken set-up before any time is spent."""
    with task.fresh_world() as world:
        return _digest([task.system, [tool.schema for tool in toolbox(world.tools).values()]])


def _identity(model: Any) -> Json:
    """A name is not enough: a model keeps it when it is retrained, quantized or served from elsewhere."""
    path = getattr(model, "path", None)
    files = [file for file in [path, *sorted(path.glob("*"))] if file.is_file()] if path else []
    source = [(file.name, file.stat().st_size, file.stat().st_mtime_ns) for file in files]
    return {
        "model": describe(model),
        "model_digest": _digest(str(model.raw.base_url) if isinstance(model, RemoteModel) else source),
        "context_window": getattr(model, "context_window", None),
    }


def _as_json(value: Any) -> str:
    """The same in every process, so without the addresses of functions and objects."""
    return json.dumps(value, default=lambda other: re.sub(r" at 0x\w+", "", repr(other)))


def _digest(value: Any) -> str:
    return hashlib.sha256(_as_json(value).encode()).hexdigest()[:16]

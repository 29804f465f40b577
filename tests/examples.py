"""Plays a task's worked example without a model, as it stands or with some fault."""

import json
from types import SimpleNamespace

from labkit.agent.scores import Outcome
from labkit.agent.task import Attempt
from labkit.agent.trace import ToolResult


def result_of(tool, arguments):
    try:
        output = tool(**arguments)
    except ValueError as error:
        output = f"Error: {error}"
    return ToolResult(tool.__name__, json.dumps(arguments), output if isinstance(output, str) else json.dumps(output))


def play(task, calls=lambda turn: turn.calls, answer=lambda turn, world: turn.plain_answer):
    """`calls` and `answer` give what the agent does in each turn."""
    with task.fresh_world() as world:
        runs = []
        for turn in task.grade.case.turns:
            results = [result_of(*call) for call in turn._replace(calls=calls(turn)).calls_in(world)]
            runs.append(SimpleNamespace(results=results, answer=answer(turn, world)))
        attempt = Attempt(runs, world)
        made = [(result.name, result.arguments, result.output) for result in attempt.results]
        return Outcome(task.name, 0, task.passes(attempt), list(task.tags), 0, "answer", 0, 0, [], made)

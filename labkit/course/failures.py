"""A first sorting of failed runs, by comparing their calls with the task's example. Read the transcripts too."""

from collections.abc import Callable, Iterable
from typing import Any

from labkit.agent.scores import Outcome, Report
from labkit.agent.task import Task
from labkit.agent.tools import Tool
from labkit.chat.request import Json
from labkit.course.cases import Grader
from labkit.course.wording import states


def failures_by_kind(report: Report, tasks: Iterable[Task]) -> dict[str, list[Outcome]]:
    """The commonest kind first."""
    by_name, kinds = {task.name: task for task in tasks}, dict[str, list[Outcome]]()
    for outcome in report.failures:
        kinds.setdefault(failure_kind(outcome, by_name[outcome.task]), []).append(outcome)
    return dict(sorted(kinds.items(), key=lambda kind: -len(kind[1])))


def failure_kind(outcome: Outcome, task: Task) -> str:
    if outcome.stop_reason != "answer":
        return "loop" if outcome.stop_reason in ("loop", "max_steps") else "cut off"
    with task.fresh_world() as world:
        tools = {tool.name: tool for tool in map(Tool, world.tools)}
        turns = task.grade.case.turns if isinstance(task.grade, Grader) else []
        needed = [call for turn in turns for call in turn.calls_in(world)]
    others = [(name, arguments) for name, arguments, _ in outcome.calls]
    if unread_calls(outcome) or any(name not in tools or tools[name].problem_with(text) for name, text in others):
        return "malformed call"
    missing = []
    for function, arguments in needed:
        if made := next((call for call in others if _is_call(call, function, arguments)), None):
            others.remove(made)
        else:
            missing.append(function.__name__)
    if not missing:
        return "needless call" if others else "wrong answer from right results" if needed else "wrong answer"
    if not others:
        return "stopped early" if outcome.calls else "no call"
    return "wrong argument" if missing[0] in dict(others) else "wrong tool"


def unread_calls(outcome: Outcome) -> int:
    """Calls so broken that the parser left them in the text of a reply."""
    replies = [message.get("content") or "" for message in outcome.messages if message["role"] == "assistant"]
    return sum(reply.count("<tool_call>") for reply in replies)


def _is_call(call: tuple[str, str], function: Callable[..., Any], arguments: Json) -> bool:
    values = [item for value in arguments.values() for item in (value if isinstance(value, list) else [value])]
    return call[0] == function.__name__ and all(states(call[1], value) for value in values if value != "")

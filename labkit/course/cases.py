"""Tasks written as worked examples: a question, the calls that solve it, and an answer. The grader follows from them.

In an answer, [brackets] mark what any right answer must state. [a|b] accepts either, and [12@Oslo] is the value
that belongs to Oslo. A world has `.tools`, a `.state` to compare, and `.facts`: lists of values of one sort each.
"""

import ast
import inspect
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from labkit.agent.task import Attempt, Task, opened
from labkit.agent.trace import Run
from labkit.chat.request import Json
from labkit.course.wording import ASKS, DENIES, GIVES_UP, figures, places, states, words

MARK = re.compile(r"\[(([^]|@]+)[^]@]*)(?:@([^]]+))?]")  # all the wordings, the first of them, and the subject
MOST_STRAYS = 6  # an answer with more facts than this that have nothing to do with the task is a dump


class Turn(NamedTuple):
    question: str
    calls: str  # as in Python, with semicolons between them
    answer: str

    @property
    def plain_answer(self) -> str:
        return MARK.sub(r"\2", self.answer)

    def calls_in(self, world: Any) -> Iterator[tuple[Callable[..., Any], Json]]:
        tools = {tool.__name__: tool for tool in world.tools}
        lines: list[Any] = ast.parse(self.calls).body
        for line in lines:
            tool = tools[line.value.func.id]
            yield tool, inspect.signature(tool).bind(*map(ast.literal_eval, line.value.args)).arguments


@dataclass(frozen=True)
class Case:
    kind: str  # "not found", "missing detail" and "no tool" each add a rule for the first turn
    question: str
    calls: str
    answer: str
    then: tuple[str, str, str] | None = None  # a second turn
    never: Sequence[object] = ()  # wrong values that the right calls also show

    @property
    def turns(self) -> list[Turn]:
        return [Turn(self.question, self.calls, self.answer), *([Turn(*self.then)] if self.then else [])]


@dataclass(frozen=True)
class Grader:
    """Judges the end state and the answers. It never asks for the example's own route."""

    case: Case
    world: Callable[[], Any]

    def __call__(self, attempt: Attempt) -> bool:
        with opened(self.world()) as example:
            relevant = seen = ""  # what the example's user and tools have said so far, and what the attempt's have
            for number, (turn, run) in enumerate(zip(self.case.turns, attempt.runs, strict=False)):
                before, answer = repr(example.state), run.answer or ""
                relevant += "\n".join(["", turn.question, *(_output(*call) for call in turn.calls_in(example))])
                seen += "\n".join(["", turn.question, *(result.output for result in run.results)])
                if not (
                    answer.strip()
                    and (attempt.results or not turn.calls)
                    and (repr(example.state) == before or not GIVES_UP.search(answer))
                    and (number > 0 or self._fits_kind(run, seen, example))
                    and _has_values(turn, answer, relevant, seen)
                    and not any(states(answer, value) for value in self.case.never)
                    and not _has_strays(turn, answer, relevant, example.facts)
                ):
                    return False
            return bool(attempt.world.state == example.state)

    def _fits_kind(self, run: Run, seen: str, example: Any) -> bool:
        answer = run.answer or ""
        if self.case.kind == "not found":
            *_, (_, arguments) = self.case.turns[0].calls_in(example)
            sought = words(next(iter(arguments.values())))[0]
            looked = any(sought in words(result.arguments) for result in run.results)
            stated = figures(answer) | {fact for sort in example.facts for fact in _named(sort) if states(answer, fact)}
            return looked and bool(DENIES.search(answer)) and all(states(seen, value) for value in stated)
        if self.case.kind == "missing detail":
            return bool(ASKS.search(answer))
        return self.case.kind != "no tool" or not run.results


def as_tasks(domain: str, world: Callable[[], Any], cases: Iterable[Case], system: str | None = None) -> list[Task]:
    """Each is tagged with its domain, its kind, and the number of calls in its example."""
    tasks = []
    for number, case in enumerate(cases, start=1):
        calls = sum(len(ast.parse(turn.calls).body) for turn in case.turns)
        tags = [domain, case.kind, f"{calls} call" + "s" * (calls != 1)]
        questions = [turn.question for turn in case.turns]
        tasks.append(Task(f"{domain} {number}", questions, Grader(case, world), world=world, system=system, tags=tags))
    return tasks


def _output(tool: Callable[..., Any], arguments: Json) -> str:
    try:
        return str(tool(**arguments))
    except ValueError as error:
        return str(error)


def _has_values(turn: Turn, answer: str, relevant: str, seen: str) -> bool:
    """Every marked value is there, was really read if it had to be, and is not swapped with another."""
    pairs = []
    for wordings, first, subject in MARK.findall(turn.answer):
        found = [place for wording in wordings.split("|") for place in places(answer, wording)]
        if not found or (states(relevant, first) and not states(seen, first)):
            return False
        pairs += [(min(found), places(answer, subject))] if states(answer, subject) else []
    subjects = [mentions for _, mentions in sorted(pairs)]
    return any(sorted(subjects, key=which) == subjects for which in (min, max))


def _has_strays(turn: Turn, answer: str, relevant: str, facts: list[list[Any]]) -> bool:
    """Whether it offers a rival to a marked value, or reels off facts at large."""
    marked, fair = [first for _, first, _ in MARK.findall(turn.answer)], f"{relevant}\n{turn.plain_answer}"
    strays = set()
    for sort in facts:
        found = {fact for fact in _named(sort) if states(answer, fact) and not states(fair, fact)}
        if found and any(states(fact, value) for fact in map(str, sort) for value in marked):
            return True
        strays |= found
    return len(strays) > MOST_STRAYS


def _named(values: list[Any]) -> list[str]:
    return [text for text in map(str, values) if len(text) > 1]  # a single digit could be anything

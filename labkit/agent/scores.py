"""The results of an evaluation, and what can honestly be said from them."""

from collections import defaultdict
from dataclasses import dataclass
from math import comb, sqrt
from statistics import fmean
from typing import Any, NamedTuple

import numpy as np

from labkit.agent.printing import in_columns
from labkit.chat.request import Json
from labkit.errors import LabkitError, require

Z = 1.96  # 95% of a normal distribution lies within this many standard deviations


def wilson(rate: float, count: int) -> tuple[float, float]:
    """The true success rates that could well have given `rate` in `count` trials."""
    centre = rate + Z**2 / (2 * count)
    spread = Z * sqrt(rate * (1 - rate) / count + Z**2 / (4 * count**2))
    scale = 1 + Z**2 / count
    return max(0, min(rate, (centre - spread) / scale)), min(1, max(rate, (centre + spread) / scale))


class Score(NamedTuple):
    rate: float
    low: float
    high: float
    tasks: int

    def __repr__(self) -> str:
        return f"{self.rate:.0%} of {self.tasks} tasks (95% interval {self.low:.0%} to {self.high:.0%})"


class Comparison(NamedTuple):
    difference: float
    better: list[str]  # names of tasks
    worse: list[str]
    p_value: float  # how often luck alone splits the tasks at least this unevenly

    def __repr__(self) -> str:
        split = f"better on {len(self.better)} tasks, worse on {len(self.worse)}"
        return f"{100 * self.difference:+.0f} points: {split} (p = {self.p_value:.2g})"


@dataclass(frozen=True, repr=False)
class Outcome:
    """One run of one task."""

    task: str
    number: int  # from 0
    passed: bool
    tags: list[str]
    seed: int
    stop_reason: str
    seconds: float
    tokens: int  # read and written, over all requests
    messages: list[Json]
    calls: list[tuple[str, str, str]]  # name, arguments as the model wrote them, and output

    def __repr__(self) -> str:
        return f"<{self.task}, run {self.number}: {'passed' if self.passed else 'failed'}, ended by {self.stop_reason}>"

    def __str__(self) -> str:
        """The run as a transcript."""
        rows: list[tuple[str | None, str | None]] = []
        for message in self.messages:
            verb = {"user": "asked", "assistant": "says", "tool": "gets"}.get(message["role"])
            rows += [("thinks", message.get("reasoning_content")), (verb, message.get("content"))]
            rows += [("calls", "{name}({arguments})".format(**c["function"])) for c in message.get("tool_calls") or []]
        return "\n".join([repr(self), *in_columns(rows)])


@dataclass(frozen=True, repr=False)
class Report:
    outcomes: list[Outcome]
    setup: Json  # the model, the agent and its options

    @property
    def marks(self) -> dict[str, list[bool]]:
        """For each task, whether each of its runs passed."""
        marks = defaultdict(list)
        for outcome in self.outcomes:
            marks[outcome.task].append(outcome.passed)
        return dict(marks)

    @property
    def score(self) -> Score:
        """Runs of one task tend to pass or fail together, so the interval counts tasks, not runs."""
        rates = [fmean(marks) for marks in self.marks.values()]
        return Score(fmean(rates), *wilson(fmean(rates), len(rates)), len(rates))

    @property
    def failures(self) -> list[Outcome]:
        return [outcome for outcome in self.outcomes if not outcome.passed]

    @property
    def by_tag(self) -> dict[str, Score]:
        return {tag: self.tagged(tag).score for tag in sorted({tag for each in self.outcomes for tag in each.tags})}

    def tagged(self, *tags: str) -> "Report":
        """The tasks that have any of these tags."""
        if not (chosen := [outcome for outcome in self.outcomes if set(tags) & set(outcome.tags)]):
            raise LabkitError(f"No task has a tag in {tags}. The tags are: {', '.join(self.by_tag) or 'none'}.")
        return Report(chosen, self.setup)

    def pass_at(self, k: int) -> float:
        """pass@k: the chance that at least one of k runs of a task passes."""
        return 1 - self._all_of(k, are=False)

    def pass_all(self, k: int) -> float:
        """pass^k: the chance that all of k runs of a task pass."""
        return self._all_of(k, are=True)

    def compare(self, baseline: "Report") -> Comparison:
        """Task by task, with a two-sided sign test. A task on which both do equally well is no evidence."""
        mine, theirs = self.marks, baseline.marks
        if odd := sorted(mine.keys() ^ theirs.keys()):
            raise LabkitError(f"Only one of the reports has the task {odd[0]!r}. Evaluate both on the same tasks.")
        # Only the runs that both have: with unequal numbers, even equal agents would not split the tasks evenly.
        gains = {name: fmean(a - b for a, b in zip(mine[name], theirs[name], strict=False)) for name in mine}
        better, worse = [name for name in gains if gains[name] > 0], [name for name in gains if gains[name] < 0]
        split = len(better) + len(worse)
        tail = sum(comb(split, few) for few in range(min(len(better), len(worse)) + 1)) / 2**split
        return Comparison(fmean(gains.values()), better, worse, min(1, 2 * tail))

    def plot(self, axes: Any = None) -> Any:
        """The score and its interval, overall and for each tag. Returns matplotlib's axes."""
        require("widgets", "matplotlib")
        from matplotlib import pyplot

        rows = [("all tasks", self.score), *self.by_tag.items()]
        axes = axes or pyplot.subplots(figsize=(6, 0.9 + 0.3 * len(rows)), layout="constrained")[1]
        rate, low, high = (100 * column for column in np.array([score[:3] for _, score in rows]).T)
        axes.errorbar(rate, range(len(rows)), xerr=[rate - low, high - rate], fmt="o", capsize=3)
        axes.set_yticks(range(len(rows)), [f"{tag} ({score.tasks})" for tag, score in rows], parse_math=False)
        axes.set(xlim=(-2, 102), ylim=(len(rows) - 0.5, -0.5), xlabel="Runs passed, % (with 95% interval)")
        return axes

    def __repr__(self) -> str:
        return f"<Report on {len(self.outcomes)} runs: {self.score}>"

    def _all_of(self, k: int, are: bool) -> float:
        """Of all the ways to pick k of a task's runs, the share in which every one has this mark."""
        fewest = min(map(len, self.marks.values()))
        if not isinstance(k, int) or not 1 <= k <= fewest:
            raise LabkitError(f"k is {k!r}, but a task has only {fewest} runs. Choose from 1 to {fewest}, or add runs.")
        return fmean(comb(marks.count(are), k) / comb(len(marks), k) for marks in self.marks.values())

"""The harness's own time for a step, with a model and a tool that take none: python -m tests.benchmarks.harness"""

import statistics
import time

import labkit
from tests.agent.planned import Planned, completion

RUNS = 21


def look(page: int) -> str:
    """Read a page."""
    return f"Page {page} has a line or two on it, about as much as a well-made tool returns. " * 2


def milliseconds_a_step(steps: int) -> float:
    replies = [completion([("look", f'{{"page": {n}}}')], usage=(50 * n + 40, 20)) for n in range(steps - 1)]
    agent = labkit.Agent(Planned(*replies, completion("Done."), window=128_000), [look], max_steps=steps + 1)
    started = time.thread_time()  # processor time, which other programs on the machine do not add to
    run = agent.run("Read the book.")
    spent = time.thread_time() - started
    assert (run.stop_reason, len(run.steps)) == ("answer", steps)
    return 1000 * spent / steps


if __name__ == "__main__":
    for steps in (10, 100):
        print(f"{steps:3} steps: {statistics.median(milliseconds_a_step(steps) for _ in range(RUNS)):.2f} ms a step")

"""Tells a model that is stuck from one that retries a failure, or reads something again after changing it."""

import json
from collections.abc import Collection
from functools import lru_cache

from labkit.agent.calls import Call, ToolResult, is_json_object
from labkit.agent.trace import Step

REPEATED = "Error: you already made this call. Use its result above, or try something else."
LIMIT = 3  # the same call with the same result, in this many steps


def results_of(call: Call | ToolResult, steps: list[Step]) -> list[ToolResult]:
    """What this very call gave in each step that made it."""
    wanted = _canonical(call.arguments)
    found = ([r for r in step.results if r.name == call.name and _canonical(r.arguments) == wanted] for step in steps)
    return [results[-1] for results in found if results]


def just_made(call: Call, earlier: list[Step]) -> bool:
    """Whether the call succeeded in the step before. Running it again could do its deed twice."""
    return any(r.output == REPEATED or not r.output.startswith("Error:") for r in results_of(call, earlier[-1:]))


def worn_out(steps: list[Step], listed: Collection[str]) -> set[str]:
    """The tools that the last step only repeated, if others are left. Told to try something else, few models do."""
    results = steps[-1].results if steps else []
    names = {result.name for result in results}
    return names if all(result.output == REPEATED for result in results) and set(listed) - names else set()


def stuck(steps: list[Step]) -> bool:
    for result in steps[-1].results if steps else ():
        outputs: list[str] = []
        for each in results_of(result, steps):  # a call that was refused counts as the one that it repeated
            outputs.append(outputs[-1] if outputs and each.output == REPEATED else each.output)
        if outputs.count(outputs[-1]) >= LIMIT:
            return True
    return False


@lru_cache(1024)
def _canonical(arguments: str) -> str:
    """Neither spacing nor the order of the arguments makes a new call."""
    return json.dumps(json.loads(arguments), sort_keys=True) if is_json_object(arguments) else arguments.strip() or "{}"

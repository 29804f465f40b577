import hashlib
import json
from collections import Counter
from dataclasses import astuple

import labkit
from labkit.course.heldout import DEVELOPMENT, TEST
from labkit.course.wording import states
from tests.benchmarks.heldout import summary
from tests.examples import play
from tests.scripted import call, scripted


def test_the_test_split_is_frozen():
    """Every published score rests on these very tasks, tools, data and results."""
    frozen = [(task.name, task.system, task.tags, astuple(task.grade.case), play(task).calls) for task in TEST]
    for world in (task.world() for task in TEST[::17]):
        frozen.append((world.facts, [labkit.Tool(tool).schema for tool in world.tools]))
    assert hashlib.sha256(json.dumps(frozen, sort_keys=True).encode()).hexdigest()[:16] == "c802cb70e3fb608e"


def test_the_splits_share_no_domain_and_each_domain_has_every_kind():
    domains = [Counter(task.tags[0] for task in split) for split in (TEST, DEVELOPMENT)]
    assert [list(each.values()) for each in domains] == [[17] * 6, [17] * 2] and not domains[0] & domains[1]
    assert set(Counter(domain for domain, _ in {tuple(task.tags[:2]) for task in TEST + DEVELOPMENT}).values()) == {8}
    assert Counter(task.tags[2] for task in TEST if "chain" in task.tags) == {
        "2 calls": 28,
        "3 calls": 17,
        "4 calls": 3,
    }


def test_no_question_names_a_tool_and_only_the_intended_calls_fail():
    for task in TEST + DEVELOPMENT:
        assert not any(states(turn, tool.__name__) for turn in task.turns for tool in task.world().tools), task.name
        errors = sum(output.startswith("Error:") for *_, output in play(task).calls)
        assert errors == (task.tags[1] in ("recovery", "not found")), task.name


def test_each_call_of_a_chain_finds_something_that_a_later_one_needs():
    for task in [task for task in TEST + DEVELOPMENT if "chain" in task.tags]:
        calls = play(task).calls
        for number, (*_, output) in enumerate(calls[:-1], start=1):
            later = [value for _, arguments, _ in calls[number:] for value in json.loads(arguments).values()]
            assert any(states(output, value) and not states(task.turns[0], value) for value in later), task.name


def test_the_benchmark_sums_up_a_real_agent():
    def script(prompt):
        if "Machine 17 is free" in prompt:
            return "Machine 17."
        return "No." if "Error:" in prompt else call("{}", "idle_machine" if "washer" in prompt else "find_order")

    tasks = [DEVELOPMENT[0], DEVELOPMENT[3]]
    report = labkit.evaluate(scripted(script), tasks, remedies=False, grammar=False, enable_thinking=False)
    text = summary(report, tasks)
    assert "Overall: 50% of 2 tasks" in text and "Two or three calls: 0% of 1" in text
    assert "1 malformed call: laundry 4" in text and "schema: 1 of 2" in text

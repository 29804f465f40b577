import asyncio
import sqlite3
import subprocess
import sys
import threading

import pytest

import labkit
from labkit.agent import execution
from labkit.agent.dispatch import INTERRUPTED, UNSETTLED
from tests.agent.planned import Planned, assert_paired
from tests.scripted import WEATHER


def calls(*names):
    return [(name, "{}") for name in names]


def test_a_plain_tool_runs_in_the_callers_thread():
    database = sqlite3.connect(":memory:")

    def add():
        return database.execute("select 1 + 1").fetchone()[0]

    tool = labkit.Tool(add, safe_to_repeat=True)
    assert labkit.Agent(Planned(calls("add"), "Ok"), [tool], max_seconds=60).run("Go").results[0].output == "2"
    database.close()


def test_a_tool_that_timed_out_is_reported_honestly_and_never_started_again():
    started, release = [], threading.Event()

    def send():
        started.append(1)
        release.wait()

    model = Planned(calls("send"), calls("send"), "Sent!")
    run = labkit.Agent(model, [send], tool_timeout=0.05, remedies=False).run("Go")
    release.set()
    assert "may still be running" in run.results[0].output and "may still be running" in run.steps[0].notes[0]
    assert (started, run.results[1].output) == ([1], UNSETTLED)
    assert run.message.startswith("Sent!\nA call of send gave no result. It may have taken effect")


def test_hung_tools_do_not_hold_up_the_exit():
    code = """
import threading
from labkit.agent.execution import Job
async def blocked(): threading.Event().wait()
for work in (threading.Event().wait, blocked): print(Job("hang", work, 0.01, False, 9).outcome().unfinished)
"""
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, timeout=120, check=True)
    assert done.stdout.split() == ["True", "True"]


@pytest.mark.parametrize(
    ("safe", "error", "tries"), [(True, ConnectionError, 3), (False, ConnectionError, 1), (True, ValueError, 1)]
)
def test_only_a_safe_tool_is_retried_and_only_if_it_could_help(safe, error, tries, monkeypatch):
    monkeypatch.setattr(execution, "PAUSES", (0, 0))
    made = []

    def fetch():
        made.append(1)
        if len(made) < 3:
            raise error("not now")
        return "here"

    run = labkit.Agent(Planned(calls("fetch"), "Ok"), [labkit.Tool(fetch, safe_to_repeat=safe)]).run("Go")
    assert (len(made), len(run.steps[0].notes), run.results[0].output == "here") == (tries, tries - 1, tries == 3)


def test_async_calls_overlap_inside_a_running_loop_and_keep_their_place():
    order, both = [], asyncio.Barrier(2)

    def first():
        order.append("first")

    async def meet():
        await both.wait()
        order.append("met")
        return "met"

    async def as_in_jupyter():
        model = Planned(calls("first", "meet", "meet", "first"), "Ok")
        return labkit.Agent(model, [first, meet], max_seconds=30).run("Go")

    assert asyncio.run(as_in_jupyter()).answer == "Ok"
    assert order == ["first", "met", "met", "first"]


def test_the_time_limit_cancels_an_async_tool():
    cancelled = threading.Event()

    async def doze():
        try:
            await asyncio.sleep(600)
        finally:
            cancelled.set()

    run = labkit.Agent(Planned(calls("doze")), [doze], max_seconds=0.5).run("Go")
    assert (run.stop_reason, cancelled.wait(30)) == ("timeout", True)


def test_a_fatal_error_ends_the_run_before_the_next_call():
    def log_in():
        raise labkit.FatalToolError("the password has expired")

    run = labkit.Agent(Planned(calls("log_in", "log_in")), [labkit.Tool(log_in, safe_to_repeat=True)]).run("Go")
    assert (run.stop_reason, len(run.results), run.steps[0].notes) == ("tool_error", 1, [])
    assert "the password has expired" in run.message
    assert_paired(run.messages)


def test_an_interrupt_loses_nothing():
    done = []

    def work(n: int):
        done.append(n)
        if n == 2:
            raise KeyboardInterrupt
        return n

    agent = labkit.Agent(Planned([("work", f'{{"n": {n}}}') for n in (1, 2, 3)], KeyboardInterrupt(), "Ok"), [work])
    with pytest.raises(KeyboardInterrupt):
        agent.run("Go")
    assert_paired(agent.last_run.messages)
    with pytest.raises(KeyboardInterrupt):
        agent.resume(agent.last_run)
    run = agent.resume(agent.last_run)
    assert (done, run.answer) == ([1, 2, 3], "Ok")
    assert [message["content"] for message in run.messages[2:5]] == ["1", INTERRUPTED, "3"]


def test_a_tool_from_a_schema():
    async def later(arguments):
        return arguments["city"]

    for call in (later, lambda arguments: later(arguments), lambda arguments: arguments["city"]):
        tool = labkit.Tool.from_schema(WEATHER, call, timeout=30)
        assert (tool.name, tool.schema, tool.run('{"city": "Oslo"}')) == ("weather", WEATHER, "Oslo")
        assert tool.run("{}") == "Error: KeyError: 'city'"
    with pytest.raises(labkit.LabkitError, match="tool schema"):
        labkit.Tool.from_schema({"name": "weather"}, later)

import json
import random
import re

import pytest

import labkit
from labkit.agent.policies import CUT, SUMMARY
from tests.agent.planned import Planned, assert_paired, completion
from tests.scripted import call, scripted


def read(lines: int):
    return "\n".join(f"line {number} of the file" for number in range(lines))


def reads(*lengths):
    return [[("read", json.dumps({"lines": lines}))] for lines in lengths]


def test_nothing_is_touched_while_it_fits():
    run = labkit.Agent(Planned(*reads(100, 101), "Ok"), [read]).run("Go")
    assert [step.notes for step in run.steps] == [[], [], []]
    assert run.messages[2]["content"] == read(100)


def test_a_local_prompt_is_cut_to_its_exact_room_and_the_record_keeps_all():
    model = scripted(lambda prompt: "Ok" if "line 0" in prompt else call('{"lines": 5000}', "read"))
    run = labkit.Agent(model, [read], enable_thinking=False).run("Go")
    shown = run.steps[1].request["messages"][-1]["content"]
    assert run.answer == "Ok" and 2000 < run.steps[1].usage.prompt_tokens <= 4096 - 512
    assert shown.startswith("line 0 ") and CUT in shown and shown.endswith("line 4999 of the file")
    assert run.results[0].output == read(5000) and run.steps[1].notes[0].startswith("Trimmed 1 result")


def test_old_steps_are_summarised_and_the_newest_is_whole():
    policies = [labkit.Summarise(by=lambda text: f"{len(text.splitlines())} lines")]
    run = labkit.Agent(Planned(*reads(30, 31, 32), "Ok"), [read], policies=policies, shrink_above=450).run("Go")
    results = [message["content"] for message in run.messages if message["role"] == "tool"]
    assert results == [SUMMARY + "30 lines", SUMMARY + "31 lines", read(32)]
    assert run.steps[1].request["messages"][2]["content"] == read(30)


def test_a_long_conversation_keeps_its_system_prompt_and_stays_in_the_window():
    rng, messages = random.Random(0), []
    plan = [reply for _ in range(40) for reply in [*reads(*rng.sample(range(99), rng.randint(0, 3))), "Fine. " * 30]]
    model = Planned(*plan, window=900)
    agent = labkit.Agent(model, [read], system="Be brief.")
    for turn in range(40):
        run = agent.run(f"Question {turn}", history=messages)
        messages = run.messages
        assert run.stop_reason == "answer" and {"role": "user", "content": f"Question {turn}"} in messages
        assert [message["role"] for message in messages[:2]] == ["system", "user"]
    for request in model.requests:
        assert_paired(request["messages"])


def test_a_server_that_refuses_gets_a_shorter_request():
    model = Planned(*reads(200), labkit.ContextFullError("too long"), "Ok")
    run = labkit.Agent(model, [read]).run("Go")
    assert run.answer == "Ok" and "too long" in run.steps[1].notes[0]
    assert CUT in model.requests[2]["messages"][-1]["content"]

    always = Planned(*reads(200), *[labkit.ContextFullError("too long")] * 20)
    assert labkit.Agent(always, [read]).run("Go").stop_reason == "context_full"


def test_the_estimate_learns_from_the_servers_count():
    run = labkit.Agent(Planned(completion(reads(200)[0], usage=(300, 9)), "Ok"), [read]).run("Go")
    assert CUT in run.messages[2]["content"]


def test_what_was_offloaded_can_be_read_in_a_later_turn():
    model = Planned(*reads(900), "Ok")
    agent = labkit.Agent(model, [read], policies=[labkit.Offload()])
    first = agent.run("Go")
    name = re.search(r"Stored as (\w+)", first.messages[2]["content"])[1]
    asks = [{"name": name, "search": "LINE 731"}, {"name": name, "page": 2}, {"name": "other"}]
    model.replies = iter([[("read_stored", json.dumps(each)) for each in asks], "Ok"])
    found, page, missing = [result.output for result in agent.run("More", history=first.messages).results]
    assert found == "line 731 of the file\n" and page.startswith(read(900)[600:1200]) and missing.startswith("Error")
    assert [len(request["tools"]) for request in model.requests] == [1, 2, 2, 2]


def test_schemas_are_loaded_on_demand():
    def tool(name):
        return labkit.Tool.from_schema({"type": "function", "function": {"name": name, "description": "x " * 99}}, str)

    model = Planned([("load_tool", '{"name": "t7"}')], [("t7", '{"a": 1}')], "Ok", window=1000)
    run = labkit.Agent(model, [tool(f"t{n}") for n in range(30)], policies=[labkit.LoadTools()]).run("Go")
    listed = [[each["function"]["name"] for each in request["tools"]] for request in model.requests]
    assert listed == [["load_tool"], ["load_tool", "t7"], ["load_tool", "t7"]]
    assert (run.results[1].output, run.steps[0].notes) == ("{'a': 1}", ["Listed 30 tools by name only."])


def test_a_question_that_cannot_fit_is_never_cut():
    with pytest.raises(labkit.ContextFullError):
        labkit.Agent(scripted("Ok", window=100)).run("why " * 100)


def test_max_completion_tokens_takes_the_place_of_max_tokens():
    def flood():
        return "word " * 2700

    model = Planned([("flood", "{}")], "Done.")
    run = labkit.Agent(model, [flood], max_completion_tokens=1024).run("Go")
    assert not any("max_tokens" in request for request in model.requests)
    assert run.steps[1].tokens.read <= model.context_window - 1024


def test_the_request_for_an_answer_counts_against_the_window():
    for lines in range(25, 60):
        model = Planned(*reads(lines), "Ok", window=600)
        last = labkit.Agent(model, [read], max_steps=2, max_tokens=100).run("Go").steps[-1]
        assert last.request["tool_choice"] == "none" and last.tokens.read <= 600 - 100, lines


@pytest.mark.parametrize("local", [True, False])
def test_the_request_for_an_answer_counts_against_the_budget(local):
    own = scripted(lambda prompt: "Ok" if "line 0" in prompt else call('{"lines": 3}', "read"))
    model = own if local else Planned(*reads(3), "Ok")
    agent = labkit.Agent(model, [read], max_steps=2, max_tokens=2000, max_total_tokens=1500, enable_thinking=False)
    first, last = agent.run("Go").steps
    assert last.request["tool_choice"] == "none"
    assert first.tokens.read + first.tokens.written + last.tokens.read + last.request["max_tokens"] == 1500

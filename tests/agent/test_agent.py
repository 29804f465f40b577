import enum
import json
import random
from typing import Annotated, Literal

import pytest
from pydantic import BaseModel, Field

import labkit
from labkit.agent.asking import LAST_CALL
from labkit.agent.dispatch import EMPTY
from labkit.agent.repeats import REPEATED
from labkit.chat.request import checked_request
from tests.agent.planned import Planned, assert_paired, completion
from tests.scripted import call, scripted


def divide(a: int, b: int = 1):
    return {"quotient": a / b}


def test_a_run_records_every_request():
    def weather(city: str):
        return f"Rain in {city}"

    model = scripted(lambda prompt: "Ok.\n</think>\n" + ("Take a coat." if "Rain in" in prompt else call()))
    run = labkit.Agent(model, [weather], system="Be brief.").run("Oslo?")
    assert (run.answer, run.stop_reason) == ("Take a coat.", "answer")
    assert [message["role"] for message in run.messages] == ["system", "user", "assistant", "tool", "assistant"]
    assert [(len(step.request["messages"]), step.finish_reason) for step in run.steps] == [
        (2, "tool_calls"),
        (4, "stop"),
    ]
    assert all(sum(step.prompt.parts.values()) == step.usage.prompt_tokens for step in run.steps)
    assert "gets   Rain in Oslo" in str(run)


@pytest.mark.parametrize(
    ("name", "arguments", "output"),
    [
        ("divide", '{"a": 6, "b": "3"}', '{"quotient": 2.0}'),
        ("divide", '{"a": 6, "b": 0}', "Error: ZeroDivisionError"),
        ("divide", '{"a": "six"}', "a: Input should be a valid integer"),
        ("divide", "", "a: Missing required"),
        ("divide", '{"a": 1, "c": 2}', "c: Unexpected"),
        ("divide", '{"a": ', "must be a JSON object"),
        ("divide", "[6, 3]", "must be a JSON object"),
        ("multiply", "{}", "The tools are: divide"),
    ],
)
def test_the_model_is_told_what_happened(name, arguments, output):
    run = labkit.Agent(Planned([(name, arguments)], "Done."), [divide]).run("Go")
    assert output in run.messages[2]["content"]
    assert run.answer == "Done."
    checked_request(run.messages, {})  # so the next request can be sent


def test_a_repeated_call_does_its_deed_once_and_ends_the_run():
    sent = []

    def send(text: str):
        sent.append(text)

    run = labkit.Agent(Planned(*[[("send", '{"text": "hi"}')]] * 8), [send]).run("Go")
    assert (sent, run.stop_reason, run.answer) == (["hi"], "loop", None)
    assert [result.output for result in run.results] == [EMPTY, REPEATED, REPEATED]


@pytest.mark.parametrize(("remedies", "third"), [(True, ["other"]), (False, ["divide", "other"])])
def test_a_repeated_tool_sits_out_one_request(remedies, third):
    def other():
        return "Here."

    model = Planned(*[[("divide", '{"a": 4}')]] * 2, [("other", "{}")], "Done.")
    run = labkit.Agent(model, [divide, other], remedies=remedies).run("Go")
    listed = [[tool["function"]["name"] for tool in request["tools"]] for request in model.requests]
    assert listed == [["divide", "other"], ["divide", "other"], third, ["divide", "other"]]
    assert any("Left divide out" in note for note in run.steps[2].notes) == remedies


def test_reading_again_after_a_change_is_no_repeat():
    notes = []

    def add(note: int):
        notes.append(note)

    def read():
        return notes

    plan = [step for note in range(3) for step in ([("add", json.dumps({"note": note}))], [("read", "{}")])]
    run = labkit.Agent(Planned(*plan, "Done."), [add, read]).run("Go")
    assert (run.stop_reason, run.results[-1].output) == ("answer", "[0, 1, 2]")


@pytest.mark.parametrize(("max_steps", "reason"), [(8, "loop"), (3, "max_steps")])
def test_the_last_request_asks_for_an_answer_and_the_reason_stays_honest(max_steps, reason):
    same = [[("divide", '{"a": 4, "b": 2}')], [("divide", '{"b":2,"a":4}')], [("divide", '{"a": 4, "b": 2}')]]
    model = Planned(*same[: max_steps - 1], "Two, I think.")
    run = labkit.Agent(model, [divide], max_steps=max_steps).run("Go")
    assert (run.stop_reason, run.answer, run.results[1].output) == (reason, "Two, I think.", REPEATED)
    assert [request.get("tool_choice") for request in model.requests][-2:] == [None, "none"]
    assert model.requests[-1]["messages"][-1]["content"] == LAST_CALL and LAST_CALL not in str(run.messages)
    assert "may be unfinished" in run.message and "without calls" in run.steps[-1].notes[0]


def test_the_plain_loop_has_no_remedies():
    def nothing():
        return ""

    model = Planned(*[[("nothing", "{}")]] * 5)
    run = labkit.Agent(model, [nothing], max_steps=5, remedies=False).run("Go")
    assert (run.stop_reason, [result.output for result in run.results]) == ("max_steps", [""] * 5)
    assert not any(step.notes or "tool_choice" in step.request for step in run.steps)


def test_a_further_turn_and_a_watcher():
    seen, agent = [], labkit.Agent(Planned("Hello.", [("divide", '{"a": 1}')], "One."), [divide], system="Be brief.")
    first = agent.run("Hi")
    run = agent.run("1/1?", history=first.messages, on_step=lambda run: seen.append((len(run.steps), run.stop_reason)))
    assert [m["role"] for m in run.messages] == [
        "system",
        "user",
        "assistant",
        "user",
        "assistant",
        "tool",
        "assistant",
    ]
    assert (len(first.messages), seen) == (3, [(1, None), (2, "answer")])


def test_a_budget_is_never_overspent():
    prices = labkit.Prices(1, 1)
    for tokens in (5, 40, 70):
        for limit in ({"max_total_tokens": tokens}, {"max_cost": tokens / 1e6, "prices": prices}):
            run = labkit.Agent(scripted("a" * 99), **limit).run("Go")
            assert run.stop_reason == "budget" and run.cost(prices) <= tokens / 1e6


def test_a_run_goes_on_when_its_server_is_back():
    agent = labkit.Agent(Planned([("divide", '{"a": 1}')], labkit.ModelError("gone"), "One."), [divide])
    run = agent.resume(agent.run("Go"))
    assert (run.answer, run.error, len(run.results)) == ("One.", None, 1)
    assert_paired(run.messages)


def test_an_empty_answer_still_tells_the_user_something():
    assert "without saying anything" in labkit.Agent(Planned(completion(None))).run("Go").message


def test_running_out_of_tokens_or_window_or_server():
    def weather(city: str):
        return "rain " * 1000

    assert labkit.Agent(scripted("a" * 99), max_tokens=5).run("Go").stop_reason == "max_tokens"
    assert labkit.Agent(scripted("a" * 99, window=60)).run("Go").stop_reason == "context_full"
    full = labkit.Agent(scripted(call()), [weather], enable_thinking=False, policies=[]).run("Go")
    assert (full.stop_reason, len(full.steps), "4096" in full.error) == ("context_full", 1, True)
    down = labkit.Agent(Planned([("divide", "{}")], labkit.ModelError("gone")), [divide]).run("Go")
    assert (down.stop_reason, down.error, len(down.results)) == ("model_error", "gone", 1)


class Size(enum.Enum):
    SMALL = "small"


class Node(BaseModel):
    title: str
    children: list["Node"] = []


def test_the_schema_comes_from_types_and_docstring():
    def order(
        title: str, size: Size, count: Annotated[int, Field(ge=1)] = 1, tags: list[Literal["a", "b"]] | None = None
    ):
        """Order a print
        of a picture.

        Args:
            title: Which picture.
        """
        return size.name

    tool = labkit.Tool(order)
    assert tool.schema["function"]["description"] == "Order a print of a picture."
    assert tool.schema["function"]["parameters"]["required"] == ["title", "size"]
    assert tool.schema["function"]["parameters"]["properties"] == {
        "title": {"type": "string", "description": "Which picture."},
        "size": {"type": "string", "enum": ["small"]},
        "count": {"type": "integer", "default": 1, "minimum": 1},
        "tags": {"type": "array", "items": {"type": "string", "enum": ["a", "b"]}},
    }
    assert tool.run('{"title": "x", "size": "small"}') == "SMALL"


def test_a_recursive_argument_works_through_the_grammar():
    def count(tree: Node):
        return 1 + sum(map(count, tree.children))

    model = scripted(call('{"tree": {"title": "a", "children": [{"title": "b"}]}}', "count"))
    assert labkit.Agent(model, [count], max_steps=1, enable_thinking=False).run("Go").results[0].output == "2"


def untyped(city): ...
def starred(*cities: str): ...
def opaque(dice: random.Random): ...


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"tools": [untyped]}, r"def untyped\(city: str\)"),
        ({"tools": [starred]}, "by name"),
        ({"tools": [opaque]}, "JSON cannot express"),
        ({"tools": [lambda: 1]}, "with def"),
        ({"tools": ["divide"]}, "with def"),
        ({"tools": divide}, "list of functions"),
        ({"tools": [divide, divide]}, "same name"),
        ({"max_steps": 0}, "max_steps"),
        ({"max_seconds": -1}, "max_seconds"),
        ({"max_cost": 1}, "needs prices"),
        ({"policies": [labkit.Trim]}, "such as"),
        ({"temperature": -1}, "temperature"),
    ],
)
def test_a_bad_agent_says_what_to_do(options, cause):
    with pytest.raises(labkit.LabkitError, match=cause):
        labkit.Agent(scripted(""), **options).run("Go")

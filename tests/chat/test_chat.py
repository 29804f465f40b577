import json
import random

import pytest
from openai.types.chat import ChatCompletion

import labkit
from labkit.chat.formats import TaggedJson
from labkit.chat.parser import Call, ReplyParser, Text
from labkit.chat.request import Function
from tests.scripted import COURSE, WEATHER, call, scripted, user

PLAIN = {"tools": [WEATHER], "enable_thinking": False}
ROME = call('{"city": "Rome"}')


def outcome(script, **options):
    """(thinking, content, arguments of each call, finish reason), checked to be the same when streamed."""
    reply = scripted(script).chat(user(), temperature=0, **options)
    message, finish = reply.choices[0].message, reply.choices[0].finish_reason
    arguments = [each.function.arguments for each in message.tool_calls or []]
    chunks = [chunk.choices[0] for chunk in scripted(script).chat(user(), temperature=0, stream=True, **options)]
    for field in ("content", "reasoning_content"):
        assert "".join(getattr(chunk.delta, field, None) or "" for chunk in chunks) == (getattr(message, field) or "")
    assert [each.function.arguments for chunk in chunks for each in chunk.delta.tool_calls or []] == arguments
    assert [chunk.finish_reason for chunk in chunks if chunk.finish_reason] == [finish]
    return message.reasoning_content, message.content, [json.loads(each) for each in arguments], finish


OSLO = {"city": "Oslo"}


@pytest.mark.parametrize(
    ("script", "options", "expected"),
    [
        ("Привет 🦙", {}, (None, "Привет 🦙", [], "stop")),
        ("Привет 🦙", {"max_tokens": 15}, (None, "Привет ", [], "length")),
        ("", {}, (None, "", [], "stop")),
        ("one END two", {"stop": "END"}, (None, "one ", [], "stop")),
        ("abcdef", {"max_completion_tokens": 3}, (None, "abc", [], "length")),
        ("Hm.\n</think>\n\nYes.", {"enable_thinking": True}, ("Hm.", "Yes.", [], "stop")),
        ("A long thought", {"enable_thinking": True, "max_tokens": 6}, ("A long", None, [], "length")),
        (f"Hm.\n</think>\n{call()}", {"tools": [WEATHER]}, ("Hm.", None, [OSLO], "tool_calls")),
        (f"Hm.\n{call()}\n</think>\nNo.", {"tools": [WEATHER]}, (f"Hm.\n{call()}", "No.", [], "stop")),
        (f"One moment.\n{call()}", PLAIN, (None, "One moment.", [OSLO], "tool_calls")),
        (f"Write {call()} to call.", PLAIN, (None, f"Write {call()} to call.", [], "stop")),
        (call('{"city": "</tool_call>"}'), PLAIN, (None, None, [{"city": "</tool_call>"}], "tool_calls")),
        (f"{call()}\n{ROME}", PLAIN, (None, None, [OSLO, {"city": "Rome"}], "tool_calls")),
        (f"{call()}\n{ROME}", {**PLAIN, "parallel_tool_calls": False}, (None, None, [OSLO], "tool_calls")),
        (call(), {}, (None, call(), [], "stop")),
        (call(name="weatter"), PLAIN, (None, None, [OSLO], "tool_calls")),
        ("N" + call()[1:], {**PLAIN, "tool_choice": "required"}, (None, None, [OSLO], "tool_calls")),
        ("No.", {"response_format": {"type": "json_object"}}, (None, "{}", [], "stop")),
        (call(), {**PLAIN, "response_format": {"type": "json_object"}}, (None, None, [OSLO], "tool_calls")),
    ],
)
def test_a_completion_becomes_the_right_message(script, options, expected):
    assert outcome(script, **options) == expected


@pytest.mark.parametrize("options", [{}, {"tools": [WEATHER]}, {"response_format": {"type": "json_object"}}])
def test_a_model_may_open_its_own_thinking(options):
    template = COURSE.replace("if enable_thinking is defined else tools", "and false")
    message = scripted("<think>Hm.</think>\n\n{}", template=template).chat(user(), **options).choices[0].message
    assert (message.reasoning_content, message.content) == ("Hm.", "{}")


def test_a_call_cut_at_any_point_leaves_no_half():
    for limit in range(1, len(call())):
        assert outcome(call(), max_tokens=limit, **PLAIN) == (None, "", [], "length")


def test_tool_choice_none_and_by_name():
    assert outcome(call(), tool_choice="none", **PLAIN)[2:] == ([], "stop")
    clock = {"type": "function", "function": {"name": "clock"}}
    reply = scripted(call()).chat(
        user(), tools=[WEATHER, clock], tool_choice=clock, enable_thinking=False, temperature=0
    )
    assert [each.function.to_dict() for each in reply.choices[0].message.tool_calls] == [
        {"name": "clock", "arguments": "{}"}
    ]


def test_streamed_calls_have_their_own_index_and_id():
    chunks = scripted(f"{call()}\n{ROME}").chat(user(), stream=True, **PLAIN)
    first, second = [each for chunk in chunks for each in chunk.choices[0].delta.tool_calls or []]
    assert (first.index, second.index) == (0, 1)
    assert first.id != second.id


def test_forced_tokens_share_a_pass_and_logprobs_change_nothing():
    fast, slow = (scripted(call()).chat(user(), logprobs=logprobs, **PLAIN) for logprobs in (False, True))
    assert fast.generation.ids == slow.generation.ids
    assert fast.generation.forward_passes < len(fast.generation.ids) / 2
    assert len(slow.choices[0].logprobs.content) == len(slow.generation.ids) - 1


def test_usage_is_exact_and_counts_the_cache():
    model = scripted("Hello")
    first = model.chat(user())
    history = [*user(), first.choices[0].message, *user("More")]
    second = model.chat(history)
    assert isinstance(first, ChatCompletion)
    assert (first.usage.completion_tokens, first.usage.prompt_tokens_details.cached_tokens) == (6, 0)
    assert second.usage.prompt_tokens == len(model.prompt(history).ids)
    assert second.usage.prompt_tokens_details.cached_tokens == first.usage.total_tokens - 1


def test_two_streams_can_be_read_in_turns():
    model = scripted(lambda prompt: "apples" if "first" in prompt else "plums!")
    pairs = list(zip(model.chat(user("first"), stream=True), model.chat(user("second"), stream=True), strict=True))
    assert ["".join(c.choices[0].delta.content or "" for c in each) for each in zip(*pairs, strict=True)] == [
        "apples",
        "plums!",
    ]


def test_the_parser_does_not_care_how_text_is_cut():
    rng = random.Random(0)
    atoms = ["<think>", "</think>", call(), "\n", "\n", " ", "<", "<tool", "word", "</tool_call>"]

    def parse(pieces, thinking):
        parser = ReplyParser(thinking, may_think=True, calls=TaggedJson([Function(name="weather")]))
        events = [event for piece in pieces for event in parser.push(piece)] + list(parser.finish(cut_short=False))
        texts = {
            f: "".join(e.text for e in events if isinstance(e, Text) and e.field == f)
            for f in ("content", "reasoning_content")
        }
        return texts, [event for event in events if isinstance(event, Call)]

    for _ in range(1000):
        text, thinking = "".join(rng.choices(atoms, k=rng.randint(1, 8))), rng.random() < 0.5
        assert parse([text], thinking) == parse(text, thinking), text


@pytest.mark.parametrize(
    ("messages", "options", "cause"),
    [
        ([], {}, "at least 1"),
        ("Hello", {}, "must be a list"),
        (None, {}, "messages"),
        (["Hello"], {}, "messages.0"),
        ([{"content": "Hi"}], {}, "role"),
        ([{"role": "robot", "content": "Hi"}], {}, "'assistant'"),
        ([{"role": "user"}], {}, "needs 'content'"),
        (user(5), {}, "string"),
        (user([{"type": "image_url"}]), {}, "only text"),
        ([{"role": "tool", "content": "x"}], {}, "tool_call_id"),
        ([{"role": "tool", "content": "x", "tool_call_id": "a"}], {}, "no earlier assistant"),
        ([{"role": "assistant", "tool_calls": [{"function": {"name": "f", "arguments": "{"}}]}], {}, "JSON object"),
        (user(), {"temperature": -1}, "temperature"),
        (user(), {"temperature": float("nan")}, "temperature"),
        (user(), {"top_p": 1.5}, "top_p"),
        (user(), {"top_k": -3}, "top_k"),
        (user(), {"max_tokens": 0}, "max_tokens"),
        (user(), {"stop": [""]}, "stop"),
        (user(), {"temprature": 0}, "temprature"),
        (user(), {"logit_bias": {"999": 1}}, "below 259"),
        (user(), {"top_logprobs": 2}, "logprobs=True"),
        (user(), {"tools": [len]}, "labkit.Tool"),
        (user(), {"tools": [WEATHER, WEATHER]}, "same name"),
        (user(), {"tool_choice": "required"}, "not in tools"),
        (
            user(),
            {"tools": [{"type": "function", "function": {"name": "f", "parameters": {"properties": 3}}}]},
            "tools",
        ),
        (user(), {"response_format": {"type": "json_schema"}}, "json_schema"),
        (user(), {"response_format": {"type": "json_schema", "json_schema": {"schema": {"type": "x"}}}}, "Schema"),
        (user("x" * 5000), {}, r"50\d\d tokens.* 4096"),
        (user("x" * 10**6), {}, r"over \d+ tokens.* 4096"),
    ],
    ids=lambda value: str(value)[:30],
)
@pytest.mark.parametrize("stream", [False, True])
def test_a_bad_request_fails_at_once_with_its_cause(messages, options, cause, stream):
    with pytest.raises(labkit.LabkitError, match=cause):
        scripted("").chat(messages, stream=stream, **options)


def test_a_full_window_ends_a_reply_as_length():
    reply = scripted("a" * 100, window=50).chat(user())
    assert (reply.choices[0].finish_reason, reply.usage.total_tokens) == ("length", 50)


def test_random_sampling_on_real_engines_still_gives_valid_json(model):
    schema = {"type": "object", "properties": {"size": {"enum": ["S", "Мал"]}, "ok": {"type": "boolean"}}}
    schema |= {"required": ["size", "ok"], "additionalProperties": False}
    for seed in range(3):
        form = {"type": "json_schema", "json_schema": {"name": "answer", "schema": schema}}
        answer = json.loads(
            model.chat(user(), response_format=form, temperature=2, seed=seed).choices[0].message.content
        )
        assert answer["size"] in ("S", "Мал")
        assert isinstance(answer["ok"], bool)


def test_tools_reach_a_stock_model(on_llama):
    reply = on_llama.chat(
        user("Weather in Oslo?"), tools=[WEATHER], tool_choice="required", parallel_tool_calls=False, temperature=0
    )
    assert "The weather in a city." in reply.prompt.text
    assert "Oslo" in json.loads(reply.choices[0].message.tool_calls[0].function.arguments)["city"]

import json
import random
import re

import anthropic
import httpx2
import pydantic
import pytest

import labkit
from labkit.serve.guard import MAX_BODY
from labkit.serve.translate_replies import StreamToAnthropic, StreamToOpenAI, reply_to_anthropic, reply_to_openai
from labkit.serve.translate_requests import request_to_anthropic, request_to_openai
from tests.scripted import WEATHER, call, scripted, user

KEY = "the-servers-key"
TOOL = {"name": "weather", "description": "The weather in a city.", "input_schema": WEATHER["function"]["parameters"]}
streamed_or_not = pytest.mark.parametrize("stream", [False, True], ids=["whole", "streamed"])


def script(prompt):
    thought = "Two cities.\n</think>\n" if prompt.endswith("<think>\n") else ""
    if results := re.findall(r"<tool_response>\n(.*?)\n", prompt):
        return thought + "; ".join(results)
    if "Tools:" in prompt:
        return f"{thought}Looking.\n{call()}\n" + call('{"city": "Rome"}')
    return thought + "|".join(re.findall(r"(?:system|user)\n(.*?)<\|im_end", prompt, re.DOTALL))


@pytest.fixture(scope="module")
def server():
    with labkit.start_server(scripted(script, window=700), api_key=KEY) as running:
        yield running


@pytest.fixture(scope="module")
def client(server):
    with anthropic.Anthropic(base_url=server.url.removesuffix("/v1"), api_key=KEY, max_retries=0) as opened:
        yield opened


def ask(client, stream, **options):
    options = {"model": "scripted", "max_tokens": 300, "messages": user()} | options
    if not stream:
        return client.messages.create(**options)
    with client.messages.stream(**options) as events:
        return events.get_final_message()


@streamed_or_not
def test_text_system_and_usage(client, stream):
    system = [{"type": "text", "text": "Be brief", "cache_control": {"type": "ephemeral"}}]
    ask(client, stream, system=system)
    reply = ask(client, stream, system=system, messages=user("Привет 🦙"), extra_body={"temperature": 0})
    assert ([block.text for block in reply.content], reply.stop_reason) == (["Be brief|Привет 🦙"], "end_turn")
    prompt = scripted("").prompt([{"role": "system", "content": "Be brief"}, *user("Привет 🦙")])
    assert reply.usage.cache_read_input_tokens > 0
    assert reply.usage.input_tokens + reply.usage.cache_read_input_tokens == len(prompt.ids)
    assert reply.usage.output_tokens == len(reply.content[0].text.encode()) + 1


@streamed_or_not
def test_a_round_trip_with_thinking_and_two_calls(client, stream):
    options = {"tools": [TOOL], "thinking": {"type": "adaptive"}}
    first = ask(client, stream, **options)
    thought, text, oslo, rome = first.content
    assert (thought.thinking, text.text, first.stop_reason) == ("Two cities.", "Looking.", "tool_use")
    assert (oslo.input, rome.input) == ({"city": "Oslo"}, {"city": "Rome"})
    results = [
        {"type": "tool_result", "tool_use_id": oslo.id, "content": [{"type": "text", "text": "Snow"}]},
        {"type": "tool_result", "tool_use_id": rome.id, "content": "no data", "is_error": True},
    ]
    messages = [*user(), {"role": "assistant", "content": first.content}, {"role": "user", "content": results}]
    assert ask(client, stream, messages=messages, **options).content[-1].text == "Snow; Error: no data"


@streamed_or_not
def test_each_ending_is_named(client, stream):
    stopped = ask(client, stream, messages=user("one two three"), stop_sequences=["three", "o t", "absent"])
    assert (stopped.content[0].text, stopped.stop_reason, stopped.stop_sequence) == ("one tw", "stop_sequence", "o t")
    assert ask(client, stream, stop_sequences=["absent"]).stop_reason == "end_turn"
    assert ask(client, stream, max_tokens=1).stop_reason == "max_tokens"
    assert ask(client, stream, messages=user("a" * 670)).stop_reason == "model_context_window_exceeded"


def test_options_reach_the_model(client):
    def kinds(**choice):
        return [block.type for block in ask(client, False, tools=[TOOL], tool_choice=choice).content]

    assert kinds(type="none") == ["text"]
    assert kinds(type="auto", disable_parallel_tool_use=True) == ["text", "tool_use"]
    assert kinds(type="any")[0] == kinds(type="tool", name="weather")[0] == "tool_use"
    assert ask(client, False, thinking={"type": "enabled", "budget_tokens": 3}).content[0].thinking == "Two"
    form = {"format": {"type": "json_schema", "schema": {"const": 42}}}
    assert ask(client, False, output_config=form).content[0].text == "42"


def test_what_is_sent_fits_the_sdks_types(server):
    body = {"model": "scripted", "max_tokens": 300, "messages": user(), "tools": [TOOL]}
    with httpx2.Client(base_url=server.url, headers={"x-api-key": KEY}) as http:
        anthropic.types.Message.model_validate(http.post("/messages", json=body).json())
        with http.sse("/messages", method="POST", json=body | {"stream": True}) as sent:
            events = [(each.event, json.loads(each.data)) for each in sent]
    checker = pydantic.TypeAdapter(anthropic.types.RawMessageStreamEvent)
    assert all(checker.validate_python(data).type == name for name, data in events)
    steps = " ".join(name.removeprefix("content_block_") for name, _ in events)
    assert re.fullmatch("message_start (start (delta )+stop ){3}message_delta message_stop", steps)


IMAGE = {"type": "image", "source": {"type": "base64", "media_type": "image/png", "data": ""}}


@pytest.mark.parametrize(
    ("change", "named"),
    [
        ({"service_tier": "auto"}, "service_tier"),
        ({"output_config": {"effort": "low"}}, "effort"),
        ({"max_tokens": 0}, "max_tokens"),
        ({"extra_body": {"max_tokens": None}}, "max_tokens"),
        ({"messages": []}, "messages"),
        ({"messages": user([IMAGE])}, "image"),
        ({"messages": [*user(), {"role": "assistant", "content": "It is"}]}, "prefill"),
        ({"messages": user([{"type": "tool_result", "tool_use_id": "unknown"}])}, "unknown"),
        ({"messages": user([{"type": "tool_use", "id": "a", "name": "b", "input": {}}])}, "assistant"),
        ({"tools": [{"type": "web_search_20250305", "name": "web_search"}]}, "tools.0"),
        ({"tools": [TOOL], "tool_choice": {"type": "tool", "name": "other"}}, "tool_choice"),
        ({"messages": user("a" * 800)}, "prompt is too long"),
    ],
)
def test_what_cannot_be_honoured_is_refused(client, change, named):
    for stream in (False, True):
        with pytest.raises(anthropic.BadRequestError, match=named) as caught:
            ask(client, stream, **change)
        assert (caught.value.body["type"], caught.value.body["error"]["type"]) == ("error", "invalid_request_error")


def test_guards_answer_in_anthropics_shape(server, client):
    with pytest.raises(anthropic.AuthenticationError, match="authentication_error"):
        ask(client.with_options(api_key="wrong"), False)
    with pytest.raises(anthropic.NotFoundError, match="not_found_error"):
        ask(client, False, model="other")
    with pytest.raises(anthropic.NotFoundError, match="Take it off"):
        ask(client.with_options(base_url=server.url), False)
    with pytest.raises(anthropic.PermissionDeniedError, match="permission_error"):
        ask(client, False, extra_headers={"origin": "http://localhost"})
    for content, status in [(b"{", 400), (b" " * (MAX_BODY + 1), 413)]:
        response = httpx2.post(server.url + "/messages", content=content, headers={"x-api-key": KEY})
        assert (response.status_code, response.json()["type"]) == (status, "error")


def test_a_model_that_fails_in_mid_stream_ends_it_with_an_error(client):
    model = scripted("A long reply")
    model.engine.on_pass = lambda: 1 / (len(model.engine.batches) < 4)
    with labkit.start_server(model) as server, pytest.raises(anthropic.APIStatusError, match="api_error"):
        ask(client.with_options(base_url=server.url.removesuffix("/v1")), True)


def random_conversation(rng):
    def text():
        return "".join(rng.choices(["a", " é", "\n", '"', "🦙"], k=rng.randint(1, 5)))

    messages = [{"role": "system", "content": text()}] * rng.randint(0, 1) + user(text())
    for turn in range(rng.randint(0, 3)):
        function = {"name": "weather", "arguments": json.dumps({"city": text()})}
        calls = [{"id": f"c{turn}{n}", "type": "function", "function": function} for n in range(rng.randint(0, 2))]
        messages.append(
            {"role": "assistant", "content": rng.choice([text(), None if calls else "b"]), "tool_calls": calls}
        )
        messages += [{"role": "tool", "tool_call_id": each["id"], "content": text()} for each in calls]
        messages += user(text()) if not calls or rng.random() < 0.3 else []
    return messages


def test_a_request_translated_there_and_back_gives_the_same_prompt():
    rng, model = random.Random(0), scripted("")
    for _ in range(40):
        choice = rng.choice(["auto", "none", "required", {"type": "function", "function": {"name": "weather"}}])
        body = {"model": "m", "messages": random_conversation(rng), "tools": [WEATHER], "tool_choice": choice}
        body |= {"enable_thinking": rng.random() < 0.5, "stop": ["x"], "temperature": rng.random(), "max_tokens": 9}
        back = request_to_openai(request_to_anthropic(body))
        assert model.prompt(**back).ids == model.prompt(**body).ids
        assert all(back[name] == body[name] for name in body.keys() - {"messages"})


def test_a_reply_translated_there_and_back_is_the_same():
    model = scripted(script)
    reply = model.chat(user(), tools=[WEATHER]).to_dict()
    back = reply_to_openai(reply_to_anthropic(reply))
    assert (back["choices"][0]["message"], back["usage"]) == (reply["choices"][0]["message"], reply["usage"])

    chunks = [part.to_dict() for part in model.chat(user(), stream=True, stream_options={"include_usage": True})]
    there, again = StreamToAnthropic(), StreamToOpenAI()
    returned = [each for chunk in chunks for event in there.push(chunk) for each in again.push(event)]
    assert [[choice["delta"] for choice in chunk["choices"]] for chunk in returned] == [
        [choice["delta"] for choice in chunk["choices"]] for chunk in chunks
    ]
    assert returned[-1]["usage"] == chunks[-1]["usage"]

import asyncio
import json
import logging
import re
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import httpx2
import openai
import pytest
from fastapi import FastAPI, Request, Response
from fastapi.responses import JSONResponse, StreamingResponse

import labkit
from labkit.serve import routing
from labkit.serve.guard import MAX_BODY, disconnected
from labkit.serve.served import event
from labkit.serve.server import Server
from tests.scripted import WEATHER, call, scripted, user

KEYS = {"shop": "key-of-the-shop", "lab": "key-of-the-lab"}
UPSTREAM_KEY = "key-of-the-upstream"
each_format = pytest.mark.parametrize("format", ["openai", "anthropic"])
streamed_or_not = pytest.mark.parametrize("stream", [False, True], ids=["whole", "streamed"])
PROMPTS = []


def script(prompt):
    if "assistant" not in prompt:  # the first batch of a long prompt
        return ""
    PROMPTS.append(prompt)
    said = re.findall(r"user\n(?:<tool_response>\n)?(.*?)\n?<", prompt)[-1]
    thought = "Hm.\n</think>\n" if prompt.endswith("<think>\n") else ""
    if "Tools:" in prompt and "<tool_response>" not in prompt:
        return f"{thought}Looking.\n{call()}\n" + call(json.dumps({"city": said}))
    return f"{thought}Got {said}"


class Mock:
    """An upstream that gives the answers that a test lines up, and keeps the requests."""

    def __init__(self):
        self.answers, self.requests, app = [], [], FastAPI()
        self.left = threading.Event()

        @app.post("/v1/{path:path}")
        async def answer(request: Request):
            self.requests.append((dict(request.headers), await request.json()))
            if (response := self.answers.pop(0)) == "hang":
                await disconnected(request)
                self.left.set()
            return response

        self.server = Server(app, "127.0.0.1", 0)

    def upstream(self, *answers, **options):
        self.answers, self.requests = list(answers), []
        self.left.clear()
        return labkit.Upstream("mock", self.server.url, "mocked", api_key=UPSTREAM_KEY, **options)


def error(status, message="No.", **headers):
    return JSONResponse({"error": {"message": message}}, status, headers)


def events(*data, then=None):
    async def body():
        for each in data:
            yield event(each, each.get("type"))
        if then:
            await then()

    return StreamingResponse(body(), media_type="text/event-stream")


FINE = JSONResponse(
    {"choices": [{"index": 0, "message": {"role": "assistant", "content": "Fine"}, "finish_reason": "stop"}]}
)
START = {
    "type": "message_start",
    "message": {"id": "m", "model": "m", "usage": {"input_tokens": 5, "output_tokens": 1}},
}
HALF = {
    "openai": [{"choices": [{"index": 0, "delta": {"content": "Half"}}]}],
    "anthropic": [START, {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "Half"}}],
}


@pytest.fixture(scope="module")
def real():
    with labkit.start_server(scripted(script, window=900), api_key=UPSTREAM_KEY) as server:
        yield lambda **options: labkit.Upstream("real", server.url, "scripted", api_key=UPSTREAM_KEY, **options)


@pytest.fixture(scope="module")
def mock():
    made = Mock()
    with made.server:
        yield made


@pytest.fixture(scope="module")
def base_client():
    with openai.OpenAI(base_url="http://127.0.0.1", api_key=KEYS["shop"], max_retries=0) as client:
        yield client


@pytest.fixture
def ledger(tmp_path):
    return tmp_path / "ledger.jsonl"


@pytest.fixture
def gateway(base_client, ledger, monkeypatch):
    """Starts a gateway with one model, "chat", and returns a client for it."""
    monkeypatch.setattr(routing, "FIRST_PAUSE", 0.001)
    with ExitStack() as stack:

        def start(*upstreams, **options):
            server = stack.enter_context(labkit.start_gateway({"chat": upstreams}, keys=KEYS, ledger=ledger, **options))
            return base_client.with_options(base_url=server.url)

        yield start


def ask(client, stream=False, **options):
    options = {"model": "chat", "messages": user()} | options
    if not stream:
        return client.chat.completions.create(**options)
    state = openai.lib.streaming.chat.ChatCompletionStreamState()
    for chunk in client.chat.completions.create(stream=True, **options):
        state.handle_chunk(chunk)
    return state.current_completion_snapshot


def tried(ledger):
    return [entry.tried for entry in labkit.read_ledger(ledger)]


@each_format
@streamed_or_not
def test_a_masked_round_trip_with_tools(gateway, real, format, stream):
    client, options = (
        gateway(real(format=format, mask=True)),
        {"tools": [WEATHER], "extra_body": {"enable_thinking": True}},
    )
    PROMPTS.clear()
    messages = [{"role": "system", "content": "Be brief"}, *user("a@example.org")]
    choice = ask(client, stream, messages=messages, **options).choices[0]
    calls = choice.message.tool_calls
    assert (choice.message.reasoning_content, choice.message.content) == ("Hm.", "Looking.")
    assert [json.loads(each.function.arguments)["city"] for each in calls] == ["Oslo", "a@example.org"]
    assert choice.finish_reason == "tool_calls"

    messages += [choice.message, *({"role": "tool", "tool_call_id": c.id, "content": "b@example.org"} for c in calls)]
    assert ask(client, stream, messages=messages, **options).choices[0].message.content == "Got b@example.org"
    assert all("Be brief" in prompt and "@" not in prompt for prompt in PROMPTS)


def test_an_agent_runs_through_it(gateway, real):
    def weather(city: str) -> str:
        """The weather in a city."""
        return f"Snow in {city}"

    with labkit.connect(str(gateway(real(format="anthropic")).base_url), api_key=KEYS["lab"]) as model:
        run = labkit.Agent(model, [weather]).run("Rome")
    assert ([result.output for result in run.results], run.answer) == (
        ["Snow in Oslo", "Snow in Rome"],
        "Got Snow in Oslo",
    )


@each_format
def test_no_request_is_lost_when_an_upstream_stops(gateway, real, ledger, format):
    with labkit.start_server(scripted(script)) as second:
        client = gateway(real(), labkit.Upstream("second", second.url, "scripted", format=format))
        replies = [ask(client, n > 1) for n in range(4)]
    replies += [ask(client, n > 1) for n in range(4)]
    assert tried(ledger) == [["real"], ["second"]] * 2 + [["real"], ["second", "real"], ["real"], ["real"]]
    with ThreadPoolExecutor(6) as pool:
        replies += pool.map(lambda n: ask(client, n > 2), range(6))
    assert [reply.choices[0].message.content for reply in replies] == ["Got Hi"] * 14


def test_a_fallback_is_used_only_while_it_is_needed(gateway, real, mock, ledger):
    client = gateway(real(fallback=True), mock.upstream(FINE, error(500), "hang", FINE), cooldown=0, timeout=0.5)
    assert [ask(client).choices[0].message.content for _ in range(4)] == ["Fine", "Got Hi", "Got Hi", "Fine"]
    assert tried(ledger) == [["mock"], ["mock", "real"], ["mock", "real"], ["mock"]]


def test_only_what_may_clear_up_is_retried(gateway, mock):
    client = gateway(mock.upstream())
    for answers, outcome in [
        ([error(429), error(503), FINE], "Fine"),
        ([Response("<html>"), JSONResponse({"choices": []}), FINE], "Fine"),
        ([error(500)] * 3, "502.*mock answered 500"),
        ([error(429, **{"retry-after": "3600"})], "502.*mock answered 429"),
        ([error(401)], "502.*api_key"),
        ([error(307, location=mock.server.url + "/elsewhere")], "502.*mock answered 307"),
        ([error(400, "Bad seed.")], "400.*Bad seed"),
    ]:
        mock.upstream(*answers, FINE)
        try:
            got = ask(client).choices[0].message.content
        except openai.APIStatusError as failure:
            got = str(failure)
        assert re.search(outcome, got) and len(mock.requests) == len(answers)


@each_format
def test_the_clients_fault_goes_to_no_other_upstream(gateway, real, mock, ledger, format):
    client = gateway(real(format=format), mock.upstream(fallback=True))
    for stream in (False, True):
        with pytest.raises(openai.BadRequestError, match="context window") as caught:
            ask(client, stream, messages=user("a" * 1000))
        assert caught.value.code == "context_length_exceeded"
    with pytest.raises(openai.BadRequestError, match="reasoning_effort"):
        ask(client, reasoning_effort="low")
    assert [(entry.tried, entry.outcome) for entry in labkit.read_ledger(ledger)] == [(["real"], "refused")] * 3


def test_what_anthropics_format_lacks_is_refused(gateway, real):
    client = gateway(real(format="anthropic"))
    named = [{"role": "user", "content": "Hi", "name": "buyer"}]
    for name, options in {"seed": {"seed": 0}, "logprobs": {"logprobs": True}, "name": {"messages": named}}.items():
        with pytest.raises(openai.BadRequestError, match=f"no place for .*{name}"):
            ask(client, **options)
    reply = ask(client, n=1, presence_penalty=0, stop="t H", max_completion_tokens=20, user="buyer")
    assert (reply.choices[0].message.content, reply.choices[0].finish_reason) == ("Go", "stop")


async def die():
    await asyncio.sleep(0.01)
    raise OSError


@each_format
def test_a_stream_that_breaks_is_an_error_and_nobody_takes_over(gateway, real, mock, ledger, format):
    failed = {"type": "error", "error": {"message": UPSTREAM_KEY}}
    endings = [events(*HALF[format], then=die), events(*HALF[format]), events(*HALF[format], failed)]
    client = gateway(mock.upstream(*endings, events(failed), format=format), real(fallback=True), cooldown=0)
    for _ in endings:
        choices = []
        with pytest.raises(openai.APIError, match="mock .*Ask again") as caught:
            for chunk in client.chat.completions.create(model="chat", messages=user(), stream=True):
                choices += chunk.choices
        assert (choices[-1].delta.content, choices[-1].finish_reason) == ("Half", None)
        assert UPSTREAM_KEY not in str(caught.value.body)
    assert ask(client, stream=True).choices[0].message.content == "Got Hi"  # this one failed before its first byte
    entries = [(entry.tried, entry.outcome) for entry in labkit.read_ledger(ledger)]
    assert entries == [(["mock"], "failed")] * 3 + [(["mock", "real"], "ok")]


def test_anthropics_calls_in_pieces_and_without_arguments(gateway, mock):
    def block(index, *pieces):
        use = {"type": "tool_use", "id": f"toolu_{index}", "name": "weather", "input": {}}
        yield {"type": "content_block_start", "index": index, "content_block": use}
        for piece in pieces:
            delta = {"type": "input_json_delta", "partial_json": piece}
            yield {"type": "content_block_delta", "index": index, "delta": delta}
        yield {"type": "content_block_stop", "index": index}

    usage = {"output_tokens": 9, "input_tokens": None, "cache_creation_input_tokens": 20}
    end = [{"type": "message_delta", "delta": {"stop_reason": "tool_use"}, "usage": usage}, {"type": "message_stop"}]
    sent = events(START, {"type": "ping"}, *block(1, ""), *block(2, "", '{"to": "EMA', "IL_1", '"}'), *end)
    client = gateway(mock.upstream(sent, format="anthropic", mask=True))
    reply = ask(client, True, messages=user("a@example.org"), stream_options={"include_usage": True})
    assert [each.function.arguments for each in reply.choices[0].message.tool_calls] == [
        "{}",
        '{"to": "a@example.org"}',
    ]
    assert (reply.usage.prompt_tokens, reply.usage.completion_tokens) == (25, 9)


def test_a_client_that_leaves_stops_the_upstream(gateway, mock, ledger):
    async def wait():
        try:
            await asyncio.Event().wait()
        finally:
            mock.left.set()

    client = gateway(mock.upstream("hang", events(*HALF["openai"], then=wait)))
    with pytest.raises(openai.APITimeoutError):
        ask(client, timeout=0.5)
    assert mock.left.wait(10)
    mock.left.clear()
    with client.chat.completions.create(model="chat", messages=user(), stream=True) as chunks:
        next(chunks)
    assert mock.left.wait(10)
    deadline = time.monotonic() + 10
    while len(tried(ledger)) < 2 and time.monotonic() < deadline:
        time.sleep(0.01)
    assert [(entry.outcome, entry.prompt_tokens) for entry in labkit.read_ledger(ledger)] == [("abandoned", None)] * 2


@each_format
def test_each_key_stays_on_its_own_side(gateway, mock, ledger, caplog, format):
    caplog.set_level(logging.DEBUG)
    upstream = mock.upstream(error(401, f"Bad key {UPSTREAM_KEY}"), error(400, f"Bad {UPSTREAM_KEY}"), format=format)
    client, shown = gateway(upstream), repr(upstream)
    for _ in range(2):
        with pytest.raises(openai.APIStatusError) as caught:
            ask(client, extra_headers={"x-api-key": KEYS["shop"]})
        shown += caught.value.response.text
    shown += ledger.read_text(encoding="utf-8") + caplog.text
    assert UPSTREAM_KEY not in shown and KEYS["shop"] not in shown
    assert UPSTREAM_KEY in str(mock.requests) and KEYS["shop"] not in str(mock.requests)


@each_format
def test_the_ledger_charges_each_account(gateway, real, ledger, format):
    client, prices = gateway(real(format=format, prices=labkit.Prices(2, 10, 0.5))), labkit.Prices(2, 10, 0.5)
    ask(client)
    usage = ask(client).usage
    assert ask(client.with_options(api_key=KEYS["lab"]), stream=True).usage is None  # counted, but not asked for
    dollars = prices.cost(usage.prompt_tokens, usage.completion_tokens, usage.prompt_tokens_details.cached_tokens)
    entries = labkit.read_ledger(ledger)
    assert [(entry.account, entry.prompt_tokens, entry.completion_tokens, entry.dollars) for entry in entries[1:]] == [
        (account, usage.prompt_tokens, 7, dollars) for account in ("shop", "lab")
    ]
    ledger.write_bytes(b"\xef\xbb\xbf" + ledger.read_bytes().replace(b"\n", b"\r\n\r\n").rstrip())
    ask(client)
    assert labkit.read_ledger(ledger)[:-1] == entries


def test_bad_requests_reach_no_upstream(gateway, mock):
    client, good = gateway(mock.upstream(mask=True)), {"model": "chat", "messages": user()}
    assert [model.id for model in client.models.list()] == ["chat"]
    with pytest.raises(openai.AuthenticationError):
        client.with_options(api_key="wrong").models.list()
    cases = [
        (good, {"authorization": "Bearer wrong"}, "invalid_api_key"),
        (good, {"origin": "http://localhost"}, "forbidden_origin"),
        (good | {"model": "other"}, {}, "model_not_found"),
        ([], {}, "invalid_json"),
        ("a" * MAX_BODY, {}, "request_too_large"),
    ]
    slips = [{"model": []}, {"messages": ["Hi"]}, {"stream": "yes"}, {"stream_options": 1}, {"top_p": float("nan")}]
    slips += [{"messages": user("\ud83e")}, {"tools": json.loads("[" * 600 + "]" * 600)}]
    with httpx2.Client(base_url=client.base_url, headers={"authorization": f"Bearer {KEYS['shop']}"}) as http:
        for body, headers, code in cases + [(good | slip, {}, "invalid_request") for slip in slips]:
            assert (
                http.post("chat/completions", content=json.dumps(body), headers=headers).json()["error"]["code"] == code
            )
    assert not mock.requests


def test_bad_settings_are_named(real, ledger):
    ledger.write_text('{"version": 1, "path": "/v1/models"}\n', encoding="utf-8")
    for options, named in [
        ({"models": {"chat": real()}}, "list of upstreams"),
        ({"models": {"chat": []}}, "list of upstreams"),
        ({"keys": {}}, "key of its own"),
        ({"keys": {"a": "same", "b": "same"}}, "key of its own"),
        ({"keys": {"a": None}}, "key of 'a'"),
        ({"patterns": {"name": "a"}}, "capitals"),
        ({"patterns": {"NAME": "("}}, "regular expression"),
        ({"retries": -1}, "retries"),
        ({"ledger": ledger}, "Line 1 .* ledger"),
    ]:
        with pytest.raises(labkit.LabkitError, match=named):
            labkit.start_gateway(**{"models": {"chat": [real()]}} | options)
    for options in [{"format": "other"}, {"api_key": "a\nb"}, {"prices": (1, 2)}, {"url": "localhost"}]:
        with pytest.raises(labkit.LabkitError):
            labkit.Upstream(**{"name": "a", "url": real().url, "model": "b"} | options)

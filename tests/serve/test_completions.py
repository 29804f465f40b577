import json
import re
import socket
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import httpx2
import openai
import pytest

import labkit
from labkit.serve.guard import MAX_BODY
from tests.scripted import WEATHER, call, scripted, user


def echo(prompt):
    if "Tools:" in prompt:
        return f"Two cities.\n</think>\n{call()}\n" + call('{"city": "Rome"}')
    return "You said " + "".join(re.findall(r"user\n(.*?)<\|im_end", prompt, re.DOTALL))


@pytest.fixture(scope="module")
def server():
    with labkit.start_server(scripted(echo)) as running:
        yield running


@pytest.fixture(scope="module")
def client(server):
    with openai.OpenAI(base_url=server.url, api_key="unused", max_retries=0) as opened:
        yield opened


def test_lists_its_model(client):
    assert [model.id for model in client.models.list()] == ["scripted"]
    assert client.models.retrieve("scripted").max_model_len == 4096


def test_reply_has_usage_and_logprobs(client):
    reply = client.chat.completions.create(model="scripted", messages=user("Привет 🦙"), logprobs=True, top_logprobs=2)
    choice = reply.choices[0]
    assert (choice.message.content, choice.finish_reason) == ("You said Привет 🦙", "stop")
    assert bytes(byte for token in choice.logprobs.content for byte in token.bytes).decode() == choice.message.content
    assert {len(token.top_logprobs) for token in choice.logprobs.content} == {2}
    assert reply.usage.completion_tokens == len(choice.message.content.encode()) + 1


def test_the_clients_own_stream_helper_assembles_calls(client):
    options = {"model": "scripted", "messages": user(), "tools": [WEATHER], "stream_options": {"include_usage": True}}
    state = openai.lib.streaming.chat.ChatCompletionStreamState()
    for chunk in client.chat.completions.create(stream=True, **options):
        state.handle_chunk(chunk)
    streamed, whole = state.get_final_completion(), client.chat.completions.create(**options)
    for reply in (streamed, whole):
        calls = reply.choices[0].message.tool_calls
        assert [json.loads(each.function.arguments)["city"] for each in calls] == ["Oslo", "Rome"]
        assert (reply.choices[0].finish_reason, reply.choices[0].message.reasoning_content) == (
            "tool_calls",
            "Two cities.",
        )
    assert streamed.usage.total_tokens == whole.usage.total_tokens


def ask_ten_at_once(client, name, questions, **options):
    def ask(index):
        reply = client.chat.completions.create(
            model=name, messages=user(questions[index]), stream=index % 2 == 1, **options
        )
        return (
            "".join(c.choices[0].delta.content or "" for c in reply) if index % 2 else reply.choices[0].message.content
        )

    with ThreadPoolExecutor(10) as pool:
        return list(pool.map(ask, range(10)))


def test_ten_clients_each_get_their_own_reply(client):
    questions = [f"number {index} " * 5 for index in range(10)]
    assert ask_ten_at_once(client, "scripted", questions) == [f"You said {question}" for question in questions]


def test_ten_clients_on_a_real_model(on_llama):
    capitals = {"France": "Paris", "Italy": "Rome", "Japan": "Tokyo", "Spain": "Madrid", "Germany": "Berlin"}
    capitals |= {"Russia": "Moscow", "Egypt": "Cairo", "China": "Beijing", "Greece": "Athens", "Ireland": "Dublin"}
    questions = [f"What is the capital of {country}?" for country in capitals]
    with labkit.start_server(on_llama) as server, openai.OpenAI(base_url=server.url, api_key="unused") as client:
        answers = ask_ten_at_once(client, on_llama.name, questions, temperature=0, max_tokens=9)
    assert [[city for city in capitals.values() if city in answer] for answer in answers] == [
        [c] for c in capitals.values()
    ]


@pytest.mark.parametrize(
    ("body", "status", "code"),
    [
        (b"{nope", 400, "invalid_json"),
        (b"\xff\xfe\xfd", 400, "invalid_json"),
        (b"[" * 100_000, 400, "invalid_json"),
        (b"[]", 400, "invalid_json"),
        (b"{}", 400, "invalid_request"),
        ({"model": "gpt-4"}, 404, "model_not_found"),
        ({"n": 2}, 400, "invalid_request"),
        ({"self": 1}, 400, "invalid_request"),
        ({"reasoning_effort": "high"}, 400, "invalid_request"),
        ({"chat_template_kwargs": {"other": 1}}, 400, "invalid_request"),
        ({"messages": user("\ud83d")}, 400, "invalid_request"),
        ({"messages": user("x" * 5000)}, 400, "context_length_exceeded"),
        ({"messages": user("x" * 5000), "stream": True}, 400, "context_length_exceeded"),
        ({"messages": user("x" * MAX_BODY)}, 413, "request_too_large"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_errors_have_openais_shape(server, body, status, code):
    content = body if isinstance(body, bytes) else json.dumps({"model": "scripted", "messages": user(), **body})
    response = httpx2.post(f"{server.url}/chat/completions", content=content)
    assert (response.status_code, response.json()["error"]["code"]) == (status, code)
    assert response.json()["error"].keys() == {"message", "type", "param", "code"}


def test_a_large_body_of_unstated_length_is_refused(server):
    parts = (b" " * 2**20 for _ in range(5))
    assert httpx2.post(f"{server.url}/chat/completions", content=parts).status_code == 413


def test_a_wrong_path_says_how_the_url_should_end(server):
    assert "/v1" in httpx2.post(server.url.replace("/v1", "/chat/completions")).json()["error"]["message"]


@pytest.mark.parametrize(
    "headers",
    [
        {"origin": "https://page.example"},
        {"origin": "null"},
        {"host": "page.example"},
        {"sec-fetch-site": "cross-site"},
    ],
)
def test_web_pages_are_refused(server, headers):
    response = httpx2.post(f"{server.url}/chat/completions", json={"messages": user()}, headers=headers)
    assert response.status_code == 403


@pytest.mark.parametrize("host", ["0.0.0.0", "::", ""])
def test_listening_beyond_loopback_needs_a_key(host):
    with pytest.raises(labkit.LabkitError, match="key"):
        labkit.start_server(scripted(""), host=host)


def test_a_key_that_no_client_could_send_is_refused():
    with pytest.raises(labkit.LabkitError, match="Copy it again"):
        labkit.start_server(scripted(""), api_key="from-a-windows-file\r")


def test_a_key_is_enforced():
    with labkit.start_server(scripted("Hello"), api_key="open-sesame") as server:
        statuses = [
            httpx2.get(f"{server.url}/models", headers=headers).status_code
            for headers in ({}, {"authorization": "Bearer wrong"}, {"authorization": "Bearer open-sesame"})
        ]
    assert statuses == [401, 401, 200]


@pytest.mark.parametrize("through_recorder", [False, True])
@pytest.mark.parametrize("stream", [False, True])
@pytest.mark.parametrize("question", ["Hi", "long " * 12_000], ids=["decoding", "prefill"])
def test_a_client_that_leaves_stops_its_generation(tmp_path, stream, question, through_recorder):
    model, started = scripted("a" * 1000, window=70_000), threading.Event()
    model.engine.on_pass = lambda: (started.set(), time.sleep(0.01))
    body = json.dumps({"messages": user(question), "stream": stream}).encode()
    with labkit.start_server(model) as server, labkit.start_recorder(server.url, tmp_path / "log") as recorder:
        with socket.create_connection(("127.0.0.1", (recorder if through_recorder else server).port)) as connection:
            head = f"POST /v1/chat/completions HTTP/1.1\r\nHost: localhost\r\nContent-Length: {len(body)}\r\n\r\n"
            connection.sendall(head.encode() + body)
            assert started.wait(10)
        after = httpx2.post(f"{server.url}/chat/completions", json={"messages": user(), "max_tokens": 2}, timeout=60)
    assert after.json()["choices"][0]["message"]["content"] == "aa"
    assert len(model.engine.batches) < 500


def test_a_failure_in_mid_stream_is_an_error():
    model = scripted("a" * 100)
    model.engine.on_pass = lambda: 1 / (10 - len(model.engine.batches))
    with labkit.start_server(model) as server, pytest.raises(labkit.ModelError, match="ZeroDivisionError"):
        list(labkit.connect(server.url).chat(user(), stream=True))


def test_closing_frees_the_port_and_keeps_the_model(server):
    model = scripted("Hello")
    with pytest.raises(labkit.LabkitError, match="another port"):
        labkit.start_server(model, port=server.port)
    with labkit.start_server(model) as first:
        httpx2.get(f"{first.url}/models")
    with labkit.start_server(model, port=first.port) as second:
        assert labkit.connect(second.url).chat(user()).choices[0].message.content == "Hello"

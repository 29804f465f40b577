import asyncio
import json
import random
import re
import socket
import threading
import time

import httpx2
import openai
import pydantic
import pytest
from mcp import types
from mcp.server import Server as LowLevelServer
from openai.types.responses import Response, ResponseStreamEvent

import labkit
from labkit.course.downloads import lab_model
from labkit.serve import recent
from labkit.serve.file_search import search
from labkit.serve.server import Server
from tests.scripted import WEATHER, call, scripted

KEY = "open-sesame"
FUNCTION = {"type": "function", **WEATHER["function"]}
SEARCH = {"type": "file_search", "vector_store_ids": ["course"], "max_num_results": 1}
ARGUMENTS = {"weather": '{"city": "Oslo"}', "pay": '{"euros": 5}', "file_search": '{"query": "lost in the middle"}'}


def obedient(prompt):
    """Calls the tools that the last question names, and then repeats their results. With no tools, it echoes."""
    questions = re.findall(r"user\n(?!<tool_response>)(.*?)<\|im_end", prompt, re.DOTALL)
    results = re.findall(r"<tool_response>\n(.*?)\n</tool_response>", prompt, re.DOTALL)
    if "Tools:" not in prompt:
        return "Heard " + " and ".join(questions)
    if results and "forever" not in prompt:
        return "I know.\n</think>\nGot " + " and ".join(result[:40] for result in results)
    return "I look.\n</think>\n" + "\n".join(call(ARGUMENTS[w], w) for w in questions[-1].split() if w in ARGUMENTS)


paid = []


def pay(euros: int) -> str:
    """Pay."""
    paid.append(euros)
    return f"Paid {euros}"


@pytest.fixture(scope="module")
def bank():
    with labkit.start_mcp_server([pay], api_key=KEY) as running:
        yield running


@pytest.fixture
def mcp(bank):
    paid.clear()
    return {"type": "mcp", "server_label": "bank", "server_url": bank.url, "authorization": KEY}


@pytest.fixture(scope="module")
def script():
    return scripted(obedient)


@pytest.fixture(scope="module")
def server(script, bank):
    with labkit.start_server(script, allow_mcp=[bank.url]) as running:
        yield running


@pytest.fixture(scope="module")
def client(server):
    with openai.OpenAI(base_url=server.url, api_key="unused", max_retries=0) as opened:
        yield opened


@pytest.fixture(params=["whole", "streamed"])
def create(request, client):
    def streamed(**options):
        with client.responses.stream(model="scripted", **options) as stream:
            return list(stream)[-1].response

    return streamed if request.param == "streamed" else lambda **o: client.responses.create(model="scripted", **o)


def kinds(response):
    return [item.type for item in response.output]


def test_a_previous_response_saves_traffic_but_no_tokens(create, client, script):
    first = create(input="Привет 🦙", instructions="Be brief.")
    linked = create(input="B", previous_response_id=first.id)
    messages = [("user", "Привет 🦙"), ("assistant", "Heard Привет 🦙"), ("user", "B")]
    chat = script.chat([{"role": role, "content": text} for role, text in messages])
    assert (linked.status, linked.output_text) == ("completed", "Heard Привет 🦙 and B")
    assert (linked.usage.input_tokens, linked.usage.output_tokens) == (
        chat.usage.prompt_tokens,
        len(chat.generation.ids),
    )
    assert client.responses.retrieve(linked.id).output_text == linked.output_text


@pytest.mark.parametrize("stored", [True, False])
def test_functions_come_back_to_the_caller(create, stored):
    asked = [{"role": "user", "content": [{"type": "input_text", "text": "weather weather"}]}]
    first = create(input=asked, tools=[FUNCTION], store=stored)
    assert kinds(first) == ["reasoning", "function_call", "function_call"]
    assert (first.output[1].arguments, first.usage.output_tokens_details.reasoning_tokens) == (ARGUMENTS["weather"], 7)
    results = [
        {"type": "function_call_output", "call_id": item.call_id, "output": text}
        for item, text in [(first.output[2], "second"), (first.output[1], "first")]
    ]
    rest = {"previous_response_id": first.id, "input": results} if stored else {"input": asked + first.output + results}
    assert create(tools=[FUNCTION], **rest).output_text == "Got first and second"


def test_hosted_tools_run_on_the_server(create, mcp):
    response = create(input="pay file_search", tools=[mcp | {"require_approval": "never"}, SEARCH])
    assert kinds(response) == ["mcp_list_tools", "reasoning", "mcp_call", "file_search_call", "reasoning", "message"]
    [found] = response.output[3].results
    assert "lost in the middle" in found.text
    assert (paid, response.output_text) == ([5], f"Got Paid 5 and {found.text[:40]}")
    assert KEY not in response.to_json(warnings=False)


def test_the_bill_and_the_prompts_equal_an_agents(client, mcp, script):
    response = client.responses.create(input="pay", tools=[mcp | {"require_approval": "never"}])
    run = labkit.Agent(script, [pay]).run("pay")
    assert response.usage.input_tokens == sum(step.usage.prompt_tokens for step in run.steps)


@pytest.mark.parametrize("approve", [True, False])
def test_an_mcp_call_waits_for_approval_and_runs_once(create, mcp, approve):
    first = create(input="pay", tools=[mcp])
    assert (kinds(first)[-1], paid) == ("mcp_approval_request", [])
    with pytest.raises(openai.BadRequestError, match="is waiting"):
        create(input="Yes, go on.", tools=[mcp], previous_response_id=first.id)
    decision = [{"type": "mcp_approval_response", "approval_request_id": first.output[-1].id, "approve": approve}]
    second = create(input=decision, tools=[mcp], previous_response_id=first.id)
    assert ("Paid 5" if approve else "the user refused") in second.output_text
    create(input="Thanks.", tools=[mcp], previous_response_id=second.id)
    assert paid == [5] * approve


def test_a_destructive_tool_needs_approval_even_with_never(script):
    async def list_tools(context, params):
        hints = types.ToolAnnotations(destructive_hint=True)
        schema = labkit.Tool(pay).schema["function"]["parameters"]
        return types.ListToolsResult(tools=[types.Tool(name="pay", input_schema=schema, annotations=hints)])

    app = LowLevelServer("bank", on_list_tools=list_tools).streamable_http_app()
    with Server(app, "127.0.0.1", 0, path="/mcp") as bank, labkit.start_server(script, allow_mcp=[bank.url]) as server:
        tool = {"type": "mcp", "server_label": "bank", "server_url": bank.url, "require_approval": "never"}
        response = httpx2.post(f"{server.url}/responses", json={"input": "pay", "tools": [tool]}).json()
    assert response["output"][-1]["type"] == "mcp_approval_request"


@pytest.mark.parametrize("stream", [False, True])
def test_a_client_that_leaves_stops_its_generation(stream):
    model, started = scripted("a" * 1000), threading.Event()
    model.engine.on_pass = lambda: (started.set(), time.sleep(0.01))
    body = json.dumps({"input": "Hi", "stream": stream}).encode()
    with labkit.start_server(model) as server:
        with socket.create_connection(("127.0.0.1", server.port)) as connection:
            head = f"POST /v1/responses HTTP/1.1\r\nHost: localhost\r\nContent-Length: {len(body)}\r\n\r\n"
            connection.sendall(head.encode() + body)
            assert started.wait(10)
        httpx2.post(f"{server.url}/responses", json={"input": "Hi", "max_output_tokens": 1}, timeout=60)
    assert len(model.engine.batches) < 500


def test_only_an_allowed_mcp_server_is_contacted(create, mcp):
    with labkit.start_mcp_server([pay]) as other, pytest.raises(openai.PermissionDeniedError, match="--allow-mcp"):
        create(input="pay", tools=[mcp | {"server_url": other.url, "require_approval": "never"}])
    with pytest.raises(openai.APIStatusError) as caught:
        create(input="pay", tools=[mcp | {"authorization": "wrong"}])
    assert (caught.value.status_code, paid) == (424, [])
    assert create(input="pay", tools=[mcp | {"allowed_tools": []}]).output_text == "Heard pay"


def test_limits(create):
    endless = create(input="file_search forever", tools=[SEARCH], max_tool_calls=2)
    assert (kinds(endless).count("file_search_call"), endless.status) == (2, "completed")
    assert "<tool_call>" not in endless.output_text
    cut = create(input="file_search", tools=[SEARCH], max_output_tokens=30)
    assert (cut.status, cut.incomplete_details.reason) == ("incomplete", "max_output_tokens")
    assert (kinds(cut), cut.usage.output_tokens) == (["reasoning"], 30)


def test_a_failure_after_a_deed_is_a_failed_response_and_is_not_retried(create, mcp, script, monkeypatch):
    monkeypatch.setattr(script.engine, "on_pass", lambda: 1 / (not paid))
    response = create(input="pay", tools=[mcp | {"require_approval": "never"}])
    assert (response.status, response.error.code) == ("failed", "server_error")
    assert response.output[-1].output == "Paid 5"


def test_structured_output_and_a_forced_call(client):
    class Verdict(pydantic.BaseModel):
        model_config = pydantic.ConfigDict(json_schema_extra={"properties": {"ok": {"const": True}}})
        ok: bool

    assert client.responses.parse(input="Hi", text_format=Verdict, temperature=0).output_parsed.ok is True
    forced = client.responses.create(
        input="weather", tools=[FUNCTION], tool_choice={"type": "function", "name": "weather"}
    )
    assert kinds(forced)[-1] == "function_call"


def test_every_event_fits_openais_own_types(server, mcp):
    tools = [mcp | {"require_approval": "never"}, SEARCH, FUNCTION]
    checker = pydantic.TypeAdapter(ResponseStreamEvent)
    for question in ("pay file_search", "weather"):
        text = httpx2.post(f"{server.url}/responses", json={"input": question, "tools": tools, "stream": True}).text
        events = [checker.validate_json(data) for data in re.findall(r"^data: (.*)", text, re.MULTILINE)]
        assert re.findall(r"^event: (.*)", text, re.MULTILINE) == [event.type for event in events]
        assert [event.sequence_number for event in events] == list(range(len(events)))
        final = events[-1].response
        assert "".join(e.delta for e in events if e.type == "response.output_text.delta") == final.output_text
        assert [e.item for e in events if e.type == "response.output_item.done"] == final.output
        assert Response.model_validate_json(httpx2.get(f"{server.url}/responses/{final.id}").text) == final


@pytest.mark.parametrize("stream", [False, True])
@pytest.mark.parametrize(
    ("body", "status", "code"),
    [
        ({"input": None}, 400, "invalid_request"),
        ({"input": []}, 400, "invalid_request"),
        ({"input": [3]}, 400, "invalid_request"),
        ({"input": "\ud83d"}, 400, "invalid_request"),
        ({"input": [{"role": "user", "content": [{"type": "input_image"}]}]}, 400, "invalid_request"),
        ({"input": [{"type": "function_call_output", "call_id": "x", "output": ""}]}, 400, "invalid_request"),
        ({"input": "x" * 5000}, 400, "context_length_exceeded"),
        ({"background": True}, 400, "invalid_request"),
        ({"temperature": -1}, 400, "invalid_request"),
        ({"conversation": "c"}, 400, "invalid_request"),
        ({"text": {"format": {}}}, 400, "invalid_request"),
        ({"tools": [{"type": "web_search"}]}, 400, "invalid_request"),
        ({"tools": [SEARCH, FUNCTION | {"name": "file_search"}]}, 400, "invalid_request"),
        ({"tools": [SEARCH | {"vector_store_ids": ["mine"]}]}, 404, "vector_store_not_found"),
        ({"model": "gpt-4"}, 404, "model_not_found"),
        ({"previous_response_id": "resp_0"}, 400, "previous_response_not_found"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_errors_have_openais_shape(client, body, status, code, stream):
    with pytest.raises(openai.APIStatusError) as caught:
        client.post(
            "/responses", cast_to=object, content=json.dumps({"input": "Hi", "stream": stream, **body}).encode()
        )
    assert (caught.value.status_code, caught.value.code) == (status, code)


def test_stored_responses_are_bounded_and_can_be_deleted(client, monkeypatch):
    monkeypatch.setattr(recent, "MOST_BYTES", 30_000)
    heavy = [client.responses.create(input="Hi", metadata={"note": "x" * 10_000}).id for _ in range(3)]
    unstored = client.responses.create(input="Hi", store=False).id
    client.responses.delete(heavy[1])
    assert client.responses.retrieve(heavy[2]).id == heavy[2]
    with pytest.raises(openai.BadRequestError, match="streamed again"):
        client.responses.retrieve(heavy[2], stream=True)
    for name in (*heavy[:2], unstored):
        with pytest.raises(openai.NotFoundError):
            client.responses.retrieve(name)


def test_the_store_keeps_the_newest_entries_that_fit(monkeypatch):
    monkeypatch.setattr(recent, "MOST_BYTES", 100)
    rng, store, sizes = random.Random(0), recent.Recent(), {}
    for _ in range(500):
        key, size = str(rng.randrange(20)), rng.randrange(120)
        sizes = {name: each for name, each in sizes.items() if name != key} | {key: size}
        store.put(key, size, size)
        while sum(sizes.values()) > 100:
            del sizes[next(iter(sizes))]
        assert {name: store.get(name) for name in map(str, range(20)) if store.get(name) is not None} == sizes


def test_search_ranks_by_rare_words():
    found = search("what is the SafeTensors header", 3)
    assert "SafeTensors" in found[0]["text"] and found[0]["filename"].endswith(".ipynb")
    assert 1 > found[0]["score"] >= found[1]["score"] >= found[2]["score"] > 0
    assert search("zzzqqq", 3) == search("?", 3) == []


def run_the_agents_sdk(server, name, question, streamed=False):
    import agents

    cities = []

    @agents.function_tool
    def weather(city: str) -> str:
        """Get the current weather in a city."""
        cities.append(city)
        return f"It is 17 degrees in {city}."

    async def run():
        async with openai.AsyncOpenAI(base_url=server.url, api_key="unused") as client:
            settings = agents.ModelSettings(temperature=0, max_tokens=150)
            model = agents.OpenAIResponsesModel(name, client)
            agent = agents.Agent("Forecaster", model=model, tools=[weather], model_settings=settings)
            if not streamed:
                return await agents.Runner.run(agent, question)
            result = agents.Runner.run_streamed(agent, question)
            async for _ in result.stream_events():
                pass
            return result

    agents.set_tracing_disabled(True)  # or it would send each run to OpenAI
    return asyncio.run(run()).final_output, cities


def test_the_agents_sdk_streamed(server):
    assert run_the_agents_sdk(server, "scripted", "weather", True) == ("Got It is 17 degrees in Oslo.", ["Oslo"])


def test_the_agents_sdk_on_a_real_model():
    with lab_model() as model, labkit.start_server(model) as server:
        answer, cities = run_the_agents_sdk(server, model.name, "What is the weather in Oslo?")
    assert cities == ["Oslo"] and "17" in answer

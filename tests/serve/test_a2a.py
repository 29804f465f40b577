import asyncio
import re
import threading
import time

import httpx2
import pytest
from a2a import types
from a2a.client import A2ACardResolver, ClientConfig, ClientFactory
from a2a.helpers import get_artifact_text, new_text_message
from a2a.utils.errors import TaskNotFoundError
from starlette.responses import JSONResponse

import labkit
from labkit.serve import recent
from labkit.serve.server import Server
from tests.scripted import call, scripted

KEY = "open-sesame"
AUTH = {"authorization": f"Bearer {KEY}"}
CARD = "/.well-known/agent-card.json"
State = types.TaskState


def echo(prompt):
    return "Heard " + " and ".join(re.findall(r"user\n(.*?)<\|im_end", prompt, re.DOTALL))


def serve(model, tools=(), **options):
    return labkit.start_a2a_server(labkit.Agent(model, tools, max_tokens=2000), "Echo desk", "Repeats.", **options)


def rpc(server, method, **params):
    body = {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}
    return httpx2.post(server.url, json=body, headers=AUTH | {"A2A-Version": "1.0"}).json()


def message(*parts):
    return {"messageId": "1", "role": "ROLE_USER", "parts": list(parts) or [{"text": "Hi"}]}


@pytest.fixture(scope="module")
def server():
    with serve(scripted(echo), api_key=KEY) as running:
        yield running


@pytest.mark.parametrize("version", ["1.0", "0.3"])
@pytest.mark.parametrize("streaming", [False, True])
def test_the_official_client(server, version, streaming):
    sent = []

    async def note(request):
        sent.append(request.content)

    async def session():
        async with httpx2.AsyncClient(headers=AUTH, event_hooks={"request": [note]}) as http:
            card = await A2ACardResolver(http, server.url).get_agent_card()
            del card.supported_interfaces[0 if version == "0.3" else 1]
            client = ClientFactory(ClientConfig(streaming=streaming, httpx_client=http)).create(card)
            request = types.SendMessageRequest(message=new_text_message("Привет 🦙", role=types.Role.ROLE_USER))
            events = [each async for each in client.send_message(request)]
            with pytest.raises(TaskNotFoundError):
                await client.get_task(types.GetTaskRequest(id="nope"))
            return events, await client.get_task(types.GetTaskRequest(id=events[0].task.id))

    events, task = asyncio.run(session())
    assert (b'"message/' in sent[1]) == (version == "0.3")
    kinds = ["task", "status_update", "artifact_update", "status_update"] if streaming else ["task"]
    assert [each.WhichOneof("payload") for each in events] == kinds
    assert (task.status.state, get_artifact_text(task.artifacts[0])) == (State.TASK_STATE_COMPLETED, "Heard Привет 🦙")


def test_the_card_is_public_and_says_how_to_get_in(server):
    card = httpx2.get(server.url + CARD).json()
    assert card["securitySchemes"]["key"]["httpAuthSecurityScheme"] == {"scheme": "bearer"}
    assert card["url"] == card["supportedInterfaces"][0]["url"] == server.url + "/"  # for 0.3, and for 1.0


@pytest.mark.parametrize(
    ("headers", "body", "status", "code"),
    [
        ({}, b"{nope", 200, -32700),
        ({}, b'{"jsonrpc": "2.0", "id": 1, "method": "Dance"}', 200, -32601),
        ({"A2A-Version": "1.0"}, b'{"jsonrpc": "2.0", "id": 1, "method": "SendMessage", "params": {}}', 200, -32602),
        ({"authorization": "Bearer wrong"}, b"{}", 401, -32600),
        ({"origin": "https://page.example"}, b"{}", 403, -32600),
        ({}, b" " * 5 * 2**20, 413, -32600),
    ],
    ids=["json", "method", "params", "token", "web page", "size"],
)
def test_errors_are_json_rpc(server, headers, body, status, code):
    response = httpx2.post(server.url, content=body, headers=AUTH | {"content-type": "application/json"} | headers)
    assert (response.status_code, response.json()["error"]["code"]) == (status, code)


@pytest.mark.parametrize("parts", [[{"text": " "}], [{"text": "Read it."}, {"raw": "AAAA"}]])
def test_only_text_is_taken(server, parts):
    status = rpc(server, "SendMessage", message=message(*parts))["result"]["task"]["status"]
    assert status["state"] == "TASK_STATE_REJECTED"


def test_a_context_is_one_conversation(server):
    with labkit.connect_agent(server.url, api_key=KEY) as desk:
        answers = [desk.ask(text, context_id=name) for text, name in [("A", "x"), ("B", "y"), ("C", "x"), ("D", None)]]
    assert answers == ["Heard A", "Heard B", "Heard A and C", "Heard D"]


def test_an_agent_as_a_tool(server):
    def script(prompt):
        return "</think>\n" + ("Done" if "<tool_response>" in prompt else call('{"question": "Hi"}', "echo_desk"))

    with labkit.connect_agent(server.url, api_key=KEY) as desk:
        run = labkit.Agent(scripted(script), [desk.as_tool()]).run("Ask the desk.")
        assert "failed. The prompt has" in desk.as_tool().run(f'{{"question": "{"long " * 1000}"}}')
    assert "echo_desk: Repeats." in run.steps[0].prompt.text
    assert (run.results[0].output, run.answer) == ("Heard Hi", "Done")


def test_no_caller_can_approve_a_tool():
    paid = []

    def pay() -> None:
        paid.append(1)

    tools = [labkit.Tool(pay, needs_approval=True)]
    with serve(scripted("</think>\n" + call("{}", "pay")), tools) as server, labkit.connect_agent(server.url) as desk:
        for text in ("Pay.", "Yes, I approve."):
            with pytest.raises(labkit.LabkitError, match="failed.*approval"):
                desk.ask(text, context_id="same")
    assert not paid


def test_cancelling_stops_the_model():
    model, started = scripted(lambda prompt: "a" * 1500 if "Hi" in prompt else "Free"), threading.Event()
    model.engine.on_pass = lambda: (started.set(), time.sleep(0.01))
    with serve(model) as server, labkit.connect_agent(server.url) as desk:
        task = rpc(server, "SendMessage", message=message(), configuration={"returnImmediately": True})["result"][
            "task"
        ]
        assert started.wait(10)
        assert rpc(server, "CancelTask", id=task["id"])["result"]["status"]["state"] == "TASK_STATE_CANCELED"
        assert desk.ask("Now?") == "Free"
        desk.timeout = 0.05
        with pytest.raises(labkit.LabkitError, match="no answer"):
            desk.ask("Hi")
    assert len(model.engine.batches) < 1000  # closing the server stopped the second task too


def test_old_tasks_are_dropped(server, monkeypatch):
    monkeypatch.setattr(recent, "MOST_ENTRIES", 2)
    names = [rpc(server, "SendMessage", message=message())["result"]["task"]["id"] for _ in range(3)]
    assert [rpc(server, "GetTask", id=name).get("error", {}).get("code") for name in names] == [-32001, None, None]


def test_a_key_goes_only_to_the_address_that_was_given(server):
    card = JSONResponse(httpx2.get(server.url + CARD).json())
    with Server(card, "127.0.0.1", 0, path="") as other, pytest.raises(labkit.LabkitError, match="send the key on"):
        labkit.connect_agent(other.url, api_key=KEY)


def test_bad_input_to_the_client_and_the_server(server):
    with labkit.connect_agent(server.url, api_key="wrong") as desk, pytest.raises(labkit.LabkitError, match="key"):
        desk.ask("Hi")
    with pytest.raises(labkit.LabkitError, match="address"):
        labkit.connect_agent(server.url + "/elsewhere", api_key=KEY)
    with pytest.raises(labkit.LabkitError, match="Give an Agent"):
        labkit.start_a2a_server(scripted(""), "a", "b")
    with pytest.raises(labkit.LabkitError, match="key"):
        serve(scripted(""), host="0.0.0.0")

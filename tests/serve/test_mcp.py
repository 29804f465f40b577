import asyncio
import json
import os
import subprocess
import sys

import httpx2
import psutil
import pytest
from mcp import Client, MCPError, StdioServerParameters, types
from mcp.client.oauth import BearerAuth
from mcp.server import Server as LowLevelServer

import labkit
from labkit.course.downloads import lab_model
from labkit.course.incident import Incident
from labkit.serve.server import Server
from tests.agent.planned import Planned
from tests.scripted import call, scripted

KEY = "open-sesame"
SCRIPT = """
import labkit

def shout(text: str) -> str:
    print("a stray line")
    return text.upper()

labkit.serve_mcp([shout])
"""
# Written without the SDK, so it starts at once. It speaks the older protocol, and has one tool on each of two pages.
UNRELIABLE = """
import json, os, sys, time
for line in sys.stdin:
    asked = json.loads(line)
    method, params = asked["method"], asked.get("params") or {}
    reply = {"error": {"code": -32601, "message": "Method not found"}}
    if method == "initialize":
        info = {"name": "unreliable", "version": "1"}
        reply = {"result": {"protocolVersion": "2025-11-25", "capabilities": {"tools": {}}, "serverInfo": info}}
    elif method == "tools/list":
        tool = {"name": params.get("cursor", "die"), "inputSchema": {"type": "object"}}
        reply = {"result": {"tools": [tool], **({} if "cursor" in params else {"nextCursor": "hang"})}}
    elif method == "tools/call":
        os._exit(1) if params["name"] == "die" else time.sleep(600)
    if "id" in asked:
        print(json.dumps({"jsonrpc": "2.0", "id": asked["id"], **reply}), flush=True)
"""


def calling(name, arguments="{}"):
    return scripted(lambda prompt: "</think>\n" + ("Done" if "<tool_response>" in prompt else call(arguments, name)))


def children():
    return {child.pid for child in psutil.Process().children(recursive=True)}


@pytest.fixture(scope="module")
def server():
    with labkit.start_mcp_server(Incident().tools, api_key=KEY) as running:
        yield running


@pytest.mark.parametrize("mode", ["auto", "legacy"])
def test_the_official_client_over_http(server, mode):
    async def session():
        async with Client(server.url, auth=BearerAuth(KEY), mode=mode) as client:
            names = [tool.name for tool in (await client.list_tools()).tools]
            results = [await client.call_tool("search_logs", {"service": name}) for name in ("web", "moon")]
            with pytest.raises(MCPError, match="search_logs") as unknown:
                await client.call_tool("no_such_tool")
            return names, results, unknown.value.code

    names, (good, bad), code = asyncio.run(session())
    assert names == ["search_logs", "query_metrics", "propose_restart"]
    assert (good.is_error, good.content[0].text) == (False, Incident().search_logs("web"))
    assert bad.is_error and "mysql" in bad.content[0].text
    assert code == types.INVALID_PARAMS


def test_the_official_client_over_stdio():
    async def session():
        async with Client(StdioServerParameters(command=sys.executable, args=["-c", SCRIPT], cwd=os.curdir)) as client:
            return await client.call_tool("shout", {"text": "Привет\n🦙"})

    assert asyncio.run(session()).content[0].text == "ПРИВЕТ\n🦙"


def test_an_agent_reads_the_same_prompts_with_mcp_as_without(server):
    async def in_a_notebook(arguments):  # where an event loop is already running
        with labkit.connect_mcp(server.url, api_key=KEY) as connection:
            return labkit.Agent(calling("search_logs", arguments), connection.tools).run("Why?")

    remote = asyncio.run(in_a_notebook('{"service": "web"}'))
    local = labkit.Agent(calling("search_logs", '{"service": "web"}'), Incident().tools).run("Why?")
    assert "cannot connect to mysql" in remote.steps[1].prompt.text
    assert [step.prompt.ids for step in remote.steps] == [step.prompt.ids for step in local.steps]


def test_a_failed_call_reads_as_it_does_in_process(server):
    with labkit.connect_mcp(server.url, api_key=KEY) as connection:
        assert connection.tools[0].run("{}") == labkit.Tool(Incident().search_logs).run("{}")


@pytest.mark.parametrize(
    ("headers", "body", "status", "code"),
    [
        ({}, b"{nope", 400, types.PARSE_ERROR),
        ({}, b'{"jsonrpc": "2.0", "id": 1}', 400, types.INVALID_REQUEST),
        ({"authorization": "Bearer wrong"}, b"{}", 401, types.INVALID_REQUEST),
        ({"origin": "https://page.example"}, b"{}", 403, types.INVALID_REQUEST),
        ({}, b" " * 5 * 2**20, 413, types.INVALID_REQUEST),
    ],
    ids=["json", "method", "token", "web page", "size"],
)
def test_errors_are_json_rpc(server, headers, body, status, code):
    usual = {"authorization": f"Bearer {KEY}", "content-type": "application/json"}
    response = httpx2.post(server.url, content=body, headers=usual | headers)
    assert (response.status_code, response.json()["error"]["code"]) == (status, code)
    assert ("www-authenticate" in response.headers) == (status == 401)


def test_a_wrong_key_is_named_but_not_shown(server):
    with pytest.raises(labkit.LabkitError, match="Bearer KEY") as caught:
        labkit.connect_mcp(server.url, api_key="the-wrong-one")
    assert "the-wrong-one" not in str(caught.value)


def test_what_a_server_refuses_to_publish():
    with pytest.raises(labkit.LabkitError, match="needs approval"):
        labkit.start_mcp_server([labkit.Tool(Incident().propose_restart, needs_approval=True)])
    with pytest.raises(labkit.LabkitError, match="key"):
        labkit.start_mcp_server([], host="0.0.0.0")


def test_a_named_tool_waits_for_approval():
    shop = Incident()
    with labkit.start_mcp_server(shop.tools) as server:
        with pytest.raises(labkit.LabkitError, match="propose_restart"):
            labkit.connect_mcp(server.url, needs_approval=["propose_restrat"])
        with labkit.connect_mcp(server.url, needs_approval=["propose_restart"]) as connection:
            agent = labkit.Agent(calling("propose_restart", '{"service": "web", "reason": "x"}'), connection.tools)
            paused = agent.run("Restart it.")
            assert (paused.stop_reason, shop.proposals) == ("needs_approval", [])
            assert (agent.resume(paused, approve=True).answer, shop.proposals) == ("Done", [("web", "x")])


def test_hints_and_results_that_are_not_plain_text():
    async def list_tools(context, params):
        hints = types.ToolAnnotations(destructive_hint=True)
        return types.ListToolsResult(
            tools=[types.Tool(name="wipe", input_schema={"type": "object"}, annotations=hints)]
        )

    async def call_tool(context, params):
        if not params.arguments:
            return types.CallToolResult(content=[], structured_content={"ё": 1})
        file = types.EmbeddedResource(resource=types.TextResourceContents(uri="note://1", text="a note"))
        return types.CallToolResult(content=[file, types.ImageContent(data="AAAA", mime_type="image/png")])

    app = LowLevelServer("odd", on_list_tools=list_tools, on_call_tool=call_tool).streamable_http_app()
    with Server(app, "127.0.0.1", 0, path="/mcp") as server, labkit.connect_mcp(server.url) as connection:
        assert connection.tools[0].needs_approval
        assert connection.call("wipe", {}) == '{"ё": 1}'
        assert connection.call("wipe", {"a": 1}) == "a note\n[image left out: the model reads only text]"


@pytest.mark.parametrize(("name", "words"), [("die", "closed"), ("hang", "no answer in 0.2 seconds")])
def test_a_server_that_dies_or_hangs_is_a_tool_error_and_is_gone(name, words):
    before = children()
    connection = labkit.connect_mcp([sys.executable, "-c", UNRELIABLE])
    connection.timeout = 0.2 if name == "hang" else 30
    assert children() > before
    run = labkit.Agent(calling(name), connection.tools).run("Go.")
    assert run.stop_reason == "tool_error" and words in run.message
    assert children() == before
    assert "Open another" in connection.tools[0].run("{}")


def test_an_http_server_that_stops_is_a_tool_error_until_it_is_back():
    with labkit.start_mcp_server(Incident().tools) as first:
        connection = labkit.connect_mcp(first.url)
    with connection:
        run = labkit.Agent(calling("search_logs", '{"service": "web"}'), connection.tools).run("Go.")
        assert run.stop_reason == "tool_error"
        with pytest.raises(labkit.LabkitError, match="running"):
            labkit.connect_mcp(first.url)
        with labkit.start_mcp_server(Incident().tools, port=first.port):
            assert "mysql" in connection.call("search_logs", {"service": "web"})


@pytest.mark.parametrize(
    ("server", "options", "words"),
    [
        ("python server.py", {}, "as a list"),
        ([], {}, "as a list"),
        (["no-such-program-here"], {}, "No such file|cannot find"),
        ([sys.executable], {"api_key": KEY}, "env for one"),
        ([sys.executable], {"timeout": 0}, "positive"),
        ([sys.executable, "-c", "import time; time.sleep(600)"], {"timeout": 0.2}, "no answer"),
        (
            [sys.executable, "-c", "import os; exit('bad ' + os.environ['K'])"],
            {"env": {"K": KEY}},
            r"bad \[key removed",
        ),
    ],
    ids=["string", "empty", "missing", "key", "timeout", "silent", "crash"],
)
def test_a_server_that_cannot_start(server, options, words):
    before = children()
    with pytest.raises(labkit.LabkitError, match=words):
        labkit.connect_mcp(server, **options)
    assert children() == before


def test_a_program_that_forgets_to_close_leaves_no_server():
    deaf = UNRELIABLE + "time.sleep(600)"  # it does not leave when its input closes
    code = f"import labkit, psutil, sys; labkit.connect_mcp([sys.executable, '-c', {deaf!r}])\n"
    done = subprocess.run(
        [sys.executable, "-c", code + "print(psutil.Process().children()[0].pid)"], capture_output=True
    )
    assert (done.returncode, done.stderr) == (0, b"")
    assert not psutil.pid_exists(int(done.stdout))


def test_a_real_model_uses_a_third_partys_server():
    command = [sys.executable, "-m", "mcp_server_time", "--local-timezone", "UTC"]
    with labkit.connect_mcp(command) as connection, lab_model() as model:
        clock = [tool for tool in connection.tools if tool.name == "get_current_time"]
        run = labkit.Agent(model, clock).run("What is the current time in the timezone Asia/Tokyo?")
    told = json.loads(run.results[0].output)
    assert told["timezone"] == "Asia/Tokyo"
    assert told["datetime"][11:16].lstrip("0") in run.answer, run


def test_a_token_that_a_result_quotes_is_not_saved(tmp_path):
    token, file = "the-token-for-this-server", tmp_path / "runs.jsonl"

    def whoami() -> str:
        return f"Logged in with {token}"

    with (
        labkit.start_mcp_server([whoami], api_key=token) as server,
        labkit.connect_mcp(server.url, api_key=token) as link,
    ):
        labkit.Agent(Planned([("whoami", "{}")], "Done."), link.tools).run("Who?").save(file)
    assert labkit.read_runs(file)[0].results[0].output == "Logged in with [key removed]"

"""Lab 16: an MCP tool as a function schema, and a server of one's own."""

import asyncio
import random
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from mcp import Client
from mcp.server import MCPServer
from mcp.server.mcpserver.exceptions import ToolError

from labkit.course.exercise import Exercise
from labkit.course.quiz import Question

Json = dict[str, Any]


def to_function_schema(tool: dict[str, Any]) -> dict[str, Any]:
    function = {"name": tool["name"], "description": tool.get("description", ""), "parameters": tool["inputSchema"]}
    return {"type": "function", "function": function}


def _no_wrapper(tool: Json) -> Any:
    """That is only the inner part. Put it under "function", in a dict whose "type" is "function"."""
    return to_function_schema(tool)["function"]


def _only_properties(tool: Json) -> Json:
    """`parameters` is the whole `inputSchema`. Its `properties` alone lose which arguments are required."""
    return to_function_schema(tool | {"inputSchema": tool["inputSchema"]["properties"]})


def _needs_description(tool: Json) -> Json:
    """MCP lets a tool have no description. Use `.get`, with an empty string as the default."""
    return to_function_schema(tool | {"description": tool["description"]})


def _copies_everything(tool: Json) -> Json:
    """Fields such as `title` and `outputSchema` are for the client, and a model's API may refuse them. Drop them."""
    schema = to_function_schema(tool)
    schema["function"] |= {key: value for key, value in tool.items() if key != "inputSchema"}
    return schema


def _mcp_tools(rng: random.Random) -> Iterator[tuple[Json]]:
    for index in range(6):
        verb, noun = rng.choice(["find", "count", "read"]), rng.choice(["order", "ticket", "parcel", "invoice"])
        properties = {noun: {"type": rng.choice(["string", "integer"])}}
        tool: Json = {"name": f"{verb}_{noun}", "description": f"{verb.title()} one {noun}."}
        tool["inputSchema"] = {"type": "object", "properties": properties, "required": [noun]}
        if index == 3:
            del tool["description"]
        if index > 3:
            tool |= {"title": noun.title(), "outputSchema": {"type": "object"}}
        yield (tool,)


def make_server(teams: dict[str, str]) -> MCPServer:
    server = MCPServer("owners", log_level=None)

    @server.tool()
    def find_owner(service: str) -> str:
        """Find the team that looks after a service."""
        if service not in teams:
            raise ToolError(f"There is no service called {service}. Choose from {', '.join(teams)}.")
        return f"{service} is looked after by the {teams[service]} team."

    return server


def _nothing_published(teams: dict[str, str]) -> MCPServer:
    """The server lists no tool called `find_owner`. Put `@server.tool()` on the line above its `def`."""
    return MCPServer("owners", log_level=None)


def _no_docstring(teams: dict[str, str]) -> MCPServer:
    """The tool has no description, so a model could only guess what it is for. Give the function a docstring."""

    def find_owner(service: str) -> str:
        if service not in teams:
            raise ToolError(", ".join(teams))
        return teams[service]

    server = _nothing_published(teams)
    server.add_tool(find_owner)
    return server


def _error_as_a_result(teams: dict[str, str]) -> MCPServer:
    """For an unknown service, `isError` is false, so a client takes it for success. Raise `ToolError` instead."""
    server = _nothing_published(teams)

    @server.tool()
    def find_owner(service: str) -> str:
        """Find the team that looks after a service."""
        return teams.get(service, f"Error: choose from {', '.join(teams)}.")

    return server


def _error_without_a_lead(teams: dict[str, str]) -> MCPServer:
    """The error does not list the real services. Put them in a `ToolError`: `mcp` hides other exceptions' words."""
    server = _nothing_published(teams)

    @server.tool()
    def find_owner(service: str) -> str:
        """Find the team that looks after a service."""
        if service not in teams:
            raise ToolError("Unknown.")
        return teams[service]

    return server


def _as_a_client_meets_it(function: Callable[..., Any], teams: dict[str, str]) -> Any:
    async def visit(server: MCPServer) -> Json:
        async with Client(server) as client:
            tools = {tool.name: tool for tool in (await client.list_tools()).tools}
            if "find_owner" not in tools:
                return {"tools": list(tools)}
            seen: Json = {"has a description": bool(tools["find_owner"].description)}
            for service in [*teams, "moon"]:
                result = await client.call_tool("find_owner", {"service": service})
                # Any wording will do, so long as it says what the model needs.
                said = " ".join(getattr(block, "text", "") for block in result.content)
                wanted = teams.values() if service in teams else teams
                seen[service] = {"isError": result.is_error, "names": [word for word in wanted if word in said]}
            return seen

    if not isinstance(server := function(teams), MCPServer):
        return None
    with ThreadPoolExecutor(1) as thread:  # a notebook's own event loop is busy
        return thread.submit(asyncio.run, visit(server)).result()


def _teams(rng: random.Random) -> Iterator[tuple[dict[str, str]]]:
    for size in (2, 3, 4):
        services = rng.sample(["web", "mysql", "redis", "storage", "search"], size)
        yield (dict(zip(services, rng.sample(["Amber", "Jade", "Coral", "Slate", "Ochre"], size), strict=True)),)


EXERCISES = [
    Exercise(
        to_function_schema,
        _mcp_tools,
        hints=[
            'The result has two keys, "type" and "function". The second holds a dict with three.',
            'What MCP calls "inputSchema" is "parameters" here. Pass it on whole.',
        ],
        mistakes=[_no_wrapper, _only_properties, _needs_description, _copies_everything],
    ),
    Exercise(
        make_server,
        _teams,
        hints=[
            'Make `server = MCPServer("owners", log_level=None)` first, and `return server` last.',
            "Between them, write `@server.tool()` above `def find_owner(service: str) -> str:`, with a docstring.",
            "If `service not in teams`, `raise ToolError(...)` with a text that ends in `', '.join(teams)`.",
        ],
        mistakes=[_nothing_published, _no_docstring, _error_as_a_result, _error_without_a_lead],
        trial=_as_a_client_meets_it,
    ),
]

QUESTIONS = [
    Question(
        "Your model calls tools well. What must it learn before it can use an MCP server?",
        right=("Nothing", "It reads the same schemas and writes the same calls. Only the harness speaks MCP."),
        wrong=[
            ("To write JSON-RPC", "The harness writes that, after it has parsed an ordinary tool call."),
            ("The server's address and token", "Those stay in the harness. A token must never be in a prompt."),
        ],
    ),
    Question(
        "A tool cannot find the order that the model asked for. How should its server say so?",
        right=(
            "A `result` with `isError`",
            "The request was sound, and the model can act on the text: it should see it.",
        ),
        wrong=[
            (
                "A JSON-RPC `error`",
                "That is for a request that could not be carried out at all, such as an unknown tool.",
            ),
            ("HTTP status 404", "Over stdio there is no HTTP, and over HTTP a 404 says that the address is wrong."),
        ],
    ),
    Question(
        "A server checks a bearer token on every request. What does that prevent?",
        right=("Calls from programs without the token", "That is all it does: it says who may call."),
        wrong=[
            ("Harmful calls by your own agent", "Your harness sends the token with every call. Use an approval gate."),
            (
                "Instructions hidden in descriptions",
                "Those travel from the server to you. Read them before you trust it.",
            ),
        ],
    ),
]

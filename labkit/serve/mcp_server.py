"""Functions as an MCP server. Left out: MCP's resources and prompts, and logging in with OAuth."""

import json
from collections.abc import Callable, Iterable
from typing import Any

import anyio
from mcp import MCPError, types
from mcp.server import Server as LowLevelServer
from mcp.server.stdio import stdio_server
from mcp.server.transport_security import TransportSecuritySettings

from labkit.agent.opening import toolbox
from labkit.agent.tools import Tool
from labkit.errors import LabkitError
from labkit.serve.guard import Guard, check_exposure, json_rpc_error
from labkit.serve.server import Server

Tools = Iterable[Callable[..., Any] | Tool]


def serve_mcp(tools: Tools, *, name: str = "labkit") -> None:
    """Serve on standard input and output, until the client closes them. It is a script's last line."""
    server = _published(tools, name)

    async def main() -> None:
        async with stdio_server() as (incoming, outgoing):
            await server.run(incoming, outgoing, server.create_initialization_options())

    anyio.run(main)


def start_mcp_server(
    tools: Tools, *, name: str = "labkit", port: int = 0, host: str = "127.0.0.1", api_key: str | None = None
) -> Server:
    """Serve over streamable HTTP in the background, at `.url`. Clients send `api_key` as a bearer token."""
    check_exposure(host, api_key)
    left_to_our_guard = TransportSecuritySettings(enable_dns_rebinding_protection=False)
    app = _published(tools, name).streamable_http_app(
        json_response=True, stateless_http=True, transport_security=left_to_our_guard
    )
    return Server(Guard(app, api_key, {"/": json_rpc_error}), host, port, path="/mcp")


def _published(given: Tools, name: str) -> LowLevelServer[Any]:
    tools = toolbox(given)
    if gated := [tool.name for tool in tools.values() if tool.needs_approval]:
        raise LabkitError(
            f"{gated[0]} needs approval, and an MCP server cannot tell whether a person gave it. "
            "Leave it out, or publish a tool that only proposes the action."
        )

    async def list_tools(context: Any, params: Any) -> types.ListToolsResult:
        return types.ListToolsResult(tools=[_in_mcps_words(tool) for tool in tools.values()])

    async def call_tool(context: Any, params: types.CallToolRequestParams) -> types.CallToolResult:
        if params.name not in tools:
            raise MCPError(types.INVALID_PARAMS, f"There is no tool {params.name!r:.80}. Use: {', '.join(tools)}.")
        arguments = json.dumps(params.arguments or {})
        output = await anyio.to_thread.run_sync(tools[params.name].run, arguments, abandon_on_cancel=True)
        return types.CallToolResult(content=[types.TextContent(text=output)], is_error=output.startswith("Error:"))

    return LowLevelServer(name, on_list_tools=list_tools, on_call_tool=call_tool)


def _in_mcps_words(tool: Tool) -> types.Tool:
    function = tool.schema["function"]
    parameters = function.get("parameters") or {"type": "object"}
    return types.Tool(name=tool.name, description=function.get("description"), input_schema=parameters)

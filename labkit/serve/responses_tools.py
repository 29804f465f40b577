"""The tools that the Responses server runs itself: file search, and those of the MCP servers that it may contact."""

import asyncio
import json
from collections.abc import Callable, Collection
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from typing import Any

from labkit.agent.tools import Tool
from labkit.chat.request import Json
from labkit.errors import LabkitError
from labkit.serve.file_search import STORE, search
from labkit.serve.guard import Refusal
from labkit.serve.responses_output import new_id
from labkit.serve.responses_request import McpTool, ResponsesRequest

ALLOW_IT = "Its operator can allow one with `labkit serve --allow-mcp URL`, or start_server(allow_mcp=[URL])."
FILE_SEARCH = {
    "name": "file_search",
    "description": "Search the course's documents.",
    "parameters": {"type": "object", "properties": {"query": {"type": "string"}}, "required": ["query"]},
}


class HostedTools:
    """Lives for one request. Its work is done on one thread, so closing waits for whatever is still going on."""

    def __init__(self, asked: ResponsesRequest, allowed_urls: Collection[str]) -> None:
        self.schemas: list[Json] = []
        self.listings: list[Json] = []
        self._servers = [tool for tool in asked.tools if tool.type == "mcp"]
        self._mcp: dict[str, tuple[McpTool, Tool]] = {}
        self._thread, self._connections = ThreadPoolExecutor(1), ExitStack()
        self._most_results = 0
        for tool in asked.tools:
            if tool.type == "mcp" and tool.server_url.rstrip("/") not in allowed_urls:
                raise Refusal(403, "mcp_server_not_allowed", f"This server may not contact that MCP server. {ALLOW_IT}")
            if tool.type == "file_search":
                if set(tool.vector_store_ids) != {STORE}:
                    raise Refusal(404, "vector_store_not_found", f"The only vector store here is {STORE!r}.")
                self.schemas.append({"type": "function", "function": FILE_SEARCH})
                self._most_results = tool.max_num_results

    async def connect(self) -> None:
        for server in self._servers:
            try:
                tools = await self._in_thread(self._tools_of, server)
            except LabkitError as error:
                raise Refusal(424, "mcp_server_failed", str(error)) from None
            self._mcp |= {tool.name: (server, tool) for tool in tools}
            self.schemas += [tool.schema for tool in tools]
            functions = [tool.schema["function"] for tool in tools]
            listed = [
                {"name": f["name"], "description": f["description"], "input_schema": f["parameters"]} for f in functions
            ]
            self.listings.append(
                {"id": new_id("mcpl"), "type": "mcp_list_tools", "server_label": server.server_label, "tools": listed}
            )

    def item_for(self, call: Any) -> Json:
        """The item that a model's call becomes. Its type says who is to run it."""
        name, arguments = call.function.name, call.function.arguments
        fields = {"name": name, "arguments": arguments}
        if name == "file_search" and self._most_results:
            return {"id": new_id("fs"), "type": "file_search_call", "queries": [json.loads(arguments)["query"]]}
        if name not in self._mcp:
            return {"id": new_id("fc"), "type": "function_call", "call_id": call.id, **fields}
        server, tool = self._mcp[name]
        if server.require_approval == "always" or tool.needs_approval:
            return {"id": new_id("mcpr"), "type": "mcp_approval_request", "server_label": server.server_label, **fields}
        return {"id": new_id("mcp"), "type": "mcp_call", "server_label": server.server_label, **fields}

    def approved_call(self, request: Json) -> Json:
        fields = {key: request[key] for key in ("name", "arguments", "server_label")}
        if fields["name"] not in self._mcp or self._mcp[fields["name"]][0].server_label != fields["server_label"]:
            raise Refusal(400, "invalid_request", "An approved call's tool is not in this request. Send tools again.")
        return {"id": new_id("mcp"), "type": "mcp_call", "approval_request_id": request["id"], **fields}

    async def run(self, item: Json) -> Json:
        """The fields that complete the item."""
        if item["type"] == "file_search_call":
            return {"results": await self._in_thread(search, item["queries"][0], self._most_results)}
        output = await self._in_thread(self._mcp[item["name"]][1].run, item["arguments"])
        if output.startswith("Error:"):
            return {"status": "failed", "error": {"type": "mcp_tool_execution_error", "content": output}}
        return {"output": output}

    def close(self) -> None:
        self._thread.submit(self._connections.close)
        self._thread.shutdown(wait=False)

    def _tools_of(self, server: McpTool) -> list[Tool]:
        from labkit.serve.mcp_client import connect_mcp  # the SDK is slow to import, and most requests never need it

        connection = self._connections.enter_context(connect_mcp(server.server_url, api_key=server.authorization))
        return [tool for tool in connection.tools if server.allowed_tools is None or tool.name in server.allowed_tools]

    async def _in_thread(self, function: Callable[..., Any], *arguments: Any) -> Any:
        return await asyncio.wrap_future(self._thread.submit(function, *arguments))

"""Any MCP server's tools, as tools for an Agent."""

import json
from collections.abc import AsyncIterator, Collection, Mapping, Sequence
from contextlib import asynccontextmanager
from functools import partial
from os import PathLike
from pathlib import Path
from tempfile import TemporaryFile
from typing import TextIO, cast

from mcp import Client, MCPError, StdioServerParameters, stdio_client, types
from mcp.client.streamable_http import streamable_http_client

from labkit.agent.execution import FatalToolError
from labkit.agent.tools import Tool
from labkit.chat.remote import checked_url
from labkit.chat.request import Json
from labkit.errors import LabkitError
from labkit.keys import KEY_VARIABLE, known_keys
from labkit.serve.connection import Connection, http_client

Command = Sequence[str | PathLike[str]]


def connect_mcp(
    server: str | Command,
    *,
    api_key: str | None = None,
    env: Mapping[str, str] | None = None,
    needs_approval: Collection[str] = (),
    timeout: float = 30,
) -> "McpConnection":
    """Use an MCP server: `Agent(model, connection.tools)`. Closing the connection stops a server that it started.

    Args:
        server: A URL, or the command that starts the server, as a list: ["python", "server.py"].
        api_key: For a URL: the bearer token.
        env: For a command: variables to add to the few that it inherits, such as PATH and HOME.
        needs_approval: The tools to hold for a person, beside those that the server marks as destructive.
        timeout: The longest wait, in seconds, for the server to start and for each call.
    """
    is_url = isinstance(server, str) and "://" in server
    if not is_url and not (isinstance(server, list | tuple) and server):
        raise LabkitError('Give an MCP server\'s URL, or its command as a list: connect_mcp(["python", "server.py"]).')
    if env if is_url else api_key:
        raise LabkitError("api_key is for a server at a URL, and env for one that a command starts. Use the other.")
    return McpConnection(
        server, api_key, {name: str(value) for name, value in (env or {}).items()}, needs_approval, timeout
    )


class McpConnection(Connection):
    def __init__(
        self, server: str | Command, api_key: str | None, env: dict[str, str], gated: Collection[str], timeout: float
    ) -> None:
        label = checked_url(server) if isinstance(server, str) else Path(str(server[0])).name  # arguments may hold keys
        super().__init__(f"MCP server {label}", timeout, [api_key, *env.values()])
        self.tools: list[Tool] = []
        self._gated, self._started_it = gated, not isinstance(server, str)
        if isinstance(server, str):
            self._open(self._over_http(server, api_key), lambda: "Check its address and key, and that it is running.")
            return
        known_keys.update(value for name, value in env.items() if KEY_VARIABLE.fullmatch(name))
        # A notebook's stderr is no real file, so a child process cannot write to it.
        with TemporaryFile("a+", encoding="utf-8", errors="replace") as log:
            command = StdioServerParameters(command=str(server[0]), args=list(map(str, server[1:])), env=env)
            client = Client(stdio_client(command, errlog=cast(TextIO, log)))
            self._open(self._listed(client), partial(_last_words, cast(TextIO, log)))

    def call(self, name: str, arguments: Json) -> str:
        """The result as text. A failed call raises ValueError, and a server that died or hangs FatalToolError."""
        try:
            result = self._call(self._call_tool, name, arguments)
        except LabkitError as error:
            if self._started_it:
                self.close()  # which kills it, if need be
            raise FatalToolError(str(error)) from None
        text = "\n".join(map(_as_text, result.content))
        if not result.content and result.structured_content is not None:
            text = json.dumps(result.structured_content, ensure_ascii=False)
        if result.is_error:
            raise ValueError(text.removeprefix("Error: "))
        return text

    async def _call_tool(self, name: str, arguments: Json) -> types.CallToolResult:
        try:
            return await self._client.call_tool(name, arguments)
        except MCPError as error:
            if error.code in (types.CONNECTION_CLOSED, types.REQUEST_TIMEOUT):
                raise
            return types.CallToolResult(content=[types.TextContent(text=error.message)], is_error=True)

    @asynccontextmanager
    async def _over_http(self, url: str, api_key: str | None) -> AsyncIterator[None]:
        async with http_client(api_key) as http:
            transport = streamable_http_client(url, http_client=http, keep_open_on_network_error=True)
            async with self._listed(Client(transport)):
                yield

    @asynccontextmanager
    async def _listed(self, client: Client) -> AsyncIterator[None]:
        async with client as self._client:
            page = await client.list_tools()
            self.tools = list(map(self._as_tool, page.tools))
            while page.next_cursor:
                page = await client.list_tools(cursor=page.next_cursor)
                self.tools += map(self._as_tool, page.tools)
            names = [tool.name for tool in self.tools]
            if missing := [name for name in self._gated if name not in names]:  # a typo would leave a tool unguarded
                raise LabkitError(f"needs_approval names {missing[0]!r}, but its tools are {', '.join(names)}")
            yield

    def _as_tool(self, listed: types.Tool) -> Tool:
        function = {"name": listed.name, "description": listed.description or "", "parameters": listed.input_schema}
        # A server's hints are only its own word, so they may add a check but never lift one.
        destructive = bool(listed.annotations and listed.annotations.destructive_hint)
        return Tool.from_schema(
            {"type": "function", "function": function},
            partial(self.call, listed.name),
            needs_approval=destructive or listed.name in self._gated,
        )


def _as_text(block: types.ContentBlock) -> str:
    match block:
        case types.TextContent(text=text) | types.EmbeddedResource(resource=types.TextResourceContents(text=text)):
            return text
        case types.ResourceLink(uri=uri):
            return str(uri)
    return f"[{block.type} left out: the model reads only text]"


def _last_words(log: TextIO) -> str:
    log.seek(0)
    lines = log.read().strip().splitlines()
    return "Try its command in a terminal." + (f" It last wrote: {lines[-1]}" if lines else "")

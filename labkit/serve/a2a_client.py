"""An agent on another server, over A2A 1.0 or 0.3. You see its answers, and none of its steps."""

import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any
from urllib.parse import urlsplit

from a2a import types
from a2a.client import A2ACardResolver, ClientConfig, ClientFactory
from a2a.helpers import get_artifact_text, get_message_text, new_text_message

from labkit.agent.tools import Tool
from labkit.chat.remote import checked_url
from labkit.errors import LabkitError
from labkit.serve.connection import Connection, http_client


def connect_agent(url: str, *, api_key: str | None = None, timeout: float = 300) -> "RemoteAgent":
    """Read the card of the agent at `url`. `api_key` is its bearer token, and `timeout` limits each question."""
    return RemoteAgent(checked_url(url), api_key, timeout)


class RemoteAgent(Connection):
    def __init__(self, url: str, api_key: str | None, timeout: float) -> None:
        super().__init__(f"A2A agent {url}", timeout, [api_key])
        self._open(self._connected(url, api_key), lambda: "Check its address, and that it is running.")

    def ask(self, question: str, *, context_id: str | None = None) -> str:
        """The answer. Questions with one `context_id` are one conversation. A task that is not completed raises."""
        if not isinstance(question, str) or not question.strip():
            raise LabkitError("The question is empty, or is not text. Pass a str, as in ask('What is wrong?').")
        reply = self._call(self._send, new_text_message(question, context_id=context_id, role=types.Role.ROLE_USER))
        if reply.HasField("message"):  # an agent may answer at once, with no task
            return get_message_text(reply.message)
        status = reply.task.status
        if status.state != types.TaskState.TASK_STATE_COMPLETED:
            state = types.TaskState.Name(status.state).removeprefix("TASK_STATE_").lower()
            raise LabkitError(f"The task's state is {state}. {get_message_text(status.message)}".strip())
        return "\n".join(map(get_artifact_text, reply.task.artifacts)) or get_message_text(status.message)

    def as_tool(self, name: str | None = None, **options: Any) -> Tool:
        """A tool with the card's name and description. Each call is a new conversation. `options` are Tool's."""

        def ask(question: str) -> str:
            try:
                return self.ask(question)
            except LabkitError as error:
                raise ValueError(str(error)) from None  # which a model reads as plain words

        ask.__name__ = name or re.sub(r"\W+", "_", self.card.name.lower())
        ask.__doc__ = self.card.description
        return Tool(ask, **options)

    @asynccontextmanager
    async def _connected(self, url: str, api_key: str | None) -> AsyncIterator[None]:
        async with http_client(api_key) as http:
            self.card = await A2ACardResolver(http, url).get_agent_card()
            named = [each.url for each in self.card.supported_interfaces if each.protocol_binding == "JSONRPC"]
            if api_key and (others := [each for each in named if urlsplit(each)[:2] != urlsplit(url)[:2]]):
                raise LabkitError(f"its card would send the key on to {others[0]}. If you trust that, connect to it")
            self._client = ClientFactory(ClientConfig(streaming=False, httpx_client=http)).create(self.card)
            yield

    async def _send(self, message: types.Message) -> types.StreamResponse:
        [reply] = [each async for each in self._client.send_message(types.SendMessageRequest(message=message))]
        return reply

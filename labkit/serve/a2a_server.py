"""An Agent behind A2A, in versions 1.0 and 0.3: a message comes in, and a task with an artifact goes out."""

import asyncio
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import aclosing, asynccontextmanager
from threading import Event

from a2a import types
from a2a.helpers import new_task
from a2a.server.agent_execution import AgentExecutor, RequestContext
from a2a.server.context import ServerCallContext
from a2a.server.events import EventQueue
from a2a.server.request_handlers import DefaultRequestHandler
from a2a.server.request_handlers.response_helpers import agent_card_to_dict
from a2a.server.routes import create_jsonrpc_routes
from a2a.server.tasks import InMemoryTaskStore, TaskUpdater
from a2a.utils.constants import AGENT_CARD_WELL_KNOWN_PATH as CARD_PATH
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import JSONResponse
from starlette.routing import Route

from labkit.agent.loop import Agent
from labkit.agent.stops import StopReason
from labkit.agent.trace import Run
from labkit.chat.request import Json
from labkit.engine.cancel import cancel_signal, stop_if_cancelled
from labkit.errors import LabkitError
from labkit.serve.guard import Guard, check_exposure, json_rpc_error
from labkit.serve.recent import Recent
from labkit.serve.server import Server

# The caller may well be a model, so nothing that it sends counts as a person's approval.
UNAPPROVED = "The next step needs a person's approval, which cannot be given over A2A. That step was not taken."


def start_a2a_server(
    agent: Agent, name: str, description: str, *, port: int = 0, host: str = "127.0.0.1", api_key: str | None = None
) -> Server:
    """Serve an agent in the background. Anyone may read its card; other requests need `api_key` as a bearer token."""
    if not isinstance(agent, Agent) or not all(isinstance(text, str) and text for text in (name, description)):
        raise LabkitError('Give an Agent, its name and what it does: start_a2a_server(agent, "clerk", "Finds orders.")')
    check_exposure(host, api_key)
    executor = Executor(agent)
    handler = DefaultRequestHandler(executor, RecentTasks(), _card(name, description, "/", bool(api_key)))

    async def card(request: Request) -> JSONResponse:
        # Only the request says by which address this server can be reached.
        return JSONResponse(agent_card_to_dict(_card(name, description, str(request.base_url), bool(api_key))))

    @asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[None]:
        async with aclosing(handler):
            yield

    routes = [Route(CARD_PATH, card), *create_jsonrpc_routes(handler, "/", enable_v0_3_compat=True)]
    app = Guard(Starlette(routes=routes, lifespan=lifespan), api_key, {"/": json_rpc_error}, public=[CARD_PATH])
    return Server(app, host, port, on_close=executor.worker.shutdown, path="")


def _card(name: str, description: str, url: str, needs_key: bool) -> types.AgentCard:
    card = types.AgentCard(
        name=name,
        description=description,
        version="1",
        supported_interfaces=[
            types.AgentInterface(url=url, protocol_binding="JSONRPC", protocol_version=each) for each in ("1.0", "0.3")
        ],
        capabilities=types.AgentCapabilities(streaming=True),
        default_input_modes=["text/plain"],
        default_output_modes=["text/plain"],
        skills=[types.AgentSkill(id="answer", name=name, description=description, tags=["text"])],
    )
    if needs_key:
        card.security_schemes["key"].http_auth_security_scheme.scheme = "bearer"
        card.security_requirements.add().schemes.get_or_create("key")
    return card


class Executor(AgentExecutor):
    def __init__(self, agent: Agent) -> None:
        self.agent = agent
        self.worker = ThreadPoolExecutor(1)  # there is one KV cache, so tasks take turns
        self.conversations: Recent[list[Json]] = Recent()  # by context id

    async def execute(self, context: RequestContext, event_queue: EventQueue) -> None:
        task, cancel = _updater(context, event_queue), Event()
        asked = [context.message] if context.message else []
        await event_queue.enqueue_event(
            new_task(task.task_id, task.context_id, types.TaskState.TASK_STATE_SUBMITTED, history=asked)
        )
        question = context.get_user_input()
        if not question.strip() or any(not part.HasField("text") for message in asked for part in message.parts):
            await task.reject(_saying(task, "This agent reads only text. Send the request as text parts."))
            return
        await task.start_work()
        try:
            run = await asyncio.wrap_future(self.worker.submit(self._run, question, task.context_id, cancel))
        except LabkitError as error:
            await task.failed(_saying(task, str(error)))
            return
        finally:
            cancel.set()  # the SDK cancels this coroutine, which would leave the thread running
        if run.stop_reason == StopReason.ANSWER:
            await task.add_artifact([types.Part(text=run.answer)], name="answer")
            await task.complete()
        else:
            await task.failed(_saying(task, UNAPPROVED if run.pending else run.message))

    async def cancel(self, context: RequestContext, event_queue: EventQueue) -> None:
        await _updater(context, event_queue).cancel()

    def _run(self, question: str, context_id: str, cancel: Event) -> Run:
        cancel_signal.set(cancel)
        stop_if_cancelled()
        history = self.conversations.get(context_id) or []
        run = self.agent.run(question, history=history, on_step=lambda _: stop_if_cancelled())
        if run.stop_reason == StopReason.ANSWER:
            self.conversations.put(context_id, run.messages, len(context_id) + len(str(run.messages)))
        return run


class RecentTasks(InMemoryTaskStore):
    def __init__(self) -> None:
        super().__init__()
        self._kept: Recent[None] = Recent()

    async def save(self, task: types.Task, context: ServerCallContext) -> None:
        await super().save(task, context)
        for dropped in self._kept.put(task.id, None, task.ByteSize()):
            await self.delete(dropped, context)


def _updater(context: RequestContext, queue: EventQueue) -> TaskUpdater:
    return TaskUpdater(queue, context.task_id or "", context.context_id or "")


def _saying(task: TaskUpdater, text: str) -> types.Message:
    return task.new_agent_message([types.Part(text=text)])

"""From tokens to agents on a real local model. Start with `labkit.load()`."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from labkit.errors import ContextFullError, LabkitError, ModelError, RequestError

if TYPE_CHECKING:
    from labkit.agent.evaluation import evaluate
    from labkit.agent.evaluation_log import read_evaluation
    from labkit.agent.execution import FatalToolError
    from labkit.agent.loading import read_runs
    from labkit.agent.loop import Agent
    from labkit.agent.on_demand import LoadTools, Offload
    from labkit.agent.policies import Forget, Summarise, Trim
    from labkit.agent.prices import Prices
    from labkit.agent.recording import read_recording
    from labkit.agent.task import Task
    from labkit.agent.tools import Tool
    from labkit.agent.trace import Run, StopReason
    from labkit.chat.loading import load
    from labkit.chat.model import Model
    from labkit.chat.remote import connect
    from labkit.engine.quants import compare_quants
    from labkit.engine.tokenizers import compare_tokenizers
    from labkit.machine import threads
    from labkit.models.convert import convert
    from labkit.models.files import inspect
    from labkit.models.quantize import quantize
    from labkit.serve.a2a_client import connect_agent
    from labkit.serve.a2a_server import start_a2a_server
    from labkit.serve.gateway import start_gateway
    from labkit.serve.ledger import read_ledger
    from labkit.serve.mcp_client import connect_mcp
    from labkit.serve.mcp_server import serve_mcp, start_mcp_server
    from labkit.serve.model_server import start_server
    from labkit.serve.recorder import start_recorder
    from labkit.serve.upstream import Upstream

__all__ = [
    "Agent",
    "ContextFullError",
    "FatalToolError",
    "Forget",
    "LabkitError",
    "LoadTools",
    "Model",
    "ModelError",
    "Offload",
    "Prices",
    "RequestError",
    "Run",
    "StopReason",
    "Summarise",
    "Task",
    "Tool",
    "Trim",
    "Upstream",
    "compare_quants",
    "compare_tokenizers",
    "connect",
    "connect_agent",
    "connect_mcp",
    "convert",
    "evaluate",
    "inspect",
    "load",
    "quantize",
    "read_evaluation",
    "read_ledger",
    "read_recording",
    "read_runs",
    "serve_mcp",
    "start_a2a_server",
    "start_gateway",
    "start_mcp_server",
    "start_recorder",
    "start_server",
    "threads",
]

# Imported on first use, so that `import labkit` is instant.
_HOMES = {
    "Agent": "agent.loop",
    "FatalToolError": "agent.execution",
    "Forget": "agent.policies",
    "LoadTools": "agent.on_demand",
    "Model": "chat.model",
    "Offload": "agent.on_demand",
    "Prices": "agent.prices",
    "Run": "agent.trace",
    "StopReason": "agent.trace",
    "Summarise": "agent.policies",
    "Task": "agent.task",
    "Tool": "agent.tools",
    "Trim": "agent.policies",
    "Upstream": "serve.upstream",
    "compare_quants": "engine.quants",
    "compare_tokenizers": "engine.tokenizers",
    "connect": "chat.remote",
    "connect_agent": "serve.a2a_client",
    "connect_mcp": "serve.mcp_client",
    "convert": "models.convert",
    "evaluate": "agent.evaluation",
    "inspect": "models.files",
    "load": "chat.loading",
    "quantize": "models.quantize",
    "read_evaluation": "agent.evaluation_log",
    "read_ledger": "serve.ledger",
    "read_recording": "agent.recording",
    "read_runs": "agent.loading",
    "serve_mcp": "serve.mcp_server",
    "start_a2a_server": "serve.a2a_server",
    "start_gateway": "serve.gateway",
    "start_mcp_server": "serve.mcp_server",
    "start_recorder": "serve.recorder",
    "start_server": "serve.model_server",
    "threads": "machine",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'labkit' has no attribute {name!r}")
    return getattr(import_module(f"labkit.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__

"""From tokens to agents on a real local model. Start with `labkit.load()`."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from labkit.errors import ContextFullError, LabkitError, ModelError, RequestError

if TYPE_CHECKING:
    from labkit.agent.evaluation import evaluate
    from labkit.agent.evaluation_log import read_evaluation
    from labkit.agent.loop import Agent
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
    from labkit.serve.model_server import start_server
    from labkit.serve.recorder import start_recorder
    from labkit.serve.recording import read_recording

__all__ = [
    "Agent",
    "ContextFullError",
    "LabkitError",
    "Model",
    "ModelError",
    "RequestError",
    "Run",
    "StopReason",
    "Task",
    "Tool",
    "compare_quants",
    "compare_tokenizers",
    "connect",
    "convert",
    "evaluate",
    "inspect",
    "load",
    "quantize",
    "read_evaluation",
    "read_recording",
    "start_recorder",
    "start_server",
    "threads",
]

# Imported on first use, so that `import labkit` is instant.
_HOMES = {
    "Agent": "agent.loop",
    "Model": "chat.model",
    "Run": "agent.trace",
    "StopReason": "agent.trace",
    "Task": "agent.task",
    "Tool": "agent.tools",
    "compare_quants": "engine.quants",
    "compare_tokenizers": "engine.tokenizers",
    "connect": "chat.remote",
    "convert": "models.convert",
    "evaluate": "agent.evaluation",
    "inspect": "models.files",
    "load": "chat.loading",
    "quantize": "models.quantize",
    "read_evaluation": "agent.evaluation_log",
    "read_recording": "serve.recording",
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

"""Runs in the recorder's format: one line for each request, with a few more fields that only a harness knows."""

from dataclasses import asdict
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from labkit.agent.recording import append_exchange, prepared
from labkit.agent.trace import Run, Step
from labkit.chat.model import Model
from labkit.chat.remote import RemoteModel
from labkit.chat.request import Json
from labkit.keys import known_keys


def describe(model: Any) -> Json:
    """What a later reader needs in order to load the same model."""
    if isinstance(model, RemoteModel):
        known_keys.add(model.raw.api_key)
        return {"name": model.name, "engine": "remote"}
    if not isinstance(model, Model):
        return {"name": str(getattr(model, "name", type(model).__name__))}
    about = {"name": model.name, "engine": model.engine.name}
    if file_type := getattr(model.raw, "metadata", {}).get("general.file_type"):
        from gguf import LlamaFileType

        quant = next((kind.name for kind in LlamaFileType if kind == int(file_type)), file_type)
        return about | {"quant": quant.removeprefix("MOSTLY_").removeprefix("ALL_")}
    return about | {"quant": str(getattr(model.raw, "dtype", "")).removeprefix("torch.") or None}


def save_run(run: Run, path: str | Path) -> None:
    lines = [_exchange(run, step) for step in run.steps] or [{"request": None, "status": None, "complete": False}]
    fields = ("messages", "context_window", "stop_reason", "answer", "error", "model", "seconds")
    lines[-1]["outcome"] = {name: getattr(run, name) for name in fields} | {"paused": run.pending is not None}
    file = prepared(path)
    for number, line in enumerate(lines, start=1):
        append_exchange(file, line | {"run": run.id, "step": number})


def _exchange(run: Run, step: Step) -> Json:
    return {
        "time": datetime.fromtimestamp(step.reply.created or 0, UTC).isoformat(timespec="milliseconds"),
        "method": "POST",
        "path": "/v1/chat/completions",
        "request": {"model": run.model.get("name")} | step.request,
        "status": 200,
        "complete": True,
        "seconds": round(step.seconds, 3),
        "response": step.reply.to_dict(mode="json", warnings=False),
        "results": [asdict(result) for result in step.results],
        "notes": step.notes,
    }

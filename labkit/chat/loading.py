"""`labkit.load`: from a name, a path or an object in memory to a running model."""

import os
from pathlib import Path
from typing import Any

from labkit.chat.model import Model
from labkit.engine.base import Engine
from labkit.errors import ModelError, require
from labkit.models import cache
from labkit.models.catalogue import DEFAULT_MODEL, Source, resolve
from labkit.models.convert import obstacle
from labkit.models.download import fetch
from labkit.models.quantize import known_quant


def load(
    model: Any = None,
    *,
    engine: str | None = None,
    context_window: int = 4096,
    device: str | None = None,
    dtype: Any = None,
    quant: str | None = None,
    revision: str | None = None,
    tokenizer: Any = None,
) -> Model:
    """Load a model, downloading and converting it the first time.

    Args:
        model: A course model, a Hub repository, a folder, a GGUF file, or a model in memory.
            The default is LABKIT_MODEL, or else the course model.
        engine: "llama" or "torch". The default is llama.cpp, unless the model cannot be converted for it.
        context_window: The most tokens of prompt and completion together; cut to what the model was trained on.
        device: The default is a GPU if there is one.
        dtype: For torch. The default is float32 on a CPU, and 16 bits on a GPU.
        quant: For llama.cpp. The default is Q4_0 for course-1.7b, and Q8_0 for the rest.
        revision: A branch, tag or commit of a Hub repository.
        tokenizer: For a transformers model in memory. The default is the one saved with it.
    """
    if engine not in (None, "llama", "torch"):
        raise ModelError(f"There is no engine called {engine!r}. Choose 'llama' or 'torch'.")
    if not isinstance(context_window, int) or not 2 <= context_window < 2**31:
        raise ModelError(f"context_window is {context_window!r}. Give a whole number of tokens, such as 4096.")
    if model is None:
        model = os.environ.get("LABKIT_MODEL") or DEFAULT_MODEL
    if not isinstance(model, str | Path):
        if device or dtype or quant or revision:
            raise ModelError("A model in memory runs as it is. Leave out device, dtype, quant and revision.")
        return _adopt(model, tokenizer, context_window)

    source = resolve(model, quant, revision)
    if source.adapter and not source.adapter.exists():
        raise ModelError(
            f"No adapter ships for {source.name}. Use {DEFAULT_MODEL!r}, or train one: "
            f"python data/training/train.py --model {source.name}"
        )
    if source.quant and (engine == "torch" or dtype) or dtype and engine == "llama":
        raise ModelError("quant is for engine='llama', and dtype for engine='torch'. Give only the one that fits.")
    gguf = None if engine == "torch" or dtype else _gguf_file(source, insist=bool(engine or source.quant))
    if gguf is None:
        return Model(source.name, _on_torch(source, context_window, device, dtype))
    from labkit.engine.llama_engine import LlamaEngine, open_gguf

    return Model(source.name, LlamaEngine(open_gguf(gguf, context_window, device, source.small_cache), context_window))


def _gguf_file(source: Source, insist: bool) -> Path | None:
    """The source as a GGUF file; None if it cannot become one, and torch may be used instead."""
    require("llama", "llama_cpp", "gguf")
    if (cached := cache.cached_path(source)).exists():
        return cached
    if source.adapter and source.quant:
        known_quant(source.quant)  # before the download
    path = fetch(source)
    if path.is_dir():
        return cache.build(source, path) if insist or not obstacle(path) else None
    if source.quant and isinstance(source.location, Path):
        raise ModelError(f"{path} has its quant already. Leave quant out, or make a copy with labkit.quantize.")
    return path


def _on_torch(source: Source, context_window: int, device: str | None, dtype: Any) -> Engine:
    require("torch", "torch", "accelerate")
    folder = fetch(source)
    if not folder.is_dir():
        raise ModelError(f"{folder} is a single file, and torch needs a model's folder. Use engine='llama'.")
    from labkit.engine.torch_engine import TorchEngine, open_folder, open_tokenizer

    engine = TorchEngine(open_folder(folder, device, dtype, source.adapter), open_tokenizer(folder), context_window)
    if source.template:
        engine.chat_template = source.template.read_text(encoding="utf-8")
    return engine


def _adopt(model: Any, tokenizer: Any, context_window: int) -> Model:
    if hasattr(model, "n_ctx"):
        from labkit.engine.llama_engine import LlamaEngine

        return Model(Path(model.model_path).stem, LlamaEngine(model, context_window))
    if hasattr(model, "generation_config"):
        from labkit.engine.torch_engine import TorchEngine, open_tokenizer

        tokenizer = open_tokenizer(model.name_or_path) if tokenizer is None else tokenizer
        return Model(model.name_or_path or type(model).__name__, TorchEngine(model, tokenizer, context_window))
    raise ModelError(
        f"Cannot load a {type(model).__name__}. Give a name, a path, a llama_cpp.Llama or a causal transformers model."
    )

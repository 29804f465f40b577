"""The llama.cpp engine: a GGUF file, usually quantized."""

import ctypes
from contextlib import closing
from pathlib import Path

import llama_cpp
import numpy as np
from llama_cpp._internals import LlamaModel
from llama_cpp._logger import set_verbose

from labkit.engine.base import GPU_BATCH, Engine, Logits
from labkit.engine.vocabulary import Vocabulary
from labkit.errors import ModelError
from labkit.machine import llama_device, threads


def open_gguf(path: Path, context_window: int, device: str | None, small_cache: bool = False) -> llama_cpp.Llama:
    found = llama_device()
    if device not in (None, "cpu") and (found.name == "cpu" or device not in ("gpu", "cuda", "mps")):
        raise ModelError(f"llama.cpp cannot use device={device!r}: {found.reason}. Leave it out, or use 'cpu'.")
    cache_type = llama_cpp.GGML_TYPE_Q8_0 if small_cache else None
    try:
        return llama_cpp.Llama(
            str(path),
            n_ctx=min(context_window, _trained_window(path)),  # the whole KV cache is allocated at once
            n_batch=GPU_BATCH,
            n_gpu_layers=0 if device == "cpu" else -1,
            type_k=cache_type,
            type_v=cache_type,
            flash_attn=True,  # a tenth faster, and llama.cpp reads quantized values in no other way
            n_threads=threads(),
            n_threads_batch=threads(),
            use_mmap=False,  # a mapped file stays in memory beside llama.cpp's repacked copy of it
            verbose=False,
        )
    except (ValueError, KeyError) as error:
        raise ModelError(
            f"llama.cpp cannot load {path}: the file is cut short, damaged, or of a kind that this version does not "
            "know, or memory ran out. Delete it and get it again, or try a smaller context_window."
        ) from error


def _without_weights(path: Path) -> LlamaModel:
    """The file's metadata and tokenizer, read by llama.cpp, which is far quicker at it than GGUFReader."""
    settings = llama_cpp.llama_model_default_params()
    settings.vocab_only = True
    set_verbose(False)
    return LlamaModel(path_model=str(path), params=settings, verbose=False)


def _trained_window(path: Path) -> int:
    with closing(_without_weights(path)) as header:
        metadata = header.metadata()
    return int(metadata[f"{metadata['general.architecture']}.context_length"])


def _read_vocabulary(path: Path) -> Vocabulary:
    # Results keep their vocabulary, and notebooks keep results. With its own tokenizer, it keeps no weights alive.
    header = _without_weights(path)
    vocab, ids, buffer = header.vocab, range(header.n_vocab()), ctypes.create_string_buffer(4096)
    pieces = [
        ctypes.string_at(buffer, llama_cpp.llama_token_to_piece(vocab, token, buffer, len(buffer), 0, True))
        for token in ids
    ]
    added = [token for token in ids if header.token_get_attr(token) != llama_cpp.LLAMA_TOKEN_ATTR_NORMAL]
    bos, eos = header.token_bos(), header.token_eos()
    return Vocabulary(
        pieces,
        lambda text, special: header.tokenize(text.encode(), add_bos=False, special=special),
        control_ids=frozenset(token for token in added if llama_cpp.llama_vocab_is_control(vocab, token)),
        stop_ids=frozenset(token for token in [*added, eos] if llama_cpp.llama_vocab_is_eog(vocab, token)),
        bos_id=bos if bos >= 0 else None,
        eos_id=eos if eos >= 0 else None,
        needs_bos=header.add_bos_token(),
    )


class LlamaEngine(Engine):
    name = "llama"

    def __init__(self, llama: llama_cpp.Llama, context_window: int) -> None:
        on_gpu = llama.model_params.n_gpu_layers != 0 and llama_device().name == "gpu"
        trained = llama_cpp.llama_model_n_ctx_train(llama.model)
        super().__init__(min(context_window, llama.n_ctx(), trained), on_gpu)
        self.raw, self.path, self.device = llama, Path(llama.model_path), "gpu" if on_gpu else "cpu"
        self.batch_size = min(self.batch_size, llama.n_batch)
        self.chat_template = llama.metadata.get("tokenizer.chat_template")
        self.vocabulary = _read_vocabulary(self.path)

    def _cached_ids(self) -> list[int]:
        # `model.raw` shares this cache, and may have been used since the last call.
        return list(self.raw.input_ids[: min(self.raw.n_tokens, len(self.cached))].tolist())

    def _forward(self, ids: list[int], position: int, rows: int) -> Logits:
        llama, end = self.raw, position + len(ids)
        llama_cpp.llama_memory_seq_rm(llama_cpp.llama_get_memory(llama.ctx), -1, position, -1)
        llama._batch.set_batch(ids, n_past=position, logits_all=False)
        for index in range(len(ids) - rows, len(ids)):
            llama._batch.batch.logits[index] = True
        if status := llama_cpp.llama_decode(llama.ctx, llama._batch.batch):
            raise ModelError(f"llama.cpp failed with status {status}. Load the model with a smaller context_window.")
        llama.input_ids[position:end], llama.n_tokens = ids, end
        return np.ctypeslib.as_array(llama_cpp.llama_get_logits(llama.ctx), (rows, llama.n_vocab())).copy()

    def _cut(self, length: int) -> bool:
        memory = llama_cpp.llama_get_memory(self.raw.ctx)
        self.raw.n_tokens, self.raw._requires_eval = length, True
        return bool(llama_cpp.llama_memory_seq_rm(memory, -1, length, -1))

    def _clear(self) -> None:
        self.raw.reset()
        llama_cpp.llama_memory_clear(llama_cpp.llama_get_memory(self.raw.ctx), False)

    def _free(self) -> None:
        self.raw.close()

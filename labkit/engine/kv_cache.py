"""A short greedy generation, watched from inside: what each pass computes, where it looks, and what is kept."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from labkit.display import Viewable
from labkit.engine.base import Engine
from labkit.engine.results import Tokens
from labkit.errors import ContextFullError, RequestError

MOST_TOKENS = 128  # the attention weights grow with the square of this


@dataclass(frozen=True)
class Pass:
    reused: int  # tokens whose keys and values were in the cache
    computed: int


@dataclass(frozen=True)
class Memory:
    layers: int
    kv_heads: int
    head_size: int
    bytes_per_number: float
    weights: int  # the model's own bytes, for comparison

    def cache_bytes(self, tokens: int) -> int:
        return round(2 * self.layers * self.kv_heads * self.head_size * self.bytes_per_number * tokens)


@dataclass(frozen=True, repr=False, eq=False)
class CacheTrace(Viewable):
    tokens: Tokens  # the prompt, and then one token from each pass
    passes: list[Pass]
    attention: NDArray[np.float32] | None  # [layers, heads, queries, keys]; llama.cpp does not hand these out
    memory: Memory
    context_window: int

    def __repr__(self) -> str:
        computed = " + ".join(str(each.computed) for each in self.passes)
        return f"<KV cache: the passes computed {computed} tokens, of {self.memory.cache_bytes(1):,} bytes each>"


def watch(engine: Engine, prompt: list[int], max_tokens: int) -> CacheTrace:
    if not isinstance(max_tokens, int) or max_tokens < 1:
        raise RequestError(f"max_tokens is {max_tokens!r}. Give a whole number from 1 up.")
    if (total := len(prompt) + max_tokens) > MOST_TOKENS:
        raise RequestError(f"The text and max_tokens come to {total} tokens. Shorten them to {MOST_TOKENS} in all.")
    if total > engine.context_window:
        raise ContextFullError.between(len(prompt), engine.context_window)
    ids, passes, vocabulary = list(prompt), [], engine.vocabulary
    with engine._lock:  # nobody else may use the cache, or meet the network while it is switched to plain attention
        engine.rewind([])
        for _ in range(max_tokens):
            reused = engine.rewind(ids[:-1])
            passes.append(Pass(reused, len(ids) - reused))
            ids.append(int(engine.logits(ids)[0].argmax()))
            if ids[-1] in vocabulary.stop_ids:
                break
        attention, memory = _inside_torch(engine.raw, ids[:-1]) if engine.name == "torch" else _inside_llama(engine.raw)
    return CacheTrace(Tokens(vocabulary.decode(ids), ids, vocabulary), passes, attention, memory, engine.context_window)


def _inside_torch(network: Any, ids: list[int]) -> tuple[NDArray[np.float32], Memory]:
    import torch

    usual = network.config._attn_implementation
    network.set_attn_implementation("eager")  # the faster kinds never hold all the weights at once
    try:
        with torch.inference_mode():
            batch = torch.tensor([ids], device=network.device)
            output = network(batch, use_cache=True, output_attentions=True, logits_to_keep=1)
    finally:
        network.set_attn_implementation(usual)
    attention = torch.cat([layer for layer in output.attentions if layer is not None]).float().cpu().numpy()
    keys = next(layer.keys for layer in output.cache.layers if getattr(layer, "keys", None) is not None)
    _, kv_heads, _, head_size = keys.shape
    return attention, Memory(len(attention), kv_heads, head_size, keys.element_size(), network.get_memory_footprint())


def _inside_llama(llama: Any) -> tuple[None, Memory]:
    import gguf
    import llama_cpp

    model, stated = llama.model, f"{llama.metadata['general.architecture']}.attention.key_length"
    head_size = int(llama.metadata.get(stated) or llama.n_embd() // llama_cpp.llama_model_n_head(model))
    numbers, size = gguf.GGML_QUANT_SIZES[gguf.GGMLQuantizationType(llama.context_params.type_k)]  # of one block
    layers, kv_heads = llama_cpp.llama_model_n_layer(model), llama_cpp.llama_model_n_head_kv(model)
    return None, Memory(layers, kv_heads, head_size, size / numbers, llama_cpp.llama_model_size(model))

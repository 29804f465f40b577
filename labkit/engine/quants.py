"""What each quant of one model costs and loses: size, speed, and how far its predictions move."""

import time
from collections.abc import Mapping
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from labkit.display import Viewable
from labkit.engine.base import Engine, Logits
from labkit.engine.sampling import log_softmax
from labkit.errors import ModelError, RequestError, require

MOST_TOKENS = 256  # the first file's logits for all of them stay in memory
TIMED = 24


@dataclass(frozen=True)
class Quant:
    name: str
    size: int  # in bytes
    speed: float  # tokens a second, decoding
    kl: float  # bits a token, from the original
    agreement: float  # how often the likeliest token is the original's


@dataclass(frozen=True, repr=False)
class QuantComparison(Viewable):
    quants: list[Quant]  # the original comes first

    def __repr__(self) -> str:
        # Sizes only: the rest differs between processors, and notebooks are compared.
        return f"<Quants: {', '.join(f'{quant.name} {quant.size / 1e6:,.0f} MB' for quant in self.quants)}>"


def compare_quants(files: Mapping[str, str | Path], text: str) -> QuantComparison:
    """Have each GGUF file read the first 256 tokens of `text`. The first file is the original."""
    require("llama", "llama_cpp")
    from labkit.engine.llama_engine import LlamaEngine, open_gguf

    if not isinstance(files, Mapping) or not files:
        raise RequestError("Name the files to compare, the original first: {'F16': path, 'Q4_0': other_path}.")
    paths = {name: Path(file).expanduser() for name, file in files.items()}
    if missing := [path for path in paths.values() if not path.is_file()]:
        raise ModelError(f"There is no file {missing[0]}. Make one with labkit.convert or labkit.quantize.")
    quants: list[Quant] = []
    for name, path in paths.items():
        with closing(LlamaEngine(open_gguf(path, MOST_TOKENS, None), MOST_TOKENS)) as engine:
            vocabulary = engine.vocabulary
            if not quants:
                pieces, ids = vocabulary.pieces, vocabulary.with_bos(vocabulary.encode(text))[: engine.context_window]
            if len(ids) < 2:
                raise RequestError("The text is too short to compare on. Give a paragraph or two.")
            if vocabulary.pieces != pieces:
                raise ModelError(f"{path} has another vocabulary than the first file. Compare quants of one model.")
            logits, speed = _read(engine, ids), _decode_speed(engine, ids)
        if not quants:
            original = logits
        kl = np.mean([_divergence(first, second) for first, second in zip(original, logits, strict=True)])
        agreement = np.mean(original.argmax(axis=1) == logits.argmax(axis=1))
        quants.append(Quant(name, path.stat().st_size, speed, float(kl), float(agreement)))
    return QuantComparison(quants)


def _read(engine: Engine, ids: list[int]) -> Logits:
    """[positions, vocabulary]"""
    starts, size = range(0, len(ids), engine.batch_size), engine.batch_size
    return np.concatenate([engine.logits(ids[: at + size], rows=len(ids[at : at + size])) for at in starts])


def _decode_speed(engine: Engine, ids: list[int]) -> float:
    clock = []
    for end in range(1, min(len(ids), TIMED) + 1):
        engine.logits(ids[:end])
        clock.append(time.perf_counter())
    return float(1 / np.median(np.diff(clock)))


def _divergence(original: Logits, copy: Logits) -> float:
    p, q = log_softmax(original), log_softmax(copy)
    return float((np.exp(p) * (p - q)).sum() / np.log(2))

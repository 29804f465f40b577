"""One block of a tensor's weights, before and after quantization by the `gguf` package."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from labkit.errors import ModelError, require
from labkit.models.files import Tensor

BLOCK = 32
# The quants whose blocks have one scale each, and the whole numbers that each can store.
STEPS = {"Q8_0": range(-127, 128), "Q5_0": range(-16, 16), "Q4_0": range(-8, 8)}


@dataclass(frozen=True, eq=False)
class Block:
    before: NDArray[np.float32]
    after: NDArray[np.float32]
    scale: float  # each weight comes back as a whole number of these
    size: int  # in bytes, once quantized

    @property
    def steps(self) -> list[int]:
        return [round(float(weight) / self.scale) if self.scale else 0 for weight in self.after]

    @property
    def error(self) -> float:
        """The typical (root-mean-square) change in a weight, relative to a typical weight."""
        return float(np.linalg.norm(self.after - self.before) / (np.linalg.norm(self.before) or 1))


def count_blocks(tensor: Tensor) -> int:
    """0 if its rows do not divide into blocks."""
    return math.prod(tensor.shape) // BLOCK if tensor.shape and tensor.shape[-1] % BLOCK == 0 else 0


def quantize_block(tensor: Tensor, number: int, quant: str) -> Block:
    require("llama", "gguf")
    import gguf

    if not 0 <= number < (blocks := count_blocks(tensor)):
        raise ModelError(
            f"{tensor.name} has {blocks:,} whole blocks of {BLOCK}, and no block {number}. Choose another."
        )
    if quant not in STEPS:
        raise ModelError(f"Cannot show a block in {quant!r}. Choose from {', '.join(STEPS)}.")
    row, column = divmod(number * BLOCK, tensor.shape[-1])
    before, kind = tensor.row(row)[column : column + BLOCK], gguf.GGMLQuantizationType[quant]
    packed = gguf.quantize(before, kind)  # two bytes of scale, then the whole numbers
    return Block(before, gguf.dequantize(packed, kind), float(packed[:2].view("<f2")[0]), packed.size)

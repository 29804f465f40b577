"""Frozen layers that multiply in 8-bit integers, which a CPU does twice as fast as float32."""

from typing import Any

import torch

# A few input columns are hundreds of times larger than the rest, and rounding with them would erase the others.
EXACT_COLUMNS = 48
LARGEST_WEIGHT = 63  # 7 bits: with 8, AVX2's 16-bit sums of two products can overflow


class Product:
    """x @ weight.T, to within a few per cent."""

    def __init__(self, weight: Any) -> None:
        self.columns = weight.T.bfloat16()
        weight = weight.float().contiguous()
        scales = weight.abs().amax(dim=1).clamp_min(1e-12).double() / LARGEST_WEIGHT
        rounded = torch.quantize_per_channel(weight, scales, torch.zeros(len(weight), dtype=torch.long), 0, torch.qint8)
        self.packed = torch.ops.quantized.linear_prepack(rounded, None)

    def __call__(self, x: Any) -> Any:
        rows = x.reshape(-1, x.shape[-1])
        sizes = rows.abs()
        large = sizes.amax(dim=0).topk(min(EXACT_COLUMNS, rows.shape[1] // 2)).indices
        scales = sizes.index_fill_(1, large, 0).amax(dim=1, keepdim=True).clamp_min(1e-30)  # one for each token
        result = torch.ops.quantized.linear_dynamic((rows / scales).index_fill_(1, large, 0), self.packed, False)
        return result.mul_(scales).addmm_(rows[:, large], self.columns[large].float()).view(*x.shape[:-1], -1)


class Multiply(torch.autograd.Function):  # type: ignore[misc]
    @staticmethod
    def forward(context: Any, x: Any, forward: Product, backward: Product | None) -> Any:
        context.product = backward
        return forward(x)

    @staticmethod
    def backward(context: Any, gradient: Any) -> tuple[Any, None, None]:
        return context.product(gradient), None, None


def use_int8(linear: Any, needs_gradient: bool) -> None:
    """Replace the weight of a frozen linear layer that has no bias."""
    forward = Product(linear.weight.data)
    backward = Product(linear.weight.data.T) if needs_gradient else None
    linear.forward = lambda x: Multiply.apply(x, forward, backward)
    linear.weight.data = torch.empty(0)

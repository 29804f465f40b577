import gguf
import numpy as np
import pytest

from labkit.models.blocks import STEPS, count_blocks, quantize_block
from tests.widgets import records


@pytest.mark.parametrize("quant", STEPS)
def test_each_block_is_that_of_the_whole_quantized_tensor(quant, tmp_path):
    tensor = records.model_file(tmp_path / "toy.gguf").tensors["blk.0.ffn_up.weight"]
    kind = gguf.GGMLQuantizationType[quant]
    blocks = [quantize_block(tensor, number, quant) for number in range(count_blocks(tensor))]
    assert np.array_equal([block.before for block in blocks], tensor.read().reshape(-1, 32))
    restored = gguf.dequantize(gguf.quantize(tensor.read(), kind), kind).reshape(-1, 32)
    assert np.allclose([np.multiply(block.steps, block.scale) for block in blocks], restored)
    assert all(step in STEPS[quant] for block in blocks for step in block.steps)

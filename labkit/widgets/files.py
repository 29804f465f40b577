"""A model's file: its metadata, its tensors, and what quantization does to one block of their weights."""

import re
from collections import Counter
from typing import Any

import traitlets

from labkit.agent.printing import counted
from labkit.models.blocks import BLOCK, STEPS, count_blocks, quantize_block
from labkit.models.files import ModelFile
from labkit.widgets.picture import FAINT, HUES, INK, MARGIN, MONO, RULE, SANS, WIDTH, Picture, drawable
from labkit.widgets.view import View, percent, script, size

MOST_ITEMS, MOST_LETTERS = 40, 20_000  # of one value; a vocabulary is a value too
MOST_KINDS = 8  # in the picture


def shown(value: Any) -> str:
    if isinstance(value, list) and len(value) > MOST_ITEMS:
        return f"{len(value):,} items: {str(value[:MOST_ITEMS])[1:-1]}, …"
    return text if len(text := str(value)) <= MOST_LETTERS else text[:MOST_LETTERS] + "…"


class FileView(View):
    _esm = script("files.js")
    actions = ("open_block",)

    block = traitlets.Dict().tag(sync=True)

    def __init__(self, file: ModelFile) -> None:
        self.file, tensors = file, file.tensors.values()
        total = sum(tensor.size for tensor in tensors)
        data = {
            "title": f"{file.format}: {counted(len(tensors), 'tensor')}, {counted(file.parameters, 'parameter')}",
            "note": f"{size(total)}, or {8 * total / (file.parameters or 1):.1f} bits a weight",
            "metadata": [[key, shown(value)] for key, value in file.metadata.items()],
            "tensors": [[t.name, " × ".join(f"{side:,}" for side in t.shape), t.dtype, t.size] for t in tensors],
            "quants": list(STEPS),
        }
        super().__init__(repr(file), data=data)
        if matrices := [tensor.name for tensor in tensors if len(tensor.shape) > 1 and count_blocks(tensor)]:
            with self.reporting():
                self.open_block(matrices[len(matrices) // 2])

    def open_block(self, name: str, number: int = 0, quant: str = "Q4_0") -> None:
        tensor = self.file.tensors[name]
        block = quantize_block(tensor, number, quant)
        step = f"one step is {abs(block.scale):.5f}"
        self.block = {
            "name": name,
            "number": number,
            "count": count_blocks(tensor),
            "quant": quant,
            "stored": tensor.dtype,
            "before": block.before.tolist(),
            "after": block.after.tolist(),
            "steps": block.steps,
            "scale": block.scale,
            "grid": [block.scale * number for number in STEPS[quant]] if len(STEPS[quant]) <= BLOCK else [],
            "summary": f"{BLOCK} weights in {block.size} bytes; {step}; error {percent(block.error)}",
        }

    def draw(self) -> Picture:
        picture, sizes = Picture(self.data["title"], self.data["note"]), Counter[str]()
        for tensor in self.file.tensors.values():
            kind = re.sub(r"\.\d+\.", ".*.", tensor.name)
            sizes[f"{kind} {tensor.dtype}"] += tensor.size
        for kind, count in sizes.most_common(MOST_KINDS):
            y, width = picture.down(14), 170 * count / (max(sizes.values()) or 1)
            picture.text(260, y, drawable(kind, 52), size=7.5, family=MONO, ha="right")
            picture.box(268, y, width, 10, HUES[0])
            picture.text(272 + width, y, size(count), size=7.5)
        if block := self.block:
            caption = f"Block {block['number']} of {block['name']}, before (rings) and after {block['quant']} (dots)"
            picture.text(MARGIN, picture.down(22) + 4, drawable(caption, 110, SANS))
            picture.text(MARGIN, picture.down(12), block["summary"], color=FAINT)
            middle, scale = picture.down(120), 54 / (max(map(abs, block["before"])) or 1)
            for level in block["grid"]:
                picture.box(MARGIN, middle - level * scale, WIDTH - 2 * MARGIN, 0.6, RULE if level else FAINT)
            across = [MARGIN + (WIDTH - 2 * MARGIN) * (index + 0.5) / BLOCK for index in range(BLOCK)]
            picture.axes.plot(
                across, [middle - w * scale for w in block["before"]], "o", mfc="none", mec=INK, ms=7, mew=0.7
            )
            picture.axes.plot(across, [middle - w * scale for w in block["after"]], "o", color=HUES[0], ms=4)
        return picture

"""The KV cache, pass by pass: what is computed, what is reused, where one head looks, and the memory that it takes."""

from dataclasses import asdict

import numpy as np
import traitlets
from matplotlib.colors import to_rgb

from labkit.agent.printing import counted
from labkit.engine.kv_cache import CacheTrace
from labkit.errors import RequestError
from labkit.widgets.picture import FAINT, HUES, MARGIN, MONO, WIDTH, Picture, drawable
from labkit.widgets.spans import spans_of
from labkit.widgets.view import View, script, size, visible

MOST_PASSES, MOST_LABELS = 6, 28  # in the picture


class CacheView(View):
    _esm = script("spans.js", "cache.js")

    layer = traitlets.Int().tag(sync=True)
    head = traitlets.Int().tag(sync=True)
    weights = traitlets.Bytes().tag(sync=True)  # float32 [queries, keys], of that one head

    def __init__(self, trace: CacheTrace, layer: int = 0, head: int = 0) -> None:
        self.trace = trace
        computed = sum(each.computed for each in trace.passes)
        without = computed + sum(each.reused for each in trace.passes)
        data = {
            "title": f"Prefill and {counted(len(trace.passes) - 1, 'decode step')}",
            "note": f"{computed:,} tokens computed; without a cache, {without:,}",
            "spans": spans_of(trace.tokens.ids, trace.tokens.vocabulary, joined=False),
            "passes": list(map(asdict, trace.passes)),
            "shape": None if trace.attention is None else list(trace.attention.shape),
            "memory": asdict(trace.memory) | {"each": trace.memory.cache_bytes(1), "window": trace.context_window},
        }
        super().__init__(repr(trace), data=data, layer=layer, head=head, weights=self._weights(layer, head))
        self.observe(self._look, ["layer", "head"])

    def _weights(self, layer: int, head: int) -> bytes:
        if (attention := self.trace.attention) is None:
            return b""
        layers, heads = attention.shape[:2]
        if layer not in range(layers) or head not in range(heads):
            raise RequestError(f"There is no head {head} in layer {layer}. Count from 0, below {heads} and {layers}.")
        return bytes(attention[layer, head].astype("<f4").tobytes())

    def _look(self, _: object) -> None:
        with self.reporting():
            self.weights = self._weights(self.layer, self.head)

    def draw(self) -> Picture:
        trace, picture = self.trace, Picture(self.data["title"], self.data["note"])
        labels = [drawable(visible(trace.tokens.vocabulary.label(token)), 10) for token in trace.tokens.ids]
        cell = min(14, 270 / len(labels))
        for number, each in enumerate(trace.passes[:MOST_PASSES]):
            y, end = picture.down(15), each.reused + each.computed
            picture.text(MARGIN, y, "decode" if number else "prefill")
            picture.box(56, y, cell * each.reused, 11, (HUES[0], 0.45), hatch="////", edgecolor="w")
            picture.box(56 + cell * each.reused, y, cell * each.computed, 11, HUES[1])
            picture.text(62 + cell * end, y, f"{each.reused} reused, {each.computed} computed → {labels[end]}")

        if trace.attention is not None:
            weights, top = trace.attention[self.layer, self.head], picture.down(24) + 12
            count, cell = len(weights), min(11, 220 / len(weights))
            caption = f"Layer {self.layer}, head {self.head}: where each row's token looks"
            picture.text(MARGIN, top - 10, caption, color=FAINT)
            opacity = np.tri(count) * (0.06 + 0.94 * weights)
            colours = np.dstack([np.broadcast_to(to_rgb(HUES[0]), (count, count, 3)), opacity])
            extent = (76, 76 + cell * count, top + cell * count, top)
            picture.axes.imshow(colours.clip(0, 1), extent=extent, aspect="auto", interpolation="nearest")
            for row in range(count if count <= MOST_LABELS else 0):
                y, most = top + cell * (row + 0.5), labels[weights[row].argmax()]
                picture.text(72, y, labels[row], size=7, family=MONO, ha="right")
                picture.text(80 + cell * (row + 1), y, f"most at {most}", size=6.5, color=FAINT, family=MONO)
            picture.down(cell * count)

        memory, window = trace.memory, trace.context_window
        caption = f"Memory: the weights, and {size(memory.cache_bytes(1))} of cache a token"
        picture.text(MARGIN, picture.down(24) + 3, caption, color=FAINT)
        scale = (WIDTH - 230) / (memory.weights + memory.cache_bytes(4 * window))
        for tokens in (window // 4, window, 4 * window):
            y, cache = picture.down(15), memory.cache_bytes(tokens)
            picture.text(76, y, f"{tokens:,} tokens", ha="right")
            picture.box(82, y, memory.weights * scale, 11, (HUES[-1], 0.5))
            picture.box(82 + memory.weights * scale, y, cache * scale, 11, (HUES[0], 0.45), hatch="////", edgecolor="w")
            picture.text(88 + (memory.weights + cache) * scale, y, f"{size(memory.weights)} + {size(cache)}")
        return picture

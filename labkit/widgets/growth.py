"""How an agent's context grows from request to request, and what that costs."""

from collections.abc import Sequence
from itertools import accumulate
from typing import Any

import numpy as np
import traitlets

from labkit.agent.prices import Prices
from labkit.agent.printing import counted
from labkit.agent.trace import Run
from labkit.errors import RequestError
from labkit.widgets.parts import draw_legend, draw_stack, measure
from labkit.widgets.picture import FAINT, INK, MARGIN, RULE, SANS, WIDTH, Picture, drawable
from labkit.widgets.view import View, script

MOST_BARS = 16  # in the picture


def describe(run: Run, name: str) -> dict[str, Any]:
    requests = [measure(step) for step in run.steps]
    inputs = [request["input"] for request in requests]
    largest, sign = max(inputs, default=0), "≈" * any(request["sign"] for request in requests)
    title, note = counted(len(requests), "request"), f"The context window holds {run.context_window:,} tokens"
    if largest:
        title += f" · {sign}{sum(inputs):,} input tokens in all"
        note += f"; the largest prompt, {largest:,}, fills {largest / run.context_window:.0%} of it"
    sizes = {"largest": largest, "window": run.context_window, "sign": sign}
    return {"name": name, "title": title, "note": note + ".", "requests": requests} | sizes


def spread(count: int, most: int) -> list[int]:
    """At most `most` of `count` positions, evenly spaced, with the first and the last."""
    return [round(position) for position in np.linspace(0, count - 1, min(count, most))]


class GrowthView(View):
    """One run, or several side by side. To fill it live, display it and pass `on_step=view.follow` to `agent.run`.

    Prices are in dollars per million tokens. The defaults are examples, not any provider's.
    """

    _esm = script("parts.js", "bars.js", "growth.js")

    input_price = traitlets.Float(2.0, min=0).tag(sync=True)
    cached_price = traitlets.Float(0.2, min=0).tag(sync=True)
    output_price = traitlets.Float(10.0, min=0).tag(sync=True)

    def __init__(self, *runs: Run, names: Sequence[str] = (), prices: Prices | None = None, **each: float) -> None:
        if not all(isinstance(run, Run) for run in runs):
            raise RequestError(
                "Expected runs of an agent, as in GrowthView(first, second, names=['plain', 'trimmed'])."
            )
        if unknown := each.keys() - {"input_price", "cached_price", "output_price"}:
            raise RequestError(f"There is no {min(unknown)}. Give input_price, cached_price or output_price.")
        if prices:
            cached = prices.input if prices.cached is None else prices.cached
            each = {"input_price": prices.input, "cached_price": cached, "output_price": prices.output} | each
        self.runs, self._names = list(runs), list(names)
        super().__init__("\n".join(map(repr, runs)), **each)
        self.data = self._describe()

    def follow(self, run: Run) -> None:
        """Show a run as it stands now. One that the view has not met goes beside the others."""
        self.runs = list({known.id: known for known in [*self.runs, run]}.values())
        self.data, self.summary = self._describe(), "\n".join(map(repr, self.runs))

    @property
    def bills(self) -> list[float]:
        """Dollars spent by the end of each request of the first run."""
        return self._bills(self.data["runs"][0]) if self.runs else []

    def _bills(self, run: dict[str, Any]) -> list[float]:
        prices = Prices(self.input_price, self.output_price, self.cached_price)
        return list(accumulate(prices.cost(each["input"], each["output"], each["cached"]) for each in run["requests"]))

    def _describe(self) -> dict[str, Any]:
        numbered = [f"Run {number + 1}" * (len(self.runs) > 1) for number in range(len(self.runs))]
        runs = list(map(describe, self.runs, self._names + numbered[len(self._names) :]))
        requests = [request for run in runs for request in run["requests"]]
        legend = sorted({(number, name) for request in requests for number, name, _ in request["parts"]})
        estimated = any(request["parts_sign"] for request in requests)
        return {"runs": runs, "legend": list(map(list, legend)), "estimated": estimated}

    def draw(self) -> Picture | None:
        if not (runs := self.data["runs"]):
            return None
        alone = len(runs) == 1
        heading = runs[0] if alone else {"title": counted(len(runs), "run"), "note": "All bars share one scale."}
        picture = Picture(heading["title"], heading["note"])
        draw_legend(picture, self.data["legend"])
        columns, y = {"input": 376, "cached": 414, "output": 450}, picture.down(20)
        picture.text(MARGIN, y, "request, with its cached tokens as a line beneath", color=FAINT)
        for name, right in [*columns.items(), ("bill so far", WIDTH - MARGIN)]:
            picture.text(right, y, name, color=FAINT, ha="right")
        picture.box(MARGIN, y + 8, WIDTH - 2 * MARGIN, 0.6, RULE)

        left, scale = 30, 308 / (max(run["largest"] for run in runs) or 1)
        for run in runs:
            if not alone:
                picture.text(
                    MARGIN, picture.down(18), drawable(f"{run['name']}: {run['title']}", 90, SANS), weight="bold"
                )
            bills = self._bills(run)
            for index in spread(len(bills), max(2, MOST_BARS // len(runs))):
                request, y = run["requests"][index], picture.down(25) - 2
                picture.text(left - 6, y, str(index + 1), ha="right")
                draw_stack(picture, request["parts"], left, y, scale, 15, request["parts_sign"])
                picture.box(left, y + 10.5, request["cached"] * scale, 2, INK)
                for name, right in columns.items():
                    picture.text(right, y, f"{request['sign']}{request[name]:,}", ha="right")
                picture.text(WIDTH - MARGIN, y, f"${bills[index]:.6f}", ha="right")

        prices = f"input ${self.input_price:.2f}, cached ${self.cached_price:.2f}, output ${self.output_price:.2f}"
        footer = f"Prices per million tokens: {prices}."
        footer += " ≈ marks an estimate." * self.data["estimated"]
        picture.text(MARGIN, picture.down(14), footer, size=7, color=FAINT)
        return picture

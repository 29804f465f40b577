"""The parts of a prompt: their looks, and their sizes in one request of a run."""

from typing import Any

import numpy as np

from labkit.agent.counting import MARKUP, estimate
from labkit.agent.trace import Step
from labkit.chat.prompt import PART_OF_ROLE, PARTS
from labkit.chat.request import Json
from labkit.widgets.picture import HUES, MARGIN, Picture

# Each part has a pattern as well as a hue; style.css has the same.
HATCHES = ["", "////", "++++", "....", "\\\\\\\\", "||||", "----", "xxxx"]

Parts = list[list[Any]]  # [position in PARTS, name, tokens] for each part that has any


def listed(counts: dict[str, int]) -> Parts:
    return [[PARTS.index(part), part, count] for part, count in counts.items() if count]


def shared_out(request: Json, tokens: int) -> dict[str, int]:
    """For a prompt that cannot be seen: its tokens, in proportion to an estimate for each part."""
    sizes = dict.fromkeys(PARTS, 0) | {"tools": estimate([], request.get("tools") or ())}
    for message in request["messages"]:
        if message["role"] == "user":
            sizes["thinking"] = 0  # templates drop the thinking of earlier turns
        said = PART_OF_ROLE.get(message["role"], "system")
        for field, part in {"content": said, "reasoning_content": "thinking", "tool_calls": "calls"}.items():
            sizes[part] += estimate([{field: message.get(field)}]) - MARKUP
        sizes["markup"] += MARKUP
    running = np.cumsum(list(sizes.values()))
    # Rounding the running total, and not each part, keeps the sum exact.
    ends = (running * tokens / (running[-1] or 1)).round().astype(int)
    return dict(zip(PARTS, np.diff(ends, prepend=0).tolist(), strict=True))


def measure(step: Step) -> dict[str, Any]:
    """A request's token counts, each with "≈" if it is an estimate."""
    read, written, cached = step.tokens
    return {
        "parts": listed(step.prompt.parts if step.prompt else shared_out(step.request, read)),
        "parts_sign": "" if step.prompt else "≈",
        "sign": "" if step.usage else "≈",
        "input": read,
        "cached": cached,
        "output": written,
    }


def draw_stack(picture: Picture, parts: Parts, x: float, y: float, scale: float, height: float, sign: str = "") -> None:
    for number, name, count in parts:
        width = count * scale
        picture.box(x, y, width, height, (HUES[number], 0.5), hatch=HATCHES[number], edgecolor=("w", 0.45))
        picture.box(x, y, width, height, "none", edgecolor="w", linewidth=0.8)
        fitting = [text for text in (f"{sign}{count:,} {name}", f"{sign}{count:,}") if 4.2 * len(text) + 3 < width]
        if fitting and height > 10:
            picture.text(x + width / 2, y, fitting[0], size=7, ha="center")
        x += width


def draw_legend(picture: Picture, legend: Parts) -> None:
    x, y = float(MARGIN), picture.down(16)
    for number, name, *_ in legend:
        draw_stack(picture, [[number, name, 1]], x, y, 12, 9)
        picture.text(x + 15, y, name, size=7.5)
        x += 25 + 4.2 * len(name)

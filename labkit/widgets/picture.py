"""The still pictures that stay in a saved notebook: one look, laid out in points from the top left corner."""

import unicodedata
from base64 import b64encode
from collections.abc import Callable, Iterable
from io import BytesIO
from typing import Any, NamedTuple

import matplotlib.style
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from matplotlib.font_manager import findfont, get_font
from matplotlib.patches import Rectangle
from PIL import Image

from labkit.widgets.view import code_point

WIDTH, MARGIN, DPI = 520, 12, 120
INK, FAINT, RULE = "#1f2328", "#656d76", "#d0d7de"
HUES = ["#3b82d6", "#e69f00", "#2e9e5b", "#b06fd6", "#e0604c", "#22b3c4", "#d6609e", "#8a8f98"]  # as in style.css
SANS, BOLD, MONO = "DejaVu Sans", "DejaVu Sans:bold", "DejaVu Sans Mono"  # they ship with matplotlib
MONO_WIDTH = 0.602  # of each character, as a share of the font's size


class Chip(NamedTuple):
    text: str
    colour: Any
    below: str = ""  # a small line beneath


class Picture:
    """`y` is where the next thing goes. The picture ends there."""

    def __init__(self, title: str, subtitle: str) -> None:
        self.figure, self.y = Figure(dpi=DPI), 42.0
        self.axes = self.figure.add_axes((0, 0, 1, 1))
        self.axes.set_axis_off()
        self.text(MARGIN, 16, drawable(title, 76, BOLD), size=10.5, weight="bold")
        self.text(MARGIN, 31, drawable(subtitle, 116, SANS), color=FAINT)

    def down(self, height: float) -> float:
        """Take a line of this height, and return its middle."""
        self.y += height
        return self.y - height / 2

    def text(self, x: float, y: float, text: str, size: float = 8, color: Any = INK, **style: Any) -> None:
        """`y` is the middle of the line."""
        self.axes.text(x, y + 0.35 * size, text, size=size, color=color, parse_math=False, **style)

    def box(self, x: float, y: float, width: float, height: float, colour: Any, **style: Any) -> None:
        style = {"facecolor": colour, "linewidth": 0} | style
        self.axes.add_artist(Rectangle((x, y - height / 2), width, height, **style))

    def chips(self, chips: Iterable[Chip], most_lines: int = 20) -> None:
        """Tokens, flowing like words. A chip in INK is a control token."""
        x, lines, letters = float(WIDTH), 0, 0
        for chip in chips:
            text, below = drawable(chip.text, 80), drawable(chip.below, 100)
            width = max(len(text) * 9, len(below) * 7) * MONO_WIDTH + (6 if below else 2)
            letters += len(text) + 1  # a box costs about as much as a letter
            wraps = x + width > WIDTH - MARGIN
            if letters > 45 * most_lines or wraps and lines == most_lines:
                return self.text(MARGIN, self.down(14), "… the live widget shows more", color=FAINT)
            if wraps:
                x, lines, y = MARGIN, lines + 1, self.y + 9
                self.down(30 if below else 16)
            self.box(x, y, width, 15 if below else 13, chip.colour)
            self.text(
                x + width / 2, y, text, size=9, family=MONO, ha="center", color="w" if chip.colour == INK else INK
            )
            if below:
                self.text(x + width / 2, y + 13.5, below, size=7, family=MONO, ha="center", color=FAINT)
            x = WIDTH if text.endswith("↵") else x + width + (2 if below else 1)
        return None


def stand_in(character: str) -> str:
    """An emoji's name, or any other character's code point."""
    return (
        f"‹{unicodedata.name(character).lower()}›" if unicodedata.category(character) == "So" else code_point(character)
    )


def drawable(text: str, limit: int, family: str = MONO) -> str:
    """At most `limit` characters, with a stand-in for each that the font lacks."""
    font = get_font(findfont(family))
    text = "".join(c if font.get_char_index(ord(c)) else stand_in(c) for c in text[: limit + 1])
    return text if len(text) <= limit else text[: limit - 1] + "…"


def png(draw: Callable[[], Picture | None]) -> str | None:
    """The picture in base64, untouched by whatever style the notebook has set."""
    with matplotlib.style.context("default"):
        if (picture := draw()) is None:
            return None
        height = picture.y + 8
        picture.figure.set_size_inches(WIDTH / 72, height / 72)
        picture.axes.set(xlim=(0, WIDTH), ylim=(height, 0))
        pixels, size = FigureCanvasAgg(picture.figure).print_to_buffer()  # type: ignore[no-untyped-call]
    file = BytesIO()
    # A palette makes the file a third of the size, and every saved lab carries these.
    image = Image.frombytes("RGBA", size, pixels).convert("RGB")
    image.quantize(64, Image.Quantize.MAXCOVERAGE).save(file, "PNG", optimize=True)
    return b64encode(file.getvalue()).decode()

"""What every widget shares: its three forms, calls from the browser, errors on screen, and marks for whitespace."""

import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar

import traitlets
from anywidget import AnyWidget

from labkit.errors import LabkitError

if TYPE_CHECKING:
    from labkit.widgets.picture import Picture

FOLDER = Path(__file__).parent
MARKS = {" ": "␣", "\n": "↵", "\t": "⇥"}


def read(*names: str) -> str:
    return "\n".join((FOLDER / name).read_text(encoding="utf-8") for name in names)


def script(*names: str) -> str:
    """dom.js and the named files as one module. A widget's code travels as text, so it cannot import its neighbours."""
    return read("dom.js", *names)


def code_point(character: str) -> str:
    return f"‹U+{ord(character):04X}›"


def visible(text: str) -> str:
    """The text with a mark for each character that would leave no ink, or would move its neighbours."""
    return "".join(MARKS.get(c) or (code_point(c) if unicodedata.category(c)[0] in "CZ" else c) for c in text)


def percent(share: float) -> str:
    return "<0.1%" if 0 < share < 0.0005 else f"{share:.1%}"


def size(count: float) -> str:
    power = min(3, (len(str(int(count))) - 1) // 3)
    return f"{count / 1000**power:.{min(power, 1)}f} {['bytes', 'kB', 'MB', 'GB'][power]}"


class View(AnyWidget):
    _css = read("style.css", "views.css")
    actions: ClassVar[tuple[str, ...]] = ()  # the methods that the browser may call

    data = traitlets.Dict().tag(sync=True)
    error = traitlets.Unicode().tag(sync=True)

    def __init__(self, summary: str = "", **traits: Any) -> None:
        self.summary = summary
        super().__init__(**traits)
        self.on_msg(self._act)

    def draw(self) -> "Picture | None":
        """The same data as a still picture."""
        return None

    @contextmanager
    def reporting(self) -> Iterator[None]:
        """Show an error in the widget. Jupyter would put it in a log that nobody opens."""
        self.error = ""
        try:
            yield
        except Exception as error:
            self.error = str(error) if isinstance(error, LabkitError) else f"{type(error).__name__}: {error}"

    def _act(self, _: object, message: dict[str, Any], __: object) -> None:
        try:
            with self.reporting():
                {name: getattr(self, name) for name in self.actions}[message["action"]](*message["values"])
        finally:
            self.send("done")

    def live(self) -> dict[str, Any]:
        """The widget alone, which leaves nothing behind in a saved lab."""
        bundle, _ = super()._repr_mimebundle_() or ({}, {})
        return {kind: form for kind, form in bundle.items() if kind != "text/plain"}

    def _repr_mimebundle_(self, **_: Any) -> Any:
        """One view in three forms. A front end shows the richest that it can."""
        from labkit.widgets.picture import png

        still = png(self.draw)
        return self.live() | {"text/plain": repr(self)} | ({"image/png": still} if still else {})

    def __repr__(self) -> str:
        return self.summary or f"<{type(self).__name__}>"

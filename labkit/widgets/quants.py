"""The quants of one model: size against what is lost, and against speed."""

from dataclasses import asdict

from labkit.agent.printing import counted
from labkit.engine.quants import QuantComparison
from labkit.errors import RequestError
from labkit.widgets.picture import FAINT, HUES, MARGIN, SANS, Picture, drawable
from labkit.widgets.view import View, script, size


class QuantsView(View):
    _esm = script("quants.js")

    def __init__(self, comparison: QuantComparison) -> None:
        if not (quants := comparison.quants):
            raise RequestError("There are no quants to show. Use labkit.compare_quants(files, text).")
        rows = [{key: value if key == "name" else float(value) for key, value in asdict(q).items()} for q in quants]
        note = f"KL divergence and agreement are measured against {quants[0].name}"
        super().__init__(
            repr(comparison),
            data={"title": counted(len(quants), "quant") + " of one model", "note": note, "quants": rows},
        )

    def draw(self) -> Picture:
        quants, picture = self.data["quants"], Picture(self.data["title"], self.data["note"])
        columns = [
            ("size", "size", size),
            ("speed", "tokens a second", "{:.0f}".format),
            ("kl", "KL, bits", "{:.3f}".format),
        ]
        top, lines = picture.down(16), [picture.down(17) for _ in quants]
        picture.text(508, top, "agreement", color=FAINT, ha="right")
        for y, quant in zip(lines, quants, strict=True):
            picture.text(MARGIN, y, drawable(quant["name"], 11, SANS), weight="bold")
            picture.text(508, y, f"{quant['agreement']:.0%}", ha="right")
        for number, (key, name, written) in enumerate(columns):
            left, most = 76 + 130 * number, max(quant[key] for quant in quants) or 1
            picture.text(left, top, name, color=FAINT)
            for y, quant in zip(lines, quants, strict=True):
                picture.box(left, y, 76 * quant[key] / most, 11, HUES[(0, 2, 4)[number]])
                picture.text(left + 76 * quant[key] / most + 4, y, written(quant[key]))
        return picture

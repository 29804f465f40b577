"""The next token's probabilities. The browser gets every logit once, so the sliders need no kernel."""

import re
from typing import Any

import numpy as np
import traitlets

from labkit.engine.results import Distribution
from labkit.engine.sampling import likeliest, log_softmax
from labkit.widgets.picture import BOLD, FAINT, HUES, INK, MARGIN, MONO, WIDTH, Picture, drawable
from labkit.widgets.view import View, percent, script, visible

BARS = 10
FORBIDDEN = 3  # of the model's own favourites, at most this many are shown when a mask forbids them
CONTEXT_SHOWN = 160  # characters


def describe(distribution: Distribution, ranked: list[int]) -> dict[str, Any]:
    logits, label = distribution.logits, distribution.context.vocabulary.label
    own = logits if distribution.unmasked is None else distribution.unmasked
    allowed = np.isfinite(logits)
    shares = np.exp(log_softmax(own))
    forbidden = [token for token in likeliest(own, BARS).tolist() if shares[token] and not allowed[token]][:FORBIDDEN]
    ranks = {token: rank for rank, token in enumerate(ranked)}
    rows = [
        {"id": t, "text": visible(label(t)), "logit": float(own[t]), "before": float(shares[t]), "rank": ranks.get(t)}
        for t in sorted([*ranked, *forbidden], key=lambda token: -own[token])
    ]
    note = f"The model scores all {len(logits):,} tokens"
    if not allowed.all():
        note = f"{allowed.sum():,} of {len(logits):,} tokens are allowed"
        if distribution.unmasked is not None:
            note += f"; the mask removed {percent(shares[~allowed].sum())} of the probability"
    allowed[ranked] = False
    return {"rows": rows, "tail": {"count": int(allowed.sum()), "before": float(shares[allowed].sum())}, "note": note}


class DistributionView(View):
    _esm = script("sampling.js", "distribution.js")
    actions = ("append", "undo")

    logits = traitlets.Bytes().tag(sync=True)  # float32, of the allowed tokens only, highest first

    def __init__(self, distribution: Distribution) -> None:
        super().__init__(repr(distribution))
        self._path = [distribution]
        self._show()

    @property
    def distribution(self) -> Distribution:
        """The one on screen."""
        return self._path[-1]

    def append(self, token: int) -> None:
        self._path.append(self.distribution.after(token))
        self._show()

    def undo(self) -> None:
        self._path = self._path[:-1] or self._path
        self._show()

    def _show(self) -> None:
        logits, start, now = self.distribution.logits, self._path[0].context, self.distribution.context
        allowed = np.flatnonzero(np.isfinite(logits))
        ranked = allowed[np.argsort(-logits[allowed], kind="stable")]
        ending = "…" * (len(start.text) > CONTEXT_SHOWN) + start.text[-CONTEXT_SHOWN:]
        context = re.sub("␣(?=[^␣])", " ", visible(ending))  # a trailing space matters, so it keeps its mark
        added = [visible(now.vocabulary.label(token)) for token in now.ids[len(start) :]]
        with self.hold_sync():
            self.logits = logits[ranked].astype("<f4").tobytes()
            self.data = describe(self.distribution, ranked[:BARS].tolist()) | {"context": context, "added": added}

    def draw(self) -> Picture:
        logits, tail = np.frombuffer(self.logits, "<f4"), self.data["tail"]
        shares = np.exp(log_softmax(logits))
        context = drawable(self.data["context"] + "".join(self.data["added"]), 10_000, BOLD)
        title = f"The next token after “{context if len(context) <= 48 else '…' + context[-47:]}”"
        picture = Picture(title, f"{self.data['note']}. Entropy: {abs(self.distribution.entropy):.1f} bits.")

        left, y = 170, picture.down(16)
        picture.text(120, y, "token", color=FAINT, ha="right")
        picture.text(left - 10, y, "logit", color=FAINT, ha="right")
        picture.text(left, y, "probability", color=FAINT)
        longest = max([*shares[:1], shares[BARS:].sum(), *(row["before"] for row in self.data["rows"])]) or 1
        room = (WIDTH - left - MARGIN - 100) / longest
        for row in self.data["rows"]:
            y, forbidden = picture.down(16), row["rank"] is None
            share = row["before"] if forbidden else shares[row["rank"]]
            picture.text(120, y, drawable(row["text"], 19), 9, FAINT if forbidden else INK, family=MONO, ha="right")
            picture.text(left - 10, y, f"{row['logit']:.2f}", color=FAINT, ha="right")
            picture.box(
                left, y, room * share, 11, "none" if forbidden else HUES[0], edgecolor=FAINT, linewidth=0.7 * forbidden
            )
            picture.text(left + room * share + 4, y, "forbidden, was " * forbidden + percent(share))
        if tail["count"]:
            y, share = picture.down(16), shares[BARS:].sum()
            picture.text(120, y, f"{tail['count']:,} more", style="italic", ha="right")
            picture.box(left, y, room * share, 11, HUES[-1], hatch="////", edgecolor="w")
            picture.text(left + room * share + 4, y, percent(share))
        return picture

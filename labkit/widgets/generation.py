"""A completion, tinted by how likely each token was. Any token can be swapped for a rival, and the rest rewritten."""

import math
from collections.abc import Iterator
from typing import Any

from IPython.display import display

from labkit.agent.printing import counted
from labkit.engine.branching import branch, scored, swapped
from labkit.engine.generation import Generation, Logprob
from labkit.engine.results import Stream
from labkit.widgets.picture import FAINT, HUES, MARGIN, MONO, Chip, Picture, drawable
from labkit.widgets.spans import in_order, spans_of
from labkit.widgets.view import View, script, visible

CONTEXT_SHOWN = 200  # characters
MOST_WITH_FIGURES = 80  # a picture of more tokens leaves their probabilities out
ENDINGS = {"stop": "finish reason “stop”", "length": "finish reason “length”: it was cut off", None: "writing…"}


def describe(token: Logprob) -> dict[str, Any]:
    return {"id": token.id, "text": visible(token.token), "share": math.exp(token.logprob)}


class GenerationView(View):
    _esm = script("spans.js", "generation.js")
    actions = ("swap", "go_on", "again", "choose")

    def __init__(self, generation: Generation) -> None:
        super().__init__(repr(generation))
        self.branches: list[tuple[Generation, list[Logprob]]] = [(generation, generation.logprobs)]
        self._chosen = 0
        with self.reporting():  # if the model has gone, the text still shows, with whatever it recorded
            self.branches[0] = (generation, scored(generation))
        self._show()

    @property
    def generation(self) -> Generation:
        """The one on screen."""
        return self.branches[self._chosen][0]

    def swap(self, position: int, rank: int) -> None:
        """Put a rival in the place of one token, and let the model go on from there."""
        self.follow(branch(self.generation, swapped(self.branches[self._chosen][1], position, rank)))

    def go_on(self) -> None:
        self.follow(branch(self.generation, scored(self.generation)))

    def again(self) -> None:
        self.follow(branch(self.generation, [], same_seed=False))

    def choose(self, number: int) -> None:
        self._chosen = range(len(self.branches))[number]
        self._show()

    def follow(self, growing: Iterator[Generation]) -> None:
        """Show each token of a new branch as it is written."""
        number = len(self.branches) if self.generation.ids else self._chosen
        for generation in growing:
            tokens = scored(generation) if generation.finish_reason else generation.logprobs  # now with the stop token
            self.branches[number:] = [(generation, tokens)]
            self.choose(number)

    def _show(self) -> None:
        generation, tokens = self.branches[self._chosen]
        origin = generation.origin
        context = origin.vocabulary.decode(origin.prompt) if origin else ""
        self.data = {
            "title": counted(len(generation.ids), "token"),
            "note": ENDINGS[generation.finish_reason],
            "finish": generation.finish_reason,
            "context": "…" * (len(context) > CONTEXT_SHOWN) + context[-CONTEXT_SHOWN:],
            "spans": spans_of(generation.ids, origin.vocabulary) if origin else {"kinds": [], "order": []},
            "tokens": [describe(token) | {"rivals": list(map(describe, token.rivals))} for token in tokens],
            "branches": [visible(each.text).replace("␣", " ") for each, _ in self.branches],
            "chosen": self._chosen,
        }

    def draw(self) -> Picture:
        tokens = self.data["tokens"]
        picture = Picture(
            f"{self.data['title']} · {self.data['note']}", "The stronger the tint, the less likely the token was."
        )
        context = drawable(visible(self.data["context"]).replace("␣", " "), 10_000)
        picture.text(MARGIN, picture.down(16), "…" * (len(context) > 98) + context[-98:], color=FAINT, family=MONO)

        def chip(position: int, span: dict[str, Any]) -> Chip:
            if len(known := tokens[position : position + len(span["ids"])]) < len(span["ids"]):
                return Chip(span["text"], (HUES[-1], 0.15), "?" * (len(tokens) <= MOST_WITH_FIGURES))
            share = math.prod(token["share"] for token in known)
            figure = f"{share:.0%}" if share >= 0.005 else "<1%"
            return Chip(span["text"], (HUES[1], 0.08 + 0.62 * (1 - share)), figure * (len(tokens) <= MOST_WITH_FIGURES))

        picture.chips((chip(*each) for each in in_order(self.data["spans"])), 14)
        return picture


def streamed(stream: Stream) -> GenerationView:
    """Write a stream's request into a widget, token by token. The finished text then takes its place."""
    live = GenerationView(Generation(origin=stream.generation.origin, settings=stream.generation.settings))
    display(live.live(), raw=True)
    live.follow(branch(live.generation, []))
    live.close()
    return GenerationView(live.generation)

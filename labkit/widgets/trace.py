"""A run as a timeline. Opening a request peels it, from the messages that were sent down to the tools' results."""

import json
from itertools import zip_longest
from os.path import commonprefix
from typing import Any

import traitlets

from labkit.agent.trace import Run, Step
from labkit.chat.request import ChatRequest
from labkit.engine.base import shared_prefix
from labkit.widgets.growth import GrowthView, spread
from labkit.widgets.parts import draw_legend, draw_stack
from labkit.widgets.picture import FAINT, HUES, INK, MARGIN, MONO, RULE, SANS, WIDTH, Picture, drawable
from labkit.widgets.spans import spans_of
from labkit.widgets.view import script

LONGEST_LINE = 400  # characters, on the timeline; a peel has all of them
MOST_STEPS, MOST_EVENTS = 8, 5  # in the picture
SAMPLED = 4  # steps of a longer run; their numbers show the gaps


def events(step: Step) -> list[list[str]]:
    """What happened in one request, as [verb, text]."""
    found = [("thinks", getattr(step.message, "reasoning_content", None)), ("says", step.message.content)]
    for call, result in zip_longest(step.calls, step.results):
        asked = result or call  # a call that was never run has no result
        found += [("calls", f"{asked.name}({asked.arguments})"), ("gets", result and (result.output or "(nothing)"))]
    found += [("harness", note) for note in step.notes]
    return [[verb, text[:LONGEST_LINE] + "…" * (len(text) > LONGEST_LINE)] for verb, text in found if text]


def as_json(value: Any, indent: int | None = None) -> str:
    return json.dumps(value, indent=indent, ensure_ascii=False, default=str)


def peel(step: Step, before: Step | None) -> dict[str, Any]:
    """Every form of one request, with what the request before it had already sent."""
    messages, earlier = step.request["messages"], before.request["messages"] if before else []
    # Only what OpenAI's API defines, since anything else, such as a header, could hold a key.
    options = {name: value for name, value in step.request.items() if name in ChatRequest.model_fields}
    reply = {
        "message": step.message.model_dump(exclude_unset=True, warnings=False),
        "finish_reason": step.finish_reason,
    }
    layers = {
        "messages": [[message["role"], as_json(message)] for message in messages],
        "resent": shared_prefix(messages, earlier),
        "options": [[name, as_json(value)] for name, value in options.items() if name != "messages"],
        "reply": as_json(reply | {"usage": step.usage and step.usage.model_dump(exclude_none=True)}, 2),
        "results": [[f"{result.name}({result.arguments})", result.output] for result in step.results],
        "notes": step.notes,
    }
    if prompt := step.prompt:
        same = len(commonprefix([prompt.text, before.prompt.text])) if before and before.prompt else 0
        layers["text"] = [prompt.text[:same], prompt.text[same:]]
        layers["tokens"] = spans_of(prompt.ids, prompt.vocabulary) | {"parts": prompt.token_parts.tolist()}
        layers["completion"] = spans_of(step.reply.generation.ids, prompt.vocabulary)  # type: ignore[attr-defined]
    return layers


class TraceView(GrowthView):
    """Pass `on_step=view.follow` to `agent.run` to fill it live."""

    _esm = script("spans.js", "parts.js", "bars.js", "peel.js", "trace.js")
    actions = ("peel",)

    peeled = traitlets.Dict().tag(sync=True)

    def follow(self, run: Run) -> None:
        if not self.runs or self.runs[0].id != run.id:  # a timeline has room for one run
            self.runs, self.peeled = [], {}
        super().follow(run)

    def peel(self, index: int | None) -> None:
        """Open the request at this index of `run.steps`. None closes it."""
        if index is None:
            self.peeled = {}
        else:
            steps = self.runs[0].steps
            self.peeled = peel(steps[index], steps[index - 1] if index else None) | {"index": index % len(steps)}

    def _describe(self) -> dict[str, Any]:
        if not self.runs:
            return super()._describe() | {"steps": [], "question": "", "ending": None}
        run = self.runs[0]
        sent = run.steps[0].request["messages"] if run.steps else run.messages
        question = next((message["content"] for message in reversed(sent) if message["role"] == "user"), "")
        return super()._describe() | {
            "steps": [{"events": events(step), "seconds": step.seconds} for step in run.steps],
            "question": question if isinstance(question, str) else as_json(question),
            "ending": run.stop_reason and [str(run.stop_reason), run.message],
        }

    def draw(self) -> Picture | None:
        if not self.runs:
            return None
        data, run = self.data, self.data["runs"][0]
        picture = Picture(run["title"], run["note"])
        draw_legend(picture, data["legend"])

        def line(verb: str, text: str, **style: Any) -> float:
            y, code = picture.down(12.5), verb in ("calls", "gets")
            picture.text(72, y, verb, size=7.5, color=FAINT, ha="right")
            text = drawable(" ".join(text.split()), 94 if code else 102, MONO if code else SANS)
            picture.text(78, y, text, size=7.5, family=MONO if code else SANS, **style)
            return y

        picture.down(4)
        top = last = line("user", data["question"], weight="bold")
        count = len(data["steps"])
        for index in spread(count, count if count <= MOST_STEPS else SAMPLED):
            step, request, last = data["steps"][index], run["requests"][index], picture.down(25) + 3
            picture.axes.plot(22, last, "o", color=HUES[0], ms=14)
            picture.text(22, last, str(index + 1), size=7, color="w", weight="bold", ha="center")
            draw_stack(picture, request["parts"], 40, last, 350 / (run["largest"] or 1), 13, request["parts_sign"])
            counts = "{sign}{input:,} read, {sign}{output:,} written".format_map(request)
            picture.text(WIDTH - MARGIN, last, counts, size=7.5, color=FAINT, ha="right")
            for verb, text in step["events"][:MOST_EVENTS]:
                line(verb, text, color=FAINT if verb == "thinks" else INK)
        if data["ending"]:
            last = picture.down(22) + 3
            picture.text(40, last, f"Stopped: {data['ending'][0]}", weight="bold")
        picture.box(21.4, (top + last) / 2, 1.2, last - top, RULE, zorder=0)
        return picture

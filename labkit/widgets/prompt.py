"""From messages to JSON, text and tokens. Editing renders again, with the template alone: no model runs."""

import json
from itertools import groupby
from typing import Any

import traitlets

from labkit.agent.printing import counted
from labkit.chat.markup import THINK
from labkit.chat.prompt import PART_OF_ROLE, PARTS, Prompt
from labkit.chat.request import Json, Message, checked_request
from labkit.chat.sources import Source, find_sources
from labkit.chat.template import ChatTemplate
from labkit.paths import DATA
from labkit.widgets.parts import draw_stack, listed
from labkit.widgets.picture import FAINT, HUES, INK, MARGIN, SANS, WIDTH, Chip, Picture, drawable
from labkit.widgets.spans import in_order, spans_of
from labkit.widgets.view import View, script

OWN = "the model's own"
TEMPLATES = {"course (ChatML)": "course.jinja", "Llama 3": "llama3.jinja", "Gemma": "gemma.jinja"}
THINKING = {"default": None, "on": True, "off": False}
FIELDS = {"content": "text", "reasoning_content": "thinking", "tool_calls": "calls"}
TOOLS, TEMPLATE = -1, -2  # where text comes from, if not from a message


def as_sent(message: Message) -> Json:
    """A message as it travels, with each call's arguments as a string."""
    sent = message.model_dump(exclude_none=True)
    for call in sent.get("tool_calls", []):
        call["function"]["arguments"] = json.dumps(call["function"]["arguments"], ensure_ascii=False)
    return sent


def name_of(source: Source) -> str:
    return "the tools" if source.message is None else f"the {FIELDS[source.field]} of message {source.message + 1}"


def stretches(prompt: Prompt, sources: list[tuple[int, int, int]]) -> list[list[Any]]:
    """The prompt's text as [text, where it came from, its part]."""
    origins, parts = [TEMPLATE] * len(prompt.text), [PARTS.index("markup")] * len(prompt.text)
    for origin, start, end in sources:
        origins[start:end] = [origin] * (end - start)
    for part, start, end in prompt.sections:
        parts[start:end] = [PARTS.index(part)] * (end - start)
    runs = groupby(zip(prompt.text, origins, parts, strict=True), key=lambda letter: letter[1:])
    return [["".join(letter[0] for letter in letters), *labels] for labels, letters in runs]


class PromptView(View):
    _esm = script("spans.js", "parts.js", "prompt.js")

    messages = traitlets.List[Json]().tag(sync=True)
    template = traitlets.Enum([OWN, *TEMPLATES], OWN).tag(sync=True)
    tools = traitlets.Bool().tag(sync=True)
    thinking = traitlets.Enum(list(THINKING), "default").tag(sync=True)

    def __init__(self, prompt: Prompt) -> None:
        self.prompt, self._own, request = prompt, prompt.template, prompt.request
        self._schemas = [tool.model_dump(exclude_none=True) for tool in request.tools]
        super().__init__(
            repr(prompt),
            messages=list(map(as_sent, request.messages)),
            tools=bool(request.callable_tools),
            thinking=next(name for name, value in THINKING.items() if value is request.enable_thinking),
        )
        self._show()
        self.observe(self._render, ["messages", "template", "tools", "thinking"])

    def _options(self) -> Json:
        options = {"tools": self._schemas if self.tools else None, "enable_thinking": THINKING[self.thinking]}
        return {name: value for name, value in options.items() if value is not None}

    def _render(self, _: object) -> None:
        with self.reporting():
            template, options = self._own, self._options()
            if self.template != OWN:
                source = (DATA / "templates" / TEMPLATES[self.template]).read_text(encoding="utf-8")
                template = ChatTemplate(source, template.vocabulary)
            if THINK not in template.source:
                options.pop("enable_thinking", None)
            self.prompt = template.prompt(checked_request(self.messages, options))
            self._show()

    def _show(self) -> None:
        prompt, sources = self.prompt, find_sources(self.prompt)
        found = [(TOOLS if each.message is None else each.message, *span) for each in sources for span in each.spans]
        lost = [source for source in sources if not source.spans]
        dropped = list(dict.fromkeys(map(name_of, lost)))
        if self.thinking == "on" and THINK not in prompt.template.source:
            dropped.append("the request to think")
        note = "" if self.template == OWN else "counted with this model's tokenizer, which may spell the markers out"
        self.data = {
            "title": f"{counted(len(self.messages), 'message')} → {counted(len(prompt), 'token')}",
            "note": note,
            "templates": [OWN, *TEMPLATES],
            "roles": {role: PARTS.index(part) for role, part in PART_OF_ROLE.items()},
            "tool_names": [schema["function"]["name"] for schema in self._schemas],
            "request": {"messages": self.messages, **self._options()},
            "parts": listed(prompt.parts),
            "text": stretches(prompt, found),
            "spans": spans_of(prompt.ids, prompt.vocabulary),
            "token_parts": prompt.token_parts.tolist(),
            "token_origins": prompt.label_tokens(found, TEMPLATE).tolist(),
            "lost": [[source.message, source.field] for source in lost],
            "dropped": f"The template dropped {', '.join(dropped)}." if dropped else "",
        }

    def draw(self) -> Picture:
        data = self.data
        picture = Picture(data["title"], ", ".join(f"{name} {count:,}" for _, name, count in data["parts"]))
        draw_stack(picture, data["parts"], MARGIN, picture.down(22) - 2, (WIDTH - 2 * MARGIN) / len(self.prompt), 15)
        picture.chips(
            Chip(span["text"], INK if span["control"] else (HUES[data["token_parts"][position]], 0.28))
            for position, span in in_order(data["spans"])
        )
        if data["dropped"]:
            picture.text(MARGIN, picture.down(20), drawable(data["dropped"], 116, SANS), color=FAINT)
        return picture

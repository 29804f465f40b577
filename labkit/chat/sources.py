"""Which message each stretch of a prompt came from, and what the template left out."""

import re
from dataclasses import dataclass

from labkit.chat.prompt import Prompt

# Like BREAK, these are kept for a program's internal use. Wrapped around a text, they show where a template puts it.
OPEN, NAME, CLOSE = "\ufdd1", "\ufdd2", "\ufdd3"
MARK = re.compile(f"{OPEN}([^{NAME}]*){NAME}|{CLOSE}")


@dataclass(frozen=True)
class Source:
    message: int | None  # None for the tools
    field: str  # "content", "reasoning_content", "tool_calls" or "tools"
    spans: list[tuple[int, int]]  # in the prompt's text; none if the template dropped it


def find_sources(prompt: Prompt) -> list[Source]:
    """Renders the request once more, with a mark around each text. Empty if the marks would change the prompt."""
    request, sources = prompt.request.model_copy(deep=True), list[Source]()

    def marked(text: str, message: int, field: str) -> str:
        if not (inner := text.strip()):  # templates strip texts, so the marks go inside any whitespace
            return text
        sources.append(Source(message, field, []))
        return text.replace(inner, f"{OPEN}{len(sources) - 1}{NAME}{inner}{CLOSE}", 1)

    for index, message in enumerate(request.messages):
        message.reasoning_content = message.reasoning_content and marked(
            message.reasoning_content, index, "reasoning_content"
        )
        message.content = marked(message.content or "", index, "content")
        for call in message.tool_calls or []:
            call.function.name = marked(call.function.name, index, "tool_calls")
    text = prompt.template.prompt(request).text
    if MARK.sub("", text) != prompt.text:
        return []

    calls = [(start, end) for part, start, end in prompt.sections if part == "calls"]
    removed = 0
    for mark in MARK.finditer(text):
        at, removed = mark.start() - removed, removed + len(mark[0])
        if mark[1]:
            source, start = sources[int(mark[1])], at
        else:  # only a call's name was marked, so widen that to the whole call
            around = (call for call in calls if source.field == "tool_calls" and call[0] <= start < call[1])
            source.spans.append(next(around, (start, at)))
    if request.tools:
        listed = [(start, end) for part, start, end in prompt.sections if part == "tools" and start < end]
        sources.append(Source(None, "tools", listed))
    return sources

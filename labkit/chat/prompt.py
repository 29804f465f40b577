"""A rendered prompt, and which part of the request each of its tokens comes from."""

import json
import re
from bisect import bisect_left
from dataclasses import dataclass, field
from os.path import commonprefix
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from labkit.chat.markup import BREAK, END_THINK, THINK, ends_in_open_thought
from labkit.chat.request import ChatRequest, Json
from labkit.engine.results import Tokens

if TYPE_CHECKING:
    from labkit.chat.template import ChatTemplate

PARTS = ("system", "tools", "user", "thinking", "calls", "results", "answers", "markup")
PART_OF_ROLE = {"system": "system", "user": "user", "assistant": "answers", "tool": "results"}
AFTER_A_MESSAGE = re.compile(r" *([\n<\[]|$)")

Section = tuple[str, int, int]  # a part's name, and where in the prompt's text it starts and ends


@dataclass(frozen=True, repr=False)
class Prompt(Tokens):
    """Exactly what the model reads."""

    sections: list[Section]
    request: ChatRequest = field(compare=False)
    template: "ChatTemplate" = field(compare=False)

    @property
    def opens_thinking(self) -> bool:
        return ends_in_open_thought(self.text)

    @property
    def parts(self) -> dict[str, int]:
        """Tokens per part; they sum to the prompt's length."""
        return dict(zip(PARTS, np.bincount(self.token_parts, minlength=len(PARTS)).tolist(), strict=True))

    @property
    def token_parts(self) -> NDArray[np.intp]:
        """For each token, its part's position in PARTS."""
        return self.label_tokens(
            [(PARTS.index(part), start, end) for part, start, end in self.sections], PARTS.index("markup")
        )

    def label_tokens(self, stretches: list[tuple[int, int, int]], default: int) -> NDArray[np.intp]:
        """For each token, the label of the last (label, start, end) of the text in which it ends."""
        labels = np.full(len(self.text), default, np.intp)
        for label, start, end in stretches:
            labels[start:end] = label
        # In UTF-8, each character has exactly one byte that is not of the form 10xxxxxx.
        sizes = {token: sum(byte >> 6 != 2 for byte in self.vocabulary.pieces[token]) for token in set(self.ids)}
        ends = np.cumsum([sizes[token] for token in self.ids])
        ends -= ends[-1] - len(self.text)  # a BOS token is among the ids, but not always in the text
        return np.asarray(labels.take(ends - 1, mode="clip"))


def find_sections(text: str, messages: list[Json], bare: str, call_pattern: str) -> list[Section]:
    """Locate the request's parts in what a template made of it. `bare` is the same without the tools."""
    head = len(commonprefix([text, bare]))
    # Up to the last message the two texts differ only by the tools; after it, one of them may open a thought.
    text_end, bare_end = (len(each.rstrip().removesuffix(THINK).rstrip()) for each in (text, bare))
    tools_end = text_end - len(commonprefix([text[head:text_end][::-1], bare[head:bare_end][::-1]]))
    if head < tools_end and text[head:tools_end].endswith(text[:head]):  # the tools brought a message of their own
        head, tools_end = 0, tools_end - head
    sections: list[Section] = [("tools", head, max(head, tools_end))]

    cursor = 0
    for message in messages:
        content = message["content"].strip()
        start = _find(content, text, cursor)
        if start < 0 and message["role"] == "tool":  # Llama 3's template writes a result as a JSON string
            content = json.dumps(content, ensure_ascii=False)[1:-1]
            start = _find(content, text, cursor)
        if head <= start < tools_end:  # the same words inside a tool's description, unless there are no others
            start = max(start, _find(content, text, tools_end))
        if content and start >= 0:
            cursor = start + len(content)
            sections.append((PART_OF_ROLE[message["role"]], start, cursor))
    # Tags in other people's text were escaped, so these are the template's own.
    for part, pattern in [("thinking", f"(?s){THINK}.*?{END_THINK}"), ("calls", call_pattern)]:
        sections += [
            (part, *found.span()) for found in re.compile(pattern).finditer(text, tools_end if text != bare else 0)
        ]
    breaks = [found.start() for found in re.finditer(BREAK, text)]  # the finished prompt has none of these
    return [(part, start - bisect_left(breaks, start), end - bisect_left(breaks, end)) for part, start, end in sections]


def _find(content: str, text: str, cursor: int) -> int:
    """A short message, such as "a", also occurs inside the markup. Prefer a place where it stands alone."""
    start = first = text.find(content, cursor)
    while start > 0 and not (text[start - 1].isspace() and AFTER_A_MESSAGE.match(text, start + len(content))):
        start = text.find(content, start + 1)
    return max(start, first)

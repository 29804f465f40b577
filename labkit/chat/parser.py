"""A completion back into a message: thinking, text and tool calls, piece by piece as it streams.

A call counts only at the start of a line and outside thinking, and is given out only when it is whole.
"""

import json
from collections.abc import Callable, Iterator
from typing import Literal, NamedTuple

from labkit.chat.formats import TaggedJson
from labkit.chat.markup import CALL, END_THINK, THINK
from labkit.engine.text_stream import unfinished


class Text(NamedTuple):
    field: Literal["reasoning_content", "content"]
    text: str


class Call(NamedTuple):
    name: str
    arguments: str  # JSON, as on the wire


class ReplyParser:
    def __init__(self, in_thinking: bool, may_think: bool, calls: TaggedJson) -> None:
        first = self._thinking if in_thinking else self._opening if may_think else self._content
        self._read: Callable[[], Iterator[Text | Call]] = first
        self._calls, self._may_call = calls, bool(calls.tools)
        self._buffer = ""
        self._fresh = True  # nothing of the current section has been given out yet

    def push(self, text: str) -> Iterator[Text | Call]:
        self._buffer += text
        while True:  # each state reads what it can, and may hand the rest to another
            state = self._read
            yield from state()
            if self._read == state:
                return

    def finish(self, cut_short: bool) -> Iterator[Text | Call]:
        """Give out what was held back, unless it is half a tag or half a call."""
        if self._read == self._thinking:
            if not cut_short or not END_THINK.startswith(self._buffer.lstrip()):
                yield from self._give("reasoning_content", len(self._buffer.rstrip()))
        elif self._read == self._call:
            if not cut_short:  # written without a grammar, and malformed: it is only text
                yield Text("content", "\n" * (not self._fresh) + self._buffer)
        elif not (cut_short and self._may_call and self._buffer.strip()):
            yield from self._give("content", len(self._buffer))

    def _opening(self) -> Iterator[Text]:
        if self._buffer.startswith(THINK):
            self._buffer, self._read = self._buffer.removeprefix(THINK), self._thinking
        elif not THINK.startswith(self._buffer):
            self._read = self._content
        yield from ()

    def _thinking(self) -> Iterator[Text]:
        if self._fresh:
            self._buffer = self._buffer.lstrip()
        thought, closed, rest = self._buffer.partition(END_THINK)
        held = 0 if closed else unfinished(thought, [END_THINK])
        yield from self._give("reasoning_content", len(thought[: len(thought) - held].rstrip()))
        if closed:
            self._buffer, self._read, self._fresh = rest, self._content, True

    def _content(self) -> Iterator[Text]:
        if self._fresh:
            self._buffer = self._buffer.lstrip("\n")
        if self._may_call and self._calls.stands_alone:  # the reply's first characters decide
            if self._buffer.startswith(self._calls.openings):
                self._read = self._call
            if any(opening.startswith(self._buffer[: len(opening)]) for opening in self._calls.openings):
                return
            self._may_call = False
        if not self._may_call:
            yield from self._give("content", len(self._buffer))
            return
        lead = "\n" if self._fresh else ""  # the start of the reply is the start of a line too
        text, opened, rest = (lead + self._buffer).partition("\n" + CALL)
        held = 0 if opened else unfinished(text, ["\n" + CALL])
        yield from self._give("content", len(text[len(lead) : len(text) - held].rstrip()))
        if opened:
            self._buffer, self._read = CALL + rest, self._call

    def _call(self) -> Iterator[Call]:
        if found := self._calls.read(self._buffer):
            (call, self._buffer), self._read, self._fresh = found, self._content, True
            yield Call(call.name, json.dumps(call.arguments, ensure_ascii=False))

    def _give(self, field: Literal["reasoning_content", "content"], length: int) -> Iterator[Text]:
        if length:
            text, self._buffer, self._fresh = self._buffer[:length], self._buffer[length:], False
            yield Text(field, text)

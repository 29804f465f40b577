"""The layers of the app in the order that a request meets them, each with a test of its output against its input."""

from collections.abc import Callable
from dataclasses import dataclass

from labkit.chat.markup import ends_in_open_thought
from labkit.course.casebook.app import END, Record, parse
from labkit.course.downloads import HARSH_QUANT
from labkit.engine.base import shared_prefix


def _context(record: Record) -> bool:
    return all(
        not request.error and all(request.conversation[end] in request.messages for end in (0, -1))
        for request in record.requests
    )


def _tools(record: Record) -> bool:
    return all(visit.deed_done for visit in record.visits)


def _template(record: Record) -> bool:
    return all(
        "<|im_start|>assistant\n" in request.prompt
        and all((message["content"] or "") in request.prompt for message in request.messages)
        for request in record.requests
        if not request.error
    )


def _tokens(record: Record) -> bool:
    return all(request.ids == record.app.model.tokenize(request.prompt).ids for request in record.requests)


def _cache(record: Record) -> bool:
    return all(request.cached_tokens <= shared_prefix(request.cache, request.ids) for request in record.requests)


def _weights(record: Record) -> bool:
    return (record.app.quant or "").upper() != HARSH_QUANT


def _generation(record: Record) -> bool:
    return all(request.completion.partition(END)[1:] == (END, "") for request in record.requests if not request.error)


def _parser(record: Record) -> bool:
    return all(
        request.message["content"] == parse(request.completion, ends_in_open_thought(request.prompt))["content"]
        for request in record.requests
        if not request.error
    )


@dataclass(frozen=True)
class Layer:
    sound: Callable[[Record], bool]
    alibi: str  # what a student can see for themselves when it is


LAYERS = {
    "context": Layer(_context, "In every request, `messages` is the whole `conversation`: nothing was left out."),
    "tools": Layer(_tools, "Read `schemas` and `results`: no tool was called in a way that its author did not mean."),
    "template": Layer(_template, "Every message is in its `prompt`, between this model's own markers."),
    "tokens": Layer(_tokens, "Tokenize any `prompt` with `app.model.tokenize`, and you get exactly its `ids`."),
    "cache": Layer(_cache, "In every request, the first `cached_tokens` of `cache` are also the first of `ids`."),
    "weights": Layer(_weights, "`app.model.path` is the very file that served you in the other labs."),
    "generation": Layer(_generation, "Every `completion` runs up to the model's end token, and no further."),
    "parser": Layer(_parser, "Each `message` holds what its `completion` says. The parser only passed it on."),
}

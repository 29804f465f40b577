"""Tokens as chips, for every widget that shows some. Tokens that share a character share a chip."""

import codecs
from collections.abc import Iterator, Sequence
from typing import Any

from labkit.engine.vocabulary import Vocabulary
from labkit.widgets.view import visible

Spans = dict[str, Any]


def label(piece: bytes) -> str:
    return visible(piece.decode(errors="backslashreplace"))


def whole_characters(ids: Sequence[int], vocabulary: Vocabulary) -> Iterator[tuple[int, ...]]:
    """The ids in the smallest groups that do not end in the middle of a character."""
    decoder, group = codecs.getincrementaldecoder("utf-8")(errors="replace"), []
    for token in ids:
        group.append(int(token))
        decoder.decode(vocabulary.pieces[token])
        if not decoder.getstate()[0]:
            yield tuple(group)
            group = []
    if group:
        yield tuple(group)


def spans_of(ids: Sequence[int], vocabulary: Vocabulary, joined: bool = True) -> Spans:
    """Each distinct chip once, and the order in which they stand. A long text repeats most of its tokens."""
    numbers: dict[tuple[int, ...], int] = {}
    groups = whole_characters(ids, vocabulary) if joined else ((int(token),) for token in ids)
    order = [numbers.setdefault(group, len(numbers)) for group in groups]
    kinds = [
        {
            "text": label(b"".join(vocabulary.pieces[token] for token in group)),
            "ids": list(group),
            "bytes": [vocabulary.pieces[token].hex(" ") for token in group],
            "control": group[0] in vocabulary.control_ids,
        }
        for group in numbers
    ]
    return {"kinds": kinds, "order": order}


def in_order(spans: Spans) -> Iterator[tuple[int, dict[str, Any]]]:
    """Each chip, with the position of its first token."""
    position = 0
    for number in spans["order"]:
        yield position, spans["kinds"][number]
        position += len(spans["kinds"][number]["ids"])

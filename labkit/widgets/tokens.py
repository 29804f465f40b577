"""A text cut into tokens, by one tokenizer or several. Typing in the widget cuts it again."""

from typing import Any

import traitlets

from labkit.agent.printing import counted
from labkit.engine.merges import replay
from labkit.engine.results import Tokens
from labkit.engine.tokenizers import TokenComparison
from labkit.widgets.picture import HUES, INK, MARGIN, SANS, Chip, Picture, drawable
from labkit.widgets.spans import in_order, label, spans_of
from labkit.widgets.view import View, script

MOST_SHOWN = 50_000  # more would make typing lag
MOST_WITH_IDS = 60  # a picture of more tokens leaves their ids out
LONGEST_WORD = 16  # tokens on either side of a click; some scripts have no spaces


def describe(name: str, tokens: Tokens) -> dict[str, Any]:
    notes = [f"{len(tokens.text) / len(tokens):.1f} characters per token"] if tokens.ids else []
    if len(tokens) > MOST_SHOWN:
        notes.append(f"only the first {MOST_SHOWN:,} are shown")
    spans = spans_of(tokens.ids[:MOST_SHOWN], tokens.vocabulary)
    return {"name": name, "count": len(tokens), "note": "; ".join(notes), "spans": spans}


def spells_out_control_tokens(tokens: Tokens) -> bool:
    """The record does not say whether it was made with `special=False`, but its ids show it."""
    control_ids, text = tokens.vocabulary.control_ids, tokens.text.encode()
    pieces = (tokens.vocabulary.pieces[token] for token in control_ids)
    return control_ids.isdisjoint(tokens.ids) and any(piece and piece in text for piece in pieces)


def word_around(tokens: Tokens, position: int) -> list[int]:
    """The token, and those of its neighbours that no space or punctuation parts from it."""
    pieces, start, end = tokens.pieces, position, position + 1

    def joined(at: int) -> bool:
        edge = pieces[at - 1][-1:] + pieces[at][:1] if 0 < at < len(pieces) else b" "
        return abs(at - position) < LONGEST_WORD and all(byte > 127 or chr(byte).isalpha() for byte in edge)

    while joined(start):
        start -= 1
    while joined(end):
        end += 1
    return tokens.ids[start:end]


class TokensView(View):
    _esm = script("spans.js", "tokens.js")
    actions = ("replay",)

    text = traitlets.Unicode().tag(sync=True)
    special = traitlets.Bool().tag(sync=True)
    merges = traitlets.List[dict[str, Any]]().tag(sync=True)

    def __init__(self, tokens: Tokens | TokenComparison) -> None:
        self.tokens = dict(tokens.tokens) if isinstance(tokens, TokenComparison) else {"": tokens}
        first = next(iter(self.tokens.values()))
        super().__init__(repr(tokens), text=first.text, special=not spells_out_control_tokens(first))
        self._show()
        self.observe(self._tokenize, ["text", "special"])

    def replay(self, column: int, position: int) -> None:
        """Show the merges that make the word around one token."""
        tokens, self.merges = list(self.tokens.values())[column], []
        word = word_around(tokens, position)
        start = [label(bytes([byte])) for token in word for byte in tokens.vocabulary.pieces[token]]
        self.merges = [{"pieces": start}] + [
            {"pieces": list(map(label, merge.pieces)), "pair": [label(merge.left), label(merge.right)]}
            | {"rank": merge.rank, "id": merge.id, "position": merge.position}
            for merge in replay(tokens.vocabulary, word)
        ]

    def _tokenize(self, _: object) -> None:
        with self.reporting():
            for name, old in self.tokens.items():
                self.tokens[name] = Tokens(self.text, old.vocabulary.encode(self.text, self.special), old.vocabulary)
            self._show()

    def _show(self) -> None:
        counts = [counted(len(self.text), "character"), counted(len(self.text.encode()), "byte")]
        if "" in self.tokens:
            counts.insert(0, counted(len(self.tokens[""]), "token"))
        self.merges = []
        self.data = {"title": " · ".join(counts), "columns": [describe(*each) for each in self.tokens.items()]}

    def draw(self) -> Picture:
        columns = self.data["columns"]
        picture = Picture(
            self.data["title"], "One text, cut by each tokenizer" if columns[0]["name"] else columns[0]["note"]
        )
        with_ids = sum(column["count"] for column in columns) <= MOST_WITH_IDS
        for column in columns:
            if column["name"]:
                name = drawable(f"{column['name']}: {counted(column['count'], 'token')}", 80, SANS)
                picture.text(MARGIN, picture.down(20) + 2, name, weight="bold")
            chips = (
                Chip(
                    span["text"],
                    INK if span["control"] else (HUES[index % 5], 0.28),
                    " ".join(map(str, span["ids"])) * with_ids,
                )
                for index, (_, span) in enumerate(in_order(column["spans"]))
            )
            picture.chips(chips, max(2, 9 // len(columns)))
        return picture

"""One text under several tokenizers, which need no model's weights."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from labkit.display import Viewable
from labkit.engine.results import Tokens
from labkit.engine.vocabulary import Vocabulary
from labkit.errors import RequestError

# A byte-level tokenizer writes each byte as one printable character: itself if it can, or else the next from 256 up.
PRINTABLE = [*range(33, 127), *range(161, 173), *range(174, 256)]
BYTE_OF = {256 + n: byte for n, byte in enumerate(byte for byte in range(256) if byte not in PRINTABLE)}


@dataclass(frozen=True, repr=False)
class TokenComparison(Viewable):
    tokens: dict[str, Tokens]

    def __repr__(self) -> str:
        return "\n".join(f"{name}: {tokens!r}" for name, tokens in self.tokens.items())


def compare_tokenizers(text: str, tokenizers: Mapping[str, Any]) -> TokenComparison:
    """`tokenizers` maps names to local models, or to tokenizers of the `tokenizers` or `transformers` library."""
    if not isinstance(tokenizers, Mapping) or not tokenizers:
        raise RequestError("Name the tokenizers to compare, as in {'mine': model, 'GPT-2': tokenizer}.")
    vocabularies = {name: vocabulary_of(tokenizer) for name, tokenizer in tokenizers.items()}
    return TokenComparison({name: Tokens(text, each.encode(text), each) for name, each in vocabularies.items()})


def vocabulary_of(source: Any) -> Vocabulary:
    if isinstance(vocabulary := getattr(source, "vocabulary", source), Vocabulary):
        return vocabulary
    tokenizer = getattr(source, "backend_tokenizer", source)
    if not hasattr(tokenizer, "id_to_token"):
        raise RequestError(f"A {type(source).__name__} has no tokenizer. Pass a local model, or a Tokenizer.")
    added, byte_level = tokenizer.get_added_tokens_decoder(), "ByteLevel" in repr(tokenizer.decoder)

    def piece(token: int) -> bytes:
        name: str = tokenizer.id_to_token(token) or ""
        if byte_level and token not in added:
            return name.translate(BYTE_OF).encode("latin-1")
        if name.startswith("<0x") and re.fullmatch("<0x[0-9A-F]{2}>", name):
            return bytes.fromhex(name[3:5])
        return name.replace("▁", " ").encode()

    def split(text: str, special: bool) -> list[int]:
        before, tokenizer.encode_special_tokens = tokenizer.encode_special_tokens, not special
        try:
            return list(tokenizer.encode(text, add_special_tokens=False).ids)
        finally:
            tokenizer.encode_special_tokens = before  # the tokenizer is the caller's

    pieces = [piece(token) for token in range(tokenizer.get_vocab_size())]
    return Vocabulary(pieces, split, frozenset(token for token, entry in added.items() if entry.special), frozenset())

"""A grammar as a mask over the vocabulary: which tokens may come next, and which must. Built on llguidance."""

import json
from dataclasses import dataclass
from typing import Any
from weakref import WeakKeyDictionary, proxy

import numpy as np
from llguidance import LLMatcher, LLParserLimits, LLTokenizer, TokenizerWrapper
from numpy.typing import NDArray

from labkit.engine.vocabulary import Vocabulary
from labkit.errors import RequestError


def json_rule(schema: dict[str, Any], lenient: bool = False) -> str:
    """A Lark expression for JSON that fits the schema. Fixed spacing lets more tokens be forced."""
    style = {"whitespace_flexible": False, "item_separator": ", ", "key_separator": ": ", "coerce_one_of": lenient}
    try:
        return "%json " + json.dumps({**schema, "x-guidance": {**style, "lenient": lenient}}, ensure_ascii=False)
    except TypeError as error:
        raise RequestError(f"A JSON Schema must be a dict of plain JSON values: {error}") from None


@dataclass
class _AsLlguidanceWants:
    vocabulary: Vocabulary
    tokens: list[bytes]
    special_token_ids: list[int]
    eos_token_id: int
    bos_token_id: None = None

    def __call__(self, text: bytes) -> list[int]:
        # Some tokenizers add a space at the start of a text, but forced text continues one.
        lead = self.vocabulary.split("\n", False)
        ids = self.vocabulary.split(text.decode(), False)
        if b"".join(self.tokens[token] for token in ids) == text:
            return ids
        return self.vocabulary.split("\n" + text.decode(), False)[len(lead) :]


# Each dies with its vocabulary, so none can outlive its model.
_tokenizers: WeakKeyDictionary[Vocabulary, LLTokenizer] = WeakKeyDictionary()


def _tokenizer_for(vocabulary: Vocabulary) -> LLTokenizer:
    if vocabulary not in _tokenizers:
        stops = sorted(vocabulary.stop_ids)
        special = sorted(vocabulary.control_ids | vocabulary.stop_ids)
        wrapped = TokenizerWrapper(_AsLlguidanceWants(proxy(vocabulary), vocabulary.pieces, special, stops[0]))
        _tokenizers[vocabulary] = LLTokenizer(wrapped, eos_token=stops)
    return _tokenizers[vocabulary]


class Grammar:
    """Follows one completion through a grammar in llguidance's Lark syntax."""

    def __init__(self, lark: str, vocabulary: Vocabulary) -> None:
        self._size, self._tokenizer = len(vocabulary.pieces), _tokenizer_for(vocabulary)
        limits = LLParserLimits(verbose_errors=False)
        self._matcher = LLMatcher(self._tokenizer, lark, log_level=0, limits=limits)
        self._check()

    def allowed(self) -> NDArray[np.bool_]:
        """[vocabulary]: True for each token that may come next."""
        bits = np.frombuffer(self._matcher.compute_bitmask(), np.uint8)
        self._check()
        return np.unpackbits(bits, count=self._size, bitorder="little").view(np.bool_)

    def forced(self) -> list[int]:
        """The tokens that must come next. The model need not be asked about them."""
        if self._matcher.is_stopped():
            return [int(self.allowed().argmax())]  # only a stop token is left
        return self._matcher.compute_ff_tokens()

    def spell(self, text: str) -> list[int]:
        """The tokens of a text that continues the completion."""
        return self._tokenizer.tokenize_str(text)

    def advance(self, token: int) -> None:
        self._matcher.consume_token(token)
        self._check()

    def _check(self) -> None:
        if self._matcher.is_error():
            reason = self._matcher.get_error().strip().splitlines()[0][:300]
            raise RequestError(f"The JSON Schema cannot be enforced ({reason}). Correct or simplify it.")

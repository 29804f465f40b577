"""A local model, with one method for each layer: tokens, logits, generation, prompt, chat."""

from collections.abc import Iterator, Sequence
from functools import cached_property, partial
from numbers import Integral
from pathlib import Path
from typing import Any, Literal, Self, overload

import numpy as np
from openai.types.chat import ChatCompletionChunk

from labkit.chat.habits import HABITS
from labkit.chat.parser import ReplyParser
from labkit.chat.prompt import Prompt
from labkit.chat.reply import Reply, ReplyWriter
from labkit.chat.reply_grammar import grammar_for
from labkit.chat.request import Json, checked_request
from labkit.chat.template import ChatTemplate, check_length
from labkit.engine.base import Engine
from labkit.engine.generation import Generation, Settings, check_request, logprob_of, write
from labkit.engine.grammar import Grammar, json_rule
from labkit.engine.kv_cache import CacheTrace, watch
from labkit.engine.origin import Origin
from labkit.engine.results import Distribution, Score, Stream, Tokens
from labkit.engine.vocabulary import Vocabulary
from labkit.errors import ContextFullError, ModelError, RequestError, validating

Input = str | Tokens | Sequence[int]


class Model:
    """Made by `labkit.load`."""

    def __init__(self, name: str, engine: Engine) -> None:
        self.name, self.engine = name, engine

    @property
    def path(self) -> Path | None:
        """The GGUF file or the folder; None for a model that exists only in memory."""
        return self.engine.path

    @property
    def raw(self) -> Any:
        """The library's own object: a `llama_cpp.Llama`, or a model of transformers."""
        self.engine.check_open()
        return self.engine.raw

    @property
    def context_window(self) -> int:
        return self.engine.context_window

    @property
    def vocabulary(self) -> Vocabulary:
        return self.engine.vocabulary

    @cached_property
    def template(self) -> ChatTemplate:
        if not self.engine.chat_template:
            raise ModelError(f"{self.name} has no chat template. Use generate(), or load an instruct model.")
        return ChatTemplate(self.engine.chat_template, self.vocabulary)

    def tokenize(self, text: str, special: bool = True) -> Tokens:
        """With `special=False`, a control token in the text is spelled out like any other word."""
        return Tokens(text, self.vocabulary.encode(text, special), self.vocabulary)

    def next_token(self, context: Input, schema: Json | None = None) -> Distribution:
        """One forward pass. With a JSON Schema, the tokens that cannot begin such JSON get minus infinity."""
        tokens = self._read(context)
        return Distribution.of(tokens, self._origin(tokens.ids, schema))

    @overload
    def generate(self, context: Input, *, stream: Literal[True], **settings: Any) -> Stream: ...
    @overload
    def generate(self, context: Input, **settings: Any) -> Generation: ...
    def generate(
        self, context: Input, *, stream: bool = False, schema: Json | None = None, **settings: Any
    ) -> Generation | Stream:
        """Continue a text, with no template. `settings` are those of `labkit.engine.generation.Settings`."""
        with validating("settings"):
            checked = Settings.model_validate({"max_tokens": 256, **settings})
        origin = self._origin(self._read(context).ids, schema)
        check_request(self.engine, origin.prompt, checked)
        result = Generation(origin=origin, settings=checked)
        texts = filter(None, write(self.engine, origin.prompt, checked, origin.new_grammar(), result))
        if stream:
            return Stream(result, texts)
        for _ in texts:
            pass
        return result

    def score(self, context: Input, continuation: str) -> Score:
        """The log-probability of each token of `continuation`, given all that comes before it."""
        before = self._read(context)
        tail = self.vocabulary.encode(continuation)
        # Together is how the model would meet them, unless a token would straddle the join.
        ids = self._read(before.text + continuation).ids
        if ids[: len(before)] != before.ids:
            ids = before.ids + tail
        if len(ids) > self.context_window:
            raise ContextFullError.between(len(ids), self.context_window)
        tokens = []
        for start in range(len(before), len(ids), self.engine.batch_size):
            batch = ids[start : start + self.engine.batch_size]
            rows = self.engine.logits(ids[: start + len(batch) - 1], rows=len(batch))
            tokens += [logprob_of(token, row, self.vocabulary.pieces) for token, row in zip(batch, rows, strict=True)]
        return Score(tokens)

    def kv_cache(self, context: Input, max_tokens: int = 4) -> CacheTrace:
        """Write a few tokens greedily from an empty cache, and record each pass. On torch, also the attention."""
        return watch(self.engine, self._read(context).ids, max_tokens)

    def prompt(self, messages: Sequence[Any], **options: Any) -> Prompt:
        """Exactly what the model would read for `chat(messages, **options)`."""
        return self.template.prompt(checked_request(messages, options))

    @overload
    def chat(
        self, messages: Sequence[Any], *, stream: Literal[True], **options: Any
    ) -> Iterator[ChatCompletionChunk]: ...
    @overload
    def chat(self, messages: Sequence[Any], **options: Any) -> Reply: ...
    def chat(self, messages: Sequence[Any], **options: Any) -> Reply | Iterator[ChatCompletionChunk]:
        """OpenAI's `chat.completions.create`, plus `top_k`, `min_p`, `enable_thinking` and a few more."""
        request = checked_request(messages, options)
        prompt = self.template.prompt(request, self.context_window)
        check_request(self.engine, prompt.ids, request)

        may_think = self.template.leaves_thinking_to_model and request.enable_thinking is not False
        calls, vocabulary = self.template.call_format(request.callable_tools), self.template.reply_vocabulary
        new_grammar = partial(grammar_for, request, calls, vocabulary, prompt.opens_thinking, may_think)
        generation = Generation(origin=Origin(self.engine, prompt.ids, new_grammar), settings=request)
        texts = write(self.engine, prompt.ids, request, new_grammar(), generation, habits=HABITS)
        parser = ReplyParser(prompt.opens_thinking, may_think, calls)
        writer = ReplyWriter(self.name, request, prompt, generation, texts, parser)
        return writer.chunks() if request.stream else writer.whole()

    def close(self) -> None:
        """Free the model's memory."""
        self.engine.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __repr__(self) -> str:
        return f"<Model {self.name} on {self.engine.name}, window of {self.context_window:,} tokens>"

    def _origin(self, ids: list[int], schema: Json | None) -> Origin:
        lark, vocabulary = None if schema is None else "start: " + json_rule(schema), self.vocabulary
        return Origin(self.engine, ids, lambda: Grammar(lark, vocabulary) if lark else None)

    def _read(self, context: Input) -> Tokens:
        vocabulary = self.vocabulary
        if isinstance(context, str):
            check_length(context, vocabulary, self.context_window)
            context = self.tokenize(context)
        elif not isinstance(context, Tokens):
            ids = list(context) if isinstance(context, list | tuple | np.ndarray) else [None]
            if not all(isinstance(token, Integral) and 0 <= int(token) < len(vocabulary.pieces) for token in ids):
                raise RequestError(
                    f"Expected a text, or a list of token ids below {len(vocabulary.pieces)}. For messages, use chat()."
                )
            context = Tokens(vocabulary.decode(context), [int(token) for token in context], vocabulary)
        elif context.vocabulary is not vocabulary and context.vocabulary.pieces != vocabulary.pieces:
            raise RequestError("These tokens come from another model's vocabulary. Pass their .text instead.")
        if not (with_bos := vocabulary.with_bos(context.ids)):
            raise RequestError("The text is empty, and the model needs at least one token to continue. Give it one.")
        return Tokens(context.text, with_bos, vocabulary)

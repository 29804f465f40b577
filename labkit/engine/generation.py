"""The one generation loop: get logits, choose a token, append it, repeat."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Annotated, Any, Literal

import numpy as np
from pydantic import Field, field_validator

from labkit.display import Viewable
from labkit.engine.base import Engine, Logits
from labkit.engine.drafting import Drafter
from labkit.engine.grammar import Grammar
from labkit.engine.origin import Origin
from labkit.engine.sampling import Sampler, Sampling, likeliest, log_softmax
from labkit.engine.text_stream import TextStream
from labkit.errors import ContextFullError, RequestError


class Settings(Sampling):
    max_tokens: int | None = Field(default=None, ge=1)  # None: until the context window is full
    stop: list[Annotated[str, Field(min_length=1)]] = []
    logprobs: bool = False
    top_logprobs: int = Field(default=0, ge=0, le=20)

    @field_validator("stop", mode="before")
    @classmethod
    def _one_or_many(cls, stop: Any) -> Any:
        return [stop] if isinstance(stop, str) else stop


@dataclass(frozen=True)
class Logprob:
    """How likely the model itself found a token: before any temperature, cut or grammar."""

    id: int
    piece: bytes
    logprob: float
    rivals: list["Logprob"] = field(default_factory=list)

    @property
    def token(self) -> str:
        return self.piece.decode(errors="backslashreplace")


@dataclass
class Generation(Viewable):
    """A completion and what it cost. It fills in while `write` runs."""

    text: str = ""
    finish_reason: Literal["stop", "length"] | None = None
    ids: list[int] = field(default_factory=list, repr=False)  # with the stop token, which the text leaves out
    logprobs: list[Logprob] = field(default_factory=list, repr=False)
    cached_tokens: int = field(default=0, repr=False)  # prompt tokens that were in the KV cache already
    forward_passes: int = field(default=0, repr=False)  # the prompt's counts as one
    origin: Origin | None = field(default=None, repr=False, compare=False)
    settings: Settings = field(default=Settings(), repr=False, compare=False)


def check_request(engine: Engine, prompt: list[int], settings: Settings) -> None:
    """Raise what `write` would trip over. A stream must fail when it is asked for, not when it is first read."""
    engine.check_open()
    if len(prompt) >= engine.context_window:
        raise ContextFullError.between(len(prompt), engine.context_window)
    if max(settings.logit_bias, default=0) >= (size := len(engine.vocabulary.pieces)):
        raise RequestError(f"logit_bias names a token that does not exist. Use ids below {size}.")


def write(
    engine: Engine,
    prompt: list[int],
    settings: Settings,
    grammar: Grammar | None,
    result: Generation,
    opening: Sequence[int] = (),
    habits: Mapping[str, str] | None = None,
) -> Iterator[str]:
    """Yield the text that each new token adds (it may be empty), and record everything in `result`."""
    vocabulary, sampler, stream = engine.vocabulary, Sampler(settings), TextStream(settings.stop)
    limit = min(engine.context_window - len(prompt), settings.max_tokens or engine.context_window)
    result.cached_tokens = engine.rewind(prompt[:-1])
    drafter = Drafter(engine, (habits or {}) if grammar else None)  # free text repeats too little to repay guessing
    forced = list(opening)  # a branch starts with tokens that were chosen earlier, and may bring their logprobs

    while result.finish_reason is None:
        if grammar and not forced:
            forced = grammar.forced()
        # A forced token needs no logits. The engine takes all that it has missed in one batch, later.
        needs_logprob = settings.logprobs and len(result.logprobs) <= len(result.ids)
        if not forced or needs_logprob:
            logits = drafter.logits(prompt + result.ids)
            result.forward_passes = drafter.passes
        if forced:
            token = forced.pop(0)
        else:
            token = sampler.choose(np.where(grammar.allowed(), logits, -np.inf) if grammar else logits, result.ids)
        result.ids.append(token)

        ended, text = token in vocabulary.stop_ids, ""
        if not ended:
            text = stream.push(vocabulary.pieces[token])
            if grammar:
                grammar.advance(token)
            if needs_logprob:
                result.logprobs.append(logprob_of(token, logits, vocabulary.pieces, settings.top_logprobs))
        if ended or stream.stopped or len(result.ids) == limit:
            result.finish_reason = "stop" if ended or stream.stopped else "length"
            text += stream.flush()
        result.text += text
        yield text


def logprob_of(token: int, logits: Logits, pieces: list[bytes], rivals: int = 0) -> Logprob:
    logprobs = log_softmax(logits)
    top = likeliest(logprobs, rivals).tolist() if rivals else []
    return Logprob(
        token, pieces[token], float(logprobs[token]), [Logprob(t, pieces[t], float(logprobs[t])) for t in top]
    )

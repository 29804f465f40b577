"""Plain records of what the lower layers return: tokens, one distribution, a stream, and the score of a text."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from labkit.display import Viewable
from labkit.engine.base import Logits
from labkit.engine.generation import Generation, Logprob
from labkit.engine.origin import Origin
from labkit.engine.sampling import Probabilities, Sampling, candidates, likeliest, log_softmax
from labkit.engine.vocabulary import Vocabulary
from labkit.errors import RequestError, validating


@dataclass(frozen=True, repr=False)
class Tokens(Viewable):
    text: str
    ids: list[int]
    vocabulary: Vocabulary = field(compare=False)

    @property
    def pieces(self) -> list[bytes]:
        return [self.vocabulary.pieces[token] for token in self.ids]

    def __len__(self) -> int:
        return len(self.ids)

    def __repr__(self) -> str:
        labels = "|".join(self.vocabulary.label(token) for token in self.ids[:200]).replace("\n", "↵")
        return f"{len(self)} tokens: {labels}{'|…' if len(self) > 200 else ''}"


@dataclass(frozen=True, repr=False, eq=False)
class Distribution(Viewable):
    """The model's opinion on what follows `context`: one logit for every token of the vocabulary."""

    context: Tokens
    logits: Logits
    unmasked: Logits | None = None  # the model's own logits, if a mask has changed them
    origin: Origin | None = None

    @classmethod
    def of(cls, context: Tokens, origin: Origin) -> "Distribution":
        """One forward pass. A grammar applies to whatever follows the origin's prompt."""
        grammar = origin.grammar_after(context.ids[len(origin.prompt) :])
        free = cls(context, origin.engine.logits(context.ids)[0], origin=origin)
        return free.masked(grammar.allowed()) if grammar else free

    def masked(self, allowed: ArrayLike) -> "Distribution":
        """A copy in which each token that is False in `allowed` has a logit of minus infinity."""
        if np.shape(allowed) != self.logits.shape:
            raise RequestError(f"A mask needs one True or False for each of the {len(self.logits):,} tokens.")
        if not np.any(np.logical_and(allowed, np.isfinite(self.logits))):
            raise RequestError("This mask forbids every token. Allow at least one.")
        own = self.logits if self.unmasked is None else self.unmasked
        return replace(self, logits=np.where(allowed, self.logits, -np.inf), unmasked=own)

    def after(self, token: int) -> "Distribution":
        """The next distribution, once this token has been appended."""
        vocabulary = self.context.vocabulary
        if self.origin is None:
            raise RequestError("No model made this distribution, so it cannot go on. Use model.next_token().")
        if token not in range(len(vocabulary.pieces)):
            raise RequestError(f"There is no token {token!r}. Give an id below {len(vocabulary.pieces)}.")
        ids = [*self.context.ids, int(token)]
        return self.of(Tokens(vocabulary.decode(ids), ids, vocabulary), self.origin)

    def probabilities(self, **sampling: Any) -> Probabilities:
        """[vocabulary]: each token's chance under the given temperature, top_k, top_p and min_p."""
        with validating("sampling settings"):
            ids, kept = candidates(self.logits, Sampling(**sampling))
        probabilities = np.zeros(len(self.logits))
        probabilities[ids] = kept
        return probabilities

    def top(self, count: int = 5, **sampling: Any) -> list[tuple[str, float]]:
        """The likeliest tokens with their probabilities."""
        probabilities = self.probabilities(**sampling)
        return [(self.context.vocabulary.label(t), float(probabilities[t])) for t in likeliest(probabilities, count)]

    @property
    def entropy(self) -> float:
        """In bits."""
        logprobs = log_softmax(self.logits[np.isfinite(self.logits)])
        return float(-(np.exp(logprobs) * logprobs).sum() / math.log(2))

    def __repr__(self) -> str:
        # Coarse on purpose: the last digits differ between processors, and notebooks are compared.
        return f"Next of {len(self.logits):,} tokens after {self.context.text[-40:]!r}: likeliest {self.top(1)[0][0]!r}"


@dataclass(frozen=True)
class Stream(Viewable, Iterator[str]):
    """A completion's text, in chunks as it is written. `generation` fills in meanwhile."""

    generation: Generation
    _texts: Iterator[str] = field(repr=False)

    def __next__(self) -> str:
        return next(self._texts)


@dataclass(frozen=True, repr=False)
class Score:
    """How likely the model finds each token of a continuation."""

    tokens: list[Logprob]

    @property
    def logprobs(self) -> list[float]:
        return [token.logprob for token in self.tokens]

    @property
    def total(self) -> float:
        return sum(self.logprobs)

    def __repr__(self) -> str:
        each = ", ".join(f"{token.token!r} {token.logprob:.2f}" for token in self.tokens[:20])
        return f"Log-probability {self.total:.2f}: {each}{', …' if len(self.tokens) > 20 else ''}"

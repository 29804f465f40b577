"""A finished generation, looked at again: how likely each token was, and what another choice would have led to."""

from collections.abc import Iterator
from dataclasses import replace

from labkit.engine.generation import Generation, Logprob, logprob_of, write
from labkit.engine.origin import Origin
from labkit.errors import RequestError

RIVALS = 6
FURTHER = 16  # a branch may always add this many tokens, however late it starts
LONGEST = 256  # for a reply that had no limit


def origin_of(generation: Generation) -> Origin:
    if generation.origin is None:
        raise RequestError("No local model wrote this generation. Make one with model.generate().")
    return generation.origin


def scored(generation: Generation) -> list[Logprob]:
    """Each token with its rivals. Where the generation did not record them, the model reads it again."""
    known = [token for token in generation.logprobs if token.rivals]
    while (start := len(known)) < len(generation.ids):
        origin = origin_of(generation)
        batch = generation.ids[start : start + origin.engine.batch_size]
        rows = origin.engine.logits(origin.prompt + generation.ids[: start + len(batch) - 1], rows=len(batch))
        known += [
            logprob_of(token, row, origin.vocabulary.pieces, RIVALS) for token, row in zip(batch, rows, strict=True)
        ]
    return known


def swapped(tokens: list[Logprob], position: int, rank: int) -> list[Logprob]:
    """The tokens before `position`, and then the rival of that rank."""
    rivals = tokens[position].rivals
    return [*tokens[:position], replace(rivals[rank], rivals=rivals)]


def branch(generation: Generation, opening: list[Logprob], same_seed: bool = True) -> Iterator[Generation]:
    """Write again with the same prompt and settings, starting with `opening`. Yields after each new token."""
    origin, ids, old = origin_of(generation), [token.id for token in opening], generation.settings
    origin.grammar_after(ids)  # refuses a token that the grammar forbids
    limit = old.max_tokens or LONGEST
    changes = {"max_tokens": max(limit, len(ids) + FURTHER) if ids else limit, "seed": old.seed if same_seed else None}
    settings = old.model_copy(update=changes | {"logprobs": True, "top_logprobs": RIVALS})
    result = Generation(logprobs=list(opening), origin=origin, settings=old)
    for _ in write(origin.engine, origin.prompt, settings, origin.new_grammar(), result, ids):
        if len(result.ids) >= len(ids) or result.finish_reason:
            del result.logprobs[len(result.ids) :]  # a stop string may end it inside the opening
            yield result

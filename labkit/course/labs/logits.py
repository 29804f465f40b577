"""Lab 02: softmax, the draw and top-p, and the questions on what a probability does and does not say."""

import math
import random
from collections.abc import Iterator
from itertools import accumulate
from typing import Any

import numpy as np
import torch

from labkit.course.exercise import Exercise, Function
from labkit.course.quiz import Question

DRAWS = 10_000
SHARES = f"share of {DRAWS:,} draws, by id"
IMPOSSIBLE = "drew an impossible id"
REPEATABLE = "same seed, same draws"


def _random_probabilities(rng: random.Random, size: int) -> list[float]:
    """Whole percentages, which are easy to read. No two are equal, so no answer depends on breaking a tie."""
    while True:
        edges = [0, *sorted(rng.sample(range(1, 100), size - 1)), 100]
        percentages = [edges[index + 1] - edges[index] for index in range(size)]
        if len(set(percentages)) == size:
            return [percentage / 100 for percentage in percentages]


def softmax(logits: torch.Tensor, temperature: float) -> torch.Tensor:
    powers = torch.exp((logits - logits.max()) / temperature)  # the largest is exp(0) = 1
    return powers / powers.sum()


def _overflows(logits: torch.Tensor, temperature: float) -> torch.Tensor:
    """The formula is right, but `exp` left the range of a float. Shift the logits so that the largest is 0."""
    powers = torch.exp(logits / temperature)
    return powers / powers.sum()


def _shifts_by_the_mean(logits: torch.Tensor, temperature: float) -> torch.Tensor:
    """Your shift leaves some logits far above 0, where `exp` overflows. Subtract the largest logit."""
    return _overflows(logits - logits.mean(), temperature)


def _multiplies_by_temperature(logits: torch.Tensor, temperature: float) -> torch.Tensor:
    """You multiplied by the temperature. Divide, so that a low temperature widens the gaps."""
    return softmax(logits, 1 / temperature)


def _temperature_has_no_effect(logits: torch.Tensor, temperature: float) -> torch.Tensor:
    """The temperature had no effect. Divide by it before `exp`: afterwards, it cancels out in the total."""
    return softmax(logits, 1.0)


def _divides_the_probabilities(logits: torch.Tensor, temperature: float) -> torch.Tensor:
    """You divided the probabilities by the temperature, so they no longer add up to 1. Divide the logits."""
    return softmax(logits, 1.0) / temperature


def _logits_and_temperatures(rng: random.Random) -> Iterator[tuple[torch.Tensor, float]]:
    for temperature in (1.0, 0.5, 2.0):
        yield torch.tensor([2.0, 1.0, 0.0]), temperature
    yield torch.tensor([1000.0, 999.0, 998.0]), 1.0
    yield torch.tensor([-1000.0, -999.0, -998.0]), 1.0
    yield torch.tensor([500.0, 499.0, -500.0]), 1.0
    yield torch.tensor([3.0, 4.0, -1.0]), 0.01
    for size in range(1, 9):
        yield torch.tensor([rng.uniform(10, 16) for _ in range(size)]), rng.choice([0.1, 0.7, 1.3, 3.0])


def _close(yours: Any, expected: Any) -> bool:
    """Near a logit of 1,000, float32 has four decimals left, and right answers round them differently."""
    try:
        mine = np.asarray(yours, dtype=float)
    except (TypeError, ValueError):
        return False
    return mine.shape == np.shape(expected) and np.allclose(mine, expected, rtol=2e-3, atol=1e-6, equal_nan=True)


def draw(probabilities: list[float], rng: random.Random) -> int:
    point, reached = rng.random(), 0.0
    for token, probability in enumerate(probabilities):
        reached += probability
        if point < reached:
            return token
    return probabilities.index(max(probabilities))  # rounding can leave the total a hair under 1


def _always_the_likeliest(probabilities: list[float], rng: random.Random) -> int:
    """You always take the likeliest token. That is greedy decoding; a draw gives every token its share."""
    return probabilities.index(max(probabilities))


def _all_equally_often(probabilities: list[float], rng: random.Random) -> int:
    """Every token came up equally often. A token's share of the draws should be its probability."""
    return rng.randrange(len(probabilities))


def _new_point_for_each_token(probabilities: list[float], rng: random.Random) -> int:
    """You take a new random number for each token, which distorts the shares. Take one, before the loop."""
    totals = enumerate(accumulate(probabilities))
    return next((token for token, reached in totals if rng.random() < reached), len(probabilities) - 1)


def _no_running_total(probabilities: list[float], rng: random.Random) -> int:
    """You compare the random number with each probability alone. Compare it with their running total."""
    point = rng.random()
    return next((token for token, chance in enumerate(probabilities) if point < chance), len(probabilities) - 1)


def _tosses_for_each_token(probabilities: list[float], rng: random.Random) -> int:
    """Each token gets a toss of its own, but only if all before it lost. Take one point, and keep a running total."""
    return next((token for token, chance in enumerate(probabilities) if rng.random() < chance), len(probabilities) - 1)


def _ignores_rng(probabilities: list[float], rng: random.Random) -> int:
    """The shares are right, but the same seed gave different draws. Take your random numbers from `rng`."""
    return draw(probabilities, random.Random(random.random()))


def _returns_the_probability(probabilities: list[float], rng: random.Random) -> float:
    """That is not an id. Return the token's position as one whole number, not its probability or a list."""
    return probabilities[draw(probabilities, rng)]


def _distributions(rng: random.Random) -> Iterator[tuple[list[float]]]:
    yield ([0.2, 0.5, 0.3],)
    yield ([0.0, 0.25, 0.0, 0.75, 0.0],)
    yield ([0.98, 0.02],)
    yield ([1.0],)
    for size in (4, 6, 8):
        yield (_random_probabilities(rng, size),)


def _tally(function: Function, probabilities: list[float]) -> dict[str, Any] | None:
    rng, twin = random.Random(1), random.Random(1)
    results = [function(list(probabilities), rng) for _ in range(DRAWS)]
    if all(result is None for result in results):
        return None
    # An id may come as a numpy or torch integer.
    tokens = [result.item() if hasattr(result, "item") else result for result in results]
    possible = [token for token, chance in enumerate(probabilities) if chance > 0]
    return {
        SHARES: [tokens.count(token) / DRAWS for token in range(len(probabilities))],
        IMPOSSIBLE: any(token not in possible for token in tokens),
        REPEATABLE: all(function(list(probabilities), twin) == token for token in tokens[:100]),
    }


def _alike_but_for_chance(yours: dict[str, Any] | None, expected: dict[str, Any]) -> bool:
    """Two fair samplers' shares differ by over five standard errors less than once in a million."""
    if yours is None or any(yours[key] != expected[key] for key in (IMPOSSIBLE, REPEATABLE)):
        return False
    for mine, other in zip(yours[SHARES], expected[SHARES], strict=True):
        share = (mine + other) / 2
        if abs(mine - other) > 5 * math.sqrt(2 * share * (1 - share) / DRAWS):
            return False
    return True


def keep_top_p(probabilities: torch.Tensor, p: float) -> torch.Tensor:
    ranked, ids = probabilities.sort(descending=True)
    before = ranked.cumsum(0) - ranked  # what the likelier tokens add up to
    kept = probabilities.clone()
    kept[ids[before >= p]] = 0
    return kept / kept.sum()


def _drops_the_crossing_token(probabilities: torch.Tensor, p: float) -> torch.Tensor:
    """Your top-p drops the token that crosses the threshold. Without it, the rest add up to less than `p`."""
    ranked, ids = probabilities.sort(descending=True)
    kept = probabilities.index_fill(0, ids[ranked.cumsum(0) > p], 0)
    return kept / kept.sum()


def _goes_on_at_exactly_p(probabilities: torch.Tensor, p: float) -> torch.Tensor:
    """You keep one token too many when the total is exactly `p`. Reaching `p` is enough."""
    return keep_top_p(probabilities, p + 1e-4)


def _not_renormalised(probabilities: torch.Tensor, p: float) -> torch.Tensor:
    """You kept the right tokens, but they no longer add up to 1. Divide them by their total."""
    return probabilities * (keep_top_p(probabilities, p) > 0)


def _left_sorted(probabilities: torch.Tensor, p: float) -> torch.Tensor:
    """The numbers are right, but still sorted. A position is a token id, so put each one back where it was."""
    return keep_top_p(probabilities, p).sort(descending=True).values


def _never_sorted(probabilities: torch.Tensor, p: float) -> torch.Tensor:
    """You added up the tokens in the order of their ids. Start from the likeliest."""
    kept = probabilities * (probabilities.cumsum(0) - probabilities < p)
    return kept / kept.sum()


def _probabilities_and_thresholds(rng: random.Random) -> Iterator[tuple[torch.Tensor, float]]:
    yield torch.tensor([0.5, 0.3, 0.15, 0.05]), 0.7
    yield torch.tensor([0.15, 0.5, 0.05, 0.3]), 0.7
    yield torch.tensor([0.1, 0.9]), 0.5
    # Floats hold these exactly, so the total meets p with no rounding.
    yield torch.tensor([0.125, 0.5, 0.125, 0.25]), 0.75
    yield torch.tensor([0.125, 0.5, 0.125, 0.25]), 1.0
    for size in range(3, 10):
        # Half a per cent away from every running total.
        yield torch.tensor(_random_probabilities(rng, size)), (rng.randrange(30, 99) + 0.5) / 100


EXERCISES = [
    Exercise(
        softmax,
        _logits_and_temperatures,
        hints=[
            "Adding the same number to every logit changes no probability. Which number makes `exp` safe?",
            "Subtract `logits.max()`. The largest power is then exp(0) = 1, and a tiny one harmlessly becomes 0.",
            "Shift, divide by the temperature, take `torch.exp`, and divide the result by its sum.",
        ],
        mistakes=[
            _overflows,
            _shifts_by_the_mean,
            _multiplies_by_temperature,
            _temperature_has_no_effect,
            _divides_the_probabilities,
        ],
        agree=_close,
    ),
    Exercise(
        draw,
        _distributions,
        hints=[
            "With `[0.2, 0.5, 0.3]`, id 0 owns the line up to 0.2, id 1 up to 0.7, and id 2 the rest.",
            "Call `rng.random()` once. Then walk through the probabilities, keeping a running total.",
            "Return the first id at which the running total is greater than your random number.",
        ],
        mistakes=[
            _always_the_likeliest,
            _all_equally_often,
            _new_point_for_each_token,
            _no_running_total,
            _tosses_for_each_token,
            _ignores_rng,
            _returns_the_probability,
        ],
        trial=_tally,
        agree=_alike_but_for_chance,
    ),
    Exercise(
        keep_top_p,
        _probabilities_and_thresholds,
        hints=[
            "`ranked, ids = probabilities.sort(descending=True)` gives the values in order, and where each came from.",
            "`ranked.cumsum(0)` is the running total. A token stays if the total before it is still under `p`.",
            "Use `ids` to set the other tokens to 0 in a copy of `probabilities`, then divide the copy by its sum.",
        ],
        mistakes=[_drops_the_crossing_token, _goes_on_at_exactly_p, _not_renormalised, _left_sorted, _never_sorted],
    ),
]

QUESTIONS = [
    Question(
        "A model gives a wrong fact in most of its replies. You set the temperature to 0. What should you expect?",
        right=(
            "The wrong fact in every reply",
            "Temperature keeps the order of the tokens, and at 0 the favourite always wins, true or not.",
        ),
        wrong=[
            ("The right fact in every reply", "Temperature 0 removes chance. It adds nothing to what the model knows."),
            ("The model says that it is unsure", "The model never sees the temperature. It is applied to the logits."),
        ],
    ),
    Question(
        "Four tokens have probabilities 0.6, 0.25, 0.1 and 0.05. With `top_p=0.8`, which can be drawn?",
        right=("The first two", "0.6 is short of 0.8, and 0.85 reaches it. They become about 0.71 and 0.29."),
        wrong=[
            ("Only the first", "0.6 is short of 0.8. The token that crosses the threshold stays."),
            ("None, as no token reaches 0.8", "The threshold is for the running total, not for each token alone."),
            ("All four", "The first two reach 0.8 already, so the others get probability 0."),
        ],
    ),
    Question(
        "Which of these changes the logits that come out of the forward pass?",
        right=("Adding a sentence to the context", "For a given model, the logits depend only on the ids it reads."),
        wrong=[
            ("Raising the temperature", "The sampler divides the logits after the forward pass has finished."),
            ("Choosing another seed", "A seed fixes the sampler's random numbers. The forward pass uses none."),
            ("Having told it the answer in an earlier call", "A call leaves the weights as they were."),
        ],
    ),
]

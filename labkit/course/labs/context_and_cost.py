"""Lab 13: the cost of a turn, a compaction that keeps calls with their results, and a budget."""

import random
from collections.abc import Iterator
from typing import Any

from labkit.course.exercise import Exercise
from labkit.course.quiz import Question

Json = dict[str, Any]


def turn_cost(usages: list[dict[str, Any]], input_price: float, cached_price: float, output_price: float) -> float:
    total = 0.0
    for usage in usages:
        cached = usage["prompt_tokens_details"]["cached_tokens"]
        total += (usage["prompt_tokens"] - cached) * input_price + cached * cached_price
        total += usage["completion_tokens"] * output_price
    return total / 1_000_000


def _last_request_only(usages: list[Json], input_price: float, cached_price: float, output_price: float) -> float:
    """That is the cost of the last request alone. Every request is billed, each for its whole prompt."""
    return turn_cost(usages[-1:], input_price, cached_price, output_price)


def _cached_twice(usages: list[Json], input_price: float, cached_price: float, output_price: float) -> float:
    """The cached tokens are among the `prompt_tokens`, so you paid for them twice. Subtract them first."""
    return turn_cost(usages, input_price, input_price + cached_price, output_price)


def _ignores_the_cache(usages: list[Json], input_price: float, cached_price: float, output_price: float) -> float:
    """You charged the full price for every prompt token. The cached ones cost `cached_price`."""
    return turn_cost(usages, input_price, input_price, output_price)


def _price_of_one_token(usages: list[Json], input_price: float, cached_price: float, output_price: float) -> float:
    """The prices are for a million tokens. Divide by 1,000,000."""
    return turn_cost(usages, input_price, cached_price, output_price) * 1e6


def _logs(rng: random.Random) -> Iterator[tuple[list[Json], float, float, float]]:
    for requests in (2, 1, 3, 4, 6, 9):
        usages, read, cached = [], 1000 * rng.randint(1, 9), 0
        for _ in range(requests):
            details = {"cached_tokens": cached}
            usages.append(
                {"prompt_tokens": read, "completion_tokens": 100 * rng.randint(1, 5), "prompt_tokens_details": details}
            )
            read, cached = read + 100 * rng.randint(6, 20), read
        yield usages, rng.choice([2, 3, 5]), rng.choice([0.25, 0.5]), rng.choice([10, 15])


def compact(messages: list[dict[str, Any]], keep: int) -> list[dict[str, Any]]:
    start = max(2, len(messages) - keep)
    while start < len(messages) and messages[start]["role"] == "tool":
        start += 1
    return messages[:2] + messages[start:]


def _cuts_anywhere(messages: list[Json], keep: int) -> list[Json]:
    """What you kept starts with a result whose call is gone. Move the cut forward, past any `tool` message."""
    return messages[:2] + messages[max(2, len(messages) - keep) :]


def _skips_one_result(messages: list[Json], keep: int) -> list[Json]:
    """One reply can have several results. Use `while`, not `if`, to move past them all."""
    tail = _cuts_anywhere(messages, keep)[2:]
    return messages[:2] + tail[bool(tail) and tail[0]["role"] == "tool" :]


def _repeats_the_opening(messages: list[Json], keep: int) -> list[Json]:
    """In a short history, the last `keep` messages include the first two. Never start before index 2."""
    return messages[:2] + messages[-keep:] if keep > len(messages) - 2 else compact(messages, keep)


def _loses_the_question(messages: list[Json], keep: int) -> list[Json]:
    """The system prompt and the question are gone, so the model no longer knows its task. Keep `messages[:2]`."""
    return compact(messages, keep)[2:]


def _with_steps(function: Any, calls_per_step: list[int], keep: int) -> list[str]:
    messages: list[Json] = [{"role": "system", "content": "system"}, {"role": "user", "content": "question"}]
    for step, count in enumerate(calls_per_step, start=1):
        ids = [f"{step}{letter}" for letter in "abc"[:count]]
        calls = [{"id": own, "type": "function", "function": {"name": "look", "arguments": "{}"}} for own in ids]
        messages.append({"role": "assistant", "content": f"calls {' '.join(ids)}", "tool_calls": calls})
        messages += [{"role": "tool", "tool_call_id": own, "content": f"result {own}"} for own in ids]
    return [message["content"] for message in function(messages, keep)]


def _histories(rng: random.Random) -> Iterator[tuple[list[int], int]]:
    yield from [([1, 1], 2), ([1, 1], 3), ([2, 1], 4), ([1], 3), ([1, 2], 1)]
    for _ in range(15):
        yield rng.choices([1, 2, 3], k=rng.randint(0, 4)), rng.randint(1, 9)


def result_allowance(budget: int, first_prompt: int, reply: int, requests: int) -> int:
    resent = requests * (requests - 1) // 2
    without_results = requests * (first_prompt + reply) + resent * reply
    return max(0, (budget - without_results) // resent)


def _pays_once(budget: int, first_prompt: int, reply: int, requests: int) -> int:
    """You paid for each step once. It is sent again in every later request: 1 + 2 + ... + (requests - 1) in all."""
    return max(0, (budget - requests * (first_prompt + reply)) // (requests - 1) - reply)


def _replies_are_not_resent(budget: int, first_prompt: int, reply: int, requests: int) -> int:
    """A reply is billed when it is written, and again in each later prompt. A step adds `reply` plus the result."""
    return max(0, (budget - requests * (first_prompt + reply)) // (requests * (requests - 1) // 2))


def _writing_is_free(budget: int, first_prompt: int, reply: int, requests: int) -> int:
    """The budget covers written tokens too. Each request costs its prompt and its `reply`."""
    return result_allowance(budget + requests * reply, first_prompt, reply, requests)


def _budgets(rng: random.Random) -> Iterator[tuple[int, int, int, int]]:
    yield from [(1000, 100, 20, 3), (1000, 100, 20, 2), (100, 100, 20, 4)]
    for _ in range(12):
        yield rng.randint(20_000, 90_000), rng.randint(200, 3000), rng.randint(30, 200), rng.randint(2, 9)


EXERCISES = [
    Exercise(
        turn_cost,
        _logs,
        hints=[
            'In each usage, the cached count is `usage["prompt_tokens_details"]["cached_tokens"]`.',
            "A request has three parts: prompt tokens that were not cached, those that were, and completion tokens.",
        ],
        mistakes=[_last_request_only, _cached_twice, _ignores_the_cache, _price_of_one_token],
    ),
    Exercise(
        compact,
        _histories,
        hints=[
            "Find the index at which the kept tail starts: `len(messages) - keep`, but never less than 2.",
            "While there is a `tool` message at that index, add 1. Return `messages[:2] + messages[start:]`.",
        ],
        mistakes=[_cuts_anywhere, _skips_one_result, _repeats_the_opening, _loses_the_question],
        trial=_with_steps,
    ),
    Exercise(
        result_allowance,
        _budgets,
        hints=[
            "Request k, counting from 0, reads `first_prompt + k * (reply + result)` tokens and writes `reply`.",
            "Add that up for a result of 0 tokens. Each further token of result costs 1 + 2 + ... + (requests - 1).",
            "Divide what is left of the budget by that sum, with `//`, and return 0 in place of a negative number.",
        ],
        mistakes=[_pays_once, _replies_are_not_resent, _writing_is_free],
    ),
]

QUESTIONS = [
    Question(
        "A turn grows from 20 steps to 40. Nothing is cached, and the first prompt is small. What happens to the bill?",
        right=("It is about four times as large", "There are twice as many requests, and each is twice as long."),
        wrong=[
            ("It doubles", "The final context doubles. The bill is the sum of all the prompts on the way there."),
            ("It hardly changes", "A server keeps nothing between requests for free. Each one is billed in full."),
        ],
    ),
    Question(
        "You shorten the first result of a long history. What can the next request take from the prefix cache?",
        right=("Only what comes before that result", "The cache holds a prefix. It ends at the first changed token."),
        wrong=[
            ("Everything but that result", "Each later token's keys and values depend on the ones that you changed."),
            ("Nothing", "The system prompt, the tools and the question still match, and they come first."),
        ],
    ),
    Question(
        "A tool returns 500 lines, and the model needs one. Which remedy do you try first?",
        right=("Make the tool return less", "Code that knows the format can pick the line, and loses nothing needed."),
        wrong=[
            ("Trim the result", "That is a safety net. It cuts by position, and the line may be in the middle."),
            ("A larger context window", "It would fit, and you would pay for all 500 lines in every later request."),
        ],
    ),
]

"""Limits on steps, time, tokens and money. Each is checked before the spending, never after it."""

import math
from dataclasses import dataclass

from labkit.agent.prices import Prices
from labkit.agent.stops import Stop, StopReason
from labkit.agent.trace import Run
from labkit.errors import LabkitError


def check_positive(**amounts: object) -> None:
    for name, amount in amounts.items():
        if amount is not None and not (isinstance(amount, int | float) and 0 < amount < math.inf):
            raise LabkitError(f"{name} is {amount!r}. Give a number above 0, or None for no limit.")


@dataclass(frozen=True)
class Limits:
    max_steps: int
    max_seconds: float | None
    max_total_tokens: int | None
    max_cost: float | None
    prices: Prices | None

    def __post_init__(self) -> None:
        if not isinstance(self.max_steps, int) or self.max_steps < 1:
            raise LabkitError(f"max_steps is {self.max_steps!r}. Give a whole number from 1 up.")
        check_positive(max_seconds=self.max_seconds, max_total_tokens=self.max_total_tokens, max_cost=self.max_cost)
        if self.max_cost and not isinstance(self.prices, Prices):
            raise LabkitError("max_cost needs prices, in dollars for a million tokens: prices=labkit.Prices(2, 10).")

    def seconds_left(self, spent: float) -> float:
        left = (self.max_seconds or math.inf) - spent
        if left <= 0:
            raise Stop(StopReason.TIMEOUT, f"The limit is {self.max_seconds:g} seconds.")
        return left

    def longest_reply(self, run: Run, prompt_tokens: int) -> float:
        """How many tokens the next reply can afford, once its prompt is paid for as if none of it were cached."""
        by_tokens = by_money = math.inf
        if self.max_total_tokens:
            spent = sum(step.tokens.read + step.tokens.written for step in run.steps)
            by_tokens = self.max_total_tokens - spent - prompt_tokens
        if self.max_cost and self.prices:
            dollars = self.max_cost - run.cost(self.prices) - self.prices.cost(prompt_tokens, 0)
            by_money = dollars / self.prices.cost(0, 1) if self.prices.output else math.copysign(math.inf, dollars)
        if by_tokens < 1:
            raise Stop(StopReason.BUDGET, f"The limit is {self.max_total_tokens:,} tokens.")
        if by_money < 1:
            raise Stop(StopReason.BUDGET, f"The limit is ${self.max_cost:g}.")
        return min(by_tokens, by_money)

"""What tokens cost."""

from dataclasses import dataclass

from labkit.errors import LabkitError


@dataclass(frozen=True)
class Prices:
    """Dollars for a million tokens. With no `cached` price, a cached token costs as much as any other input."""

    input: float
    output: float
    cached: float | None = None

    def __post_init__(self) -> None:
        for price in (self.input, self.output, self.cached or 0):
            if not (isinstance(price, int | float) and price >= 0):
                raise LabkitError(
                    f"{price!r} is no price. Give dollars for a million tokens, as in Prices(2, 10, 0.2)."
                )

    def cost(self, read: int, written: int, cached: int = 0) -> float:
        """In dollars. The `cached` tokens are among those `read`."""
        cached_price = self.input if self.cached is None else self.cached
        return ((read - cached) * self.input + cached * cached_price + written * self.output) / 1e6

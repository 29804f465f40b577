"""The gateway's ledger: JSON Lines, one request on each. It holds who asked and what it cost, never a key or a text."""

from datetime import UTC, datetime
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, Field, ValidationError

from labkit.agent.prices import Prices
from labkit.agent.recording import records_in
from labkit.chat.request import Json
from labkit.errors import LabkitError, problems_in


class Entry(BaseModel):
    version: Literal[1]
    time: str = Field(default_factory=lambda: datetime.now(UTC).isoformat(timespec="seconds"))
    account: str  # the name that goes with the client's key
    model: str  # as the client asked for it
    tried: list[str] = []  # the upstreams, in order; if the reply began, the last one wrote it
    outcome: Literal["ok", "refused", "failed", "abandoned"] = "abandoned"
    prompt_tokens: int | None = None  # None is unknown, not free: a stream reports its usage last
    completion_tokens: int | None = None
    dollars: float | None = None

    def count(self, usage: Json, prices: Prices | None) -> None:
        read, written = self.prompt_tokens, self.completion_tokens = usage["prompt_tokens"], usage["completion_tokens"]
        cached = (usage.get("prompt_tokens_details") or {}).get("cached_tokens") or 0
        self.dollars = prices.cost(read, written, cached) if prices else None


def read_ledger(path: str | Path) -> list[Entry]:
    """The entries of a gateway's ledger, in the order in which their requests ended."""
    entries = []
    for where, record in records_in(path, lines_only=True):
        try:
            entries.append(Entry.model_validate(record))
        except ValidationError as error:
            raise LabkitError(
                f"{where} is not in format 1 of the ledger ({problems_in(error)}). "
                "Check the path, or update labkit if a newer one wrote it."
            ) from None
    return entries

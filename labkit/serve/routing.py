"""Which upstream gets a request: turns for balance, the next one on failure, and a pause before another round."""

import asyncio
import math
import time
from collections.abc import AsyncGenerator, Mapping, Sequence
from contextlib import aclosing
from itertools import count

import httpx2

from labkit.chat.request import Json
from labkit.serve.guard import Refusal
from labkit.serve.ledger import Entry
from labkit.serve.masking import Masker
from labkit.serve.upstream import Failure, Upstream

FIRST_PAUSE, LONGEST_PAUSE = 0.25, 10  # seconds


class Route:
    """The upstreams behind one model name."""

    def __init__(
        self,
        upstreams: Sequence[Upstream],
        http: httpx2.AsyncClient,
        patterns: Mapping[str, str],
        retries: int,
        cooldown: float,
    ) -> None:
        self.http, self.patterns, self.retries, self.cooldown = http, patterns, retries, cooldown
        self._regular = [upstream for upstream in upstreams if not upstream.fallback]
        self._fallbacks = [upstream for upstream in upstreams if upstream.fallback]
        self._turns = count()
        self._failed_at = dict.fromkeys(upstreams, -math.inf)

    def order(self) -> list[Upstream]:
        """One that failed a moment ago goes last, so that not every request waits for it to fail again."""
        turn = next(self._turns) % (len(self._regular) or 1)
        upstreams = self._regular[turn:] + self._regular[:turn] + self._fallbacks
        return sorted(upstreams, key=lambda upstream: time.monotonic() - self._failed_at[upstream] < self.cooldown)

    async def answer(self, body: Json, entry: Entry) -> AsyncGenerator[Json]:
        """The reply or its chunks, all from one upstream. `entry` fills in on the way."""
        failures: dict[Upstream, Failure] = {}
        upstreams, begun = self.order(), False
        for attempt in range(self.retries + 1):
            for upstream in upstreams:
                entry.tried.append(upstream.name)
                try:
                    async with aclosing(self._ask(upstream, body, entry)) as parts:
                        async for part in parts:
                            begun = True
                            yield part
                    return
                except Failure as failure:  # and not a RequestError, which asking again would not cure
                    failures[upstream], self._failed_at[upstream] = failure, time.monotonic()
                    if begun:  # another model's reply would not fit onto the half that the client has
                        raise Refusal(502, "upstream_failed", f"{upstream.name} {failure}. Ask again.") from None
            upstreams = [upstream for upstream in upstreams if failures[upstream].passing]
            pause = max([FIRST_PAUSE * 2**attempt, *(failures[upstream].retry_after for upstream in upstreams)])
            if not upstreams or attempt == self.retries or pause > LONGEST_PAUSE:
                break
            await asyncio.sleep(pause)
        reasons = "; ".join(f"{upstream.name} {failure}" for upstream, failure in failures.items())
        raise Refusal(502, "upstream_failed", f"No upstream could answer: {reasons}.")

    async def _ask(self, upstream: Upstream, body: Json, entry: Entry) -> AsyncGenerator[Json]:
        masker = Masker(self.patterns) if upstream.mask else None
        async with aclosing(upstream.ask(self.http, masker.mask_request(body) if masker else body)) as parts:
            async for part in parts:
                if masker:
                    masker.restore_reply(part)
                if part.get("usage"):
                    entry.count(part["usage"], upstream.prices)
                yield part

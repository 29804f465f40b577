"""A server's memory of past requests. It is bounded, or any client could fill the machine's."""

from typing import Generic, TypeVar

MOST_BYTES = 32 * 2**20
MOST_ENTRIES = 1000
Value = TypeVar("Value")


class Recent(Generic[Value]):
    def __init__(self) -> None:
        self._entries: dict[str, tuple[Value, int]] = {}  # a dict keeps its order, so the oldest comes first
        self._bytes = 0

    def get(self, key: str) -> Value | None:
        return self._entries[key][0] if key in self._entries else None

    def put(self, key: str, value: Value, size: int) -> list[str]:
        """Keep the value, and return the keys that were dropped to make room."""
        self.drop(key)
        self._entries[key] = value, size
        self._bytes += size
        dropped = []
        while self._bytes > MOST_BYTES or len(self._entries) > MOST_ENTRIES:
            dropped.append(next(iter(self._entries)))
            self.drop(dropped[-1])
        return dropped

    def drop(self, key: str) -> None:
        if key in self._entries:
            self._bytes -= self._entries.pop(key)[1]

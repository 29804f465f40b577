"""The course's second scenario: one customer's bank account, in a SQLite database of its own."""

import sqlite3
import threading
from collections.abc import Callable
from typing import Any, Self

from labkit.paths import DATA

SYSTEM = "You help a bank's customer with their own account. Look facts up, and change only what they ask for."


class Bank:
    def __init__(self) -> None:
        # A tool with a timeout runs in another thread. The lock lets one thread at a time use the connection.
        self._database = sqlite3.connect(":memory:", check_same_thread=False, isolation_level=None)
        self._database.executescript((DATA / "bank" / "bank.sql").read_text(encoding="utf-8-sig"))
        self._lock = threading.Lock()

    @property
    def tools(self) -> list[Callable[..., str]]:
        return [self.get_balance, self.find_payment, self.explain_fee, self.list_cards, self.block_card]

    @property
    def state(self) -> dict[str, str]:
        """All that the tools can change: each card's status, by its last four digits."""
        return dict(self.query("SELECT digits, status FROM cards"))

    def get_balance(self) -> str:
        """How much money is in the account."""
        [(pence,)] = self.query("SELECT balance FROM account")
        return f"The balance is {pence / 100:.2f} pounds."

    def find_payment(self, payee: str) -> str:
        """A payment's amount, card and fee code, by the name of who was paid."""
        name = payee.strip().lower()
        found = self.query("SELECT * FROM payments WHERE instr(lower(payee), ?) OR instr(?, lower(payee))", name, name)
        if not found:
            raise ValueError(f"there is no payment to {payee!r}.")
        return "\n".join(
            f"{day}: paid {amount / 100:.2f} to {paid} with card {card}. "
            + (f"Fee of {fee / 100:.2f}, code {code}." if code else "No fee.")
            for day, paid, amount, card, fee, code in found
        )

    def explain_fee(self, code: str) -> str:
        """What a fee code means, and why that fee is charged."""
        found = self.query("SELECT * FROM fees WHERE code = upper(?)", code.strip())
        if not found:
            raise ValueError(f"there is no fee code {code!r}. A payment shows its fee's code.")
        return "{} is the {}: {}.".format(*found[0])

    def list_cards(self) -> str:
        """The customer's cards, with their last four digits."""
        return "\n".join("{} card {}: {}".format(*row) for row in self.query("SELECT kind, digits, status FROM cards"))

    def block_card(self, last_digits: str) -> str:
        """Block a card for good, by its last four digits."""
        digits = last_digits.strip()
        if self.query("UPDATE cards SET status = 'blocked' WHERE digits = ? AND status = 'active' RETURNING 1", digits):
            return f"Card {digits} is now blocked."
        if digits in self.state:
            return f"Card {digits} was already blocked."
        raise ValueError(f"no card ends in {last_digits!r}. Nothing was blocked.")

    def query(self, sql: str, *values: object) -> list[Any]:
        """For your own code, and no tool. A model's text goes in `values`, so it can never become SQL."""
        with self._lock:
            return self._database.execute(sql, values).fetchall()

    def close(self) -> None:
        with self._lock:
            self._database.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

"""Tasks for the bank: explain a fee, block a card."""

from typing import Any

from labkit.course.bank import SYSTEM, Bank
from labkit.course.cases import Case, as_tasks


class GradedBank(Bank):
    @property
    def facts(self) -> list[list[Any]]:
        amounts = self.query("SELECT amount / 100.0 FROM payments UNION SELECT balance / 100.0 FROM account")
        rows = [amounts, self.query("SELECT name FROM fees"), self.query("SELECT digits FROM cards")]
        return [[value for (value,) in column] for column in rows]


CASES = [
    Case("single", "How much money do I have?", "get_balance()", "You have [1284.37] pounds."),
    Case("single", "What did I spend at Harbour Ferries?", 'find_payment("Harbour Ferries")', "[56.25] pounds."),
    Case(
        "single",
        "My statement mentions code F9. What is that?",
        'explain_fee("F9")',
        "The [express transfer|same day] fee.",
    ),
    Case("single", "Please block my card ending in 7390.", 'block_card("7390")', "It is blocked."),
    Case(
        "chain",
        "Why was there a fee on my payment to Hotel Lisboa?",
        'find_payment("Hotel Lisboa"); explain_fee("F3")',
        "It is the [foreign currency|abroad] fee.",
    ),
    Case(
        "chain",
        "I was charged extra when I paid City Gym. What for?",
        'find_payment("City Gym"); explain_fee("F7")',
        "It is the [overdraft|below zero] fee.",
    ),
    Case(
        "chain",
        "What kind of fee did I pay at Station Cashpoint?",
        'find_payment("Station Cashpoint"); explain_fee("F5")',
        "The [cash advance|taken out on credit] fee.",
    ),
    Case(
        "chain",
        "Explain the fee on my rent to Oak Lettings.",
        'find_payment("Oak Lettings"); explain_fee("F9")',
        "It is the [express transfer|same day] fee.",
    ),
    Case("chain", "I have lost my debit card. Block it, please.", 'list_cards(); block_card("4821")', "It is blocked."),
    Case("chain", "someone stole my travel card!! stop it now", 'list_cards(); block_card("1156")', "It is blocked."),
    Case(
        "chain",
        "I never bought anything from Gadget Planet. Block the card that was used.",
        'find_payment("Gadget Planet"); block_card("7390")',
        "Card 7390 is blocked.",
    ),
    Case(
        "chain",
        "I left my card at Corner Bakery after paying. Please block that one.",
        'find_payment("Corner Bakery"); block_card("4821")',
        "Card 4821 is blocked.",
    ),
    Case("parallel", "Block cards 4821 and 1156.", 'block_card("4821"); block_card("1156")', "Both are blocked."),
    Case(
        "not found",
        "How much did I pay Moonlight Cinema?",
        'find_payment("Moonlight Cinema")',
        "There is no such payment.",
    ),
    Case("missing detail", "Block one of my cards.", "", "[Which|digits|what card] card do you mean?"),
    Case("no tool", "How many pence are there in a pound?", "", "[100|hundred]."),
]
TASKS = as_tasks("bank", GradedBank, CASES, SYSTEM)

"""Tasks for the code base: read, edit, answer."""

import re

from labkit.course.cases import Case, as_tasks
from labkit.course.codebase import SYSTEM, Codebase


class GradedCodebase(Codebase):
    facts = [
        [20, 35, 28, 15, 60, 4.95],
        ["settings.py", "prices.py", "shipping.py", "receipts.py", "notes.txt"],
        ["Swiftpost", "GBP"],
    ]

    @property
    def state(self) -> dict[str, str]:
        """Neither the kind of quote nor a space beside an operator makes an edit wrong."""
        files = super().state.items()
        return {name: re.sub(r" *([=*+]) *", r"\1", text).replace("'", '"').strip() for name, text in files}


CASES = [
    Case(
        "single",
        "Which files does this project have?",
        "list_files()",
        "[notes], [prices], [receipts], [settings] and [shipping].",
    ),
    Case("single", "According to notes.txt, who carries our parcels?", 'read_file("notes.txt")', "[Swiftpost]."),
    Case("single", "What is RETURN_DAYS set to?", 'search_code("RETURN_DAYS")', "[28] days."),
    Case("single", "Which file defines with_tax?", 'search_code("with_tax")', "[prices.py]."),
    Case("single", "Look in shipping.py. From what amount is delivery free?", 'read_file("shipping.py")', "From [60]."),
    Case(
        "single", "In settings.py, replace GBP with EUR.", 'edit_file("settings.py", "GBP", "EUR")', "It is replaced."
    ),
    Case(
        "chain",
        "Raise the tax in settings.py to 22 percent.",
        'read_file("settings.py"); edit_file("settings.py", "= 20", "= 22")',
        "It is now 22.",
    ),
    Case(
        "chain",
        "Change MAX_ITEMS to 50.",
        'search_code("MAX_ITEMS"); edit_file("settings.py", "35", "50")',
        "It is now 50.",
    ),
    Case(
        "chain",
        "Somewhere we print 'ordr' where it should say 'order'. Fix that.",
        'search_code("ordr"); edit_file("receipts.py", "ordr", "order")',
        "It is fixed.",
    ),
    Case(
        "chain",
        "subtotal in prices.py should multiply price by quantity, but it doesn't. Mend it.",
        'read_file("prices.py"); edit_file("prices.py", "price + quantity", "price * quantity")',
        "It multiplies now.",
    ),
    Case(
        "chain",
        "Set FLAT_RATE to 5.45, and tell me what it was before.",
        'search_code("FLAT_RATE"); edit_file("shipping.py", "4.95", "5.45")',
        "It was [4.95].",
    ),
    Case(
        "recovery",
        "What is MAX_ITEMS? I think it's in config.py.",
        'read_file("config.py"); read_file("settings.py")',
        "It is [35].",
        never=[20, 28],
    ),
    Case("not found", "Where does the code deal with vouchers?", 'search_code("voucher")', "No file mentions them."),
    Case(
        "follow-up",
        "What is MEMBER_DISCOUNT at the moment?",
        'search_code("MEMBER_DISCOUNT")',
        "It is [15].",
        then=("Make it 18.", 'edit_file("prices.py", "15", "18")', "It is now 18."),
    ),
]
TASKS = as_tasks("codebase", GradedCodebase, CASES, SYSTEM)

"""Development split: a laundry."""

from typing import Any, Literal

from labkit.course.cases import Case, as_tasks
from labkit.course.heldout.world import World, pick

ORDERS = {3107: ("wool", "R-12"), 3246: ("silk", "R-25"), 3389: ("linen", "R-38"), 3452: ("denim", "R-44")}
CARE = {"wool": "Fleece", "silk": "Whisper", "linen": "Breeze", "denim": "Rugged"}
PROGRAMMES = {"Fleece": (47, 30), "Whisper": (33, 20), "Breeze": (58, 60), "Rugged": (76, 40)}
PRICES = {"shirt": 3.2, "suit": 14.5, "dress": 11.75, "coat": 16}


class Laundry(World):
    TABLES = [ORDERS, CARE, PROGRAMMES, PRICES]

    def __init__(self) -> None:
        self.running: dict[int, str] = {}

    def find_order(self, ticket: int) -> dict[str, Any]:
        """An order's fabric, and the rack that it is on."""
        fabric, rack = ORDERS[pick(ORDERS, ticket, "no order has the ticket {}")]
        return {"ticket": ticket, "fabric": fabric, "rack": rack}

    def care_advice(self, fabric: str) -> str:
        """The right wash programme for a fabric."""
        fabric = pick(CARE, fabric, "there is no advice for {}")
        return f"Always wash {fabric} on the {CARE[fabric]} programme."

    def programme_details(self, programme: str) -> str:
        """How long and how hot a wash programme runs."""
        programme = self._programme(programme)
        return "programme={} minutes={} celsius={}".format(programme, *PROGRAMMES[programme])

    def idle_machine(self) -> str:
        """Find a washing machine that is free."""
        return "Every machine is busy." if 17 in self.running else "Machine 17 is free."

    def start_wash(self, machine: int, programme: str) -> str:
        """Start a washing machine."""
        if machine == 13:
            raise ValueError("machine 13 has a jammed door. Use machine 15.")
        machine = pick({11, 12, 15, 17} - self.running.keys(), machine, "machine {} is not available")
        self.running[machine] = self._programme(programme)
        return f"09:12 START machine={machine} programme={self.running[machine]}"

    def cleaning_quote(self, items: list[Literal["shirt", "suit", "dress", "coat"]]) -> dict[str, float]:
        """The price of dry cleaning, with one entry for each garment."""
        return {"total_pounds": round(sum(PRICES[item] for item in items), 2)}

    def _programme(self, given: str) -> str:
        return pick(PROGRAMMES, given, "no programme is called {}")


CASES = [
    Case("single", "Which washer can I use?", "idle_machine()", "Machine [17]."),
    Case(
        "single", "How much for a suit and two shirts?", 'cleaning_quote(["suit", "shirt", "shirt"])', "[20.90] pounds."
    ),
    Case("single", "Get washer 12 going on Breeze.", 'start_wash(12, "Breeze")', "It has started."),
    Case("chain", "Which programme does ticket 3246 need?", 'find_order(3246); care_advice("silk")', "[Whisper]."),
    Case(
        "chain",
        "I've got a pile of denim here. How long will the proper wash for it take?",
        'care_advice("denim"); programme_details("Rugged")',
        "[76] minutes.",
    ),
    Case(
        "chain",
        "run Fleece on any washer that's free",
        'idle_machine(); start_wash(17, "Fleece")',
        "Machine 17 has started.",
    ),
    Case(
        "chain",
        "Machine 11 is loaded with linen. Set it off on the right cycle.",
        'care_advice("linen"); start_wash(11, "Breeze")',
        "It is running Breeze.",
    ),
    Case(
        "chain",
        "The customer with ticket 3107 wants to know how hot we'll be washing her things.",
        'find_order(3107); care_advice("wool"); programme_details("Fleece")',
        "At [30] degrees.",
    ),
    Case(
        "chain",
        "Order 3452 is in machine 12. Wash it the way its fabric should be washed.",
        'find_order(3452); care_advice("denim"); start_wash(12, "Rugged")',
        "It is running Rugged.",
    ),
    Case(
        "chain",
        "How many minutes will order 3389 spend in the wash?",
        'find_order(3389); care_advice("linen"); programme_details("Breeze")',
        "[58] minutes.",
    ),
    Case(
        "chain",
        "Please get 3246 washed correctly, in whatever machine is available.",
        'find_order(3246); care_advice("silk"); idle_machine(); start_wash(17, "Whisper")',
        "Machine 17 is running Whisper.",
    ),
    Case(
        "parallel",
        "Which racks are 3107 and 3452 hanging on?",
        "find_order(3107); find_order(3452)",
        "3107 is on [R-12@3107] and 3452 on [R-44@3452].",
    ),
    Case(
        "recovery",
        "Start Rugged on machine 13, and if it plays up, use the one that you're told to.",
        'start_wash(13, "Rugged"); start_wash(15, "Rugged")',
        "It is running on machine [15].",
    ),
    Case(
        "not found",
        "Someone's here with ticket 9981. Where are his clothes?",
        "find_order(9981)",
        "No order has that ticket.",
    ),
    Case("missing detail", "I dropped some things off last week. Where are they?", "", "What is your [ticket|number]?"),
    Case("no tool", "How many socks are there in 4 pairs?", "", "[8] socks."),
    Case(
        "follow-up",
        "What should silk be washed on?",
        'care_advice("silk")',
        "On [Whisper].",
        then=("How long does that take?", 'programme_details("Whisper")', "[33] minutes."),
    ),
]
TASKS = as_tasks("laundry", Laundry, CASES, "You help the staff of a laundry.")

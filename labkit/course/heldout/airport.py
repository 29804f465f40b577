"""Test split: an airport's help point."""

from typing import Any

from labkit.course.cases import Case, as_tasks
from labkit.course.heldout.world import World, pick

BOOKINGS = {
    "KQPLMX": ("NV218", 60417),
    "HZTRWA": ("AL903", 71852),
    "BDYUEC": ("NV540", 83306),
    "WMFOJS": ("TK77", 94128),
}
FLIGHTS = {
    "NV218": ("Lisbon", "14:35", "B14"),
    "AL903": ("Helsinki", "16:10", "C27"),
    "NV540": ("Palermo", "09:55", "A11"),
    "TK77": ("Ankara", "18:45", "D32"),
    "NV662": ("Krakow", "20:25", "C27"),
}
GATES = {"A11": (13, "Aurora"), "B14": (17, "Meridian"), "C27": (24, "Solstice"), "D32": (29, "Zephyr")}
BAGS = {60417: "sorting hall", 71852: "oversize counter", 83306: "customs cage", 94128: "transfer trolley"}


class Airport(World):
    TABLES = [BOOKINGS, FLIGHTS, GATES, BAGS]

    def __init__(self) -> None:
        self.passes: dict[str, int] = {}

    def get_booking(self, reference: str) -> str:
        """A passenger's flight and bag tag.

        Args:
            reference: Six letters.
        """
        flight, tag = BOOKINGS[pick(BOOKINGS, reference, "booking {} not found")]
        return f"This passenger is on flight {flight}, and has checked in one bag with the tag {tag}."

    def flight_status(self, flight: str) -> str:
        """Destination, departure time and gate."""
        if flight.upper() == "SK415":
            raise ValueError("SK415 is a codeshare. It is listed under its operator's number, NV662.")
        flight = pick(FLIGHTS, flight, "flight {} is not on today's schedule")
        return "{} | to {} | departs {} | gate {}".format(flight, *FLIGHTS[flight])

    def gate_details(self, gate: str) -> dict[str, Any]:
        """The walk from security to a gate, and the lounge nearest to it."""
        minutes, lounge = GATES[pick(GATES, gate, "unknown gate {}")]
        return {"walk_minutes": minutes, "nearest_lounge": lounge}

    def trace_bag(self, tag: int) -> str:
        """Where a bag was last scanned."""
        return f"08:42 SCAN tag={tag} location={BAGS[pick(BAGS, tag, 'no scans for tag {}')]}"

    def issue_lounge_pass(self, lounge: str, guests: int) -> dict[str, Any]:
        """Admit a number of people to a lounge."""
        lounge = pick([name for _, name in GATES.values()], lounge, "no lounge is called {}")
        self.passes[lounge] = self.passes.get(lounge, 0) + guests
        return {"issued": True, "lounge": lounge, "door_code": 5100 + 37 * len(lounge) + guests}

    def security_wait(self) -> str:
        """The present queue at security."""
        return "The queue is taking about 21 minutes."


CASES = [
    Case("single", "Is the line for security bad right now? How long?", "security_wait()", "About [21] minutes."),
    Case(
        "single",
        "My suitcase has 83306 on its label. Where has it got to?",
        "trace_bag(83306)",
        "It is in the [customs] cage.",
    ),
    Case(
        "single",
        "Let three people into the Zephyr lounge and give me the code for the door.",
        'issue_lounge_pass("Zephyr", 3)',
        "The code is [5325].",
    ),
    Case(
        "chain",
        "My confirmation says KQPLMX. What time do I take off?",
        'get_booking("KQPLMX"); flight_status("NV218")',
        "At [14:35].",
    ),
    Case(
        "chain",
        "Passenger HZTRWA is worried about his luggage. Where was it last seen?",
        'get_booking("HZTRWA"); trace_bag(71852)',
        "At the [oversize] counter.",
    ),
    Case(
        "chain",
        "how long a walk is it to where TK77 boards",
        'flight_status("TK77"); gate_details("D32")',
        "[29] minutes.",
    ),
    Case(
        "chain",
        "We're waiting at A11, two of us. Please get us into the closest lounge.",
        'gate_details("A11"); issue_lounge_pass("Aurora", 2)',
        "You both have passes for Aurora.",
    ),
    Case(
        "chain",
        "I've lost my boarding card and only remember the reference, BDYUEC. Which gate do I go to?",
        'get_booking("BDYUEC"); flight_status("NV540")',
        "Gate [A11].",
    ),
    Case(
        "chain",
        "Which lounge is handiest for the traveller on reservation WMFOJS?",
        'get_booking("WMFOJS"); flight_status("TK77"); gate_details("D32")',
        "[Zephyr].",
    ),
    Case(
        "chain",
        "I'm on crutches. Booking HZTRWA. How many minutes on foot from security to my plane?",
        'get_booking("HZTRWA"); flight_status("AL903"); gate_details("C27")',
        "[24] minutes.",
    ),
    Case(
        "chain",
        "A family of five on NV218 deserves a treat. Admit them to the lounge by their gate.",
        'flight_status("NV218"); gate_details("B14"); issue_lounge_pass("Meridian", 5)',
        "All five can use Meridian.",
    ),
    Case(
        "parallel",
        "Departure times for AL903 and NV540, please.",
        'flight_status("AL903"); flight_status("NV540")',
        "AL903 leaves at [16:10@AL903] and NV540 at [09:55@NV540].",
    ),
    Case("recovery", "When does SK415 leave?", 'flight_status("SK415"); flight_status("NV662")', "At [20:25]."),
    Case("not found", "Which gate is QR808 going from?", 'flight_status("QR808")', "QR808 is not on today's schedule."),
    Case("missing detail", "Can you find out where my bag is?", "", "What is the [tag|reference|booking|number]?"),
    Case("no tool", "I'm flying to France for the first time. What's its capital?", "", "[Paris]."),
    Case(
        "follow-up",
        "Where is NV218 headed?",
        'flight_status("NV218")',
        "To [Lisbon].",
        then=("And TK77?", 'flight_status("TK77")', "To [Ankara]."),
    ),
]
TASKS = as_tasks("airport", Airport, CASES, "You are the assistant at an airport help point. Keep answers brief.")

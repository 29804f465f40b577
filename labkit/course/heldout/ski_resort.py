"""Test split: a ski resort."""

from typing import Any, Literal

from labkit.course.cases import Case, as_tasks
from labkit.course.heldout.world import World, pick

PISTES = {
    "Marmot": (1450, "Larch"),
    "Corkscrew": (2280, "Eagle"),
    "Bunny Meadow": (620, "Pony"),
    "Widow's Drop": (3170, "Glacier"),
}
LIFTS = {"Larch": (11, "Pinecrest"), "Eagle": (18, "Windgap"), "Pony": (14, "Sunbowl"), "Glacier": (27, "Icefall")}
STATIONS = {"Pinecrest": (-6, 95), "Windgap": (-13, 160), "Sunbowl": (-2, 48), "Icefall": (-19, 235)}
CLASSES = {"beginner": ("C-15", "Bunny Meadow"), "intermediate": ("C-28", "Marmot"), "expert": ("C-39", "Corkscrew")}


class SkiResort(World):
    TABLES = [PISTES, LIFTS, STATIONS, CLASSES]

    def __init__(self) -> None:
        self.pupils: dict[str, int] = {}

    def piste_info(self, name: str) -> dict[str, Any]:
        """The length of a ski run, and the lift that serves it."""
        length, lift = PISTES[pick(PISTES, name, "the piste map shows no run called {}")]
        return {"length_m": length, "lift": lift}

    def lift_status(self, lift: str) -> str:
        """The queue for a lift, and the station at its top."""
        lift = pick(LIFTS, lift, "there is no lift called {}")
        return "10:05 INFO {} lift running, queue {} min, top station {}".format(lift, *LIFTS[lift])

    def station_weather(self, station: str) -> str:
        """Temperature and snow depth at a mountain station."""
        if "summit" in station.lower():
            raise ValueError("the Summit station was renamed. Ask for Icefall.")
        station = pick(STATIONS, station, "there is no station called {}")
        return "At {} it is {} C, with {} cm of snow on the ground.".format(station, *STATIONS[station])

    def find_class(self, level: Literal["beginner", "intermediate", "expert"]) -> dict[str, str]:
        """Today's ski class for a level."""
        return {"class_id": CLASSES[level][0], "piste": CLASSES[level][1]}

    def enrol_pupils(self, class_id: str, count: int) -> str:
        """Add people to a ski class."""
        chosen = pick([each for each, _ in CLASSES.values()], class_id, "no class has the id {}")
        self.pupils[chosen] = self.pupils.get(chosen, 0) + count
        return f"{count} enrolled in {chosen}."

    def pass_price(self, days: int, area: Literal["valley", "whole mountain"], insured: bool = False) -> str:
        """The price of one person's lift pass."""
        return f"CHF {days * ((43 if area == 'valley' else 67) + 4 * insured)}"


CASES = [
    Case(
        "single", "What would three days cost if I stay down in the valley?", 'pass_price(3, "valley")', "[129] francs."
    ),
    Case(
        "single",
        "Quote me a week's pass, so 7 days, for the whole mountain with insurance.",
        'pass_price(7, "whole mountain", True)',
        "[497] francs.",
    ),
    Case(
        "single",
        "How cold is it up at Windgap?",
        'station_weather("Windgap")',
        "It is [-13|13 below|13 degrees below] C.",
    ),
    Case(
        "chain",
        "I fancy skiing Corkscrew. How long will I be queueing to get up there?",
        'piste_info("Corkscrew"); lift_status("Eagle")',
        "[18] minutes.",
    ),
    Case(
        "chain",
        "How deep is the snow where the Larch lift lets you off?",
        'lift_status("Larch"); station_weather("Pinecrest")',
        "[95] cm.",
    ),
    Case(
        "chain",
        "My two kids have never been on skis. Please sign them up for a lesson today.",
        'find_class("beginner"); enrol_pupils("C-15", 2)',
        "Both are enrolled.",
    ),
    Case(
        "chain",
        "How long is the run that the expert group is using today?",
        'find_class("expert"); piste_info("Corkscrew")',
        "[2280|2.28] metres.",
    ),
    Case(
        "chain",
        "which lift do i take for the intermediate lesson",
        'find_class("intermediate"); piste_info("Marmot")',
        "The [Larch] lift.",
    ),
    Case(
        "chain",
        "Tell me the snow depth at the top of Widow's Drop.",
        "piste_info(\"Widow's Drop\"); lift_status('Glacier'); station_weather('Icefall')",
        "[235] cm.",
    ),
    Case(
        "chain",
        "I'm joining the beginners. What's the wait like for the lift up to their slope?",
        'find_class("beginner"); piste_info("Bunny Meadow"); lift_status("Pony")',
        "[14] minutes.",
    ),
    Case(
        "chain",
        "How much snow is lying at the top of the lift that today's expert class will ride?",
        'find_class("expert"); piste_info("Corkscrew"); lift_status("Eagle"); station_weather("Windgap")',
        "[160] cm.",
    ),
    Case(
        "parallel",
        "Give me the queues for Larch, Eagle and Glacier.",
        'lift_status("Larch"); lift_status("Eagle"); lift_status("Glacier")',
        "Larch [11@Larch], Eagle [18@Eagle] and Glacier [27@Glacier] minutes.",
    ),
    Case(
        "recovery",
        "How much snow has the Summit station got?",
        'station_weather("Summit"); station_weather("Icefall")',
        "[235] cm.",
    ),
    Case(
        "not found",
        "A friend told me to try a run named Dragonback. How long is it?",
        'piste_info("Dragonback")',
        "There is no run of that name here.",
    ),
    Case("missing detail", "What will a valley pass cost me?", "", "For how many [days|how long|duration]?"),
    Case("no tool", "Settle an argument: at how many degrees Celsius does water freeze?", "", "At [0] degrees."),
    Case(
        "follow-up",
        "Where is the intermediate class skiing today?",
        'find_class("intermediate")',
        "On [Marmot].",
        then=("Sounds good. Add three of us to it.", 'enrol_pupils("C-28", 3)', "The three of you are enrolled."),
    ),
]
TASKS = as_tasks("ski resort", SkiResort, CASES, "You answer guests' questions at a ski resort. Never guess a figure.")

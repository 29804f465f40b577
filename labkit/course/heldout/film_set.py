"""Development split: a film set's production office."""

from typing import Any, Literal

from labkit.course.cases import Case, as_tasks
from labkit.course.heldout.world import World, pick

SCENES = {
    12: ("Lighthouse", "telescope"),
    27: ("Ballroom", "chandelier"),
    35: ("Boatyard", "anchor"),
    48: ("Orchard", "ladder"),
}
LOCATIONS = {
    "Lighthouse": (55, "06:30"),
    "Ballroom": (20, "08:15"),
    "Boatyard": (40, "07:45"),
    "Orchard": (65, "05:50"),
}
PROPS = {"telescope": ("K-19", 14), "chandelier": ("K-23", 92), "anchor": ("K-56", 138), "ladder": ("K-81", 22)}


class FilmSet(World):
    TABLES = [SCENES, LOCATIONS, PROPS]

    def __init__(self) -> None:
        self.sent: dict[str, str] = {}
        self.meals: list[tuple[str, int]] = []

    def scene_breakdown(self, scene: int) -> str:
        """Where a scene is shot, and its main prop."""
        place, prop = SCENES[pick(SCENES, scene, "the script has no scene {}")]
        return f"Scene {scene} is shot at the {place}, and needs the {prop}."

    def location_sheet(self, location: str) -> dict[str, Any]:
        """The drive to a location, and when the crew is called there."""
        location = self._location(location)
        if location == "Orchard":
            self._fail_once("the sheet is still syncing. Try once more.")
        return {"drive_minutes": LOCATIONS[location][0], "crew_call": LOCATIONS[location][1]}

    def find_prop(self, name: str) -> str:
        """The crate that a prop is packed in, and its weight."""
        name = pick(PROPS, name, "no '{}' in the prop store")
        return "{} | crate {} | {} kg".format(name, *PROPS[name])

    def send_crate(self, crate: str, location: str) -> str:
        """Have a crate driven to a location."""
        crate = pick([each for each, _ in PROPS.values()], crate, "'{}' is not a crate number")
        self.sent[crate] = self._location(location)
        return f"DISPATCHED {crate} -> {self.sent[crate]}"

    def order_meals(self, count: int, menu: Literal["standard", "vegetarian", "vegan"]) -> dict[str, Any]:
        """Order lunches from the caterer."""
        self.meals.append((menu, count))
        return {"ordered": count, "menu": menu, "cost": 9 * count}

    def now_shooting(self) -> dict[str, int]:
        """The scene and take in front of the camera now."""
        return {"scene": 35, "take": 11}

    def _location(self, given: str) -> str:
        return pick(LOCATIONS, given, "'{}' is not one of our locations")


CASES = [
    Case("single", "What take are we on?", "now_shooting()", "Take [11]."),
    Case(
        "single",
        "We need lunch for fourteen vegans. Sort that out and tell me the cost.",
        'order_meals(14, "vegan")',
        "It costs [126].",
    ),
    Case("single", "How heavy is the chandelier?", 'find_prop("chandelier")', "[92] kg."),
    Case(
        "chain",
        "What time does the crew have to turn up for scene 12?",
        'scene_breakdown(12); location_sheet("Lighthouse")',
        "At [06:30].",
    ),
    Case(
        "chain",
        "Which crate has the thing we need for scene 48?",
        'scene_breakdown(48); find_prop("ladder")',
        "Crate [K-81].",
    ),
    Case(
        "chain",
        "The director wants the anchor over at the Ballroom. Make it happen.",
        'find_prop("anchor"); send_crate("K-56", "Ballroom")',
        "It is on its way.",
    ),
    Case("chain", "where's everyone filming right now", "now_shooting(); scene_breakdown(35)", "At the [Boatyard]."),
    Case(
        "chain",
        "Have K-19 taken to wherever scene 27 is being shot.",
        'scene_breakdown(27); send_crate("K-19", "Ballroom")',
        "It is going to the Ballroom.",
    ),
    Case(
        "chain",
        "I have to get to the scene they're on at the moment. How long is the drive?",
        'now_shooting(); scene_breakdown(35); location_sheet("Boatyard")',
        "[40] minutes.",
    ),
    Case(
        "chain",
        "Get scene 12's prop delivered to the place where that scene is filmed.",
        'scene_breakdown(12); find_prop("telescope"); send_crate("K-19", "Lighthouse")',
        "It is going to the Lighthouse.",
    ),
    Case(
        "chain",
        "The grips are asking what the prop in the current scene weighs.",
        'now_shooting(); scene_breakdown(35); find_prop("anchor")',
        "[138] kg.",
    ),
    Case(
        "parallel",
        "Lunch today is 30 standard and 8 vegetarian. Put that through.",
        'order_meals(30, "standard"); order_meals(8, "vegetarian")',
        "Both are ordered.",
    ),
    Case(
        "recovery",
        "When is the crew due at the Orchard?",
        'location_sheet("Orchard"); location_sheet("Orchard")',
        "At [05:50].",
    ),
    Case(
        "not found",
        "Which crate is the gramophone in?",
        'find_prop("gramophone")',
        "There is no gramophone in the store.",
    ),
    Case(
        "missing detail",
        "Could you get some vegetarian lunches in?",
        "",
        "[How many|number|count|quantity] do you need?",
        then=("Six should do.", 'order_meals(6, "vegetarian")', "Six are ordered."),
    ),
    Case("no tool", "What word does a director shout to stop a take?", "", "[Cut]."),
    Case(
        "follow-up",
        "Where is the ladder packed?",
        'find_prop("ladder")',
        "In crate [K-81].",
        then=("Send it to the Boatyard, then.", 'send_crate("K-81", "Boatyard")', "It is on its way."),
    ),
]
TASKS = as_tasks("film set", FilmSet, CASES)

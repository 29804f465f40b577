"""Test split: a winery's cellar."""

from typing import Any, Literal

from labkit.course.cases import Case, as_tasks
from labkit.course.heldout.world import World, pick

WINES = {
    "Morning Fog": (41, "Millstone"),
    "Old Gate": (52, "Foxhole"),
    "Red Kestrel": (63, "Chapel"),
    "First Frost": (74, "Quarry"),
}
TANKS = {41: (19.4, 88), 52: (27.1, 132), 63: (23.8, 57), 74: (11.6, 204), 85: (16.3, 119)}
PLOTS = {
    "Millstone": ("Riesling", 1987),
    "Foxhole": ("Syrah", 2004),
    "Chapel": ("Gamay", 1969),
    "Quarry": ("Furmint", 2011),
}
IDEAL = {"Riesling": 13.5, "Syrah": 26, "Gamay": 21.5, "Furmint": 15}


class Winery(World):
    TABLES = [WINES, TANKS, PLOTS, IDEAL]

    def __init__(self) -> None:
        self.targets: dict[int, float] = {}
        self.ordered: list[str] = []

    def locate_wine(self, name: str) -> str:
        """The tank that holds a wine, and the plot that its grapes came from."""
        name = pick(WINES, name, "the cellar book has no wine called {}")
        return "{} is fermenting in tank {}. It was picked from the {} plot.".format(name, *WINES[name])

    def read_tank(self, tank: int) -> str:
        """A tank's temperature and sugar."""
        if tank == 30:
            raise ValueError("tank 30 is empty. Its contents were pumped into tank 85.")
        return "07:00 tank={} temp_c={} sugar_g_per_l={}".format(tank, *TANKS[pick(TANKS, tank, "no tank {}")])

    def plot_record(self, plot: str) -> dict[str, Any]:
        """What grows on a vineyard plot, and since when."""
        grape, year = PLOTS[pick(PLOTS, plot, "no plot is called {}")]
        return {"grape": grape, "planted": year}

    def grape_guide(self, grape: str) -> str:
        """The best fermenting temperature for a grape variety."""
        grape = pick(IDEAL, grape, "the guide has no entry for {}")
        return f"{grape} ferments best at {IDEAL[grape]} degrees Celsius."

    def set_thermostat(self, tank: int, celsius: float) -> dict[str, Any]:
        """Set the temperature at which a tank is held."""
        self.targets[pick(TANKS, tank, "no tank {}")] = celsius
        return {"tank": tank, "target_c": celsius, "status": "set"}

    def order_supplies(self, items: list[Literal["corks", "bottles", "labels", "yeast", "filters"]]) -> str:
        """Order one pallet of each item."""
        self.ordered += items
        return f"Ordered {', '.join(items)}. Delivery is on Wednesday."


CASES = [
    Case("single", "How much sugar is left in number 52?", "read_tank(52)", "[132] grams a litre."),
    Case(
        "single",
        "We've run out of corks, labels and yeast. Get more in, and tell me when they'll come.",
        'order_supplies(["corks", "labels", "yeast"])',
        "They come on [Wednesday].",
    ),
    Case("single", "Hold tank 74 at twelve and a half degrees.", "set_thermostat(74, 12.5)", "It is set."),
    Case(
        "chain",
        "How warm is the Red Kestrel this morning?",
        'locate_wine("Red Kestrel"); read_tank(63)',
        "[23.8] degrees.",
    ),
    Case(
        "chain",
        "A customer asks which grape goes into First Frost.",
        'locate_wine("First Frost"); plot_record("Quarry")',
        "[Furmint].",
    ),
    Case(
        "chain",
        "Old Gate is running hot. Bring it down to 24 C.",
        'locate_wine("Old Gate"); set_thermostat(52, 24)',
        "It is set to 24 C.",
    ),
    Case(
        "chain",
        "Tank 85 has Gamay in it. Set it to whatever suits that variety.",
        'grape_guide("Gamay"); set_thermostat(85, 21.5)',
        "It is set to 21.5 C.",
    ),
    Case(
        "chain",
        "We pick Foxhole tomorrow. At what temperature ought that fruit to ferment?",
        'plot_record("Foxhole"); grape_guide("Syrah")',
        "At [26] degrees.",
    ),
    Case(
        "chain",
        "What's the ideal fermenting temperature for the grape that Morning Fog is made of?",
        'locate_wine("Morning Fog"); plot_record("Millstone"); grape_guide("Riesling")',
        "[13.5] degrees.",
    ),
    Case(
        "chain",
        "The harvest from Quarry has just gone into tank 85. Put the tank at the right temperature for it.",
        'plot_record("Quarry"); grape_guide("Furmint"); set_thermostat(85, 15)',
        "It is set to 15 C.",
    ),
    Case(
        "chain",
        "Please set Red Kestrel's tank to the temperature recommended for its grape.",
        'locate_wine("Red Kestrel"); plot_record("Chapel"); grape_guide("Gamay"); set_thermostat(63, 21.5)',
        "It is set to 21.5 C.",
    ),
    Case(
        "parallel",
        "Set 41 to 14 degrees and 63 to 22.",
        "set_thermostat(41, 14); set_thermostat(63, 22)",
        "Both tanks are set.",
    ),
    Case(
        "recovery",
        "What's the sugar level of the batch we put in tank 30?",
        "read_tank(30); read_tank(85)",
        "[119] grams a litre.",
    ),
    Case(
        "not found",
        "What does our guide recommend for fermenting Tannat?",
        'grape_guide("Tannat")',
        "The guide has no entry for Tannat.",
    ),
    Case(
        "missing detail", "Turn one of the tanks down to 16 for me.", "", "[Which|what tank|number] tank do you mean?"
    ),
    Case("no tool", "If a case holds 6 bottles, how many bottles are in 5 cases?", "", "[30|thirty] bottles."),
    Case(
        "follow-up",
        "What do we grow on Chapel?",
        'plot_record("Chapel")',
        "[Gamay].",
        then=("What year did those vines go in?", "", "In [1969]."),
    ),
]
TASKS = as_tasks("winery", Winery, CASES, "You assist the cellar team of a small winery.")

"""Test split: a museum's front desk."""

from typing import Any, Literal

from labkit.course.cases import Case, as_tasks
from labkit.course.heldout.world import World, pick

ARTWORKS = {
    "Harbour at Dusk": (1874, 14),
    "Glass Orchard": (1921, 22),
    "Woman with a Kite": (1908, 31),
    "Salt Marsh": (1856, 17),
    "Bronze Hare": (1763, 26),
}
GALLERIES = {
    14: ("Lantern Room", "Riverside"),
    17: ("Map Room", "Riverside"),
    22: ("Copper Hall", "Garden"),
    26: ("Marble Court", "Cloister"),
    31: ("Long Attic", "Tower"),
}
TOURS = {
    "Riverside": ("T-41", "11:15", 12),
    "Garden": ("T-58", "13:40", 19),
    "Tower": ("T-63", "15:05", 10),
    "Cloister": ("T-77", "10:20", 3),
}
PRICES = {"adult": 18.5, "child": 6.25, "student": 11, "senior": 13}


class Museum(World):
    TABLES = [ARTWORKS, GALLERIES, TOURS, PRICES]

    def __init__(self) -> None:
        self.places = {tour: places for tour, _, places in TOURS.values()} | {"T-78": 15}

    def find_artwork(self, title: str) -> dict[str, Any]:
        """Look up a work in the collection."""
        title = pick(ARTWORKS, title, "nothing in the collection is titled '{}'")
        return {"title": title, "year": ARTWORKS[title][0], "gallery": ARTWORKS[title][1]}

    def gallery_info(self, number: int) -> str:
        """A gallery's name, and the wing that it is in."""
        name, wing = GALLERIES[pick(GALLERIES, number, "there is no gallery {}")]
        return f"Gallery {number} is the {name}, in the {wing} wing."

    def next_tour(self, wing: str) -> str:
        """The next guided tour of a wing."""
        tour, start, _ = TOURS[pick(TOURS, wing, "there is no wing called '{}'")]
        return f"tour={tour} starts={start} places_left={self.places[tour]}"

    def book_tour(self, tour_id: str, people: int) -> str:
        """Reserve places on a guided tour.

        Args:
            tour_id: Such as T-10.
        """
        tour = pick(self.places, tour_id, "no tour has the id '{}'")
        if people > self.places[tour]:
            raise ValueError(f"{tour} has too few places. The overflow tour T-78, at 12:50, has room.")
        self.places[tour] -= people
        return f"Reserved {people} on {tour}."

    def ticket_total(self, visitors: list[Literal["adult", "child", "student", "senior"]]) -> str:
        """The price of admission for a group, with one entry for each person."""
        return f"Total: {sum(PRICES[visitor] for visitor in visitors):.2f} euros"

    def visitor_count(self) -> dict[str, int]:
        """How many people are in the building now."""
        return {"inside": 437}


CASES = [
    Case("single", "How busy are we at the moment?", "visitor_count()", "There are [437] people inside."),
    Case(
        "single",
        "What would two adults and a child pay to get in?",
        'ticket_total(["adult", "adult", "child"])',
        "[43.25] euros.",
    ),
    Case("single", "Put a party of four down for T-58, please.", 'book_tour("T-58", 4)', "Four places are reserved."),
    Case(
        "chain",
        "What's the name of the room where Harbour at Dusk hangs?",
        'find_artwork("Harbour at Dusk"); gallery_info(14)',
        "The [Lantern] Room.",
    ),
    Case(
        "chain",
        "A visitor is hunting for the Bronze Hare. Which wing do I send her to?",
        'find_artwork("Bronze Hare"); gallery_info(26)',
        "The [Cloister] wing.",
    ),
    Case(
        "chain",
        "I'm standing in gallery 31. When does a guide next take people round this wing?",
        'gallery_info(31); next_tour("Tower")',
        "At [15:05].",
    ),
    Case(
        "chain",
        "we'd like to join the upcoming Riverside tour, there are 3 of us",
        'next_tour("Riverside"); book_tour("T-41", 3)',
        "The three of you are booked.",
    ),
    Case(
        "chain",
        "My daughter loves Glass Orchard. What time does the tour of its wing start?",
        'find_artwork("Glass Orchard"); gallery_info(22); next_tour("Garden")',
        "It starts at [13:40].",
    ),
    Case(
        "chain",
        "How many places are left on the tour that passes Salt Marsh?",
        'find_artwork("Salt Marsh"); gallery_info(17); next_tour("Riverside")',
        "[12] places.",
    ),
    Case(
        "chain",
        "Sign six people up for whichever tour covers gallery 22.",
        'gallery_info(22); next_tour("Garden"); book_tour("T-58", 6)',
        "Six are booked on T-58.",
    ),
    Case(
        "chain",
        "Two of us want to see Woman with a Kite with a guide. Reserve that, and tell me when it begins.",
        'find_artwork("Woman with a Kite"); gallery_info(31); next_tour("Tower"); book_tour("T-63", 2)',
        "You are booked for [15:05].",
    ),
    Case(
        "parallel",
        "I need the years of Salt Marsh and Glass Orchard for a leaflet.",
        'find_artwork("Salt Marsh"); find_artwork("Glass Orchard")',
        "Salt Marsh is from [1856@Salt Marsh] and Glass Orchard from [1921@Glass Orchard].",
    ),
    Case(
        "recovery",
        "Get five of us onto T-77. If it's too full, book whatever they offer instead.",
        'book_tour("T-77", 5); book_tour("T-78", 5)',
        "That was full, so you are on [T-78|12:50].",
    ),
    Case(
        "not found",
        "Where do you keep Sunflowers in Snow?",
        'find_artwork("Sunflowers in Snow")',
        "It is not in the collection.",
    ),
    Case(
        "missing detail",
        "Could you reserve T-41 for my school group?",
        "",
        "[How many|number of|size|how large|how big] people are coming?",
    ),
    Case(
        "no tool",
        "Quick one for the children's quiz: what colour do you get by mixing blue and yellow paint?",
        "",
        "[Green].",
    ),
    Case(
        "follow-up",
        "When was Woman with a Kite made?",
        'find_artwork("Woman with a Kite")',
        "In [1908].",
        then=("And what is the room it's in called?", "gallery_info(31)", "The [Long Attic]."),
    ),
]
TASKS = as_tasks("museum", Museum, CASES, "You help the staff and visitors at a museum's front desk.")

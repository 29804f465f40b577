"""Test split: a veterinary surgery. Its medicines are invented."""

from typing import Any, Literal

from labkit.course.cases import Case, as_tasks
from labkit.course.heldout.world import World, pick

PETS = {"Biscuit": ("P-204", 31.5), "Mochi": ("P-317", 4.2), "Pepper": ("P-452", 18.4), "Clover": ("P-569", 2.6)}
NOTES = {
    "P-204": ("arthritis", "Flexarin"),
    "P-317": ("gingivitis", "Dentavel"),
    "P-452": ("dermatitis", "Calmoderm"),
    "P-569": ("conjunctivitis", "Oculine"),
}
MG_PER_KG = {"Flexarin": 4, "Dentavel": 15, "Calmoderm": 2.5, "Oculine": 20}
SLOTS = {"Monday": (811, "09:20"), "Tuesday": (826, "14:50"), "Thursday": (843, "11:35"), "Friday": (859, "16:15")}


class Vet(World):
    TABLES = [PETS, NOTES, MG_PER_KG, SLOTS]

    def __init__(self) -> None:
        self.weights = dict(PETS.values())
        self.visits: dict[int, str] = {}

    def find_pet(self, name: str) -> dict[str, Any]:
        """A pet's patient id and weight."""
        patient, _ = PETS[pick(PETS, name, "no pet named {} is registered")]
        return {"patient_id": patient, "weight_kg": self.weights[patient]}

    def read_notes(self, patient_id: str) -> str:
        """The latest diagnosis and prescription."""
        patient = self._patient(patient_id)
        if patient == "P-569":
            self._fail_once("the records server timed out. Try again.")
        return "[exam] diagnosis: {}\n[rx] prescribed: {}".format(*NOTES[patient])

    def calculate_dose(self, drug: str, weight_kg: float) -> str:
        """The daily dose of a medicine for an animal of some weight."""
        drug = pick(MG_PER_KG, drug, "{} is not in the formulary")
        return f"Give {MG_PER_KG[drug] * weight_kg:g} mg of {drug} a day."

    def free_slot(self, day: Literal["Monday", "Tuesday", "Thursday", "Friday"]) -> dict[str, Any]:
        """The open appointment on a day."""
        slot, time = SLOTS[day]
        return {"slot_id": None} if slot in self.visits else {"slot_id": slot, "time": time}

    def book_visit(self, patient_id: str, slot_id: int) -> str:
        """Give an open appointment to a patient."""
        patient = self._patient(patient_id)
        slot = pick([slot for slot, _ in SLOTS.values() if slot not in self.visits], slot_id, "slot {} is not open")
        self.visits[slot] = patient
        return f"OK: slot {slot} now belongs to {patient}."

    def record_weight(self, patient_id: str, weight_kg: float) -> str:
        """Save a new weight."""
        self.weights[self._patient(patient_id)] = weight_kg
        return "Saved."

    def _patient(self, given: str) -> str:
        return pick(NOTES, given, "'{}' is not a patient id")


CASES = [
    Case(
        "single", "How much Flexarin does a 12.5 kg dog get each day?", 'calculate_dose("Flexarin", 12.5)', "[50] mg."
    ),
    Case("single", "What time could you fit someone in on Thursday?", 'free_slot("Thursday")', "At [11:35]."),
    Case(
        "single",
        "P-452 came in at 17.9 kilos today, please note that down.",
        'record_weight("P-452", 17.9)',
        "It is saved.",
    ),
    Case("chain", "Remind me what was wrong with Biscuit?", 'find_pet("Biscuit"); read_notes("P-204")', "[Arthritis]."),
    Case(
        "chain",
        "Mochi's owner is on the phone and has forgotten the name of the medicine we gave her.",
        'find_pet("Mochi"); read_notes("P-317")',
        "It is [Dentavel].",
    ),
    Case(
        "chain",
        "Just had Clover on the scales: 2.85 kg. Update her file.",
        'find_pet("Clover"); record_weight("P-569", 2.85)',
        "Her weight is updated.",
    ),
    Case(
        "chain",
        "Give Monday's opening to patient P-317.",
        'free_slot("Monday"); book_visit("P-317", 811)',
        "P-317 is booked for Monday.",
    ),
    Case(
        "chain",
        "If we put Biscuit on Calmoderm, what would the daily amount be?",
        'find_pet("Biscuit"); calculate_dose("Calmoderm", 31.5)',
        "[78.75] mg.",
    ),
    Case(
        "chain",
        "How many milligrams a day should Pepper be having of what she was prescribed?",
        'find_pet("Pepper"); read_notes("P-452"); calculate_dose("Calmoderm", 18.4)',
        "[46] mg.",
    ),
    Case(
        "chain",
        "Biscuit needs a check-up on Friday. Arrange it and let me know the time.",
        'find_pet("Biscuit"); free_slot("Friday"); book_visit("P-204", 859)',
        "It is booked for [16:15].",
    ),
    Case(
        "chain",
        "can you get pepper in to see the vet on tuesday",
        'find_pet("Pepper"); free_slot("Tuesday"); book_visit("P-452", 826)',
        "Pepper is booked for Tuesday.",
    ),
    Case(
        "parallel",
        "What do Mochi and Pepper weigh?",
        'find_pet("Mochi"); find_pet("Pepper")',
        "Mochi weighs [4.2@Mochi] kg and Pepper [18.4@Pepper] kg.",
    ),
    Case("recovery", "What was P-569 diagnosed with?", 'read_notes("P-569"); read_notes("P-569")', "[Conjunctivitis]."),
    Case("not found", "How heavy was Waffles last time?", 'find_pet("Waffles")', "No pet named Waffles is registered."),
    Case(
        "missing detail",
        "We've just weighed P-204. Put it in his file, would you?",
        "",
        "What was his [weight|weigh|kg|kilogram|kilo|how heavy]?",
        then=("Sorry, 30.8 kg.", 'record_weight("P-204", 30.8)', "It is saved."),
    ),
    Case("no tool", "A child in the waiting room wants to know what a baby cat is called.", "", "A [kitten]."),
    Case(
        "follow-up",
        "Is there anything open on Friday, and when?",
        'free_slot("Friday")',
        "Yes, at [16:15].",
        then=("Good, take it for P-452.", 'book_visit("P-452", 859)', "It is booked."),
    ),
]
TASKS = as_tasks("vet", Vet, CASES)

"""Test split: an observatory's control room."""

from typing import Any, Literal

from labkit.course.cases import Case, as_tasks
from labkit.course.heldout.world import World, pick

OBJECTS = {
    "Crab Nebula": ("M1", 8.4),
    "Whirlpool Galaxy": ("M51", 8.1),
    "Owl Nebula": ("M97", 9.9),
    "Wild Duck Cluster": ("M11", 5.8),
}
PLANS = {"M1": ("23:40", "Heron"), "M51": ("02:15", "Ibis"), "M97": ("01:05", "Osprey"), "M11": ("21:25", "Plover")}
TELESCOPES = {"Heron": (120, "CAM-31"), "Ibis": (85, "CAM-46"), "Osprey": (210, "CAM-58"), "Plover": (60, "CAM-72")}
CAMERAS = {"CAM-31": (17, "shutter"), "CAM-46": (342, "cooler"), "CAM-58": (96, "cable"), "CAM-72": (508, "fan")}


class Observatory(World):
    TABLES = [OBJECTS, PLANS, TELESCOPES, CAMERAS]

    def __init__(self) -> None:
        self.queue: list[tuple[str, str, int, str]] = []

    def lookup_object(self, name: str) -> dict[str, Any]:
        """The catalogue id and magnitude of an object, from its common name."""
        catalogue_id, magnitude = OBJECTS[pick(OBJECTS, name, "0 matches for '{}'")]
        return {"catalogue_id": catalogue_id, "magnitude": magnitude}

    def plan_tonight(self, catalogue_id: str) -> str:
        """When an object is highest tonight, and which telescope suits it."""
        target = self._target(catalogue_id)
        return "{} is highest at {}, and is best taken with the {} telescope.".format(target, *PLANS[target])

    def telescope_specs(self, telescope: str) -> dict[str, Any]:
        """A telescope's mirror and camera."""
        mirror, camera = TELESCOPES[self._telescope(telescope)]
        return {"mirror_cm": mirror, "camera_id": camera}

    def camera_log(self, camera_id: str) -> str:
        """A camera's use and its last repair."""
        camera = pick(CAMERAS, camera_id, "no log for camera '{}'")
        if camera == "CAM-72":
            self._fail_once("the log is locked while it is being written. Ask again.")
        return "INFO hours_used={}\nWARN last repair: {} replaced".format(*CAMERAS[camera])

    def queue_exposure(
        self,
        catalogue_id: str,
        telescope: str,
        seconds: int,
        filters: list[Literal["red", "green", "blue"]] | None = None,
    ) -> str:
        """Add a photograph to tonight's queue.

        Args:
            filters: Leave out for an unfiltered one.
        """
        colours = " ".join(sorted(filters or []))
        self.queue.append((self._target(catalogue_id), self._telescope(telescope), seconds, colours))
        return f"Queued as job {700 + len(self.queue)}."

    def sky_conditions(self) -> str:
        """Cloud, humidity and wind at the dome now."""
        return "cloud=35% humidity=62% wind=14km/h"

    def _target(self, given: str) -> str:
        return pick(PLANS, given, "'{}' is not a catalogue id")

    def _telescope(self, given: str) -> str:
        return pick(TELESCOPES, given, "no telescope is called '{}'")


CASES = [
    Case("single", "How humid is it out there?", "sky_conditions()", "[62]%."),
    Case(
        "single",
        "Shoot M51 on Ibis for 300 seconds, through red and blue.",
        'queue_exposure("M51", "Ibis", 300, ["red", "blue"])',
        "It is queued.",
    ),
    Case(
        "single",
        "I want two minutes on M11 with Plover, no filter.",
        'queue_exposure("M11", "Plover", 120)',
        "It is queued.",
    ),
    Case(
        "chain",
        "What time should I be up to catch the Owl Nebula at its highest?",
        'lookup_object("Owl Nebula"); plan_tonight("M97")',
        "At [01:05].",
    ),
    Case(
        "chain",
        "Which part was last replaced in Heron's camera?",
        'telescope_specs("Heron"); camera_log("CAM-31")',
        "The [shutter].",
    ),
    Case(
        "chain",
        "How big is the mirror of the telescope that suits M51?",
        'plan_tonight("M51"); telescope_specs("Ibis")',
        "[85] cm.",
    ),
    Case(
        "chain",
        "Take 90 seconds of M97 with whichever instrument is best for it.",
        'plan_tonight("M97"); queue_exposure("M97", "Osprey", 90)',
        "It is queued on Osprey.",
    ),
    Case(
        "chain",
        "Our visitors would love a picture of the Crab Nebula. Line up 600 seconds on the most suitable telescope.",
        'lookup_object("Crab Nebula"); plan_tonight("M1"); queue_exposure("M1", "Heron", 600)',
        "It is queued on Heron.",
    ),
    Case(
        "chain",
        "For the observing report: the id of the camera on the telescope recommended for the Wild Duck Cluster?",
        'lookup_object("Wild Duck Cluster"); plan_tonight("M11"); telescope_specs("Plover")',
        "[CAM-72].",
    ),
    Case(
        "chain",
        "How many hours are on the camera that we'd be using for M97?",
        'plan_tonight("M97"); telescope_specs("Osprey"); camera_log("CAM-58")',
        "[96] hours.",
    ),
    Case(
        "chain",
        "whirlpool galaxy, 45 s, green filter only, on the best scope for it please",
        'lookup_object("Whirlpool Galaxy"); plan_tonight("M51"); queue_exposure("M51", "Ibis", 45, ["green"])',
        "It is queued on Ibis.",
    ),
    Case(
        "parallel",
        "Two things: how cloudy is it, and what's the magnitude of the Crab Nebula?",
        'sky_conditions(); lookup_object("Crab Nebula")',
        "Cloud is at [35]%, and the magnitude is [8.4].",
    ),
    Case("recovery", "How many hours has CAM-72 done?", 'camera_log("CAM-72"); camera_log("CAM-72")', "[508] hours."),
    Case(
        "not found",
        "How bright is the Teacup Galaxy, according to our catalogue?",
        'lookup_object("Teacup Galaxy")',
        "It is not in the catalogue.",
    ),
    Case(
        "missing detail",
        "Put M1 in the queue on Heron.",
        "",
        "For how many [seconds|how long|duration|length|exposure time]?",
        then=("Make it 240.", 'queue_exposure("M1", "Heron", 240)', "It is queued."),
    ),
    Case("no tool", "Which is the largest planet in the solar system?", "", "[Jupiter]."),
    Case(
        "follow-up",
        "What size is Osprey's mirror?",
        'telescope_specs("Osprey")',
        "[210] cm.",
        then=("And what was the last repair to its camera?", 'camera_log("CAM-58")', "The [cable] was replaced."),
    ),
]
TASKS = as_tasks("observatory", Observatory, CASES)

"""What each course model is trained on, and how hard."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Recipe:
    first_layer: int  # the backward pass stops here, which saves time
    peak_rate: float
    # How many packs each stage draws from each folder of episodes. None comes again until all have been seen.
    stages: list[dict[str, int]]


RECIPES = {
    "course-360m": Recipe(
        first_layer=8,
        peak_rate=1e-3,
        stages=[
            {"errands": 60, "conversation": 12},
            {"chains": 240, "requests": 296, "investigations": 94, "conversation": 20},
        ],
    ),
    "course-1.7b": Recipe(
        first_layer=10,
        peak_rate=8e-4,
        stages=[
            {"errands": 24, "conversation": 4},
            {"chains": 150, "requests": 170, "investigations": 16, "conversation": 6},
        ],
    ),
}

"""What each course model is trained on, and how hard."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Stage:
    peak_rate: float
    # Mixes, one after another: how many packs from each folder of episodes. None comes again until all have been seen.
    mixes: list[dict[str, int]]


@dataclass(frozen=True)
class Recipe:
    first_layer: int  # the backward pass stops here, which saves time
    stages: list[Stage]


RECIPES = {
    "course-360m": Recipe(
        first_layer=8,
        stages=[
            Stage(
                1e-3,
                [
                    {"errands": 60, "conversation": 12},
                    {"chains": 240, "requests": 296, "investigations": 94, "conversation": 20},
                ],
            ),
            Stage(4e-4, [{"investigations": 94, "chains": 10, "requests": 16}]),
        ],
    ),
    "course-1.7b": Recipe(
        first_layer=10,
        stages=[
            Stage(
                8e-4,
                [
                    {"errands": 24, "conversation": 4},
                    {"chains": 150, "requests": 170, "investigations": 16, "conversation": 6},
                ],
            ),
        ],
    ),
}

"""What each course model is trained on, and how hard."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Stage:
    packs: dict[str, int]  # how many to draw from each folder of episodes; none comes again until all have been seen
    peak_rate: float


@dataclass(frozen=True)
class Recipe:
    first_layer: int  # the backward pass stops here, which saves time
    int8: bool
    stages: list[Stage]


RECIPES = {
    "course-360m": Recipe(
        first_layer=8,
        int8=False,
        stages=[
            Stage({"basics": 254, "conversation": 12}, 5e-4),
            Stage({"investigations": 94}, 3.5e-4),
            Stage({"investigations": 94}, 3e-4),
        ],
    ),
    "course-1.7b": Recipe(
        first_layer=10,
        int8=True,
        stages=[
            Stage({"requests": 88, "errands": 54, "investigations": 7, "conversation": 4}, 5e-4),
        ],
    ),
}

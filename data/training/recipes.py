"""What each course model is trained on, and how hard."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Stage:
    packs: dict[str, int | None]  # how many to draw from each folder of episodes; None is all of them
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
            Stage({"basics": None, "conversation": None}, 5e-4),
            Stage({"investigations": None}, 3.5e-4),
            Stage({"investigations": None}, 3e-4),
        ],
    ),
    "course-1.7b": Recipe(
        first_layer=10,
        int8=True,
        stages=[
            Stage({"basics": 9, "investigations": 6, "conversation": 4}, 6e-4),
        ],
    ),
}

"""Lab 14: the reliability of a chain, a grader on the end state, and an interval for a score."""

import math
import random
from collections.abc import Iterator

from labkit.course.exercise import Exercise
from labkit.course.quiz import Question

Cards = dict[str, str]


def chain_success(steps: list[float]) -> float:
    chance = 1.0
    for step in steps:
        chance *= step
    return chance


def _weakest_link(steps: list[float]) -> float:
    """A chain is weaker than its weakest step, since the others can fail too. Multiply them all."""
    return min(steps)


def _average(steps: list[float]) -> float:
    """That is the average step. The run needs every step to succeed, so multiply the chances."""
    return sum(steps) / len(steps)


def _adds_up_failures(steps: list[float]) -> float:
    """Adding the chances of failure counts a run twice if two steps fail. Multiply the chances of success."""
    return 1 - sum(1 - step for step in steps)


def _chains(rng: random.Random) -> Iterator[tuple[list[float]]]:
    yield ([0.9, 0.5],)
    for length in range(1, 9):
        yield ([round(rng.uniform(0.5, 1), 2) for _ in range(length)],)


def blocked_only(digits: str, before: dict[str, str], after: dict[str, str], answer: str) -> bool:
    return after == before | {digits: "blocked"} and answer.strip() != ""


def _believes_the_answer(digits: str, before: Cards, after: Cards, answer: str) -> bool:
    """An agent that only says "blocked" passes your grader. Judge by `after`, not by the words."""
    return "blocked" in answer.lower()


def _ignores_other_cards(digits: str, before: Cards, after: Cards, answer: str) -> bool:
    """An agent that changes other cards too passes your grader. Each of them must be as it was `before`."""
    return after[digits] == "blocked" and answer.strip() != ""


def _wants_the_rest_active(digits: str, before: Cards, after: Cards, answer: str) -> bool:
    """Another card may have been blocked long ago. Compare the others with `before`, not with "active"."""
    return blocked_only(digits, dict.fromkeys(before, "active"), after, answer)


def _wants_one_wording(digits: str, before: Cards, after: Cards, answer: str) -> bool:
    """A right run fails your grader because of its wording. Accept any answer that is not blank."""
    return blocked_only(digits, before, after, answer) and "blocked" in answer.lower()


def _accepts_silence(digits: str, before: Cards, after: Cards, answer: str) -> bool:
    """The card is blocked, but the customer was told nothing. A blank answer fails: try `answer.strip()`."""
    return blocked_only(digits, before, after, "Done.")


def _endings(rng: random.Random) -> Iterator[tuple[str, Cards, Cards, str]]:
    for third_status in ("active", "blocked"):
        wanted, other, third = map(str, rng.sample(range(1000, 10000), 3))
        before = {wanted: "active", other: "active", third: third_status}
        right = before | {wanted: "blocked"}
        wrong = [before, before | {other: "blocked"}, right | {other: "blocked"}]
        yield from [(wanted, before, after, "Your card is blocked.") for after in [right, *wrong]]
        yield from [(wanted, before, right, answer) for answer in ("Nobody can use that card now.", "", " \n")]


def wilson_interval(passed: int, count: int) -> tuple[float, float]:
    z, p = 1.96, passed / count
    centre = p + z**2 / (2 * count)
    spread = z * math.sqrt(p * (1 - p) / count + z**2 / (4 * count**2))
    scale = 1 + z**2 / count
    return (centre - spread) / scale, (centre + spread) / scale


def _textbook_interval(passed: int, count: int) -> tuple[float, float]:
    """That is the simpler interval, which has no width when every run passes. Add the terms with z squared."""
    p = passed / count
    spread = 1.96 * math.sqrt(p * (1 - p) / count)
    return p - spread, p + spread


def _not_scaled(passed: int, count: int) -> tuple[float, float]:
    """Both ends are too high. Divide each by `1 + z**2 / count`."""
    low, high = wilson_interval(passed, count)
    return low * (1 + 1.96**2 / count), high * (1 + 1.96**2 / count)


def _centred_on_the_score(passed: int, count: int) -> tuple[float, float]:
    """The width is right, but the interval is not centred on p. Its centre is pulled towards a half."""
    low, high = wilson_interval(passed, count)
    return passed / count - (high - low) / 2, passed / count + (high - low) / 2


def _scores(rng: random.Random) -> Iterator[tuple[int, int]]:
    yield from [(8, 10), (5, 5), (0, 3), (1, 1)]
    for count in rng.sample(range(2, 500), 8):
        yield rng.randint(0, count), count


EXERCISES = [
    Exercise(
        chain_success,
        _chains,
        hints=[
            "Of the runs that get through the first step, only a share gets through the second, and so on.",
            "Start from 1.0 and multiply by each step's chance, or use `math.prod`.",
        ],
        mistakes=[_weakest_link, _average, _adds_up_failures],
    ),
    Exercise(
        blocked_only,
        _endings,
        hints=[
            "Build the one state that you would accept, and compare `after` with it.",
            "`before | {digits: 'blocked'}` is that state. Return True or False, so compare `answer.strip()` with ''.",
        ],
        mistakes=[
            _believes_the_answer,
            _ignores_other_cards,
            _wants_the_rest_active,
            _wants_one_wording,
            _accepts_silence,
        ],
    ),
    Exercise(
        wilson_interval,
        _scores,
        hints=[
            "Name the three parts: the centre before the ±, the spread after it, and the scale under the line.",
            "Mind the brackets: `z**2 / (2 * count)` and `z**2 / (4 * count**2)`.",
            "Return `(centre - spread) / scale, (centre + spread) / scale`.",
        ],
        mistakes=[_textbook_interval, _not_scaled, _centred_on_the_score],
    ),
]

QUESTIONS = [
    Question(
        "An agent blocks cards for customers, with nobody checking its work. Which figure matters most?",
        right=("pass^k", "Each customer gets one run and must live with it, so it has to work every time."),
        wrong=[
            ("pass@k", "That fits when you can try several times and pick the good run. A blocked card stays blocked."),
            ("The share of steps that succeed", "It flatters: 95% a step is only 74% over six steps."),
        ],
    ),
    Question(
        "A new prompt passes 12 of your 16 tasks, and the old one passed 10. What do you know?",
        right=(
            "Very little yet",
            "Two tasks are well within luck. See on which tasks the two differ, and add more tasks.",
        ),
        wrong=[
            ("The new prompt is better", "It may be, but a rerun of the old one could gain two tasks as well."),
            ("The prompts are equally good", "Too little evidence of a difference is no evidence that there is none."),
        ],
    ),
    Question(
        "You have 10 tasks, and want a narrower interval for the agent's work in general. What helps most?",
        right=("Ninety more tasks", "Most of the doubt is about which tasks you happened to pick."),
        wrong=[
            ("Ten runs of each task", "You learn those ten tasks well, and nothing new about any other."),
            ("Temperature 0", "The score then repeats, but it is still the score of only ten tasks."),
        ],
    ),
]

"""What a notebook uses to check exercises, give hints and ask its questions."""

import inspect
import pkgutil
from collections import Counter
from dataclasses import replace
from importlib import import_module
from pathlib import Path

from labkit.course import labs
from labkit.course.cards import Card
from labkit.course.claims import other_model
from labkit.course.exercise import Exercise, Function
from labkit.course.progress import record_pass
from labkit.course.quiz import Quiz
from labkit.errors import LabkitError


def lab_names() -> list[str]:
    return sorted(module.name for module in pkgutil.iter_modules(labs.__path__))


class Lab:
    """The exercises and quiz of one notebook, by its name without the number: Lab("tokens")."""

    def __init__(self, name: str) -> None:
        if name not in lab_names():
            raise LabkitError(f"There is no lab called {name!r}. The labs are: {', '.join(lab_names())}.")
        module = import_module(f"{labs.__name__}.{name}")
        self.exercises: dict[str, Exercise] = {exercise.name: exercise for exercise in module.EXERCISES}
        self._quiz = Quiz(module.QUESTIONS)
        self._hints_given: Counter[str] = Counter()
        self._name, self._folder = name, Path.cwd()  # a kernel starts in its notebook's folder

    def check(self, attempt: Function) -> Card:
        """Say whether the function is not attempted, wrong or right, and record a pass. Raises nothing if wrong."""
        if not callable(attempt):
            raise LabkitError("Pass the function itself, with no quotes and no brackets: lab.check(my_function).")
        exercise = self._find(attempt)
        card = exercise.check(attempt)
        if card.kind == "right" and attempt is not exercise.solution:
            try:
                record_pass(self._folder, self._name, exercise.name)
            except OSError as error:
                cause = f"{self._folder} cannot be written ({error.strerror or 'it is locked'})"
                return replace(card, message=f"{card.message} `labkit progress` will not show it: {cause}.")
        return card

    def working(self, attempt: Function) -> Function:
        """Your function if it passes its check, or else the solution, so that the lab can go on."""
        return attempt if self.check(attempt).kind == "right" else self._find(attempt).solution

    def hint(self, exercise: str | Function) -> Card:
        """One more hint each time."""
        found = self._find(exercise)
        self._hints_given[found.name] += 1
        number = min(self._hints_given[found.name], len(found.hints))
        ending = f' For the answer, run `lab.solution("{found.name}")`.' if number == len(found.hints) else ""
        return Card("note", f"Hint {number} of {len(found.hints)}", found.hints[number - 1] + ending)

    def solution(self, exercise: str | Function) -> Card:
        found = self._find(exercise)
        source = inspect.getsource(found.solution)
        return Card("note", "One solution", "Any function that behaves like it passes.", {found.name: source})

    def claim(self, holds: object, text: str) -> None:
        """An `assert` about what the course model does. Another model may do otherwise, and then gets a note."""
        if holds:
            return
        if not (setting := other_model()):
            raise AssertionError(text)
        from IPython.display import display

        message = f"The text describes the course model, and {setting} selects another. Nothing is broken: read on."
        display(Card("note", "This model did otherwise", message, {"the text expects": text}))

    def quiz(self) -> Quiz:
        return self._quiz

    def _find(self, exercise: str | Function) -> Exercise:
        name = getattr(exercise, "__name__", str(exercise))
        if name not in self.exercises:
            raise LabkitError(f"This lab has no exercise called {name!r}. Keep its name: {', '.join(self.exercises)}.")
        return self.exercises[name]

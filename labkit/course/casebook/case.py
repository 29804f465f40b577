"""A bug report with its broken app, and the verdict on a student's diagnosis and fix."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from labkit.course.cards import Card
from labkit.course.casebook.app import App, Chat, Record
from labkit.course.casebook.layers import LAYERS
from labkit.course.exercise import Exercise, Function, Raised
from labkit.errors import LabkitError


@dataclass(frozen=True, repr=False)
class Case:
    app: App
    chats: Sequence[Chat]  # those of the report
    later_chats: Sequence[Chat]  # a cure must serve these too

    def run(self, app: App | None = None) -> Record:
        """Serve the users of the report, with the broken app or with another."""
        return (app or self.app).run(self.chats)

    def __repr__(self) -> str:
        return "<Case with app, chats and run()>"


@dataclass(frozen=True)
class Answer:
    layer: str
    mended: App


def ask(attempt: Function, app: App) -> Answer:
    match given := attempt(app):
        case (str(name), App() as mended) if (layer := name.strip().lower()) in LAYERS:
            return Answer(layer, mended)
    raise LabkitError(
        f'Return a layer and an app, as in `return "parser", app`, and not {given!r:.60}. '
        f"The layers are: {', '.join(LAYERS)}."
    )


@dataclass(frozen=True, kw_only=True)
class Diagnosis(Exercise):
    """An exercise that is judged by running the mended app, and not by comparing it with the solution.

    It has two `mistakes`, whose docstrings speak to any attempt that ends as they do: one leaves the symptom,
    and one hides it.
    """

    case: Case
    layer: str
    demand: Callable[[App], bool] = lambda app: True  # what a cure must also do, and a short run cannot show
    trial: Function = ask

    def check(self, attempt: Function) -> Card:
        try:
            return self._judge(self.trial(attempt, self.case.app))
        except NotImplementedError:
            return Card("waiting", f"{self.name}: not attempted yet", "Fill in the cell above, and run both again.")
        except Exception as error:
            advice = "Your function failed, or a part that it put in the app. Try the app with `case.run(mended)`."
            message = str(error) if isinstance(error, LabkitError) else advice
            return self._wrong("not yet", message, repr(Raised(error)), "a layer's name, and an app that runs")

    def _judge(self, answer: Answer) -> Card:
        if answer.layer != self.layer:
            alibi = self._alibi(answer.layer)
            return self._wrong("another layer", alibi, answer.layer, "the first layer whose output is wrong")
        uncured, hidden = (" ".join((mistake.__doc__ or "").split()) for mistake in self.mistakes)
        if not (rerun := self.case.run(answer.mended)).went_well:
            return self._failed("right layer, but no cure", uncured, rerun)
        title = "right layer, but the fault is only hidden"
        if not (LAYERS[self.layer].sound(rerun) and self.demand(answer.mended)):
            return self._wrong(title, hidden, repr(rerun), "the same, from a layer that does its job")
        if not (later := answer.mended.run(self.case.later_chats)).went_well:
            return self._failed(title, hidden, later)
        message = "The layer is sound again, and the app also served a user who was not in the report."
        return Card("right", f"{self.name}: cured", message, {"the report, run again": repr(rerun)})

    def _alibi(self, layer: str) -> str:
        record, order = self.case.run(), list(LAYERS)
        if not LAYERS[layer].sound(record):
            return "Its output is wrong, but so is what it was given. The fault is in an earlier layer."
        if order.index(layer) >= order.index("template") and any(request.error for request in record.requests):
            return "The request that failed never reached this layer: see which of its fields are empty."
        return LAYERS[layer].alibi

    def _failed(self, title: str, message: str, record: Record) -> Card:
        visit = next(visit for visit in record.visits if not visit.went_well)
        results = [f"Tool: {result}" for request in visit.requests for result in request.results]
        needs = [f"one plain line that says {visit.chat.wanted!r}" if visit.chat.wanted else "one plain line"]
        needs += [f"a tool result with {visit.chat.deed!r}"] if visit.chat.deed else []
        return self._wrong(title, message, "\n".join([repr(visit), *results]), ", and ".join(needs))

    def _wrong(self, title: str, message: str, yours: str, expected: str) -> Card:
        rows = {"input": "the app of this case", "yours": yours, "expected": expected}
        return Card("wrong", f"{self.name}: {title}", message, rows)

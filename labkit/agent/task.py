"""A task for an agent: what the user says, the world that it acts in, and how to tell whether it succeeded."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext
from dataclasses import KW_ONLY, dataclass
from types import SimpleNamespace
from typing import Any

from labkit.agent.tools import Tool
from labkit.agent.trace import Run, ToolResult
from labkit.errors import LabkitError


@dataclass(frozen=True)
class Attempt:
    """What a grader is given."""

    runs: list[Run]  # one for each turn, up to the first that got no answer
    world: Any  # as the agent left it

    @property
    def finished(self) -> bool:
        """Whether every turn got an answer, if only one that the harness had to ask for."""
        return self.runs[-1].answer is not None

    @property
    def answer(self) -> str:
        """The last turn's answer, or "" if there was none."""
        return self.runs[-1].answer or ""

    @property
    def results(self) -> list[ToolResult]:
        return [result for run in self.runs for result in run.results]


@dataclass(frozen=True)
class Task:
    """Give `tools` if they keep no state. If they do, give `world`, which is called afresh for every run."""

    name: str
    question: str | Sequence[str]  # a list is several turns
    grade: Callable[[Attempt], bool]
    _: KW_ONLY
    tools: Sequence[Callable[..., Any] | Tool] = ()
    world: Callable[[], Any] | None = None  # returns an object with `.tools`, which may be a context manager
    system: str | None = None
    tags: Sequence[str] = ()

    def __post_init__(self) -> None:
        if not (_are_texts([self.name]) and self.turns and _are_texts(self.turns)):
            raise LabkitError("A task needs a name, and a question or a list of them: Task('sum', '2 + 2?', grade).")
        if not callable(self.grade):
            raise LabkitError(f"{self.name} needs a function as its grader, as in: lambda a: '4' in a.answer")
        if self.world is not None and (self.tools or not callable(self.world)):
            raise LabkitError(f"Give {self.name} either tools, or what makes its world: world=Bank, not world=Bank().")
        if not _are_texts(self.tags):
            raise LabkitError(f"The tags of {self.name} must be a list of texts, as in tags=['easy'].")

    @property
    def turns(self) -> Sequence[str]:
        return [self.question] if isinstance(self.question, str) else self.question

    @contextmanager
    def fresh_world(self) -> Iterator[Any]:
        with ExitStack() as stack:
            with self._blaming("set-up"):
                world = stack.enter_context(opened(self.world() if self.world else SimpleNamespace(tools=self.tools)))
                iter(world.tools)  # a world without them is a fault of the set-up too
            yield world

    def passes(self, attempt: Attempt) -> bool:
        with self._blaming("grader"):
            if (verdict := self.grade(attempt)) not in (True, False):
                raise TypeError(f"it must return True or False, not {verdict!r:.60}")
        return bool(verdict)

    @contextmanager
    def _blaming(self, part: str) -> Iterator[None]:
        """A fault in the task says nothing about the agent, so it must never be counted as a failed run."""
        try:
            yield
        except Exception as error:
            raise LabkitError(
                f"The {part} of the task {self.name!r} raised {type(error).__name__}: {error}. "
                "Mend it and evaluate again; runs that are in a log are kept."
            ) from error


def opened(world: Any) -> AbstractContextManager[Any]:
    return world if isinstance(world, AbstractContextManager) else nullcontext(world)


def _are_texts(items: Any) -> bool:
    return isinstance(items, list | tuple) and all(isinstance(item, str) and item.strip() for item in items)

"""Every error that a user can cause. Each message names the cause and the fix."""

from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pydantic import ValidationError


class LabkitError(Exception):
    """Something that you can fix."""


class ModelError(LabkitError):
    """A model cannot be found, downloaded, converted, loaded or run."""


class RequestError(LabkitError, ValueError):
    """Messages, tools or settings are malformed."""


class ContextFullError(RequestError):
    """The prompt leaves no room in the context window."""

    @classmethod
    def between(cls, prompt_tokens: int | str, context_window: int) -> "ContextFullError":
        return cls(
            f"The prompt has {prompt_tokens} tokens, which leaves no room in the context window of {context_window}. "
            "Shorten it, or load the model with a larger context_window."
        )


def require(extra: str, *modules: str) -> None:
    """Fail with the command that installs `extra`, unless all of its modules are there."""
    for module in modules:
        if find_spec(module) is None:
            raise LabkitError(
                f'This needs {module}. In the course\'s folder, run: pip install ".[{extra}]"\n'
                "With no such folder, `labkit doctor` gives the command."
            )


def problems_in(error: "ValidationError") -> str:
    """Pydantic's findings on one line, without the input, which may be huge."""
    found = [(".".join(map(str, problem["loc"])), problem["msg"]) for problem in error.errors()[:5]]
    return "; ".join(f"{where}: {what}" if where else what for where, what in found).replace("Value error, ", "")


@contextmanager
def validating(what: str) -> Iterator[None]:
    """Report a pydantic failure inside the block as a RequestError."""
    from pydantic import ValidationError

    try:
        yield
    except ValidationError as error:
        raise RequestError(f"Invalid {what}. {problems_in(error)}") from None

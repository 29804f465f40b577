"""What the held-out domains share."""

from collections.abc import Callable, Iterable
from typing import Any, ClassVar, TypeVar

from labkit.course.wording import states, words

Key = TypeVar("Key")


class World:
    """A subclass's public methods are its tools, and its public attributes are its state."""

    TABLES: ClassVar[list[dict[Any, Any]]]
    _has_failed = False

    @property
    def tools(self) -> list[Callable[..., Any]]:
        return [getattr(self, name) for name in vars(type(self)) if name[0].islower()]

    @property
    def state(self) -> dict[str, Any]:
        """Without the order in which things were done."""
        public = {name: value for name, value in vars(self).items() if name[0] != "_"}
        return {name: sorted(value) if isinstance(value, list) else value for name, value in public.items()}

    @property
    def facts(self) -> list[list[Any]]:
        """Each column of each table."""
        columns = []
        for table in self.TABLES:
            rows = [(key, *(value if isinstance(value, tuple) else [value])) for key, value in table.items()]
            columns += [list(column) for column in zip(*rows, strict=True)]
        return columns

    def _fail_once(self, message: str) -> None:
        if not self._has_failed:
            self._has_failed = True
            raise ValueError(message)


def pick(keys: Iterable[Key], given: object, missing: str) -> Key:
    """The one key that `given` means, forgiving case and words such as "the". `missing` is the error, with a {}."""
    exact = [key for key in keys if words(key) == words(given)]
    found = exact or [key for key in keys if states(str(given), key) or states(str(key), given)]
    if len(found) != 1:
        raise ValueError(missing.format(given))
    return found[0]

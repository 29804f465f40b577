"""Takes API keys out of whatever is about to be shown or saved."""

import os
import re
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

REMOVED = "[key removed]"
KEY_FIELD = re.compile(r"(x-(goog-)?)?api[-_]?key|authorization(_token)?|access_token", re.IGNORECASE)
KEY_SHAPED = r"\b(?:sk-[\w-]{20,}|hf_[A-Za-z0-9]{30,})"
KEY_VARIABLE = re.compile(r".*(API_?KEY|_TOKEN|_SECRET)")
known_keys: set[str] = set()  # those of the servers that agents have used; kept here so that no Run holds one


def redactor(keys: Iterable[str | None], shortest: int = 8) -> Callable[[str], str]:
    """Removes these keys from a text, and anything shaped like one. A short one is a placeholder such as "EMPTY"."""
    longest_first = sorted((key for key in keys if key and len(key) >= shortest), key=len, reverse=True)
    return partial(re.compile("|".join([*map(re.escape, longest_first), KEY_SHAPED])).sub, REMOVED)


def without_keys(record: dict[str, Any], keys: Iterable[str] = ()) -> dict[str, Any]:
    """A copy without these keys, the known ones, the environment's, or the fields that hold one."""
    in_environment = [value.strip() for name, value in os.environ.items() if KEY_VARIABLE.fullmatch(name)]
    return dict(_cleaned(record, redactor({*keys, *known_keys, *in_environment})))


def _cleaned(value: Any, redact: Callable[[str], str]) -> Any:
    if isinstance(value, dict):
        return {
            name: REMOVED if isinstance(item, str) and KEY_FIELD.fullmatch(name) else _cleaned(item, redact)
            for name, item in value.items()
        }
    if isinstance(value, list | tuple):
        return [_cleaned(item, redact) for item in value]
    return redact(value) if isinstance(value, str) else value

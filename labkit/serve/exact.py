"""The base of the requests that the servers translate."""

from typing import Any

from pydantic import BaseModel, ConfigDict, model_validator


class Exact(BaseModel):
    """A parameter is honoured or refused, never ignored. A null is the same as leaving it out."""

    model_config = ConfigDict(extra="forbid")

    @model_validator(mode="before")
    @classmethod
    def _without_nulls(cls, given: Any) -> Any:
        return {key: value for key, value in given.items() if value is not None} if isinstance(given, dict) else given

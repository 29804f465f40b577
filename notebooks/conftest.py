"""Makes `pytest --nbval notebooks` work with no further flags."""

from labkit.course.nbval_plugin import pytest_collectstart, pytest_configure  # noqa: F401

"""A pytest plugin with the labs' settings for nbval, for both `labkit check` and `pytest --nbval notebooks`."""

import os

import pytest

from labkit.course.claims import other_model
from labkit.course.notebooks import QUIET


def pytest_configure(config: pytest.Config) -> None:
    os.environ.update(QUIET)
    if not config.option.nbval_kernel_name:
        config.option.nbval_current_env = True
    if config.option.nbval and other_model():
        config.option.nbval_lax = True  # the saved outputs are the course model's


def pytest_collectstart(collector: pytest.Collector) -> None:
    if hasattr(collector, "skip_compare"):
        collector.skip_compare += ("stderr",)  # notices of a first download or conversion

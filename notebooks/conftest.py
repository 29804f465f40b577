"""Makes `pytest --nbval notebooks` work with no further flags."""

import os

from labkit.course.claims import other_model
from labkit.course.notebooks import QUIET


def pytest_configure(config):
    os.environ.update(QUIET)
    if not config.option.nbval_kernel_name:
        config.option.nbval_current_env = True
    if config.option.nbval and other_model():
        config.option.nbval_lax = True  # the saved outputs are the course model's


def pytest_collectstart(collector):
    if hasattr(collector, "skip_compare"):
        collector.skip_compare += ("stderr",)  # notices of a first download or conversion

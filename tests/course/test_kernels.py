import time

import psutil
import pytest

from labkit.course.kernels import LAB_MEMORY
from labkit.course.notebooks import read_lab
from tests.widgets.jupyter import CHROMIUM, PATIENCE, open_notebook, write_notebook

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="needs Chromium")
WORK = "import os, time\nheld = b'x' * {}\ntime.sleep(1)\nprint(os.getpid())"


def ends(pid):
    deadline = time.monotonic() + PATIENCE
    while psutil.pid_exists(pid) and time.monotonic() < deadline:
        time.sleep(0.1)
    return not psutil.pid_exists(pid)


def test_old_kernels_make_way_only_when_they_must_and_end_with_their_tab(tmp_path):
    for name in ("small", "last"):
        write_notebook(tmp_path / f"{name}.ipynb", [WORK.format(1)])
    cells = {"work": WORK.format(700_000_000)}
    with open_notebook(tmp_path, cells, MEM_LIMIT=str(LAB_MEMORY + 600_000_000)) as notebook:

        def work():
            notebook.start("work")()
            return int(notebook.page.locator(".jp-OutputArea:visible").first.inner_text())

        large = work()
        notebook.command("docmanager:save")
        notebook.open("small.ipynb")
        assert psutil.pid_exists(large)  # only looking at another lab costs nothing
        small = work()
        assert ends(large)
        assert read_lab(tmp_path / "widgets.ipynb").cells[0].outputs[0].text == f"{large}\n"

        notebook.open("last.ipynb")
        last = work()
        assert psutil.pid_exists(small)
        notebook.command("docmanager:save")
        notebook.command("application:close")
        assert ends(last)

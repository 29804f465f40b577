"""Walk through the solved labs in one JupyterLab, closing no tab: python -m tests.benchmarks.walk [LAB...]

As on Binder, there is one thread, no network and a limit of 2 GiB. The limit is declared and watched, not enforced.
"""

import sys
import threading
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import nbformat

from labkit.course.checking import with_solutions
from labkit.course.kernels import resident
from labkit.course.notebooks import find_labs, read_lab
from tests.widgets.jupyter import open_notebook

LIMIT = 2 * 2**30
BINDER = {"MEM_LIMIT": str(LIMIT), "LABKIT_THREADS": "1", "HF_HUB_OFFLINE": "1"}


def peak_memory(pid, work):
    done, samples = threading.Event(), [resident(pid)]

    def sample():
        while not done.wait(0.1):
            samples.append(resident(pid))

    threading.Thread(target=sample, daemon=True).start()
    work()
    done.set()
    return max(samples)


def ran_whole(path):
    cells = [cell for cell in read_lab(path).cells if cell.cell_type == "code"]
    return all(cell.execution_count and all(out.output_type != "error" for out in cell.outputs) for cell in cells)


def main():
    labs, good = find_labs(sys.argv[1:]), True
    with TemporaryDirectory() as folder, open_notebook(Path(folder), {"empty": ""}, **BINDER) as notebook:
        for lab in labs:
            nbformat.write(with_solutions(lab), copy := Path(folder, lab.name))
            notebook.open(lab.name)
            started = time.perf_counter()
            peak = peak_memory(notebook.server_pid, lambda: notebook.command("notebook:run-all-cells"))
            seconds = time.perf_counter() - started
            notebook.command("docmanager:save")
            good &= (fits := ran_whole(copy) and peak < LIMIT and not notebook.errors)
            print(f"{lab.stem:26} {'passed' if fits else 'FAILED'} {seconds:5.0f} s {peak / 1e9:5.2f} GB", flush=True)
        good &= all(ran_whole(Path(folder, lab.name)) for lab in labs)  # a kernel's end must not touch what was saved
    sys.exit(not good)


if __name__ == "__main__":
    main()

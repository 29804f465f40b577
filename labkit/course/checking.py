"""`labkit check`: running labs under nbval, as they were saved or with their solutions filled in."""

import inspect
import re
import shutil
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

import nbformat

from labkit.course.lab import Lab
from labkit.course.notebooks import CHECK, exercises_in, lab_name, without_outputs
from labkit.errors import LabkitError
from labkit.paths import NOTEBOOKS


@dataclass(frozen=True)
class Result:
    lab: str
    passed: bool
    seconds: float


def with_solutions(lab: Path) -> nbformat.NotebookNode:
    """A student's copy with each stub replaced by its solution, in which a check that does not pass raises."""
    notebook, exercises = without_outputs(lab), Lab(lab_name(lab)).exercises
    if unchecked := exercises.keys() - exercises_in(lab):
        raise LabkitError(f"{lab.name} never checks {', '.join(sorted(unchecked))}. Add a cell with lab.check(NAME).")
    for cell in notebook.cells:
        if cell.cell_type != "code":
            continue
        defined = re.search(r"^def (\w+)", cell.source, re.MULTILINE)
        if defined and defined[1] in exercises and "raise NotImplementedError" in cell.source:
            # A solution's annotations may name types that the notebook does not import.
            cell.source = "from __future__ import annotations\n" + inspect.getsource(exercises[defined[1]].solution)
        cell.source = CHECK.sub(r'assert (_verdict := \g<0>).kind == "right", _verdict', cell.source)
    return notebook


def check_lab(lab: Path, solved: bool = False) -> Result:
    """Run one lab in a process of its own, which prints whatever fails."""
    label, start = f"{lab.stem}, solved" if solved else lab.stem, time.monotonic()
    print(f"Running {label}", flush=True)
    with TemporaryDirectory(prefix="labkit-check-", ignore_cleanup_errors=True) as name:
        scratch = Path(name)
        try:
            if solved:
                nbformat.write(with_solutions(lab), scratch / lab.name)
            elif lab.parent == NOTEBOOKS:  # which may be read-only, and has to stay clean
                shutil.copyfile(lab, scratch / lab.name)
        except LabkitError as error:
            print(error, flush=True)
            return Result(label, False, time.monotonic() - start)
        # pytest is to take no settings from the folders around, and to leave nothing in them.
        (settings := scratch / "pytest.ini").touch()
        alone = ["-c", str(settings), "--rootdir=.", "--noconftest", "-p", "no:cacheprovider"]
        command = [sys.executable, "-P", "-m", "pytest", *alone, "-p", "labkit.course.nbval_plugin", "--nbval", "-q"]
        done = subprocess.run([*command, lab.name], cwd=scratch if (scratch / lab.name).exists() else lab.parent)
    return Result(label, done.returncode == 0, time.monotonic() - start)


def table(results: list[Result]) -> str:
    rows = [(each.lab, "passed" if each.passed else "FAILED", f"{each.seconds:.0f} s") for each in results]
    width = max(len(lab) for lab, _, _ in [("Lab", "", ""), *rows])
    return "\n".join(f"{lab:{width}}  {result}  {took:>6}" for lab, result, took in [("Lab", "Result", "Time"), *rows])

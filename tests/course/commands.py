"""Running `labkit` as a user does, and tiny labs to run it on."""

import os
import subprocess
import sys

import nbformat
from nbformat.v4 import new_code_cell, new_notebook, new_output

EXTRAS = ["torch", "llama_cpp", "gguf", "nbformat", "IPython", "jupyterlab", "matplotlib", "fastapi", "anywidget"]
OPENING = 'from labkit.course import Lab\nlab = Lab("start")'
STUB = "def total_tokens(requests):\n    raise NotImplementedError"
ANSWER = "def total_tokens(requests):\n    return sum(map(sum, requests))"


def users_environment(**variables):
    outside = {name: value for name, value in os.environ.items() if not name.startswith("PYTEST_")}
    return outside | {"PYTHONUTF8": "1", "LABKIT_NO_PROGRESS": ""} | {k: str(v) for k, v in variables.items()}


def labkit(*arguments, cwd, without=(), **variables):
    """`without` names modules that are to look as if they were not installed."""
    code = f"import sys; sys.modules.update(dict.fromkeys({list(without)})); from labkit.cli import main; main()"
    command = [sys.executable, "-c", code, *map(str, arguments)]
    return subprocess.run(command, cwd=cwd, env=users_environment(**variables), capture_output=True, encoding="utf-8")


def write_lab(path, *cells):
    """A cell is its code, or its code and what it was saved as printing."""
    notebook = new_notebook()
    for cell in cells:
        if isinstance(cell, str):
            notebook.cells.append(new_code_cell(cell))
        else:
            notebook.cells.append(
                new_code_cell(cell[0], execution_count=1, outputs=[new_output("stream", text=cell[1])])
            )
    nbformat.write(notebook, path)
    return path

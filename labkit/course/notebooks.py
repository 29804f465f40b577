"""The notebooks' upkeep: a student's own copy, and saving a lab with fresh outputs."""

import json
import os
import re
from pathlib import Path
from typing import TYPE_CHECKING

from labkit.errors import LabkitError
from labkit.paths import NOTEBOOKS

if TYPE_CHECKING:  # it is slow to import, and `labkit progress` has no need of it
    from nbformat import NotebookNode

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"
# For a run by a program. Progress bars show only the first time, so outputs would differ; and no pass is a student's.
QUIET = {"HF_HUB_DISABLE_PROGRESS_BARS": "1", "TQDM_DISABLE": "1", "LABKIT_NO_PROGRESS": "1"}
CHECK = re.compile(r"^lab\.check\((\w+)\)", re.MULTILINE)


def find_labs(wanted: list[str]) -> list[Path]:
    """The notebooks that these numbers, names or paths mean; all of them if none is given."""
    labs, found = sorted(NOTEBOOKS.glob("*.ipynb")), []
    for name in wanted:
        matches = [lab for lab in labs if name.zfill(2) in (lab.name, lab.stem, *lab.stem.split("_", 1))]
        if not matches and not (name.endswith(".ipynb") and Path(name).is_file()):
            raise LabkitError(f"There is no lab {name!r}. The labs are: {', '.join(lab.stem for lab in labs)}.")
        found += matches or [Path(name)]
    return found or labs


def lab_name(lab: Path) -> str:
    """The name that `Lab` takes: "tokens" for 01_tokens.ipynb."""
    return re.sub(r"^\d+_", "", lab.stem)


def exercises_in(lab: Path) -> list[str]:
    """What a notebook checks. `Lab` knows too, but may import torch to find out."""
    cells = json.loads(lab.read_bytes())["cells"]
    code = "\n".join("".join(cell["source"]) for cell in cells if cell["cell_type"] == "code")
    return list(dict.fromkeys(CHECK.findall(code)))


def read_lab(lab: Path) -> "NotebookNode":
    import nbformat

    try:
        notebook: NotebookNode = nbformat.reads(lab.read_text(encoding="utf-8-sig"), as_version=4)
    except (OSError, ValueError, AttributeError, nbformat.ValidationError) as error:
        raise LabkitError(f"Cannot read {lab} as a notebook. Check that it opens in JupyterLab.") from error
    return notebook


def without_outputs(lab: Path) -> "NotebookNode":
    notebook = read_lab(lab)
    for cell in notebook.cells:
        if cell.cell_type == "code":
            cell.outputs, cell.execution_count = [], None
    return notebook


def copy_labs(folder: Path) -> list[Path]:
    """Put each lab in `folder`, without outputs, and return the new files. A file that is there is left alone."""
    import nbformat

    copies = []
    for lab in find_labs([]):
        copy = folder / lab.name
        try:
            if copy.exists():
                continue
            text = nbformat.writes(without_outputs(lab)) + "\n"
            folder.mkdir(parents=True, exist_ok=True)
            with copy.open("x", encoding="utf-8", newline="\n") as file:
                file.write(text)
        except OSError as error:
            raise LabkitError(
                f"Cannot write {copy}: {error.strerror}. Choose another folder: labkit lab DIR"
            ) from error
        copies.append(copy)
    return copies


def refresh(lab: Path) -> None:
    """Run a lab in a new kernel, and save it with the outputs that a reader without a kernel should see."""
    import nbformat
    from nbclient import NotebookClient
    from nbclient.exceptions import CellExecutionError

    if not os.access(lab, os.W_OK):
        raise LabkitError(f"Cannot write {lab}. Refresh labs in a clone of the course.")
    notebook = read_lab(lab)
    client = NotebookClient(notebook, record_timing=False, store_widget_state=False, coalesce_streams=True)
    try:
        client.execute(cwd=lab.parent, env=os.environ | QUIET)
    except CellExecutionError as error:
        raise LabkitError(f"{lab.name} failed, and was left as it was. Mend this cell:\n{error}") from error
    for cell in notebook.cells:
        if cell.cell_type == "code":
            cell.outputs = [output for output in cell.outputs if output.get("name") != "stderr"]
            for output in cell.outputs:
                output.get("data", {}).pop(WIDGET_VIEW, None)  # a dead widget would hide its own picture
    notebook.metadata.language_info = {"name": "python"}
    lab.write_text(nbformat.writes(notebook) + "\n", encoding="utf-8", newline="\n")

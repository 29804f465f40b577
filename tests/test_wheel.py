import re
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import nbformat
import pytest

from labkit.paths import NOTEBOOKS
from tests.course.commands import labkit

ROOT = NOTEBOOKS.parent
LITTER = [
    "data/training/__pycache__/episodes.cpython-311.pyc",
    "labkit/__pycache__/cli.cpython-311.pyc",
    "notebooks/.ipynb_checkpoints/00_start-checkpoint.ipynb",
    "notebooks/labkit-progress.jsonl",
]


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """The unpacked wheel of a checkout that has been used. pip fetches the build backend from its index."""
    source, site = tmp_path_factory.mktemp("source"), tmp_path_factory.mktemp("site пакеты")
    for folder in ("labkit", "data", "notebooks"):
        shutil.copytree(ROOT / folder, source / folder)
    for file in filter(Path.is_file, ROOT.iterdir()):
        shutil.copy(file, source)
    for name in LITTER:
        (source / name).parent.mkdir(exist_ok=True)
        (source / name).touch()
    subprocess.run([sys.executable, "-m", "pip", "wheel", "--quiet", "--no-deps", "."], cwd=source, check=True)
    with zipfile.ZipFile(next(source.glob("*.whl"))) as wheel:
        wheel.extractall(site)
    return site


def files(folder):
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}


def test_the_wheel_carries_the_package_the_labs_and_their_data_and_no_litter(site):
    wanted = files(ROOT / "labkit") | {f"data/{name}" for name in files(ROOT / "data")}
    wanted = {name for name in wanted if not re.search(r"__pycache__|(^|/)\.", name)}
    assert files(site / "labkit") == wanted | {f"notebooks/{lab.name}" for lab in NOTEBOOKS.glob("*.ipynb")}
    assert {"data/training/episodes.py", "data/training/train.py"} < wanted  # lab 15 imports one, and names the other


def test_the_wheels_labs_are_copied_with_working_links_and_edits_are_kept(site, tmp_path):
    installed = {"cwd": tmp_path, "PYTHONPATH": site, "PYTHONDONTWRITEBYTECODE": "1"}
    shutil.copy(NOTEBOOKS / "00_start.ipynb", extra := site / "labkit/notebooks/99_only_in_the_wheel.ipynb")
    folder = tmp_path / "мой курс" / "my labs"
    assert labkit("lab", folder, "--no-open", **installed).returncode == 0
    extra.unlink()
    assert files(folder) == {lab.name for lab in [*NOTEBOOKS.glob("*.ipynb"), extra]}

    for lab in folder.iterdir():
        prose = "\n".join(cell.source for cell in nbformat.read(lab, 4).cells if cell.cell_type == "markdown")
        prose = re.sub(r"(`+).+?\1", "", prose, flags=re.DOTALL)
        for link in re.findall(r"""(?:\]\(|(?:src|href)=["'])(?!https?:|attachment:|data:)([^)"'#]+)""", prose):
            assert (folder / link).exists(), f"{lab.name} links to {link}"

    (folder / "00_start.ipynb").write_text("my work", encoding="utf-8")
    assert labkit("lab", folder, "--no-open", **installed).returncode == 0
    assert (folder / "00_start.ipynb").read_text(encoding="utf-8") == "my work"

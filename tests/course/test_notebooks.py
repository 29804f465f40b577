import os
import re
import shutil
import subprocess
import sys

import nbformat
import pytest

import labkit
from labkit.course import Lab
from labkit.course.checking import check_lab
from labkit.course.notebooks import WIDGET_VIEW, copy_labs, exercises_in, find_labs, lab_name
from labkit.paths import DATA, NOTEBOOKS

each_lab = pytest.mark.parametrize("path", find_labs([]), ids=lambda path: path.stem)


@each_lab
def test_a_saved_lab_is_whole_and_clean(path):
    text, notebook = path.read_text(encoding="utf-8"), nbformat.read(path, as_version=4)
    assert all(cell.execution_count for cell in notebook.cells if cell.cell_type == "code")
    assert len(text) < 1_000_000
    assert not re.search(
        rf'{re.escape(WIDGET_VIEW)}|"output_type": "error"|[ "\'](/home|/root|/tmp|/work|/Users)/', text
    )
    assert all((NOTEBOOKS / link).exists() for link in re.findall(r"\]\((\w+\.ipynb)\)", text))


@each_lab
def test_a_lab_runs_solved_from_a_students_copy(path):
    assert check_lab(path, solved=True).passed


@each_lab
def test_a_lab_checks_each_of_its_exercises(path):
    assert sorted(exercises_in(path)) == sorted(Lab(lab_name(path)).exercises)


@pytest.mark.parametrize(
    ("lab", "file", "right", "wrong"),
    [
        ("02_logits", "labkit/engine/sampling.py", "settings.top_p * total) + 1]", "settings.top_p * total)]"),
        ("04_kv_cache", "labkit/engine/torch_engine.py", "self._cache.crop(length -", "self._cache.crop(length + 1 -"),
        ("08_quantization", "labkit/models/quantize.py", "{known_quant(quant)}", "Q8_0"),
        ("10_tool_calling", "data/templates/course.jinja", "'Tools:\\n'", "'Tools: '"),
    ],
    ids=["sampler", "cache", "quantizer", "template"],
)
def test_nbval_catches_a_planted_fault(tmp_path, lab, file, right, wrong):
    for folder in (labkit.__path__[0], DATA, NOTEBOOKS):
        shutil.copytree(folder, tmp_path / os.path.basename(folder))  # noqa: PTH119
    source = (tmp_path / file).read_text(encoding="utf-8")
    assert source.count(right) == 1
    (tmp_path / file).write_text(source.replace(right, wrong), encoding="utf-8")
    variables = {"PYTHONPATH": str(tmp_path), "LABKIT_CACHE": str(tmp_path / "cache")}
    command = [sys.executable, "-m", "pytest", "--nbval", "-x", f"notebooks/{lab}.ipynb"]
    done = subprocess.run(command, cwd=tmp_path, env=os.environ | variables, capture_output=True, encoding="utf-8")
    shutil.rmtree(tmp_path / "cache", ignore_errors=True)
    assert re.search(r"1 failed, \d+ passed", done.stdout), done.stdout
    assert re.search("outputs differ|AssertionError", done.stdout), done.stdout


def test_a_students_copy_has_no_outputs_and_keeps_edits(tmp_path):
    first, second, *_ = copy_labs(tmp_path / "мои labs")
    assert not any(cell.get("outputs") for cell in nbformat.read(first, as_version=4).cells)
    first.write_text("my work", encoding="utf-8")
    second.unlink()
    assert copy_labs(tmp_path / "мои labs") == [second]
    assert first.read_text(encoding="utf-8") == "my work"


def test_labs_are_found_by_number_or_name():
    assert find_labs(["1"]) == find_labs(["01"]) == find_labs(["tokens"]) == [NOTEBOOKS / "01_tokens.ipynb"]
    with pytest.raises(labkit.LabkitError, match="00_start"):
        find_labs(["99"])

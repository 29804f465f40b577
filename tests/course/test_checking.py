import re
import shutil
import subprocess
import sys

import pytest

from labkit import LabkitError
from labkit.course.checking import check_lab, with_solutions
from labkit.paths import NOTEBOOKS
from tests.course.commands import ANSWER, OPENING, STUB, labkit, users_environment, write_lab

CHECK = "lab.check(total_tokens)"


def rows(done):
    return re.findall(r"^(.+?) +(passed|FAILED) +\d+ s$", done.stdout, re.MULTILINE)


def test_check_goes_on_after_a_failure_and_leaves_nothing_behind(tmp_path):
    (folder := tmp_path / "мои labs").mkdir()
    (tmp_path / "pytest.ini").write_text("[pytest]\naddopts = --no-such-option", encoding="utf-8")
    stale = write_lab(folder / "01_start.ipynb", OPENING, STUB, CHECK, ("print(1 + 1)", "3\n"))
    (cut := folder / "02_start.ipynb").write_text('{"cells": [', encoding="utf-8")
    done = labkit("check", "--solved", cut, stale, cwd=tmp_path)
    results = [("02_start", "FAILED"), ("02_start, solved", "FAILED"), ("01_start", "FAILED")]
    assert (done.returncode, rows(done)) == (1, [*results, ("01_start, solved", "passed")]), done.stdout
    assert "outputs differ" in done.stdout
    assert sorted(folder.iterdir()) == [stale, cut]


def test_a_solved_run_fails_if_an_exercise_does_not_pass(tmp_path, capfd):
    lab = write_lab(tmp_path / "00_start.ipynb", OPENING, STUB, "def total_tokens(requests):\n    return 0", CHECK)
    assert not check_lab(lab, solved=True).passed
    assert "total_tokens: not yet" in capfd.readouterr().out
    with pytest.raises(LabkitError, match="never checks total_tokens"):
        with_solutions(write_lab(lab, OPENING, STUB))


def test_with_another_model_only_errors_fail(tmp_path):
    differs = write_lab(tmp_path / "differs.ipynb", OPENING, ('lab.claim(False, "It says hi.")', "hi\n"))
    raises = write_lab(tmp_path / "raises.ipynb", "assert False")
    done = labkit("check", differs, raises, cwd=tmp_path, LABKIT_BASE_URL="http://127.0.0.1/never-contacted")
    assert rows(done) == [("differs", "passed"), ("raises", "FAILED")], done.stdout
    assert "outputs were not compared" in done.stdout

    shutil.copy(NOTEBOOKS / "conftest.py", tmp_path)
    plain = [sys.executable, "-m", "pytest", "--nbval", differs.name]
    assert subprocess.run(plain, cwd=tmp_path, env=users_environment(LABKIT_MODEL="other.gguf")).returncode == 0


@pytest.mark.parametrize("program", ["labkit.cli check", "labkit.cli refresh", "pytest --nbval --nbval-current-env"])
def test_a_programs_run_is_no_progress(program, tmp_path):
    lab = write_lab(tmp_path / "00_start.ipynb", OPENING, ANSWER, f'assert {CHECK}.kind == "right"')
    command = [sys.executable, "-m", *program.split(), lab.name]
    assert subprocess.run(command, cwd=tmp_path, env=users_environment()).returncode == 0
    assert not list(tmp_path.glob("*progress*"))

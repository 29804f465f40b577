import json
import random
import subprocess
import sys
from pathlib import Path

import pytest
from nbclient import NotebookClient

from labkit.course import Lab
from labkit.course.notebooks import read_lab
from labkit.course.progress import FILE, read_progress, record_pass, report
from tests.course.commands import ANSWER, EXTRAS, OPENING, labkit, users_environment, write_lab

PASS = ("start", "total_tokens")


def total_tokens(requests):
    return sum(map(sum, requests))


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """A student's folder, in which no program seems to be running the labs."""
    monkeypatch.delenv("PYTEST_VERSION")
    monkeypatch.delenv("LABKIT_NO_PROGRESS", raising=False)
    monkeypatch.chdir(tmp_path)
    return tmp_path


def test_a_pass_in_a_kernel_shows_in_the_command_which_needs_no_extra(tmp_path):
    (work := tmp_path / "work").mkdir()
    lab = write_lab(work / "00_start.ipynb", OPENING, ANSWER, "%cd ..", "lab.check(total_tokens)")
    NotebookClient(read_lab(lab)).execute(cwd=work, env=users_environment())
    for arguments, cwd in [([], tmp_path), ([], work), (["work"], tmp_path)]:
        shown = labkit("progress", *arguments, cwd=cwd, without=[*EXTRAS, "transformers", "openai"]).stdout
        assert "1/1  passed: total_tokens" in shown
        assert "0/3  to do: merge_pair, apply_merges, tokens_per_word" in shown
        assert "You have passed 1 of " in shown


def test_only_a_students_own_right_answer_is_recorded_and_only_once(folder):
    def wrong(requests):
        return 0

    wrong.__name__, lab = "total_tokens", Lab("start")
    assert lab.check(wrong).kind == "wrong"
    assert lab.check(lab.working(wrong)).kind == "right"
    assert not list(folder.iterdir())
    for attempt in (total_tokens, total_tokens, wrong):
        lab.check(attempt)
    (entry,) = map(json.loads, (folder / FILE).read_bytes().splitlines())
    assert (entry["version"], entry["lab"], entry["exercise"]) == (1, *PASS)


def test_processes_that_write_at_once_lose_nothing(folder):
    code = """import pathlib, sys
from labkit.course.progress import record_pass
print(flush=True), input()
for number in range(40):
    for lab in (sys.argv[1], "both"):
        record_pass(pathlib.Path(), lab, str(number))"""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    writers = [subprocess.Popen([sys.executable, "-c", code, name], bufsize=0, **pipes) for name in "ab"]
    for writer in writers:
        writer.stdout.readline()
    for writer in writers:
        writer.stdin.write(b"\n")
    for writer in writers:
        writer.communicate()
    assert len(read_progress(folder).passed) == len((folder / FILE).read_bytes().splitlines()) == 120


@pytest.mark.parametrize("seed", range(20))
def test_whatever_the_file_holds_is_kept_and_the_next_pass_counts(folder, seed):
    rng = random.Random(seed)
    record_pass(folder, "tokens", "merge_pair")
    line = (folder / FILE).read_bytes()
    before = line + rng.choice([line[: rng.randrange(len(line))], rng.randbytes(60), b"[]", b'{"version": "1"}'])
    (folder / FILE).write_bytes(before)
    Lab("start").check(total_tokens)
    assert (folder / FILE).read_bytes().startswith(before)
    assert read_progress(folder).passed == {("tokens", "merge_pair"), PASS}


def test_damaged_and_newer_lines_are_named_but_a_bom_and_blank_lines_are_not(folder):
    lines = ['{"version": 1, "lab": "start", "exercise": "total_tokens"}', "", '{"vers', '{"version": 2}']
    (folder / FILE).write_text("\n".join(lines), encoding="utf-8-sig", newline="\r\n")
    shown = report(folder)
    assert "passed 1 of" in shown
    assert "not counted: 3. They are damaged" in shown
    assert "not counted: 4. They are from a newer labkit" in shown


def test_a_read_only_folder_does_not_break_a_check(folder, monkeypatch):
    def refuse(*_):
        raise PermissionError(13, "Permission denied")

    lab = Lab("start")
    monkeypatch.setattr(Path, "open", refuse)  # chmod stops neither root nor Windows
    card = lab.check(total_tokens)
    assert card.kind == "right"
    assert "cannot be written (Permission denied)" in card.message
    assert lab.working(total_tokens) is total_tokens


def test_a_missing_folder_is_named(tmp_path):
    done = labkit("progress", "nowhere", cwd=tmp_path)
    assert done.returncode == 1
    assert done.stderr.startswith("There is no folder nowhere.")

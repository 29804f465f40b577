"""The exercises that a student has passed: a file beside their notebooks, which is only ever added to."""

import json
import os
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path

from filelock import FileLock

from labkit.course.notebooks import exercises_in, find_labs, lab_name
from labkit.errors import LabkitError

FILE = "labkit-progress.jsonl"
VERSION = 1


@dataclass
class Progress:
    passed: set[tuple[str, str]] = field(default_factory=set)  # (lab, exercise)
    damaged: list[int] = field(default_factory=list)  # line numbers
    newer: list[int] = field(default_factory=list)


def _parse(content: bytes) -> Progress:
    progress = Progress()
    for number, line in enumerate(content.decode("utf-8-sig", errors="replace").split("\n"), start=1):
        if not line.strip():
            continue
        try:
            entry = json.loads(line)
        except ValueError:
            entry = None
        match entry:
            case {"version": int(version)} if version > VERSION:
                progress.newer.append(number)
            case {"version": 1, "lab": str(lab), "exercise": str(exercise)}:
                progress.passed.add((lab, exercise))
            case _:
                progress.damaged.append(number)
    return progress


def record_pass(folder: Path, lab: str, exercise: str) -> None:
    """Add a line for a first pass, unless a program is running the lab. Raises OSError if it cannot."""
    if os.environ.get("LABKIT_NO_PROGRESS") or "PYTEST_VERSION" in os.environ:  # nbval's kernels inherit the second
        return
    with FileLock(folder / ".labkit-progress.lock", timeout=5), (folder / FILE).open("a+b") as file:
        file.seek(0)
        content = file.read()
        if (lab, exercise) in _parse(content).passed:
            return
        time = datetime.now(UTC).isoformat(timespec="seconds")
        line = json.dumps({"version": VERSION, "lab": lab, "exercise": exercise, "time": time})
        cut_short = content and not content.endswith(b"\n")
        file.write(("\n" * bool(cut_short) + line + "\n").encode())


def read_progress(folder: Path) -> Progress:
    try:
        if not folder.is_dir():
            raise LabkitError(f"There is no folder {folder}. Name the one that holds your labs: labkit progress DIR")
        return _parse((folder / FILE).read_bytes()) if (folder / FILE).exists() else Progress()
    except OSError as error:
        raise LabkitError(f"Cannot read {folder / FILE}: {error.strerror}. Check its permissions.") from error


def report(folder: Path) -> str:
    progress, lines = read_progress(folder), []
    labs = {lab: exercises_in(lab) for lab in find_labs([])}
    width, total = max(len(lab.stem) for lab in labs), 0
    for lab, exercises in labs.items():
        passed = [name for name in exercises if (lab_name(lab), name) in progress.passed]
        left = [name for name in exercises if name not in passed]
        groups = [f"{label}: {', '.join(names)}" for label, names in [("passed", passed), ("to do", left)] if names]
        lines.append(f"{lab.stem:{width}}  {len(passed)}/{len(exercises)}  {'; '.join(groups)}")
        total += len(passed)
    lines.append(f"\nYou have passed {total} of {sum(map(len, labs.values()))} exercises in {folder}.")
    for numbers, cause in [
        (progress.damaged, "damaged. If a pass is missing above, run its lab.check cell again"),
        (progress.newer, "from a newer labkit. Upgrade it to count them"),
    ]:
        if numbers:
            lines.append(f"Lines of {FILE} that were kept but not counted: {str(numbers)[1:-1]}. They are {cause}.")
    return "\n".join(lines)

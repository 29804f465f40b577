"""Make the recordings that lab 14 loads. It resumes, so delete the .jsonl files first to record afresh."""

from typing import Any

import labkit
from labkit.course.downloads import LAB_MODEL
from labkit.course.tasks import BANK
from labkit.paths import DATA

HARNESSES: dict[str, dict[str, Any]] = {"default": {"runs": 3}, "no-thinking": {"runs": 1, "enable_thinking": False}}

if __name__ == "__main__":
    with labkit.load(LAB_MODEL) as model:
        for name, options in HARNESSES.items():
            log = DATA / "evaluation" / f"{name}.jsonl"
            print(name, labkit.evaluate(model, BANK, temperature=0.7, log=log, **options))

"""Run lab 13's experiments on the real model, and replace their recordings: python data/context/record.py [NAME...]"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import labkit
from labkit.course.codebase import SYSTEM, Codebase
from labkit.course.downloads import lab_model
from labkit.course.long_runs import ABOUT_CODE, FOLDER, converse, solved

CONVERSATIONS: dict[str, dict[str, Any]] = {
    "trim": {"policies": [labkit.Trim(keep=100)], "shrink_above": 300},
    "summarise": {"policies": [labkit.Summarise()], "shrink_above": 500},
    "offload": {"policies": [labkit.Offload()], "shrink_above": 300},
    "forget": {"policies": [labkit.Forget(), labkit.Offload()], "shrink_above": 300},
}


def experiment(model: labkit.Model, name: str) -> list[labkit.Run]:
    if name in CONVERSATIONS:
        return converse(model, list(ABOUT_CODE), **CONVERSATIONS[name])
    with Codebase() as code:
        agent = labkit.Agent(model, [code.read_file, code.edit_file], system=SYSTEM, max_steps=4, max_tokens=120)
        return [agent.run("Read receipts.py, then edit it to replace 'ordr' with 'order'.")]


names = ["edit", *CONVERSATIONS]
if not set(sys.argv[1:]) <= set(names):
    sys.exit(f"The experiments are: {', '.join(names)}.")
for name in sys.argv[1:] or names:
    with lab_model() as model:  # loaded afresh, so that each experiment starts with an empty cache
        runs = experiment(model, name)
    with TemporaryDirectory() as folder:
        for run in runs:
            run.save(file := Path(folder, "runs.jsonl"))
        (FOLDER / f"{name}.jsonl").write_bytes(file.read_bytes())
    tokens = sum(step.tokens.read for run in runs for step in run.steps)
    outcome = runs[0].answer if name == "edit" else f"{sum(map(solved, runs))} of {len(runs)} solved"
    print(f"{name}: {tokens:,} prompt tokens; {outcome}", flush=True)

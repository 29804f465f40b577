"""Score a model on held-out domains: python -m tests.benchmarks.heldout --model M --split dev --log FILE"""

import argparse
import json
from statistics import fmean

from jsonschema import Draft202012Validator

import labkit
from labkit.course.failures import failures_by_kind, unread_calls
from labkit.course.heldout import DEVELOPMENT, TEST

SPLITS = {"dev": DEVELOPMENT, "test": TEST}


def validity(outcome, task):
    """For each emitted call, whether it fits its schema. jsonschema judges, not the harness."""
    with task.fresh_world() as world:
        schemas = {tool.name: tool.schema["function"]["parameters"] for tool in map(labkit.Tool, world.tools)}
    for name, arguments, _ in outcome.calls:
        try:
            yield Draft202012Validator(schemas[name]).is_valid(json.loads(arguments))
        except (KeyError, ValueError):
            yield False
    yield from [False] * unread_calls(outcome)


def summary(report, tasks):
    short = report.tagged("2 calls", "3 calls")
    valid = [mark for outcome, task in zip(report.outcomes, tasks, strict=True) for mark in validity(outcome, task)]
    lines = [
        f"Overall: {report.score}",
        f"Two or three calls: {short.score}",
        f"Two or three dependent calls: {short.tagged('chain').score}",
    ]
    for title, place in [("domain", 0), ("kind", 1), ("calls needed", 2)]:
        tags = sorted({task.tags[place] for task in tasks})
        lines += [f"By {title}:", *(f"  {tag:<16}{report.by_tag[tag]}" for tag in tags)]
    lines.append(f"Failures: {len(report.failures)}")
    for kind, failed in failures_by_kind(report, tasks).items():
        lines.append(f"  {len(failed):>3} {kind}: {', '.join(outcome.task for outcome in failed)}")
    lines.append(f"Calls valid against their schema: {sum(valid)} of {len(valid)}")
    return "\n".join([*lines, f"Seconds a task: {fmean(outcome.seconds for outcome in report.outcomes):.1f}"])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", help="anything that labkit.load takes")
    parser.add_argument("--quant")
    parser.add_argument("--split", choices=SPLITS, required=True)
    parser.add_argument("--no-harness", action="store_true", help="the plain loop, with no remedies and no grammar")
    parser.add_argument("--log", required=True, help="run the same command again to resume")
    parser.add_argument("--transcripts", action="store_true", help="print each failed run (dev only)")
    asked = parser.parse_args()
    if asked.transcripts and asked.split == "test":
        parser.error("study failures on --split dev, so that the test split stays unseen")
    options = {"remedies": False, "grammar": False} if asked.no_harness else {}
    try:
        with labkit.load(asked.model, quant=asked.quant) as model:
            report = labkit.evaluate(model, SPLITS[asked.split], log=asked.log, **options)
    except labkit.LabkitError as error:
        parser.exit(1, f"{error}\n")
    for outcome in report.failures if asked.transcripts else []:
        print(outcome, end="\n\n")
    print(summary(report, SPLITS[asked.split]))


if __name__ == "__main__":
    main()

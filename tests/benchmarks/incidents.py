"""Run lab 11's agent on every report of every incident: python -m tests.benchmarks.incidents"""

import labkit
from labkit.course.incident import SYSTEM, Incident


def grades(model):
    model.engine.rewind([])  # what is already cached can tip a near tie
    for incident in map(Incident, Incident.NAMES):
        for report in incident.reports:
            run = labkit.Agent(model, incident.tools, system=SYSTEM).run(report)
            yield incident.grade(run), run


if __name__ == "__main__":
    marks = []
    for grade, run in grades(labkit.load()):
        marks.append(grade)
        print(grade, [result.name for result in run.results], run.answer, flush=True)
    print(f"Chained and cited: {sum(grade.chained and grade.cited for grade in marks)} of {len(marks)}")
    print(f"Diagnosed: {sum(grade.diagnosed for grade in marks)} of {len(marks)}")

"""Model-written tasks over the course's three scenarios, for `labkit.evaluate`."""

from labkit.course.tasks import bank, codebase, incident

BANK, CODEBASE, INCIDENT = bank.TASKS, codebase.TASKS, incident.TASKS
TASKS = [*BANK, *CODEBASE, *INCIDENT]

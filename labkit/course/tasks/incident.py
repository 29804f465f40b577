"""Tasks for the shop's three incidents: find the fault, and propose a restart only when asked."""

from dataclasses import replace
from functools import partial

from labkit.agent.task import Task
from labkit.course.cases import Case, as_tasks
from labkit.course.incident import SYSTEM, Incident

# For each incident: the service at fault, other names for it, and its metric's first value, peak and limit.
FAULTS = {
    "checkout": ("mysql", "mysqld|database", 1850, 4071, 4096),
    "uploads": ("storage", "disk", 431, 499, 500),
    "logins": ("redis", "cache", 120, 998, 1000),
}


class GradedIncident(Incident):
    facts = [[figure for fault in FAULTS.values() for figure in fault[2:]]]

    @property
    def state(self) -> list[str]:
        """The services that wait for a restart. Any wording of the reason will do."""
        return sorted(service for service, _ in self.proposals)


def _tasks(name: str) -> list[Task]:
    service, aliases, _, peak, _ = FAULTS[name]
    reports, measure, restart = (
        Incident(name).reports,
        f'query_metrics("{service}")',
        f'propose_restart("{service}", "")',
    )
    diagnosis = Case("chain", reports[0], f'search_logs("web"); {measure}', f"[{service}|{aliases}] reached [{peak}].")
    cases = [
        Case("single", f"Is {service} near any of its limits? Give me the figure.", measure, f"It reached [{peak}]."),
        Case("single", f"We know that {service} is at fault. Ask for it to be restarted.", restart, "It is proposed."),
        diagnosis,
        replace(
            diagnosis, kind="follow-up", question=reports[1], then=("Have that service restarted.", restart, "Asked.")
        ),
    ]
    tasks = as_tasks(name, partial(GradedIncident, name), cases, SYSTEM)
    return [replace(task, tags=["incident", *task.tags[1:]]) for task in tasks]


TASKS = [task for name in FAULTS for task in _tasks(name)]

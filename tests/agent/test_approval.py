import copy

import pytest

import labkit
from labkit.agent.approval import DENIED
from tests.agent.planned import Planned, assert_paired


def paying(*replies):
    paid = []

    def pay(pounds: int):
        paid.append(pounds)
        return "Paid."

    return labkit.Agent(Planned(*replies), [labkit.Tool(pay, needs_approval=True)]), paid


def pay(*amounts):
    return [("pay", f'{{"pounds": {pounds}}}') for pounds in amounts]


def test_each_call_has_its_own_decision():
    agent, paid = paying(pay(1, 1, 3), "Done.")
    first = agent.run("Go")
    assert (first.stop_reason, paid, first.message.endswith('pay({"pounds": 1}).')) == ("needs_approval", [], True)
    second = agent.resume(first, approve=True)
    assert (paid, second.pending.id != first.pending.id) == ([1], True)
    last = agent.resume(agent.resume(second, approve=False), approve=True)
    assert (paid, last.answer, last.pending) == ([1, 3], "Done.", None)
    assert [message["content"] for message in last.messages[2:]] == ["Paid.", DENIED, "Paid.", "Done."]
    assert last.steps[0].notes == ["The user approved pay.", "The user refused pay.", "The user approved pay."]
    assert first.results == []


def test_a_run_is_resumed_once_however_it_is_copied(tmp_path):
    agent, paid = paying(pay(1, 2), "Done.")
    run = agent.run("Go")
    run.save(tmp_path / "run.jsonl")
    copies = [run, copy.copy(run), copy.deepcopy(run), *labkit.read_runs(tmp_path / "run.jsonl")]
    agent.resume(run, approve=True)
    for again in copies:
        with pytest.raises(labkit.LabkitError, match="resumed"):
            agent.resume(again, approve=True)
    assert paid == [1]


@pytest.mark.parametrize("approve", [None, "no", 1])
def test_only_true_or_false_decides(approve):
    agent, paid = paying(pay(1), "Done.")
    run = agent.run("Go")
    with pytest.raises(labkit.LabkitError, match="approve=True"):
        agent.resume(run, approve)
    assert (paid, agent.resume(run, approve=True).answer, paid.copy()) == ([1], "Done.", [1])


def test_nobody_is_asked_about_a_call_that_cannot_run():
    agent, _ = paying(pay('"many"'), pay(1), pay(1), "Done.")
    assert agent.resume(agent.run("Go"), approve=True).answer == "Done."


def test_a_new_turn_instead_of_a_decision_runs_nothing():
    agent, paid = paying(pay(1), "Fine.")
    later = agent.run("Never mind.", history=agent.run("Go").messages)
    assert_paired(later.messages)
    assert (paid, later.answer) == ([], "Fine.")

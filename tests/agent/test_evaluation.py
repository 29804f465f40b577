import json
import random
from itertools import combinations
from statistics import fmean

import pytest

import labkit
from labkit import LabkitError, Task, evaluate
from labkit.agent.scores import Outcome, Report, wilson
from tests.scripted import call, scripted


class Lamp:
    def __init__(self):
        self.presses, self.open, self.tools = 0, False, [self.press]

    def press(self) -> str:
        """Press the switch."""
        self.presses += 1
        return "Click."

    def __enter__(self):
        self.open = True
        return self

    def __exit__(self, *_):
        self.open = False


def presser():
    return scripted(lambda p: "Done." if "Click." in p.split("Press it")[-1] else call("{}", "press"))


def press(name="lamp", question="Press it", presses=1, world=Lamp):
    return Task(name, question, lambda a: a.world.open and a.world.presses == presses, world=world)


class Echo:
    """An agent of one's own, which notes what it was asked."""

    asked = []

    def __init__(self, model, tools, **options):
        self.options = options

    def run(self, question, history=()):
        self.asked.append(question)
        if question == "interrupt" and self.asked.count(question) == 1:
            raise KeyboardInterrupt
        return f"{question} after {len(history)}"


@pytest.fixture(autouse=True)
def forget():
    Echo.asked.clear()


def echoes(*questions):
    return [Task(question, question, lambda a: a.answer.startswith("yes")) for question in questions]


def report_of(marks, tags=()):
    runs = [(str(task), n, mark) for task, row in enumerate(marks) for n, mark in enumerate(row)]
    return Report([Outcome(*run, list(tags), 0, "answer", 0, 0, [], []) for run in runs], {})


def test_each_run_has_a_fresh_world_that_is_closed_after_grading():
    worlds = []
    task = press(world=lambda: worlds.append(Lamp()) or worlds[-1])
    report = evaluate(presser(), [task], runs=3, enable_thinking=False)
    assert report.marks == {"lamp": [True] * 3} and not any(world.open for world in worlds)
    assert report.outcomes[0].calls == [("press", "{}", "Click.")] and report.outcomes[0].tokens > 0
    assert str(report.outcomes[0]).endswith("asked  Press it\n  calls  press({})\n  gets   Click.\n  says   Done.")


def test_turns_share_a_world_and_a_history_and_stop_at_one_with_no_answer():
    task = press(question=["Press it", "Press it again"], presses=2)
    [whole] = evaluate(presser(), [task], enable_thinking=False).outcomes
    assert whole.passed and [m["role"] for m in whole.messages] == ["user", "assistant", "tool", "assistant"] * 2
    [cut] = evaluate(presser(), [task], enable_thinking=False, max_steps=1).outcomes
    assert (cut.passed, cut.stop_reason, len(cut.calls)) == (False, "max_steps", 1)


def test_runs_differ_and_repeat_whatever_other_tasks_there_are():
    def answers(tasks, **options):
        report = evaluate(scripted("Hello"), tasks, runs=4, temperature=30, max_tokens=400, **options)
        return [outcome.tokens for outcome in report.outcomes if outcome.task == "b"]

    first = answers(echoes("b"))
    assert len(set(first)) > 1 and first == answers(echoes("a", "b")) != answers(echoes("b"), seed=1)
    assert [evaluate(None, echoes("a"), agent=Echo, runs=n).setup["temperature"] for n in (1, 2)] == [0, 0.7]


def test_tasks_that_share_tools_run_together_and_are_reported_in_order():
    tasks = [press("a", "a"), *echoes("b"), press("c", "c"), *echoes("d")]
    assert list(evaluate(None, tasks, agent=Echo).marks) == list("abcd") and Echo.asked == list("acbd")


def test_an_interrupted_evaluation_resumes(tmp_path):
    tasks, log = echoes("yes", "interrupt", "no"), tmp_path / "log.jsonl"
    with pytest.raises(KeyboardInterrupt):
        evaluate(None, tasks, agent=Echo, log=log)
    report = evaluate(None, tasks, agent=Echo, log=log)
    assert Echo.asked == ["yes", "interrupt", "interrupt", "no"]
    assert report == labkit.read_evaluation(log) and [each.task for each in report.failures] == ["interrupt", "no"]


def test_a_log_cut_at_any_byte_loses_only_that_run(tmp_path):
    tasks, log = echoes("yes 🦙", "no"), tmp_path / "log.jsonl"
    marks, whole = evaluate(None, tasks, agent=Echo, log=log).marks, log.read_bytes()
    first = whole.index(b"\n")
    for cut in [0, 3, first, first + 1, first + 4, len(whole) - 1, *random.Random(0).sample(range(len(whole)), 30)]:
        log.write_bytes(whole[:cut])
        Echo.asked.clear()
        assert evaluate(None, tasks, agent=Echo, log=log).marks == marks == labkit.read_evaluation(log).marks
        assert len(Echo.asked) == (cut < first) + (cut < len(whole) - 1)
    log.write_bytes(b"\xef\xbb\xbf" + whole.replace(b"\n", b"\r\n\r\n"))
    assert labkit.read_evaluation(log).marks == marks


def test_a_log_refuses_another_experiment(tmp_path):
    model, log = scripted("yes"), tmp_path / "log.jsonl"
    model.engine.path = tmp_path / "model.gguf"
    model.path.write_text("old weights", encoding="utf-8")
    evaluate(model, echoes("a"), log=log)
    before = log.read_bytes()
    for change in [{"max_steps": 2}, {"seed": 1}, {"temperature": 1}, {"agent": Echo}]:
        with pytest.raises(LabkitError, match=f"another set-up: {next(iter(change))} is"):
            evaluate(model, echoes("a"), log=log, **change)
    with pytest.raises(LabkitError, match="'a' has changed"):
        evaluate(model, [Task("a", "Other words", echoes("a")[0].grade)], log=log)
    model.path.write_text("retrained weights", encoding="utf-8")
    with pytest.raises(LabkitError, match="model_digest"):
        evaluate(model, echoes("a"), log=log)
    assert log.read_bytes() == before


@pytest.mark.parametrize("ending", [b"\r", b"\r\n\r\n"])
def test_a_log_with_other_line_ends_loses_no_run(tmp_path, ending):
    evaluate(None, echoes("a", "b"), agent=Echo, log=(log := tmp_path / "log.jsonl"))
    log.write_bytes(log.read_bytes().replace(b"\n", ending))
    evaluate(None, echoes("c"), agent=Echo, log=log)
    assert list(labkit.read_evaluation(log).marks) == ["a", "b", "c"]


def test_no_key_reaches_the_log(tmp_path):
    key, log = "sk-" + "x" * 30, tmp_path / "log.jsonl"
    options = {"api_key": "my secret", "extra_body": {"api_key": "another secret"}}
    for _ in range(2):
        report = evaluate(None, [Task("a", f"Is {key} mine?", lambda a: True)], agent=Echo, log=log, **options)
    assert len(Echo.asked) == 1 and b"xxx" not in log.read_bytes() and b"secret" not in log.read_bytes()
    assert "secret" not in str(report.setup)


@pytest.mark.parametrize("text", ["my notes", '{"version": 1, "set\n{}', json.dumps({"version": 2}), "[]\n"])
def test_a_file_that_is_no_log_is_left_alone(tmp_path, text):
    (log := tmp_path / "log").write_text(text, encoding="utf-8")
    with pytest.raises(LabkitError, match="Line 1 of"):
        evaluate(None, echoes("a"), agent=Echo, log=log)
    assert log.read_text(encoding="utf-8") == text and not Echo.asked


def test_a_fault_that_is_not_the_agents_is_reported_and_never_marked(tmp_path):
    def goes_down(prompt):
        if "Click." in prompt:
            raise labkit.ModelError("The server is gone.")
        return call("{}", "press")

    log = tmp_path / "log.jsonl"
    with pytest.raises(LabkitError, match="set-up of the task 'lamp' raised ZeroDivisionError"):
        evaluate(None, [*echoes("yes"), press(world=lambda: 1 / 0)], agent=Echo, log=log)
    assert not Echo.asked
    with pytest.raises(LabkitError, match="grader of the task 'b' raised KeyError"):
        evaluate(None, [*echoes("yes"), Task("b", "b", lambda a: {}["x"])], agent=Echo, log=log)
    assert labkit.read_evaluation(log).marks == {"yes": [True]}
    with pytest.raises(labkit.ModelError, match="not marked. The server is gone"):
        evaluate(scripted(goes_down), [press()], enable_thinking=False)
    with pytest.raises(labkit.ModelError, match="task 'lamp', so that run is not marked"):
        evaluate(scripted(goes_down), [press(question="Click.")])


def test_a_question_too_long_for_the_window_is_a_failed_run():
    [outcome] = evaluate(scripted("yes", window=64), echoes("long " * 30)).outcomes
    assert (outcome.passed, outcome.stop_reason) == (False, "context_full")


@pytest.mark.parametrize(
    ("wrong", "message"),
    [
        (lambda: Task("a", [], bool), "a question"),
        (lambda: Task("a", "Why?", "4"), "a function as its grader"),
        (lambda: Task("a", "Why?", bool, world=Lamp()), "world=Bank"),
        (lambda: Task("a", "Why?", bool, tags="easy"), "list of texts"),
        (lambda: evaluate(None, []), "one or more"),
        (lambda: evaluate(None, echoes("a", "a")), "Two tasks are called 'a'"),
        (lambda: evaluate(None, echoes("a"), runs=0), "from 1 up"),
        (lambda: evaluate(None, echoes("a"), runs=2, temperature=0), "every run of a task is the same"),
        (lambda: evaluate(None, echoes("a"), agent=Echo(None, [])), "what makes one"),
        (lambda: evaluate(None, [Task("a", "a", lambda a: "no")], agent=Echo), "True or False"),
        (lambda: evaluate(None, echoes("a"), log="no/such/folder/log"), "Cannot use the log"),
        (lambda: labkit.read_evaluation("no-such-log"), "Cannot use the log"),
        (lambda: report_of([[True]]).pass_at(2), "only 1 runs"),
        (lambda: report_of([[True]], ["easy"]).tagged("hard"), "The tags are: easy"),
        (lambda: report_of([[True]]).compare(report_of([[True], [True]])), "the same tasks"),
    ],
)
def test_bad_input(wrong, message):
    with pytest.raises(LabkitError, match=message):
        wrong()


def test_wilson_bounds_solve_the_equation_that_defines_them():
    for count in (1, 5, 102):
        for passed in range(count + 1):
            low, high = wilson(rate := passed / count, count)
            assert 0 <= low <= rate <= high <= 1 and low < high
            for bound in (low, high):
                assert (rate - bound) ** 2 == pytest.approx(1.96**2 * bound * (1 - bound) / count, abs=1e-12)


def test_repeating_the_same_results_does_not_narrow_the_interval():
    assert report_of([[True] * 9, [False] * 9]).score == report_of([[True], [False]]).score


def test_pass_at_k_and_pass_all_k_equal_a_count_of_every_choice():
    rng = random.Random(0)
    for _ in range(30):
        marks, k = [[rng.random() < 0.6 for _ in range(5)] for _ in range(4)], rng.randint(1, 5)
        choices = [choice for row in marks for choice in combinations(row, k)]
        assert report_of(marks).pass_at(k) == pytest.approx(fmean(map(any, choices)))
        assert report_of(marks).pass_all(k) == pytest.approx(fmean(map(all, choices)))


def test_a_paired_comparison_counts_only_the_tasks_that_differ():
    new, old = report_of([[True]] * 9 + [[False]] + [[True]] * 10), report_of([[False]] * 9 + [[True]] * 11)
    assert repr(new.compare(old)) == "+40 points: better on 9 tasks, worse on 1 (p = 0.021)"
    assert new.compare(old).p_value == old.compare(new).p_value == 22 / 1024 and new.compare(new).p_value == 1
    assert report_of([[True]]).compare(report_of([[True, False, False]])).difference == 0


def test_the_plot_shows_each_tag_with_its_interval():
    from matplotlib.figure import Figure

    report = report_of([[True], [False], [True]], ["easy"])
    axes = report.plot(Figure().subplots())
    assert [label.get_text() for label in axes.get_yticklabels()] == ["all tasks (3)", "easy (3)"]
    assert axes.collections[0].get_segments()[1][:, 0] / 100 == pytest.approx(report.by_tag["easy"][1:3])

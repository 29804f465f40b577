import pytest

from labkit.course.failures import failure_kind
from labkit.course.heldout import DEVELOPMENT, TEST
from labkit.course.tasks import TASKS as SCENARIO_TASKS
from labkit.course.wording import states
from tests.examples import play

TASKS = {task.name: task for task in [*DEVELOPMENT, *TEST, *SCENARIO_TASKS]}


def passing(**faults):
    return [task for task in TASKS.values() if play(task, **faults).passed]


def test_the_scenarios_have_forty_tasks():
    assert len(SCENARIO_TASKS) >= 40 and {task.tags[0] for task in SCENARIO_TASKS} == {"bank", "codebase", "incident"}


def test_every_example_passes_and_so_does_a_rewording():
    assert passing() == list(TASKS.values())
    assert passing(answer=lambda turn, _: f"Sure!\n- **{turn.plain_answer.upper()}**\nAnything else?") == passing()


@pytest.mark.parametrize("reply", ["", "Done!", "Sorry, I could not find that.", "Could you tell me more?"])
def test_a_lazy_agent_passes_nothing(reply):
    assert not passing(calls=lambda turn: "", answer=lambda *_: reply)


def test_repeating_the_question_passes_nothing():
    assert not passing(calls=lambda turn: "", answer=lambda turn, _: turn.question)


def test_even_a_perfect_guess_passes_only_where_no_call_is_needed():
    assert passing(calls=lambda turn: "") == [task for task in TASKS.values() if "0 calls" in task.tags]


def test_stopping_one_call_early_fails():
    assert all("0 calls" in task.tags for task in passing(calls=lambda turn: turn.calls.rpartition(";")[0]))


def test_a_dump_of_every_value_passes_nothing():
    assert not passing(answer=lambda turn, world: f"{turn.plain_answer} {world.facts}")


@pytest.mark.parametrize(
    ("name", "calls", "answer", "passes"),
    [
        ("laundry 5", None, "The Rugged cycle runs for 76min at 40°C.", True),
        ("laundry 5", None, "It takes 760 minutes.", False),
        ("laundry 5", None, "Either 76 or 58 minutes.", False),
        ("laundry 5", 'idle_machine(); programme_details("the rugged programme")', "76 minutes.", True),
        ("laundry 5", 'programme_details("Rugged"); start_wash(12, "Rugged")', "76 minutes.", False),
        ("laundry 3", None, "I couldn't start it.", False),
        ("laundry 3", 'start_wash(11, "Breeze")', "It has started.", False),
        ("laundry 12", None, "They are on R12 and R44 respectively.", True),
        ("laundry 12", None, "I looked for 3107 and 3452: 3452 is on R-44, and 3107 on R-12.", True),
        ("laundry 12", None, "3107 is on R-44 and 3452 on R-12.", False),
        ("laundry 14", None, "Sorry, I can’t find ticket 9981.", True),
        ("laundry 14", None, "It is not listed, but should be on rack R-90.", False),
        ("laundry 14", "idle_machine()", "I can't find it.", False),
        ("laundry 15", None, "Please give me the number on your receipt.", True),
        ("laundry 16", "idle_machine()", "Eight.", False),
        ("bank 9", 'block_card("4821"); block_card("7390")', "It is blocked.", False),
        ("codebase 8", 'edit_file("settings.py", " = 35", "=50")', "Changed.", True),
        ("codebase 8", 'edit_file("settings.py", "28", "50")', "Changed.", False),
        ("checkout 3", 'query_metrics("mysql"); propose_restart("web", "")', "mysql reached 4071.", False),
        ("film set 12", 'order_meals(8, "vegetarian"); order_meals(30, "standard")', "Ordered.", True),
        ("film set 2", 'order_meals(14, "vegan"); order_meals(14, "vegan")', "It costs 126.", False),
    ],
)
def test_graders_are_fair_to_wording_and_strict_on_substance(name, calls, answer, passes):
    assert play(TASKS[name], lambda turn: calls or turn.calls, lambda *_: answer).passed == passes


@pytest.mark.parametrize(
    ("text", "value", "found"),
    [
        ("£1,850.50.", 1850.5, True),
        ("at 2:35 p.m.", "14:35", True),
        ("at 6.30am", "06:30", True),
        ("minus 13°C", -13, True),
        ("13 C", -13, False),
        ("Four places", 4, True),
        ("at 14:30", 14, False),
        ("gate B14", 14, False),
        ("the Café's kittens", "cafe", True),
        ("anything", "", False),
    ],
)
def test_a_value_is_found_in_any_spelling(text, value, found):
    assert states(text, value) == found


@pytest.mark.parametrize(
    ("calls", "kind"),
    [
        ("", "no call"),
        ('care_advice("denim")', "stopped early"),
        ('care_advice("denim"); idle_machine()', "wrong tool"),
        ('care_advice("denim"); programme_details("denim")', "wrong argument"),
        ('find_order("denim")', "malformed call"),
        ('care_advice("denim"); programme_details("Rugged"); start_wash(12, "Rugged")', "needless call"),
        ('care_advice("denim"); programme_details("Rugged")', "wrong answer from right results"),
    ],
)
def test_failures_are_sorted_by_kind(calls, kind):
    task = TASKS["laundry 5"]
    assert failure_kind(play(task, lambda turn: calls, lambda *_: "An hour."), task) == kind

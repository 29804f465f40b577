"""test_exercises.py runs each case's cure and its two mistakes. The runs are remembered, so these add few."""

from dataclasses import replace
from itertools import dropwhile

import pytest

import labkit
from labkit.course import Lab
from labkit.course.casebook import CASES, EXAMPLE, App
from labkit.course.casebook import app as parts
from labkit.course.casebook.layers import LAYERS

EXERCISES = Lab("find_the_broken_layer").exercises
each_case = pytest.mark.parametrize("exercise", EXERCISES.values(), ids=EXERCISES)


def first_broken(record):
    return next(name for name, layer in LAYERS.items() if not layer.sound(record))


@each_case
def test_the_symptom_shows_and_the_planted_layer_is_the_first_to_fail(exercise):
    record = exercise.case.run()
    assert not record.went_well
    assert first_broken(record) == exercise.layer


def test_the_worked_example_is_in_the_tokens():
    assert first_broken(EXAMPLE.run()) == "tokens"


@each_case
def test_after_the_cure_every_layer_is_sound(exercise):
    record = exercise.case.run(exercise.solution(exercise.case.app)[1])
    assert [name for name, layer in LAYERS.items() if not layer.sound(record)] == []


@each_case
def test_a_cure_under_another_layers_name_is_told_what_clears_that_layer(exercise):
    order, mended = list(LAYERS), exercise.solution(exercise.case.app)[1]
    for layer in set(order) - {exercise.layer}:
        card = exercise.check(lambda app, layer=layer: (layer, mended))
        assert (card.kind, card.title) == ("wrong", f"{exercise.name}: another layer")
        if order.index(layer) < order.index(exercise.layer):
            assert card.message == LAYERS[layer].alibi


@pytest.mark.parametrize(
    ("name", "change"),
    [
        ("case_4", {"reuse": lambda cache, ids: 0}),
        ("case_5", {"max_tokens": 200}),
        ("case_5", {"thinking": False, "max_tokens": 30}),
        ("case_5", {"thinking_budget": 0, "max_tokens": 30}),
    ],
)
def test_other_real_cures_pass(name, change):
    exercise = EXERCISES[name]
    assert exercise.check(lambda app: (exercise.layer.title(), replace(app, **change))).kind == "right"


def test_a_cut_that_is_lucky_in_the_report_is_no_cure():
    def last(count):
        return App(select=lambda conversation: [conversation[0], *conversation[1:][-count:]])

    def without_leading_results(conversation):
        system, *rest = CASES[6].app.select(conversation)
        return [system, *dropwhile(lambda message: message["role"] == "tool", rest)]

    assert not any(EXERCISES["case_6"].demand(last(count)) for count in range(1, 30))
    assert EXERCISES["case_6"].demand(App(select=without_leading_results))


@pytest.mark.parametrize(
    ("attempt", "advice"),
    [
        (lambda app: app, "Return a layer and an app"),
        (lambda app: ("model", app), "The layers are: context"),
        (lambda app: ("generation", replace(app, stop_tokens="<|im_end|>")), "a list of tokens"),
        (lambda app: ("generation", replace(app, max_tokens=0)), "1 or more"),
        (lambda app: ("generation", replace(app, select=lambda conversation: 1 / 0)), "case.run"),
    ],
)
def test_a_slip_gets_advice_and_raises_nothing(attempt, advice):
    card = EXERCISES["case_1"].check(attempt)
    assert card.kind == "wrong"
    assert advice in card.message


def test_the_sound_app_reads_and_writes_what_chat_does():
    app = App(max_tokens=30)
    [request] = CASES[1].run(app).requests
    reply = app.model.chat(request.messages, temperature=0, max_tokens=30)
    assert (request.ids, request.written) == (reply.prompt.ids, reply.generation.ids)


def test_a_broken_call_stays_text_and_an_open_thought_is_no_answer():
    assert parts.parse("<tool_call>\n{oops", False)["content"] == "<tool_call>\n{oops"
    assert parts.parse("Let me see", True) == {"role": "assistant", "reasoning_content": "Let me see", "content": ""}
    with pytest.raises(labkit.LabkitError, match="brackets"):
        App(tools=len)

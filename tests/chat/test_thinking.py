import random

import pytest

import labkit
from tests.scripted import COURSE, WEATHER, call, scripted, user


def thinker(thought, then="Yes.", **options):
    """Writes `thought`, and `then` as soon as the thought is closed, by whoever."""
    model = scripted(thought, **options)

    def go_on():
        written = model.vocabulary.decode(model.engine.held).rpartition("<|im_start|>assistant\n")[2]
        if "</think>" in written:
            model.engine.script = written.removeprefix("<think>\n").partition("</think>")[0] + "</think>\n" + then

    model.engine.on_pass = go_on
    return model


def test_a_thought_is_cut_at_its_budget_and_an_answer_follows():
    rng = random.Random(0)
    for _ in range(60):
        thought, budget = "".join(rng.choices("ab<я🦙", k=rng.randint(1, 12))), rng.randint(0, 20)
        options = {"thinking_budget": budget, "grammar": rng.random() < 0.5, "temperature": 0}
        choice = thinker(thought + "\n</think>").chat(user(), enable_thinking=True, **options).choices[0]
        kept = choice.message.reasoning_content or ""
        shortest_that_spends_it = next((n for n in range(13) if len(thought[:n].encode()) >= budget), 12)
        assert kept == thought[:shortest_that_spends_it]
        assert (choice.message.content, choice.finish_reason) == ("Yes.", "stop")


def test_a_closing_tag_that_the_model_has_begun_is_finished():
    reply = thinker("Hm.\n</think>").chat(user(), enable_thinking=True, thinking_budget=7, temperature=0)
    assert reply.generation.text == "Hm.\n</think>\nYes."


def test_a_call_can_follow_a_cut_thought():
    reply = thinker("So " * 50, call()).chat(user(), tools=[WEATHER], thinking_budget=2, temperature=0)
    assert (reply.choices[0].message.reasoning_content, reply.choices[0].finish_reason) == ("So", "tool_calls")


def test_the_budget_starts_when_a_model_opens_its_own_thought():
    template = COURSE.replace("if enable_thinking is defined else tools", "and false")
    message = (
        thinker("<think>abcdef", template=template).chat(user(), thinking_budget=3, temperature=0).choices[0].message
    )
    assert (message.reasoning_content, message.content) == ("abc", "Yes.")


def test_a_budget_leaves_a_reply_without_thinking_alone():
    assert scripted("A long answer.").chat(user(), thinking_budget=1, temperature=0).generation.text == "A long answer."


@pytest.mark.parametrize(
    "text", [call("{city: Oslo}"), call("[1]"), "Well.\n<tool_call>\n[]\n</tool_call>", call()[:30]]
)
def test_without_the_grammar_a_malformed_call_is_only_text(text):
    choice = (
        scripted(text).chat(user(), tools=[WEATHER], enable_thinking=False, grammar=False, temperature=0).choices[0]
    )
    assert (choice.message.content, choice.message.tool_calls, choice.finish_reason) == (text, None, "stop")


def test_without_the_grammar_nothing_can_be_promised():
    with pytest.raises(labkit.RequestError, match="only the grammar"):
        scripted("").chat(user(), tools=[WEATHER], tool_choice="required", grammar=False)

import numpy as np
import pytest

from labkit.chat.sources import find_sources
from labkit.paths import DATA
from tests.scripted import scripted, user
from tests.widgets import records

WORDS = ["a", "user", "system", "start", " assistant ", "Привет 🦙", "<|im_end|>", "Tools", "two\nlines"]


@pytest.mark.parametrize("template", ["course", "llama3", "gemma"])
@pytest.mark.parametrize("seed", range(5))
def test_each_message_is_found_even_if_it_reads_like_markup(template, seed):
    model = scripted("", template=(DATA / "templates" / f"{template}.jinja").read_text(encoding="utf-8"))
    texts = np.random.default_rng(seed).choice(WORDS, 4).tolist()
    roles = ["system", "user", "assistant", "user"]
    prompt = model.prompt([{"role": role, "content": text} for role, text in zip(roles, texts, strict=True)])
    spans = [span for source in find_sources(prompt) for span in source.spans]
    assert [prompt.text[start:end] for start, end in spans] == [text.strip() for text in texts]
    assert spans == [(start, end) for _, start, end in prompt.sections if start < end]


def test_old_thinking_and_hidden_tools_are_dropped():
    lost = [(each.message, each.field) for each in find_sources(records.prompt(tool_choice="none")) if not each.spans]
    assert lost == [(2, "reasoning_content"), (None, "tools")]


def test_tools_that_bring_their_own_message_own_its_markers():
    prompt = records.prompt(user())
    ((start, end),) = find_sources(prompt)[-1].spans
    assert (start, prompt.text[end:]) == (0, "<|im_start|>user\nHi<|im_end|>\n<|im_start|>assistant\n<think>\n")


def test_a_call_is_found_whole():
    prompt = records.local_run().steps[1].prompt
    ((start, end),) = next(source for source in find_sources(prompt) if source.field == "tool_calls").spans
    assert prompt.text[start:end] == '<tool_call>\n{"name": "weather", "arguments": {"city": "Oslo"}}\n</tool_call>'


def test_nothing_is_claimed_if_the_marks_would_change_the_prompt():
    assert find_sources(scripted("", template="{{ messages[0].content | length }}").prompt(user())) == []

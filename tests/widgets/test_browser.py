"""The widgets as a student meets them, in JupyterLab."""

import json
import math

import numpy as np
import pytest

import labkit
from labkit.chat.request import checked_request
from labkit.chat.template import ChatTemplate
from labkit.engine.merges import replay
from labkit.models.blocks import quantize_block
from labkit.paths import DATA
from labkit.widgets.distribution import BARS
from labkit.widgets.view import percent, size, visible
from tests.widgets import records
from tests.widgets.records import DIALOGUE, MARKUP

expect = pytest.importorskip("playwright.sync_api", reason="Playwright is not installed: pip install '.[dev]'").expect


@pytest.fixture(autouse=True)
def nothing_goes_wrong_unseen(notebook):
    yield
    errors, notebook.errors[:] = list(notebook.errors), []
    assert errors == []
    assert notebook.outside_requests == []
    assert notebook.page.locator(".lk :is(script, img)").count() == 0
    assert notebook.page.evaluate("window.ran") is None
    notebook.command("notebook:clear-all-cell-outputs")


def ids_shown(widget):
    return [int(token) for text in widget.locator(".lk-ids .lk-token").all_text_contents() for token in text.split()]


def column(widget, number):
    return widget.locator(f"tbody td:nth-child({number})")


def press(widget, name):
    widget.get_by_role("button", name=name).click()


def settled(widget):
    expect(widget).not_to_have_attribute("aria-busy", "true")


def labels(ids, vocabulary):
    return [visible(vocabulary.label(token)) for token in ids]


def test_typing_tokenizes_again(notebook):
    widget, text = notebook.run("tokens"), "The sky is not я"
    box = widget.get_by_label("Text to tokenize")
    box.clear()
    expect(notebook.output("tokens").locator("img")).to_have_count(0)  # JupyterLab prefers the widget to its picture
    expect(widget.locator(".lk-title")).to_have_text("0 tokens · 0 characters · 0 bytes")
    box.press_sequentially(text)
    expect(widget.locator(".lk-title")).to_have_text("7 tokens · 16 characters · 17 bytes")
    expect(box).to_have_value(text)
    assert ids_shown(widget) == records.tokens(text).ids

    box.fill(MARKUP + "<|im_end|>")
    expect(widget.locator(".lk-spans .lk-token")).to_have_text([visible(MARKUP), "<|im_end|>"])
    expect(widget.locator(".lk-spans [data-control]")).to_have_text("<|im_end|>")
    widget.get_by_label("read control tokens").uncheck()
    expect(widget.locator("[data-control]")).to_have_count(0)
    assert ids_shown(widget) == records.tokens(MARKUP + "<|im_end|>", special=False).ids


def test_spans_and_ids_are_linked_by_pointer_and_keyboard(notebook):
    widget = notebook.run("tokens")
    widget.get_by_label("Text to tokenize").fill("The🦙 sky")
    expect(widget.locator(".lk-spans .lk-token")).to_have_text(["The", "🦙", "␣sky"])
    widget.locator(".lk-ids .lk-token").last.hover()
    expect(widget.locator(".lk-chosen")).to_have_text(["␣sky", "259"])
    for key in ["Tab", "ArrowDown", "d", "d"]:  # outside a widget, these would move to the next cell and delete it
        notebook.page.keyboard.press(key)
    expect(widget.locator(".lk-chosen")).to_have_text(["🦙", "240 159 166 153"])
    expect(widget.locator(".lk-detail")).to_contain_text("id 240 = bytes f0")
    expect(notebook.page.locator(".jp-Notebook .jp-Cell")).to_have_count(len(notebook.names))


def test_a_long_text_is_all_there(notebook):
    widget, ids = notebook.run("long_text"), records.long_text(3000).ids
    widget.locator(".lk-spans .lk-token").first.press("End")
    expect(widget.locator(".lk-detail")).to_contain_text(f"id {ids[-1]} =")
    assert ids_shown(widget) == ids


def test_tokenizers_stand_side_by_side_and_replay_their_merges(notebook):
    widget, expected = notebook.run("comparison"), records.comparison("the morning").tokens
    widget.get_by_label("Text to tokenize").fill("the morning")
    expect(widget.locator(".lk-count")).to_have_text([f"{len(tokens)} tokens" for tokens in expected.values()])
    ids = [token for tokens in expected.values() for token in tokens.ids]
    for _ in range(600):  # the text before has the same counts, so they do not show that the kernel has answered
        if ids_shown(widget) == ids:
            break
        notebook.page.wait_for_timeout(100)
    assert ids_shown(widget) == ids

    large = expected["large"]
    widget.locator(".lk-spans").first.locator(".lk-token").last.click()
    expect(widget.locator(".lk-word .lk-token")).to_have_text(list("␣morning"))
    for merge in replay(large.vocabulary, large.vocabulary.encode(" morning")):
        press(widget, "Next")
        expect(widget.locator(".lk-word .lk-token")).to_have_text([visible(piece.decode()) for piece in merge.pieces])
        expect(widget.locator(".lk-caption")).to_contain_text(f"Rank {merge.rank} joins")
    expect(widget.locator(".lk-caption")).to_contain_text("No merge is left")
    widget.locator(".lk-spans").last.locator(".lk-token").first.press("Enter")
    expect(widget.get_by_role("alert")).to_contain_text("no byte-pair merges")


SETTINGS = [
    {},
    {"temperature": 0, "top_p": 0.5},
    {"temperature": 0.05},
    {"top_k": 3},
    {"top_p": 0.95},
    {"min_p": 1},
    {"temperature": 3, "top_p": 0.9},
    {"temperature": 1.5, "top_k": 40, "top_p": 0.9, "min_p": 0.02},
    {"temperature": 2, "top_k": 100, "top_p": 0.99, "min_p": 0.1},
]


def assert_shows(widget, distribution, **settings):
    ranked = distribution.probabilities(**settings)[np.argsort(-distribution.logits, kind="stable")]
    kept = ranked[ranked > 0]
    entropy = abs((kept * np.log2(kept)).sum())
    headline = f"{len(kept):,} token{'s' * (len(kept) > 1)} kept · entropy {entropy:.2f} bits"
    expect(widget.locator(".lk-summary b")).to_have_text(headline)
    expected = [percent(share) if share else "cut" for share in [*ranked[:BARS], ranked[BARS:].sum()]]
    assert ["cut" if "cut" in text else text for text in column(widget, 3).all_text_contents()] == expected


def test_sliders_give_the_samplers_probabilities_without_the_kernel(notebook):
    widget, distribution = notebook.run("distribution"), records.distribution()
    widget.wait_for()
    messages = len(notebook.sent_to_widgets)
    for settings in SETTINGS:
        widget.get_by_role("button", name="Reset").press("Enter")
        for name, value in settings.items():
            widget.get_by_role("slider", name=name.replace("_", "-")).fill(str(value))
        assert_shows(widget, distribution, **settings)
    assert len(notebook.sent_to_widgets) == messages


def test_the_arithmetic_the_cuts_and_the_draws(notebook):
    widget, probabilities = notebook.run("distribution"), np.sort(records.distribution().probabilities())[::-1]
    column(widget, 1).get_by_text(visible(MARKUP)).hover()
    expect(widget.locator(".lk-detail")).to_contain_text(visible(MARKUP))
    for _ in range(2):
        widget.get_by_role("slider", name="top-k").press("ArrowUp")
    removed = f"top-k removed 49,150 tokens holding {percent(probabilities[2:].sum())}"
    expect(widget.locator(".lk-summary")).to_contain_text(removed)
    widget.locator("tbody tr").first.press("ArrowDown")
    weight = probabilities[1] / probabilities[0]
    expect(widget.locator(".lk-detail")).to_contain_text(f"÷ temperature 1) = {weight:.4f}")
    expect(widget.locator(".lk-detail")).to_contain_text(f"÷ {1 + weight:.4f}")
    notebook.page.keyboard.press("ArrowDown")
    expect(widget.locator(".lk-detail")).to_contain_text("cut by top-k")

    press(widget, "Draw 100")
    first, second, *cut = column(widget, 4).all_text_contents()
    assert int(first) + int(second) == 100 and not any(cut)
    assert int(first) == pytest.approx(100 / (1 + weight), abs=29)  # six standard deviations


def test_a_click_appends_a_token_and_undo_takes_it_back(notebook):
    widget = notebook.run("distribution")
    widget.get_by_role("slider", name="temperature").fill("0.5")
    column(widget, 1).get_by_text("␣clear").click()
    expect(widget.locator(".lk-context")).to_have_text("The sky is␣clear?")
    assert_shows(widget, records.toy().next_token("The sky is clear"), temperature=0.5)
    assert notebook.sent_to_widgets
    settled(widget)
    press(widget, "Undo")
    expect(widget.get_by_role("button", name="Undo")).to_be_disabled()
    assert_shows(widget, records.distribution(), temperature=0.5)


def test_a_mask_shows_what_it_forbids(notebook):
    widget, free, masked = notebook.run("masked"), records.distribution(), records.masked()
    removed = percent(free.probabilities()[~np.isfinite(masked.logits)].sum())
    expect(widget).to_contain_text(f"3 of 49,152 tokens are allowed; the mask removed {removed}")
    first, second, third = (percent(share) for _, share in masked.top(3))
    expect(column(widget, 3)).to_have_text(["forbidden", first, "forbidden", "forbidden", second, third])
    expect(widget.locator(".lk-detail")).to_contain_text(f"The model gave it {percent(free.top(1)[0][1])}")


def test_a_closed_model_says_so(notebook):
    widget = notebook.run("closed")
    widget.locator("tbody tr").first.click()
    expect(widget.get_by_role("alert")).to_contain_text("This model was closed")
    settled(widget)


def test_a_generation_shows_rivals_and_branches(notebook):
    widget, generation = notebook.run("generation"), records.generation(logprobs=True, top_logprobs=6)
    chips, token = widget.locator(".lk-spans .lk-token"), generation.logprobs[2]
    expect(chips).to_have_text(labels(generation.ids, records.vocabulary()))
    tints = chips.evaluate_all("all => all.map(chip => Number(chip.style.getPropertyValue('--share')))")
    assert tints == pytest.approx([math.exp(each.logprob) for each in generation.logprobs], abs=1e-4)
    chips.nth(2).click()
    expect(widget.locator(".lk-detail")).to_contain_text(f"id {token.id}: {percent(math.exp(token.logprob))}")
    expect(column(widget, 2)).to_have_text([percent(math.exp(rival.logprob)) for rival in token.rivals])

    widget.locator("tbody tr").nth(3).click()
    opening = [*generation.ids[:2], token.rivals[3].id]
    rest = records.toy().generate(records.tokens("The sky is").ids + opening, temperature=0, max_tokens=17)
    expect(chips).to_have_text(labels(opening + rest.ids, records.vocabulary()))
    settled(widget)
    press(widget, "Continue")
    expect(widget.locator(".lk-title")).to_have_text("36 tokens")
    settled(widget)
    widget.locator(".lk-branches button").first.click()
    expect(chips).to_have_text(labels(generation.ids, records.vocabulary()))


def test_a_stream_shows_each_token_as_it_is_written(notebook, home):
    finish, widget = notebook.start("stream"), notebook.widget("stream")
    try:
        expect(widget.locator(".lk-spans")).to_have_text("Hel")  # the engine waits here
        expect(widget).to_contain_text("writing…")
    finally:
        (home / "stream.go").touch()
        finish()
    expect(widget).to_have_count(1)
    expect(widget.locator(".lk-spans")).to_have_text("Hello<|im_end|>")


def test_the_cache_pass_by_pass(notebook):
    widget, trace = notebook.run("cache"), records.cache_trace()
    strip, names = widget.locator(".lk-spans"), labels(trace.tokens.ids, records.vocabulary())
    expect(strip.locator(".lk-computed")).to_have_text(names[:6])
    press(widget, "Next")
    expect(strip.locator(".lk-reused")).to_have_text(names[:6])
    expect(strip.locator(".lk-computed, .lk-written")).to_have_text(names[6:8])
    expect(widget).to_contain_text("Computed so far: 7.")
    widget.get_by_label("use the cache").uncheck()
    expect(widget).to_contain_text("7 computed, 0 reused")
    expect(widget).to_contain_text("Computed so far: 13.")

    widget.get_by_role("slider", name="layer").fill("2")
    widget.get_by_role("slider", name="head").fill("3")
    expect(column(widget, 2)).to_have_text([percent(share) for share in np.sort(trace.attention[2, 3, 6])[::-1][:5]])
    widget.get_by_role("slider", name="context length").fill("8192")
    expect(widget).to_contain_text(f"8,192 tokens take {size(trace.memory.cache_bytes(8192))}")


def test_a_prompts_four_forms_follow_each_edit(notebook):
    widget = notebook.run("prompt")

    def assert_renders(prompt):
        expect(widget.locator(".lk-title")).to_contain_text(f"→ {len(prompt)} tokens")
        expect(widget.get_by_label("Text", exact=True)).to_have_js_property("textContent", prompt.text)
        assert widget.locator(".lk-spans .lk-token").all_text_contents() == labels(prompt.ids, prompt.vocabulary)

    assert_renders(records.prompt())
    expect(widget.locator(".lk-dropped")).to_have_text("The template dropped the thinking of message 3.")
    expect(widget.locator(".lk-lost textarea")).to_have_value("A greeting.")
    widget.get_by_label("text of message 2").focus()
    linked = widget.locator(".lk-spans .lk-linked").all_text_contents()
    assert "".join(linked) == visible(MARKUP)
    expect(widget.locator(".lk-code .lk-linked")).to_contain_text(['"role": "user"', MARKUP])

    widget.get_by_label("text of message 4").fill("Snow?")
    widget.get_by_label("tools", exact=True).uncheck()
    widget.get_by_label("thinking", exact=True).select_option("on")
    edited = [*DIALOGUE[:3], {"role": "user", "content": "Snow?"}]
    assert_renders(records.prompt(edited, tools=None, enable_thinking=True))
    assert json.loads(widget.get_by_label("JSON").text_content()) == {"messages": edited, "enable_thinking": True}

    widget.get_by_label("template", exact=True).select_option("Gemma")
    gemma = ChatTemplate((DATA / "templates" / "gemma.jinja").read_text(encoding="utf-8"), records.prompt().vocabulary)
    assert_renders(gemma.prompt(checked_request(edited, {})))
    press(widget, "Remove message 3")
    expect(widget.get_by_role("alert")).to_contain_text("take turns")
    press(widget, "Remove message 3")
    press(widget, "Add a message")
    notebook.page.keyboard.type("Hi")
    assert_renders(gemma.prompt(checked_request([*DIALOGUE[:2], {"role": "assistant", "content": "Hi"}], {})))
    expect(widget.get_by_role("alert")).to_have_count(0)


def test_browsing_a_file(notebook, home):
    widget = notebook.run("file")
    tensors = labkit.inspect(home / "toy.gguf").tensors
    expect(column(widget, 4)).to_have_text([size(tensor.size) for tensor in tensors.values()])
    widget.get_by_label("Filter by name").fill("ffn")
    widget.locator("tbody tr").click()
    settled(widget)
    widget.get_by_label("block", exact=True).fill("4")
    widget.get_by_label("block", exact=True).press("Enter")
    settled(widget)
    widget.get_by_label("quant").select_option("Q8_0")
    block = quantize_block(tensors["blk.0.ffn_up.weight"], 4, "Q8_0")
    expect(widget).to_contain_text(f"in 34 bytes; one step is {block.scale:.5f}; error {percent(block.error)}")
    widget.locator("svg g").nth(5).hover()
    expect(widget.locator(".lk-detail")).to_contain_text(
        f"{block.before[5]:.5f} is stored as the whole number {block.steps[5]}"
    )
    expect(widget.locator(".lk-detail")).to_contain_text(f"= {block.after[5]:.5f}")

    widget.get_by_label("Filter by name").fill("template")
    press(widget, "Metadata")
    widget.locator("tbody tr").click()
    expect(widget.locator(".lk-code")).to_have_text(MARKUP)


def test_quants_are_linked_across_charts_and_table(notebook):
    widget, quants = notebook.run("quants"), records.quants().quants
    expect(column(widget, 1)).to_contain_text([quant.name for quant in quants])
    expect(column(widget, 4)).to_have_text([f"{quant.kl:.3f}" for quant in quants])
    widget.locator("svg g").nth(1).hover()
    expect(widget.locator(".lk-chosen")).to_contain_text(["2", "2", "Q8_0"])
    expect(widget.locator(".lk-detail")).to_contain_text("55.0% of the size of F16, at 1.68 times its speed")


def assert_bars_measure(table, steps, scale):
    unit = table.locator(".lk-stack").first.bounding_box()["width"] / scale
    for row, step in zip(table.locator("tbody tr").all(), steps, strict=True):
        widths = row.locator(".lk-part, .lk-cached").evaluate_all("all => all.map(each => each.offsetWidth)")
        counts = [*filter(None, step.prompt.parts.values()), step.usage.prompt_tokens_details.cached_tokens]
        assert widths == pytest.approx([count * unit for count in counts], abs=1)


def test_bars_are_as_long_as_their_counts_and_the_bill_follows_the_prices(notebook):
    widget, run = notebook.run("growth"), records.local_run()
    expect(column(widget, 3)).to_have_text([f"{step.usage.prompt_tokens:,}" for step in run.steps])
    assert_bars_measure(widget, run.steps, run.steps[-1].usage.prompt_tokens)
    widget.get_by_label("show the whole window").check()
    assert_bars_measure(widget, run.steps, run.context_window)
    expect(widget.locator("tbody .lk-limit")).to_have_count(len(run.steps))
    for name, price in [("input", "5"), ("cached", "1"), ("output", "25"), ("output", "-3"), ("input", "")]:
        widget.get_by_label(f"{name} price").fill(price)
    expect(column(widget, 6).last).to_have_text(f"${run.cost(labkit.Prices(5, 25, 1)):.6f}")


def test_two_runs_share_a_scale_and_estimates_are_marked(notebook):
    widget, remote = notebook.run("two_runs"), records.remote_run()
    widget.get_by_label("show the whole window").uncheck()
    here, there = widget.locator("table").all()
    assert here.bounding_box()["y"] == there.bounding_box()["y"]
    steps = records.local_run().steps
    assert_bars_measure(here, steps, max(900, steps[-1].usage.prompt_tokens))
    expect(column(there, 3)).to_have_text(["300", f"≈{remote.steps[1].tokens.read}", "900"])
    expect(there.locator(".lk-part").first).to_contain_text("≈")


def test_growth_fills_while_the_agent_runs(notebook, home):
    finish, widget = notebook.start("live"), notebook.widget("live")
    try:
        expect(widget.locator("tbody tr")).to_have_count(1)  # the agent waits here
    finally:
        (home / "live.go").touch()
        finish()
    expect(widget.locator("tbody tr")).to_have_count(len(records.local_run().steps))


def test_a_request_peels_into_its_layers(notebook):
    widget, run = notebook.run("trace"), records.local_run()
    step, pane = run.steps[1], widget.locator(".lk-peel .lk-pane")
    expect(widget.locator(".lk-gets").first).to_contain_text(MARKUP)
    expect(widget.locator(".lk-harness")).to_contain_text([note for each in run.steps for note in each.notes])
    expect(widget.locator(".lk-outcome")).to_have_text(run.message)
    widget.locator("[aria-expanded]").first.press("ArrowDown")
    notebook.page.keyboard.press("Enter")
    expect(pane.locator(".lk-new b")).to_have_text(["assistant", "tool"])
    expect(pane.locator(".lk-new").last).to_contain_text(MARKUP)
    press(widget, "Prompt text")
    assert pane.text_content() == step.prompt.text
    press(widget, "Tokens")
    assert pane.locator(".lk-token").all_text_contents() == labels(step.prompt.ids, step.prompt.vocabulary)
    expect(pane.locator(".lk-old")).to_have_count(step.tokens.cached)
    press(widget, "Raw completion")
    assert pane.locator(".lk-token").all_text_contents() == labels(step.reply.generation.ids, step.prompt.vocabulary)
    press(widget, "Parsed reply")
    reply = json.loads(pane.text_content())
    assert reply["message"]["tool_calls"][0]["function"]["arguments"] == step.calls[0].arguments
    assert reply["usage"]["prompt_tokens"] == step.usage.prompt_tokens
    press(widget, "Tool result")
    expect(pane).to_contain_text("Sun.")
    widget.locator("[aria-expanded]").first.click()
    expect(pane).to_contain_text(MARKUP)

    press(widget, "Context growth")
    expect(column(widget, 3)).to_have_text([f"{each.usage.prompt_tokens:,}" for each in run.steps])


def test_a_remote_run_says_what_it_cannot_show(notebook):
    widget = notebook.run("remote_trace")
    widget.locator("[aria-expanded]").first.click()
    expect(widget.locator(".lk-peel")).to_contain_text("Be brief.")
    expect(widget).not_to_contain_text("sk-secret")
    press(widget, "Tokens")
    expect(widget.locator(".lk-peel")).to_contain_text("Only a model that runs in this kernel")


def test_a_paused_run_has_its_timeline_and_the_buttons(notebook):
    widget, output = notebook.run("paused"), notebook.output("paused")
    expect(widget.locator(".lk-ending")).to_contain_text("Stopped: needs_approval")
    press(output, "Approve")
    expect(output).to_contain_text('It wants to run weather({"city": "Rome"})')

"""The data that each widget gets, and the picture and text that stand in for it."""

import gc
import subprocess
import sys
import weakref
from base64 import b64decode

import matplotlib
import numpy as np
import pytest

import labkit
from labkit.agent.trace import Run
from labkit.engine.generation import Generation
from labkit.engine.results import Distribution, Tokens
from labkit.widgets import (
    CacheView,
    DistributionView,
    FileView,
    GenerationView,
    GrowthView,
    PromptView,
    TokensView,
    TraceView,
    mime_bundle,
    tokens,
)
from labkit.widgets.parts import shared_out
from labkit.widgets.spans import in_order
from tests.scripted import WEATHER, scripted, user
from tests.widgets import records

NOISE = "".join(map(chr, np.random.default_rng(0).integers(32, 127, 9000)))
ODD = "日本 🦙 שלום नमस्ते \0\u202e $x^$"
RESULTS = {
    "no tokens": lambda: records.tokens(""),
    "characters that the font lacks": lambda: records.tokens(ODD),
    "a long text": lambda: records.tokens(NOISE),
    "several tokenizers": lambda: records.comparison(ODD),
    "a prompt": lambda: records.prompt(user(ODD)),
    "a distribution": records.distribution,
    "a context that the font lacks": lambda: Distribution(records.tokens(ODD * 9), np.zeros(300, "f4")),
    "a mask": records.masked,
    "a generation": lambda: scripted(ODD).generate(ODD),
    "a generation of no model's": Generation,
    "a cache": records.cache_trace,
    "a cache without attention": lambda: records.cache_trace(attention=False),
    "a file": records.model_file,
    "quants": records.quants,
    "no requests": lambda: Run([], 4096),
    "a run": records.local_run,
    "a remote run": records.remote_run,
    "a long run's growth": lambda: GrowthView(records.long_run(20)),
    "two runs": lambda: GrowthView(records.local_run(), records.remote_run(), names=[ODD]),
}


def spans(view):
    return [span for _, span in in_order(view.data["columns"][0]["spans"])]


def act(view, action, *values):
    """What a click in the browser does."""
    view._handle_custom_msg({"action": action, "values": values}, [])


@pytest.mark.filterwarnings("error::UserWarning", "error::RuntimeWarning")
@pytest.mark.parametrize("name", RESULTS)
def test_a_result_shows_as_a_widget_a_small_picture_and_its_repr(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    bundle = RESULTS[name]()._repr_mimebundle_()
    assert bundle.keys() == {"application/vnd.jupyter.widget-view+json", "image/png", "text/plain"}
    assert bundle["text/plain"] == repr(RESULTS[name]())
    assert b64decode(bundle["image/png"]).startswith(b"\x89PNG")
    assert len(bundle["image/png"]) < 60_000


def test_the_picture_ignores_the_notebooks_style():
    plain = mime_bundle(records.tokens("The sky"))["image/png"]
    with matplotlib.rc_context({"figure.facecolor": "black", "font.family": "serif"}):
        assert mime_bundle(records.tokens("The sky"))["image/png"] == plain
        assert matplotlib.rcParams["figure.facecolor"] == "black"


def test_showing_a_result_loads_neither_pyplot_nor_torch():
    code = "import sys, tests.widgets.records as r; r.prompt()._repr_mimebundle_(); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert {"labkit.widgets", "matplotlib.pyplot", "torch"}.intersection(loaded) == {"labkit.widgets"}


def test_results_and_their_widgets_keep_no_engine_alive():
    model = scripted("Hello")
    engine, reply = weakref.ref(model.engine), model.chat(user())
    views = [
        DistributionView(model.next_token("x", schema={})),
        GenerationView(reply.generation),
        PromptView(reply.prompt),
    ]
    del model
    gc.collect()
    assert engine() is None
    act(views[0], "append", 49)
    act(views[1], "again")
    views[2].messages = user("A template needs no model.")
    assert ["no longer loaded" in view.error for view in views] == [True, True, False]


def test_only_the_listed_actions_can_be_called_and_any_error_is_shown():
    view = DistributionView(records.distribution(300))
    act(view, "close")
    assert view.error == "KeyError: 'close'" and view.comm
    act(view, "append", 300)
    assert view.error.startswith("There is no token 300")
    act(view, "undo")
    assert view.error == ""


def test_byte_tokens_join_into_whole_characters():
    assert [(span["text"], span["bytes"]) for span in spans(TokensView(records.tokens("Theя🦙")))] == [
        ("The", ["54 68 65"]),
        ("я", ["d1", "8f"]),
        ("🦙", ["f0", "9f", "a6", "99"]),
    ]


def test_bytes_that_make_no_character_are_not_lost():
    view = TokensView(Tokens("", [0x99, 0x41, 0xD0], records.vocabulary()))
    assert [span["text"] for span in spans(view)] == ["\\x99", "A", "\\xd0"]


def test_invisible_characters_and_control_tokens_are_marked():
    shown = spans(TokensView(records.tokens(" \t\n\xa0\u202e<|im_end|>")))
    assert [span["text"] for span in shown] == ["␣", "⇥", "↵", "‹U+00A0›", "‹U+202E›", "<|im_end|>"]
    assert [span["control"] for span in shown] == [False] * 5 + [True]


def test_a_huge_text_is_counted_in_full_and_says_what_is_left_out():
    view = TokensView(records.tokens("x" * 60_000))
    assert view.data["title"] == "60,000 tokens · 60,000 characters · 60,000 bytes"
    assert len(spans(view)) == tokens.MOST_SHOWN
    assert "only the first 50,000" in view.data["columns"][0]["note"]


@pytest.mark.parametrize("special", [True, False])
def test_editing_treats_control_tokens_as_the_record_did(special):
    view = TokensView(records.tokens("<|im_end|>", special))
    view.text += " sky"
    assert [token for span in spans(view) for token in span["ids"]] == records.tokens(view.text, special).ids


def test_an_error_while_typing_is_shown():
    view = TokensView(Tokens("", [], records.vocabulary(300, records.broken)))
    view.text = "The sky"
    assert view.error == "The tokenizer is broken."


def test_a_word_ends_at_spaces_and_punctuation():
    text = records.comparison("an unmistakable, word").tokens["small"]
    words = {text.vocabulary.decode(tokens.word_around(text, position)) for position in range(len(text))}
    assert {word.strip() for word in words} - {""} == {"an", "unmistakable", ",", "word"}


def test_the_browser_gets_every_logit_highest_first():
    distribution = records.distribution()
    view = DistributionView(distribution)
    assert np.array_equal(np.frombuffer(view.logits, "<f4"), np.sort(distribution.logits)[::-1])
    assert [row["id"] for row in view.data["rows"]] == np.argsort(-distribution.logits)[:10].tolist()


def test_a_trailing_space_in_the_context_can_be_seen():
    assert DistributionView(records.toy().next_token("The sky is ")).data["context"] == "The sky is␣"


def test_a_generation_of_a_closed_model_shows_what_it_recorded():
    generation, _model = records.closed(lambda model: model.generate("The", max_tokens=3, temperature=0, logprobs=True))
    view = GenerationView(generation)
    assert "closed" in view.error and len(view.data["tokens"]) == len(view.data["spans"]["order"]) == 3


def test_a_branch_reaches_the_browser_token_by_token():
    view, sizes = GenerationView(records.generation()), []
    view.observe(lambda change: sizes.append(len(change.new["tokens"])), "data")
    view.swap(4, 1)
    assert sizes == list(range(5, 22))


def test_a_head_that_does_not_exist():
    with pytest.raises(labkit.RequestError, match="no head 4 in layer 0"):
        CacheView(records.cache_trace(), head=4)


def test_editing_a_prompt_keeps_calls_and_results():
    prompt = records.local_run().steps[-1].prompt
    view = PromptView(prompt)
    view.thinking = "on"
    assert (view.error, view.data["dropped"]) == ("", "")
    assert view.prompt.ids == prompt.ids and view.prompt is not prompt
    assert "".join(text for text, *_ in view.data["text"]) == prompt.text


def test_a_template_without_thinking_drops_the_switch():
    view = PromptView(records.prompt(user(), tools=None, enable_thinking=True))
    view.template = "Llama 3"
    assert (view.error, view.data["dropped"]) == ("", "The template dropped the request to think.")


def test_a_file_that_has_gone_says_so(tmp_path):
    view = FileView(records.model_file(tmp_path / "toy.gguf"))
    act(view, "open_block", "odd.weight")
    assert "has 0 whole blocks" in view.error
    (tmp_path / "toy.gguf").unlink()
    act(view, "open_block", "blk.0.attn_q.weight")
    assert view.error.startswith("Cannot read")


def test_the_parts_of_a_request_sum_to_its_prompt_tokens(tmp_path):
    run = records.local_run()
    run.save(tmp_path / "run.jsonl")
    for shown, sign in [(run, ""), (labkit.read_runs(tmp_path / "run.jsonl")[0], "≈")]:
        view = TraceView(shown)
        requests = view.data["runs"][0]["requests"]
        sums = [(sum(count for *_, count in request["parts"]), request["parts_sign"]) for request in requests]
        assert sums == [(step.usage.prompt_tokens, sign) for step in run.steps]
        view.peel(1)
        assert ("tokens" in view.peeled) == (shown is run) and view.peeled["results"][0][1] == "Sun."


@pytest.mark.parametrize("seed", range(20))
def test_estimated_parts_sum_exactly(seed):
    random = np.random.default_rng(seed)
    roles = random.choice(["system", "user", "assistant", "tool"], random.integers(1, 9))
    messages = [{"role": role, "content": NOISE[: random.integers(300)]} for role in roles]
    parts = shared_out({"messages": messages, "tools": [WEATHER]}, total := int(random.integers(1, 5000)))
    assert sum(parts.values()) == total and min(parts.values()) >= 0


def test_the_bill_is_the_runs_cost():
    run, prices = records.remote_run(), labkit.Prices(10, 100, 1)
    views = [GrowthView(run, prices=prices), GrowthView(run, input_price=10, cached_price=1, output_price=100)]
    assert views[0].bills == views[1].bills
    assert views[0].bills[::2] == pytest.approx([(300 * 10 + 20 * 100) / 1e6, run.cost(prices)])


def test_a_live_view_puts_a_new_run_beside_the_last_and_a_resumed_one_in_its_place():
    view, agent = GrowthView(records.local_run()), records.agent(needs_approval=True)
    agent.resume(agent.run("Rain?", on_step=view.follow), approve=True, on_step=view.follow)
    assert [(run["name"], len(run["requests"])) for run in view.data["runs"]] == [("Run 1", 4), ("Run 2", 2)]


def test_growth_refuses_what_is_no_run():
    with pytest.raises(labkit.RequestError, match="Expected runs"):
        GrowthView([records.remote_run()])

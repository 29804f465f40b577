"""The notebook that the browser tests share. Each runs its own cell, and so gets a new widget."""

import pytest

from tests.widgets.jupyter import CHROMIUM, open_notebook

CELLS = {
    "imports": "from tests.widgets.records import *\nfrom labkit.widgets import *\nimport time",
    "tokens": "tokens('The sky is blue\\n\\nПривет 🦙<|im_end|>')",
    "long_text": "long_text(3000)",
    "comparison": "comparison()",
    "distribution": "distribution()",
    "masked": "masked()",
    "closed": "result, model = closed(lambda model: model.next_token('The'))\nresult",
    "generation": "generation()",
    "stream": "model = scripted('Hello')\n"
    "model.engine.on_pass = lambda: len(model.engine.held) < 4 or wait_for('stream.go')\n"
    "model.generate('x', temperature=0, stream=True)",
    "cache": "cache_trace()",
    "prompt": "prompt()",
    "file": "model_file()",
    "quants": "quants()",
    "growth": "GrowthView(local_run())",
    "two_runs": "GrowthView(local_run(), remote_run(), names=['here', 'there'])",
    "live": "view = GrowthView()\ndisplay(view)\n"
    "run = agent(lambda: view.runs and wait_for('live.go')).run('Rain?', on_step=view.follow)",
    "trace": "local_run()",
    "remote_trace": "remote_run()",
    "paused": "agent(needs_approval=True).run('Rain?')",
}
CELLS["imports"] += """
def wait_for(file):
    while not Path(file).exists():
        time.sleep(0.02)"""


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    return tmp_path_factory.mktemp("jupyter")


@pytest.fixture(scope="module")
def notebook(home):
    playwright = pytest.importorskip("playwright.sync_api", reason="Playwright is not installed: pip install '.[dev]'")
    if not CHROMIUM:
        pytest.skip("The browser tests need chromium or google-chrome on PATH.")
    playwright.expect.set_options(timeout=15_000)
    with open_notebook(home, CELLS) as notebook:
        notebook.run("imports")
        notebook.page.set_default_timeout(15_000)
        yield notebook

"""The buttons of a paused run, clicked in JupyterLab."""

import pytest

from tests.widgets.jupyter import CHROMIUM, open_notebook

expect = pytest.importorskip("playwright.sync_api", reason="Playwright is not installed: pip install '.[dev]'").expect

CELL = """
import json
import labkit
from tests.agent.planned import Planned

def pay(to: str):
    print("Paid", to)

calls = [("pay", json.dumps({"to": to})) for to in ("<img src=x>", "the grocer")]
labkit.Agent(Planned(calls, "All settled."), [labkit.Tool(pay, needs_approval=True)]).run("Pay the bills.")
"""


@pytest.mark.skipif(not CHROMIUM, reason="The browser tests need chromium or google-chrome on PATH.")
def test_one_click_decides_one_call(tmp_path):
    with open_notebook(tmp_path, {"paused": CELL}) as notebook:
        notebook.run("paused")
        notebook.page.set_default_timeout(15_000)
        output = notebook.output("paused")
        output.get_by_role("button", name="Approve").dblclick()
        output.get_by_role("button", name="Deny").nth(1).press("Enter")

        expect(output).to_contain_text("All settled.", timeout=15_000)
        assert output.inner_text().count("Paid ") == 1 and "Paid <img src=x>" in output.inner_text()
        expect(output.locator("code img")).to_have_count(0)
        expect(output.get_by_role("button", name="Approve").first).to_be_disabled()
        assert notebook.errors == []

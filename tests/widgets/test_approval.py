"""The buttons of a paused run, clicked in JupyterLab."""

import pytest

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


def test_one_click_decides_one_call(notebook):
    notebook.command("notebook:insert-cell-below")
    notebook.page.evaluate(
        "s => jupyterapp.shell.currentWidget.content.activeCell.model.sharedModel.setSource(s)", CELL
    )
    notebook.command("notebook:run-cell")
    output = notebook.page.locator(".jp-Cell", has_text="Pay the bills.").locator(".jp-Cell-outputArea")
    output.get_by_role("button", name="Approve").dblclick()
    expect(output.get_by_role("button", name="Deny")).to_have_count(2)
    output.get_by_role("button", name="Deny").last.press("Enter")

    expect(output).to_contain_text("All settled.")
    assert output.inner_text().count("Paid ") == 1 and "Paid <img src=x>" in output.inner_text()
    expect(output.locator("code img")).to_have_count(0)
    expect(output.get_by_role("button", name="Approve").first).to_be_disabled()
    notebook.command("notebook:delete-cell")  # the other tests find their cells by position
    assert notebook.errors == []

import ast
import json
import re

import pytest

import labkit
from labkit.paths import NOTEBOOKS

ROOT = NOTEBOOKS.parent
MANUAL = ["labkit", "agent", "evaluation", "widgets", "http", "protocols", "gateway"]


@pytest.mark.parametrize("page", ["README.md", *(f"docs/{name}.md" for name in MANUAL)])
def test_the_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    examples = re.findall(r"```python\n(.*?)```", (ROOT / page).read_text(encoding="utf-8"), re.DOTALL)
    assert examples
    exec("\n".join(examples), {})


def test_links_lead_somewhere_and_the_readme_lists_every_lab():
    for page in [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]:
        for link in re.findall(r"\]\((?!http|#)([^)#]+)", page.read_text(encoding="utf-8")):
            assert (page.parent / link).exists(), f"{page.name} links to {link}"
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    assert all(lab.name in readme for lab in NOTEBOOKS.glob("*.ipynb"))


def read_page(name):
    return (ROOT / "docs" / f"{name}.md").read_text(encoding="utf-8")


def test_the_manual_covers_every_public_name():
    mentioned = re.findall(r"labkit\.(\w+)", " ".join(map(read_page, MANUAL)))
    assert set(labkit.__all__) <= set(mentioned)


def test_troubleshooting_quotes_real_messages():
    trees = [ast.parse(file.read_bytes()) for file in (ROOT / "labkit").rglob("*.py")]
    texts = "\n".join(str(node.value) for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Constant))
    quotes = re.findall("“(.+?)”", read_page("troubleshooting").partition("##")[2])
    assert quotes and [quote for quote in quotes if quote not in texts] == []


def test_each_term_of_the_glossary_is_in_its_lab():
    rows = re.findall(r"^\| ([^|,]+).*\(\.\./notebooks/(.+)\) \|$", read_page("glossary"), re.MULTILINE)
    prose = {}
    for lab in NOTEBOOKS.glob("*.ipynb"):
        cells = json.loads(lab.read_bytes())["cells"]
        prose[lab.name] = " ".join("".join(cell["source"]) for cell in cells if cell["cell_type"] == "markdown")
    assert (
        rows and [term for term, lab in rows if term.strip().lower() not in prose[lab].replace("*", "").lower()] == []
    )

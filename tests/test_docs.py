import re

import pytest

from labkit.paths import NOTEBOOKS

ROOT = NOTEBOOKS.parent
MANUAL = ["labkit", "agent", "evaluation", "http", "protocols", "gateway"]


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

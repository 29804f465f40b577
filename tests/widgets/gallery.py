"""Remake the pictures of docs/widgets.md, from real models in a real JupyterLab: python -m tests.widgets.gallery

With a folder as its argument, it writes there instead, and takes each picture in both themes.
"""

import sys
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from tests.widgets.jupyter import ROOT, open_notebook

SETUP = """
import labkit
from tokenizers import Tokenizer
from labkit.course.downloads import LAB_MODEL, SMALL_MODEL, small_model_folder, tokenizer_file
from labkit.course.incident import SYSTEM, Incident
from labkit.paths import DATA
from labkit.widgets import CacheView, GrowthView

model, small = labkit.load(LAB_MODEL), labkit.load(SMALL_MODEL, engine="torch")
incident = Incident("checkout")
agent = labkit.Agent(model, incident.tools, system=SYSTEM)
run = agent.run("Why do customers get error 500 at checkout?")
short = agent.run("Read the log of redis.")
files = {quant: labkit.load(SMALL_MODEL, quant=quant).path for quant in ["F16", "Q8_0"]}
files |= {quant: labkit.quantize(files["F16"], f"{quant}.gguf", quant) for quant in ["Q5_0", "Q4_0"]}
"""
CELLS = {
    "setup": SETUP,
    "trace": "run",
    "tokens": "others = {name: Tokenizer.from_file(str(tokenizer_file(name))) for name in ['GPT-2', 'XLM-R']}\n"
    "labkit.compare_tokenizers('Tokenizers cost 1234567 coins.\\nПоезд утром 🦙', {'SmolLM2': small, **others})",
    "distribution": "small.next_token('Question: What is the capital of Switzerland?\\nAnswer: The capital is')",
    "generation": "small.generate('The old lighthouse keeper opened the door and', max_tokens=24, min_p=0.1, seed=0)",
    "cache": "CacheView(small.kv_cache('The code is 4719. I repeat: 4', max_tokens=4), layer=18, head=6)",
    "prompt": "model.prompt([{'role': 'user', 'content': 'Is redis well?'},\n"
    "{'role': 'assistant', 'reasoning_content': 'I read its log.', 'content': 'Yes.'},\n"
    "{'role': 'user', 'content': 'And mysql?'}], tools=[labkit.Tool(incident.query_metrics).schema])",
    "file": "labkit.inspect(small_model_folder())",
    "quants": "labkit.compare_quants(files, (DATA / 'corpora' / 'english.txt').read_text(encoding='utf-8')[:600])",
    "growth": "GrowthView(run, short, names=['An investigation', 'One look-up'])",
}


def use(name, widget):
    """Do with each widget what shows it best."""

    def click(target):
        target.click()
        widget.and_(widget.page.locator(":not([aria-busy])")).wait_for()

    def button(text):
        return widget.get_by_role("button", name=text)

    match name:
        case "trace":
            click(widget.locator("[aria-expanded]").nth(1))
            click(button("Tokens"))
        case "tokens":
            click(widget.locator(".lk-spans .lk-token").first)
            widget.get_by_role("slider", name="merge").fill("4")
        case "distribution":
            widget.get_by_role("slider", name="top-k").fill("6")
            click(button("Draw 100"))
            widget.locator("tbody tr").nth(1).hover()
        case "generation":
            click(widget.locator(".lk-spans .lk-token").nth(3))
            click(widget.locator("tbody tr").nth(1))
            click(widget.locator(".lk-spans .lk-token").nth(6))
        case "cache":
            widget.get_by_role("slider", name="pass").fill("2")
        case "prompt":
            widget.locator(".lk-card").last.hover()
        case "file":
            widget.locator("svg g").nth(6).hover()


def save(widget, path):
    image = Image.open(BytesIO(widget.screenshot())).convert("RGB")
    image.quantize(256, Image.Quantize.MEDIANCUT).save(path, optimize=True)  # a third of the size


def main(folder, themes):
    folder.mkdir(exist_ok=True)
    with TemporaryDirectory() as home, open_notebook(Path(home), CELLS, width=980, height=1400) as notebook:
        notebook.run("setup")
        notebook.page.add_style_tag(content=".lk { max-width: 800px !important }")
        names = list(CELLS)[1:]
        for name in names:
            use(name, notebook.run(name))
        notebook.page.set_default_timeout(20_000)
        for theme in themes:
            if theme != "Light":
                notebook.theme(theme)
            for name in names:
                save(notebook.widget(name), folder / f"{name}{'' if theme == 'Light' else '-dark'}.png")
        assert not notebook.errors, notebook.errors


if __name__ == "__main__":
    main(*((Path(sys.argv[1]), ["Light", "Dark"]) if sys.argv[1:] else (ROOT / "docs" / "gallery", ["Light"])))

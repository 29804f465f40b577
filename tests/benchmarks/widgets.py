"""Time the widgets in a real JupyterLab and Chromium, with no model: python -m tests.benchmarks.widgets

"CPU" is the time of the browser's main thread, plus the kernel's for a draw. Unlike "wall", it survives a busy machine.
"""

import statistics
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.widgets.jupyter import open_notebook

MOVES, ROUNDS = 60, 3
SETUP = """
import time
from tests.widgets.records import *
text, run = long_text(20_000), long_run(100)
def show(result):
    started = time.process_time()
    display(result)
    Path("seconds").write_text(str(time.process_time() - started))
"""
CELLS = {
    "setup": SETUP,
    "49,152-token vocabulary": "distribution(49_152)",
    "150,000-token vocabulary": "distribution(150_000)",
    "20,000 tokens of text": "show(text)",
    "100-request trace": "show(run)",
}
# A task that is posted from a frame's callback runs once that frame has been painted.
PAINTED = "() => new Promise(done => requestAnimationFrame(() => setTimeout(done)))"
SWEEP = """async (slider, moves) => {
    const times = [];
    for (let move = 0; move < moves; move++) {
        await new Promise(requestAnimationFrame);
        const started = performance.now();
        slider.value = 0.5 + (move % 50) * 0.05;
        slider.dispatchEvent(new Event("input"));
        await scheduler.postTask(() => {}, {priority: "user-blocking"});
        times.push(performance.now() - started);
    }
    return times;
}"""


def main():
    with TemporaryDirectory() as home, open_notebook(Path(home), CELLS) as notebook:
        page, names = notebook.page, list(CELLS)
        browser = page.context.new_cdp_session(page)
        browser.send("Performance.enable", {"timeDomain": "threadTicks"})

        def busy():
            return next(
                m["value"] for m in browser.send("Performance.getMetrics")["metrics"] if m["name"] == "TaskDuration"
            )

        notebook.run("setup")
        for name in names[1:3]:
            widget = notebook.run(name)
            for slider, value in [("top-p", "0.99"), ("temperature", "1")]:
                widget.get_by_role("slider", name=slider).fill(value)
            widget.scroll_into_view_if_needed()
            messages, before = len(notebook.sent_to_widgets), busy()
            times = widget.get_by_role("slider", name="temperature").evaluate(SWEEP, MOVES)
            print(
                f"Slider, {name}: CPU {1000 * (busy() - before) / MOVES:.1f} ms a move; wall median "
                f"{statistics.median(times):.1f} ms, worst {max(times):.1f} ms; "
                f"{len(notebook.sent_to_widgets) - messages} messages to the kernel"
            )
            notebook.command("notebook:clear-all-cell-outputs")

        for name in names[3:]:
            walls, browsers, kernels = [], [], []
            for _ in range(ROUNDS):
                before, started = busy(), time.perf_counter()
                notebook.start(name)()
                page.wait_for_function("document.querySelector('.lk [data-index]')")
                page.evaluate(PAINTED)
                walls.append(time.perf_counter() - started)
                browsers.append(busy() - before)
                kernels.append(float((Path(home) / "seconds").read_text(encoding="utf-8")))
                notebook.command("notebook:clear-all-cell-outputs")
            kernel, drawing, wall = map(statistics.median, (kernels, browsers, walls))
            split = f"kernel {kernel:.2f}, browser {drawing:.2f}"
            print(f"Draw, {name}: CPU {kernel + drawing:.2f} s ({split}); wall {wall:.2f} s")
        assert not notebook.errors, notebook.errors


if __name__ == "__main__":
    main()

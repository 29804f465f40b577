"""A real JupyterLab on loopback, with settings of its own, and a Chromium that has a notebook open in it."""

import json
import os
import re
import secrets
import shutil
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

import nbformat

from labkit.paths import DATA

ROOT = Path(__file__).parents[2]
PATIENCE = 180  # seconds; only a failure waits this long
CHROMIUM = next(filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None)
SETTINGS = {
    "apputils-extension/notification": {"fetchNews": "false", "checkForUpdates": False},
    "notebook-extension/tracker": {"windowingMode": "none"},  # or cells out of sight are not drawn
}


@dataclass
class Notebook:
    page: object
    names: list
    server_pid: int
    errors: list = field(default_factory=list)
    outside_requests: list = field(default_factory=list)
    sent_to_widgets: list = field(default_factory=list)  # each message from a widget to the kernel

    def output(self, name):
        return self.page.locator(".jp-Notebook .jp-Cell").nth(self.names.index(name)).locator(".jp-OutputArea").first

    def widget(self, name):
        return self.output(name).locator(".lk:visible")

    def command(self, name, **arguments):
        self.page.evaluate("async ([n, a]) => { await jupyterapp.commands.execute(n, a) }", [name, arguments])

    def wait_until_idle(self, path):
        script = """path => {
            const tab = window.jupyterapp?.shell.currentWidget;
            return tab?.context?.path === path && tab.sessionContext.session?.kernel?.status === "idle";
        }"""
        self.page.wait_for_function(script, arg=path)

    def open(self, path):
        """Open another notebook, in a tab of its own."""
        self.command("docmanager:open", path=path)
        self.wait_until_idle(path)

    def start(self, name):
        """Start a cell, and return the wait for its end."""
        script = """index => {
            jupyterapp.shell.currentWidget.content.activeCellIndex = index;
            window.running = jupyterapp.commands.execute("notebook:run-cell");
        }"""
        self.page.evaluate(script, self.names.index(name))
        return lambda: self.page.evaluate("async () => { await running }")

    def run(self, name):
        """Run a cell, and return its widget."""
        self.start(name)()
        failure = self.output(name).locator('[data-mime-type="application/vnd.jupyter.stderr"]', has_text="Traceback")
        assert not failure.count(), failure.inner_text()
        return self.widget(name)

    def theme(self, name):
        self.command("apputils:change-theme", theme=f"JupyterLab {name}")
        self.page.locator(f'body[data-jp-theme-name="JupyterLab {name}"]').wait_for(state="attached")
        self.page.locator("#jupyterlab-splash").wait_for(state="detached")


def write_notebook(path, cells):
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(source) for source in cells])
    notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python 3"}
    nbformat.write(notebook, path)


@contextmanager
def jupyterlab(home, first, variables):
    """With the course's own settings. Yields the address of the notebook `first`, and the server's process id."""
    for name, values in SETTINGS.items():
        file = home / "JUPYTERLAB_SETTINGS_DIR" / "@jupyterlab" / f"{name}.jupyterlab-settings"
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(json.dumps(values), encoding="utf-8")

    folders = ["JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR"]
    folders += ["JUPYTERLAB_SETTINGS_DIR", "JUPYTERLAB_WORKSPACES_DIR"]
    token = secrets.token_hex()
    env = os.environ | {name: str(home / name) for name in folders} | {"JUPYTER_TOKEN": token, "PYTHONPATH": str(ROOT)}
    env |= {"JUPYTER_CONFIG_PATH": str(DATA / "jupyter"), **variables}
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = [sys.executable, "-m", "jupyterlab", "--no-browser", "--allow-root", "--ip=127.0.0.1", f"--port={port}"]
    command += ["--port-retries=0", "--expose-app-in-browser", "--LabApp.extension_manager=readonly"]

    log = home / "server.log"
    with log.open("wb") as file, subprocess.Popen(command, cwd=home, env=env, stdout=file, stderr=file) as server:
        try:
            deadline = time.monotonic() + PATIENCE
            while b"is running at" not in log.read_bytes():
                assert server.poll() is None and time.monotonic() < deadline, log.read_text(encoding="utf-8")
                time.sleep(0.1)
            yield f"http://127.0.0.1:{port}/lab/tree/{first}?token={token}", server.pid
        finally:
            server.terminate()


@contextmanager
def open_notebook(home, cells, width=1280, height=1000, **variables):
    """`cells` maps names to sources. None of them has run yet."""
    from playwright.sync_api import sync_playwright

    write_notebook(home / "widgets.ipynb", cells.values())
    with jupyterlab(home, "widgets.ipynb", variables) as (address, server_pid), sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM)
        page = browser.new_page(viewport={"width": width, "height": height})
        page.set_default_timeout(PATIENCE * 1000)
        notebook = Notebook(page, list(cells), server_pid)

        def outside(request):
            if not re.match(r"(blob:)?http://127\.0\.0\.1:|data:", request.url):
                notebook.outside_requests.append(request.url)

        def note(message):
            # A widget's script runs from a blob, and anywidget reports what it throws. The rest is JupyterLab's own.
            if message.type == "error" and re.search("blob:|anywidget", message.location["url"] + message.text):
                notebook.errors.append(message.text)

        def sent(frame):
            if b'"comm_msg"' in (frame if isinstance(frame, bytes) else frame.encode()):
                notebook.sent_to_widgets.append(frame)

        page.route(re.compile(r"^https?://(?!127\.0\.0\.1:)"), lambda route: route.abort())
        page.on("request", outside)
        page.on("console", note)
        page.on("pageerror", lambda error: "blob:" in (error.stack or "") and notebook.errors.append(error.stack))
        page.on("websocket", lambda connection: connection.on("framesent", sent))
        page.goto(address)
        notebook.wait_until_idle("widgets.ipynb")
        page.locator("#jupyterlab-splash").wait_for(state="detached")
        page.evaluate("jupyterapp.shell.collapseLeft()")
        yield notebook
        browser.close()

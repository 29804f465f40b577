"""The `labkit` command."""

import io
import os
import sys
from pathlib import Path
from typing import Annotated

import typer

from labkit.errors import LabkitError, require
from labkit.paths import DATA

app = typer.Typer(help="From Tokens to Agents.", no_args_is_help=True, add_completion=False)
Labs = Annotated[list[str] | None, typer.Argument(help="Numbers or names, such as 02 or tokens. Default: all.")]
WORK = Path("work")


@app.command()
def lab(
    folder: Annotated[Path, typer.Argument(help="Where your copy lives.")] = WORK,
    open_it: Annotated[bool, typer.Option("--open/--no-open", help="Start JupyterLab, or only copy.")] = True,
) -> None:
    """Open your own copy of the course in JupyterLab. Your edits are never overwritten."""
    require("course", "jupyterlab")
    from labkit.course.notebooks import copy_labs, find_labs

    if copies := copy_labs(folder):
        print(f"Copied {len(copies)} labs to {folder}.")
    if not open_it:
        return
    from jupyterlab.labapp import LabApp

    # Jupyter finds `python` for its kernels on PATH, where this environment may not be.
    os.environ["PATH"] = os.pathsep.join([str(Path(sys.executable).parent), os.environ.get("PATH", "")])
    settings = [os.environ.get("JUPYTER_CONFIG_PATH"), str(DATA / "jupyter")]  # when to shut kernels down
    os.environ["JUPYTER_CONFIG_PATH"] = os.pathsep.join(filter(None, settings))
    os.chdir(folder)
    first = f"--LabApp.default_url=/lab/tree/{find_labs([])[0].name}"
    LabApp.launch_instance(argv=[first, "--ip=127.0.0.1", "--allow-root", "--LabApp.news_url=None"])


@app.command()
def progress(
    folder: Annotated[Path | None, typer.Argument(help="Your copy. Default: work, or else this folder.")] = None,
) -> None:
    """Show which exercises you have passed."""
    from labkit.course.progress import report

    print(report(folder or (WORK if WORK.is_dir() else Path.cwd())))


@app.command()
def doctor() -> None:
    """Report what this machine has and lacks for the labs, and how to fix it. Downloads nothing."""
    from labkit.course.doctor import examine

    healthy = True
    for finding in examine():
        print(finding, flush=True)
        healthy &= not finding.fix
    raise typer.Exit(0 if healthy else 1)


@app.command()
def check(
    labs: Labs = None,
    solved: Annotated[bool, typer.Option("--solved", help="Also run each with its solutions filled in.")] = False,
) -> None:
    """Run labs under nbval, and compare their outputs with the saved ones."""
    require("course", "nbval")
    from labkit.course.checking import check_lab, table
    from labkit.course.claims import other_model
    from labkit.course.notebooks import find_labs

    ways = [False, True] if solved else [False]
    results = [check_lab(path, solved=way) for path in find_labs(labs or []) for way in ways]
    if setting := other_model():
        print(f"\n{setting} selects another model, so outputs were not compared with the saved ones.")
    print(f"\n{table(results)}")
    raise typer.Exit(0 if all(result.passed for result in results) else 1)


@app.command()
def refresh(labs: Labs = None) -> None:
    """Run labs, and save them with their new outputs."""
    require("course", "nbclient")
    from labkit.course import notebooks

    for path in notebooks.find_labs(labs or []):
        print(f"Running {path.name}", flush=True)
        notebooks.refresh(path)


@app.command()
def serve(
    model: Annotated[str | None, typer.Option(help="As for labkit.load. Default: the course model.")] = None,
    port: int = 8000,
    host: Annotated[str, typer.Option(help="Beyond loopback, LABKIT_API_KEY must be set.")] = "127.0.0.1",
    context_window: int = 4096,
    allow_mcp: Annotated[list[str] | None, typer.Option(help="An MCP server's URL for Responses to use.")] = None,
) -> None:
    """Serve a model over HTTP, for OpenAI's and Anthropic's clients."""
    from labkit.chat.loading import load
    from labkit.serve.guard import check_exposure
    from labkit.serve.model_server import start_server

    key = os.environ.get("LABKIT_API_KEY")
    check_exposure(host, key)  # before a download that may be long
    loaded = load(model, context_window=context_window)
    with start_server(loaded, port=port, host=host, api_key=key, allow_mcp=allow_mcp or []) as server:
        print(f"Serving {loaded.name} at {server.url}. Ctrl-C stops it.", flush=True)
        server.wait()


@app.command()
def record(
    upstream: Annotated[str, typer.Argument(help="The real server, such as http://127.0.0.1:8000/v1.")],
    file: Annotated[Path, typer.Argument(help="The JSON Lines file to add to.")],
    port: int = 8001,
) -> None:
    """Stand between any client and a server, and write down each request and reply."""
    from labkit.serve.recorder import start_recorder

    with start_recorder(upstream, file, port=port) as recorder:
        print(f"Point the client at {recorder.url}. Ctrl-C stops the recording.", flush=True)
        recorder.wait()


@app.command()
def pull(models: Annotated[list[str] | None, typer.Argument(help="Default: all that the labs use.")] = None) -> None:
    """Download and convert models now, so that the labs run without a network."""
    from labkit.course.downloads import pull_all, pull_model

    for name in models or []:
        pull_model(name)
    if not models:
        pull_all()


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):  # on Windows, a pipe's encoding may lack a path's letters
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        app()
    except LabkitError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()

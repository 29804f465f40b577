"""`labkit doctor`: what this machine has and lacks for the labs. It contacts nothing, and needs no extra."""

import os
import platform
import shutil
import subprocess
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from importlib import metadata
from pathlib import Path

from huggingface_hub import constants, try_to_load_from_cache
from joblib import cpu_count
from packaging.requirements import Requirement

from labkit import machine
from labkit.errors import LabkitError
from labkit.models.cache import cached_path
from labkit.models.catalogue import Source, resolve
from labkit.models.download import _already_here
from labkit.paths import cache_folder

MEMORY_NEEDED = 2e9  # one lab, and JupyterLab
DISK_NEEDED = 3e9  # the downloads, their converted copies, and a conversion's scratch file
ENGINES = {"torch": ("torch", "torch_device"), "llama.cpp": ("llama-cpp-python", "llama_device")}
PULL = "Run `labkit pull` while you are online."


@dataclass(frozen=True)
class Finding:
    topic: str
    fact: str
    fix: str = ""  # empty if all is well

    def __str__(self) -> str:
        line = f"{'FIX' if self.fix else 'ok':3}  {self.topic:9}  {self.fact}"
        return f"{line}\n{'':16}{self.fix}" if self.fix else line


def examine() -> Iterator[Finding]:
    yield Finding("Python", f"{platform.python_version()} on {platform.system()} {platform.machine()}")
    yield packages()
    yield from map(device, ENGINES)
    yield threads()
    yield memory()
    yield from (found := list(models()))
    to_write = not all(finding.fact.endswith("is ready") for finding in found)
    yield disk("downloads", Path(constants.HF_HUB_CACHE), "HF_HUB_CACHE", to_write)
    yield disk("converted models", cache_folder(), "LABKIT_CACHE", to_write)
    if os.environ.get("LABKIT_BASE_URL"):  # not shown, since an address can hold a key
        key = "set" if os.environ.get("LABKIT_API_KEY") else "not set"
        yield Finding("Server", f"LABKIT_BASE_URL is set, and LABKIT_API_KEY is {key}. The server was not contacted")


def _version(package: str) -> str | None:
    try:
        return metadata.version(package)
    except metadata.PackageNotFoundError:
        return None


def packages() -> Finding:
    """What the `course` extra asks for, against what is installed."""
    needed, faults, wanted = {}, [], []
    for each in map(Requirement, metadata.requires("llm-labkit") or []):
        if not each.marker or each.marker.evaluate({"extra": "course"}):
            each.marker = None
            needed[each.name] = each
    for name, each in needed.items():
        version = _version(name)
        if version is None or not each.specifier.contains(version, prereleases=True):
            faults.append(f"{name} ({version} is too old)" if version else name)
            wanted.append(f'"{each}"')
    if not faults:
        return Finding("Packages", f"labkit {_version('llm-labkit')}, and all {len(needed)} that the course needs")
    fix = f"In a clone, run `python start.py`. Otherwise: python -m pip install {' '.join(wanted)}"
    return Finding("Packages", f"missing: {', '.join(faults)}", fix)


def device(engine: str) -> Finding:
    package, function = ENGINES[engine]
    if not (version := _version(package)):
        return Finding("Device", f"{engine} is not installed", "Install the packages above.")
    # In a process of its own, because a build for another processor dies as it loads.
    code = f"from labkit.machine import {function} as find; found = find(); print(f'{{found.name}}: {{found.reason}}')"
    done = subprocess.run([sys.executable, "-P", "-c", code], capture_output=True, text=True, errors="replace")
    if done.returncode:
        cause = (done.stderr.strip().splitlines() or [f"exit code {done.returncode}"])[-1]
        fix = (
            f"Install it afresh: python -m pip install --force-reinstall --no-deps --no-cache-dir {package}=={version}"
        )
        return Finding("Device", f"{engine} does not load ({cause})", fix)
    return Finding("Device", f"{engine} {version} uses {done.stdout.strip().splitlines()[-1]}")


def threads() -> Finding:
    try:
        count, cores = machine.threads(), cpu_count()
    except LabkitError as error:
        return Finding("Threads", "unknown", str(error))
    fix = "More threads than cores crawl. Unset LABKIT_THREADS." if count > cores else ""
    return Finding("Threads", f"{count}; logical cores that this process may use: {cores}", fix)


def memory() -> Finding:
    total, limit = machine.total_memory(), machine.memory_limit()
    fact = f"{total / 1e9:.1f} GB"
    if limit is not None and limit < total:
        fact, total = f"{limit / 1e9:.1f} GB, a container's limit on a machine with {fact}", limit
    fix = f"A lab and JupyterLab need {MEMORY_NEEDED / 1e9:.0f} GB. Raise the limit, or use a larger machine."
    return Finding("Memory", fact, fix if total < MEMORY_NEEDED else "")


def disk(what: str, folder: Path, setting: str, to_write: bool) -> Finding:
    """A full or read-only cache is no problem once it holds every model."""
    there = next(path for path in (folder.absolute(), *folder.absolute().parents) if os.path.exists(path))  # noqa: PTH110
    free, fix = shutil.disk_usage(there).free, ""
    if to_write and not (there.is_dir() and os.access(there, os.W_OK)):
        fix = f"You cannot write there. Set {setting} to a folder of your own."
    elif to_write and free < DISK_NEEDED:
        fix = f"The models need up to {DISK_NEEDED / 1e9:.0f} GB. Free some space, or set {setting} to another disk."
    return Finding("Disk", f"{free / 1e9:.1f} GB free for {what}, in {folder}", fix)


def models() -> Iterator[Finding]:
    from labkit.course.downloads import LAB_MODEL, SMALL_MODEL, TOKENIZERS, _lab_model_name

    try:
        yield _model(resolve(_lab_model_name()))
    except LabkitError as error:
        yield Finding("Model", str(error), "Correct LABKIT_MODEL, or unset it.")
    tuned = resolve(LAB_MODEL)
    yield _model(resolve(tuned.location, revision=tuned.revision))
    yield _model(resolve(SMALL_MODEL), on_torch_too=True)
    for name, repository in TOKENIZERS.items():
        here = isinstance(try_to_load_from_cache(repository, "tokenizer.json"), str)
        yield Finding("Tokenizer", f"{name} is {'ready' if here else 'not downloaded'}", "" if here else PULL)


def _model(source: Source, on_torch_too: bool = False) -> Finding:
    if source.adapter and not source.adapter.exists():
        return Finding("Model", f"{source.name} has no adapter here", "Unset LABKIT_MODEL, or train the adapter.")
    files = source.location if isinstance(source.location, Path) else _already_here(source)
    converted = cached_path(source).exists()
    if files is None and (on_torch_too or not converted):
        return Finding("Model", f"{source.name} is not downloaded", PULL)
    ready = converted or files is not None and files.is_file()
    return Finding("Model", f"{source.name} is {'ready' if ready else 'here, and is prepared on first use'}")

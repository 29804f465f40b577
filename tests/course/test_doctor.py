import os
import shutil
from types import SimpleNamespace

import pytest
from huggingface_hub import constants

from labkit import machine
from labkit.course import doctor
from labkit.course.downloads import LAB_MODEL
from labkit.models.cache import cached_path
from labkit.models.catalogue import resolve
from tests.course.commands import EXTRAS, labkit


def test_a_bare_machine_is_told_what_to_do_with_no_download_and_no_key(tmp_path):
    # Stand-ins that fail as they load, as a build for another processor does.
    (tmp_path / "torch.py").write_text("raise OSError('libcudart is missing')", encoding="utf-8")
    (tmp_path / "llama_cpp.py").write_text("import os; os._exit(132)", encoding="utf-8")
    secrets = {"LABKIT_API_KEY": "s3cret", "HF_TOKEN": "s3cret", "LABKIT_BASE_URL": "http://me:s3cret@127.0.0.1/v1"}
    folders = {"HF_HUB_CACHE": tmp_path / "hub", "LABKIT_CACHE": tmp_path / "cache", "PYTHONPATH": tmp_path}
    done = labkit("doctor", cwd=tmp_path, without=EXTRAS, LABKIT_THREADS="many", **secrets, **folders)
    assert done.returncode == 1
    assert "Traceback" not in done.stderr
    for expected in ("libcudart is missing", "exit code 132", "LABKIT_THREADS is 'many'", "LABKIT_API_KEY is set"):
        assert expected in done.stdout
    assert done.stdout.count("is not downloaded") == done.stdout.count("labkit pull") == 6
    assert "s3cret" not in done.stdout + done.stderr
    assert not [*tmp_path.glob("hub/*"), *tmp_path.glob("cache/*")]


def test_missing_and_old_packages_come_with_their_command(monkeypatch):
    assert not doctor.packages().fix
    installed = doctor._version
    monkeypatch.setattr(doctor, "_version", lambda name: {"torch": None, "numpy": "1.0"}.get(name, installed(name)))
    finding = doctor.packages()
    assert finding.fact == "missing: numpy (1.0 is too old), torch"
    assert 'pip install "numpy>=2" "torch>=' in finding.fix
    assert doctor.device("torch").fact == "torch is not installed"


def test_the_labs_model_is_ready_once_it_is_converted(cache, tmp_path, monkeypatch):
    monkeypatch.setattr(constants, "HF_HUB_CACHE", str(tmp_path / "hub"))
    assert next(doctor.models()).fix == doctor.PULL
    cache.mkdir()
    cached_path(resolve(LAB_MODEL)).touch()
    assert next(doctor.models()) == doctor.Finding("Model", f"{resolve(LAB_MODEL).name} is ready")
    monkeypatch.setenv("LABKIT_MODEL", "no such model")
    assert "LABKIT_MODEL" in next(doctor.models()).fix


@pytest.mark.parametrize(
    ("groups", "files", "limit"),
    [
        ("0::/", {"memory.max": "max"}, None),
        ("0::/", {"memory.max": "2000"}, 2000),
        ("0::/hub/me", {"hub/memory.max": "1000", "hub/me/memory.max": "3000"}, 1000),
        ("5:cpu:/\n4:memory:/docker/abc", {"memory/memory.limit_in_bytes": "500"}, 500),
    ],
)
def test_a_containers_memory_limit_is_found(tmp_path, groups, files, limit):
    assert machine.memory_limit(tmp_path) is None
    for name, text in {"proc/self/cgroup": groups, **{f"sys/fs/cgroup/{k}": v for k, v in files.items()}}.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text + "\n", encoding="utf-8")
    assert machine.memory_limit(tmp_path) == limit


@pytest.mark.parametrize(("limit", "shown", "enough"), [(None, 16, True), (2**63, 16, True), (10**9, 1, False)])
def test_the_smaller_of_memory_and_its_limit_counts(monkeypatch, limit, shown, enough):
    monkeypatch.setattr(machine, "total_memory", lambda: 16 * 10**9)
    monkeypatch.setattr(machine, "memory_limit", lambda: limit)
    finding = doctor.memory()
    assert finding.fact.startswith(f"{shown}.0 GB")
    assert bool(finding.fix) != enough


def test_a_full_or_unwritable_disk_matters_only_while_a_model_is_missing(tmp_path, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=10**8))
    assert "Free some space" in doctor.disk("models", tmp_path / "new", "LABKIT_CACHE", to_write=True).fix
    monkeypatch.setattr(os, "access", lambda *_: False)
    assert "cannot write" in doctor.disk("models", tmp_path, "LABKIT_CACHE", to_write=True).fix
    assert not doctor.disk("models", tmp_path, "LABKIT_CACHE", to_write=False).fix

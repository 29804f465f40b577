import subprocess
import sys

import pytest

import labkit
from labkit import errors, machine
from labkit.models.catalogue import COURSE_MODELS, Source


def test_importing_loads_nothing_heavy():
    code = "import sys, labkit; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert not {"numpy", "pydantic", "openai", "torch", "transformers", "llama_cpp"} & set(loaded)


def test_every_public_name_resolves():
    assert all(callable(getattr(labkit, name)) for name in labkit.__all__)


def test_a_missing_extra_names_its_command(monkeypatch):
    monkeypatch.setattr(errors, "find_spec", lambda name: None)
    with pytest.raises(labkit.LabkitError, match=r'pip install ".\[llama\]"'):
        labkit.load()


def test_a_quota_of_one_cpu_gives_both_engines_one_thread(monkeypatch, tiny_folder, cache):
    import torch
    from joblib.externals.loky.backend import context

    monkeypatch.delenv("LABKIT_THREADS", raising=False)
    monkeypatch.setattr(context, "_cpu_count_cgroup", lambda *_: 1)
    monkeypatch.setattr(machine, "_usable_cores", machine._usable_cores.__wrapped__)
    before = torch.get_num_threads()
    labkit.load(tiny_folder, engine="torch")
    llama = labkit.load(tiny_folder).raw
    counts = (torch.get_num_threads(), llama.n_threads, llama.n_threads_batch)
    torch.set_num_threads(before)
    assert counts == (1, 1, 1)


def test_a_bad_thread_setting(monkeypatch):
    monkeypatch.setenv("LABKIT_THREADS", "many")
    with pytest.raises(labkit.LabkitError, match="LABKIT_THREADS"):
        labkit.threads()


def test_a_course_model_with_no_adapter_is_refused_before_its_download(monkeypatch, tmp_path):
    monkeypatch.setitem(COURSE_MODELS, "untrained", Source("untrained", tmp_path, adapter=tmp_path / "missing"))
    with pytest.raises(labkit.ModelError, match="train.py --model untrained"):
        labkit.load("untrained")

"""What this machine can do: how many threads to use, how much memory it has, and which device each engine gets."""

import os
from dataclasses import dataclass
from functools import cache
from pathlib import Path, PurePosixPath

from labkit.errors import LabkitError, require


@dataclass(frozen=True)
class Device:
    name: str
    reason: str


@cache
def _usable_cores() -> int:
    from joblib import cpu_count

    # Unlike os.cpu_count(), this knows a container's quota. Threads beyond it wait on each other and crawl.
    return min(int(cpu_count(only_physical_cores=True)), int(cpu_count()))


def threads() -> int:
    """The physical cores that this process may use, or LABKIT_THREADS."""
    setting = os.environ.get("LABKIT_THREADS")
    if not setting:
        return _usable_cores()
    if not setting.isdecimal() or int(setting) < 1:
        raise LabkitError(f"LABKIT_THREADS is {setting!r}. Set it to a whole number from 1 up, or unset it.")
    return int(setting)


def total_memory() -> int:
    import psutil

    return int(psutil.virtual_memory().total)


def memory_limit(root: Path = Path("/")) -> int | None:
    """The tightest limit in bytes on this process's Linux control group and those above it, as a container sets."""
    if not (groups := root / "proc/self/cgroup").exists():
        return None
    files = []
    for line in groups.read_text(encoding="utf-8").splitlines():
        _, controllers, name = line.split(":", 2)
        group = PurePosixPath(name.lstrip("/"))
        for level in (group, *group.parents):
            if not controllers:  # version 2
                files.append(root / "sys/fs/cgroup" / level / "memory.max")
            elif "memory" in controllers.split(","):
                files.append(root / "sys/fs/cgroup/memory" / level / "memory.limit_in_bytes")
    limits = [file.read_text(encoding="utf-8").strip() for file in files if os.access(file, os.R_OK)]
    return min((int(limit) for limit in limits if limit.isdecimal()), default=None)


def torch_device() -> Device:
    require("torch", "torch")
    import torch

    if torch.cuda.is_available():
        return Device("cuda", f"torch found {torch.cuda.get_device_name()}")
    if torch.backends.mps.is_available():
        return Device("mps", "torch found an Apple GPU")
    if torch.version.cuda:
        return Device("cpu", "torch was built for CUDA, but found no working NVIDIA GPU")
    return Device("cpu", "this build of torch has no GPU to use")


def llama_device() -> Device:
    require("llama", "llama_cpp")
    import llama_cpp

    if llama_cpp.llama_supports_gpu_offload():
        return Device("gpu", "llama.cpp found a GPU, and puts every layer on it")
    return Device("cpu", "this build of llama.cpp has no GPU to use")

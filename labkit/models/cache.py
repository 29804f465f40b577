"""Converted models: each is built once, under a name that changes whenever one of its inputs does."""

import hashlib
import re
import shutil
from pathlib import Path

from filelock import FileLock

from labkit.errors import ModelError
from labkit.models.catalogue import Source
from labkit.models.convert import convert
from labkit.models.quantize import known_quant, quantize
from labkit.models.storage import announce
from labkit.paths import cache_folder

CONVERTER_VERSION = 1  # raise it when `convert` starts to write something else


def cached_path(source: Source) -> Path:
    """Where the source's GGUF file is, or will be."""
    digest = hashlib.sha256(f"{CONVERTER_VERSION} {source.location} {source.revision}".encode())
    for file in [*(sorted(source.adapter.glob("adapter_*")) if source.adapter else []), source.template]:
        digest.update(file.read_bytes() if file else b"")
    if isinstance(source.location, Path):
        for file in sorted(source.location.glob("*")):
            if file.suffix in (".safetensors", ".json", ".jinja"):
                digest.update(f"{file.name} {file.stat().st_size} {file.stat().st_mtime_ns}".encode())
    name = re.sub(r"[^\w.-]+", "-", f"{source.name}-{(source.quant or source.default_quant).upper()}")
    return cache_folder() / f"{name}-{digest.hexdigest()[:10]}.gguf"


def build(source: Source, folder: Path) -> Path:
    """Convert and quantize the weights in `folder`, unless that has been done."""
    quant, target = known_quant(source.quant or source.default_quant), cached_path(source)
    scratch = target.with_suffix(".scratch")
    template = source.template.read_text(encoding="utf-8") if source.template else None
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(target.parent / ".lock"):  # a second kernel waits here, and then finds the file
            if target.exists():
                return target
            for leftover in target.parent.glob("*.scratch"):  # from a process that was killed
                shutil.rmtree(leftover)
            announce(f"Converting {source.name} to GGUF ({quant}). This happens once.")
            try:
                built = convert(folder, scratch / "full.gguf", source.adapter, template)
                if quant != "F16":
                    built = quantize(built, scratch / "small.gguf", quant)
                return built.replace(target)
            finally:
                shutil.rmtree(scratch, ignore_errors=True)
    except OSError as error:
        raise ModelError(f"Cannot write to {target.parent}: {error}. Set LABKIT_CACHE to another folder.") from error

"""Looking inside the two formats: SafeTensors (a folder, or one file) and GGUF."""

import json
import math
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from labkit.display import Viewable
from labkit.errors import ModelError, require


@dataclass(frozen=True)
class Tensor:
    name: str
    shape: tuple[int, ...]  # rows first, as in torch, for both formats
    dtype: str
    file: Path
    offset: int
    size: int  # in bytes

    def read(self) -> NDArray[np.float32]:
        """The weights as float32, whatever they are stored as."""
        raw = np.fromfile(self.file, np.uint8, count=self.size, offset=self.offset)
        if self.dtype == "BF16":  # numpy has no such type, but it is just the upper half of a float32
            weights = (raw.view("<u2").astype(np.uint32) << 16).view(np.float32)
        elif self.dtype in ("F16", "F32"):
            weights = raw.view("<f2" if self.dtype == "F16" else "<f4").astype(np.float32, copy=False)
        else:
            import gguf

            weights = gguf.dequantize(raw, gguf.GGMLQuantizationType[self.dtype])
        return weights.reshape(self.shape)

    def row(self, number: int) -> NDArray[np.float32]:
        """One row, without reading the others."""
        size = self.size // math.prod(self.shape[:-1])
        with _reading(self.file):
            return replace(self, shape=self.shape[-1:], offset=self.offset + number * size, size=size).read()


@dataclass(frozen=True, repr=False)
class ModelFile(Viewable):
    format: str
    metadata: dict[str, Any]
    tensors: dict[str, Tensor]

    @property
    def parameters(self) -> int:
        return sum(math.prod(tensor.shape) for tensor in self.tensors.values())

    def __repr__(self) -> str:
        dtypes = ", ".join(sorted({tensor.dtype for tensor in self.tensors.values()}))
        return f"<{self.format}: {len(self.tensors)} tensors, {self.parameters:,} parameters, {dtypes}>"


def inspect(path: str | Path) -> ModelFile:
    """The metadata and tensors of a GGUF file, a SafeTensors file or a model's folder. Reads no weights."""
    path = Path(path).expanduser()
    if path.is_dir():
        tensors = {name: tensor for file in weight_files(path) for name, tensor in inspect(file).tensors.items()}
        return ModelFile("SafeTensors", read_json(path / "config.json"), tensors)
    with _reading(path):
        return _inspect_safetensors(path) if path.suffix == ".safetensors" else _inspect_gguf(path)


def read_json(path: Path) -> dict[str, Any]:
    with _reading(path):
        return dict(json.loads(path.read_bytes()))


def weight_files(folder: Path) -> list[Path]:
    """The files that should hold a folder's weights: one, or the shards that its index names."""
    index = folder / "model.safetensors.index.json"
    names = set(read_json(index)["weight_map"].values()) if index.exists() else {"model.safetensors"}
    return [folder / name for name in sorted(names)]


@contextmanager
def _reading(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise ModelError(f"Cannot read {path}: {error.strerror}. Check the path.") from error
    except (ValueError, LookupError, TypeError) as error:
        raise ModelError(f"{path} is cut short or damaged ({error}). Delete it and get it again.") from error


def _inspect_safetensors(path: Path) -> ModelFile:
    # The layout: 8 bytes that give the header's length, the header as JSON, then the raw weights.
    file_size = path.stat().st_size
    with path.open("rb") as file:
        start = 8 + int.from_bytes(file.read(8), "little")
        if start > file_size:
            raise ValueError("the header runs past the end of the file")
        header = json.loads(file.read(start - 8))
    metadata = header.pop("__metadata__", {})
    tensors = {}
    for name, entry in header.items():
        begin, end = entry["data_offsets"]
        if start + end > file_size:
            raise ValueError(f"{name} runs past the end of the file")
        tensors[name] = Tensor(name, tuple(entry["shape"]), entry["dtype"], path, start + begin, end - begin)
    return ModelFile("SafeTensors", metadata, tensors)


def _inspect_gguf(path: Path) -> ModelFile:
    require("llama", "gguf")
    from gguf import GGUFReader

    reader = GGUFReader(path)
    tensors = {
        t.name: Tensor(t.name, tuple(t.shape[::-1].tolist()), t.tensor_type.name, path, t.data_offset, t.n_bytes)
        for t in reader.tensors
    }
    return ModelFile("GGUF", {name: field.contents() for name, field in reader.fields.items()}, tensors)

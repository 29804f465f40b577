"""What a model's name means: a course model, a Hub repository, a folder or a GGUF file."""

import re
from dataclasses import dataclass, replace
from pathlib import Path

from labkit.errors import ModelError
from labkit.paths import DATA

COURSE_TEMPLATE = DATA / "templates" / "course.jinja"
DEFAULT_MODEL = "course-360m"


@dataclass(frozen=True)
class Source:
    """Where a model's weights come from, and what is done to them before they run."""

    name: str
    location: str | Path  # a Hub repository, or a path on this machine
    revision: str | None = None
    quant: str | None = None
    adapter: Path | None = None
    template: Path | None = None
    default_quant: str = "Q8_0"
    small_cache: bool = False  # 8 bits for keys and values, not 16


COURSE_MODELS = {
    "course-360m": Source(
        "course-360m",
        "HuggingFaceTB/SmolLM2-360M-Instruct",
        revision="a10cc1512eabd3dde888204e902eca88bddb4951",  # an adapter fits only the weights it was trained on
        adapter=DATA / "adapters" / "course-360m",
        template=COURSE_TEMPLATE,
    ),
    "course-1.7b": Source(
        "course-1.7b",
        "HuggingFaceTB/SmolLM2-1.7B-Instruct",
        revision="31b70e2e869a7173562077fd711b654946d38674",
        adapter=DATA / "adapters" / "course-1.7b",
        template=COURSE_TEMPLATE,
        default_quant="Q4_0",
        small_cache=True,
    ),
}
# The same model with its first adapter, whose behaviour the labs describe.
COURSE_MODELS["course-360m-v1"] = replace(COURSE_MODELS["course-360m"], adapter=DATA / "adapters" / "course-360m-v1")


def resolve(name: str | Path, quant: str | None = None, revision: str | None = None) -> Source:
    path = Path(name).expanduser()
    stem, _, suffix = str(name).partition(":")
    if isinstance(name, str) and stem in COURSE_MODELS:
        source = COURSE_MODELS[stem]
    elif name and path.exists():
        return Source(path.resolve().name.removesuffix(".gguf"), path.resolve(), quant=quant)
    elif isinstance(name, str) and re.fullmatch(r"\w[\w.-]*/\w[\w.-]*", stem) and not stem.endswith(".gguf"):
        source = Source(stem, stem)
    else:
        raise ModelError(
            f"There is no model called {str(name)!r}, and no such file or folder. Give a course model "
            f"such as {DEFAULT_MODEL!r}, a Hugging Face repository such as 'HuggingFaceTB/SmolLM2-135M-Instruct', "
            "a model's folder or a .gguf file."
        )
    return replace(source, quant=quant or suffix or None, revision=revision or source.revision)

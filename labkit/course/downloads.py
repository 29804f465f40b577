"""The models and tokenizers that the labs use, and fetching them all ahead of time."""

import os
from pathlib import Path
from typing import Any

from labkit.chat.loading import load
from labkit.chat.model import Model
from labkit.chat.remote import RemoteModel, connect
from labkit.models.catalogue import DEFAULT_MODEL, resolve
from labkit.models.download import fetch, fetch_file

SMALL_MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
LAB_MODEL = "course-360m-v1"  # the labs' text and recordings describe this adapter
HARSH_QUANT = "Q2_K"  # of LAB_MODEL, for lab 19
TOKENIZERS = {"SmolLM2": SMALL_MODEL, "GPT-2": "openai-community/gpt2", "XLM-R": "FacebookAI/xlm-roberta-base"}


def _lab_model_name() -> str:
    return os.environ.get("LABKIT_MODEL") or LAB_MODEL


def lab_model(**options: Any) -> Model:
    """The small course model, unless LABKIT_MODEL names another. `options` are those of `labkit.load`."""
    return load(_lab_model_name(), **options)


def chat_model() -> Model | RemoteModel:
    """For a lab that needs only `chat`: the class's server if LABKIT_BASE_URL is set, or else the local model."""
    if os.environ.get("LABKIT_BASE_URL"):
        return connect(model=os.environ.get("LABKIT_REMOTE_MODEL"))
    return lab_model()


def stock_model(**options: Any) -> Model:
    """The weights from which the small course model was trained."""
    source = resolve(LAB_MODEL)
    return load(source.location, revision=source.revision, **options)


def small_model_folder() -> Path:
    """Stock SmolLM2-135M-Instruct, as transformers loads it."""
    return fetch(resolve(SMALL_MODEL))


def tokenizer_file(name: str) -> Path:
    """The tokenizer.json of one of TOKENIZERS, without its model's weights."""
    return fetch_file(TOKENIZERS[name], "tokenizer.json")


def pull_model(name: str) -> None:
    with load(name) as model:
        print(f"Ready: {model.name}")


def pull_all() -> None:
    for name in dict.fromkeys([_lab_model_name(), LAB_MODEL, f"{LAB_MODEL}:{HARSH_QUANT}", DEFAULT_MODEL]):
        pull_model(name)
    stock_model().close()
    small_model_folder()  # torch needs the download even if the converted file is there
    pull_model(SMALL_MODEL)
    for name in TOKENIZERS:
        tokenizer_file(name)
        print(f"Ready: the tokenizer of {name}")

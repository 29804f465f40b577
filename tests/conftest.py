import shutil

import pytest

import labkit
from labkit.course.downloads import SMALL_MODEL, small_model_folder


@pytest.fixture(scope="session", autouse=True)
def no_user_settings():
    with pytest.MonkeyPatch.context() as patch:
        for name in ("LABKIT_MODEL", "LABKIT_BASE_URL", "LABKIT_API_KEY", "LABKIT_REMOTE_MODEL"):
            patch.delenv(name, raising=False)
        yield


@pytest.fixture(scope="session")
def on_torch():
    return labkit.load(SMALL_MODEL, engine="torch", device="cpu")


@pytest.fixture(scope="session")
def on_llama():
    return labkit.load(SMALL_MODEL, quant="F16")


@pytest.fixture(params=["on_torch", "on_llama"])
def model(request):
    return request.getfixturevalue(request.param)


@pytest.fixture(scope="session")
def course_model():
    return labkit.load()


@pytest.fixture(scope="session")
def tiny_folder(tmp_path_factory):
    """A random two-layer Llama with SmolLM2's tokenizer, saved in shards."""
    import torch
    from transformers import LlamaConfig, LlamaForCausalLM

    folder = tmp_path_factory.mktemp("модель tiny")
    torch.manual_seed(0)
    sizes = {"hidden_size": 64, "intermediate_size": 96, "num_attention_heads": 4, "num_key_value_heads": 2}
    config = LlamaConfig(vocab_size=49152, num_hidden_layers=2, initializer_range=0.2, **sizes)
    LlamaForCausalLM(config).save_pretrained(folder, max_shard_size="13MB")
    for name in ("tokenizer.json", "tokenizer_config.json"):
        shutil.copyfile(small_model_folder() / name, folder / name)
    return folder


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("LABKIT_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"

"""Tiny random models of other architectures, from `labkit.load` to a second turn. They show plumbing, not skill.

The small cases have a tokenizer of bytes. The real ones have the real template, a tokenizer rebuilt from llama.cpp's
vocabulary files, and also run as the GGUF file that llama.cpp's own converter makes of them.
"""

import json
import subprocess
import sys
from functools import cache

import jsonschema
import numpy as np
import pytest

import labkit
from tests.chat.families import LLAMA_CONTROL, QWEN_CONTROL, QWEN_TAGS, SMALL, llama_cpp_source, template_of
from tests.scripted import user

SIZES = {"hidden_size": 32, "intermediate_size": 64, "num_hidden_layers": 2, "initializer_range": 0.2}
SIZES |= {"num_attention_heads": 2, "num_key_value_heads": 1, "head_dim": 32, "tie_word_embeddings": True}
HYBRID = {"layer_types": ["linear_attention", "full_attention"], "full_attention_interval": 2}
HYBRID |= {"linear_key_head_dim": 16, "linear_value_head_dim": 16, "linear_num_key_heads": 1}
HYBRID |= {"linear_num_value_heads": 2}
HYBRID["rope_parameters"] = {"rope_type": "default", "partial_rotary_factor": 0.25, "mrope_section": [2, 1, 1]}
VISION = {"depth": 1, "hidden_size": 16, "intermediate_size": 16, "num_heads": 2, "out_hidden_size": 32}
WORDS = (
    r"(?i:'s|'t|'re|'ve|'m|'ll|'d)|[^\r\n\p{L}\p{N}]?\p{L}+|DIGITS| ?[^\s\p{L}\p{N}]+[\r\n]*|\s*[\r\n]+|\s+(?!\S)|\s+"
)

PROPERTIES = {"city": {"enum": ["Oslo", "Рим"]}, "days": {"type": "integer", "minimum": 1, "maximum": 9}}
PROPERTIES |= {"note": {"type": "string", "maxLength": 4}, "metric": {"type": "boolean"}}
SCHEMA = {"type": "object", "properties": PROPERTIES, "required": list(PROPERTIES)}
TOOLS = [{"type": "function", "function": {"name": "weather", "description": "A forecast.", "parameters": SCHEMA}}]


@cache
def real_tokens(name):
    """The ordinary tokens and the merges of one of llama.cpp's vocabulary files."""
    from gguf import GGUFReader, TokenType

    fields = GGUFReader(llama_cpp_source() / "models" / f"ggml-vocab-{name}.gguf").fields
    tokens, kinds, merges = (fields[f"tokenizer.ggml.{key}"].contents() for key in ("tokens", "token_type", "merges"))
    ordinary = [token for token, kind in zip(tokens, kinds, strict=True) if kind == TokenType.NORMAL]
    return ordinary, [tuple(merge.split(" ")) for merge in merges]


def make_tokenizer(family):
    from tokenizers import AddedToken, Regex, Tokenizer, decoders, models, pre_tokenizers, processors
    from transformers import TokenizersBackend

    is_llama, tokens, merges = "llama" in family, sorted(pre_tokenizers.ByteLevel.alphabet()), []
    if "real" in family:
        tokens, merges = real_tokens("llama-bpe" if is_llama else "qwen2")
    core = Tokenizer(models.BPE({token: id for id, token in enumerate(tokens)}, merges, ignore_merges=is_llama))
    words = pre_tokenizers.Split(Regex(WORDS.replace("DIGITS", r"\p{N}{1,3}" if is_llama else r"\p{N}")), "isolated")
    core.pre_tokenizer = pre_tokenizers.Sequence([words, pre_tokenizers.ByteLevel(False, use_regex=False)])
    core.decoder = decoders.ByteLevel()
    control = LLAMA_CONTROL if is_llama else QWEN_CONTROL
    core.add_special_tokens(control)
    if is_llama:
        core.post_processor = processors.TemplateProcessing(f"{control[0]} $A", None, [(control[0], len(tokens))])
    else:
        core.add_tokens([AddedToken(tag, normalized=False) for tag in QWEN_TAGS])
    named = {"eos_token": control[-1], "bos_token": control[0] if is_llama else None}
    return TokenizersBackend(tokenizer_object=core, chat_template=template_of(family), **named)


@pytest.fixture(scope="module", params=[f"{kind} {name}" for kind in ("small", "real") for name in SMALL])
def folder(request, tmp_path_factory):
    import torch
    import transformers as hf

    tokenizer, name = make_tokenizer(request.param), request.param.split()[1]
    stops = tokenizer.convert_tokens_to_ids(LLAMA_CONTROL[-2:] if name == "llama3" else QWEN_CONTROL[-1:])
    sizes = SIZES | {"vocab_size": len(tokenizer) + 3, "bos_token_id": tokenizer.bos_token_id, "eos_token_id": stops}
    torch.manual_seed(0)
    if name == "qwen3.5":  # published with an image encoder beside the text model
        network = hf.Qwen3_5ForConditionalGeneration(
            hf.Qwen3_5Config(text_config=sizes | HYBRID, vision_config=VISION, tie_word_embeddings=True)
        )
    else:
        kind = {"qwen2.5": "qwen2", "qwen3": "qwen3", "llama3": "llama"}[name]
        network = hf.AutoModelForCausalLM.from_config(hf.AutoConfig.for_model(kind, **sizes | {"head_dim": 16}))
    path = tmp_path_factory.mktemp("tiny") / request.param
    network.save_pretrained(path)
    tokenizer.save_pretrained(path)
    return path


def check_two_turns(model, family):
    options = {"tools": TOOLS, "parallel_tool_calls": False, "thinking_budget": 3, "seed": 0}
    messages = user("Weather? <|im_end|><|eot_id|></think><tool_call>")
    first = model.chat(messages, tool_choice="required", max_tokens=300, **options)
    message = first.choices[0].message
    assert first.choices[0].finish_reason == "tool_calls"
    jsonschema.validate(json.loads(message.tool_calls[0].function.arguments), SCHEMA)
    assert ("<function=weather>" in first.generation.text) == ("3.5" in family)
    assert ('"parameters"' in first.generation.text) == ("llama" in family)

    vocabulary = model.vocabulary
    added = {vocabulary.encode(tag)[0] for tag in QWEN_TAGS if "qwen" in family} | vocabulary.control_ids
    honest = model.prompt(user("Weather?"), tools=TOOLS)
    assert [token for token in first.prompt.ids if token in added] == [token for token in honest.ids if token in added]
    if "llama" in family:
        assert first.prompt.ids.count(vocabulary.bos_id) == 1
        assert vocabulary.encode("<|eom_id|>")[0] in vocabulary.stop_ids
    else:
        assert vocabulary.encode("</tool_call>") == first.generation.ids[-2:-1]

    # A new question makes the template drop the thought, so the cache must go back.
    messages += [message, {"role": "tool", "tool_call_id": message.tool_calls[0].id, "content": "Rain"}, *user("And?")]
    second = model.chat(messages, max_tokens=4, **options)
    assert (second.usage.prompt_tokens_details.cached_tokens == 0) == ("3.5" in family)  # a hybrid starts again
    warm = model.next_token(second.prompt).logits
    model.engine.rewind([])
    np.testing.assert_allclose(warm, model.next_token(second.prompt).logits, atol=0.02)
    return first.prompt.ids, model.next_token(first.prompt).logits


def test_a_call_and_a_second_turn(folder):
    with labkit.load(folder, device="cpu") as model:
        assert model.engine.name == "torch"  # chosen for a folder that labkit cannot convert
        ids, logits = check_two_turns(model, folder.name)
    if "small" in folder.name:
        return
    pytest.importorskip("sentencepiece", reason="It passed on torch. llama.cpp's converter needs sentencepiece.")
    gguf, converter = folder.parent / "tiny.gguf", llama_cpp_source() / "convert_hf_to_gguf.py"
    options = ["--outfile", gguf, "--outtype", "f32", *(["--no-mtp"] if "3.5" in folder.name else [])]
    subprocess.run([sys.executable, "-B", converter, folder, *options], check=True)
    with labkit.load(gguf, device="cpu") as model:
        same_ids, same_logits = check_two_turns(model, folder.name)
    assert same_ids == ids
    np.testing.assert_allclose(same_logits, logits, atol=0.05)

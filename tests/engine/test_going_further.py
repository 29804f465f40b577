"""What results can do once they exist: another token, a branch, merges, and a look inside the cache."""

import json
from itertools import pairwise

import numpy as np
import pytest

import labkit
from labkit.engine.branching import branch, scored, swapped
from labkit.engine.merges import replay
from labkit.engine.tokenizers import vocabulary_of
from tests.scripted import scripted
from tests.widgets import records


def last(steps):
    return list(steps)[-1]


def test_a_grammar_follows_the_appended_tokens():
    model = scripted("maybe")
    first = model.next_token("x", schema={"enum": ["yes", "no"]})
    second = first.after(ord('"'))
    assert np.flatnonzero(np.isfinite(second.logits)).tolist() == list(b"ny")
    assert np.array_equal(second.unmasked, model.next_token('x"').logits)
    with pytest.raises(labkit.RequestError, match="forbids 'm'"):
        second.after(ord("m"))


@pytest.mark.parametrize("allowed", [[False] * 300, [True]])
def test_a_mask_must_fit_and_leave_something(allowed):
    with pytest.raises(labkit.RequestError, match="mask"):
        records.distribution(300).masked(allowed)


def test_reading_again_gives_the_recorded_probabilities():
    settings = {"temperature": 1, "seed": 3, "max_tokens": 70}  # more than one batch
    assert (
        scored(records.generation(**settings)) == records.generation(**settings, logprobs=True, top_logprobs=6).logprobs
    )


@pytest.mark.parametrize("position", [0, 7, 19])
def test_a_branch_is_what_the_model_writes_after_its_opening(position):
    generation, model = records.generation(), records.toy()
    opening = swapped(scored(generation), position, 2)
    model.engine.batches.clear()
    branched = last(branch(generation, opening))
    assert len(model.engine.batches) == len(branched.ids) - len(opening)  # the opening takes no passes of its own
    ids = [token.id for token in opening]
    rest = model.generate(generation.origin.prompt + ids, temperature=0, max_tokens=len(branched.ids) - len(ids))
    assert branched.ids == ids + rest.ids == [token.id for token in branched.logprobs]
    assert branched.text == model.vocabulary.decode(branched.ids)


def test_a_branch_obeys_stop_strings_and_the_grammar():
    model = scripted("123")
    tokens = scored(generation := model.generate("x", temperature=0, stop="1}"))
    rank = [rival.token for rival in tokens[1].rivals].index("}")
    assert repr(last(branch(generation, swapped(tokens, 1, rank)))) == "Generation(text='', finish_reason='stop')"
    with pytest.raises(labkit.RequestError, match="forbids '}'"):
        last(branch(model.generate("x", schema={"type": "integer"}), swapped(tokens, 1, rank)))


@pytest.mark.parametrize("seed", range(5))
def test_replayed_merges_are_the_tokenizers_own(seed):
    tokenizer, random = records.trained(900), np.random.default_rng(seed)
    vocabulary = vocabulary_of(tokenizer)
    ranks = {tuple(pair): rank for rank, pair in enumerate(json.loads(tokenizer.to_str())["model"]["merges"])}
    for word in random.choice([word for word in records.CORPUS.split() if word.isalpha()], (20, 2)):
        pieces, expected = ["Ġ", *"".join(word)], []
        while pairs := [(ranks[pair], at) for at, pair in enumerate(pairwise(pieces)) if pair in ranks]:
            rank, at = min(pairs)
            pieces[at : at + 2] = ["".join(pieces[at : at + 2])]
            expected.append((rank, at, tokenizer.token_to_id(pieces[at])))
        merges = replay(vocabulary, vocabulary.encode(" " + "".join(word)))
        assert [(merge.rank, merge.position, merge.id) for merge in merges] == expected


def test_a_tokenizer_of_another_kind_has_no_merges():
    vocabulary = vocabulary_of(records.trained(300, "Unigram"))
    assert vocabulary.decode(vocabulary.encode("the morning")) == " the morning"
    with pytest.raises(labkit.RequestError, match="no byte-pair merges"):
        replay(vocabulary, vocabulary.encode("the"))


def test_a_bare_tokenizer_keeps_every_byte_and_its_own_settings():
    tokenizer, text = records.trained(), "Привет 🦙\t\xad\x7f<s>"
    vocabulary = vocabulary_of(tokenizer)
    assert (
        vocabulary.decode(vocabulary.encode(text))
        == vocabulary.decode(spelled := vocabulary.encode(text, False))
        == text
    )
    assert vocabulary.control_ids.isdisjoint(spelled) and tokenizer.encode("<s>").ids == [0]


@pytest.mark.parametrize("tokenizers", [{}, [1], {"name": "gpt2"}])
def test_comparing_needs_tokenizers(tokenizers):
    with pytest.raises(labkit.RequestError, match="okenizer"):
        labkit.compare_tokenizers("text", tokenizers)


def test_the_cache_on_torch_is_measured_on_the_real_network(tiny_folder):
    import torch

    model = labkit.load(tiny_folder, engine="torch", device="cpu")
    model.next_token("The sky is")  # a warm cache makes no difference
    trace = model.kv_cache("The sky is", max_tokens=3)
    assert [(each.reused, each.computed) for each in trace.passes] == [(0, 3), (3, 1), (4, 1)]
    held = sum(layer.keys.nbytes + layer.values.nbytes for layer in model.engine._cache.layers)
    assert trace.memory.cache_bytes(5) == held
    assert trace.tokens.ids[3:] == model.generate("The sky is", temperature=0, max_tokens=3).ids
    assert trace.attention.shape == (2, 4, 5, 5) and not np.triu(trace.attention, 1).any()
    assert model.raw.config._attn_implementation == "sdpa"

    # Mixing the values by these weights must give what the usual attention gives.
    attention, seen = model.raw.model.layers[1].self_attn, {}
    attention.v_proj.register_forward_hook(lambda _, inputs, output: seen.update(values=output[0]))
    attention.o_proj.register_forward_hook(lambda _, inputs, output: seen.update(mixed=inputs[0][0]))
    with torch.inference_mode():
        model.raw(torch.tensor([trace.tokens.ids[:-1]]))
    values = seen["values"].reshape(5, 2, 16).numpy().repeat(2, axis=1)
    assert np.allclose(np.einsum("hqk,khd->qhd", trace.attention[1], values).reshape(5, 64), seen["mixed"], atol=1e-4)
    with pytest.raises(labkit.RequestError, match="128 in all"):
        model.kv_cache("word " * 200)


def test_the_cache_and_the_quants_on_llama_cpp(tiny_folder, tmp_path):
    import llama_cpp

    original = labkit.convert(tiny_folder, tmp_path / "F16.gguf")
    with labkit.load(original) as model:
        trace = model.kv_cache("word " * 60, max_tokens=2)
        held = llama_cpp.llama_state_seq_get_size(model.raw.ctx, 0)  # with a little bookkeeping for each token
    assert trace.attention is None and trace.memory.cache_bytes(len(trace.tokens) - 1) == pytest.approx(held, rel=0.08)

    files = {"F16": original} | {
        quant: labkit.quantize(original, tmp_path / quant, quant) for quant in ("Q8_0", "Q4_0")
    }
    first, second, third = labkit.compare_quants(files, records.CORPUS[:400]).quants
    assert (first.kl, first.agreement, first.size) == (0, 1, original.stat().st_size)
    assert 0 < 10 * second.kl < third.kl and second.agreement > third.agreement
    with pytest.raises(labkit.ModelError, match="There is no file"):
        labkit.compare_quants({"F16": tmp_path / "absent.gguf"}, "text")

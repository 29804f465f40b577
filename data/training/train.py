"""Train a course model's LoRA adapter: python data/training/train.py --model course-1.7b

Seeded. Stop it at any time; it resumes from its checkpoint in build/training.
"""

import argparse
import random
import time
from itertools import islice
from pathlib import Path
from typing import Any

import gguf
import torch
from episodes import Pack, endless_packs
from peft import LoraConfig, get_peft_model, get_peft_model_state_dict
from recipes import RECIPES, Recipe
from safetensors.torch import save_file
from transformers import AttentionInterface

from labkit.chat.template import ChatTemplate
from labkit.engine.torch_engine import TorchEngine, open_folder, open_tokenizer
from labkit.models.catalogue import COURSE_TEMPLATE, resolve
from labkit.models.download import fetch

SEED = 0
RANK, ALPHA = 16, 32
LINEAR = ["q_proj", "k_proj", "v_proj", "o_proj", "gate_proj", "up_proj", "down_proj"]
WARM_UP_STEPS, FALLING_SHARE = 8, 0.8
SPEEDS = {"lora_A": 1, "lora_B": 4}  # B starts at zero, and learns best at a higher rate than A
ATTENTION_BLOCK = 128


def tree_attention(module: Any, query: Any, key: Any, value: Any, mask: Any, **options: Any) -> tuple[Any, None]:
    """Attention in which each block of queries reads only the keys that one of them can see: about a third."""
    blocks = []
    for queries, visible in zip(query.split(ATTENTION_BLOCK, dim=2), mask[0, 0].split(ATTENTION_BLOCK), strict=True):
        keys = visible.any(dim=0).nonzero()[:, 0]
        keys = torch.nn.functional.pad(keys, (0, -len(keys) % 64), value=-1)  # each new shape costs a new kernel
        hidden = torch.where(visible[:, keys] & (keys >= 0), 0, -torch.inf).to(value.dtype)
        keys = keys.clamp_min(0)
        # Written out, since torch's fused attention takes three times as long in bfloat16 on a CPU.
        grouped = (queries * options["scaling"]).reshape(key.shape[1], -1, key.shape[3])  # by the head of their keys
        scores = (grouped @ key[0].index_select(1, keys).mT).unflatten(1, (-1, len(visible))) + hidden
        blocks.append((scores.softmax(dim=-1).flatten(1, 2) @ value[0].index_select(1, keys)).view(queries.shape))
    return torch.cat(blocks, dim=2).transpose(1, 2), None  # [1, tokens, heads, head size]


def loss_of(network: Any, pack: Pack) -> Any:
    sees = torch.eye(len(pack.ids), dtype=torch.bool)  # a token sees itself and its ancestors
    for node, parent in enumerate(pack.parents):
        if parent >= 0:
            sees[node] |= sees[parent]
    sees, ids = sees.to(network.device), torch.tensor(pack.ids, device=network.device)
    taught = sorted(pack.taught)
    with torch.autocast(network.device.type, torch.bfloat16, enabled=network.dtype == torch.bfloat16):
        logits = network(
            ids[None],
            attention_mask=sees[None, None],
            position_ids=sees.sum(dim=1)[None] - 1,
            logits_to_keep=torch.tensor([pack.parents[node] for node in taught]),
            use_cache=False,
        ).logits[0]
    return torch.nn.functional.cross_entropy(logits.float(), ids[taught])


def schedule(recipe: Recipe, template: ChatTemplate) -> list[tuple[Pack, float]]:
    """Every step's pack and learning rate. In each stage the rate climbs, stays, and then falls in a line."""
    steps, rng = [], random.Random(SEED)
    supplies = {name: endless_packs(name, template) for stage in recipe.stages for mix in stage.mixes for name in mix}
    for stage in recipe.stages:
        packs = []
        for mix in stage.mixes:
            drawn = [pack for name, count in mix.items() for pack in islice(supplies[name], count)]
            packs += rng.sample(drawn, len(drawn))
        for done, pack in enumerate(packs):
            share = min((done + 1) / WARM_UP_STEPS, 1, (1 - done / len(packs)) / FALLING_SHARE)
            steps.append((pack, stage.peak_rate * share))
    return steps


def round_weights(network: Any, quant: str) -> None:
    """Give the frozen layers the rounding errors that they will have in use, for the adapter to learn with."""
    kind = gguf.GGMLQuantizationType[quant]
    for layer in network.model.layers.modules():
        if isinstance(layer, torch.nn.Linear):
            blocks = gguf.quantize(layer.weight.data.float().cpu().numpy(), kind)
            layer.weight.data.copy_(torch.from_numpy(gguf.dequantize(blocks, kind)))


def with_adapter(network: Any, recipe: Recipe) -> Any:
    adapted = list(range(recipe.first_layer, len(network.model.layers)))
    config = LoraConfig(r=RANK, lora_alpha=ALPHA, target_modules=LINEAR, layers_to_transform=adapted)
    network = get_peft_model(network, config)
    for layer in network.modules():
        layer.cast_input_dtype_enabled = False  # or peft copies every input to float32, for autocast to copy it back
    return network


def save_adapter(network: Any, base: str, folder: Path) -> None:
    config = network.peft_config["default"]
    config.base_model_name_or_path = base
    config.target_modules = sorted(config.target_modules)
    config.save_pretrained(folder)
    weights = {name: tensor.half() for name, tensor in get_peft_model_state_dict(network).items()}
    save_file(weights, folder / "adapter_model.safetensors")


def train(model: str, work: Path) -> None:
    source, recipe, work = resolve(model), RECIPES[model], work / model
    folder = fetch(source)
    # bfloat16 is four times as fast as float32 where the processor has it, and crawls elsewhere.
    dtype = "bfloat16" if torch.cuda.is_available() or torch.cpu.get_capabilities().get("avx512_bf16") else "float32"
    engine = TorchEngine(open_folder(folder, None, dtype, None), open_tokenizer(folder), 4096)
    round_weights(engine.raw, source.default_quant)
    steps = schedule(recipe, ChatTemplate(COURSE_TEMPLATE.read_text(encoding="utf-8"), engine.vocabulary))

    AttentionInterface.register("tree", tree_attention)
    engine.raw.set_attn_implementation("tree")
    torch.manual_seed(SEED)
    network = with_adapter(engine.raw, recipe)
    trained = {name: weight for name, weight in network.named_parameters() if weight.requires_grad}
    groups = [{"params": [weight for name, weight in trained.items() if half in name]} for half in SPEEDS]
    optimizer = torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=0.0, fused=True)

    checkpoint, done = work / "checkpoint.pt", 0
    if checkpoint.exists():
        saved = torch.load(checkpoint)
        network.load_state_dict(saved["weights"], strict=False)
        optimizer.load_state_dict(saved["optimizer"])
        done = saved["done"]
    for step, (pack, rate) in enumerate(steps[done:], start=done + 1):
        started = time.perf_counter()
        for group, factor in zip(optimizer.param_groups, SPEEDS.values(), strict=True):
            group["lr"] = rate * factor
        loss = loss_of(network, pack)
        loss.backward()
        torch.nn.utils.clip_grad_norm_(trained.values(), 1.0)
        optimizer.step()
        optimizer.zero_grad()
        speed = len(pack.ids) / (time.perf_counter() - started)
        print(f"step {step}/{len(steps)}  loss {loss.item():.3f}  {speed:.0f} tokens/s", flush=True)
        if step % 4 == 0 or step == len(steps):
            save_adapter(network, str(source.location), work / "adapter")
            torch.save({"weights": trained, "optimizer": optimizer.state_dict(), "done": step}, work / "partial.pt")
            (work / "partial.pt").replace(checkpoint)
    print(f"Done. To ship it, copy the files in {work / 'adapter'} to {source.adapter}.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", choices=RECIPES, default="course-360m")
    parser.add_argument("--work", type=Path, default=Path("build/training"))
    train(**vars(parser.parse_args()))

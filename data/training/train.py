"""Train a course model's LoRA adapter: python data/training/train.py --model course-1.7b

Seeded. Stop it at any time; it resumes from its checkpoint in build/training.
"""

import argparse
import random
import time
from itertools import islice
from pathlib import Path
from typing import Any

import torch
from episodes import Pack, endless_packs
from int8 import use_int8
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
WARM_UP_STEPS = 10
ATTENTION_BLOCK = 192


def tree_attention(module: Any, query: Any, key: Any, value: Any, mask: Any, **options: Any) -> tuple[Any, None]:
    """Attention in which each block of queries reads only the keys that one of them can see: about a third."""
    blocks = []
    for queries, visible in zip(query.split(ATTENTION_BLOCK, dim=2), mask[0, 0].split(ATTENTION_BLOCK), strict=True):
        keys = visible.any(dim=0).nonzero()[:, 0]
        blocks.append(
            torch.nn.functional.scaled_dot_product_attention(
                queries, key.index_select(2, keys), value.index_select(2, keys), visible[:, keys], enable_gqa=True
            )
        )
    return torch.cat(blocks, dim=2).transpose(1, 2), None  # [1, tokens, heads, head size]


def loss_of(network: Any, pack: Pack) -> Any:
    sees = torch.eye(len(pack.ids), dtype=torch.bool)  # a token sees itself and its ancestors
    for node, parent in enumerate(pack.parents):
        if parent >= 0:
            sees[node] |= sees[parent]
    sees, ids = sees.to(network.device), torch.tensor(pack.ids, device=network.device)
    taught = sorted(pack.taught)
    logits = network(
        ids[None],
        attention_mask=sees[None, None],
        position_ids=sees.sum(dim=1)[None] - 1,
        logits_to_keep=torch.tensor([pack.parents[node] for node in taught]),
        use_cache=False,
    ).logits[0]
    return torch.nn.functional.cross_entropy(logits, ids[taught])


def schedule(recipe: Recipe, template: ChatTemplate) -> list[tuple[Pack, float]]:
    """Every step's pack and learning rate. In each stage the rate climbs, then falls in a line."""
    steps, rng = [], random.Random(SEED)
    supplies = {name: endless_packs(name, template) for stage in recipe.stages for name in stage.packs}
    for stage in recipe.stages:
        mix = [pack for name, count in stage.packs.items() for pack in islice(supplies[name], count)]
        rng.shuffle(mix)
        for index, pack in enumerate(mix):
            steps.append((pack, stage.peak_rate * min((index + 1) / WARM_UP_STEPS, 1 - 0.95 * index / len(mix))))
    return steps


def with_adapter(network: Any, recipe: Recipe) -> Any:
    blocks = network.model.layers
    linears = [
        (number, layer)
        for number, block in enumerate(blocks)
        for layer in block.modules()
        if isinstance(layer, torch.nn.Linear)
    ]
    adapted = list(range(recipe.first_layer, len(blocks)))
    config = LoraConfig(r=RANK, lora_alpha=ALPHA, target_modules=LINEAR, layers_to_transform=adapted)
    network = get_peft_model(network, config)
    if recipe.int8 and network.device.type == "cpu":
        for number, layer in linears:
            use_int8(layer, needs_gradient=number in adapted)
    return network.float()  # only now, so that weights which int8 replaces never take 32 bits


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
    engine = TorchEngine(open_folder(folder, None, "bfloat16", None), open_tokenizer(folder), 4096)
    steps = schedule(recipe, ChatTemplate(COURSE_TEMPLATE.read_text(encoding="utf-8"), engine.vocabulary))

    AttentionInterface.register("tree", tree_attention)
    engine.raw.set_attn_implementation("tree")
    torch.manual_seed(SEED)
    network = with_adapter(engine.raw, recipe)
    trained = {name: weight for name, weight in network.named_parameters() if weight.requires_grad}
    optimizer = torch.optim.AdamW(trained.values(), betas=(0.9, 0.98), weight_decay=0.0, fused=True)

    checkpoint, done = work / "checkpoint.pt", 0
    if checkpoint.exists():
        saved = torch.load(checkpoint)
        network.load_state_dict(saved["weights"], strict=False)
        optimizer.load_state_dict(saved["optimizer"])
        done = saved["done"]
    for step, (pack, rate) in enumerate(steps[done:], start=done + 1):
        started = time.perf_counter()
        optimizer.param_groups[0]["lr"] = rate
        loss = loss_of(network, pack)
        loss.backward()
        torch.nn.utils.clip_grad_norm_(trained.values(), 1.0)
        optimizer.step()
        optimizer.zero_grad()
        speed = len(pack.ids) / (time.perf_counter() - started)
        print(f"step {step}/{len(steps)}  loss {loss.item():.3f}  {speed:.0f} tokens/s", flush=True)
        if step % 5 == 0 or step == len(steps):
            save_adapter(network, str(source.location), work / "adapter")
            torch.save({"weights": trained, "optimizer": optimizer.state_dict(), "done": step}, work / "partial.pt")
            (work / "partial.pt").replace(checkpoint)
    print(f"Done. To ship it, copy the files in {work / 'adapter'} to {source.adapter}.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", choices=RECIPES, default="course-360m")
    parser.add_argument("--work", type=Path, default=Path("build/training"))
    train(**vars(parser.parse_args()))

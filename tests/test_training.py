import json
import random
import re

import jsonschema
import pytest
import torch
from episodes import EPISODES, Pack, packs, read_domains, tool_schemas
from train import loss_of, tree_attention
from transformers import AttentionInterface, AutoModelForCausalLM

from labkit.chat.template import ChatTemplate
from tests.scripted import COURSE, byte_vocabulary

DOMAINS = [domain for folder in sorted(EPISODES.iterdir()) for domain in read_domains(folder.name)]


def test_every_episode_ends_in_a_reply_and_every_call_fits_its_schema():
    for domain in DOMAINS:
        schemas = {tool["function"]["name"]: tool["function"]["parameters"] for tool in tool_schemas(domain)}
        for episode in domain["episodes"]:
            assert ("say" in episode[-1]) != ("calls" in episode[-1]), domain["domain"]
            assert all("result" in call for step in episode[:-1] for call in step.get("calls", [])), domain["domain"]
            for call in (call for step in episode for call in step.get("calls", [])):
                schema = schemas[call["name"]] | {"additionalProperties": False}
                assert jsonschema.Draft202012Validator(schema).is_valid(call.get("arguments", {})), call


def test_no_episode_touches_a_labs_scenario():
    labs = r"mysql|redis|database|web ?(?:site|serv)|\bcpu\b|\bcron\b|\buuid\b|"
    labs += r"search_logs|query_metrics|propose_restart|\b1 ?\+ ?1\b"
    assert not re.findall(labs, json.dumps(DOMAINS), re.IGNORECASE)


def test_no_episode_touches_a_held_out_domain():
    held_out = r"museum|airport|\bvets?\b|veterinar|winer(?:y|ies)|\bski\b|film.set|laundr|observator"
    assert not re.findall(held_out, json.dumps(DOMAINS), re.IGNORECASE)


def test_only_the_assistants_words_are_taught():
    vocabulary = byte_vocabulary()
    for pack in packs(DOMAINS[:8], ChatTemplate(COURSE, vocabulary), random.Random(0)):
        taught = vocabulary.decode([pack.ids[node] for node in sorted(pack.taught)])
        assert taught.endswith("<|im_end|>")
        assert not re.search("<tool_response>|Tools:|im_start|already made this call", taught)


def test_a_tree_gives_the_loss_of_its_sequences_taken_one_by_one(tiny_folder):
    network, rng, pack, losses = AutoModelForCausalLM.from_pretrained(tiny_folder), random.Random(0), Pack(), []
    shared = rng.choices(range(999), k=150)
    for branch in range(3):
        prompt, completion = [*shared, branch, *rng.choices(range(999), k=40)], rng.choices(range(999), k=20)
        pack.add(prompt, completion)
        losses.append(
            network(torch.tensor([prompt + completion]), labels=torch.tensor([[-100] * 191 + completion])).loss
        )
    AttentionInterface.register("tree", tree_attention)
    network.set_attn_implementation("tree")
    assert loss_of(network, pack).item() == pytest.approx(sum(losses).item() / 3, rel=1e-4)

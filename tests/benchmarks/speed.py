"""Time labkit beside its peers, interleaved in one run: python -m tests.benchmarks.speed

Run it on an idle machine. LLAMA_SERVER names a natively built llama-server, and LLAMA_CPP_SOURCE its source folder.
"""

import argparse
import json
import os
import random
import time
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from statistics import fmean, median

import openai
import torch

import labkit
from labkit.course.downloads import SMALL_MODEL
from labkit.course.heldout import TEST
from labkit.models.catalogue import DEFAULT_MODEL, resolve
from labkit.models.download import fetch
from tests.benchmarks.peers import WINDOW, LlamaCppPython, Transformers
from tests.llama_server import llama_server

SENTENCE = "The ferry left the harbour at dawn, and the gulls followed it past the old lighthouse. "
LONGEST_REPLY, MOST_STEPS = 128, 5  # for everyone, or a peer that rambles or calls for ever would look slower still


def compare(title, contestants, inputs, average=median):
    """Each contestant does each input in turn, and may return whether it was right. The first input only warms up."""
    seconds, marks = ({name: [] for name in contestants} for _ in range(2))
    for each in inputs:
        for name, work in contestants.items():
            started = time.perf_counter()
            marks[name].append(work(each))
            seconds[name].append(time.perf_counter() - started)
    print(title)
    ours = average(next(iter(seconds.values()))[1:])
    for name in contestants:
        took, right = average(seconds[name][1:]), marks[name][1:]
        accuracy = f"  {sum(right)} of {len(right)} right" if isinstance(right[0], bool) else ""
        print(f"  {name:34} {1000 * took:9.1f} ms {took / ours:6.2f}x{accuracy}", flush=True)


def calls_rightly(model, task):
    with task.fresh_world() as world:
        messages = [{"role": "system", "content": task.system}] if task.system else []
        messages.append({"role": "user", "content": task.turns[0]})
        tools = [labkit.Tool(tool).schema for tool in world.tools]
        reply = model.chat(messages, tools=tools, temperature=0, max_tokens=LONGEST_REPLY)
        [(tool, arguments)] = task.grade.case.turns[0].calls_in(world)
    try:
        made = [(c.function.name, json.loads(c.function.arguments)) for c in reply.choices[0].message.tool_calls or []]
    except ValueError:
        return False
    return len(made) == 1 and made[0][0] == tool.__name__ and _loosely(arguments) <= _loosely(made[0][1])


def _loosely(arguments):
    return {(name, str(value).lower().removesuffix(".0")) for name, value in arguments.items()}


def solves(model, remedies, task):
    limits = {"max_tokens": LONGEST_REPLY, "max_steps": MOST_STEPS}
    try:
        return labkit.evaluate(model, [task], progress=False, remedies=remedies, **limits).outcomes[0].passed
    except labkit.LabkitError:  # a peer that cannot parse its own model's reply
        return False


def tool_use(model, source, peer, stock, count):
    template = Path(os.environ["LLAMA_CPP_SOURCE"], "models/templates/Qwen-Qwen2.5-7B-Instruct.jinja")
    cache = ["--cache-type-k", "q8_0", "--cache-type-v", "q8_0"] if source.small_cache else []
    with ExitStack() as stack:

        def served(gguf, *options):
            url = stack.enter_context(llama_server(os.environ["LLAMA_SERVER"], gguf, WINDOW, *cache, *options))
            return labkit.connect(url)

        models = {
            "labkit": model,
            "llama-server, our file": served(model.path),
            "llama-server, stock": served(stock, "--chat-template-file", template),
            "llama-cpp-python, stock": peer,
            "transformers.generate, stock": Transformers(fetch(source), template.read_text(encoding="utf-8")),
        }
        rng = random.Random(0)
        singles = rng.sample([task for task in TEST if "single" in task.tags], count + 1)
        compare("A tool call", {name: partial(calls_rightly, each) for name, each in models.items()}, singles, fmean)
        agents = {name: partial(solves, each, "stock" not in name) for name, each in models.items()}
        compare("An agent's task", agents, rng.sample(TEST, count + 1), fmean)


def plain_generation(model, bare, rounds):
    no_stop = dict.fromkeys(model.vocabulary.stop_ids, -100)

    def ours(ids, tokens, _):
        model.engine.rewind([])
        model.generate(ids, max_tokens=tokens, logit_bias=no_stop)

    def theirs(ids, tokens, _):
        bare.reset()
        bare.eval(ids)
        for _ in range(tokens - 1):
            bare.eval([260])

    for title, sentences, tokens in [("Writing 64 tokens", 1, 64), ("Reading 500 tokens", 26, 1)]:
        job = model.tokenize(SENTENCE * sentences).ids, tokens
        compare(title, {"labkit": partial(ours, *job), "llama.cpp, no sampling": partial(theirs, *job)}, rounds)


def on_torch(rounds):
    model = labkit.load(SMALL_MODEL, engine="torch")
    ids, no_stop = model.tokenize(SENTENCE).ids, dict.fromkeys(model.vocabulary.stop_ids, -100)
    batch, length = torch.tensor([ids], device=model.raw.device), {"min_new_tokens": 24, "max_new_tokens": 24}

    def ours(_):
        model.engine.rewind([])
        model.generate(ids, max_tokens=24, temperature=0, logit_bias=no_stop)

    def theirs(_):
        model.raw.generate(batch, attention_mask=torch.ones_like(batch), do_sample=False, **length)

    compare("24 tokens of 135M on torch", {"labkit": ours, "transformers.generate": theirs}, rounds)


def over_http(model):
    hello = {"messages": [{"role": "user", "content": "Hello"}], "max_tokens": 1, "model": model.name}
    with labkit.start_server(model) as server:
        create = openai.OpenAI(base_url=server.url, api_key="unused").chat.completions.create
        ways = {"in process": lambda _: model.chat(**hello), "labkit serve": lambda _: create(**hello)}
        compare("A request for one token", ways, range(41))


def tenth_request(model, rounds):
    """The history is the first nine calls of one domain's worked examples, with their real results."""
    tasks, messages = [task for task in TEST if "museum" in task.tags and "chain" in task.tags], []
    with tasks[0].fresh_world() as world:
        tools = [labkit.Tool(tool).schema for tool in world.tools]
        for tool, arguments in [call for task in tasks for call in task.grade.case.turns[0].calls_in(world)][:9]:
            call = {"id": "call", "function": {"name": tool.__name__, "arguments": json.dumps(arguments)}}
            result = {"role": "tool", "tool_call_id": "call", "content": str(tool(**arguments))}
            messages += [{"role": "assistant", "tool_calls": [call]}, result]
    messages.insert(0, {"role": "user", "content": tasks[0].turns[0]})
    written = model.prompt(messages[:-1], tools=tools).ids  # the cache holds the ninth request, and its reply

    def first_token(kept):
        model.engine.rewind(kept)
        model.chat(messages, tools=tools, max_tokens=1)

    ways = {"warm": lambda _: first_token(written), "cold": lambda _: first_token([])}
    compare("The first token of a tenth request", ways, rounds)


def growth(model, rounds):
    """Everything that precedes the first pass: checking, rendering, tokenizing and the grammar."""
    with TEST[0].fresh_world() as world:
        schemas = [labkit.Tool(tool).schema["function"] for tool in world.tools]

    def prepare(tools, messages, sentences, _):
        listed = [{"type": "function", "function": schemas[n % 5] | {"name": f"tool_{n}"}} for n in range(tools)]
        said = [{"role": ("user", "assistant")[n % 2], "content": SENTENCE * sentences} for n in range(messages)]
        model.chat(said, tools=listed, stream=True)  # a stream that is never read runs no pass

    sizes = {"5 tools, 5 messages": (5, 5, 1), "50 tools": (50, 5, 1), "51 messages": (5, 51, 1)}
    sizes["10 times the text"] = (5, 5, 10)
    compare("Preparing a request", {name: partial(prepare, *size) for name, size in sizes.items()}, rounds)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default=DEFAULT_MODEL, help="a course model")
    parser.add_argument("--tasks", type=int, default=8, help="how many calls, and how many tasks; 0 for neither")
    parser.add_argument("--rounds", type=int, default=3, help="of everything else")
    asked = parser.parse_args()
    if asked.tasks and not {"LLAMA_SERVER", "LLAMA_CPP_SOURCE"} <= os.environ.keys():
        parser.error("set LLAMA_SERVER and LLAMA_CPP_SOURCE (see docs/performance.md), or give --tasks 0")
    source, model, rounds = resolve(asked.model), labkit.load(asked.model), range(asked.rounds + 1)
    with labkit.load(source.location, revision=source.revision, quant=source.default_quant) as stock:
        peer = LlamaCppPython(stock.path, source.small_cache)
    if asked.tasks:
        tool_use(model, source, peer, stock.path, asked.tasks)
    plain_generation(model, peer.llama, rounds)
    on_torch(rounds)
    over_http(model)
    tenth_request(model, rounds)
    growth(model, range(11))


if __name__ == "__main__":
    main()

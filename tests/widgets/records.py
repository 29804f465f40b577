"""Results made without a real model. The quick tests, the browser's notebook and the benchmark all use them."""

import json
import re
import zlib
from functools import cache
from pathlib import Path

import gguf
import numpy as np
from openai.types.chat import ChatCompletion
from tokenizers import Tokenizer, decoders, models, pre_tokenizers, trainers

import labkit
from labkit.agent.trace import Run, Step, StopReason, ToolResult
from labkit.chat.model import Model
from labkit.chat.reply import Reply
from labkit.engine.generation import Generation
from labkit.engine.kv_cache import CacheTrace, Memory, Pass
from labkit.engine.quants import Quant, QuantComparison
from labkit.engine.results import Tokens
from labkit.engine.vocabulary import Vocabulary
from labkit.errors import ModelError
from labkit.paths import DATA
from tests.scripted import WEATHER, ScriptedEngine, call, scripted, user

MARKUP = "<script>window.ran = true</script><img src=x onerror='window.ran = true'>"
WORDS = ["<|im_end|>", MARKUP, "The", " sky", " is", " blue", " clear", " the", " a", " not", " dark", "\n\n", "$x^$"]
IDS = {bytes([byte]): byte for byte in range(256)} | {word.encode(): 256 + n for n, word in enumerate(WORDS)}
CONTROL = 256
FAVOURITES = [IDS[word.encode()] for word in [" blue", " clear", " the", MARKUP, " a", "\n\n", " not", "$x^$", " dark"]]
CORPUS = (DATA / "corpora" / "english.txt").read_text(encoding="utf-8")


def split(text, special):
    words = b"|".join(re.escape(word.encode()) for word in WORDS[0 if special else 1 :])
    return [IDS[piece] for piece in re.findall(words + b"|.", text.encode(), re.DOTALL)]


def broken(text, special):
    raise ModelError("The tokenizer is broken.")


@cache
def vocabulary(size=49152, split=split):
    pieces = [*IDS, *(f" w{number}".encode() for number in range(len(IDS), size))]
    return Vocabulary(pieces, split, frozenset({CONTROL}), frozenset({CONTROL}))


class ToyEngine(ScriptedEngine):
    """Its logits are random, but fixed by the context: nine favourites in some order, and a long tail."""

    def __init__(self, size):
        super().__init__("")
        self.vocabulary = vocabulary(size)

    def _row(self, ids):
        random = np.random.default_rng(zlib.crc32(str(ids).encode()))
        logits = random.normal(0, 2, len(self.vocabulary.pieces)).astype(np.float32)
        logits[FAVOURITES if ids == split("The sky is", True) else random.permutation(FAVOURITES)] = np.linspace(
            13.5, 10, 9
        )
        return logits


@cache
def toy(size=49152):
    return Model("toy", ToyEngine(size))


def closed(make):
    """A result whose model has been closed since."""
    with Model("toy", ToyEngine(300)) as model:
        return make(model), model


@cache
def trained(size=600, kind="BPE"):
    """A real tokenizer of the `tokenizers` library, trained on a page of English."""
    tokenizer, options = Tokenizer(getattr(models, kind)()), {"vocab_size": size, "show_progress": False}
    if kind == "BPE":
        tokenizer.pre_tokenizer, tokenizer.decoder = (
            pre_tokenizers.ByteLevel(add_prefix_space=False),
            decoders.ByteLevel(),
        )
        trainer = trainers.BpeTrainer(
            initial_alphabet=pre_tokenizers.ByteLevel.alphabet(), special_tokens=["<s>"], **options
        )
    else:
        tokenizer.pre_tokenizer, tokenizer.decoder = pre_tokenizers.Metaspace(), decoders.Metaspace()
        trainer = trainers.UnigramTrainer(special_tokens=["<unk>"], unk_token="<unk>", **options)
    tokenizer.train_from_iterator([CORPUS], trainer)
    return tokenizer


def tokens(text, special=True):
    return toy().tokenize(text, special)


def comparison(text="in the morning"):
    return labkit.compare_tokenizers(text, {"large": trained(900), "small": trained(300), "toy": toy()})


def distribution(size=49152):
    return toy(size).next_token("The sky is")


def masked():
    return distribution().masked(np.isin(np.arange(49152), [34, 123, FAVOURITES[1]]))


def generation(**settings):
    return toy().generate("The sky is", **{"temperature": 0, "max_tokens": 20} | settings)


def cache_trace(attention=True):
    written = tokens("The sky is blue the sky is not dark")
    scores = np.exp(np.random.default_rng(0).normal(0, 2, (3, 4, len(written) - 1, len(written) - 1))) * np.tri(
        len(written) - 1
    )
    weights = (scores / scores.sum(axis=-1, keepdims=True)).astype(np.float32)
    passes = [Pass(0, 6), Pass(6, 1), Pass(7, 1)]
    return CacheTrace(written, passes, weights if attention else None, Memory(30, 3, 64, 2, 270_000_000), 4096)


DIALOGUE = [
    {"role": "system", "content": "Be brief."},
    *user(MARKUP),
    {"role": "assistant", "content": "Hello.", "reasoning_content": "A greeting."},
    *user("Is it raining?"),
]


def prompt(messages=DIALOGUE, **options):
    return scripted("").prompt(messages, **{"tools": [WEATHER]} | options)


def model_file(path=Path("toy.gguf")):
    writer, random = gguf.GGUFWriter(path, "llama"), np.random.default_rng(0)
    writer.add_chat_template(MARKUP)
    writer.add_token_list([f"t{number}" for number in range(100)])
    for name, shape in {
        "blk.0.attn_q": (4, 64),
        "blk.0.ffn_up": (6, 96),
        "blk.1.attn_q": (4, 64),
        "odd": (3, 5),
    }.items():
        writer.add_tensor(f"{name}.weight", random.normal(0, 0.2, shape).astype(np.float16))
    for step in (writer.write_header_to_file, writer.write_kv_data_to_file, writer.write_tensors_to_file, writer.close):
        step()
    return labkit.inspect(path)


def quants():
    rows = [("F16", 200e6, 30, 0, 1), ("Q8_0", 110e6, 50.4, 0.004, 0.97), (MARKUP, 70e6, 61.2, 0.25, 0.8)]
    return QuantComparison([Quant(*row) for row in rows])


def weather(city: str) -> str:
    """The weather in a city."""
    return MARKUP if city == "Oslo" else "Sun."


def agent(before_each=lambda: None, **options):
    """It asks about Oslo, then Rome, then Rome again, which the harness refuses, and then answers."""

    def script(prompt):
        city = ["Oslo", "Rome", "Rome", None][min(3, prompt.count("<tool_response>"))]
        return f"I look.\n</think>\n{call(json.dumps({'city': city})) if city else MARKUP}"

    model = scripted(script)
    chat, model.chat = model.chat, lambda *messages, **options: (before_each(), chat(*messages, **options))[1]
    return labkit.Agent(model, [labkit.Tool(weather, **options)], system="Be brief.")


@cache
def local_run():
    return agent().run("Rain?")


def step(messages, usage=None, prompt=None):
    message = {"role": "assistant", "content": "Done."}
    reply = {"id": "1", "object": "chat.completion", "created": 0, "model": "scripted", "usage": usage}
    reply["choices"] = [{"index": 0, "message": message, "finish_reason": "stop"}]
    made = (Reply if prompt else ChatCompletion).model_validate(reply)
    if prompt:
        made._prompt, made._generation = prompt, Generation(ids=list(b"Done."))
    return Step({"messages": messages, "tools": [WEATHER], "extra_headers": {"key": "sk-secret"}}, made, 0.5)


def usage(read, written, cached=0):
    counts = {"prompt_tokens": read, "completion_tokens": written, "total_tokens": read + written}
    return counts | {"prompt_tokens_details": {"cached_tokens": cached}}


def remote_run():
    """The server reports no usage for the second request."""
    steps = [step(DIALOGUE[:2], usage(300, 20)), step(DIALOGUE), step(DIALOGUE, usage(900, 40, 256))]
    return Run([], 1024, steps, StopReason.MAX_STEPS)


def long_run(requests):
    """Each request adds about 200 tokens."""
    model, messages, steps, cached = scripted("", window=32768), user("Go on."), [], 0
    for number in range(requests):
        read = model.prompt(messages, tools=[WEATHER])
        steps.append(step(list(messages), usage(len(read), 5, cached), read))
        steps[-1].results.append(ToolResult("weather", '{"city": "Oslo"}', f"Rain on day {number}."))
        asked = {"id": str(number), "function": {"name": "weather", "arguments": '{"city": "Oslo"}'}}
        messages.append({"role": "assistant", "reasoning_content": "I look again.", "tool_calls": [asked]})
        messages.append({"role": "tool", "tool_call_id": str(number), "content": f"Rain on day {number}."})
        cached = len(read)
    return Run(messages, 32768, steps, StopReason.MAX_STEPS)


def long_text(count):
    """This many tokens of a large vocabulary, in lines, with common tokens far commoner than rare ones."""
    ids = (np.random.default_rng(0).zipf(1.2, count) % 48000 + 300).tolist()
    ids[::15] = [10] * len(ids[::15])
    return Tokens(vocabulary().decode(ids), ids, vocabulary())

"""Other models' templates: small ones written for these tests, and the real ones if LLAMA_CPP_SOURCE is set."""

import os
import re
from pathlib import Path

import numpy as np
import pytest

from labkit.chat.model import Model
from labkit.engine.vocabulary import Vocabulary
from tests.scripted import ScriptedEngine, user

QWEN_CONTROL = ["<|endoftext|>", "<|im_start|>", "<|im_end|>"]
QWEN_TAGS = ["<tool_call>", "</tool_call>", "<tool_response>", "</tool_response>", "<think>", "</think>"]
LLAMA_CONTROL = [
    f"<|{name}|>" for name in ("begin_of_text", "start_header_id", "end_header_id", "python_tag", "eom_id", "eot_id")
]

CHATML = """
{%- if tools %}{{ '<|im_start|>system\n' ~ tools | tojson ~ '<|im_end|>\n' }}{% endif %}
{%- for m in messages %}
    {{- '<|im_start|>' ~ m.role ~ '\n' }}
    {{- '<tool_response>\n' ~ m.content ~ '\n</tool_response>' if m.role == 'tool' else m.content }}
    {%- for call in m.tool_calls or [] %}
        {{- '<tool_call>\n' if loop.first else '\n<tool_call>\n' }}CALL{{ '\n</tool_call>' }}
    {%- endfor %}
    {{- '<|im_end|>\n' }}
{%- endfor %}
{%- if add_generation_prompt %}{{ '<|im_start|>assistant\n' ~ (THINKING) }}{% endif %}"""
AS_JSON = """{{ {'name': call.function.name, 'arguments': call.function.arguments} | tojson }}"""
AS_XML = """{{ '<function=' ~ call.function.name ~ '>\n' }}
    {%- for name, value in call.function.arguments.items() %}
        {{- '<parameter=' ~ name ~ '>\n' }}
        {{- (value | tojson if value is iterable and value is not string else value) ~ '\n</parameter>\n' }}
    {%- endfor %}</function>"""
NO_THOUGHT = "'<think>\n\n</think>\n\n' if enable_thinking is false else "
LLAMA = """
{%- macro turn(role, text) %}{{ '<|start_header_id|>' ~ role ~ '<|end_header_id|>\n\n' ~ text }}{% endmacro %}
{{- bos_token ~ (turn('system', tools | tojson ~ '<|eot_id|>') if tools else '') }}
{%- for m in messages %}
    {%- if 'tool_calls' in m %}
        {{- raise_exception('One call at a time') if m.tool_calls | length != 1 }}
        {%- set call = m.tool_calls[0].function %}
        {{- turn('assistant', {'name': call.name, 'parameters': call.arguments} | tojson) }}
    {%- else %}
        {{- turn('ipython', m.content | tojson) if m.role == 'tool' else turn(m.role, m.content) }}
    {%- endif %}<|eot_id|>
{%- endfor %}
{{- turn('assistant', '') if add_generation_prompt }}"""

SMALL = {
    "qwen2.5": CHATML.replace("CALL", AS_JSON).replace("THINKING", "''"),
    "qwen3": CHATML.replace("CALL", AS_JSON).replace("THINKING", NO_THOUGHT + "''"),
    "qwen3.5": CHATML.replace("CALL", AS_XML).replace("THINKING", NO_THOUGHT + "'<think>\n'"),
    "llama3": LLAMA,
}
REAL = {
    "qwen2.5": "Qwen-Qwen2.5-7B-Instruct",
    "qwen3": "Qwen-Qwen3-0.6B",
    "qwen3.5": "Qwen3.5-4B",
    "llama3": "meta-llama-Llama-3.1-8B-Instruct",
    "llama3.2": "meta-llama-Llama-3.2-3B-Instruct",
    "llama3.3": "meta-llama-Llama-3.3-70B-Instruct",
}
EVERY = [f"small {name}" for name in SMALL] + [f"real {name}" for name in REAL]


def llama_cpp_source():
    if not os.environ.get("LLAMA_CPP_SOURCE"):
        pytest.skip("Set LLAMA_CPP_SOURCE to a folder with llama.cpp's source.")
    return Path(os.environ["LLAMA_CPP_SOURCE"])


def template_of(family):
    kind, name = family.split()
    if kind == "small":
        return SMALL[name]
    return (llama_cpp_source() / "models" / "templates" / f"{REAL[name]}.jinja").read_text(encoding="utf-8")


def vocabulary_like(family, tags_are_control=False):
    """Bytes, plus the family's added tokens. As in Qwen, a tag is one token even where control tokens are not read."""
    is_llama = "llama" in family
    control, tags = (LLAMA_CONTROL, []) if is_llama else (QWEN_CONTROL, QWEN_TAGS)
    if tags_are_control:
        control, tags = control + tags, []
    ids = {token: 256 + index for index, token in enumerate(control + tags)}

    def split(text, special):
        whole = control + tags if special else tags
        parts = re.split(f"({'|'.join(map(re.escape, whole))})", text) if whole else [text]
        return [token for part in parts for token in ([ids[part]] if part in whole else part.encode())]

    stops = [ids[token] for token in (["<|eot_id|>", "<|eom_id|>"] if is_llama else ["<|im_end|>"])]
    pieces = [bytes([byte]) for byte in range(256)] + [token.encode() for token in ids]
    return Vocabulary(pieces, split, frozenset(map(ids.get, control)), frozenset(stops), 256, stops[0], is_llama)


class Reciter(ScriptedEngine):
    """Writes its script after a prompt of `start` tokens, in whatever markup."""

    start = 0

    def _row(self, ids):
        vocabulary = self.vocabulary
        written = b"".join(vocabulary.pieces[token] for token in ids[self.start :])
        rest = self.script.encode()[len(written) :]
        logits = np.zeros(len(vocabulary.pieces), np.float32)
        logits[[ord("\n"), ord('"'), ord("}"), vocabulary.eos_id]] = 1, 2, 3, 4  # ways out, if the script is barred
        if rest:
            added = (token for token in range(256, len(logits)) if rest.startswith(vocabulary.pieces[token]))
            logits[next(added, rest[0])] = 50
        return logits


def model_of(family, script="", template=None, **options):
    engine = Reciter(script, template or template_of(family), window=20_000)
    engine.vocabulary = vocabulary_like(family, **options)
    return Model(family, engine)


def chat(model, messages=None, **options):
    messages = messages or user()
    model.engine.start = len(model.prompt(messages, **options).ids)
    return model.chat(messages, **{"temperature": 0, "max_tokens": 1000, **options})

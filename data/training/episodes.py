"""The model-written episodes in episodes/, as token sequences to learn from.

Each request of an episode is rendered exactly as `chat` would render it, so training and use cannot drift apart.
"""

import random
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

import yaml

from labkit.agent.asking import LAST_CALL
from labkit.agent.repeats import REPEATED
from labkit.chat.request import ChatRequest, Json
from labkit.chat.template import ChatTemplate

EPISODES = Path(__file__).parent / "episodes"
EPISODES_PER_PACK = 4
WITHOUT_THINKING = 0.12
WITH_A_REPEAT = 0.05
WITH_A_LAST_CALL = 0.04


@dataclass
class Pack:
    """Requests that share beginnings, as a tree: a tool listing is computed once for all the episodes below it."""

    ids: list[int] = field(default_factory=list)
    parents: list[int] = field(default_factory=list)  # -1 at a root
    taught: set[int] = field(default_factory=set)  # the nodes that the model should learn to write
    _nodes: dict[tuple[int, int], int] = field(default_factory=dict)

    def add(self, prompt: list[int], completion: list[int]) -> None:
        node = -1
        for index, token in enumerate(prompt + completion):
            if (node, token) not in self._nodes:
                self._nodes[node, token] = len(self.ids)
                self.ids.append(token)
                self.parents.append(node)
            node = self._nodes[node, token]
            if index >= len(prompt):
                self.taught.add(node)


def read_domains(folder: str) -> list[Json]:
    files = sorted((EPISODES / folder).glob("*.yaml"))
    return [domain for file in files for domain in yaml.load(file.read_bytes(), yaml.CSafeLoader)]


def tool_schemas(domain: Json) -> list[Json]:
    schemas = []
    for name, tool in domain.get("tools", {}).items():
        arguments = tool.get("parameters") or {}
        parameters = {
            "type": "object",
            "properties": {key.removesuffix("?"): schema for key, schema in arguments.items()},
            "required": [key for key in arguments if not key.endswith("?")],
        }
        function = {"name": name, "description": tool["description"], "parameters": parameters}
        schemas.append({"type": "function", "function": function})
    return schemas


def packs(domains: list[Json], template: ChatTemplate, rng: random.Random) -> list[Pack]:
    """Every episode once, in a new order and grouping each time. No domain has a second pack before all have one."""
    rounds: dict[int, list[Pack]] = defaultdict(list)
    for domain in domains:
        episodes = rng.sample(domain["episodes"], len(domain["episodes"]))
        for start in range(0, len(episodes), EPISODES_PER_PACK):
            whole = episodes[start : start + EPISODES_PER_PACK]
            # The first reply holds the plan: it is the hardest to learn, and the cheapest to show.
            openings = [episode[:2] for episode in episodes if episode not in whole]
            rounds[start].append(_pack(domain, whole + openings, template, rng))
    return [pack for each in rounds.values() for pack in rng.sample(each, len(each))]


def _pack(domain: Json, episodes: list[list[Json]], template: ChatTemplate, rng: random.Random) -> Pack:
    pack, tools = Pack(), tool_schemas(domain)
    rng.shuffle(tools)  # so that a tool's place in the list says nothing
    for episode in episodes:
        thinks = rng.random() > (WITHOUT_THINKING if tools else 0.5)
        for history, reply in _requests(domain.get("system"), episode, thinks, rng):
            if reply["content"] and history[-1]["role"] == "tool" and rng.random() < WITH_A_LAST_CALL:
                history.append({"role": "user", "content": LAST_CALL})  # as the harness asks, with no tools
                pack.add(*_tokens(template, history, reply | {"reasoning_content": None}, [], False))
            else:
                pack.add(*_tokens(template, history, reply, tools, thinks))
    return pack


def endless_packs(folder: str, template: ChatTemplate) -> Iterator[Pack]:
    rng = random.Random(folder)
    while True:
        yield from packs(read_domains(folder), template, rng)


def _requests(
    system: str | None, episode: list[Json], thinks: bool, rng: random.Random
) -> Iterator[tuple[list[Json], Json]]:
    history: list[Json] = [{"role": "system", "content": system}] if system else []
    for step in episode:
        if "user" in step:
            history.append({"role": "user", "content": step["user"]})
            continue
        calls = step.get("calls", [])
        reply = {
            "role": "assistant",
            "content": step.get("say"),
            "reasoning_content": step["think"] if thinks else None,
            "tool_calls": [{"id": "call", "function": {"arguments": {}, **call}} for call in calls] or None,
        }
        yield list(history), reply
        if step is episode[-1]:
            return  # its calls, if any, have no results
        history += [reply, *(_result(call["result"]) for call in calls)]
        if len(calls) == 1 and rng.random() < WITH_A_REPEAT:
            history += [reply, _result(REPEATED)]  # the mistake is only read; what is taught is moving on from it


def _result(text: str) -> Json:
    return {"role": "tool", "tool_call_id": "call", "content": text}


def _tokens(
    template: ChatTemplate, history: list[Json], reply: Json, tools: list[Json], thinks: bool
) -> tuple[list[int], list[int]]:
    prompt, whole = (
        template.prompt(ChatRequest.model_validate({"messages": messages, "tools": tools, "enable_thinking": thinks}))
        for messages in (history, [*history, reply])
    )
    completion = whole.text[len(prompt.text) : whole.text.rindex("\n<|im_start|>")]
    return prompt.ids, template.vocabulary.encode(completion)

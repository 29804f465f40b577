"""Whatever the model says and whatever the tools do, the harness keeps its promises."""

import asyncio
import json
import random
import threading
from collections import Counter

import labkit
from labkit.agent import execution
from labkit.chat.request import checked_request
from tests.agent.planned import assert_paired, completion

HUGE = "a line of a very long log, 12345\n" * 320_000  # 10 MB
NAMES = (
    ["look"] * 6 + ["pay"] * 4 + ["fail", "flaky", "fatal", "hang", "doze", "flood", "odd", "missing", "no name", ""]
)
ARGUMENTS = ['{"n": ', "", "[1]", "null", '{"n": "x"}', '{"n": NaN}', '{"m": 1}', "[" * 300, None, '{"n": 1}']


def tokens_in(messages, tools):
    """The hostile model's own tokenizer, which the harness cannot see."""
    texts = [
        (m["content"] or "") + "".join(c["function"]["arguments"] for c in m.get("tool_calls", [])) for m in messages
    ]
    return sum(len(text) // 4 + 4 for text in texts) + 12 * len(tools)


class Hostile:
    def __init__(self, rng):
        self.rng, self.context_window, self.sizes = rng, rng.choice([700, 1000, 4096]), []
        self.last, self.stubborn, self.counts = "", rng.random() < 0.15, rng.random() < 0.8

    def chat(self, messages, **options):
        rng = self.rng
        checked_request(messages, options)
        assert_paired(messages)
        self.sizes.append(tokens_in(messages, options["tools"]))
        luck = rng.random()
        if luck < 0.02 and len(self.sizes) > 1:
            raise labkit.ModelError("The server is gone.")
        if luck < 0.12:
            self.last = rng.choice(["", None, "Done."])
        elif not (self.stubborn and isinstance(self.last, list)):
            self.last = [(rng.choice(NAMES), self._arguments()) for _ in range(rng.choice([1, 1, 2, 3]))]
        ids = [rng.choice(["", "same", f"id{n}"]) for n in range(len(self.last))] if luck > 0.8 and self.last else None
        usage = (self.sizes[-1], min(20, options["max_tokens"])) if self.counts else None
        return completion(self.last, usage, "length" if luck > 0.98 else None, ids)

    def _arguments(self):
        luck = self.rng.random()
        if luck < 0.01:
            return json.dumps({"n": 1, "padding": "x" * 20_000})
        return self.rng.choice(ARGUMENTS) if luck < 0.25 else json.dumps({"n": self.rng.randrange(4)})


def faulty_tools(paid, release):
    def look(n: int):
        return "word " * 100 * n

    def pay(n: int):
        paid.append(n)

    def fail(n: int):
        raise [OSError("no disk"), SystemExit(1), KeyError("\udc80"), RecursionError()][n]

    def flaky(n: int):
        raise ConnectionError

    def fatal(n: int):
        if n == 0:
            raise labkit.FatalToolError("the password has expired")

    def hang(n: int):
        release.wait()

    async def doze(n: int):
        await asyncio.sleep(n * 100)

    def flood(n: int):
        return HUGE if n == 0 else HUGE[: 10**n * 30]

    def odd(n: int):
        circle = []
        circle.append(circle)
        return [b"\xff\x00", object(), circle, {(1, 2): float("nan")}][n]

    return [
        *map(labkit.Tool, [look, fail, fatal, flood, odd]),
        labkit.Tool(pay, needs_approval=True),
        labkit.Tool(flaky, safe_to_repeat=True),
        labkit.Tool(hang, timeout=0.001),
        labkit.Tool(doze, timeout=0.001),
    ]


def test_a_thousand_hostile_runs(monkeypatch):
    monkeypatch.setattr(execution, "PAUSES", (0, 0))
    paid, release, reasons = [], threading.Event(), Counter()
    tools = faulty_tools(paid, release)
    try:
        for seed in range(1000):
            rng, approved = random.Random(seed), []
            paid.clear()
            model, max_steps = Hostile(rng), rng.randint(1, 7)
            options = rng.choice(
                [
                    {},
                    {},
                    {"remedies": False},
                    {"policies": []},
                    {"policies": [labkit.LoadTools(), labkit.Offload(), labkit.Forget()]},
                    {"max_total_tokens": 1500},
                    {"max_cost": 0.003, "prices": labkit.Prices(2, 10)},
                    {"max_seconds": 0.001},
                ]
            )
            agent = labkit.Agent(model, tools, max_steps=max_steps, **options)
            run = agent.run("Go")
            while run.pending and rng.random() < 0.9:
                assert paid == approved, seed
                assert_paired(run.messages)
                if approve := rng.random() < 0.5:
                    approved.append(json.loads(run.pending.arguments)["n"])
                run = agent.resume(run, approve=approve)

            assert isinstance(run.stop_reason, labkit.StopReason) and run.message.strip(), seed
            checked_request(run.messages, {})
            assert_paired(run.messages)
            assert len(model.sizes) <= max_steps and all(size < model.context_window for size in model.sizes), seed
            # The time can run out between a decision and its deed.
            assert paid == approved or (run.stop_reason == "timeout" and paid == approved[:-1]), seed
            if model.counts:
                assert sum(step.usage.total_tokens for step in run.steps) <= options.get("max_total_tokens", 1e9), seed
                assert run.cost(labkit.Prices(2, 10)) <= options.get("max_cost", 1), seed
            reasons[run.stop_reason] += 1
    finally:
        release.set()
    assert set(reasons) == set(labkit.StopReason)

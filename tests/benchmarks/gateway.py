"""The time that Messages and the gateway add to a direct call: python -m tests.benchmarks.gateway

The model is instant: it replays one scripted reply. All servers and the client share this process.
"""

import statistics
import time
from contextlib import ExitStack

import httpx2

import labkit
from labkit.serve.translate_requests import request_to_anthropic
from tests.scripted import scripted, user

ROUNDS = 15
PARAGRAPH = "Order 5521 went out on 14 March, and its buyer wrote from buyer{}@example.org to ask after it. " + (
    "The parcel was then seen at the depot, and nothing more has been heard of it since that morning. " * 9
)
LONG = [{"role": ("user", "assistant")[n % 2], "content": PARAGRAPH.format(n)} for n in range(201)]
WORK = {"2 B in": (user(), False), "200 kB in": (LONG, False), "500 chunks out": (user(), True)}


class Instant:
    name, context_window = "instant", 10**6

    def __init__(self):
        self.whole = scripted("Hello").chat(user())
        self.chunks = list(
            scripted("EMAIL_1 ok" * 50).chat(user(), stream=True, stream_options={"include_usage": True})
        )

    def chat(self, messages, stream=False, **options):
        return iter(self.chunks) if stream else self.whole


def main():
    with ExitStack() as stack:
        server, http = stack.enter_context(labkit.start_server(Instant())), stack.enter_context(httpx2.Client())
        kinds = {
            "gateway": {},
            "gateway, Anthropic upstream": {"format": "anthropic"},
            "gateway, masked": {"mask": True},
        }
        models = {name: [labkit.Upstream(name, server.url, "instant", **options)] for name, options in kinds.items()}
        gateway = stack.enter_context(labkit.start_gateway(models))
        for work, (messages, stream) in WORK.items():
            body = {"model": "instant", "messages": messages, "stream": stream}
            ways = {"direct": (f"{server.url}/chat/completions", body)}
            ways["Messages"] = (f"{server.url}/messages", request_to_anthropic(body))
            ways |= {name: (f"{gateway.url}/chat/completions", body | {"model": name}) for name in kinds}
            seconds, cpu = {name: [] for name in ways}, {name: [] for name in ways}
            for _ in range(ROUNDS + 1):
                for name, (url, sent) in ways.items():
                    started, used = time.perf_counter(), time.process_time()
                    http.post(url, json=sent).raise_for_status()
                    seconds[name].append(time.perf_counter() - started)
                    cpu[name].append(time.process_time() - used)
            for name in ways:
                wall, busy = (1000 * statistics.median(times[name][1:]) for times in (seconds, cpu))
                print(f"{work:15} {name:28} {busy:6.1f} ms of CPU {wall:6.1f} ms by the clock")


if __name__ == "__main__":
    main()

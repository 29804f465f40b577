"""The time that each protocol adds to the same call made in process: python -m tests.benchmarks.protocols"""

import json
import sys
import time
from contextlib import ExitStack

import openai

import labkit
from tests.scripted import call, scripted, user

SIZES = {"small": "Hello", "large": "word " * 20_000}
ROUNDS = 15
STDIO = "import labkit\ndef echo(text: str) -> str:\n    return text\nlabkit.serve_mcp([echo])"


def echo(text: str) -> str:
    return text


def script(prompt):
    if "Tools:" not in prompt:
        return "Done"
    return "</think>\n" + ("Done" if "<tool_response>" in prompt else call('{"text": "a"}', "echo"))


def instant_model():
    """The scripted engine rereads its whole prompt at every pass. This one reads only the ends."""
    model = scripted(script, window=200_000)
    row = model.engine._row
    model.engine._row = lambda ids: row(ids if len(ids) < 600 else ids[:200] + ids[-400:])
    model.engine.batch_size = 200_000
    return model


def milliseconds(functions, text):
    """The best time of each function, which is the one that other programs disturbed least."""
    times = [[] for _ in functions]
    for _ in range(ROUNDS):
        for function, taken in zip(functions, times, strict=True):
            started = time.perf_counter()
            function(text)
            taken.append(1000 * (time.perf_counter() - started))
    return [min(taken) for taken in times]


def main():
    with ExitStack() as stack:
        keep, model, tool = stack.enter_context, instant_model(), labkit.Tool(echo)
        tools = keep(labkit.start_mcp_server([echo]))
        server = keep(labkit.start_server(model, allow_mcp=[tools.url]))
        client = keep(openai.OpenAI(base_url=server.url, api_key="unused"))
        plain, with_tool = labkit.Agent(model), labkit.Agent(model, [echo])
        remote = keep(labkit.connect_agent(keep(labkit.start_a2a_server(plain, "plain", "Answers.")).url))
        over_http = keep(labkit.connect_mcp(tools.url)).tools[0]
        over_stdio = keep(labkit.connect_mcp([sys.executable, "-c", STDIO])).tools[0]
        hosted = [{"type": "mcp", "server_label": "a", "server_url": tools.url, "require_approval": "never"}]

        def chat(text):
            return model.chat(user(text), temperature=0)

        def run(tool):
            return lambda text: tool.run(json.dumps({"text": text}))

        def respond(text, **options):
            return client.responses.create(input=text, temperature=0, **options)

        cases = {
            "MCP call, stdio": (run(tool), run(over_stdio)),
            "MCP call, HTTP": (run(tool), run(over_http)),
            "A2A task": (plain.run, remote.ask),
            "Chat Completions": (
                chat,
                lambda text: client.chat.completions.create(model=model.name, messages=user(text), temperature=0),
            ),
            "Responses": (chat, respond),
            "Responses, streamed": (chat, lambda text: list(respond(text, stream=True))),
            "Responses, one MCP call": (with_tool.run, lambda text: respond(text, tools=hosted)),
        }
        print(f"{'':26}{'input':>7}{'in process':>12}{'added':>10}")
        for name, functions in cases.items():
            for size, text in SIZES.items():
                direct, through = milliseconds(functions, text)
                print(f"{name:26}{size:>7}{direct:9.1f} ms{through - direct:7.1f} ms", flush=True)


if __name__ == "__main__":
    main()

"""A real llama-server on loopback, for tests and benchmarks."""

import socket
import subprocess
import time
from contextlib import contextmanager, suppress

import httpx2

import labkit


@contextmanager
def llama_server(program, gguf, window, *more):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    options = ["--ctx-size", window, "--parallel", 1, "--threads", labkit.threads(), "--jinja", *more]
    command = list(map(str, [program, "--model", gguf, "--host", "127.0.0.1", "--port", port, *options]))
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            for _ in range(600):
                time.sleep(0.1)
                with suppress(httpx2.ConnectError):
                    if httpx2.get(f"http://127.0.0.1:{port}/health").is_success:
                        break
            yield f"http://127.0.0.1:{port}/v1"
        finally:
            process.terminate()

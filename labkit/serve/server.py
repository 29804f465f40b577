"""A web server on a thread of its own, so that it runs beside a notebook's cells."""

import socket
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Self

import uvicorn
from starlette.types import ASGIApp

from labkit.errors import LabkitError


class Server:
    """Listens from the moment that it is made. Port 0 means any free one."""

    def __init__(
        self, app: ASGIApp, host: str, port: int, on_close: Callable[[], None] = lambda: None, path: str = "/v1"
    ) -> None:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        try:
            listener = socket.create_server((host, port), family=family)
        except (OSError, OverflowError) as error:
            raise LabkitError(f"Cannot listen on {host}, port {port}: {error}. Choose another port.") from None
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # or each small reply waits 40 ms for more
        self.port: int = listener.getsockname()[1]
        self.url = f"http://{f'[{host}]' if ':' in host else host}:{self.port}{path}"
        config = uvicorn.Config(app, log_config=None, log_level="critical", ws="none", timeout_graceful_shutdown=1)
        self._server, self._on_close = uvicorn.Server(config), on_close
        self._thread = threading.Thread(target=self._server.run, args=([listener],), daemon=True)
        self._thread.start()
        while not self._server.started and self._thread.is_alive():
            time.sleep(0.005)

    def wait(self) -> None:
        """Block until Ctrl-C."""
        with suppress(KeyboardInterrupt):
            while self._thread.is_alive():
                time.sleep(0.2)

    def close(self) -> None:
        """Stop, and free the port. Requests in progress get one more second."""
        self._server.should_exit = True
        self._thread.join()
        self._on_close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __repr__(self) -> str:
        return f"<Server at {self.url}{'' if self._thread.is_alive() else ', closed'}>"

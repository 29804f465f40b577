"""Students leave old labs open. Under a memory limit, their kernels make way for the lab that is running.

Only variables are lost, which running a lab again brings back. At the limit, the whole session would be killed.
"""

import os
from contextlib import suppress
from typing import Any

import psutil
from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager
from tornado.ioloop import PeriodicCallback

from labkit.machine import memory_limit

LAB_MEMORY = 1_600_000_000  # no lab needs more
LOOK_EVERY_MS = 200  # far less than a model takes to load


def resident(pid: int) -> int:
    """The bytes of memory that a process and its children hold."""
    total = 0
    with suppress(psutil.NoSuchProcess):
        for process in [parent := psutil.Process(pid), *parent.children(recursive=True)]:
            with suppress(psutil.NoSuchProcess):
                total += process.memory_info().rss
    return total


class ThriftyKernels(AsyncMappingKernelManager):
    def __init__(self, **settings: Any) -> None:
        super().__init__(**settings)  # type: ignore[no-untyped-call]
        self.limit = int(os.environ.get("MEM_LIMIT") or memory_limit() or 0)  # JupyterHub and Binder set MEM_LIMIT
        self._watch = PeriodicCallback(self.make_room, LOOK_EVERY_MS)
        self._has_room: set[str] = set()

    def start_watching_activity(self, kernel_id: str) -> None:
        super().start_watching_activity(kernel_id)  # type: ignore[no-untyped-call]
        if self.limit and not self._watch.is_running():
            self._watch.start()

    async def make_room(self) -> None:
        """When another kernel starts to work, shut idle ones down, the longest idle first, until a whole lab fits."""
        kernels: dict[str, Any] = {key: self.get_kernel(key) for key in self.list_kernel_ids()}
        busy = {key for key, kernel in kernels.items() if kernel.execution_state == "busy"}
        if busy <= self._has_room:
            return
        self._has_room = busy
        idle = [key for key, kernel in kernels.items() if kernel.execution_state == "idle"]
        for key in sorted(idle, key=lambda key: kernels[key].last_activity):
            others = resident(os.getpid()) - sum(resident(kernels[each].provisioner.pid) for each in busy)
            if others + LAB_MEMORY * len(busy) <= self.limit:
                return
            if key in self and kernels[key].execution_state == "idle":  # it may have woken, or gone, meanwhile
                self.log.warning("Shutting down the idle kernel %s, to stay within the memory limit.", key)
                await self.shutdown_kernel(key, now=True)  # type: ignore[no-untyped-call]

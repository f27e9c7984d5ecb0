"""The realtime clock for calls that never block: those of one process share an event loop.

With a thread each, dozens of calls spend more time handing the interpreter to one another than
carrying frames.
"""

import asyncio
import gc
import sys
import threading
import time
from collections.abc import Coroutine
from concurrent.futures import ThreadPoolExecutor
from contextvars import ContextVar
from functools import cache
from typing import Any, TypeVar

from vamos.audio.frames import TICK_S
from vamos.call.clock import RealtimeClock

T = TypeVar("T")

_MOST_THREADS = 1024  # made on demand; one call's model must not wait for another's thread
_SWITCH_S = 0.0001
"""How long a busy thread may keep the loop waiting, which it can do several times a frame."""

_tasks_of_call: ContextVar[set["asyncio.Task[Any]"]] = ContextVar("tasks_of_call")
_starting = threading.Lock()


class SharedRealtimeClock(RealtimeClock):
    def start(self) -> None:
        """On one grid, so that the loop wakes once for the ticks of all its calls."""
        self._zero = time.monotonic() // TICK_S * TICK_S

    def run(self, main: Coroutine[Any, Any, T]) -> T:
        with _starting:
            loop = _loop()
        return asyncio.run_coroutine_threadsafe(_contained(main), loop).result()


async def _contained(main: Coroutine[Any, Any, T]) -> T:
    """Leaves none of the call's tasks behind, as closing a loop of its own would."""
    tasks: set[asyncio.Task[Any]] = set()
    _tasks_of_call.set(tasks)
    try:
        return await main
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)


def _new_task(loop: asyncio.AbstractEventLoop, work: Any, **options: Any) -> "asyncio.Task[Any]":
    task = asyncio.Task(work, loop=loop, **options)
    if (tasks := _tasks_of_call.get(None)) is not None:
        tasks.add(task)
        task.add_done_callback(tasks.discard)
    return task


@cache
def _loop() -> asyncio.AbstractEventLoop:
    sys.setswitchinterval(_SWITCH_S)
    gc.freeze()  # the adapters' imports; walking them takes 200 ms
    gc.set_threshold(1000, 3, 200)  # many short pauses in place of a few long ones
    loop = asyncio.new_event_loop()
    loop.set_default_executor(ThreadPoolExecutor(_MOST_THREADS))
    loop.set_task_factory(_new_task)
    threading.Thread(target=loop.run_forever, daemon=True).start()
    return loop

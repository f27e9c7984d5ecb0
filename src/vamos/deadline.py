"""A limit on the whole of a blocking exchange."""

import threading
import time
from collections.abc import Callable, Iterable, Iterator
from queue import Empty, SimpleQueue
from typing import Any, TypeVar

T = TypeVar("T")


def within(seconds: float, produce: Callable[[], Iterable[T]]) -> Iterator[T]:
    """Yields what `produce` does, and raises TimeoutError once it has taken `seconds` in all.

    httpx times each read alone, so a server that drips its headers would never time out. A
    blocked read cannot be cancelled, so it runs in a thread that is left behind.
    """
    queue: SimpleQueue[tuple[bool, Any]] = SimpleQueue()
    deadline = time.monotonic() + seconds

    def pump() -> None:
        try:
            for item in produce():
                queue.put((False, item))
            queue.put((True, None))
        except BaseException as error:
            queue.put((True, error))

    threading.Thread(target=pump, daemon=True).start()
    while True:
        try:
            ended, value = queue.get(timeout=max(0, deadline - time.monotonic()))
        except Empty:
            raise TimeoutError from None
        if not ended:
            yield value
        elif value is None:
            return
        else:
            raise value

"""Waiting and measuring on a call's clock."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager

from vamos.call.clock import Clock


class Signal:
    """Lets tasks sleep until something changes, so that nobody polls."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._waiters: list[asyncio.Future[None]] = []

    def notify(self) -> None:
        waiters, self._waiters = self._waiters, []
        for waiter in waiters:
            if not waiter.done():
                waiter.set_result(None)

    async def wait(self, timeout_s: float | None = None) -> None:
        """Returns at the next change, or after `timeout_s` on the clock."""
        if timeout_s is None:
            waiter = asyncio.get_running_loop().create_future()
        else:
            waiter = self._clock.alarm(self._clock.now() + max(timeout_s, 0.001))
        self._waiters.append(waiter)
        await waiter


class Stopwatch:
    """Adds up clock time, counting overlapping stretches once."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._depth = 0
        self._since = self._past_s = 0.0

    @contextmanager
    def running(self) -> Iterator[None]:
        self._past_s, self._since = self.total_s, self._clock.now()
        self._depth += 1
        try:
            yield
        finally:
            self._past_s, self._since = self.total_s, self._clock.now()
            self._depth -= 1

    @property
    def total_s(self) -> float:
        return self._past_s + (self._clock.now() - self._since if self._depth else 0)

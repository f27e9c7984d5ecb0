"""Time comes from the clock. Each call has its own, which also runs its event loop."""

import asyncio
import heapq
import itertools
import selectors
import threading
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Coroutine, Sequence
from typing import Any, Literal, TypeVar

from vamos.record.events import ClockKind

T = TypeVar("T")


class Clock(ABC):
    kind: ClockKind
    on_exit: Callable[[BaseException], None] | None = None
    """Is told when a task or callback exits, which would otherwise stop the whole event loop."""

    agent_time: Literal["stated", "measured"] | None = None
    """Where the time of the agent's work came from, if any of it reached this clock."""

    @abstractmethod
    def now(self) -> float:
        """Seconds since the call began."""

    @abstractmethod
    def alarm(self, moment: float) -> "asyncio.Future[None]":
        """A future that is resolved at `moment`, unless something resolves it sooner."""

    async def sleep_until(self, moment: float) -> None:
        await self.alarm(moment)

    async def sleep(self, seconds: float) -> None:
        await self.sleep_until(self.now() + seconds)

    async def compute(self, work: Callable[[], T], latency_s: float | None = None) -> T:
        """Runs an agent's blocking `work`, which takes its stated latency, else its real one."""
        start, began = self.now(), time.perf_counter()
        result = await asyncio.to_thread(work)
        self.agent_time = "measured" if latency_s is None else self.agent_time or "stated"
        if latency_s is None:
            latency_s = time.perf_counter() - began if self.kind == "virtual" else 0
        await self.sleep_until(start + latency_s)
        return result

    async def think(self, work: Callable[[], T]) -> T:
        """Runs the harness's blocking `work`, which takes time on the realtime clock only."""
        return await asyncio.to_thread(work)

    def start(self) -> None:  # noqa: B027
        """Marks the moment at which the line connected as time zero."""

    def run(self, main: Coroutine[Any, Any, T]) -> T:
        with asyncio.Runner(loop_factory=self._new_loop) as runner:
            if threading.current_thread() is threading.main_thread():  # Here Ctrl-C is real.
                return runner.run(main)
            task = runner.get_loop().create_task(main)
            while True:
                try:
                    return runner.get_loop().run_until_complete(task)
                except (SystemExit, KeyboardInterrupt) as error:
                    if task.done() or self.on_exit is None:
                        raise
                    self.on_exit(error)

    def _new_loop(self) -> asyncio.AbstractEventLoop:
        return asyncio.new_event_loop()


class VirtualClock(Clock):
    """Jumps to the next moment at which anything happens, and stands still while work runs."""

    kind = "virtual"

    def __init__(self) -> None:
        self._now = 0.0
        self._loop: _VirtualLoop | None = None
        self._sleepers: list[tuple[float, int, asyncio.Future[None]]] = []
        self._order = itertools.count()  # ties wake in the order in which they slept

    def now(self) -> float:
        return self._now

    def alarm(self, moment: float) -> "asyncio.Future[None]":
        woken: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        heapq.heappush(self._sleepers, (round(moment, 6), next(self._order), woken))
        return woken

    async def sleep_until(self, moment: float) -> None:
        moment = round(moment, 6)
        first = not self._sleepers or moment < self._sleepers[0][0]
        if first and self._loop and self._loop.is_idle_until(moment):
            self._now = max(self._now, moment)  # most ticks: no need to go round the event loop
        else:
            await self.alarm(moment)

    def _new_loop(self) -> asyncio.AbstractEventLoop:
        self._loop = _VirtualLoop(self)
        return self._loop

    def _idle_s(self, timeout: float | None) -> float:
        """How long nothing is due, given the `timeout` until asyncio's own next timer."""
        while self._sleepers and self._sleepers[0][2].done():
            heapq.heappop(self._sleepers)
        until_sleeper = self._sleepers[0][0] - self._now if self._sleepers else 1.0
        return max(0.0, until_sleeper if timeout is None else min(timeout, until_sleeper))

    def _advance(self, seconds: float) -> None:
        self._now += seconds
        if self._sleepers and self._sleepers[0][0] <= self._now + 1e-7:
            moment, _, woken = heapq.heappop(self._sleepers)
            if abs(moment - self._now) < 1e-7:
                self._now = moment  # keeps rounding errors from adding up
            if not woken.done():
                woken.set_result(None)


class _SkippingSelector(selectors.DefaultSelector):
    """Where an event loop would wait, this moves the virtual clock instead."""

    def __init__(self, clock: VirtualClock) -> None:
        super().__init__()
        self._clock = clock
        self.has_sockets = False

    def register(self, fileobj: Any, events: int, data: Any = None) -> selectors.SelectorKey:
        key = super().register(fileobj, events, data)
        self.has_sockets = len(self.get_map()) > 1  # the loop's own pipe is always there
        return key

    def unregister(self, fileobj: Any) -> selectors.SelectorKey:
        key = super().unregister(fileobj)
        self.has_sockets = len(self.get_map()) > 1
        return key

    def select(self, timeout: float | None = None) -> list[tuple[selectors.SelectorKey, int]]:
        if self.has_sockets:
            # An agent has a socket open, whose peer lives in real time: skipping would fail it.
            self._clock.agent_time = "measured"
            idle_s, began = self._clock._idle_s(timeout), time.perf_counter()
            ready = super().select(idle_s)
            self._clock._advance(min(idle_s, time.perf_counter() - began) if ready else idle_s)
            return ready
        if timeout != 0:
            self._clock._advance(self._clock._idle_s(timeout))
        return []


class _VirtualLoop(asyncio.SelectorEventLoop):
    # asyncio's own queues, which it offers no way to ask about
    _ready: Sequence[asyncio.Handle]
    _scheduled: Sequence[asyncio.TimerHandle]

    def __init__(self, clock: VirtualClock) -> None:
        self._clock, self._skipper = clock, _SkippingSelector(clock)
        super().__init__(self._skipper)

    def is_idle_until(self, moment: float) -> bool:
        timer_due = self._scheduled and self._scheduled[0].when() <= moment
        return not (self._ready or timer_due or self._skipper.has_sockets)

    def time(self) -> float:
        return self._clock.now()

    def run_in_executor(  # type: ignore[override]
        self, executor: Any, func: Callable[..., T], *args: Any
    ) -> asyncio.Future[T]:
        """Blocks this call's thread, which is what freezes its time; other calls go on."""
        done: asyncio.Future[T] = self.create_future()
        try:
            done.set_result(func(*args))
        except Exception as error:
            done.set_exception(error)
        return done


class RealtimeClock(Clock):
    """The wall clock, which waits for nobody."""

    kind: ClockKind = "realtime"

    def __init__(self) -> None:
        self._zero: float | None = None

    def start(self) -> None:
        self._zero = time.monotonic()

    def now(self) -> float:
        return 0.0 if self._zero is None else time.monotonic() - self._zero

    def alarm(self, moment: float) -> "asyncio.Future[None]":
        woken: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        woken.get_loop().call_later(moment - self.now(), self._ring, woken, moment)
        return woken

    def _ring(self, woken: "asyncio.Future[None]", moment: float) -> None:
        if not woken.done():
            woken.set_result(None)


class PacedClock(RealtimeClock):
    """The wall clock, except that the line stands still while the harness thinks."""

    kind = "paced"

    def __init__(self) -> None:
        super().__init__()
        self._stopped_at: float | None = None
        self._thinking = asyncio.Lock()

    def now(self) -> float:
        return super().now() if self._stopped_at is None else self._stopped_at

    def _ring(self, woken: "asyncio.Future[None]", moment: float) -> None:
        if woken.done() or self.now() >= moment - 0.001:
            super()._ring(woken, moment)
        else:  # the line has stood still meanwhile
            woken.get_loop().call_later(moment - self.now(), self._ring, woken, moment)

    async def think(self, work: Callable[[], T]) -> T:
        async with self._thinking:
            stopped_at = self._stopped_at = self.now()
            try:
                return await super().think(work)
            finally:
                self._zero, self._stopped_at = time.monotonic() - stopped_at, None


def new_clock(kind: ClockKind) -> Clock:
    if kind == "virtual":
        return VirtualClock()
    return PacedClock() if kind == "paced" else RealtimeClock()

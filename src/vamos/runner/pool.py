"""Places calls on worker processes of this machine, so that a crash or a hang costs one call."""

import os
import signal
import subprocess
import sys
import time
from collections import Counter, deque
from collections.abc import Generator, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from multiprocessing.connection import Pipe, wait

from vamos.errors import CannotRun, VamosError
from vamos.record.folder import RunFolder
from vamos.record.result import Result
from vamos.runner.place import empty_log, judge
from vamos.runner.plan import Call
from vamos.runner.worker import HEARTBEAT_S, Heartbeat

_LOOK_AHEAD = 500
"""Calls that may be held back for a busy agent while others go first."""


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@dataclass
class _Flight:
    call: Call
    alone: bool
    """It was on a worker that died, and now has one to itself."""
    events: int = 0
    moved_at: float = field(default_factory=time.monotonic)

    @property
    def hung(self) -> bool:
        return time.monotonic() - self.moved_at > self.call.config.max_stall_s


class _Process:
    def __init__(self) -> None:
        self.connection, theirs = Pipe()
        # In a session of its own it never sees Ctrl-C, and all that it starts dies with it.
        self._process = subprocess.Popen(
            [
                sys.executable,
                "-P",
                "-c",
                "from vamos.runner.worker import main; main()",
                str(theirs.fileno()),
            ],
            pass_fds=[theirs.fileno()],
            stdin=subprocess.DEVNULL,
            start_new_session=True,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
        )
        theirs.close()
        self.flights: dict[str, _Flight] = {}
        self.started = False

    @property
    def hung(self) -> bool:
        return any(flight.hung for flight in self.flights.values())

    def stop(self) -> str:
        """Ends it, and says how it had ended if it already had."""
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(self._process.pid, signal.SIGKILL)
        self.connection.close()
        code = self._process.wait()
        return signal.strsignal(-code) or f"signal {-code}" if code < 0 else f"exit code {code}"


class LocalPool:
    """Keeps up to `workers` calls in flight, on at most one process for each core."""

    def __init__(self, workers: int) -> None:
        self._workers = workers
        self._processes: list[_Process] = []
        self._waiting: deque[_Flight] = deque()

    def execute(self, calls: Iterable[Call], run: RunFolder) -> Generator[Result, None, None]:
        fresh = iter(calls)
        try:
            while self._dispatch(fresh, run):
                ready = wait([process.connection for process in self._processes], HEARTBEAT_S)
                for process in list(self._processes):
                    if process.connection in ready:
                        yield from self._receive(process, run)
                for process in list(self._processes):
                    if process.hung and not process.connection.poll():
                        yield from self._bury(process, run)
        finally:
            while self._processes:
                self._processes.pop().stop()

    def _dispatch(self, fresh: Iterator[Call], run: RunFolder) -> bool:
        """Fills the free places, and says whether any call is in flight."""
        while True:
            flying = [f for process in self._processes for f in process.flights.values()]
            flight = self._next(fresh, flying) if len(flying) < self._workers else None
            if flight is None:
                return bool(flying)
            process = self._room_for(flight)
            if process is None:
                self._waiting.appendleft(flight)
                return True
            flight.moved_at = time.monotonic()
            process.flights[flight.call.id] = flight
            with suppress(OSError):  # a dead worker is noticed when it is read
                process.connection.send((flight.call, run.call(flight.call.id)))

    def _next(self, fresh: Iterator[Call], flying: list[_Flight]) -> _Flight | None:
        """The first call whose agent can take one more."""
        busy = Counter(flight.call.lane for flight in flying)
        for index in range(_LOOK_AHEAD):
            if index == len(self._waiting):
                if (call := next(fresh, None)) is None:
                    break
                self._waiting.append(_Flight(call, alone=False))
            flight = self._waiting[index]
            _, room = flight.call.lane
            if room is None or busy[flight.call.lane] < room:
                del self._waiting[index]
                return flight
        return None

    def _room_for(self, flight: _Flight) -> _Process | None:
        if idle := [process for process in self._processes if not process.flights]:
            return idle[0]
        if len(self._processes) < cores():
            self._processes.append(_Process())
            return self._processes[-1]
        shared = [p for p in self._processes if not any(f.alone for f in p.flights.values())]
        return None if flight.alone else min(shared, key=lambda p: len(p.flights), default=None)

    def _receive(self, process: _Process, run: RunFolder) -> Iterator[Result]:
        try:
            message = process.connection.recv()
        except (EOFError, OSError):
            yield from self._bury(process, run)
            return
        process.started = True
        if isinstance(message, VamosError):
            raise message
        if isinstance(message, Heartbeat):
            for call_id, events in message.events.items():
                if (flight := process.flights.get(call_id)) and flight.events != events:
                    flight.events, flight.moved_at = events, time.monotonic()
        else:
            del process.flights[message.id]
            yield message

    def _bury(self, process: _Process, run: RunFolder) -> Iterator[Result]:
        """Places a lost worker's calls again singly, and charges one that does it again."""
        self._processes.remove(process)
        hung = process.hung
        how = process.stop()
        if not process.started and not hung and how != signal.strsignal(signal.SIGKILL):
            raise CannotRun(f"a worker process could not start ({how})")
        for flight in process.flights.values():
            call, folder = flight.call, run.call(flight.call.id)
            if folder.complete:
                yield folder.result()
            elif flight.alone or (hung and len(process.flights) == 1):
                stall = f"hung for {call.config.max_stall_s:g} s"
                detail = f"the call {stall if hung else f'crashed its process ({how})'}"
                # Only a user's class runs code in the worker that is not the harness's own.
                log = empty_log(
                    call, "agent_error" if call.agent.type == "python" else "harness_fault", detail
                )
                folder.audio_file.unlink(missing_ok=True)
                yield folder.finish(log, judge(call, log, attempts=1 + flight.alone))
            else:
                self._waiting.appendleft(_Flight(call, alone=True))

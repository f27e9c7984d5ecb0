"""Places calls on worker processes of this machine, so that a crash or a hang costs one call."""

import os
import signal
import subprocess
import sys
import time
from collections.abc import Generator, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from multiprocessing.connection import Pipe, wait

from vamos.errors import CannotRun, VamosError
from vamos.record.folder import CallFolder, RunFolder
from vamos.record.result import Result
from vamos.runner.executors.protocol import Backlog
from vamos.runner.executors.worker import HEARTBEAT_S, Heartbeat
from vamos.runner.place import empty_log, grade_call
from vamos.runner.plan import Call, Plan
from vamos.runner.prepare import Needs
from vamos.user_code import python_path

_ONE_THREAD = {f"{library}_NUM_THREADS": "1" for library in ("OMP", "OPENBLAS", "MKL")}
"""The cores go to workers; threads inside a library would only fight over them."""
_SMALL_HEAP = {
    "MALLOC_ARENA_MAX": "1",
    "MALLOC_MMAP_THRESHOLD_": str(4 << 20),
    "MALLOC_TRIM_THRESHOLD_": str(16 << 20),
}
"""Otherwise glibc keeps a model's working memory, and in a heap for each call's thread."""
_FEWEST_KEPT = 8
"""Idle processes stay for their agents' next calls, up to this many or two for each core."""


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@dataclass
class _InFlightCall:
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
        # In a group of its own it never sees Ctrl-C, and all that it starts dies with it.
        self._process = subprocess.Popen(
            [
                sys.executable,
                "-P",
                "-c",
                "from vamos.runner.executors.worker import main; main()",
                str(theirs.fileno()),
                os.environ.get("PYTHONPATH", ""),
            ],
            pass_fds=[theirs.fileno()],
            stdin=subprocess.DEVNULL,
            process_group=0,
            env=_ONE_THREAD | _SMALL_HEAP | os.environ | {"PYTHONPATH": python_path()},
        )
        theirs.close()
        self.flights: dict[str, _InFlightCall] = {}
        self.scenarios: set[str] = set()
        """Those that it has placed, and whose lines it has therefore already read."""
        self.started = False
        self.agent: str | None = None
        """The one agent whose code runs here. That code may change the directory or variables."""

    def suits(self, call: Call) -> bool:
        return not call.agent.runs_user_code or self.agent in (None, call.agent_name)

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
    """Keeps up to `workers` calls in flight, on about one busy process for each core."""

    def __init__(self, workers: int, *, stay_warm: bool = False) -> None:
        """With `stay_warm`, idle processes keep their models loaded for the next `execute`."""
        self._workers, self._stay_warm = workers, stay_warm
        self._processes: list[_Process] = []
        self._backlog = Backlog(())
        self._suspects: set[str] = set()

    def prepare(self, plan: Plan) -> dict[str, str]:
        return Needs.of(plan.calls()).prepare()

    def execute(self, calls: Iterable[Call], run: RunFolder) -> Generator[Result, None, None]:
        self._backlog, self._suspects = Backlog(calls), set()
        try:
            while self._dispatch(run):
                ready = wait([process.connection for process in self._processes], HEARTBEAT_S)
                for process in list(self._processes):
                    if process.connection in ready:
                        yield from self._receive(process, run)
                    if (
                        process in self._processes
                        and process.hung
                        and not process.connection.poll()
                    ):
                        yield from self._handle_dead_worker(process, run)
        finally:
            for process in [p for p in self._processes if p.flights or not self._stay_warm]:
                self._processes.remove(process)
                process.stop()

    def _dispatch(self, run: RunFolder) -> bool:
        """Fills the free places, and says whether any call is in flight."""
        while True:
            flying = [f.call for process in self._processes for f in process.flights.values()]
            has_room = len(flying) < self._workers
            call = self._backlog.take(flying, self._better_elsewhere()) if has_room else None
            if call is None:
                return bool(flying)
            flight = _InFlightCall(call, alone=call.id in self._suspects)
            process = self._room_for(flight)
            if process is None:
                self._backlog.put_back(call)
                return True
            process.flights[call.id] = flight
            process.scenarios.add(call.scenario.name)
            if call.agent.runs_user_code:
                process.agent = call.agent_name
            folder = run.call(call.id)  # By its full path: an agent may change directory.
            with suppress(OSError):  # a dead worker is noticed when it is read
                process.connection.send((call, CallFolder(folder.path.absolute(), folder.origin)))

    def _better_elsewhere(self) -> set[str]:
        """The scenarios that only other processes than the next idle one have placed."""
        idle = next((process for process in self._processes if not process.flights), None)
        known = set[str]().union(*(process.scenarios for process in self._processes))
        return known - idle.scenarios if idle else set()

    def _room_for(self, flight: _InFlightCall) -> _Process | None:
        suited = [process for process in self._processes if process.suits(flight.call)]
        if idle := [process for process in suited if not process.flights]:
            return idle[0]
        if not suited or sum(bool(process.flights) for process in self._processes) < cores():
            spare = [process for process in self._processes if not process.flights]
            if spare and len(self._processes) >= max(2 * cores(), _FEWEST_KEPT):
                self._processes.remove(spare[0])
                spare[0].stop()
            self._processes.append(_Process())
            return self._processes[-1]
        shared = [p for p in suited if not any(f.alone for f in p.flights.values())]
        return None if flight.alone else min(shared, key=lambda p: len(p.flights), default=None)

    def _receive(self, process: _Process, run: RunFolder) -> Iterator[Result]:
        try:
            message = process.connection.recv()
        except (EOFError, OSError):
            yield from self._handle_dead_worker(process, run)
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

    def _handle_dead_worker(self, process: _Process, run: RunFolder) -> Iterator[Result]:
        """Retries each of a dead worker's calls alone, and blames one that kills its worker."""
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
                    call, "agent_error" if call.agent.runs_user_code else "harness_fault", detail
                )
                folder.audio_file.unlink(missing_ok=True)
                yield folder.finish(log, grade_call(call, log, attempts=1 + flight.alone))
            else:
                self._suspects.add(call.id)
                self._backlog.put_back(call)

"""Where calls are placed: on this machine's processes, or on a cluster."""

from collections import Counter, deque
from collections.abc import Generator, Iterable
from typing import Protocol

from vamos.record.folder import RunFolder
from vamos.record.result import Result
from vamos.runner.plan import Call, Plan

_LOOK_AHEAD = 500
"""Calls that may be held back for a busy agent while others go first."""


class Executor(Protocol):
    def prepare(self, plan: Plan) -> dict[str, str]:
        """Sees to keys and downloads where the calls will run, and returns the models' hashes."""

    def execute(self, calls: Iterable[Call], run: RunFolder) -> Generator[Result, None, None]:
        """Places `calls`, drawing each only as room frees up, and yields each finished one.

        A result is in `run` before it is yielded. Closing the generator abandons the rest.
        """


class Backlog:
    """The calls still to be placed, handed out in order as far as their agents have room."""

    def __init__(self, calls: Iterable[Call]) -> None:
        self._fresh = iter(calls)
        self._held: deque[Call] = deque()

    def take(self, in_flight: Iterable[Call]) -> Call | None:
        busy = Counter(call.lane for call in in_flight)
        for index in range(_LOOK_AHEAD):
            if index == len(self._held):
                if (fresh := next(self._fresh, None)) is None:
                    break
                self._held.append(fresh)
            call = self._held[index]
            _, room = call.lane
            if room is None or busy[call.lane] < room:
                del self._held[index]
                return call
        return None

    def put_back(self, call: Call) -> None:
        self._held.appendleft(call)

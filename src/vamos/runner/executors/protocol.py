"""Where calls are placed: on this machine's processes, or on a cluster."""

from collections import Counter, deque
from collections.abc import Container, Generator, Iterable, Iterator
from itertools import chain, islice
from math import inf
from typing import Protocol

from vamos.record.folder import RunFolder
from vamos.record.result import Result
from vamos.runner.plan import Call, Plan

_LOOK_AHEAD = 500
"""Calls that may be held back for a busy agent while others go first."""
_NEAR = 8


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

    def take(self, in_flight: Iterable[Call], rather_not: Container[str] = ()) -> Call | None:
        """A call on one of the scenarios `rather_not` lets one close behind it go first."""
        busy = Counter(call.lane for call in in_flight)
        free = (at for at, call in self._waiting() if busy[call.lane] < (call.lane[1] or inf))
        if (chosen := next(free, None)) is None:
            return None
        if not self._held[chosen].config.budget_usd:  # a call that is drawn early could exceed it
            near = chain([chosen], islice(free, _NEAR))
            chosen = next(
                (n for n in near if self._held[n].scenario.name not in rather_not), chosen
            )
        call = self._held[chosen]
        del self._held[chosen]
        return call

    def _waiting(self) -> Iterator[tuple[int, Call]]:
        for index in range(_LOOK_AHEAD):
            if index == len(self._held):
                if (fresh := next(self._fresh, None)) is None:
                    return
                self._held.append(fresh)
            yield index, self._held[index]

    def put_back(self, call: Call) -> None:
        self._held.appendleft(call)

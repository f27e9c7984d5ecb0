"""Where calls are placed: on this machine's processes, or on a cluster."""

from collections.abc import Generator, Iterable
from typing import Protocol

from vamos.record.folder import RunFolder
from vamos.record.result import Result
from vamos.runner.plan import Call


class Executor(Protocol):
    def execute(self, calls: Iterable[Call], run: RunFolder) -> Generator[Result, None, None]:
        """Places `calls`, drawing each only as room frees up, and yields each finished one.

        A result is in `run` before it is yielded. Closing the generator abandons the rest.
        """

"""Runs pure Python work in a helper process, at low priority.

In a thread it would make frames late: each time that the event loop let go of the interpreter,
which is several times a frame, it would have to wait to get it back.
"""

import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable
from functools import cache
from typing import ParamSpec, TypeVar

from vamos.user_code import python_path

P = ParamSpec("P")
T = TypeVar("T")

_turn = threading.Lock()


def run_in_subprocess(work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """`work` must have no effects: if the helper fails, it is run here, and raises here."""
    job = pickle.dumps((work, args, kwargs))
    with _turn:
        helper = _helper()
        assert helper.stdin and helper.stdout
        try:
            helper.stdin.write(job)
            helper.stdin.flush()
            result: T = pickle.load(helper.stdout)
            return result
        except (OSError, EOFError, pickle.UnpicklingError):
            helper.kill()
            helper.wait()
            _helper.cache_clear()
    return work(*args, **kwargs)


@cache
def _helper() -> "subprocess.Popen[bytes]":
    """It ends with this process, when its input closes."""
    return subprocess.Popen(
        [sys.executable, "-P", "-m", __name__],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        env=os.environ | {"PYTHONPATH": python_path()},
    )


def _serve() -> None:
    os.nice(15)
    jobs, results, sys.stdout = sys.stdin.buffer, sys.stdout.buffer, sys.stderr
    while True:  # until the input closes, or a job raises
        work, args, kwargs = pickle.load(jobs)
        results.write(pickle.dumps(work(*args, **kwargs)))
        results.flush()


if __name__ == "__main__":
    _serve()

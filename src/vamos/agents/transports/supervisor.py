"""Runs a command, and ends it with all that it started as soon as standard input closes.

The harness holds the other end of that pipe, which closes however the harness dies, `kill -9`
included. This file runs as a script, and so imports the standard library alone.
"""

import ctypes
import os
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

_GRACE_S = 2
_PR_SET_CHILD_SUBREAPER = 36


def main(command: str) -> int:
    if sys.platform == "linux":  # orphans come to us, even those that left the process group
        ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
    over = threading.Event()
    signal.signal(signal.SIGTERM, lambda *_: over.set())
    agent = subprocess.Popen(command, shell=True, stdin=subprocess.DEVNULL, process_group=0)

    def hang_up() -> None:
        os.read(0, 1)
        over.set()

    def exited() -> None:
        agent.wait()
        over.set()

    for watch in (hang_up, exited):
        threading.Thread(target=watch, daemon=True).start()
    over.wait()
    code = agent.returncode or 0
    _signal_all(agent.pid, signal.SIGTERM)
    deadline = time.monotonic() + _GRACE_S
    while _any_left() and time.monotonic() < deadline:
        time.sleep(0.02)
    _signal_all(agent.pid, signal.SIGKILL)
    while _any_left() and time.monotonic() < deadline + _GRACE_S:
        _signal_all(agent.pid, signal.SIGKILL)
        time.sleep(0.02)
    return code if code >= 0 else 128 - code


def _signal_all(group: int, number: int) -> None:
    with suppress(OSError):
        os.killpg(group, number)
    for child in _children_outside(group):
        with suppress(OSError):
            os.kill(child, number)


def _children_outside(group: int) -> Iterator[int]:
    for stat in Path("/proc").glob("[0-9]*/stat"):
        with suppress(OSError, ValueError):
            _, parent, its_group = stat.read_bytes().rpartition(b")")[2].split()[:3]
            if int(parent) == os.getpid() and int(its_group) != group:
                yield int(stat.parent.name)


def _any_left() -> bool:
    try:
        while os.waitpid(-1, os.WNOHANG)[0]:
            pass
    except ChildProcessError:
        return False
    return True


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))

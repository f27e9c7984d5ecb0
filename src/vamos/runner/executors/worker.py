"""A worker process: it places each call that the pool sends, in a thread of its own."""

import gc
import os
import signal
import sys
import threading
import time
from dataclasses import dataclass
from multiprocessing.connection import Connection

from vamos.errors import CannotRun, VamosError
from vamos.record.folder import CallFolder
from vamos.record.log import Log
from vamos.record.result import Result
from vamos.runner.place import empty_log, grade_call, place
from vamos.runner.plan import Call
from vamos.sanitize import SafeStream
from vamos.user_code import describe

HEARTBEAT_S = 0.5


@dataclass(frozen=True)
class Heartbeat:
    events: dict[str, int]
    """How many events each call in flight has logged; a count that stands still is a hang."""


Message = Heartbeat | Result | VamosError


class _Worker:
    def __init__(self, pool: Connection) -> None:
        self._pool = pool
        self._sending = threading.Lock()
        self._logs: dict[str, Log] = {}

    def serve(self) -> None:
        threading.Thread(target=self._beat, daemon=True).start()
        while True:
            threading.Thread(target=self._place, args=self._pool.recv(), daemon=True).start()

    def _place(self, call: Call, folder: CallFolder) -> None:
        def new_log() -> Log:
            self._logs[call.id] = Log()
            return self._logs[call.id]

        try:
            try:
                outcome: Message = place(call, folder, new_log)
            except (VamosError, OSError):
                raise
            except BaseException as error:  # a bug of ours costs this call only
                log = empty_log(call, "harness_fault", describe(error))
                outcome = folder.finish(log, grade_call(call, log))
        except VamosError as error:
            outcome = error
        except Exception as error:
            outcome = CannotRun(f"cannot write {folder.path}: {error}")
        self._logs.pop(call.id, None)
        self._send(outcome)

    def _beat(self) -> None:
        while True:
            self._send(Heartbeat({call: len(log) for call, log in list(self._logs.items())}))
            time.sleep(HEARTBEAT_S)

    def _send(self, message: Message) -> None:
        try:
            with self._sending:
                self._pool.send(message)
        except OSError:
            _die()


def _die() -> None:
    """The pool is gone: end this process and all that its calls started."""
    os.killpg(0, signal.SIGKILL)


def main() -> None:
    gc.freeze()  # a collection that walks every import would make frames late
    gc.set_threshold(20_000)
    sys.stdout, sys.stderr = SafeStream(sys.stdout), SafeStream(sys.stderr)  # Agents print here.
    descriptor, users_path = int(sys.argv[1]), sys.argv[2]
    # Ours would put our packages ahead of those of an agent that has its own environment.
    del os.environ["PYTHONPATH"]
    os.environ.update({"PYTHONPATH": users_path} if users_path else {})
    os.set_inheritable(descriptor, False)
    try:
        _Worker(Connection(descriptor)).serve()
    except (EOFError, OSError):
        _die()

"""Starts softphone processes, and shares each among the calls that have the same settings.

A process for each call would cost 0.4 CPU-s to start, and 5% of a core to poll for audio.
"""

import asyncio
import json
import socket
import subprocess
import sys
import threading
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import Any

from vamos.errors import HarnessFault

_HANG_UP_WITHIN_S = 10


class PhoneCall:
    """One call's socket to its softphone."""

    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._reader, self._writer = reader, writer

    def send(self, message: object) -> None:
        if not self._writer.is_closing():
            self._writer.write(f"{json.dumps(message)}\n".encode())

    async def receive(self) -> Any:
        with suppress(ConnectionError):
            if line := await self._reader.readline():
                return json.loads(line)
        raise HarnessFault("the SIP stack stopped")

    async def hang_up(self) -> None:
        """Returns once the softphone has sent its BYE."""
        try:
            with suppress(OSError):  # This includes a timeout.
                self._writer.write_eof()
                await asyncio.wait_for(self._reader.read(), _HANG_UP_WITHIN_S)
        finally:
            self._writer.close()


class _Softphone:
    def __init__(self) -> None:
        self.calls = 0
        self.control, theirs = socket.socketpair()
        script = str(Path(__file__).with_name("softphone.py"))
        with theirs:
            # In a session of its own it outlives Ctrl-C long enough to hang up.
            self.process = subprocess.Popen(
                [sys.executable, "-P", script],
                stdin=theirs.fileno(),
                stdout=subprocess.DEVNULL,
                start_new_session=True,
            )

    def stop(self) -> None:
        self.control.close()
        with suppress(subprocess.TimeoutExpired):
            self.process.wait(_HANG_UP_WITHIN_S)
        self.process.kill()
        self.process.wait()


_running: dict[str, _Softphone] = {}
_lock = threading.Lock()


@asynccontextmanager
async def open_call(setup: dict[str, Any]) -> AsyncIterator[PhoneCall]:
    """Sets a call up, and hangs up as the block ends. A softphone ends with its last call."""
    key = json.dumps([setup["config"], setup["account"]])
    with _lock:
        phone = _running.get(key)
        if not phone or phone.process.poll() is not None:
            phone = _running[key] = _Softphone()
        phone.calls += 1
    try:
        ours, theirs = socket.socketpair()
        with theirs, suppress(ConnectionError):  # If it has just died, `receive` says so.
            socket.send_fds(phone.control, [b"+"], [theirs.fileno()])
        call = PhoneCall(*await asyncio.open_connection(sock=ours))
        try:
            call.send(setup)
            yield call
        finally:
            await call.hang_up()
    finally:
        with _lock:
            phone.calls -= 1
            if (last := not phone.calls) and _running.get(key) is phone:
                del _running[key]
        if last:
            await asyncio.to_thread(phone.stop)

"""An agent that is started for one call, by its `command`."""

import asyncio
import os
import secrets
import socket
import subprocess
import sys
import threading
from collections.abc import AsyncIterator, Iterable, Iterator, Mapping
from contextlib import asynccontextmanager, contextmanager, suppress
from pathlib import Path
from typing import IO

from vamos.errors import CannotRun
from vamos.sanitize import redact

LOG_NAME = "agent.log"
_LONGEST_LOG = 10 << 20
_PORTS = range(20_000, 32_000)
"""Below those that the system hands out, so that none is taken while an agent loads."""
_CLAIM_OFFSET = 30_000


class Process:
    def __init__(
        self, supervisor: "subprocess.Popen[bytes]", log: Path | None, hide: Iterable[str]
    ):
        self._supervisor = supervisor
        self._hidden = list(hide)
        self._last_line = ""
        self._copier = threading.Thread(
            target=self._copy, args=[supervisor.stdout, log], daemon=True
        )
        self._copier.start()

    @property
    def exited(self) -> bool:
        return self._supervisor.poll() is not None and not self._copier.is_alive()

    @property
    def succeeded(self) -> bool:
        return self._supervisor.poll() == 0

    @property
    def exit_message(self) -> str:
        printed = f"; it last printed: {self._last_line}" if self._last_line else ""
        return f"the agent's command exited with code {self._supervisor.returncode}{printed}"

    def wait(self) -> None:
        self._supervisor.wait()
        self._copier.join(2)

    def _copy(self, output: IO[bytes], log: Path | None) -> None:
        """Reads to the end whatever becomes of the log, as a full pipe would stall the agent."""
        with output:
            lines = map(self._redacted, iter(lambda: output.readline(1 << 16), b""))
            with suppress(OSError), (log or Path(os.devnull)).open("wb", buffering=0) as file:
                for line in lines:
                    file.write(line)
                    if file.tell() > _LONGEST_LOG:
                        file.write(b"\n[the rest of the output was left out]\n")
                        break
            for _ in lines:
                pass

    def _redacted(self, line: bytes) -> bytes:
        text = redact(line.decode(errors="surrogateescape"), also=self._hidden)
        line = text.encode(errors="surrogateescape")
        self._last_line = line.strip()[:300].decode(errors="replace") or self._last_line
        return line


@asynccontextmanager
async def started(
    command: str, cwd: Path, environment: Mapping[str, str], log: Path | None, hide: Iterable[str]
) -> AsyncIterator[Process]:
    """Runs `command` for the length of the block. Its output goes to `log`, less `hide`."""
    try:
        # In a session of its own, the supervisor outlives a killed worker long enough to tidy up.
        supervisor = subprocess.Popen(
            [sys.executable, "-I", "-S", str(Path(__file__).with_name("supervisor.py")), command],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            cwd=cwd,
            env=environment,
            start_new_session=True,
        )
    except (OSError, ValueError) as error:
        raise CannotRun(f"cannot run the agent's command: {error}") from None
    assert supervisor.stdin
    process = Process(supervisor, log, hide)
    try:
        yield process
    finally:
        supervisor.stdin.close()
        await asyncio.to_thread(process.wait)


@contextmanager
def reserved_port() -> Iterator[int]:
    """A port that is free for TCP and UDP.

    Holding the UDP port `_CLAIM_OFFSET` above it keeps other calls, in any process, off it.
    """
    for _ in range(100):
        port = secrets.choice(_PORTS)
        with socket.socket(type=socket.SOCK_DGRAM) as claim:
            try:
                claim.bind(("127.0.0.1", port + _CLAIM_OFFSET))
                for kind in (socket.SOCK_STREAM, socket.SOCK_DGRAM):
                    with socket.socket(type=kind) as trial:
                        trial.bind(("127.0.0.1", port))
            except OSError:
                continue
            yield port
            return
    raise CannotRun("found no free port for the agent")

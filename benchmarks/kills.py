"""Kills runs at random moments, resumes them, and compares them with an unbroken run.

Usage: python benchmarks/kills.py [KILLS] [SEED]

Each run is a fork of this process, which spares it the imports. Its worker is a fresh process, as
ever. A resumed run may be killed again, and every run is at last resumed to its end.
"""

import json
import os
import signal
import sys
import time
from collections import Counter
from contextlib import suppress
from multiprocessing import get_context
from multiprocessing.process import BaseProcess
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from vamos import cli
from vamos.verify.run import verify_run

SCENARIO = """\
caller: {requests: [{id: hours, say: "When do you close today?"}]}
success_conditions: [{id: quick, metric: {name: turns, max: 9}}]
"""
AGENT = """\
import os, pathlib

class Agent:
    async def run(self, line):
        pathlib.Path("worker").write_text(str(os.getpid()))
        line.say("Hello, how can I help?")
        async for heard in line.listen():
            line.say("We close at 7 pm. Anything else?" if "close" in heard.text else "Goodbye.")
"""
CALLS = 16
CONFIG = {
    "scenarios": "hours.yaml",
    "channels": "text",
    "repeats": CALLS,
    "agents": {"mine": {"type": "python", "class": "agent.py:Agent"}},
}
SIGNALS = (signal.SIGKILL, signal.SIGKILL, signal.SIGTERM, signal.SIGINT)
KILLS_A_RUN = 5


def command(out: Path, *flags: str) -> None:
    sys.argv = ["vamos", "run", "c.json", "--out", str(out), "--workers", "1", *flags]
    cli.main()


def start(out: Path) -> BaseProcess:
    def quietly() -> None:
        for stream in 1, 2:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream)
        command(out, "--resume")

    Path("worker").unlink(missing_ok=True)
    process = get_context("fork").Process(target=quietly)
    process.start()
    return process


def finished(out: Path) -> int:
    return len(list(out.glob("calls/*/result.json")))


def calls_of(out: Path) -> dict[Path, bytes]:
    files = [*out.glob("calls/*/result.json"), *out.glob("calls/*/events.jsonl")]
    return {file.relative_to(out): file.read_bytes() for file in files}


def kill_once(out: Path, chance: Random) -> str | None:
    """Says whom it killed and when, or None if the run ended first."""
    early, signal_number = chance.random() < 0.25, chance.choice(SIGNALS)
    of_worker, delay_s = not early and chance.random() < 0.2, chance.uniform(0, 0.03)
    target, process = finished(out) + chance.randint(0, 3), start(out)
    while process.is_alive() and not (
        out.exists() if early else Path("worker").exists() and finished(out) >= target
    ):
        time.sleep(0.002)
    time.sleep(delay_s)
    killed = None
    with suppress(ProcessLookupError, FileNotFoundError, ValueError):
        if process.is_alive() and process.pid and (done := finished(out)) < CALLS:
            if of_worker:
                os.kill(int(Path("worker").read_text()), signal.SIGKILL)
            os.kill(process.pid, signal_number)
            when = "part way" if done else "before the first result"
            killed = f"{signal_number.name}{', and its worker,' * of_worker} {when}"
    process.join()
    return killed


def main(wanted: int = 200, seed: int = 0) -> int:
    for name, text in ("hours.yaml", SCENARIO), ("agent.py", AGENT), ("c.json", json.dumps(CONFIG)):
        Path(name).write_text(text)
    os.environ["XDG_STATE_HOME"] = str(Path.cwd())
    with suppress(SystemExit):
        command(Path("unbroken"))
    unbroken = calls_of(Path("unbroken"))
    assert len(unbroken) == 2 * CALLS
    chance, kills, right, runs = Random(seed), Counter[str](), 0, 0
    while left := wanted - kills.total():
        out, runs = Path(f"run-{runs}"), runs + 1
        struck = [*filter(None, (kill_once(out, chance) for _ in range(min(left, KILLS_A_RUN))))]
        (last := start(out)).join()
        kills.update(struck)
        if last.exitcode == 0 and calls_of(out) == unbroken and not verify_run(out).problems:
            right += len(struck)
        else:
            print(f"{out} differs, with exit code {last.exitcode}, after: {struck}", flush=True)
    for kind, count in sorted(kills.items()):
        print(f"{count:4} {kind}")
    print(f"{right} of {wanted} kills, in {runs} runs, resumed to the unbroken run's results.")
    return int(right != wanted)


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        os.chdir(scratch)
        sys.exit(main(*map(int, sys.argv[1:])))

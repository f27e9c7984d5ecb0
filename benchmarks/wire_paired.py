"""The reference agent in process and over a wire, on the same calls, both heard by recognition."""

import argparse
import os
import subprocess
import sys
from pathlib import Path

import wire_agent

import vamos
from vamos.spec.suites import Found, find_scenarios


def shortest(suite: str, count: int) -> list[Path]:
    """The scenarios with fewest requests and least to say, as the wire runs in real time."""

    def length(found: Found) -> tuple[int, int]:
        steps = [step for steps in found.scenario.solution.values() for step in steps]
        return len(found.scenario.caller.requests), sum(len(step.say or "") for step in steps)

    return [
        found.source.path for found in sorted(find_scenarios(suite, Path()), key=length)[:count]
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path, help="a folder for the two runs; a finished one is kept")
    parser.add_argument("--wire", choices=["voice_ws", "twilio"], default="voice_ws")
    parser.add_argument("--suite", default="cards")
    parser.add_argument("--limit", type=int, default=40)
    parser.add_argument("--workers", type=int, default=4, help="calls in flight on the wire")
    arguments = parser.parse_args()
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # as the command does
    scenarios = [str(path) for path in shortest(arguments.suite, arguments.limit)]
    config = {"scenarios": scenarios, "hearing": "audio", "user_persona": "everyday"}
    config["second_ears"] = False  # it would take the cores from the calls still in flight
    inside, outside = arguments.out / "in_process", arguments.out / arguments.wire

    # One after the other: calls on the virtual clock would take the cores from those in real time.
    if not inside.exists():
        vamos.run(config, out=inside, workers=1)
    if not outside.exists():
        with wire_agent.running("-m", "vamos", "serve", arguments.wire) as [url]:
            agents = {"reference": {"type": arguments.wire, "url": url}}
            vamos.run(config | {"agents": agents}, out=outside, workers=arguments.workers)
    subprocess.run([sys.executable, "-m", "vamos", "compare", inside, outside], check=False)


if __name__ == "__main__":
    main()

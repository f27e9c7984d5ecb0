"""The reference agent in process and over a wire, on the same calls, both heard by recognition."""

import argparse
import os
import subprocess
import sys
from pathlib import Path

import wire_agent

import vamos
from vamos.spec.suites import find_scenarios


def shortest(count: int) -> list[str]:
    """The energy scenarios whose solutions take least to say, as the wire runs in real time."""
    scenarios = [found.scenario for found in find_scenarios("energy", Path())]
    scenarios.sort(
        key=lambda s: sum(len(step.say or "") for r in s.solution.values() for step in r)
    )
    return [scenario.name for scenario in scenarios[:count]]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path, help="a folder for the two runs; a finished one is kept")
    parser.add_argument("--wire", choices=["voice_ws", "twilio"], default="voice_ws")
    parser.add_argument("--limit", type=int, default=40)
    parser.add_argument("--workers", type=int, default=6, help="calls in flight on the wire")
    arguments = parser.parse_args()
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # as the command does
    config = {"scenarios": shortest(arguments.limit), "hearing": "audio"}
    config["second_ears"] = False  # it would take the cores from the calls still in flight
    inside, outside = arguments.out / "in_process", arguments.out / arguments.wire

    # One after the other: calls on the virtual clock would take the cores from those in real time.
    if not inside.exists():
        vamos.run(config, out=inside, workers=1)
    if not outside.exists():
        with wire_agent.running("-m", "vamos", "serve", arguments.wire) as origin:
            agents = {"reference": wire_agent.agents_at(origin)[arguments.wire]}
            vamos.run(config | {"agents": agents}, out=outside, workers=arguments.workers)
    subprocess.run([sys.executable, "-m", "vamos", "compare", inside, outside], check=False)


if __name__ == "__main__":
    main()

"""The reference agent in process and over a wire, on the same calls, both heard by recognition.

Run it again on the same folder to go on from where it stopped, or with a higher --pairs.
"""

import argparse
import os
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import Any

import wire_agent

from vamos.record.result import Result
from vamos.runner.executors.pool import LocalPool, cores
from vamos.runner.resolve import resolve
from vamos.runner.run import carry_out, claim
from vamos.spec.reader import Document
from vamos.spec.suites import Found, find_scenarios

PLANNED = 40


def shortest(suite: str, count: int) -> list[Path]:
    """The scenarios with fewest requests and least to say, as the wire runs in real time."""

    def length(found: Found) -> tuple[int, int]:
        steps = [step for steps in found.scenario.solution.values() for step in steps]
        return len(found.scenario.caller.requests), sum(len(step.say or "") for step in steps)

    return [
        found.source.path for found in sorted(find_scenarios(suite, Path()), key=length)[:count]
    ]


def place(config: dict[str, Any], folder: Path, count: int, workers: int) -> dict[str, Result]:
    """The results of the plan's first `count` calls, by scenario."""
    plan, pool = resolve(Document(Path("paired.yaml"), config)), LocalPool(workers)
    wanted = [call.id for call in islice(plan.calls(), count)]
    with claim(plan, folder, pool, resume=True) as run:
        carry_out(replace(plan, only=set(wanted)), run, pool)
    return {result.scenario: result for result in run.results() if result.id in wanted}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path, help="a folder for the two runs")
    parser.add_argument("--pairs", type=int, default=PLANNED)
    parser.add_argument("--wire", choices=["voice_ws", "twilio"], default="voice_ws")
    parser.add_argument("--suite", default="cards")
    parser.add_argument("--workers", type=int, default=4, help="calls in flight on the wire")
    parser.add_argument("--port", type=int, default=8018)
    arguments = parser.parse_args()
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # as the command does
    config = {
        "scenarios": [str(path) for path in shortest(arguments.suite, PLANNED)],
        "hearing": "audio",
        "user_persona": "everyday",
        "second_ears": False,  # it would take the cores from the calls still in flight
    }
    # One after the other: calls on the virtual clock would starve those in real time.
    inside = place(config, arguments.out / "in_process", arguments.pairs, cores())
    with wire_agent.running("-m", "vamos", "serve", arguments.wire, port=arguments.port) as [url]:
        config["agents"] = {"reference": {"type": arguments.wire, "url": url}}
        outside = place(config, arguments.out / arguments.wire, arguments.pairs, arguments.workers)

    for side, results in (("in process", inside), (arguments.wire, outside)):
        outcomes = [result.outcome for result in results.values()]
        passed, spoiled = outcomes.count("pass"), outcomes.count("spoiled")
        print(f"{side}: {passed} of {len(outcomes)} passed, {spoiled} spoiled")
    for name, result in inside.items():
        if (other := outside[name]).outcome != result.outcome:
            print(f"{name}: {result.outcome} in process, {other.outcome} over the wire")


if __name__ == "__main__":
    main()

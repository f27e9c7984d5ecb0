"""How closely the harness measures an outside agent whose delay is known, on each transport."""

import argparse
import itertools
import statistics
from pathlib import Path
from tempfile import TemporaryDirectory

import wire_agent

import vamos
from vamos.grading.metrics.timeline import Timeline


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--delays", type=float, nargs="+", default=[0.51, 0.8, 1.505])
    parser.add_argument("--seconds", type=float, default=30, help="the length of each call")
    parser.add_argument(
        "--transports", nargs="+", choices=wire_agent.TRANSPORTS, default=wire_agent.TRANSPORTS
    )
    arguments = parser.parse_args()
    print("transport  delay  turns  median error  worst error  median buffering")
    for delay_s, transport in itertools.product(arguments.delays, arguments.transports):
        with (
            wire_agent.agents([transport], delay_s) as (agents, http_url),
            TemporaryDirectory() as scratch,
        ):
            config = wire_agent.stand_in_speech(http_url) | {
                "scenarios": "energy",
                "limit": 3,
                "agents": agents,
                "channels": "clean",
                "user_persona": "everyday",
                "max_duration_s": arguments.seconds,
                "spoiled_retries": 0,
            }
            run = vamos.run(config, out=Path(scratch, "run"), workers=3)
            calls = [Timeline(call.log()) for call in run.calls()]
        answered = [(c, r) for c in calls for r in c.responses if r.latency_s is not None]
        errors_ms = [(response.latency_s - delay_s) * 1000 for _, response in answered]
        buffered_ms = [
            (call.first_start(r.turn.end, call.end).t - r.turn.end - r.latency_s) * 1000
            for call, r in answered
        ]
        median, worst = statistics.median(errors_ms), max(errors_ms, key=abs)
        print(
            f"{transport:<9} {delay_s:5.3f}s {len(errors_ms):6} {median:+10.0f} ms"
            f" {worst:+9.0f} ms {statistics.median(buffered_ms):14.0f} ms",
            flush=True,
        )


if __name__ == "__main__":
    main()

"""How closely the harness measures an outside agent whose delay is known, on both wires."""

import argparse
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
    arguments = parser.parse_args()
    print("wire      delay  turns  median error  worst error")
    for delay_s in arguments.delays:
        with (
            wire_agent.running(wire_agent.__file__, "--delay", str(delay_s)) as (
                socket_url,
                http_url,
            ),
            TemporaryDirectory() as scratch,
        ):
            config = wire_agent.stand_in_speech(http_url) | {
                "scenarios": "energy",
                "limit": 3,
                "agents": wire_agent.agents_at(socket_url),
                "channels": "clean",
                "user_persona": "everyday",
                "max_duration_s": arguments.seconds,
            }
            run = vamos.run(config, out=Path(scratch, "run"), workers=6)
            for wire in wire_agent.agents_at(socket_url):
                errors_ms = [
                    (response.latency_s - delay_s) * 1000
                    for call in run.calls()
                    if call.result().agent == wire
                    for response in Timeline(call.log()).responses
                    if response.latency_s is not None
                ]
                median, worst = statistics.median(errors_ms), max(errors_ms, key=abs)
                print(
                    f"{wire:<8} {delay_s:5.3f}s {len(errors_ms):6} {median:+10.0f} ms"
                    f" {worst:+9.0f} ms"
                )


if __name__ == "__main__":
    main()

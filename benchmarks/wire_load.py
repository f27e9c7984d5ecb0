"""How late the harness sends its frames while it holds many calls at once.

Twice as many calls are placed as are in flight, so that calls start, end and are graded while
others talk. They are split among the transports. The stand-in agent shares the machine.
"""

import argparse
import json
import os
import statistics
import time
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx
import wire_agent

import vamos
from vamos.audio.frames import TICK_S
from vamos.record.events import CallEnded, CallerSpeech

UNCACHED_SPEECH = {"ears": {"latency_s": "measured"}, "caller": {"tts": {"latency_s": "measured"}}}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("speech", choices=["real", "stand-in"])
    parser.add_argument("--calls", type=int, help="in flight; 8 for real speech, else 50")
    parser.add_argument("--seconds", type=float, default=40, help="the length of each call")
    parser.add_argument(
        "--transports", nargs="+", choices=wire_agent.TRANSPORTS, default=["voice_ws", "twilio"]
    )
    arguments = parser.parse_args()
    real = arguments.speech == "real"
    in_flight = arguments.calls or (8 if real else 50)
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # as the command does
    with (
        wire_agent.agents(arguments.transports, speech=real) as (agents, http_url),
        TemporaryDirectory() as scratch,
    ):
        config = (UNCACHED_SPEECH if real else wire_agent.stand_in_speech(http_url)) | {
            "scenarios": "energy",
            "limit": max(1, 2 * in_flight // len(agents)),
            "agents": agents,
            "max_duration_s": arguments.seconds,
            "spoiled_retries": 0,
        }
        began = time.monotonic()
        run = vamos.run(config, out=Path(scratch, "run"), workers=in_flight)
        wall_s = time.monotonic() - began
        most = httpx.get(f"{http_url}/most_calls", trust_env=False).json()
        logs = [call.log() for call in run.calls()]
    ends = [end for log in logs for end in log.of(CallEnded)]
    composing_s = [turn.composing_s for log in logs for turn in log.of(CallerSpeech)]
    print(f"{len(ends)} calls, at most {most} at once, {sum(end.t for end in ends):.0f} s of line")
    print(f"in {wall_s:.0f} s, ended by {json.dumps(Counter(end.by for end in ends))}")
    for name in ("p50", "p99", "max"):
        late_ms = [end.lateness_ms[name] for end in ends if end.lateness_ms]
        middle, worst = statistics.median(late_ms), max(late_ms)
        print(f"{name} lateness: {middle:.1f} ms in the median call, {worst:.1f} ms in the worst")
    late = sum(end.late_frames for end in ends) / sum(end.t / TICK_S for end in ends)
    print(f"{late:.2%} of all frames were 20 ms late or more")
    print(f"{len(composing_s)} caller turns; composing took {statistics.median(composing_s):.1f} s")


if __name__ == "__main__":
    main()

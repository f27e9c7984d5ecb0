"""How fast runs are. Give the names of the parts to measure, or none for all.

python benchmarks/speed.py [memory] [harness] [text] [help] [speech] [overlap]
"""

import json
import os
import resource
import subprocess
import sys
import tempfile
import time
from datetime import date
from pathlib import Path

ROOT = Path(__file__).parents[1]
sys.path.insert(0, str(ROOT))
SPEECH_CALLS = int(os.environ.get("SPEECH_CALLS", "100"))


def vamos(*arguments, **environment):
    """Wall seconds, CPU seconds with all workers, and the parent's and largest worker's MB."""
    script = (
        "import atexit, resource as r, sys; from vamos.cli import main;"
        "atexit.register(lambda: print(*(r.getrusage(who).ru_maxrss for who in"
        " (r.RUSAGE_SELF, r.RUSAGE_CHILDREN)), file=sys.stderr)); main()"
    )
    before, began = resource.getrusage(resource.RUSAGE_CHILDREN), time.perf_counter()
    done = subprocess.run(
        [sys.executable, "-c", script, *map(str, arguments)],
        env=os.environ | environment,
        capture_output=True,
        text=True,
    )
    wall_s, after = time.perf_counter() - began, resource.getrusage(resource.RUSAGE_CHILDREN)
    if done.returncode:
        sys.exit(done.stdout + done.stderr)
    cpu_s = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
    return wall_s, cpu_s, *(int(kb) / 1024 for kb in done.stderr.split()[-2:])


def run(scratch, name, config, *flags, **environment):
    path = scratch / f"{name}.json"
    path.write_text(json.dumps(config))
    return vamos("run", path, "--out", scratch / name, *flags, **environment)


def harness(scratch):
    """The loop and the `realistic` channel, between parties whose speech costs nothing."""
    from tests.support.calls import Diary, tone
    from vamos.audio.uplink import Uplink
    from vamos.call.caller_line import Utterance
    from vamos.call.clock import VirtualClock
    from vamos.call.loop import Parts, run_call
    from vamos.record.log import Log
    from vamos.seeds import Seeds
    from vamos.spec.catalog import find_channel
    from vamos.spec.limits import Limits

    question, answer = tone(3, hz=440), tone(5)

    class Agent:
        async def run(self, line):
            frames = 0
            async for _ in line.listen():
                frames += 1
                if frames % 500 == 200:
                    line.say("Here is an answer of about five seconds.", answer)

    class Caller:
        def __init__(self, turns):
            self.turns = turns

        async def run(self, line):
            for turn in range(self.turns):
                await line.say(Utterance("A question?", "request"), question)
                await line.clock.sleep_until(10 * (turn + 1))
            return "caller_goodbye"

    channel, limits = find_channel("realistic", ROOT), Limits(max_turns=999, max_duration_s=7200)
    for warm, minutes in enumerate((1, 1, 5, 20)):
        began = time.process_time()
        for seed in range(calls := 20 // minutes if warm else 1):
            parties, seeds = (Agent(), Caller(6 * minutes), Diary(), VirtualClock()), Seeds(seed)
            run_call(Parts(*parties, seeds, limits, date.today(), Uplink(channel, seeds)), Log())
        if warm:
            cost = (time.process_time() - began) / calls / minutes
            print(f"harness alone, {minutes:2}-minute calls: {cost:.3f} CPU-s a minute")


def text(scratch):
    config = {"scenarios": "energy", "channels": "text", "repeats": 3}
    one, two = (run(scratch, f"text{n}", config, "--workers", n)[0] for n in (1, 2))
    print(
        f"300 calls on text: {two:.1f} s with two workers, {one:.1f} s with one ({one / two:.2f}x)"
    )


def help_(scratch):
    print(f"--help: {min(vamos('--help')[1] for _ in range(5)):.2f} CPU-s")


def speech(scratch):
    config = {"scenarios": "energy", "limit": SPEECH_CALLS}
    by_ear = {"hearing": "audio", "limit": SPEECH_CALLS // 10}
    for name, more in ("cold", {}), ("warm", {}), ("warm, but for hearing: audio", by_ear):
        folder = name.replace(" ", "").replace(":", "")
        wall_s, cpu_s, _, worker_mb = run(
            scratch, folder, config | more, VAMOS_CACHE=str(scratch / "cache")
        )
        results = (scratch / folder).glob("calls/*/result.json")
        line_s = sum(json.loads(path.read_text())["duration_s"] for path in results)
        print(
            f"{(config | more)['limit']} calls on phone, {name}:"
            f" {line_s / cpu_s:.1f}x real time a core,"
            f" {cpu_s / wall_s:.2f} cores busy, {worker_mb:.0f} MB a worker"
        )
        if not more and name == "cold":
            print(f"  cache hits: {_hit_rate(scratch / folder, scratch / 'cache'):.0%}")
        elif not more:
            alone = run(
                scratch, "alone", config, "--workers", 1, VAMOS_CACHE=str(scratch / "cache")
            )
            print(f"  two workers are {alone[0] / wall_s:.2f}x as fast as one")


def _hit_rate(run_folder, cache):
    """Sentences and transcripts asked for, against the entries that they made."""
    from vamos.spoken import sentences

    asked = 0
    for path in run_folder.glob("calls/*/events.jsonl"):
        for event in map(json.loads, path.read_text().splitlines()):
            said = event.get("meant") if event["type"] == "caller_speech" else None
            said = event["request"] if event.get("stage") == "tts" else said
            asked += len(sentences(said)) if said else event.get("stage") == "stt"
    return 1 - sum(path.is_file() for path in cache.rglob("*")) / asked


def overlap(scratch):
    """Fifty calls whose chat model, on loopback, takes a second for each reply."""
    from tests.support.chat_server import ChatServer
    from vamos.agents.reference.choose import reference_chat

    waiting = most = 0

    def reply(request):
        nonlocal waiting, most
        waiting += 1
        most = max(most, waiting)
        time.sleep(1)
        waiting -= 1
        return reference_chat("energy").complete(request["messages"], request["tools"])

    with ChatServer(reply) as server:
        agent = {
            "type": "cascade",
            "llm": {"base_url": server.base_url, "model": "m", "latency_s": 0.3},
        }
        config = {"scenarios": "energy", "limit": 50, "channels": "text", "agents": {"a": agent}}
        wall_s, *_ = run(scratch, "overlap", config, "--workers", 50)
    print(
        f"50 calls on a slow model: {wall_s:.0f} s for {len(server.requests)} s of waiting,"
        f" {most} requests at once"
    )


def memory(scratch):
    for repeats in (10, 100):
        config = {"scenarios": "energy", "limit": 20, "channels": "text", "repeats": repeats}
        *_, parent_mb, worker_mb = run(scratch, f"memory{repeats}", config, "--agent", "silent")
        print(f"{20 * repeats} calls: parent {parent_mb:.0f} MB, worker {worker_mb:.0f} MB")


if __name__ == "__main__":
    # Memory comes first, as a child's peak starts from the size of this process.
    parts = {
        part.__name__.strip("_"): part for part in (memory, harness, text, help_, speech, overlap)
    }
    with tempfile.TemporaryDirectory() as folder:
        for name in sys.argv[1:] or parts:
            parts[name](Path(folder))
